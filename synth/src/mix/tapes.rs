//! Makes each sound only as far as it is heard, and keeps it for as long as it will be heard again.

use std::collections::BTreeMap;

use crate::Voice;
use crate::dsp::{STEP, Step};
use crate::perform::Cue;
use crate::sound::Source;

/// The most samples that are kept for later, in 48 MB, and the most sounds, whose instruments take up to
/// 34 kB each. Beyond either, a sound is made afresh each time.
const MOST_SAMPLES: usize = 12_000_000;
const MOST_SOUNDS: usize = 1200;

/// A sound as far as it has been made.
pub struct Tape {
    source: Box<dyn Source>,
    steps: Vec<Step>,
    /// How many steps came before those and are gone.
    dropped: usize,
}

#[derive(Default)]
struct Shelf {
    tape: Option<Tape>,
    /// The cues that have not yet ended, and the frames of the longest.
    uses: usize,
    longest: usize,
}

/// What a cue plays from. Either way it hears the same samples.
pub struct Reel {
    shelf: usize,
    own: Option<Tape>,
}

pub struct Tapes {
    shelves: Vec<Shelf>,
    samples: usize,
    sounds: usize,
}

impl Tapes {
    /// Also gives each cue's shelf.
    pub fn new(cues: &[Cue]) -> (Self, Vec<usize>) {
        let (mut numbers, mut shelves) = (BTreeMap::new(), Vec::<Shelf>::new());
        let shelve = |cue: &Cue| {
            let number = *numbers.entry(cue.sound).or_insert(shelves.len());
            shelves.resize_with(numbers.len(), Shelf::default);
            let shelf = &mut shelves[number];
            (shelf.uses, shelf.longest) = (shelf.uses + 1, shelf.longest.max(cue.length));
            number
        };
        let numbers = cues.iter().map(shelve).collect();
        (Tapes { shelves, samples: 0, sounds: 0 }, numbers)
    }

    pub fn open(&mut self, number: usize, cue: &Cue, voice: &Voice) -> Reel {
        let shelf = &mut self.shelves[number];
        let blank = |frames: usize| Tape {
            source: cue.sound.play(voice),
            steps: Vec::with_capacity(frames.div_ceil(STEP)),
            dropped: 0,
        };
        let has_room = self.samples + shelf.longest <= MOST_SAMPLES && self.sounds < MOST_SOUNDS;
        if shelf.tape.is_none() && shelf.uses > 1 && has_room {
            (self.samples, self.sounds) = (self.samples + shelf.longest, self.sounds + 1);
            shelf.tape = Some(blank(shelf.longest));
        }
        Reel { shelf: number, own: shelf.tape.is_none().then(|| blank(0)) }
    }

    /// A reel is read in order, and never twice.
    pub fn read<'a>(&'a mut self, reel: &'a mut Reel, from: usize, to: usize) -> &'a [f32] {
        let tape = match (&mut reel.own, &mut self.shelves[reel.shelf].tape) {
            (Some(own), _) => {
                own.drop_until(from / STEP);
                own
            }
            (None, Some(shared)) => shared,
            (None, None) => return &[],
        };
        while (tape.dropped + tape.steps.len()) * STEP < to {
            let mut step = [0.0; STEP];
            tape.source.fill(&mut step);
            tape.steps.push(step);
        }
        &tape.steps.as_flattened()[from - tape.dropped * STEP..][..to - from]
    }

    pub fn close(&mut self, reel: &Reel) {
        let shelf = &mut self.shelves[reel.shelf];
        shelf.uses -= 1;
        if shelf.tape.take_if(|_| shelf.uses == 0).is_some() {
            (self.samples, self.sounds) = (self.samples - shelf.longest, self.sounds - 1);
        }
    }
}

impl Tape {
    fn drop_until(&mut self, step: usize) {
        let made = self.dropped + self.steps.len();
        self.steps.drain(..step.min(made) - self.dropped);
        // A recording that starts in the middle of a note has to catch up with it.
        for _ in made..step {
            self.source.fill(&mut [0.0; STEP]);
        }
        self.dropped = step;
    }
}
