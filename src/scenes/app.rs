//! The main loop: takes the host's input to the current scene, and that scene's picture to the screen.

use super::loading::Loading;
use super::supplies::Supplies;
use super::title::Title;
use super::{Frame, Next, Scene, Session};
use crate::platform::{Event, EventKind, Host, Launch, MOUSE, Output, PointerPhase, host};
use crate::render::{Canvas, Gpu, Screen, vec2, wipe};
use crate::round::Moment;
use crate::ui;

/// Room for the events of a long freeze.
const EVENT_ROOM: usize = 8192;

pub async fn run(host: Host, launch: Launch) {
    let gpu = Gpu::new().expect("the graphics driver refused the game's one shader");
    let mut app = App::new(host, launch, Gpu::screen());
    while app.frame(Gpu::screen()) {
        gpu.present(&mut app.canvas);
        macroquad::window::next_frame().await;
        app.end_frame();
    }
}

pub struct App {
    host: Host,
    pub canvas: Canvas,
    scene: Box<dyn Scene>,
    /// `None` for the first scene, which has no transition.
    scene_began: Option<Moment>,
    session: Session,
    events: Vec<Event>,
    /// Ordered after the first frame, so that they do not hold that up.
    supplies: Option<Supplies>,
}

impl App {
    pub fn new(host: Host, launch: Launch, screen: Screen) -> Self {
        let scene: Box<dyn Scene> = match launch.show {
            Some(show) => Box::new(Loading::new(show, None, launch.auto)),
            None => Box::<Title>::default(),
        };
        Self {
            host,
            canvas: Canvas::new(screen),
            scene,
            scene_began: None,
            session: Session { rules: launch.rules, ..Session::default() },
            events: Vec::with_capacity(EVENT_ROOM),
            supplies: None,
        }
    }

    /// Runs one frame into the canvas, and says whether the game goes on.
    pub fn frame(&mut self, screen: Screen) -> bool {
        let mut unprepared = self
            .supplies
            .as_mut()
            .is_some_and(|supplies| supplies.deliver(&mut self.canvas, &mut self.session));
        // Read first, so that no event from before `now` is still on its way.
        let now = host::now();
        self.take_events(screen);
        let speaker = self.host.speaker();
        let mut frame = Frame { now, screen, events: &self.events, speaker, session: &mut self.session };
        frame.session.stage.advance(&mut self.canvas, frame.seconds());
        match self.scene.update(&mut frame) {
            Next::Stay => {}
            Next::Quit => return false,
            Next::Scene(scene) => {
                (self.scene, self.scene_began, unprepared) = (scene, Some(now), true);
                self.canvas.gallery.forgive();
            }
        }

        draw(&mut self.canvas, &*self.scene, &frame, unprepared, self.scene_began);
        if self.canvas.make_room() {
            draw(&mut self.canvas, &*self.scene, &frame, true, self.scene_began);
        }
        self.host.arm(self.scene.lanes(screen).map(|lanes| lanes.scaled(screen.density)));
        !self.session.finished.take().is_some_and(|(report, replay)| self.host.publish(&report, &replay))
    }

    pub fn end_frame(&mut self) {
        self.supplies.get_or_insert_with(|| Supplies::order(&self.host));
        self.host.end_frame();
    }

    fn take_events(&mut self, screen: Screen) {
        self.events.clear();
        self.host.drain(&mut self.events);
        for index in 0..self.events.len() {
            match &mut self.events[index].kind {
                EventKind::KeyDown(_) => self.session.by_touch = false,
                EventKind::Pointer { id, phase, x, y } => {
                    (*x, *y) = (*x / screen.density, *y / screen.density);
                    if *phase == PointerPhase::Down {
                        self.session.by_touch = *id != MOUSE;
                    }
                }
                _ => {}
            }
            // Devices can deliver a little out of order. This sorts stably, and without allocating.
            let at = self.events[index].at;
            let place = self.events[..index].partition_point(|earlier| earlier.at <= at);
            (place..index).rev().for_each(|earlier| self.events.swap(earlier, earlier + 1));
        }
    }
}

fn draw(canvas: &mut Canvas, scene: &dyn Scene, frame: &Frame, unprepared: bool, began: Option<Moment>) {
    if unprepared {
        scene.prepare(canvas);
    }
    canvas.begin(frame.screen);
    scene.draw(canvas, frame);
    if let Some(began) = began {
        wipe::draw(canvas, scene.wiped(frame.screen), (frame.now - began).seconds() as f32 / wipe::SECONDS);
    }
    if frame.speaker.output() == Output::Missing {
        ui::notice(canvas, "No sound device", vec2(frame.screen.size.x / 2.0, 16.0));
    }
}
