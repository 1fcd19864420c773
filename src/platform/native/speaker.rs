//! The game's side of the native sound: it sends commands to the mixer and takes its reports.

use std::any::Any;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::device::{self, Engine, Signals};
use crate::audio::feed::{Feeder, Order, Playing, Take};
use crate::audio::mixer::{Command, SAMPLE_RATE, Sounds};
use crate::audio::taps::Tuning;
use crate::audio::tones::Tone;
use crate::audio::{HouseSound, Pitch, Stem, Stems, Track};
use crate::chart::{Lane, Micros};
use crate::platform::{Output, Song, Speaker};
use crate::round::Heard;

const QUEUE: usize = 1024;
/// How long a feeder rests once it is far enough ahead.
const FEEDER_REST: Duration = Duration::from_millis(30);

/// Starts tones from any thread.
#[derive(Clone)]
pub struct Trigger(Arc<Signals>);

impl Trigger {
    pub fn press(&self, lane: Lane) {
        self.0.tones.fetch_or(1 << self.0.lane_tones[usize::from(lane)].load(Relaxed), Relaxed);
        if self.0.reviving_lanes.load(Relaxed) >> lane & 1 == 1 {
            self.0.lead_revived.store(true, Relaxed);
        }
    }
}

pub struct DeviceSpeaker {
    signals: Arc<Signals>,
    unstarted: Option<Engine>,
    commands: SyncSender<Command>,
    orders: SyncSender<Order>,
    song: Option<Arc<Stems>>,
    reports: Receiver<(u32, Heard)>,
    /// Making the theme takes much memory, so a song that is launched directly loads without that.
    theme_wanted: Arc<OnceLock<()>>,
    plays: u32,
    pub(super) is_playing: bool,
    /// Held until the mixer has let go of them, so that they are freed on this thread.
    lent: Vec<Arc<dyn Any>>,
}

/// Until the speaker is gone.
fn feed(mut feeder: Feeder, orders: &Receiver<Order>) {
    loop {
        let order = if feeder.work() {
            orders.try_recv().ok()
        } else {
            match orders.recv_timeout(if feeder.is_playing() { FEEDER_REST } else { Duration::MAX }) {
                Err(RecvTimeoutError::Disconnected) => return,
                order => order.ok(),
            }
        };
        for order in order.into_iter().chain(orders.try_iter()) {
            feeder.obey(order);
        }
    }
}

impl DeviceSpeaker {
    pub fn new() -> Self {
        let (commands, command_queue) = sync_channel(QUEUE);
        let (report_queue, reports) = sync_channel(QUEUE);
        let (orders, order_queue) = sync_channel(QUEUE);
        let engine = Engine::new(command_queue, report_queue);
        let ring = engine.ring();
        thread::spawn(move || feed(Feeder::of(ring), &order_queue));
        Self {
            signals: Arc::default(),
            unstarted: Some(engine),
            commands,
            orders,
            song: None,
            reports,
            theme_wanted: Arc::default(),
            plays: 0,
            is_playing: false,
            lent: Vec::new(),
        }
    }

    /// The first call opens the device.
    pub fn set_up(&mut self, volumes: [f32; 2], buffer_ms: u32) {
        self.send(Command::Volumes(volumes));
        self.signals.period.store(buffer_ms * SAMPLE_RATE / 1000, Relaxed);
        if let Some(engine) = self.unstarted.take() {
            let (signals, house) = (Arc::clone(&self.signals), engine.house());
            thread::spawn(move || device::keep_open(engine, &signals));
            let theme_wanted = Arc::clone(&self.theme_wanted);
            thread::spawn(move || {
                for (sound, place) in HouseSound::ALL.into_iter().zip(&*house) {
                    if sound == HouseSound::Theme {
                        theme_wanted.wait();
                    }
                    place.get_or_init(|| sound.make());
                }
            });
        }
    }

    pub fn trigger(&self) -> Trigger {
        Trigger(Arc::clone(&self.signals))
    }

    fn lend<T: 'static>(&mut self, sounds: Arc<T>) -> Arc<T> {
        let is_another = |old: &Arc<dyn Any>| !std::ptr::addr_eq(Arc::as_ptr(old), Arc::as_ptr(&sounds));
        self.lent.retain(|old| Arc::strong_count(old) > 1 && is_another(old));
        self.lent.push(sounds.clone());
        sounds
    }

    /// The game never waits for sound. The queue fills only behind a device that hangs.
    fn send(&self, command: Command) -> bool {
        self.commands.try_send(command).is_ok()
    }

    fn order(&self, order: Order) {
        _ = self.orders.try_send(order);
    }
}

impl Speaker for DeviceSpeaker {
    fn output(&self) -> Output {
        match (self.signals.running.load(Relaxed), self.signals.missing.load(Relaxed)) {
            (true, _) => Output::Running,
            (false, true) => Output::Missing,
            (false, false) => Output::Waiting,
        }
    }

    fn load(&mut self, song: Option<&Song>, tones: Vec<Track>) {
        self.song = song.map(|song| Arc::clone(&song.sound));
        self.order(Order::Load(self.song.clone()));
        let sounds = self.lend(Arc::new(Sounds { song: self.song.clone(), tones }));
        self.send(Command::Load(sounds));
        self.tune(Tuning::default());
    }

    fn play(&mut self, start: Heard, speed: f64, pitch: Pitch) {
        self.is_playing = true;
        let take = self.plays as Take;
        let (order, command) = match &self.song {
            Some(song) if Feeder::is_needed(song, speed, pitch) => (
                Order::Play(Playing { take, from: start.position, speed, pitch }),
                Command::PlayFed { start, speed, take },
            ),
            _ => (Order::Stop, Command::Play { start, speed }),
        };
        self.order(order);
        self.plays += u32::from(self.send(command));
    }

    fn stop(&mut self) {
        self.is_playing = false;
        self.order(Order::Stop);
        self.send(Command::Stop);
    }

    fn fade_out(&mut self, length: Micros) {
        self.send(Command::FadeOut(length));
    }

    fn gate(&mut self, stem: Stem, open: bool) {
        self.send(Command::Gate(stem, open));
    }

    fn tune(&mut self, tuning: Tuning) {
        for (shared, tone) in self.signals.lane_tones.iter().zip(tuning.tones) {
            shared.store(tone.index() as u8, Relaxed);
        }
        self.signals.reviving_lanes.store(tuning.revives, Relaxed);
    }

    fn sound(&mut self, tone: Tone) {
        self.signals.tones.fetch_or(1 << tone.index(), Relaxed);
    }

    fn schedule(&mut self, tone: Tone, position: Micros) {
        self.send(Command::Schedule(tone, position));
    }

    fn report(&mut self, listener: &mut dyn FnMut(Heard)) {
        for (_, heard) in self.reports.try_iter().filter(|(plays, _)| *plays == self.plays) {
            listener(heard);
        }
    }

    fn house(&mut self, sound: HouseSound, gain: f32) {
        if sound == HouseSound::Theme {
            self.theme_wanted.get_or_init(|| ());
        }
        self.send(Command::House(sound, gain));
    }

    fn preview(&mut self, song: Option<(&Song, Micros)>) {
        let command = match song {
            Some((song, from)) => Command::Preview(self.lend(Arc::clone(&song.sound)), from),
            None => Command::EndPreview,
        };
        self.send(command);
    }
}

impl Drop for DeviceSpeaker {
    fn drop(&mut self) {
        self.signals.closing.store(true, Relaxed);
    }
}
