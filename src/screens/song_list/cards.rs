//! The song list's cards: a song with a button for each of its charts, or a broken chart with its error.

use super::deck::Card;
use crate::art::sprite;
use crate::library::{ChartId, Library, Origin, Song, Summary};
use crate::progress::{Record, STARS};
use crate::render::hud::{Clock, Level};
use crate::render::stage::scenery;
use crate::render::{Canvas, Colour, Rect, Style, inset, theme, vec2};
use crate::services::Services;
use crate::ui::{Ui, columns};
use crate::words;

pub const HEIGHT: f32 = 122.0;
const PADDING: f32 = 12.0;
const POSTCARD_WIDTH: f32 = 66.0;
const CHIP_HEIGHT: f32 = 52.0;
/// As many as a thumb can tell apart on a phone. With more charts, the last leads to the song's page.
const MAX_CHIPS: usize = 5;
const TAG_HEIGHT: f32 = 18.0;
const LEAST_TAG_WIDTH: f32 = 64.0;

/// What has been done with a card.
#[derive(Clone, Copy)]
pub enum Touch {
    Focus(ChartId),
    Play(ChartId),
    Preview,
    More,
}

pub fn best(summary: &Summary, services: &Services) -> Option<Record> {
    services.save().best(&services.lineage_of(summary), services.rules())
}

fn with_lanes(name: &str, summary: &Summary) -> String {
    if summary.lanes == 3 { name.to_owned() } else { words::songs::lanes_and_name(summary.lanes, name) }
}

fn difficulty(summary: &Summary) -> &str {
    if summary.difficulty.is_empty() { words::songs::play() } else { summary.short_difficulty() }
}

pub fn chart_name(summary: &Summary) -> String {
    with_lanes(difficulty(summary), summary)
}

/// What tells a chart from the others of its song, lanes aside: a title of its own, and a number if need be.
fn name_within(chart: ChartId, library: &Library) -> String {
    let (Some(song), Some(summary)) = (library.song_of(chart), library.summary(chart)) else {
        return String::new();
    };
    let name = match summary {
        _ if summary.title == song.title => difficulty(summary).into(),
        _ if summary.difficulty.is_empty() => summary.title.clone(),
        _ => words::songs::name_and_title(summary.short_difficulty(), &summary.title),
    };
    let earlier =
        song.charts.iter().take_while(|&&other| other != chart).filter_map(|&it| library.summary(it));
    let is_namesake = |other: &&Summary| {
        other.difficulty == summary.difficulty && other.lanes == summary.lanes && other.title == summary.title
    };
    match earlier.filter(is_namesake).count() {
        0 => name,
        namesakes => format!("{name} {}", namesakes + 1),
    }
}

/// Among the charts of its song.
pub fn short_name(chart: ChartId, library: &Library) -> String {
    library
        .summary(chart)
        .map(|summary| with_lanes(&name_within(chart, library), summary))
        .unwrap_or_default()
}

pub fn full_name(chart: ChartId, library: &Library) -> String {
    let title = library.song_of(chart).map_or("", |song| &song.title);
    format!("{title} {}", short_name(chart, library)).trim_end().into()
}

/// The album's songs, and loose ones, have none.
fn tag_of(origin: &Origin) -> Option<(&str, Colour)> {
    match origin {
        Origin::Own => Some((words::songs::yours(), theme::MINT)),
        Origin::Pack(name) => Some((name, theme::SKY)),
        Origin::Album | Origin::Loose => None,
    }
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
    card: &Card,
    previewed: Option<bool>,
    chosen: Option<ChartId>,
    services: &Services,
) -> Option<Touch> {
    let library = &services.library;
    let song = library.song(card.song)?;
    let first = match &library.chart(card.charts[0])?.summary {
        Ok(summary) => summary,
        Err(error) => {
            broken(ui, area, &song.title, error);
            return None;
        }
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
        scenery::draw_postcard(ui.canvas, first.venue(), inset(postcard, 2.0), false);
    }
    let icon = match previewed {
        None => sprite::ICON_HEADPHONES,
        Some(true) => sprite::ICON_MORE,
        Some(false) => sprite::ICON_PAUSE,
    };
    let badge = postcard.point() + postcard.size() - 11.0;
    ui.canvas.disc(badge, 12.0, if previewed.is_some() { theme::GOLD } else { theme::CREAM });
    ui.canvas.sprite(icon, badge, 15.0, theme::INK);
    if response.clicked() {
        touch = Some(Touch::Preview);
    }

    // Narrow buttons have no room for their lanes, so where all have the same, the heading says it.
    let last = library.summary(card.charts[card.charts.len() - 1]).unwrap_or(first);
    let shares_lanes = first.lanes == last.lanes;
    let mut facts = words::songs::tempo_and_length(first.bpm, Clock(first.seconds as i32));
    if shares_lanes && first.lanes != 3 {
        facts = words::songs::lanes_and_facts(first.lanes, facts);
    }
    let between = Rect { x: postcard.right() + 10.0, w: more.x - postcard.right() - 14.0, ..postcard };
    headings(ui.canvas, song, &facts, between);

    let (shown, hidden) =
        card.charts.split_at(if card.charts.len() > MAX_CHIPS { MAX_CHIPS - 1 } else { card.charts.len() });
    let mut places = columns(row, card.charts.len().clamp(2, MAX_CHIPS), 5.0);
    for (&chart, place) in shown.iter().zip(&mut places) {
        let name = if shares_lanes { name_within(chart, library) } else { short_name(chart, library) };
        touch = chip(ui, place, chart, &name, services).or(touch);
        ui.suggest_if(chosen == Some(chart));
    }
    if let Some(place) = places.next().filter(|_| !hidden.is_empty()) {
        if ui.button(&format!("+{}", hidden.len()), place) {
            touch = Some(Touch::More);
        }
        ui.rename(words::songs::more_charts_of(hidden.len(), &song.title));
        ui.suggest_if(chosen.is_some_and(|chosen| hidden.contains(&chosen)));
    }

    let response = ui.target_at(&words::songs::more_of(&song.title), more, right_end);
    ui.rim(inset(more, 5.0), 17.0, response);
    ui.canvas.disc(more.center(), 17.0, theme::RAISED);
    ui.canvas.sprite(sprite::ICON_MORE, more.center(), 20.0, theme::CREAM);
    if response.clicked() { Some(Touch::More) } else { touch }
}

fn headings(canvas: &mut Canvas, song: &Song, facts: &str, area: Rect) {
    let (corner, mut title_room) = (area.point() + vec2(0.0, 13.0), area.w);
    let (title, small) =
        (Style::new(theme::LABEL - 1.0, theme::CREAM), Style::new(theme::SMALL, theme::LILAC));
    let mut tag = None;
    if let Some((name, colour)) = tag_of(&song.origin) {
        // A pack's name has only what the title leaves, but a copy must always show that it is one.
        let (whole, spare) = (
            canvas.text_width(name, small.size) + 15.0,
            area.w - canvas.text_width(&song.title, title.size) - 8.0,
        );
        let width = if song.origin == Origin::Own { whole } else { whole.min(spare) };
        if width >= whole.min(LEAST_TAG_WIDTH) {
            let pill = Rect::new(area.right() - width, corner.y - TAG_HEIGHT / 2.0, width, TAG_HEIGHT);
            (tag, title_room) = (Some((name, colour, pill)), area.w - width - 6.0);
        }
    }
    canvas.text(&song.title, corner, title.left().within(title_room));
    if let Some((name, colour, pill)) = tag {
        canvas.rounded(pill, TAG_HEIGHT / 2.0, colour.mix(theme::PANEL, 0.78));
        canvas.text(&name, pill.center(), Style { colour, ..small }.within(pill.w - 12.0));
    }
    let (below, room) = (corner + vec2(0.0, 21.0), area.w - canvas.text_width(facts, small.size) - 8.0);
    canvas.text(&song.artist, below, small.left().within(room));
    canvas.text(&facts, below + vec2(area.w, 0.0), small.right());
}

fn chip(ui: &mut Ui, area: Rect, chart: ChartId, name: &str, services: &Services) -> Option<Touch> {
    let summary = services.library.summary(chart)?;
    let response = ui.target(&full_name(chart, &services.library), area);
    let (top, ink) = ui.key_cap(area, if response.lit { Some(heat(summary)) } else { None }, response);
    ui.caption(name, top.center() - vec2(0.0, 9.0), theme::BODY, ink, top.w - 6.0);
    let (line, record) = (top.center() + vec2(0.0, 11.0), best(summary, services));
    // The level and the stars shrink together on a narrow button.
    let scale = if record.is_some() { (top.w / 70.0).min(1.0) } else { 1.0 };
    let style = Style::new((theme::SMALL + 1.0) * scale, if response.lit { ink } else { heat(summary) });
    let aside = if record.is_some() { 19.0 * scale } else { 0.0 };
    ui.canvas.text(&Level(summary.level), line - vec2(aside, 0.0), style);
    if let Some(record) = record {
        let earned = match record.full_combo {
            _ if response.lit => ink,
            true => theme::MINT,
            false => theme::GOLD,
        };
        for star in 0..STARS.len() {
            let colour = if star < record.stars() { earned } else { theme::SHADOW.faded(0.35) };
            let at = line + vec2(scale * (12.0 * star as f32 - 1.0), 0.0);
            ui.canvas.sprite(sprite::STAR, at, 13.0 * scale, colour);
        }
    }
    if response.clicked() {
        Some(Touch::Play(chart))
    } else if response.lit {
        Some(Touch::Focus(chart))
    } else {
        None
    }
}

fn broken(ui: &mut Ui, area: Rect, name: &str, error: &str) {
    let response = ui.target(name, area);
    ui.rim(area, theme::CORNER, response);
    ui.canvas.rounded(area, theme::CORNER, theme::PANEL);
    let (corner, width) = (area.point() + vec2(PADDING + 2.0, 21.0), area.w - 2.0 * PADDING - 4.0);
    ui.canvas.text(&name, corner, Style::new(theme::BODY, theme::CREAM).left().within(width));
    let style = Style::new(theme::SMALL + 1.0, theme::CORAL).left().within(width);
    ui.canvas.paragraph(error, corner + vec2(0.0, 22.0), style, 4);
}
