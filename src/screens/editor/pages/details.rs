//! The song's names, and a chart's own, its tones and its fall speed.

use crate::chart::{Chart, Vibe};
use crate::screens::Frame;
use crate::screens::editor::Editor;
use crate::ui::{Rows, Slider, Ui};
use crate::words;

const MAX_LABEL: usize = 80;
/// The best grade of the stage rules, in playfield pixels.
const PERFECT_PIXELS: f64 = 15.0;

type Label = (&'static str, &'static str, fn(&mut Chart) -> &mut Option<String>);

fn labels() -> [Label; 2] {
    [
        (words::editor::charted_by(), words::editor::your_name(), |chart| &mut chart.author),
        (words::editor::difficulty(), words::editor::easy_hard_spicy(), |chart| &mut chart.difficulty),
    ]
}

pub fn controls(editor: &mut Editor, ui: &mut Ui, rows: &mut Rows, frame: &mut Frame) {
    let mut shown = editor.document.header();
    if let Some(title) = ui
        .entry(rows, (words::editor::title(), ""), &shown.title, MAX_LABEL)
        .filter(|title| !title.is_empty())
    {
        editor.document.group(false);
        editor.edit(frame, |document| document.amend_song(&|chart| chart.title.clone_from(&title)));
    }
    let artist = (words::editor::artist(), words::editor::who_made_the_song());
    if let Some(text) =
        ui.entry(rows, artist, editor.document.chart().artist.as_deref().unwrap_or_default(), MAX_LABEL)
    {
        let artist = Some(text).filter(|text| !text.is_empty());
        editor.document.group(false);
        editor.edit(frame, |document| document.amend_song(&|chart| chart.artist.clone_from(&artist)));
    }
    if let count @ 2.. = editor.document.charts().count() {
        ui.note(rows, &words::editor::names_note(words::editor::all_charts(count)));
    }
    let mut amend = |editor: &mut Editor, grouped: bool, change: &dyn Fn(&mut Chart)| {
        editor.document.group(grouped);
        editor.edit(frame, |document| document.amend(change));
    };
    for (name, hint, label) in labels() {
        if let Some(text) =
            ui.entry(rows, (name, hint), label(&mut shown).as_deref().unwrap_or_default(), MAX_LABEL)
        {
            amend(editor, false, &|chart| *label(chart) = Some(text.clone()).filter(|text| !text.is_empty()));
        }
    }

    let vibes =
        [words::editor::upbeat(), words::editor::melodic(), words::editor::smooth(), words::editor::tick()]
            .map(|name| (name, None));
    if let Some(vibe) = ui.tabs(&vibes, shown.vibe as usize, rows.top()) {
        amend(editor, false, &|chart| chart.vibe = Vibe::NAMED[vibe].1);
        editor.has_sounds = false;
    }
    ui.note(rows, words::editor::vibe_note());

    let value = shown.fall_speed.round() as i32;
    let slider = Slider {
        label: words::editor::fall_speed(),
        value,
        shown: &value.to_string(),
        range: 100..=900,
        step: 25,
    };
    if let Some(speed) = ui.slider(&slider, rows.top()) {
        amend(editor, true, &|chart| chart.fall_speed = speed.into());
    }
    let window = (1000.0 * PERFECT_PIXELS / shown.fall_speed).round();
    ui.note(rows, &words::editor::fall_speed_note(window));
}
