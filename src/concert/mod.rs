//! The show around a round. It follows the song and the round's events, and changes no score.

mod arrangement;
mod crowd;
mod duel;
mod feats;
mod from_score;
mod from_sheet;
mod harmony;
mod lead;
mod programme;

pub use arrangement::Arrangement;
pub use crowd::{Crowd, Ending};
pub use duel::Duel;
pub use feats::{Count, Feats, Skill};
pub use harmony::{Harmony, Triad};
pub use lead::Lead;
pub use programme::{Mood, Passage, Programme, Stroke};
