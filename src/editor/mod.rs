//! Editing a chart: its history, the edits, and what gestures and tempo changes mean.

mod document;
mod edits;
mod retime;
mod snags;
mod snap;
mod stroke;
mod tap_tempo;

pub use document::{Document, EditError};
pub use retime::{Keep, Timing};
pub use snags::{Snag, snags};
pub use snap::Snap;
pub use stroke::Stroke;
pub use tap_tempo::TapTempo;
