//! The game's modes. A scene takes a frame's events and returns its successor, with that one's data.

mod app;
mod loading;
mod results;
pub mod round;
mod song_list;
mod supplies;
mod title;

pub use app::{App, run};

use crate::library::Library;
use crate::platform::{Event, LaneMap, Speaker};
use crate::render::stage::Stage;
use crate::render::{Canvas, Rect, Screen, Supply};
use crate::round::{Moment, Replay, Report, Rules};

/// What lasts from scene to scene.
#[derive(Default)]
pub struct Session {
    /// `None` while the folders are being read.
    pub library: Option<Library>,
    pub rules: Rules,
    /// The listing that was chosen last.
    pub chosen: Option<usize>,
    pub stage: Stage,
    /// The notes' pictures, without which no round can start.
    pub round_art: Supply,
    /// Whether the latest press was a finger's, in which case keys need no mention.
    pub by_touch: bool,
    /// A finished round, for the host to be told of.
    pub finished: Option<(Report, Replay)>,
}

pub struct Frame<'a> {
    pub now: Moment,
    pub screen: Screen,
    /// In points, and in the order in which they happened.
    pub events: &'a [Event],
    pub speaker: &'a mut dyn Speaker,
    pub session: &'a mut Session,
}

impl Frame<'_> {
    /// For animation.
    pub fn seconds(&self) -> f64 {
        (self.now - Moment(0)).seconds()
    }
}

pub enum Next {
    Stay,
    Scene(Box<dyn Scene>),
    Quit,
}

impl<S: Scene + 'static> From<S> for Next {
    fn from(scene: S) -> Self {
        Self::Scene(Box::new(scene))
    }
}

pub trait Scene {
    fn update(&mut self, frame: &mut Frame) -> Next;

    fn draw(&self, canvas: &mut Canvas, frame: &Frame);

    /// The part of the screen that the transition into the scene covers.
    fn wiped(&self, screen: Screen) -> Rect {
        screen.rect()
    }

    /// Sets up what `draw` will need later. Is called before the first `draw`, and when the atlas or the art changes.
    fn prepare(&self, _canvas: &mut Canvas) {}

    /// Where the lanes are, while presses should sound.
    fn lanes(&self, _screen: Screen) -> Option<LaneMap> {
        None
    }
}
