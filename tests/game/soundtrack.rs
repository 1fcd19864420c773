//! What a round tells the speaker: the lead's cut, the fever's stem, the tap tones' pitches and the crowd.

use std::sync::Arc;

use toebeats::audio::{HouseSound, Stem};
use toebeats::chart::{Chart, Key, Music};
use toebeats::concert::{Arrangement, Triad};
use toebeats::platform::{Device, Event, host};
use toebeats::progress::{Dial, Switch};
use toebeats::round::{Input, autoplay};
use toebeats::screens::round::Mode;
use toebeats::services::Show;
use toebeats::sharing::File;

use crate::console::{Console, phone};
use crate::kit::*;

/// Two bars last 4 s. The chorus begins at 16 s.
pub const SCORE: &str = "title Test\nkey A minor\nbpm 120
voice lead flute\nvoice keys keys\nvoice kick kick\nvoice fever bell
chord Am A2 A3 C4 E4\nchord F F2 A3 C4 F4
section verse 8\n chords Am | F\n lead A4 C5 E5 A5\n keys x.x.\n kick xxxx
section chorus like verse\n fever E6 . . .
play verse chorus";

fn on_the_score(written: Written) -> Show {
    let chart = Chart { music: Music::File("test.song".into()), ..written.0 };
    let file = File { name: "test.song".into(), bytes: SCORE.into() };
    host::wait_for(Show::of(chart, vec![Arc::new(file)])).unwrap()
}

struct Stage {
    console: Console,
    events: Vec<Event>,
}

impl Stage {
    fn of(mut console: Console, show: Show, inputs: &[Input]) -> Self {
        console.start_show(show, Mode::Live { ghost: None });
        Self { events: console.events(inputs), console }
    }

    fn playing(show: Show, inputs: &[Input]) -> Self {
        Self::of(Console::new(phone(), Device::Keys), show, inputs)
    }

    fn run_to(&mut self, at_ms: i64) -> &mut Self {
        let end = self.console.moment_of(ms(at_ms));
        while self.console.now() < end {
            let now = end.min(self.console.now() + ms(20));
            let due: Vec<_> =
                self.events.drain(..self.events.partition_point(|event| event.at <= now)).collect();
            self.console.frame(now, &due);
        }
        self
    }

    fn hears(&self, stem: Stem) -> bool {
        !self.console.speaker.closed[stem as usize]
    }

    fn gain_of(&self, sound: HouseSound) -> f32 {
        self.console.speaker.house[sound as usize]
    }
}

fn every_beat() -> Written {
    (2..60).fold(chart(), |written, beat| written.tap((beat % 3) as u8, beat * 500))
}

#[test]
fn a_miss_cuts_the_lead_with_one_meow_and_the_next_hit_brings_it_back() {
    let written = chart().tap(0, 1000).tap(1, 1500).tap(2, 2000).tap(0, 5000);
    let mut stage =
        Stage::playing(on_the_score(written), &[press(0, 1000), release(0, 1050), press(0, 5000)]);
    assert!(stage.run_to(1550).hears(Stem::Lead));
    assert!(!stage.run_to(1950).hears(Stem::Lead));
    assert!(!stage.run_to(4000).hears(Stem::Lead) && stage.hears(Stem::Band));
    assert_eq!((stage.console.speaker.sour_meows, stage.console.speaker.tuning.revives), (1, 0));
    assert_eq!(
        stage.run_to(4980).console.speaker.tuning.revives,
        0b001,
        "so the press need not wait for a frame"
    );
    assert!(stage.run_to(5000).hears(Stem::Lead));
}

#[test]
fn a_freeze_that_holds_up_a_press_does_not_cut_the_lead() {
    let mut stage = Stage::playing(on_the_score(chart().tap(0, 1000).tap(1, 3000)), &[press(0, 1000)]);
    let (thaw, press) = (stage.run_to(980).console.moment_of(ms(1600)), stage.events[0]);
    for (now, events) in [(thaw, &[][..]), (thaw + ms(16), &[press]), (thaw + ms(32), &[])] {
        stage.console.frame(now, events);
        assert!(stage.hears(Stem::Lead));
    }
}

#[test]
fn a_dropped_hold_cuts_only_its_own_note() {
    let written = chart().hold(1, 1000, 3000).tap(0, 6000);
    let mut stage = Stage::playing(on_the_score(written), &[press(1, 1000), release(1, 1600)]);
    assert!(stage.run_to(1580).hears(Stem::Lead));
    assert!(!stage.run_to(1620).hears(Stem::Lead) && !stage.run_to(2980).hears(Stem::Lead));
    assert!(stage.run_to(3020).hears(Stem::Lead));
}

#[test]
fn the_cut_can_be_switched_off() {
    let mut console = Console::new(phone(), Device::Keys);
    console.game.services.set(|settings| settings.turn(Switch::UNCUT_LEAD, true));
    let mut stage = Stage::of(console, on_the_score(every_beat()), &[]);
    assert!(stage.run_to(3000).hears(Stem::Lead) && stage.console.speaker.sour_meows > 0);
}

#[test]
fn a_stem_that_holds_a_rivals_voice_too_comes_back_for_the_rivals_turn() {
    for (stems, is_back) in [(&["Voices.ogg"][..], true), (&["Voices-bf.ogg", "Voices-dad.ogg"], false)] {
        let mut written = chart().tap(0, 1000).tap(1, 1300).tap(0, 8000);
        written.0.name_songs(["Inst.ogg"].iter().chain(stems).map(|name| name.to_string()).collect());
        let mut stage = Stage::playing(Show::silent(written.0, Vec::new()), &[]);
        assert!(!stage.run_to(1500).hears(Stem::Lead));
        assert_eq!(stage.run_to(4000).hears(Stem::Lead), is_back);
        assert!(!stage.run_to(7800).hears(Stem::Lead));
    }
}

#[test]
fn the_lead_is_the_guitar_or_the_players_voice_and_never_a_songs_only_file() {
    for (files, lead) in [
        (&["song.ogg", "Guitar.ogg", "drums.ogg"][..], Some(1)),
        (&["guitar.ogg", "rhythm.ogg"], Some(0)),
        (&["../Inst.ogg", "../Voices-bf.ogg", "../Voices-dad.ogg"], Some(1)),
        (&["band.flac", "bass.flac", "lead.flac"], Some(2)),
        (&["guitar.ogg"], None),
        (&["song.ogg", "vocals.ogg"], None),
    ] {
        let mut chart = Chart::default();
        chart.name_songs(files.iter().map(|name| name.to_string()).collect());
        assert_eq!(chart.lead().map(|lead| lead.index), lead, "{files:?}");
    }
}

#[test]
fn flawless_play_brings_in_the_fevers_players_and_the_crowd_and_idling_neither() {
    let show = on_the_score(every_beat());
    let mut stage = Stage::playing(show.clone(), &autoplay(&every_beat().sheet()));
    assert!(!stage.run_to(2000).hears(Stem::Fever));
    assert!(stage.run_to(15_900).hears(Stem::Fever) && stage.gain_of(HouseSound::Roar) == 0.0);
    stage.run_to(16_100);
    assert_eq!([HouseSound::Roar, HouseSound::Cheer].map(|sound| stage.gain_of(sound)), [1.0; 2]);
    assert_eq!(stage.run_to(30_200).gain_of(HouseSound::Ovation), 1.0);

    let mut stage = Stage::playing(show, &[]);
    assert!(!stage.run_to(17_000).hears(Stem::Fever));
    stage.run_to(30_200);
    let sounds = [HouseSound::Cheer, HouseSound::Ovation, HouseSound::Groan, HouseSound::ThinApplause];
    assert_eq!(sounds.map(|sound| stage.gain_of(sound)), [0.0, 0.0, 1.0, 1.0]);
}

#[test]
fn the_crowd_has_its_own_volume_is_quiet_over_other_songs_and_falls_silent_in_a_pause() {
    let inputs = autoplay(&every_beat().sheet());
    let mut console = Console::new(phone(), Device::Keys);
    console.game.services.set(|settings| settings.set(Dial::CROWD, 50));
    let mut stage = Stage::of(console, on_the_score(every_beat()), &inputs);
    assert_eq!(stage.run_to(17_000).gain_of(HouseSound::Roar), 0.25);
    stage.console.pause();
    assert_eq!(stage.gain_of(HouseSound::Roar), 0.0);

    let mut stage = Stage::playing(Show::silent(every_beat().0, Vec::new()), &inputs);
    assert_eq!(stage.run_to(29_000).gain_of(HouseSound::Cheer), 0.2);
}

/// Of the tone that a lane sounds at a time.
fn hz(show: &Show, lane: u8, at_ms: i64) -> f64 {
    let taps = show.taps();
    let frames = &taps.bank()[taps.tone(lane, ms(at_ms)).index()].frames[..4800];
    let rises = frames.windows(2).filter(|pair| pair[0][0] < 0 && pair[1][0] >= 0);
    10.0 * rises.count() as f64
}

#[test]
fn tap_tones_follow_the_songs_chords_or_else_the_charts_key_or_else_its_vibe() {
    let near = |show: &Show, at_ms, chord: [f64; 3]| {
        let heard = [0, 1, 2].map(|lane| hz(show, lane, at_ms));
        assert!(
            heard.iter().zip(chord).all(|(heard, hz)| (heard - hz).abs() <= 11.0),
            "{heard:?} at {at_ms}"
        );
    };
    let show = on_the_score(every_beat());
    near(&show, 500, [440.0, 523.3, 659.3]);
    near(&show, 1960, [440.0, 523.3, 698.5]);
    near(
        &Show::silent(Chart { key: Key::read("B minor"), ..chart().0 }, Vec::new()),
        0,
        [493.9, 587.3, 740.0],
    );
    near(&Show::silent(chart().0, Vec::new()), 0, [523.3, 659.3, 784.0]);

    let mut stage = Stage::playing(show.clone(), &[]);
    assert_eq!(stage.run_to(2500).console.speaker.tuning.tones[2], show.taps().tone(2, ms(2500)));
}

#[test]
fn any_chord_gives_rising_pitches_from_its_own_notes() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..500 {
        let (bass, lanes) = (random.u8(24..60), random.u8(1..=10));
        let upper: Vec<u8> = (0..random.u8(1..=6)).map(|_| random.u8(48..=108)).collect();
        let pitches: Vec<u8> = (0..lanes).map(|lane| Triad::of(bass, &upper).pitch(lane, lanes)).collect();
        let is_in_chord = |pitch: &u8| upper.iter().chain([&bass]).any(|note| note % 12 == pitch % 12);
        assert!(pitches.is_sorted() && pitches.iter().all(is_in_chord), "{bass} {upper:?}: {pitches:?}");
        assert!(pitches.iter().all(|pitch| Triad::PITCHES.contains(pitch)));
    }
}

#[test]
fn each_cat_has_its_part_of_the_score_and_that_crosses_from_the_worker_whole() {
    let show = on_the_score(every_beat());
    let arrangement = show.arrangement().unwrap();
    let [singer, drummer, guitarist] = &arrangement.programme.parts;
    assert_eq!([singer.len(), drummer.len(), guitarist.len()], [64, 64, 32]);
    assert_eq!(
        (singer[0].height, singer[3].height, singer[3].time, singer[3].end),
        (0.0, 1.0, ms(1500), ms(2000))
    );
    assert_eq!(Arrangement::decode(&arrangement.encode()).as_ref(), Some(arrangement));
}
