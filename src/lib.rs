//! The inside of Toebeats. It serves the binary, the web worker, the tests and the benchmarks, and promises
//! nothing to other programs.
#![doc(hidden)]

#[cfg(feature = "game")]
pub mod app;
pub mod art;
pub mod audio;
pub mod bundled;
pub mod chart;
pub mod charter;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub mod cli;
pub mod concert;
pub mod controls;
pub mod editor;
pub mod export;
pub mod fingerprint;
pub mod host_error;
pub mod import;
pub mod json;
pub mod library;
pub mod listening;
#[cfg(feature = "game")]
pub mod platform;
pub mod progress;
pub mod protocol;
#[cfg(feature = "game")]
pub mod render;
pub mod round;
#[cfg(feature = "game")]
pub mod screens;
#[cfg(all(feature = "serve", not(target_arch = "wasm32")))]
pub mod server;
#[cfg(feature = "game")]
pub mod services;
pub mod sharing;
#[cfg(feature = "game")]
pub mod ui;
pub mod words;
#[cfg(all(not(feature = "game"), target_arch = "wasm32"))]
mod worker;
