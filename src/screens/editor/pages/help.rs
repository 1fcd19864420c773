//! The editor's gestures and keys.

use crate::platform::Device;
use crate::render::{Style, theme};
use crate::ui::{Rows, Ui};

/// What for, by pointer, and by keys.
const TOPICS: [(&str, &str, &str); 6] = [
    (
        "Draw",
        "Tap a lane for a note, and tap the note to remove it. Drag up the lane for a hold, across for a slide, and across and back for a return.",
        "Q picks this tool. A lane's key puts a note on the line. While it is down, Up draws a hold, and Left and Right a slide or a return.",
    ),
    (
        "Move about",
        "Drag the waveform, or the map at the right. Two fingers scroll and zoom.",
        "The wheel, Up, Down, Page Up, Page Down, Home and End. - and = zoom, and so does Ctrl with the wheel. Left and Right change the snap.",
    ),
    (
        "Select",
        "Tap a note or drag a box round some, then drag them. Paste puts a copy at the line.",
        "W picks this tool. Shift adds, also with Up and Down. The arrows move the selection. Ctrl with A, X, C, V, Z and Y does the usual. Delete removes, M mirrors, and G pulls to the grid.",
    ),
    (
        "Listen and record",
        "Record runs up to the line for two seconds and then writes what you play, on the grid. A lower speed makes that easier.",
        "Space listens, R records, and \\ changes the speed.",
    ),
    ("Test", "Plays from the line on. The pause button brings you back.", "T, and Esc to come back."),
    (
        "Red rings",
        "They mark notes that cannot be played. The red button goes to each and says why.",
        "E goes to the next.",
    ),
];

pub fn controls(ui: &mut Ui, rows: &mut Rows) {
    for (topic, by_pointer, by_keys) in TOPICS {
        ui.words(rows, topic, Style::new(theme::LABEL, theme::GOLD).left());
        rows.skip(-8.0);
        ui.words(rows, by_pointer, Style::new(theme::BODY, theme::CREAM).left());
        if ui.device != Device::Touch {
            rows.skip(-6.0);
            ui.note(rows, by_keys);
        }
    }
}
