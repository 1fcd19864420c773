//! Notes and mines together, as an author selects, moves and copies them.

use crate::chart::{Kind, Mine, Note};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pieces {
    pub notes: Vec<Note>,
    pub mines: Vec<Mine>,
}

impl From<Vec<Note>> for Pieces {
    fn from(notes: Vec<Note>) -> Self {
        Self { notes, mines: Vec::new() }
    }
}

impl Pieces {
    pub fn is_empty(&self) -> bool {
        self.notes.is_empty() && self.mines.is_empty()
    }

    pub(super) fn as_notes(&self) -> impl Iterator<Item = Note> {
        self.notes.iter().cloned().chain(self.mines.iter().map(|mine| mine.as_tap()))
    }

    pub(super) fn mapped(&self, changed: &dyn Fn(&Note) -> Note) -> Self {
        Self {
            notes: self.notes.iter().map(changed).collect(),
            mines: self.mines.iter().map(|mine| Mine::at(&changed(&mine.as_tap()))).collect(),
        }
    }

    pub(super) fn shifted(&self, steps: f64) -> Self {
        self.mapped(&|note| note.shifted(steps, 0))
    }
}

/// What a stroke leaves behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Notes,
    /// In place of holds.
    Rolls,
    Mines,
}

impl Brush {
    pub fn next(self) -> Self {
        [Self::Rolls, Self::Mines, Self::Notes][self as usize]
    }

    pub fn paint(self, note: Note) -> Pieces {
        match self {
            Self::Mines => Pieces { notes: Vec::new(), mines: vec![Mine::at(&note)] },
            Self::Rolls if note.kind == Kind::Hold => vec![Note { kind: Kind::Roll, ..note }].into(),
            Self::Notes | Self::Rolls => vec![note].into(),
        }
    }
}
