//! Native input. It comes from a thread where there is one, and otherwise from miniquad once a frame.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use miniquad::{KeyCode, KeyMods, MouseButton};

use super::now;
use super::speaker::Trigger;
use crate::audio::tones::Tone;
use crate::platform::{Event, EventKind, Key, LaneMap, MOUSE, PointerPhase};
use crate::round::Moment;

const QUEUE: usize = 4096;

/// Where a source of input puts it. Lane tones start here, on the source's own thread.
#[derive(Clone)]
pub struct Inbox {
    queue: SyncSender<Event>,
    lanes: Arc<Mutex<Option<LaneMap>>>,
    trigger: Trigger,
    held: [bool; 256],
}

impl Inbox {
    pub fn put(&self, at: Moment, kind: EventKind) {
        if let Some(lane) = self.lanes.lock().ok().and_then(|lanes| (*lanes)?.lane_pressed(kind)) {
            self.trigger.sound(Tone::Lane(lane));
        }
        // Movement gives way when a frozen game lets the queue fill. A press or release waits.
        let event = Event { at, kind };
        if matches!(kind, EventKind::Pointer { phase: PointerPhase::Move, .. }) {
            let _ = self.queue.try_send(event);
        } else {
            let _ = self.queue.send(event);
        }
    }

    /// Tells repeats by what is held, since the system's own flag is wrong after a loss of focus.
    pub fn key(&mut self, at: Moment, key: Key, down: bool) {
        match (std::mem::replace(&mut self.held[usize::from(key.0)], down), down) {
            (false, true) => self.put(at, EventKind::KeyDown(key)),
            (true, true) => self.put(at, EventKind::KeyRepeat(key)),
            (true, false) => self.put(at, EventKind::KeyUp(key)),
            (false, false) => {}
        }
    }

    pub fn mouse(&self, at: Moment, phase: PointerPhase, x: f32, y: f32) {
        self.put(at, EventKind::Pointer { id: MOUSE, phase, x, y });
    }

    pub fn focus_lost(&mut self, at: Moment) {
        self.held.fill(false);
        self.put(at, EventKind::FocusLost);
    }
}

pub struct Events {
    queue: Receiver<Event>,
    lanes: Arc<Mutex<Option<LaneMap>>>,
    by_frame: Option<FrameInput>,
}

impl Events {
    pub fn listen(trigger: Trigger) -> Self {
        let (sender, queue) = sync_channel(QUEUE);
        let lanes = Arc::default();
        let inbox = Inbox { queue: sender, lanes: Arc::clone(&lanes), trigger, held: [false; 256] };
        #[cfg(target_os = "linux")]
        match super::x11::listen(inbox.clone()) {
            Ok(()) => return Self { queue, lanes, by_frame: None },
            Err(error) => eprintln!("input is timed by the frame, since X11 gave no better way: {error}"),
        }
        #[cfg(target_os = "windows")]
        miniquad::window::set_ime_enabled(false);
        let subscriber = register_input_subscriber();
        Self { queue, lanes, by_frame: Some(FrameInput { inbox, subscriber, last_frame: now(), at: now() }) }
    }

    pub fn arm(&self, lanes: Option<LaneMap>) {
        if let Ok(mut shared) = self.lanes.lock() {
            *shared = lanes;
        }
    }

    pub fn drain(&mut self, events: &mut Vec<Event>) {
        // Nothing else empties macroquad's queue of typed characters.
        macroquad::input::clear_input_queue();
        if let Some(input) = &mut self.by_frame {
            let this_frame = now();
            input.at = Moment(input.last_frame.0.midpoint(this_frame.0));
            input.last_frame = this_frame;
            repeat_all_miniquad_input(input, input.subscriber);
        }
        events.extend(self.queue.try_iter());
    }
}

/// miniquad drops an event's time, so each is dated in the middle of its frame.
struct FrameInput {
    inbox: Inbox,
    subscriber: usize,
    last_frame: Moment,
    at: Moment,
}

impl miniquad::EventHandler for FrameInput {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _: bool) {
        self.inbox.key(self.at, key_of(code), true);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.inbox.key(self.at, key_of(code), false);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.inbox.mouse(self.at, PointerPhase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.inbox.mouse(self.at, PointerPhase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.inbox.mouse(self.at, PointerPhase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Systems differ a hundredfold in what a notch is.
        self.inbox.put(self.at, EventKind::Wheel((-y).clamp(-1.0, 1.0)));
    }

    fn window_minimized_event(&mut self) {
        self.inbox.focus_lost(self.at);
    }
}

fn key_of(code: KeyCode) -> Key {
    match code {
        KeyCode::Left => Key::LEFT,
        KeyCode::Up => Key::UP,
        KeyCode::Right => Key::RIGHT,
        KeyCode::Down => Key::DOWN,
        KeyCode::Tab => Key::TAB,
        KeyCode::Enter | KeyCode::KpEnter => Key::ENTER,
        KeyCode::Escape => Key::ESCAPE,
        // miniquad numbers the printable keys by their ASCII.
        other => Key(u8::try_from(other as u16).unwrap_or(0)),
    }
}
