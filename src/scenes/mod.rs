//! The game's modes. A scene takes a frame's events and returns its successor, with that one's data.

mod app;
mod backlog;
mod backups;
mod band;
mod club;
mod collection;
mod conductor;
mod director;
pub mod editor;
mod intake;
mod invitation;
mod loading;
mod mishap;
mod poster;
mod practice;
mod question;
mod quests;
mod quitting;
mod results;
pub mod round;
mod session;
mod setlist;
mod settings;
mod shop;
mod song_list;
mod song_page;
mod studio;
mod supplies;
mod title;
mod tuning;
mod welcome;

pub use app::{App, run};
pub use director::Director;
pub use session::Session;

use crate::art::pose::Animation;
use crate::platform::{Event, EventKind, LaneMap, PointerPhase, Speaker};
use crate::render::{Canvas, Rect, Screen, stage, vec2, wallpaper};
use crate::round::Moment;
use crate::ui::{Rows, Ui};

/// The band's tempo outside a round.
const MENU_BEATS_PER_SECOND: f64 = 1.75;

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

    /// Makes each cat who is pressed on a stage meow, and gives the last one's seat.
    fn pet_cats(&mut self, area: Rect) -> Option<usize> {
        let mut petted = None;
        for event in self.events {
            if let EventKind::Pointer { phase: PointerPhase::Down, x, y, .. } = event.kind
                && let Some(seat) = stage::seat_at(area, vec2(x, y))
            {
                self.session.stage.react(seat, Animation::Meow);
                petted = Some(seat);
            }
        }
        petted
    }

    /// Keeps a short page company, where there is room.
    fn band_below(&self, ui: &mut Ui, rows: &mut Rows) {
        if !self.screen.is_short() {
            let height = stage::height_for(self.screen.size.x, 0.33 * self.screen.size.y);
            let area = Rect { x: 0.0, w: self.screen.size.x, ..rows.take_last(height) };
            self.session.stage.draw(ui.canvas, area, self.menu_beat());
        }
    }

    pub fn menu_beat(&self) -> f64 {
        self.seconds() * MENU_BEATS_PER_SECOND
    }
}

/// The scene that follows, or `None` to stay.
pub type Next = Option<Box<dyn Scene>>;

/// The way back from a scene that can be reached from several.
type Exit = fn() -> Next;

fn go(scene: impl Scene + 'static) -> Next {
    Some(Box::new(scene))
}

/// Each frame calls `update`, `draw` and `controls`, in that order.
pub trait Scene {
    fn update(&mut self, _frame: &mut Frame) -> Next {
        None
    }

    /// What lies behind the widgets.
    fn draw(&self, canvas: &mut Canvas, _frame: &Frame) {
        wallpaper::draw(canvas);
    }

    /// Declares and draws the widgets.
    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next;

    /// Whether the widgets get this frame's events. It is asked before `update`, so that none is used twice.
    fn listens(&self, _now: Moment) -> bool {
        true
    }

    /// Whether an event is the scene's alone, and not for its widgets. It too is asked before `update`.
    fn claims(&self, _event: EventKind) -> bool {
        false
    }

    /// Whether a file that is dropped now may take the scene's place.
    fn makes_way(&mut self, _frame: &mut Frame) -> bool {
        true
    }

    /// Hands over all that is not stored yet, since the game may end.
    fn put_away(&mut self, _frame: &mut Frame) {}

    /// Whether the player is between two things, and may be offered a backup.
    fn is_a_break(&self) -> bool {
        false
    }

    /// The scene before an aside waits in [`Session::parked`].
    fn is_aside(&self) -> bool {
        false
    }

    /// Whether a round is being played, which nothing should hold up.
    fn is_timed(&self) -> bool {
        false
    }

    /// Whether a band that has come by a link stays on the stage, and a visit to a club's show goes on.
    fn has_guests(&self) -> bool {
        false
    }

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
