//! Songs at other speeds, by measuring their sound.

use std::f64::consts::TAU;
use std::sync::Arc;

use stretch::{BLOCK, Frame, Stretcher};
use toebeats::audio::feed::{Feeder, Order, Playing, Take};
use toebeats::audio::mixer::{Command, Mixer, Sounds};
use toebeats::audio::taps::Taps;
use toebeats::audio::{Pitch, Stem, Stems};
use toebeats::chart::{Chart, Key, Micros, Vibe};
use toebeats::platform::Device;
use toebeats::progress::{Dial, Switch};
use toebeats::round::{Heard, Moment};
use toebeats::screens::round::{Drill, Mode};

use crate::console::{Console, phone};
use crate::kit::{chart, ms};
use crate::mixer::{level, sine};

const RATE: f64 = 48_000.0;
/// The editor goes slower than a round.
const SPEEDS: [f64; 6] = [0.25, 0.5, 0.7, 1.05, 1.5, 2.0];
const CLICK_FRAMES: usize = 48;

fn frames_in(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}

fn stretched(source: &[Frame], speed: f64) -> Vec<Frame> {
    let (mut stretcher, mut blocks, mut made) = (Stretcher::default(), source.chunks(BLOCK), Vec::new());
    stretcher.start_over(speed);
    while (made.len() as f64) < source.len() as f64 / speed {
        match stretcher.pull() {
            Some(block) => made.extend(block),
            None => stretcher.push(blocks.next().unwrap_or(&[[0.0; 2]; BLOCK])),
        }
    }
    made
}

fn held(notes: &[f64], loudness: f64, seconds: f64) -> Vec<Frame> {
    let sample =
        |frame| notes.iter().map(|hz| loudness * (TAU * hz * frame as f64 / RATE).sin()).sum::<f64>();
    (0..frames_in(seconds)).map(|frame| [sample(frame) as f32; 2]).collect()
}

fn left(frames: &[Frame]) -> Vec<f64> {
    frames.iter().map(|frame| frame[0].into()).collect()
}

/// The furthest that any tenth of a second is from this pitch, going by how its phase drifts.
fn cents_off(samples: &[f64], hz: f64) -> f64 {
    let length = frames_in(0.1);
    let phase = |part: usize| {
        let against = |wave: fn(f64) -> f64| {
            let weight = |index: usize| 1.0 - (TAU * index as f64 / length as f64).cos();
            let product = |index| samples[index] * weight(index) * wave(TAU * hz * index as f64 / RATE);
            (part * length..(part + 1) * length).map(product).sum::<f64>()
        };
        against(f64::cos).atan2(against(f64::sin)) / TAU
    };
    let phases = Vec::from_iter((0..samples.len() / length).map(phase));
    let drifts = phases.windows(2).map(|pair| pair[1] - pair[0]).map(|turns| 10.0 * (turns - turns.round()));
    assert!(phases.len() > 2);
    drifts.map(|off| 1200.0 * (1.0 + off / hz).log2().abs()).fold(0.0, f64::max)
}

#[test]
fn clicks_are_heard_once_and_on_time_over_silence_or_a_held_tone_which_keeps_its_pitch() {
    let mut random = fastrand::Rng::with_seed(3);
    for (speed, loudness) in SPEEDS.into_iter().flat_map(|speed| [(speed, 0.0), (speed, 0.3)]) {
        let mut source = held(&[440.0], loudness, 2.0);
        let gaps = std::iter::successors(Some(0.2), |time| Some(time + 0.08 + 0.3 * random.f64().powi(2)));
        let clicks = Vec::from_iter(gaps.take_while(|time| *time < 1.8));
        for &time in &clicks {
            for (index, frame) in source[frames_in(time)..][..CLICK_FRAMES].iter_mut().enumerate() {
                *frame =
                    frame.map(|sample| sample + 0.5 * (1.0 - index as f32 / 48.0) * (index as f32).sin());
            }
        }
        let heard = left(&stretched(&source, speed)[..frames_in(1.9 / speed)]);
        // This takes the tone out, and leaves a click about as it is.
        let mut rest = Vec::from_iter(heard.windows(3).map(|run| (run[0] - 2.0 * run[1] + run[2]).abs()));
        for time in clicks {
            let near = &mut rest[frames_in(time / speed - 0.003)..][..frames_in(0.007)];
            assert!(near.iter().any(|&sample| sample > 0.25), "the click at {time} s, at {speed}");
            near.fill(0.0);
        }
        let stray = rest.iter().skip(frames_in(0.05)).copied().fold(0.0, f64::max);
        assert!(stray < 0.03, "{stray} between the clicks, at {speed}");
        if loudness > 0.0 {
            assert!(cents_off(&heard, 440.0) < 1.0, "at {speed}");
            assert!(heard.chunks_exact(2400).all(|part| (level(part, 440.0) / loudness - 1.0).abs() < 0.05));
        }
    }
}

#[test]
fn each_note_of_a_chord_keeps_its_pitch_and_does_not_waver() {
    let chord = [55.0, 110.0, 220.0, 277.2, 329.6, 1318.5, 7040.0];
    for speed in SPEEDS {
        let heard = left(
            &stretched(&held(&chord, 0.1, 1.2 * speed + 0.4), speed)[frames_in(0.4)..][..frames_in(0.6)],
        );
        for hz in chord {
            assert!(cents_off(&heard, hz) < 2.0, "{hz} Hz at {speed}: {}", cents_off(&heard, hz));
            let levels = Vec::from_iter(heard.chunks_exact(9600).map(|part| level(part, hz)));
            assert!(levels.iter().all(|level| (level - 0.1).abs() < 0.01), "{hz} Hz at {speed}: {levels:?}");
        }
    }
}

#[test]
fn a_loud_master_does_not_clip_and_a_silent_side_stays_silent() {
    let mut random = fastrand::Rng::with_seed(4);
    let noise =
        Vec::from_iter((0..frames_in(0.5)).map(|_| [(4.0 * random.f32() - 2.0).clamp(-1.0, 1.0), 0.0]));
    for speed in SPEEDS {
        let heard = stretched(&noise, speed);
        assert!(heard.iter().all(|[left, right]| left.abs() < 1.05 && right.abs() < 1e-4), "at {speed}");
    }
}

/// A mixer, and a feeder that is given its turn before each buffer.
pub struct Deck {
    mixer: Mixer,
    feeder: Feeder,
    take: Take,
    pub is_stalled: bool,
}

impl Deck {
    pub fn of(song: Arc<Stems>) -> Self {
        let mut mixer = Mixer::default();
        let mut feeder = Feeder::of(mixer.ring());
        mixer.obey(Command::Load(Arc::new(Sounds { song: Some(Arc::clone(&song)), tones: Vec::new() })));
        feeder.obey(Order::Load(Some(song)));
        Self { mixer, feeder, take: 0, is_stalled: false }
    }

    pub fn play(&mut self, from: Micros, speed: f64, pitch: Pitch) {
        self.take += 1;
        self.feeder.obey(Order::Play(Playing { take: self.take, from, speed, pitch }));
        self.mixer.obey(Command::PlayFed {
            start: Heard { position: from, at: Moment(0) },
            speed,
            take: self.take,
        });
    }

    /// It fails if either allocates.
    pub fn record(&mut self, seconds: f64) -> Vec<f64> {
        let mut out = vec![[0.0; 2]; frames_in(seconds)];
        let counted = allocation_counter::measure(|| {
            for buffer in out.chunks_mut(BLOCK / 2) {
                _ = !self.is_stalled && self.feeder.work();
                self.mixer.render(buffer, Moment(0));
            }
        });
        assert_eq!(counted.count_total, 0);
        left(&out)
    }
}

fn band_and_lead() -> Arc<Stems> {
    let mut song = Stems::from(sine(44_100, 3000.0)).with(&sine(44_100, 500.0).into(), 0.0, Stem::Lead);
    for sample in song.tracks.iter_mut().flat_map(|track| track.frames.as_flattened_mut()) {
        *sample /= 2;
    }
    Arc::new(song)
}

#[test]
fn a_stretched_song_starts_at_once_from_anywhere_and_its_lead_is_cut_as_promptly() {
    let mut deck = Deck::of(band_and_lead());
    for (from, speed) in [(ms(300), 1.5), (ms(17), 0.7)] {
        deck.play(from, speed, Pitch::Kept);
        for open in [true, false, true] {
            deck.mixer.obey(Command::Gate(Stem::Lead, open));
            let heard = deck.record(0.04);
            assert!((level(&heard[960..], 500.0) - if open { 0.25 } else { 0.0 }).abs() < 0.005);
            assert!((level(&heard[960..], 3000.0) - 0.25).abs() < 0.005);
        }
    }
    deck.play(ms(-150), 1.5, Pitch::Kept);
    let first = deck.record(0.15).iter().position(|sample| sample.abs() > 0.05).unwrap();
    assert!(first.abs_diff(frames_in(0.1)) < frames_in(0.002), "{first}");
}

#[test]
fn a_feeder_that_has_stalled_takes_the_song_up_where_the_clock_is() {
    let mut deck = Deck::of(band_and_lead());
    deck.play(ms(0), 1.5, Pitch::Kept);
    deck.is_stalled = true;
    assert!(deck.record(0.5).iter().all(|sample| *sample == 0.0));
    deck.is_stalled = false;
    let heard = deck.record(0.25);
    assert!(heard[..10].iter().all(|sample| sample.abs() < 0.05) && level(&heard[960..1920], 500.0) > 0.24);
    let last = heard.iter().rposition(|sample| sample.abs() > 0.2).unwrap();
    assert!(last.abs_diff(frames_in(1.0 / 1.5 - 0.5)) < frames_in(0.005), "the song ends at {last}");
}

#[test]
fn tap_tones_stay_in_tune_with_a_shifted_song_in_the_nearest_octave() {
    let chart = Chart { key: Key::read("A minor"), vibe: Vibe::Smooth, ..chart().0 };
    for (speed, hz) in [(1.0, 440.0), (1.25, 550.0), (1.5, 330.0), (0.7, 616.0), (0.5, 440.0), (2.0, 440.0)] {
        let taps = Taps::of(&chart, None).shifted(speed);
        let tone = &taps.bank()[taps.tone(0, ms(0)).index()];
        let samples = Vec::from_iter(tone.frames.iter().map(|frame| f64::from(frame[0])));
        assert!(
            [0.995, 1.005].iter().all(|off| level(&samples, hz * off) < level(&samples, hz)),
            "at {speed}"
        );
        assert!(level(&samples, hz) > 1500.0);
    }
}

#[test]
fn a_round_shifts_the_pitch_only_if_asked_to_and_practice_never_does() {
    let mut console = Console::new(phone(), Device::Keys);
    let mut played = |shifts: bool, mode: Mode| {
        console.change(move |save| {
            save.settings.set(Dial::RATE, 150);
            save.settings.turn(Switch::SHIFT_PITCH, shifts);
        });
        console.start(&chart().tap(0, 1000), mode);
        (console.speaker.playing.unwrap().1, console.speaker.pitch)
    };
    assert_eq!(played(false, Mode::Auto), (1.5, Pitch::Kept));
    assert_eq!(played(true, Mode::Auto), (1.5, Pitch::Shifted));
    let drill = Drill { speed_percent: 50, ..Drill::of(ms(0)..ms(2000)) };
    assert_eq!(played(true, Mode::Practice(drill)), (0.5, Pitch::Kept));
}
