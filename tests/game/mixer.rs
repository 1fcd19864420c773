//! The mixer, the tones and the metronome, by measuring their sound.

use std::f64::consts::TAU;
use std::sync::Arc;

use toebeats::audio::metronome::Metronome;
use toebeats::audio::mixer::{Command, Mixer, Sounds};
use toebeats::audio::tones::{self, Tone};
use toebeats::audio::{HouseSound, Stem, Stems, Track};
use toebeats::chart::{Micros, TempoMap, Vibe};
use toebeats::round::{Heard, Moment};

use crate::kit::ms;

pub fn sine(sample_rate: u32, hz: f64) -> Track {
    let sample = |frame| (0.5 * (TAU * hz * f64::from(frame) / f64::from(sample_rate)).sin()) as f32;
    Track::from_floats(sample_rate, (0..sample_rate).map(|frame| [sample(frame); 2]))
}

fn playing(song: Option<Track>, position: Micros, speed: f64) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.obey(Command::Load(Arc::new(Sounds {
        song: song.map(|track| Arc::new(track.into())),
        tones: tones::bank(Vibe::Smooth, 3),
    })));
    mixer.obey(Command::Play { start: Heard { position, at: Moment(0) }, speed });
    mixer
}

fn record(mixer: &mut Mixer, frames: usize) -> Vec<f64> {
    let mut out = vec![[0.0; 2]; frames];
    for buffer in out.chunks_mut(100) {
        _ = mixer.render(buffer, Moment(0));
    }
    out.iter().map(|frame| frame[0].into()).collect()
}

/// The amplitude at one frequency, of sound at 48 kHz.
pub fn level(samples: &[f64], hz: f64) -> f64 {
    let against = |wave: fn(f64) -> f64| {
        samples
            .iter()
            .enumerate()
            .map(|(frame, sample)| sample * wave(TAU * hz * frame as f64 / 48_000.0))
            .sum::<f64>()
    };
    2.0 * against(f64::sin).hypot(against(f64::cos)) / samples.len() as f64
}

#[test]
fn a_song_at_any_rate_speed_and_position_comes_out_as_the_same_wave() {
    for (rate, speed) in [(8000, 1.0), (22_050, 0.25), (44_100, 1.0), (48_000, 1.5), (192_000, 1.0)] {
        let heard = record(&mut playing(Some(sine(rate, 1000.0)), Micros(123_456), speed), 9600);
        for (frame, sample) in heard.iter().enumerate().skip(480) {
            let expected = 0.5 * (TAU * 1000.0 * (0.123_456 + frame as f64 * speed / 48_000.0)).sin();
            assert!((sample - expected).abs() < 0.001, "{rate} Hz at {speed}: frame {frame}");
        }
    }
}

#[test]
fn highs_pass_and_what_lies_above_the_output_does_not_fold_down() {
    assert!(level(&record(&mut playing(Some(sine(44_100, 16_000.0)), ms(100), 1.0), 9600), 16_000.0) > 0.48);
    assert!(level(&record(&mut playing(Some(sine(96_000, 38_000.0)), ms(100), 1.0), 9600), 10_000.0) < 0.001);
}

#[test]
fn a_scheduled_tone_starts_on_its_frame_even_in_the_lead_in() {
    let mut mixer = playing(None, ms(-100), 1.0);
    mixer.obey(Command::Schedule(Tone::Click, ms(-47)));
    // A tone's first frame is zero.
    assert_eq!(record(&mut mixer, 4800).iter().position(|sample| *sample != 0.0), Some(53 * 48 + 1));
}

#[test]
fn a_stop_is_silent_within_6_ms_and_has_no_click() {
    let mut mixer = playing(Some(sine(48_000, 50.0)), ms(0), 1.0);
    let mut heard = record(&mut mixer, 1200);
    mixer.obey(Command::Stop);
    heard.extend(record(&mut mixer, 1200));
    assert!(heard.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01));
    assert!(heard[1199] > 0.49 && heard[1200 + 288..].iter().all(|sample| *sample == 0.0));
}

#[test]
fn a_stem_is_gone_or_back_within_15_ms_with_no_click_and_the_others_play_on() {
    let stems = Stems::from(sine(48_000, 3000.0)).with(&sine(44_100, 50.0).into(), 0.0, Stem::Lead);
    let quieter = |track: Track| Track {
        frames: track.frames.iter().map(|frame| frame.map(|sample| sample / 2)).collect(),
        ..track
    };
    let stems = Stems { tracks: stems.tracks.map(quieter), ..stems };
    let mut mixer = Mixer::default();
    mixer.obey(Command::Load(Arc::new(Sounds { song: Some(Arc::new(stems)), tones: Vec::new() })));
    mixer.obey(Command::Play { start: Heard::default(), speed: 1.0 });
    let mut heard = record(&mut mixer, 1200);
    for open in [false, true] {
        mixer.obey(Command::Gate(Stem::Lead, open));
        heard.extend(record(&mut mixer, 4800));
        let settled = &heard[heard.len() - 4800 + 720..][..960];
        assert!((level(settled, 50.0) - if open { 0.25 } else { 0.0 }).abs() < 0.002);
        assert!((level(settled, 3000.0) - 0.25).abs() < 0.002);
    }
    // A whole period of the band's tone apart, only the lead differs.
    assert!(heard[480..].windows(17).all(|run| (run[16] - run[0]).abs() < 0.04));
}

#[test]
fn the_houses_sounds_are_audible_unclipped_and_begin_and_end_without_a_click() {
    for (place, sound) in HouseSound::ALL.into_iter().enumerate() {
        let samples: Vec<f32> =
            sound.make().frames.iter().map(|frame| f32::from(frame[0]) / 32768.0).collect();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(sound as usize == place && (0.04..0.75).contains(&peak), "{sound:?}: {peak}");
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        let steepest = samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most));
        let seam =
            if sound.loops() { (first - last).abs() / steepest } else { first.abs().max(last.abs()) / 0.005 };
        assert!(seam < 0.5, "{sound:?}: {first} and {last}");
    }
}

#[test]
fn the_backdrop_outlasts_a_songs_load_and_stop_and_fades_out() {
    let mut mixer = Mixer::default();
    mixer.house()[HouseSound::Theme as usize].get_or_init(|| sine(48_000, 1000.0));
    mixer.obey(Command::House(HouseSound::Theme, 0.5));
    mixer.obey(Command::Preview(Arc::new(Stems { start: ms(9000), ..sine(48_000, 300.0).into() }), ms(9100)));
    mixer.obey(Command::Load(Arc::default()));
    mixer.obey(Command::Stop);
    let heard = record(&mut mixer, 3 * 48_000);
    assert!(
        heard[..48].iter().all(|sample| sample.abs() < 0.01) && level(&heard[28_800..33_600], 300.0) > 0.49
    );
    assert!((level(&heard[139_200..], 1000.0) - 0.25).abs() < 0.002, "the theme loops");
    mixer.obey(Command::House(HouseSound::Theme, 0.0));
    assert!(record(&mut mixer, 48_000)[47_000..].iter().all(|sample| *sample == 0.0));
}

#[test]
fn a_new_device_takes_the_song_up_where_it_would_be() {
    let mut mixer = playing(None, ms(0), 1.0);
    mixer.render(&mut [[0.0; 2]; 480], Moment(0));
    mixer.catch_up();
    assert_eq!(mixer.render(&mut [[0.0; 2]; 480], Moment(0) + ms(3000)), Some(ms(3000)));
}

#[test]
fn a_flood_of_tones_neither_allocates_nor_clips() {
    let mut mixer = playing(Some(sine(44_100, 440.0)), ms(0), 1.0);
    let mut out = [[0.0; 2]; 2048];
    let counted = allocation_counter::measure(|| {
        for tone in 0..1000 {
            mixer.sound(Tone::Tap(0).index());
            mixer.obey(Command::Schedule(Tone::Tap(1), Micros(tone)));
        }
        mixer.render(&mut out, Moment(0));
    });
    assert_eq!(counted.count_total, 0);
    let peak = out.as_flattened().iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
    assert!((0.9..=1.0).contains(&peak), "{peak}");
}

#[test]
fn each_vibe_has_its_chord_and_its_wave() {
    // The third harmonic of a square wave is a third of the first, and of a triangle a ninth.
    let palettes = [
        (Vibe::Upbeat, [523.25, 659.26, 783.99], 1.0 / 3.0),
        (Vibe::Melodic, [440.0, 523.25, 659.26], 1.0 / 9.0),
        (Vibe::Smooth, [349.23, 440.0, 523.25], 0.0),
    ];
    for (vibe, chord, third_harmonic) in palettes {
        for (lane, hz) in (0..).zip(chord) {
            let tone = &tones::bank(vibe, 3)[Tone::Tap(lane).index()];
            let samples: Vec<f64> = tone.frames.iter().map(|frame| f64::from(frame[0]) / 32768.0).collect();
            let root = level(&samples, hz);
            assert!(root > 0.04 && root > 2.0 * level(&samples, hz * 1.06).max(level(&samples, hz / 1.06)));
            assert!((level(&samples, 3.0 * hz) / root - third_harmonic).abs() < 0.02, "{vibe:?}");
            assert_eq!([tone.frames[0], *tone.frames.last().unwrap()], [[0; 2]; 2]);
        }
    }
}

#[test]
fn the_metronome_accents_each_bar_and_thins_out_a_buzz() {
    let clicks = |bpm| {
        let tempo = TempoMap::new(bpm, 100.0, &[]);
        let mut metronome = Metronome::starting_at(&tempo, ms(-500));
        std::iter::from_fn(|| metronome.next(&tempo, ms(1000))).collect::<Vec<_>>()
    };
    assert_eq!(clicks(120.0), [(Tone::Click, ms(-400)), (Tone::Accent, ms(100)), (Tone::Click, ms(600))]);
    assert_eq!(clicks(10_000.0).len(), 13);
}
