//! Native input. It comes from a thread where there is one, and otherwise from miniquad once a frame.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::frame_input::FrameInput;
use super::now;
use super::queue::{self, Queue};
use super::speaker::Trigger;
use crate::controls::{Key, PADS};
use crate::platform::{Event, EventKind, LaneMap, MOUSE, PointerPhase};
use crate::round::Moment;

/// Where a source of input puts it. Lane tones start here, on the source's own thread.
#[derive(Clone)]
pub struct Inbox {
    queue: Queue,
    lanes: Arc<Mutex<Option<LaneMap>>>,
    trigger: Trigger,
    held: [bool; 256],
    /// A gamepad reports to every program, whichever has the focus.
    focused: Arc<AtomicBool>,
    hidden: Arc<AtomicBool>,
}

impl Inbox {
    pub fn set_hidden(&self, hidden: bool) {
        self.hidden.store(hidden, Relaxed);
    }

    pub fn put(&self, at: Moment, kind: EventKind) {
        if let Some(lane) = self.lanes.lock().ok().and_then(|lanes| (*lanes)?.lane_pressed(kind)) {
            self.trigger.press(lane);
        }
        self.queue.add(Event { at, kind });
    }

    /// Tells repeats by what is held, since the system's own flag is wrong after a loss of focus.
    pub fn key(&mut self, at: Moment, key: Key, down: bool) {
        match (std::mem::replace(&mut self.held[usize::from(key.0)], down), down) {
            (false, true) => self.put(at, EventKind::KeyDown(key)),
            (true, false) => self.put(at, EventKind::KeyUp(key)),
            _ => {}
        }
    }

    pub fn button(&mut self, key: Key, down: bool) {
        if !down || self.focused.load(Relaxed) && !self.held[usize::from(key.0)] {
            self.key(now(), key, down);
        }
    }

    pub fn unplugged(&mut self, pad: u8) {
        let pad = pad % PADS;
        for key in (0..=u8::MAX).map(Key).filter(|key| key.pad() == Some(pad)) {
            self.key(now(), key, false);
        }
        self.put(now(), EventKind::Unplugged(pad));
    }

    pub fn focus_gained(&self) {
        self.focused.store(true, Relaxed);
    }

    pub fn mouse(&self, at: Moment, phase: PointerPhase, x: f32, y: f32) {
        self.put(at, EventKind::Pointer { id: MOUSE, phase, x, y });
    }

    pub fn focus_lost(&mut self, at: Moment) {
        self.held.fill(false);
        self.focused.store(false, Relaxed);
        self.put(at, EventKind::FocusLost);
    }
}

pub struct Events {
    queue: Queue,
    lanes: Arc<Mutex<Option<LaneMap>>>,
    by_frame: FrameInput,
    /// The size to go back to from the full screen.
    windowed: Option<(f32, f32)>,
    hidden: Arc<AtomicBool>,
    #[cfg(target_os = "linux")]
    drops: std::sync::mpsc::Receiver<Vec<PathBuf>>,
    #[cfg(target_os = "linux")]
    window: Option<super::x11::OurWindow>,
}

impl Events {
    pub fn listen(trigger: Trigger) -> Self {
        let queue = Queue::default();
        let lanes = Arc::default();
        #[cfg(target_os = "linux")]
        let (dropped, drops) = std::sync::mpsc::channel();
        let (focused, hidden) = (Arc::new(AtomicBool::new(true)), Arc::default());
        let inbox = Inbox {
            queue: queue.clone(),
            lanes: Arc::clone(&lanes),
            trigger,
            held: [false; 256],
            focused,
            hidden: Arc::clone(&hidden),
        };
        super::pads::listen(inbox.clone());
        #[cfg(windows)]
        super::windows::refuse_drops();
        #[cfg(target_os = "linux")]
        let window = super::x11::listen(inbox.clone(), dropped)
            .inspect_err(|error| {
                eprintln!("input is timed by the frame, since X11 gave no better way: {error}")
            })
            .ok();
        #[cfg(target_os = "linux")]
        let inbox = Some(inbox).filter(|_| window.is_none());
        #[cfg(not(target_os = "linux"))]
        let inbox = Some(inbox);
        Self {
            queue,
            lanes,
            hidden,
            windowed: None,
            #[cfg(target_os = "linux")]
            drops,
            by_frame: FrameInput::new(inbox, queue::ROOM),
            #[cfg(target_os = "linux")]
            window,
        }
    }

    /// On Windows, miniquad does not tell a window that is minimized from one that has lost the focus.
    pub fn is_hidden(&self) -> bool {
        self.hidden.load(Relaxed)
    }

    pub fn set_full_screen(&mut self, on: bool) {
        // miniquad's way on X11 unmaps the window, which loses the focus.
        #[cfg(target_os = "linux")]
        if self.window.as_ref().is_some_and(|window| window.set_full_screen(on).is_ok()) {
            return;
        }
        let windowed = std::mem::replace(&mut self.windowed, on.then(miniquad::window::screen_size));
        miniquad::window::set_fullscreen(on);
        // There, miniquad would leave the window as large as the screen.
        if let Some((width, height)) = windowed.filter(|_| cfg!(windows)) {
            miniquad::window::set_window_size(width as u32, height as u32);
        }
    }

    pub fn dropped(&self) -> Option<Vec<PathBuf>> {
        #[cfg(target_os = "linux")]
        if let Ok(paths) = self.drops.try_recv() {
            return Some(paths);
        }
        let paths: Vec<_> =
            macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect();
        Some(paths).filter(|paths| !paths.is_empty())
    }

    pub fn arm(&self, lanes: Option<LaneMap>) {
        if let Ok(mut shared) = self.lanes.lock() {
            *shared = lanes;
        }
    }

    pub fn drain(&mut self, events: &mut Vec<Event>) {
        // Before the frame's keys, so that Enter comes after the last letter.
        self.by_frame.drain(events);
        self.queue.drain(events);
    }
}
