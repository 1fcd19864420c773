//! The song list's cards: a song with a button for each of its charts, or a broken chart with its error.

use crate::art::sprite;
use crate::library::{Listing, Summary};
use crate::progress::{Record, STARS};
use crate::render::hud::{Clock, Level};
use crate::render::stage::scenery;
use crate::render::{Canvas, Colour, Rect, Style, Vec2, inset, theme, vec2};
use crate::services::Services;
use crate::ui::{Ui, columns};
use crate::words;

pub const HEIGHT: f32 = 122.0;
const PADDING: f32 = 12.0;
const POSTCARD_WIDTH: f32 = 66.0;
const CHIP_HEIGHT: f32 = 52.0;

/// What has been done with a card. Each but `More` names a listing.
#[derive(Clone, Copy)]
pub enum Touch {
    Focus(usize),
    Play(usize),
    Preview(usize),
    More,
}

pub fn best(summary: &Summary, services: &Services) -> Option<Record> {
    services.save().best(&services.lineage_of(summary), services.rules())
}

pub fn chart_name(summary: &Summary) -> String {
    let name = if summary.difficulty.is_empty() { words::songs::play() } else { summary.short_difficulty() };
    if summary.lanes == 3 { name.to_owned() } else { format!("{}K {name}", summary.lanes) }
}

pub fn heat(summary: &Summary) -> Colour {
    match summary.level {
        ..22 => theme::MINT,
        22..36 => theme::GOLD,
        36..52 => theme::PINK,
        _ => theme::CORAL,
    }
}

/// `previewed` says whether this song's preview is still loading, if there is one.
pub fn card(
    ui: &mut Ui,
    area: Rect,
    charts: &[usize],
    previewed: Option<bool>,
    chosen: Option<usize>,
    services: &Services,
) -> Option<Touch> {
    let listings = &services.library.listings;
    let Ok(song) = &listings[charts[0]].summary else {
        broken(ui, area, &listings[charts[0]]);
        return None;
    };
    ui.canvas.rounded(area, theme::CORNER, theme::PANEL);
    let row =
        Rect::new(area.x + PADDING, area.bottom() - CHIP_HEIGHT - 10.0, area.w - 2.0 * PADDING, CHIP_HEIGHT);
    // The arrows find these two at the ends of the charts' row, so that up and down go from song to song.
    let [left_end, right_end] = [area.x, area.right() - 2.0].map(|x| Rect { x, w: 2.0, ..row });
    let postcard = Rect::new(row.x, area.y + 8.0, POSTCARD_WIDTH, theme::TOUCH_TARGET);
    let more = Rect { x: area.right() - theme::TOUCH_TARGET - 4.0, w: theme::TOUCH_TARGET, ..postcard };
    let mut touch = None;

    let response = ui.target_at(&words::songs::preview(&song.title), postcard, left_end);
    ui.rim(postcard, 4.0, response);
    ui.canvas.rounded(postcard, 4.0, theme::LILAC);
    if ui.sees(area) {
        scenery::draw_postcard(ui.canvas, song.venue(), inset(postcard, 2.0), false);
    }
    let icon = previewed.map_or(sprite::ICON_HEADPHONES, |loading| {
        if loading { sprite::ICON_MORE } else { sprite::ICON_PAUSE }
    });
    let badge = postcard.point() + postcard.size() - 11.0;
    ui.canvas.disc(badge, 12.0, if previewed.is_some() { theme::GOLD } else { theme::CREAM });
    ui.canvas.sprite(icon, badge, 15.0, theme::INK);
    touch = response.clicked().then_some(Touch::Preview(charts[0])).or(touch);
    headings(ui.canvas, song, vec2(postcard.right() + 10.0, area.y + 21.0), more.x - postcard.right() - 10.0);

    for (&listing, chip_area) in charts.iter().zip(columns(row, charts.len().max(2), 6.0)) {
        touch = chip(ui, chip_area, listing, services).or(touch);
        ui.suggest_if(chosen == Some(listing));
    }
    let response = ui.target_at(&words::songs::more_of(&song.title), more, right_end);
    ui.rim(inset(more, 5.0), 17.0, response);
    ui.canvas.disc(more.center(), 17.0, theme::RAISED);
    ui.canvas.sprite(sprite::ICON_MORE, more.center(), 20.0, theme::CREAM);
    response.clicked().then_some(Touch::More).or(touch)
}

fn headings(canvas: &mut Canvas, song: &Summary, corner: Vec2, width: f32) {
    canvas.text(&song.title, corner, Style::new(theme::LABEL - 1.0, theme::CREAM).left().within(width));
    let (facts, small) = (
        words::songs::tempo_and_length(song.bpm, Clock(song.seconds as i32)),
        Style::new(theme::SMALL, theme::LILAC),
    );
    let (below, room) = (corner + vec2(0.0, 21.0), width - canvas.text_width(&facts, small.size) - 12.0);
    canvas.text(&song.artist, below, small.left().within(room));
    canvas.text(&facts, below + vec2(width - 4.0, 0.0), small.right());
}

fn chip(ui: &mut Ui, area: Rect, listing: usize, services: &Services) -> Option<Touch> {
    let summary = services.library.listings[listing].summary.as_ref().ok()?;
    let name = chart_name(summary);
    let response = ui.target(&format!("{} {name}", summary.title), area);
    let (top, ink) = ui.key_cap(area, response.lit.then(|| heat(summary)), response);
    ui.caption(&name, top.center() - vec2(0.0, 9.0), theme::BODY, ink, top.w - 8.0);
    let (line, record) = (top.center() + vec2(0.0, 11.0), best(summary, services));
    let style = Style::new(theme::SMALL + 1.0, if response.lit { ink } else { heat(summary) });
    ui.canvas.text(&Level(summary.level), line - vec2(if record.is_some() { 19.0 } else { 0.0 }, 0.0), style);
    for (star, record) in (0..STARS.len()).zip(record.into_iter().cycle()) {
        let earned = if response.lit {
            ink
        } else if record.full_combo {
            theme::MINT
        } else {
            theme::GOLD
        };
        let colour = if star < record.stars() { earned } else { theme::SHADOW.faded(0.35) };
        ui.canvas.sprite(sprite::STAR, line + vec2(12.0 * star as f32 - 1.0, 0.0), 13.0, colour);
    }
    if response.clicked() {
        Some(Touch::Play(listing))
    } else {
        response.lit.then_some(Touch::Focus(listing))
    }
}

fn broken(ui: &mut Ui, area: Rect, listing: &Listing) {
    let response = ui.target(&listing.name, area);
    ui.rim(area, theme::CORNER, response);
    ui.canvas.rounded(area, theme::CORNER, theme::PANEL);
    let (corner, width) = (area.point() + vec2(PADDING + 2.0, 21.0), area.w - 2.0 * PADDING - 4.0);
    ui.canvas.text(&listing.name, corner, Style::new(theme::BODY, theme::CREAM).left().within(width));
    let style = Style::new(theme::SMALL + 1.0, theme::CORAL).left().within(width);
    ui.canvas.paragraph(
        listing.summary.as_ref().err().map_or("", String::as_str),
        corner + vec2(0.0, 22.0),
        style,
        4,
    );
}
