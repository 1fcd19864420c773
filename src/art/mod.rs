//! The game's pictures as data, baked by the build from `assets/`.

pub mod font;
pub mod page;

/// Names a picture. The build makes one constant for each file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite(pub u16);

pub mod sprite {
    use crate::art::Sprite;
    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}
