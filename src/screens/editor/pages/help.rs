//! The editor's gestures and keys.

use crate::platform::Device;
use crate::render::{Style, theme};
use crate::ui::{Rows, Ui};
use crate::words;

/// What for, by pointer, and by keys.
fn topics() -> [(&'static str, &'static str, &'static str); 10] {
    [
        (words::editor::draw(), words::editor::draw_help(), words::editor::draw_help_for_keys()),
        (words::editor::rolls_and_mines(), words::editor::brush_help(), words::editor::brush_help_for_keys()),
        (words::editor::move_about(), words::editor::move_help(), words::editor::move_help_for_keys()),
        (words::editor::select(), words::editor::select_help(), words::editor::select_help_for_keys()),
        (words::editor::sections(), words::editor::sections_help(), words::editor::sections_help_for_keys()),
        (words::editor::timing(), words::editor::timing_help(), words::editor::timing_help_for_keys()),
        (words::editor::charts(), words::editor::charts_help(), words::editor::charts_help_for_keys()),
        (
            words::editor::listen_and_record(),
            words::editor::record_help(),
            words::editor::record_help_for_keys(),
        ),
        (words::editor::test(), words::editor::test_help(), words::editor::test_help_for_keys()),
        (words::editor::red_rings(), words::editor::snags_help(), words::editor::snags_help_for_keys()),
    ]
}

pub fn controls(ui: &mut Ui, rows: &mut Rows) {
    for (topic, by_pointer, by_keys) in topics() {
        ui.subheading(rows, topic);
        let body = Style::new(theme::BODY, theme::CREAM).left();
        if ui.device == Device::Touch {
            ui.words(rows, by_pointer, body);
        } else {
            ui.words_above(rows, by_pointer, body);
            ui.note(rows, by_keys);
        }
    }
}
