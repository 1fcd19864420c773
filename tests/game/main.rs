//! The game's tests, in one binary so that they link once.

mod album;
mod charts;
mod clock;
mod command_line;
mod holes;
mod kit;
mod layers;
mod library;
mod live;
mod mixer;
mod notes;
mod players;
mod round_scene;
mod stored;
mod windows;
