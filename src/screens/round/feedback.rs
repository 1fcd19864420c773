//! How the round's events look and sound: effects, the band's reactions and the miss cue.

use crate::art::band::SEATS;
use crate::art::pose::Animation;
use crate::audio::tones::Tone;
use crate::chart::{Kind, Lane, Micros};
use crate::render::effects::Effects;
use crate::render::error_bar::ErrorBar;
use crate::render::stage::Stage;
use crate::round::{Event, Grade, Round};
use crate::screens::Frame;

/// A run of misses sounds as one cue in this many seconds.
const MISS_CUE_GAP: f64 = 0.25;
/// The combo at which the hall is full.
const FULL_HOUSE: f32 = 60.0;
/// A cat licks its paw once it has been idle for this long, with no note to sing within `REST`.
const IDLE_SECONDS: f64 = 1.0;
const SECONDS_BETWEEN_LICKS: f64 = 7.0;
const REST: Micros = Micros::from_ms(1700);

#[derive(Default)]
pub struct Feedback {
    pub effects: Effects,
    pub errors: ErrorBar,
    pub last_hit: f64,
    last_miss_cue: f64,
}

impl Feedback {
    /// A drag reaches a lane without pressing it, so that lane's tone is started here.
    pub fn show(&mut self, event: Event, round: &Round, by_drag: bool, frame: &mut Frame) {
        let seconds = frame.seconds();
        self.effects.add(event, round, seconds);
        let notes = round.sheet().notes();
        let claimed = match event {
            Event::Hit { note, .. } if notes[note].kind.target().is_none() => round.state(note).delta,
            Event::Began { note } => round.state(note).delta,
            _ => None,
        };
        if let Some(delta) = claimed {
            self.errors.add(delta, seconds);
        }
        let (lane, animation) = match event {
            Event::Hit { note, .. } => {
                self.last_hit = seconds;
                (
                    if let Kind::Slide { to } = notes[note].kind { to } else { notes[note].lane },
                    Animation::Meow,
                )
            }
            Event::Turned { note } => (notes[note].kind.target().unwrap_or_default(), Animation::Meow),
            Event::Began { note } | Event::Tick { note } => (notes[note].lane, Animation::Meow),
            Event::Missed { note, .. }
            | Event::Dropped { note, .. }
            | Event::Released { note, grade: Grade::Miss } => (notes[note].lane, Animation::Hiss),
            Event::Held { .. } | Event::Released { .. } | Event::Stray { .. } => return,
        };
        frame.services.stage.react(cat_of(lane, round.sheet().lanes), animation);
        if by_drag && matches!(event, Event::Hit { .. } | Event::Turned { .. }) {
            frame.speaker.sound(Tone::Lane(lane));
        }
        if animation == Animation::Hiss && seconds - self.last_miss_cue >= MISS_CUE_GAP {
            self.last_miss_cue = seconds;
            frame.speaker.sound(Tone::Miss);
        }
    }
}

/// The crowd follows the combo, and cats with nothing to sing groom themselves.
pub fn direct(stage: &mut Stage, round: &Round, time: Micros) {
    stage.goal = (round.tally().combo as f32 / FULL_HOUSE).min(1.0).sqrt();
    let sheet = round.sheet();
    let is_due = |lane: Lane| {
        let notes = sheet.lane(lane);
        let next = notes.get(notes.partition_point(|&note| sheet.notes()[note].end < time));
        next.is_some_and(|&note| sheet.notes()[note].time < time + REST)
    };
    for seat in 0..SEATS {
        let (animation, since) = stage.last_act(seat);
        let wait = if animation == Animation::Lick { SECONDS_BETWEEN_LICKS } else { IDLE_SECONDS };
        let rests = !(0..sheet.lanes).any(|lane| cat_of(lane, sheet.lanes) == seat && is_due(lane));
        // One at a time, since three cats in step look like a machine.
        let other_licks =
            (0..SEATS).any(|other| matches!(stage.last_act(other), (Animation::Lick, ..IDLE_SECONDS)));
        if rests && since > wait && !other_licks {
            stage.react(seat, Animation::Lick);
        }
    }
}

/// The cat who stands above a lane.
fn cat_of(lane: Lane, lanes: Lane) -> usize {
    (2 * usize::from(lane) + 1) * SEATS / (2 * usize::from(lanes))
}
