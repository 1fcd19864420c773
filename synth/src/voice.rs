//! A `voice` line: an instrument and its options.

use super::sheet::number;
use super::{Cause, Instrument, Stem};

/// One player in the band: an instrument and its place in the mix.
#[derive(Clone, Debug)]
pub struct Voice {
    pub name: String,
    pub instrument: Instrument,
    pub level_db: f32,
    pub stem: Stem,
    /// Whether it carries the tune that the player performs, which a doubling in the lead stem does not.
    pub is_melody: bool,
    pub(crate) pan: f32,
    pub(crate) reverb: f32,
    pub(crate) echo: f32,
    pub(crate) duck: f32,
    pub(crate) bright: f32,
    pub(crate) transpose: i8,
    /// How loose its timing and force are.
    pub(crate) human: f32,
    /// Of the cat that sings.
    pub(crate) size: f32,
    pub(crate) drive: f32,
    pub(crate) wide: f32,
}

impl Voice {
    pub(crate) fn read(name: &str, instrument: &str, options: &str) -> Result<Self, Cause> {
        let instrument = Instrument::named(instrument)?;
        let is_fever = name.starts_with("fever");
        let is_melody = name.starts_with("lead") || (instrument == Instrument::Meow && !is_fever);
        let mut voice = Voice {
            name: name.to_owned(),
            instrument,
            level_db: 0.0,
            is_melody,
            stem: if is_melody {
                Stem::Lead
            } else if is_fever {
                Stem::Fever
            } else {
                Stem::Band
            },
            pan: 0.0,
            reverb: 0.0,
            echo: 0.0,
            duck: 0.0,
            bright: 1.0,
            transpose: 0,
            human: instrument.design().manner.human,
            size: 1.0,
            drive: 0.0,
            wide: instrument.design().manner.wide,
        };
        for option in options.split_whitespace() {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            match key {
                "level" => voice.level_db = number(key, value, -60.0..=12.0)?,
                "pan" => voice.pan = number(key, value, -1.0..=1.0)?,
                "reverb" => voice.reverb = number(key, value, 0.0..=1.0)?,
                "echo" => voice.echo = number(key, value, 0.0..=1.0)?,
                "duck" => voice.duck = number(key, value, 0.0..=1.0)?,
                "bright" => voice.bright = number(key, value, 0.25..=4.0)?,
                "transpose" => voice.transpose = number(key, value, -24..=24)?,
                "human" => voice.human = number(key, value, 0.0..=1.0)?,
                "size" => voice.size = number(key, value, 0.6..=1.6)?,
                "drive" => voice.drive = number(key, value, 0.0..=1.0)?,
                "wide" => voice.wide = number(key, value, 0.0..=1.0)?,
                "stem" if value == "lead" => (voice.stem, voice.is_melody) = (Stem::Lead, false),
                _ => return Err(Cause::UnknownOption(key.to_owned())),
            }
        }
        Ok(voice)
    }
}
