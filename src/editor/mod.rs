//! Editing a song's charts: their history, the edits, and what gestures and tempo changes mean.

mod attacks;
mod difficulties;
mod document;
mod edits;
mod pieces;
mod relane;
mod retime;
mod snags;
mod snap;
mod spans;
mod splice;
mod stroke;
mod tap_tempo;
mod warp;

pub use attacks::attack_near;
pub use difficulties::difficulty_of;
pub use document::{Document, EditError, Version};
pub use pieces::{Brush, Pieces};
pub use relane::on_lanes;
pub use retime::{Keep, Timing};
pub use snags::{Snag, snags};
pub use snap::Snap;
pub use stroke::Stroke;
pub use tap_tempo::TapTempo;
pub use warp::{Warp, first_anchor};
