//! Lists the instruments and says which synthesizer plays each.

use super::drums::Drum;
use super::tone::{self, Patch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Chip,
    Square,
    Saw,
    Flute,
    Bell,
    Mallet,
    Keys,
    Pluck,
    Pad,
    Bass,
    Sub,
    Meow,
    Kick,
    Snare,
    Clap,
    Rim,
    Tom,
    Hat,
    OpenHat,
    Shaker,
    Crash,
    Riser,
}

pub(super) enum Synth {
    Tone(&'static Patch),
    Meow,
    Drum(Drum),
    Riser,
}

const NAMES: [(&str, Instrument); 22] = [
    ("chip", Instrument::Chip),
    ("square", Instrument::Square),
    ("saw", Instrument::Saw),
    ("flute", Instrument::Flute),
    ("bell", Instrument::Bell),
    ("mallet", Instrument::Mallet),
    ("keys", Instrument::Keys),
    ("pluck", Instrument::Pluck),
    ("pad", Instrument::Pad),
    ("bass", Instrument::Bass),
    ("sub", Instrument::Sub),
    ("meow", Instrument::Meow),
    ("kick", Instrument::Kick),
    ("snare", Instrument::Snare),
    ("clap", Instrument::Clap),
    ("rim", Instrument::Rim),
    ("tom", Instrument::Tom),
    ("hat", Instrument::Hat),
    ("openhat", Instrument::OpenHat),
    ("shaker", Instrument::Shaker),
    ("crash", Instrument::Crash),
    ("riser", Instrument::Riser),
];

impl Instrument {
    pub fn is_drum(self) -> bool {
        matches!(self.synth(), Synth::Drum(_) | Synth::Riser)
    }

    pub(super) fn named(name: &str) -> Result<Self, String> {
        let found = NAMES.iter().find(|(known, _)| *known == name).map(|&(_, instrument)| instrument);
        found.ok_or_else(|| format!("unknown instrument {name:?}; choose from {}", Self::names().join(", ")))
    }

    pub(super) fn names() -> [&'static str; NAMES.len()] {
        NAMES.map(|(name, _)| name)
    }

    pub(super) fn synth(self) -> Synth {
        match self {
            Self::Chip => Synth::Tone(&tone::CHIP),
            Self::Square => Synth::Tone(&tone::SQUARE),
            Self::Saw => Synth::Tone(&tone::SAW),
            Self::Flute => Synth::Tone(&tone::FLUTE),
            Self::Bell => Synth::Tone(&tone::BELL),
            Self::Mallet => Synth::Tone(&tone::MALLET),
            Self::Keys => Synth::Tone(&tone::KEYS),
            Self::Pluck => Synth::Tone(&tone::PLUCK),
            Self::Pad => Synth::Tone(&tone::PAD),
            Self::Bass => Synth::Tone(&tone::BASS),
            Self::Sub => Synth::Tone(&tone::SUB),
            Self::Meow => Synth::Meow,
            Self::Kick => Synth::Drum(Drum::Kick),
            Self::Snare => Synth::Drum(Drum::Snare),
            Self::Clap => Synth::Drum(Drum::Clap),
            Self::Rim => Synth::Drum(Drum::Rim),
            Self::Tom => Synth::Drum(Drum::Tom),
            Self::Hat => Synth::Drum(Drum::Hat),
            Self::OpenHat => Synth::Drum(Drum::OpenHat),
            Self::Shaker => Synth::Drum(Drum::Shaker),
            Self::Crash => Synth::Drum(Drum::Crash),
            Self::Riser => Synth::Riser,
        }
    }
}
