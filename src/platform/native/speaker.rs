//! The game's side of the native sound: it sends commands to the mixer and takes its reports.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::device::{self, Engine, Signals};
use crate::audio::mixer::{Command, SAMPLE_RATE, Sounds};
use crate::audio::taps::Tuning;
use crate::audio::tones::Tone;
use crate::audio::{HouseSound, Stem, Track};
use crate::chart::{Lane, Micros};
use crate::platform::{Output, Song, Speaker};
use crate::round::Heard;

const QUEUE: usize = 1024;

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
    reports: Receiver<(u32, Heard)>,
    plays: u32,
    pub(super) is_playing: bool,
    /// Held until the mixer has let go of them, so that they are freed on this thread.
    lent: Vec<Arc<dyn Any>>,
}

impl DeviceSpeaker {
    pub fn new() -> Self {
        let (commands, command_queue) = sync_channel(QUEUE);
        let (report_queue, reports) = sync_channel(QUEUE);
        let unstarted = Some(Engine::new(command_queue, report_queue));
        Self {
            signals: Arc::default(),
            unstarted,
            commands,
            reports,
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
            thread::spawn(move || {
                for (sound, place) in HouseSound::ALL.into_iter().zip(&*house) {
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
        let sounds = self.lend(Arc::new(Sounds { song: song.map(|song| Arc::clone(&song.sound)), tones }));
        self.send(Command::Load(sounds));
        self.tune(Tuning::default());
    }

    fn play(&mut self, start: Heard, speed: f64) {
        self.is_playing = true;
        self.plays += u32::from(self.send(Command::Play { start, speed }));
    }

    fn stop(&mut self) {
        self.is_playing = false;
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
