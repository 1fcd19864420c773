//! What a duel adds to the lanes: the tug of war at their head, and the rival's turns.

use super::hud::Percent;
use super::playfield::Playfield;
use super::stage::rival;
use super::{Canvas, Layout, Rect, Style, Vec2, meter, theme, vec2};
use crate::art::sprite;
use crate::concert::{Crowd, Programme};
use crate::words;

/// The share of the bar that stays each side's, so that its words can always be read.
const FOOTHOLD: f32 = 0.22;

/// In the crowd meter's place, with the rival's name and accuracy. `lean` runs from -1, all for the rival, to 1.
pub fn tug_of_war(
    canvas: &mut Canvas,
    layout: &Layout,
    lean: f32,
    crowd: &Crowd,
    rival: (&str, f64),
    beat: f64,
) {
    let (track, pulse) = (meter::track(layout), canvas.pulse(beat));
    let (radius, middle) = (track.h / 2.0, track.center().y);
    let knot = track.x + track.w * (0.5 + (0.5 - FOOTHOLD) * lean);
    let ours = if crowd.is_fever() { theme::GOLD } else { theme::MINT };
    canvas.rounded(track, radius, rival::COLOUR);
    canvas.rounded(Rect { w: knot - track.x + radius, ..track }, radius, ours);
    canvas.fill(
        Rect::new(track.center().x - 1.0, layout.meter.y + 1.0, 2.0, layout.meter.h - 2.0),
        theme::CREAM,
    );
    let style = Style::new(0.4 * track.h + 6.5, theme::INK).ornament();
    canvas.text(&words::tour::you(), vec2(track.x + 7.0, middle), style.left());
    let ((name, accuracy), end) = (rival, vec2(track.right() - 7.0, middle));
    if canvas.text_width(name, style.size) + 4.5 * style.size < end.x - knot {
        canvas.text(&format_args!("{name} {}", Percent(accuracy)), end, style.right());
    } else {
        canvas.text(&Percent(accuracy), end, style.right());
    }
    let size = vec2(2.0 / 3.0, 1.0) * layout.meter.h * (1.5 + 0.15 * pulse);
    canvas.turned(sprite::BOLT, vec2(knot + 0.5 * radius, middle), size, 0.2 * lean, theme::GOLD);
}

/// Each of the rival's turns comes down the lanes as a band, with small marks for its notes.
pub fn turns(canvas: &mut Canvas, playfield: &Playfield, programme: &Programme, rivals_turn: &str) {
    let (layout, runway) = (playfield.layout, playfield.layout.runway());
    let seen = playfield.seen();
    canvas.clip(Some(runway));
    for call in programme.calls.iter().filter(|call| call.start < seen.end && call.end > seen.start) {
        // It ends short of the player's first note.
        let (top, bottom) = (playfield.y_at(call.end) + 0.6 * layout.note_size, playfield.y_at(call.start));
        let (from, to) = (top.max(runway.y), bottom.min(runway.bottom()));
        canvas.fill(
            Rect { y: from, h: (to - from).max(0.0), ..runway },
            rival::COLOUR.mix(theme::INK, 0.55).faded(0.75),
        );
        let first = programme.rival.partition_point(|stroke| stroke.time < call.start.max(seen.start));
        for stroke in programme.rival[first..].iter().take_while(|it| it.time < call.end.min(seen.end)) {
            let at = vec2(runway.x + runway.w * (0.14 + 0.72 * stroke.height), playfield.y_at(stroke.time));
            let is_sung = (0.0..0.15).contains(&(playfield.time - stroke.time).seconds());
            let (size, colour) = if is_sung { (0.6, theme::CREAM) } else { (0.36, rival::COLOUR) };
            if at.y > top {
                canvas.turned(sprite::MUSIC, at, Vec2::splat(size * layout.note_size), 0.0, colour);
            }
        }
        for (y, words, colour) in
            [(bottom, rivals_turn, rival::COLOUR), (top, words::tour::your_turn(), theme::MINT)]
        {
            canvas.fill(Rect { y: y - 1.5, h: 3.0, ..runway }, colour);
            let style = Style::new(theme::LABEL, colour).outlined().ornament();
            canvas.text(&words, vec2(runway.center().x, y + if y == top { 18.0 } else { -18.0 }), style);
        }
    }
    canvas.clip(None);
}
