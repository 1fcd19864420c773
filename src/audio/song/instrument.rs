//! Lists the instruments and says which synthesizer plays each.

use super::drums::Drum;
use super::patches::{self, Patch};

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
    Organ,
    Brass,
    Strings,
    Reed,
    Fuzz,
    Guitar,
    Steel,
    Vibes,
    Clav,
    Growl,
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
    Conga,
    Block,
    Ride,
    Riser,
}

pub(super) enum Synth {
    Tone(&'static Patch),
    Meow,
    Drum(Drum),
    Riser,
}

const NAMES: [(&str, Instrument); 35] = [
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
    ("organ", Instrument::Organ),
    ("brass", Instrument::Brass),
    ("strings", Instrument::Strings),
    ("reed", Instrument::Reed),
    ("fuzz", Instrument::Fuzz),
    ("guitar", Instrument::Guitar),
    ("steel", Instrument::Steel),
    ("vibes", Instrument::Vibes),
    ("clav", Instrument::Clav),
    ("growl", Instrument::Growl),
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
    ("conga", Instrument::Conga),
    ("block", Instrument::Block),
    ("ride", Instrument::Ride),
    ("riser", Instrument::Riser),
];

impl Instrument {
    pub fn is_drum(self) -> bool {
        matches!(self.synth(), Synth::Drum(_) | Synth::Riser)
    }

    /// Whether a long note still sounds at its end, where a plucked or wooden one has died away.
    pub fn sustains(self) -> bool {
        matches!(self.synth(), Synth::Tone(patch) if patch.sustain > 0.0 || patch.decay >= 0.5)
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
            Self::Chip => Synth::Tone(&patches::CHIP),
            Self::Square => Synth::Tone(&patches::SQUARE),
            Self::Saw => Synth::Tone(&patches::SAW),
            Self::Flute => Synth::Tone(&patches::FLUTE),
            Self::Bell => Synth::Tone(&patches::BELL),
            Self::Mallet => Synth::Tone(&patches::MALLET),
            Self::Keys => Synth::Tone(&patches::KEYS),
            Self::Pluck => Synth::Tone(&patches::PLUCK),
            Self::Pad => Synth::Tone(&patches::PAD),
            Self::Bass => Synth::Tone(&patches::BASS),
            Self::Sub => Synth::Tone(&patches::SUB),
            Self::Organ => Synth::Tone(&patches::ORGAN),
            Self::Brass => Synth::Tone(&patches::BRASS),
            Self::Strings => Synth::Tone(&patches::STRINGS),
            Self::Reed => Synth::Tone(&patches::REED),
            Self::Fuzz => Synth::Tone(&patches::FUZZ),
            Self::Guitar => Synth::Tone(&patches::GUITAR),
            Self::Steel => Synth::Tone(&patches::STEEL),
            Self::Vibes => Synth::Tone(&patches::VIBES),
            Self::Clav => Synth::Tone(&patches::CLAV),
            Self::Growl => Synth::Tone(&patches::GROWL),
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
            Self::Conga => Synth::Drum(Drum::Conga),
            Self::Block => Synth::Drum(Drum::Block),
            Self::Ride => Synth::Drum(Drum::Ride),
            Self::Riser => Synth::Riser,
        }
    }
}
