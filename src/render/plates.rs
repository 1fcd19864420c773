//! What tells the players on one screen apart: a rival's plate, a band-mate's tag, and the turns on a shared lane.

use super::hud::Percent;
use super::playfield::Playfield;
use super::{Canvas, Colour, Rect, Style, inset, standings, theme, vec2};
use crate::chart::Lane;
use crate::round::{Part, Tally, WHOLE_SHARE};
use crate::words::{self, Grouped};

const TAG_HEIGHT: f32 = 22.0;
const SHARED_LANE: Lane = 1;
const MAX_TURNS_DRAWN: usize = 8;
/// At the right of a plate.
const FIGURES_WIDTH: f32 = 62.0;

pub struct Plate<'a> {
    pub name: &'a str,
    pub colour: Colour,
    pub rank: u32,
    pub tally: &'a Tally,
    /// Of a flawless run's score.
    pub share: u32,
}

impl Plate<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let share = f64::from(self.share) / f64::from(WHOLE_SHARE);
        canvas.rounded(inset(area, -3.0), 10.0, self.colour);
        canvas.rounded(inset(area, -1.0), 8.0, theme::INK);
        canvas.rounded(
            Rect { w: (share as f32 * area.w).max(16.0), ..area },
            7.0,
            theme::INK.mix(self.colour, 0.25),
        );
        let medal = vec2(area.x + 17.0, area.center().y);
        canvas.disc(medal, 13.0, standings::medal(self.rank));
        canvas.text(&self.rank, medal, Style::new(theme::SUBHEADING, theme::INK));
        let ([left, right], [upper, lower]) =
            ([medal.x + 18.0, area.right() - 6.0], [medal.y - 8.0, medal.y + 9.0]);
        let (large, small) = (Style::new(theme::BODY, theme::CREAM), Style::new(theme::NOTE, theme::LILAC));
        let name = Style { colour: self.colour, ..large }.left().within(right - left - FIGURES_WIDTH);
        canvas.text(&self.name, vec2(left, upper), name);
        canvas.text(&Grouped(self.tally.score), vec2(right, upper), large.right());
        canvas.text(&format_args!("{}x", self.tally.combo), vec2(left, lower), small.left());
        canvas.text(&Percent(share), vec2(right, lower), small.right());
    }
}

/// At the far end of a player's columns.
pub fn tag(canvas: &mut Canvas, columns: Rect, name: &str, combo: u32, colour: Colour) {
    let tag = Rect::new(columns.x + 4.0, columns.y + 3.0, columns.w - 8.0, TAG_HEIGHT);
    let (style, middle) = (Style::new(theme::NOTE, theme::INK), tag.center().y);
    canvas.rounded(inset(tag, -2.0), TAG_HEIGHT / 2.0 + 2.0, theme::INK);
    canvas.rounded(tag, TAG_HEIGHT / 2.0, colour);
    canvas.text(&name, vec2(tag.x + 9.0, middle), style.left().within(tag.w - 48.0));
    canvas.text(&format_args!("{combo}x"), vec2(tag.right() - 8.0, middle), style.right());
}

/// Shutters a player's column of the shared lane while it is the other's, and announces their next turn.
pub fn turns(canvas: &mut Canvas, playfield: &Playfield, part: Part, colour: Colour) {
    let (layout, seen) = (playfield.layout, playfield.seen());
    let (tempo, width) = (&playfield.performance.round().sheet().tempo, layout.lane_width);
    let column = Rect { x: layout.lane_x(SHARED_LANE) - width / 2.0, w: width, ..layout.runway() };
    canvas.clip(Some(column));
    for turn in Part::turns(seen.clone(), tempo).take(MAX_TURNS_DRAWN) {
        if part.has(SHARED_LANE, turn.start, layout.lanes, tempo) {
            continue;
        }
        // It makes room for the notes at both its ends.
        let [top, bottom] = [turn.end, turn.start].map(|time| playfield.y_at(time));
        let top = if turn.end < seen.end { top + 0.6 * layout.note_size } else { column.y };
        let (from, to) = (top.max(column.y), bottom.min(column.bottom()));
        canvas.fill(Rect { y: from, h: (to - from).max(0.0), ..column }, theme::SHADOW.faded(0.8));
        if turn.end < seen.end {
            canvas.fill(Rect { y: top, h: TAG_HEIGHT, ..column }, colour);
            let style = Style::new(theme::NOTE, theme::INK).within(width).ornament();
            canvas.text(&words::tour::your_turn(), vec2(column.center().x, top + TAG_HEIGHT / 2.0), style);
        }
    }
    canvas.clip(None);
}
