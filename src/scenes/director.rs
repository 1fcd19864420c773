//! One frame of the game, with no window: the scene's update, its picture and its widgets, and the save.

use super::club::courier;
use super::intake::Intake;
use super::invitation::Card;
use super::loading::Loading;
use super::quitting::Quitting;
use super::supplies::Supplies;
use super::title::Title;
use super::{Frame, Next, Scene, Session, backups, go};
use crate::audio::tones::{self, Tone};
use crate::platform::{Arrival, DONE, Event, EventKind, Launch, Output, Speaker, Store, host};
use crate::progress::Switch;
use crate::render::{Canvas, Comfort, Screen, wipe};
use crate::round::Moment;
use crate::ui::Panel;

const MAX_LAST_FRAMES: usize = 16;

pub struct Director {
    pub canvas: Canvas,
    pub session: Session,
    pub panel: Panel,
    pub scene: Box<dyn Scene>,
    /// `None` for the first scene, which has no transition.
    scene_began: Option<Moment>,
    unprepared: bool,
    /// Ordered after the first frame, so that they do not hold that up.
    supplies: Option<Supplies>,
    has_kept_rescued: bool,
    quitting: Quitting,
}

/// A backup is taken in behind whatever is on the screen.
fn scene_for(arrival: Arrival, session: &mut Session) -> Next {
    match arrival {
        Arrival::Files(files) => go(Intake::of(files, session.store.clone())),
        Arrival::Link(link) => go(Card::of(link)),
        Arrival::Backup(file) => {
            backups::import(file, session);
            None
        }
    }
}

impl Director {
    pub fn new(launch: Launch, store: Store, screen: Screen) -> Self {
        let mut session = Session::new(store);
        let scene = match (launch.show, launch.arrival) {
            (Some(show), _) => go(Loading::launched(show, launch.auto)),
            (None, Some(arrival)) => scene_for(arrival, &mut session),
            (None, None) => None,
        };
        let scene = scene.unwrap_or_else(|| Box::<Title>::default());
        (session.forced_rules, session.forced_fold) = (launch.rules, launch.fold);
        session.club = launch.club;
        let (canvas, panel) = (Canvas::new(screen), Panel::default());
        Self {
            canvas,
            session,
            panel,
            scene,
            scene_began: None,
            unprepared: true,
            supplies: None,
            has_kept_rescued: false,
            quitting: Quitting::default(),
        }
    }

    /// `events` are in points, and in the order in which they happened.
    pub fn frame(&mut self, now: Moment, screen: Screen, events: &[Event], speaker: &mut dyn Speaker) {
        if let Some(supplies) = &mut self.supplies {
            self.unprepared |= supplies.deliver(&mut self.canvas, &mut self.session);
        }
        for event in events {
            self.session.device = event.kind.pressed_on().unwrap_or(self.session.device);
            if event.kind == EventKind::LeftFullScreen {
                self.session.set(|settings| settings.turn(Switch::FULL_SCREEN, false));
            }
        }
        if self.session.courier.has_work(self.session.save()) && !self.scene.is_timed() && host::is_complete()
        {
            // By pointer, so that the web build can leave it out of the first load.
            std::hint::black_box(courier::keep_up as fn(&mut Session, Moment))(&mut self.session, now);
        }
        if !self.scene.is_timed() && host::is_complete() {
            if !std::mem::replace(&mut self.has_kept_rescued, true) {
                self.session.keep_rescued();
            }
            self.session.retry_writes_if_due(now);
        }
        self.session.keep_up();
        let is_on = |switch| self.session.settings().is_on(switch);
        self.canvas.comfort =
            Comfort { calm: is_on(Switch::REDUCED_MOTION), steady: is_on(Switch::NO_FLASHING) };
        self.session.stage.advance(&mut self.canvas, (now - Moment(0)).seconds());

        self.interrupt(now, screen, speaker);
        let mut listens = self.scene.listens(now);
        let unclaimed: Vec<Event> =
            events.iter().copied().filter(|event| listens && !self.scene.claims(event.kind)).collect();
        let next = self.scene.update(&mut Frame { now, screen, events, speaker, session: &mut self.session });
        listens &= !self.hand_over(next, now);
        let next = self.present(now, screen, listens.then_some(&unclaimed), speaker);
        if self.panel.used {
            speaker.sound(Tone::Blip);
        }
        let crowded = self.canvas.make_room();
        self.unprepared |= crowded;
        if !self.hand_over(next, now) && crowded {
            let next = self.present(now, screen, listens.then_some(&[]), speaker);
            self.hand_over(next, now);
        }

        // A slider that is still moving is saved where it comes to rest.
        if !self.panel.is_held() || self.session.quits {
            self.session.keeper.flush();
        }
        self.session.keep_up();
        if self.supplies.is_none() {
            self.supplies = Some(Supplies::order());
            if self.scene_began.is_none() {
                speaker.load(None, tones::menu_bank());
            }
        }
    }

    /// Opens what has been dropped, or else asks a question that waits.
    fn interrupt(&mut self, now: Moment, screen: Screen, speaker: &mut dyn Speaker) {
        let Self { session, scene, panel, .. } = self;
        let may_ask = !session.questions.is_empty() && !scene.is_aside() && !panel.is_in_use();
        if session.arrival.is_none() && !may_ask {
            return;
        }
        let makes_way = scene.makes_way(&mut Frame { now, screen, events: &[], speaker, session });
        let next = match session.arrival.take() {
            Some(arrival) if makes_way => scene_for(arrival, session),
            Some(_) => return session.notices.add("Not just now. Drop it on the title screen."),
            None if makes_way => session.questions.pop_front().and_then(go),
            None => None,
        };
        if self.hand_over(next, now) {
            speaker.stop();
        }
    }

    /// For a window or a page that may be gone in a moment: ends the typing, and stores all that can be at once.
    pub fn put_away(&mut self, now: Moment, screen: Screen, speaker: &mut dyn Speaker) {
        let event = |kind| Event { at: now, kind };
        self.frame(now, screen, &[event(EventKind::Typed(DONE)), event(EventKind::FocusLost)], speaker);
        // The widgets take one thing a frame.
        for _ in 0..MAX_LAST_FRAMES {
            if !self.panel.is_in_use() {
                break;
            }
            self.frame(now, screen, &[], speaker);
        }
        // For a round that has begun meanwhile.
        self.frame(now, screen, &[event(EventKind::FocusLost)], speaker);
        self.scene.put_away(&mut Frame { now, screen, events: &[], speaker, session: &mut self.session });
        self.session.retry_writes();
        self.session.keep_up();
    }

    /// Whether the player has quit, and all is stored or given up.
    pub fn has_ended(&mut self, now: Moment) -> bool {
        self.quitting.is_done(&mut self.session, now)
    }

    /// Says whether there is a new scene.
    pub fn hand_over(&mut self, next: Next, now: Moment) -> bool {
        let Some(scene) = next else { return false };
        let before = std::mem::replace(&mut self.scene, scene);
        if !(before.is_aside() && self.scene.is_aside()) {
            self.session.parked = Some(before).filter(|_| self.scene.is_aside());
            self.session.parked_visit = match self.scene.is_aside() {
                true => (self.session.guests.take(), self.session.stay.take()),
                false => (None, None),
            };
        }
        if !self.scene.has_guests() {
            (self.session.guests, self.session.stay) = (None, None);
        }
        (self.scene_began, self.unprepared) = (Some(now), true);
        self.panel.clear();
        self.canvas.gallery.forgive();
        self.session.keeper.refresh();
        if self.scene.is_a_break() {
            backups::offer_if_due(&mut self.session);
        }
        true
    }

    fn present(
        &mut self,
        now: Moment,
        screen: Screen,
        events: Option<&[Event]>,
        speaker: &mut dyn Speaker,
    ) -> Next {
        let Self { canvas, scene, panel, session, .. } = self;
        if std::mem::take(&mut self.unprepared) {
            scene.prepare(canvas);
        }
        let mut frame = Frame { now, screen, events: &[], speaker, session };
        canvas.begin(screen);
        scene.draw(canvas, &frame);
        let next =
            panel.pass(canvas, (now, frame.session.device), events, |ui| scene.controls(ui, &mut frame));
        if let Some(began) = self.scene_began {
            wipe::draw(canvas, scene.wiped(screen), (now - began).seconds() as f32 / wipe::SECONDS);
        }
        let unsaved = session.keeper.trouble.as_ref().map(|_| "Progress is not being saved");
        let silent = (speaker.output() == Output::Missing).then_some("No sound device");
        session.notices.draw(canvas, unsaved.or(silent), (now - Moment(0)).seconds());
        next
    }
}
