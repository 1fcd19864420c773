//! The main loop: takes the host's input to the director, and the director's picture and wishes to the host.

use super::Director;
use crate::platform::{Event, EventKind, Host, Launch, Setup, Store, TextField, host};
use crate::render::{Gpu, Screen};

/// Room for the events of a long freeze.
const EVENT_ROOM: usize = 8192;

pub async fn run(host: Host, launch: Launch) {
    let new_gpu = || Gpu::new().expect("the graphics driver refused the game's one shader");
    let (mut gpu, mut app) = (new_gpu(), App::new(host, launch, Gpu::screen()));
    while app.frame(Gpu::screen()) {
        gpu.present(&mut app.director.canvas);
        macroquad::window::next_frame().await;
        app.end_frame();
        if app.host.has_new_picture() {
            gpu = new_gpu();
            app.director.canvas.start_over();
        }
    }
}

pub struct App {
    host: Host,
    pub director: Director,
    events: Vec<Event>,
    /// What the host was last told.
    setup: Setup,
    fields: Vec<TextField>,
}

impl App {
    pub fn new(mut host: Host, launch: Launch, screen: Screen) -> Self {
        let director = Director::new(launch, Store::default(), screen);
        let setup = Setup::of(director.session.settings());
        host.set_up(setup);
        host.show_fields(&[]);
        Self { host, director, events: Vec::with_capacity(EVENT_ROOM), setup, fields: Vec::new() }
    }

    /// Runs one frame into the canvas, and says whether the game goes on.
    pub fn frame(&mut self, screen: Screen) -> bool {
        // Read first, so that no event from before `now` is still on its way.
        let now = host::now();
        self.take_events(screen);
        let Self { host, director, .. } = self;
        if let Some(arrival) = host.dropped() {
            director.session.arrival = Some(arrival);
        }
        director.frame(now, screen, &self.events, host.speaker());
        if host.is_left() {
            director.put_away(now, screen, host.speaker());
            if host::CAN_QUIT {
                director.session.quits = true;
            } else {
                host.warn_on_leaving(!director.session.rescue());
            }
        }

        host.arm(director.scene.lanes(screen).map(|lanes| lanes.scaled(screen.density)));
        let setup = Setup::of(director.session.settings());
        if std::mem::replace(&mut self.setup, setup) != setup {
            host.set_up(setup);
        }
        if self.fields != director.panel.fields {
            self.fields = director.panel.fields.clone();
            host.show_fields(&self.fields);
        }
        let closes =
            director.session.finished.take().is_some_and(|(report, replay)| host.publish(&report, &replay));
        !(closes || director.has_ended(now))
    }

    pub fn end_frame(&mut self) {
        self.host.stock(&mut self.director.session.library);
        self.host.end_frame();
    }

    fn take_events(&mut self, screen: Screen) {
        self.events.clear();
        self.host.drain(&mut self.events);
        for index in 0..self.events.len() {
            if let EventKind::Pointer { x, y, .. } = &mut self.events[index].kind {
                (*x, *y) = (*x / screen.density, *y / screen.density);
            }
            // Devices can deliver a little out of order. This sorts stably, and without allocating.
            let at = self.events[index].at;
            let place = self.events[..index].partition_point(|earlier| earlier.at <= at);
            (place..index).rev().for_each(|earlier| self.events.swap(earlier, earlier + 1));
        }
    }
}
