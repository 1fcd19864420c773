//! Draws the map of the whole song, and the song's sections there and on the grid.

use super::Editor;
use super::survey::BINS;
use super::viewport::Viewport;
use crate::chart::{Micros, Mood, Section};
use crate::render::{Canvas, Colour, Rect, Style, theme, vec2};
use crate::words;

/// Of the strip that shows where the notes are. A wider map has the sections' names beside it.
const NOTES_WIDTH: f32 = 26.0;
const LINE: f32 = 15.0;
const MAX_SECTIONS_SHOWN: usize = 80;

fn look(section: &Section) -> (String, Colour) {
    let (mood, colour) = match section.mood {
        Mood::Intro => (words::editor::intro(), theme::LILAC),
        Mood::Verse => (words::editor::verse(), theme::SKY),
        Mood::Build => (words::editor::build(), theme::GOLD),
        Mood::Chorus => (words::editor::chorus(), theme::PINK),
        Mood::Break => (words::editor::breather(), theme::MINT),
        Mood::Outro => (words::editor::outro(), theme::LILAC),
    };
    let mut letters = section.name.as_deref().unwrap_or(mood).chars();
    (letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect(), colour)
}

fn start_of(section: &Section) -> Micros {
    Micros::from_fractional_ms(section.ms)
}

/// A tab at the lanes' edge, where each begins.
pub fn name_sections(editor: &Editor, canvas: &mut Canvas, view: &Viewport) {
    let [from, to] = [view.field.bottom() + 2.0 * LINE, view.field.y].map(|y| view.time_at(y));
    let shown = editor.sections.iter().filter(|section| (from..to).contains(&start_of(section)));
    for section in shown.take(MAX_SECTIONS_SHOWN) {
        let ((name, colour), y) = (look(section), view.y_of(start_of(section)));
        let style = Style::new(theme::SMALL, theme::INK).within(view.wave.w - 36.0).ornament();
        let width = canvas.text_width(&name, style.size).min(style.max_width) + 12.0;
        let tab = Rect::new(view.wave.x + 22.0, y - LINE - 5.0, width, LINE + 2.0);
        canvas.rounded(tab, 6.0, colour);
        canvas.text(&name, tab.center(), style);
    }
}

pub fn draw(editor: &Editor, canvas: &mut Canvas, view: &Viewport) {
    let (Viewport { map, field, .. }, survey) = (*view, &editor.survey);
    let y_of = |time| map.bottom() - map.h * survey.share_of(time).clamp(0.0, 1.0);
    let between = |from, to| Rect { y: y_of(to), h: y_of(from) - y_of(to), ..map };
    canvas.fill(map, theme::SHADOW);
    let ends = editor.sections.iter().skip(1).map(start_of).chain([survey.span.end]);
    let areas =
        editor.sections.iter().zip(ends).map(|(section, end)| (section, between(start_of(section), end)));
    let areas = areas.filter(|(_, area)| area.h >= 3.0).take(MAX_SECTIONS_SHOWN);
    for (section, area) in areas.clone() {
        let (area, (_, colour)) = (Rect { y: area.y + 1.5, h: area.h - 1.5, ..area }, look(section));
        canvas.fill(area, theme::SHADOW.mix(colour, 0.22));
        canvas.fill(Rect { w: 3.0, ..area }, colour);
    }
    if let Some(span) = editor.document.span() {
        let [from, to] = [span.start, span.end].map(|step| editor.document.tempo().time_at(step));
        canvas.fill(between(from, to), theme::CREAM.faded(0.3));
    }
    let seen = between(view.time_at(field.bottom()), view.time_at(field.y));
    canvas.fill(Rect { y: seen.y - 3.0, h: seen.h + 6.0, ..map }, theme::LILAC.faded(0.3));

    let (most, pitch) = (survey.bins.iter().map(|bin| bin.0).max().unwrap_or(1), map.h / BINS as f32);
    let middle = map.right() - NOTES_WIDTH / 2.0 + 1.0;
    for (bin, &(count, snagged)) in survey.bins.iter().enumerate().filter(|(_, bin)| bin.0 > 0) {
        let width =
            if snagged { NOTES_WIDTH - 6.0 } else { 3.0 + (NOTES_WIDTH - 12.0) * count as f32 / most as f32 };
        let area =
            Rect::new(middle - width / 2.0, map.bottom() - (bin + 1) as f32 * pitch, width, pitch - 1.5);
        canvas.fill(area, if snagged { theme::CORAL } else { theme::LILAC.faded(0.6) });
    }
    let room = map.w - NOTES_WIDTH - 6.0;
    for (section, area) in areas.filter(|(_, area)| area.h >= LINE && room > 0.0) {
        let (name, colour) = look(section);
        let style = Style::new(theme::SMALL - 1.0, colour).left().within(room).ornament();
        canvas.text(&name, vec2(area.x + 7.0, area.center().y), style);
    }
    canvas.fill(Rect { y: y_of(editor.cursor) - 1.5, h: 3.0, ..map }, theme::GOLD);
}
