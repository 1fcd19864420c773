//! The song list's cards: a song with a button for each of its charts, or a broken chart with its error.

use crate::library::{Listing, Summary};
use crate::order::order_by;
use crate::render::stage::scenery;
use crate::render::{Canvas, Colour, Rect, Style, theme, vec2};
use crate::ui::draw_button;

pub const HEIGHT: f32 = 112.0;
const MAX_CHARTS: usize = 4;
const PADDING: f32 = 12.0;
const POSTCARD_WIDTH: f32 = 66.0;
const CHIP_GAP: f32 = 6.0;

/// Indices of listings, easiest first.
pub type Card = Vec<usize>;

fn notes_per_minute(summary: &Summary) -> u32 {
    summary.notes * 60 / summary.seconds.max(1)
}

/// By title, with the broken charts last.
pub fn deal(listings: &[Listing]) -> Vec<Card> {
    let song =
        |listing: &Listing| listing.summary.as_ref().ok().map(|s| (s.title.to_lowercase(), s.artist.clone()));
    let songs: Vec<_> = listings.iter().map(song).collect();
    let key = |index: usize| {
        (songs[index].is_none(), &songs[index], listings[index].summary.as_ref().map_or(0, |s| s.notes))
    };
    let order = order_by(listings.len(), &|a, b| key(a).cmp(&key(b)));
    let groups = order.chunk_by(|&a, &b| songs[a].is_some() && songs[a] == songs[b]);
    groups.flat_map(|group| group.chunks(MAX_CHARTS)).map(<[usize]>::to_vec).collect()
}

pub fn chip_area(card: Rect, place: usize, count: usize) -> Rect {
    let width = (card.w - 2.0 * PADDING + CHIP_GAP) / count.max(2) as f32 - CHIP_GAP;
    let top = card.bottom() - theme::TOUCH_TARGET - 10.0;
    Rect::new(card.x + PADDING + place as f32 * (width + CHIP_GAP), top, width, theme::TOUCH_TARGET)
}

fn heat(summary: &Summary) -> Colour {
    match notes_per_minute(summary) {
        ..105 => theme::MINT,
        105..170 => theme::GOLD,
        170..255 => theme::PINK,
        _ => theme::CORAL,
    }
}

/// `chosen` is the place of the chart in focus, if it is on this card.
pub fn draw(canvas: &mut Canvas, area: Rect, card: &Card, listings: &[Listing], chosen: Option<usize>) {
    if chosen.is_some() {
        let rim = Rect::new(area.x - 2.0, area.y - 2.0, area.w + 4.0, area.h + 4.0);
        canvas.rounded(rim, theme::CORNER + 2.0, theme::LILAC);
    }
    canvas.rounded(area, theme::CORNER, theme::PANEL);
    let (corner, width) = (area.point() + vec2(PADDING + 2.0, 21.0), area.w - 2.0 * PADDING - 4.0);
    let listing = &listings[card[0]];
    let summary = match &listing.summary {
        Ok(summary) => summary,
        Err(error) => {
            canvas.text(&listing.name, corner, Style::new(theme::BODY, theme::CREAM).left().within(width));
            let style = Style::new(theme::SMALL + 1.0, theme::CORAL).left().within(width);
            return canvas.paragraph(error, corner + vec2(0.0, 22.0), style, 4);
        }
    };
    let frame = Rect::new(area.x + PADDING, area.y + 8.0, POSTCARD_WIDTH, 44.0);
    canvas.rounded(frame, 4.0, theme::CREAM);
    scenery::draw_postcard(
        canvas,
        summary.venue(),
        Rect::new(frame.x + 2.0, frame.y + 2.0, frame.w - 4.0, frame.h - 4.0),
    );
    let (corner, width) = (corner + vec2(POSTCARD_WIDTH + 8.0, 0.0), width - POSTCARD_WIDTH - 8.0);
    canvas.text(&summary.title, corner, Style::new(theme::LABEL, theme::CREAM).left().within(width));
    let Summary { artist, bpm, seconds, .. } = summary;
    let (below, small) = (corner + vec2(0.0, 22.0), Style::new(theme::SMALL, theme::LILAC));
    canvas.text(artist, below, small.left().within(width - 110.0));
    canvas.text(
        &format_args!("{bpm} BPM · {}:{:02}", seconds / 60, seconds % 60),
        below + vec2(width, 0.0),
        small.right(),
    );

    for (place, summary) in card.iter().filter_map(|&index| listings[index].summary.as_ref().ok()).enumerate()
    {
        let name = if summary.difficulty.is_empty() { "Play" } else { &summary.difficulty };
        let label = if summary.lanes == 3 { name.to_owned() } else { format!("{}K {name}", summary.lanes) };
        let (chip, lit) = (chip_area(area, place, card.len()), chosen == Some(place));
        draw_button(canvas, chip, &label, theme::BODY, lit.then(|| heat(summary)), false);
        if !lit {
            canvas.rounded(
                Rect::new(chip.center().x - 12.0, chip.bottom() - 12.0, 24.0, 3.0),
                1.5,
                heat(summary),
            );
        }
    }
}
