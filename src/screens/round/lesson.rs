//! The tutorial's four lessons: their notes, and what the cat says of them.

use crate::chart::{Chart, Kind, Lane, Note};
use crate::controls::Key;
use crate::platform::Device;
use crate::round::Report;
use crate::services::Show;

const LESSONS: usize = 4;
const NOTES_TO_PASS: usize = 3;
/// Time to read before the first note: on a first try, and on a later one.
const READING_STEPS: [f64; 2] = [16.0, 12.0];
const TRIES_BEFORE_ADVICE: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    number: usize,
    failures: u32,
}

impl Lesson {
    /// Slow notes, whose windows are twice the usual ones.
    pub fn show(self) -> Show {
        let (slide, back) = (|to| Kind::Slide { to }, |to| Kind::Return { to });
        let (notes, steps, apart): ([(Lane, Kind); 4], f64, f64) = match self.number {
            0 => ([1, 1, 0, 2].map(|lane| (lane, Kind::Tap)), 0.0, 4.0),
            1 => ([1, 0, 2, 1].map(|lane| (lane, Kind::Hold)), 3.0, 6.0),
            2 => ([(0, slide(1)), (1, slide(2)), (2, slide(1)), (1, slide(0))], 2.0, 6.0),
            _ => ([(0, back(1)), (1, back(2)), (2, back(1)), (1, back(0))], 4.0, 8.0),
        };
        let first = READING_STEPS[usize::from(self.failures > 0)];
        let note = |((lane, kind), place)| Note {
            step: first + apart * f64::from(place),
            lane,
            kind,
            steps,
            extra: Vec::new(),
        };
        let notes = notes.into_iter().zip(0..4).map(note).collect();
        Show {
            chart: Chart {
                title: "Tutorial".into(),
                bpm: 100.0,
                fall_speed: 150.0,
                notes,
                ..Chart::default()
            },
            song: None,
            files: Vec::new(),
        }
    }

    /// The same one again if it was missed, and `None` after the last.
    pub fn after(self, report: &Report) -> Option<Self> {
        if report.notes.iter().filter(|note| note.fault.is_none()).count() < NOTES_TO_PASS {
            return Some(Self { failures: self.failures + 1, ..self });
        }
        Some(Self { number: self.number + 1, failures: 0 }).filter(|next| next.number < LESSONS)
    }

    pub fn heading(self) -> String {
        format!("{} of {LESSONS}: {}", self.number + 1, ["Tap", "Hold", "Slide", "Return"][self.number])
    }

    pub fn words(self, device: Device, keys: &[Key]) -> String {
        let before = match (self.failures, self.number) {
            (0, 0) => "",
            (0, number) => ["Purrfect. ", "Lovely. ", "Last one. "][number - 1],
            _ => "Nearly! Once more. ",
        };
        let after = if self.failures >= TRIES_BEFORE_ADVICE {
            " If the sound is late, pause and calibrate."
        } else {
            ""
        };
        [before, &how_to(self.number, device, keys), after].concat()
    }
}

/// `keys` are the lanes' own, on that device.
pub fn how_to(lesson: usize, device: Device, keys: &[Key]) -> String {
    let [left, middle, right] =
        [0, 1, 2].map(|lane| keys.get(lane).and_then(|key| key.label()).unwrap_or_default());
    let key = if device == Device::Pad { "button" } else { "key" };
    let (tap, finger) =
        if device == Device::Mouse { ("Click", "the button") } else { ("Tap", "your finger") };
    match (lesson, matches!(device, Device::Keys | Device::Pad)) {
        (0, true) => format!("Press {left}, {middle} or {right} just as a note lands on its paw."),
        (0, false) => format!("{tap} a lane just as its note lands on the paw."),
        (1, true) => format!("A note with a tail! Hold its {key} down to the very tip."),
        (1, false) => format!("A note with a tail! Keep {finger} down to the very tip."),
        (2, true) => format!("Press the note's {key}, then the {key} of the lane it points to."),
        (2, false) => format!("{tap} the note and drag to the lane it points to."),
        (_, true) => {
            format!("There and back: the note's {key}, the one it points to, then the first again.")
        }
        (_, false) => {
            format!("There and back: {} the note, drag over, then drag home.", tap.to_ascii_lowercase())
        }
    }
}
