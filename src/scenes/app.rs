//! The main loop: takes the host's input to the current scene, and that scene's picture to the screen.

use std::borrow::Cow;

use super::loading::Loading;
use super::title::Title;
use super::{Frame, Next, Scene, Session};
use crate::bundled;
use crate::chart::Micros;
use crate::library::Library;
use crate::platform::{Event, EventKind, Host, Job, Launch, MOUSE, Output, PointerPhase, host};
use crate::render::{Canvas, Gpu, Screen, theme, vec2};
use crate::round::Moment;
use crate::ui;

const FADE_IN: Micros = Micros::from_ms(220);
/// Room for the events of a long freeze.
const EVENT_ROOM: usize = 8192;

pub async fn run(host: Host, launch: Launch) {
    let gpu = Gpu::new().expect("the graphics driver refused the game's one shader");
    let mut app = App::new(host, launch, Gpu::screen());
    while app.frame(Gpu::screen()) {
        gpu.present(&mut app.canvas);
        macroquad::window::next_frame().await;
        app.host.end_frame();
    }
}

pub struct App {
    pub host: Host,
    pub canvas: Canvas,
    scene: Box<dyn Scene>,
    scene_began: Moment,
    session: Session,
    events: Vec<Event>,
    /// Starts after the first frame, so that it does not hold that up.
    background: Option<Background>,
    frames: u64,
}

struct Background {
    art: Job<Option<Cow<'static, [u8]>>>,
    font: Job<Option<Cow<'static, [u8]>>>,
    library: Job<Library>,
}

impl App {
    pub fn new(host: Host, launch: Launch, screen: Screen) -> Self {
        let scene: Box<dyn Scene> = match launch.show {
            Some(show) => Box::new(Loading::new(show, String::new(), launch.auto)),
            None => Box::<Title>::default(),
        };
        Self {
            host,
            canvas: Canvas::new(screen),
            scene,
            scene_began: host::now() + -FADE_IN,
            session: Session { rules: launch.rules, awaiting_art: true, ..Session::default() },
            events: Vec::with_capacity(EVENT_ROOM),
            background: None,
            frames: 0,
        }
    }

    /// Runs one frame into the canvas, and says whether the game goes on.
    pub fn frame(&mut self, screen: Screen) -> bool {
        self.poll_background();
        // Read first, so that no event from before `now` is still on its way.
        let now = host::now();
        self.take_events(screen);
        let speaker = self.host.speaker();
        let mut frame = Frame { now, screen, events: &self.events, speaker, session: &mut self.session };
        match self.scene.update(&mut frame) {
            Next::Stay => {}
            Next::Quit => return false,
            Next::Scene(scene) => {
                scene.prepare(&mut self.canvas);
                (self.scene, self.scene_began) = (scene, now);
            }
        }

        self.canvas.begin(screen);
        self.scene.draw(&mut self.canvas, &frame);
        let veil = 1.0 - ((now - self.scene_began).seconds() / FADE_IN.seconds()) as f32;
        if veil > 0.0 {
            self.canvas.fill(screen.rect(), theme::NIGHT.faded(veil));
        }
        if frame.speaker.output() == Output::Missing {
            ui::notice(&mut self.canvas, "No sound device", vec2(screen.size.x / 2.0, 16.0));
        }
        self.host.arm(self.scene.lanes(screen).map(|lanes| lanes.scaled(screen.density)));
        !self.session.finished.take().is_some_and(|(report, replay)| self.host.publish(&report, &replay))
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

    fn poll_background(&mut self) {
        self.frames += 1;
        if self.frames == 2 {
            let (art, font) =
                (host::load_asset(bundled::ROUND_PAGE), host::load_asset(bundled::EXTENDED_FONT));
            self.background = Some(Background { art, font, library: self.host.list_charts() });
        }
        let Some(background) = &mut self.background else { return };
        if let Some(page) = background.art.poll() {
            self.session.art_failed = !page.is_some_and(|page| self.canvas.add_page(&page));
            self.session.awaiting_art = false;
        }
        if let Some(font) = background.font.poll().flatten() {
            self.canvas.add_font(&font);
            self.scene.prepare(&mut self.canvas);
        }
        if let Some(library) = background.library.poll() {
            self.session.library = Some(library);
        }
    }
}
