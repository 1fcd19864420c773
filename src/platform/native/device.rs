//! The sound device, through miniaudio. A thread keeps one open: it grows the buffer and replaces a lost device.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU16, AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::{ContextBuilder, ThreadPriority};
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::now;
use crate::audio::Stem;
use crate::audio::backdrop::House;
use crate::audio::feed::Ring;
use crate::audio::mixer::{Command, Mixer, SAMPLE_RATE};
use crate::audio::pacing::Pacing;
use crate::chart::{MAX_LANES, Micros};
use crate::round::Heard;

const MAX_GROWN_PERIOD: u32 = 2048;
/// How much is queued ahead of a buffer when the device asks for it on time. Measured on PulseAudio; elsewhere it
/// is the rest of miniaudio's three periods.
const PERIODS_AHEAD: f64 = if cfg!(target_os = "linux") { 0.5 } else { 2.0 };
const WATCH_INTERVAL: Duration = Duration::from_millis(100);
/// In watch intervals.
const SILENCE_MEANING_LOST: u32 = 7;
const PATIENCE_AT_START: u32 = 30;
const WAIT_BEFORE_RETRY: u32 = 20;

/// What the game's threads and the audio thread share, none of it behind a lock.
#[derive(Default)]
pub struct Signals {
    /// One bit for each tone to start.
    pub tones: AtomicU64,
    /// Each lane's tone, and one bit for each lane in which a press opens the lead.
    pub lane_tones: [AtomicU8; MAX_LANES],
    pub reviving_lanes: AtomicU16,
    pub lead_revived: AtomicBool,
    /// The buffer that the player asks for, in frames.
    pub period: AtomicU32,
    pub running: AtomicBool,
    pub missing: AtomicBool,
    pub closing: AtomicBool,
    called: AtomicBool,
    starved: AtomicBool,
}

/// All that outlives a device. Only the callback locks it while there is one.
pub struct Engine {
    mixer: Mixer,
    commands: Receiver<Command>,
    /// Each report carries the number of `Play` commands before it, so that a stale one can be told.
    reports: SyncSender<(u32, Heard)>,
    plays: u32,
    pacing: Pacing,
}

impl Engine {
    pub fn new(commands: Receiver<Command>, reports: SyncSender<(u32, Heard)>) -> Self {
        Self { mixer: Mixer::default(), commands, reports, plays: 0, pacing: Pacing::default() }
    }

    pub fn house(&self) -> Arc<House> {
        self.mixer.house()
    }

    pub fn ring(&self) -> Arc<Ring> {
        self.mixer.ring()
    }

    fn take_commands(&mut self) {
        while let Ok(command) = self.commands.try_recv() {
            if matches!(command, Command::Play { .. } | Command::PlayFed { .. }) {
                self.plays += 1;
                self.pacing.forget_position();
            }
            self.mixer.obey(command);
        }
    }

    fn fill(&mut self, out: &mut [[f32; 2]], latency: Micros, signals: &Signals) {
        let heard_at = now() + latency;
        // First, so that the game's verdict on that press comes after it.
        if signals.lead_revived.swap(false, Relaxed) {
            self.mixer.obey(Command::Gate(Stem::Lead, true));
        }
        self.take_commands();
        let tones = signals.tones.swap(0, Relaxed);
        for tone in (0..u64::BITS as usize).filter(|tone| tones >> tone & 1 == 1) {
            self.mixer.sound(tone);
        }
        let position = self.mixer.render(out, heard_at);
        if let Some(heard) = self.pacing.callback(out.len(), heard_at, position) {
            // The queue is full only while the game is frozen.
            let _ = self.reports.try_send((self.plays, heard));
        }
        signals.called.store(true, Relaxed);
        signals.starved.store(self.pacing.needs_larger_buffer(), Relaxed);
    }
}

pub fn keep_open(engine: Engine, signals: &Arc<Signals>) {
    let engine = Arc::new(Mutex::new(engine));
    let (mut asked, mut period) = (0, 0);
    while !signals.closing.load(Relaxed) {
        if asked != signals.period.load(Relaxed) {
            asked = signals.period.load(Relaxed);
            period = asked;
        }
        let device = open(&engine, signals, period);
        match if device.is_ok() { watch(signals, asked, period) } else { Ending::Lost } {
            Ending::Starved => {
                period *= 2;
                continue;
            }
            Ending::Resized => continue,
            Ending::Lost => {}
        }
        signals.running.store(false, Relaxed);
        if !signals.missing.swap(true, Relaxed) && !signals.closing.load(Relaxed) {
            let cause = if device.is_ok() { "the sound device was lost" } else { "no sound device" };
            eprintln!("{cause}: playing on without sound");
        }
        drop(device);
        for _ in 0..WAIT_BEFORE_RETRY {
            thread::sleep(WATCH_INTERVAL);
            if let Ok(mut engine) = engine.lock() {
                engine.take_commands();
            }
        }
    }
}

enum Ending {
    Resized,
    Starved,
    Lost,
}

fn watch(signals: &Signals, asked: u32, period: u32) -> Ending {
    let mut patience = PATIENCE_AT_START;
    while patience > 0 && !signals.closing.load(Relaxed) {
        thread::sleep(WATCH_INTERVAL);
        patience -= 1;
        if signals.called.swap(false, Relaxed) {
            patience = SILENCE_MEANING_LOST;
            signals.running.store(true, Relaxed);
            signals.missing.store(false, Relaxed);
        }
        if signals.period.load(Relaxed) != asked {
            return Ending::Resized;
        }
        if signals.starved.load(Relaxed) && period < MAX_GROWN_PERIOD {
            return Ending::Starved;
        }
    }
    Ending::Lost
}

fn open(engine: &Arc<Mutex<Engine>>, signals: &Arc<Signals>, period: u32) -> maudio::MaResult<Device<f32>> {
    if let Ok(mut engine) = engine.lock() {
        engine.mixer.catch_up();
        engine.pacing = Pacing::default();
    }
    signals.tones.store(0, Relaxed);
    signals.starved.store(false, Relaxed);
    // Not miniaudio's null backend, which would pass for a device.
    let backends = [
        Backend::Wasapi,
        Backend::CoreAudio,
        Backend::Sndio,
        Backend::Oss,
        Backend::PulseAudio,
        Backend::Alsa,
    ];
    let context = ContextBuilder::new()
        .preferred_backends(backends)
        .thread_priority(ThreadPriority::Realtime)
        .build()?;
    let (engine, signals) = (Arc::clone(engine), Arc::clone(signals));
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Custom(SAMPLE_RATE))
        .period_size_frames(period)
        // Despite its name, this passes on the device's own requests, with no buffer in between.
        .fixed_callback_size(true)
        .with_callback(move |_, out| {
            if let Ok(mut engine) = engine.try_lock() {
                // Other systems may grant another period than the one asked for.
                let frames =
                    if cfg!(target_os = "linux") { f64::from(period) } else { out.len() as f64 / 2.0 };
                let latency = Micros::from_seconds(PERIODS_AHEAD * frames / f64::from(SAMPLE_RATE));
                engine.fill(out.as_chunks_mut().0, latency, &signals);
            }
        })?;
    device.device_start()?;
    Ok(device)
}
