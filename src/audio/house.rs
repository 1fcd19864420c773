//! The sounds that belong to no song: the menus' theme, the crowd, and the band off the stage. They take too long to
//! make within a frame, so a thread or the page's worker makes each once.

use synth::Score;

use super::crowd::Crowd;
use super::meow::{Meow, purr};
use super::{Track, scores, stems};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseSound {
    /// The crowd in a fever.
    Roar,
    Cheer,
    Groan,
    Applause,
    /// For a full combo.
    Ovation,
    /// For a show that has failed.
    ThinApplause,
    /// These three are each cat's answer to a pat.
    SingerMeow,
    DrummerMeow,
    GuitaristMeow,
    RivalMeow,
    Purr,
    /// These two greet the results.
    Fanfare,
    Lament,
    Theme,
}

const CHEER: Crowd =
    Crowd { seconds: 2.6, loops: false, voices: 60, hz: 380.0..950.0, fall: 0.3, clappers: 10, level: 0.05 };
const MEOW_RATE: u32 = 32_000;

impl HouseSound {
    /// In the order in which they are made.
    pub const ALL: [Self; 14] = [
        Self::Roar,
        Self::Cheer,
        Self::Groan,
        Self::Applause,
        Self::Ovation,
        Self::ThinApplause,
        Self::SingerMeow,
        Self::DrummerMeow,
        Self::GuitaristMeow,
        Self::RivalMeow,
        Self::Purr,
        Self::Fanfare,
        Self::Lament,
        Self::Theme,
    ];
    /// By seat.
    pub const MEOWS: [Self; 3] = [Self::SingerMeow, Self::DrummerMeow, Self::GuitaristMeow];

    pub fn loops(self) -> bool {
        matches!(self, Self::Roar | Self::Theme)
    }

    pub fn make(self) -> Track {
        match self {
            Self::Roar => {
                Crowd { seconds: 5.0, loops: true, voices: 150, clappers: 14, level: 0.028, ..CHEER }.track()
            }
            Self::Cheer => CHEER.track(),
            Self::Groan => {
                Crowd { seconds: 2.0, hz: 190.0..380.0, fall: 0.7, clappers: 0, level: 0.04, ..CHEER }.track()
            }
            Self::Applause => Crowd { seconds: 4.5, voices: 18, clappers: 36, level: 0.04, ..CHEER }.track(),
            Self::Ovation => Crowd { seconds: 6.5, voices: 150, clappers: 60, level: 0.06, ..CHEER }.track(),
            Self::ThinApplause => {
                Crowd { seconds: 2.8, voices: 0, clappers: 2, level: 0.008, ..CHEER }.track()
            }
            // The notes of the theme's key.
            Self::SingerMeow => meow(784.0, 0.85),
            Self::DrummerMeow => meow(523.0, 1.2),
            Self::GuitaristMeow => meow(659.0, 1.0),
            Self::RivalMeow => meow(392.0, 1.35),
            Self::Purr => Track::from_floats(MEOW_RATE, purr(MEOW_RATE as f32).map(|sample| [sample; 2])),
            Self::Fanfare => played(include_bytes!("../../assets/music/fanfare.song")),
            Self::Lament => played(include_bytes!("../../assets/music/lament.song")),
            Self::Theme => looped(include_bytes!("../../assets/music/theme.song")),
        }
    }
}

fn meow(hz: f32, size: f32) -> Track {
    let meow = Meow { hz, seconds: 0.42, bends: [-0.35, -0.3], size, wobble: 0.008 };
    Track::from_floats(MEOW_RATE, meow.samples(MEOW_RATE as f32).map(|sample| [0.3 * sample; 2]))
}

fn read(score: &[u8]) -> Score {
    scores::read(score).expect("a test makes each of these")
}

fn played(score: &[u8]) -> Track {
    stems::played_together(read(score))
}

/// What rings on after its last bar is heard over its first.
fn looped(text: &[u8]) -> Track {
    let (score, mut track) = (read(text), played(text));
    let length = (score.seconds_at(score.beats()) * f64::from(track.sample_rate)).round() as usize;
    let tail = Track { frames: track.frames.split_off(length), ..track };
    track.mixed(&tail, 0.0)
}
