//! A song's key, as scores and charts write it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    /// Semitones above C, from 0 to 11.
    pub tonic: u8,
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Major,
    Minor,
    Dorian,
    Phrygian,
    Lydian,
    Mixolydian,
}

impl Mode {
    pub const ALL: [Mode; 6] =
        [Self::Major, Self::Minor, Self::Dorian, Self::Phrygian, Self::Lydian, Self::Mixolydian];

    pub fn name(self) -> &'static str {
        match self {
            Self::Major => "major",
            Self::Minor => "minor",
            Self::Dorian => "dorian",
            Self::Phrygian => "phrygian",
            Self::Lydian => "lydian",
            Self::Mixolydian => "mixolydian",
        }
    }

    /// Each degree's semitones above the tonic.
    pub fn scale(self) -> [u8; 7] {
        match self {
            Self::Major => [0, 2, 4, 5, 7, 9, 11],
            Self::Minor => [0, 2, 3, 5, 7, 8, 10],
            Self::Dorian => [0, 2, 3, 5, 7, 9, 10],
            Self::Phrygian => [0, 1, 3, 5, 7, 8, 10],
            Self::Lydian => [0, 2, 4, 6, 7, 9, 11],
            Self::Mixolydian => [0, 2, 4, 5, 7, 9, 10],
        }
    }
}

impl Key {
    /// Reads `B minor`, `f# dorian`, `E flat major`, `Am` or `C`.
    pub fn read(text: &str) -> Option<Key> {
        const ACCIDENTALS: [(&str, u8); 6] =
            [("#", 1), ("♯", 1), ("sharp", 1), ("b", 11), ("♭", 11), ("flat", 11)];
        let is_gap = |character: char| character.is_whitespace() || character == '-';
        // `CM` is C major to some and C minor to others.
        if text.trim_end().ends_with('M') {
            return None;
        }
        let text = text.trim().to_ascii_lowercase();
        let (letter, rest) = text.split_at_checked(1)?;
        let natural = "c.d.ef.g.a.b".find(letter).filter(|_| letter != ".")? as u8;
        let rest = rest.trim_start_matches(is_gap);
        let altered = ACCIDENTALS.iter().find_map(|&(sign, up)| Some((rest.strip_prefix(sign)?, up)));
        let (rest, up) = altered.unwrap_or((rest, 0));
        let mode = match rest.trim_start_matches(is_gap) {
            "" => Mode::Major,
            "m" => Mode::Minor,
            name => Mode::ALL.into_iter().find(|mode| mode.name() == name)?,
        };
        Some(Key { tonic: (natural + up) % 12, mode })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES: [&str; 12] = ["C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
        let tonic = match (self.tonic % 12, self.mode.scale()[2]) {
            (1, 3) => "C#",
            (8, 3) => "G#",
            (tonic, _) => NAMES[usize::from(tonic)],
        };
        write!(f, "{tonic} {}", self.mode.name())
    }
}
