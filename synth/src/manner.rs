//! How each family of instruments is played.

#[derive(Clone, Copy)]
pub struct Manner {
    /// The seconds in which a note fades once it is let go.
    pub release: f32,
    pub sustains: bool,
    /// Whether a note is shaped to its length, and slurred from the one before.
    pub phrased: bool,
    /// Whether two halves of an ensemble play each note, one to either side.
    pub halves: bool,
    /// How far those stand apart, or else how far low and high notes do.
    pub spread: f32,
    /// How many versions of a note take turns.
    pub takes: u32,
    /// The seconds from one note of a chord to the next.
    pub strum: f32,
    /// Whether players tap to it, so that it must keep strict time.
    pub strict: bool,
    /// The defaults of the voice options.
    pub human: f32,
    pub wide: f32,
}

pub const MACHINE: Manner = Manner {
    release: 0.07,
    sustains: true,
    phrased: false,
    halves: false,
    spread: 0.0,
    takes: 2,
    strum: 0.0,
    strict: false,
    human: 0.0,
    wide: 0.0,
};
pub const STACK: Manner = Manner { halves: true, spread: 0.7, ..MACHINE };
pub const SECTION: Manner = Manner { release: 0.26, human: 0.8, ..STACK };
pub const SOLOIST: Manner = Manner { release: 0.09, phrased: true, takes: 3, human: 0.8, ..MACHINE };
pub const KEYBOARD: Manner = Manner { release: 0.28, spread: 0.4, strum: 0.0015, human: 0.8, ..MACHINE };
pub const GUITAR: Manner = Manner { release: 0.2, sustains: false, spread: 0.25, strum: 0.007, ..KEYBOARD };
pub const BASSIST: Manner = Manner { takes: 3, human: 0.55, ..MACHINE };
pub const PERCUSSION: Manner = Manner { sustains: false, takes: 4, human: 0.8, ..MACHINE };
pub const BACKBEAT: Manner = Manner { strict: true, human: 0.7, ..PERCUSSION };
