//! How the round's events look and sound: effects, the band's reactions and the miss cue.

use crate::audio::tones::Tone;
use crate::chart::{Kind, Lane};
use crate::platform::Speaker;
use crate::render::effects::Effects;
use crate::render::stage::{CATS, Mood, Stage};
use crate::round::{Event, Round};

/// A run of misses sounds as one cue in this many seconds.
const MISS_CUE_GAP: f64 = 0.25;

#[derive(Default)]
pub struct Feedback {
    pub effects: Effects,
    pub stage: Stage,
    pub last_hit: f64,
    last_miss_cue: f64,
}

impl Feedback {
    /// A drag reaches a lane without pressing it, so that lane's tone is started here.
    pub fn show(
        &mut self,
        event: Event,
        round: &Round,
        by_drag: bool,
        speaker: &mut dyn Speaker,
        seconds: f64,
    ) {
        self.effects.add(event, round, seconds);
        let notes = round.sheet().notes();
        let (lane, mood) = match event {
            Event::Hit { note, .. } => {
                self.last_hit = seconds;
                (if let Kind::Slide { to } = notes[note].kind { to } else { notes[note].lane }, Mood::Meow)
            }
            Event::Turned { note } => (notes[note].kind.target().unwrap_or_default(), Mood::Meow),
            Event::Began { note } | Event::Tick { note } => (notes[note].lane, Mood::Meow),
            Event::Missed { note, .. } | Event::Dropped { note, .. } => (notes[note].lane, Mood::Hiss),
            Event::Held { .. } | Event::Stray { .. } => return,
        };
        self.stage.react(cat_of(lane, round.sheet().lanes), mood, seconds);
        if by_drag && matches!(event, Event::Hit { .. } | Event::Turned { .. }) {
            speaker.sound(Tone::Lane(lane));
        }
        if mood == Mood::Hiss && seconds - self.last_miss_cue >= MISS_CUE_GAP {
            self.last_miss_cue = seconds;
            speaker.sound(Tone::Miss);
        }
    }
}

/// The cat who stands above a lane.
fn cat_of(lane: Lane, lanes: Lane) -> usize {
    (2 * usize::from(lane) + 1) * CATS / (2 * usize::from(lanes))
}
