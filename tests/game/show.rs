//! The picture of a round: what it may never cover, and how it answers to the playing.

use toebeats::art::band::Band;
use toebeats::chart::Micros;
use toebeats::concert::Stroke;
use toebeats::controls::Key;
use toebeats::platform::Device;
use toebeats::progress::Switch;
use toebeats::render::effects::Effects;
use toebeats::render::snapshot::Snapshot;
use toebeats::render::stage::{Cue, Scene, Set, Spirit, Stage};
use toebeats::render::{Canvas, Colour, Layout, Quad, Rect, Surface, Vec2, inset, vec2, wave};
use toebeats::round::{Round, Rules};
use toebeats::screens::round::Mode;

use crate::console::*;
use crate::kit::*;
use crate::players::FLAWLESS;

const SIZES: [Vec2; 6] = [
    vec2(360.0, 640.0),
    vec2(640.0, 360.0),
    vec2(844.0, 390.0),
    vec2(768.0, 1024.0),
    vec2(1600.0, 900.0),
    vec2(5120.0, 1440.0),
];

fn bounds(quad: &Quad) -> Rect {
    let corners = quad.map(|vertex| vertex.at);
    let [low, high] =
        [corners.into_iter().fold(Vec2::MAX, Vec2::min), corners.into_iter().fold(Vec2::MIN, Vec2::max)];
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

fn runway(layout: &Layout, upscroll: bool) -> Rect {
    Rect { y: layout.band.y + if upscroll { layout.shelf.h } else { 0.0 }, ..layout.runway() }
}

/// A note every half second for 48 s. Its first chorus begins at 32 s.
fn song(lanes: u8) -> Written {
    let mut written =
        (0..96).fold(chart(), |written, index| written.tap((index % i32::from(lanes)) as u8, 500 * index));
    written.0.lanes = lanes;
    written
}

fn play_until(console: &mut Console, written: &Written, time: Micros) {
    let (events, end) = (console.events(&FLAWLESS.inputs(&written.sheet(), 0)), console.moment_of(time));
    console.run(frames_from(console.now(), 10).take_while(|&now| now <= end), &events, |at| at);
}

#[test]
fn nothing_is_drawn_over_the_notes_in_a_fever_or_a_failing_show() {
    for (index, size) in SIZES.into_iter().enumerate() {
        for mode in [Mode::Auto, Mode::Live { ghost: None }] {
            let (lanes, upscroll) = ([3, 10, 4, 1, 3, 7][index], index % 2 == 1);
            let mut console = Console::new(Surface::new(size, 1.0), Device::Keys);
            console.game.services.set(move |settings| {
                settings.turn(Switch::UPSCROLL, upscroll);
                settings.turn(Switch::ERROR_BAR, true);
            });
            console.start(&song(lanes), mode);
            console.wait(500);
            let runway = runway(&Layout::new(console.surface, lanes, 1.0), upscroll);
            while console.speaker.playing.is_some() {
                let canvas = &console.game.canvas;
                let is_runway = |clip: Rect| {
                    (clip.center() - runway.center()).length() + (clip.h - runway.h).abs() < 0.01
                };
                let (notes, _) = canvas.runs().find(|(_, clip)| clip.is_some_and(is_runway)).unwrap();
                // A letter's quad has an empty margin.
                for area in canvas.quads()[notes.end..].iter().map(bounds) {
                    assert!(!area.overlaps(&inset(runway, 2.0)), "{size}: {area:?}");
                }
                console.frame(console.now() + ms(330), &[]);
            }
        }
    }
}

#[test]
fn every_grade_is_shown_and_none_where_notes_are() {
    for (size, lanes) in SIZES.into_iter().flat_map(|size| (1..=10).map(move |lanes| (size, lanes))) {
        let layout = Layout::new(Surface::new(size, 1.0), lanes, 1.0);
        let (mut canvas, mut effects) = (Canvas::new(layout.surface), Effects::default());
        let mut round = Round::new(song(lanes).sheet(), Rules::Stage, Micros::ZERO);
        round.apply(press(0, 0), &mut |event, round| effects.add(event, round, 0.0));
        round.advance(ms(5000), &mut |event, round| effects.add(event, round, 0.0));
        canvas.begin(layout.surface);
        effects.draw_grades(&mut canvas, &layout, 0.1);
        assert!(canvas.quads().len() > 4);
        for area in canvas.quads().iter().map(bounds) {
            assert!(area.y >= layout.runway().bottom() - 2.0 && area.center().y < layout.band.bottom());
            assert!((layout.band.x..layout.band.right()).contains(&area.center().x), "{size} {lanes}");
        }
    }
}

#[test]
fn one_picture_covers_any_screen_and_large_cats_flank_the_lanes_on_a_wide_one() {
    for (size, lanes) in SIZES.into_iter().flat_map(|size| (1..=10).map(move |lanes| (size, lanes))) {
        let layout = Layout::new(Surface::new(size, 1.0), lanes, 1.0);
        let set = Set::of_round(&layout);
        for (zoom, pan) in [(0.0, 0.0), (0.1, -1.0), (0.1, 1.0)] {
            let picture = inset(set.filmed(zoom, pan).picture, -0.01);
            assert!(picture.x <= 0.0 && picture.y <= 0.0 && picture.right() >= set.area.right());
            assert!(picture.bottom() >= layout.stage.bottom());
        }
        if size.x >= 1600.0 {
            let [singer, _, guitarist] = set.stands;
            assert_eq!(set.area, layout.surface.rect());
            assert!(singer.scale > 0.7 && singer.feet.x + 130.0 * singer.scale < layout.band.x);
            assert!(guitarist.feet.x - 130.0 * guitarist.scale > layout.band.right());
        }
    }
}

/// A phone's stage.
fn photograph(camera: &mut Snapshot, scene: &Scene) -> Vec<[u8; 4]> {
    let (mut stage, layout) = (Stage::default(), Layout::new(phone(), 3, 1.0));
    stage.set_band(Band::default());
    camera.pixels.fill([0; 4]);
    camera.paint(|canvas| {
        stage.advance(canvas, 0.0);
    });
    camera.paint(|canvas| {
        stage.advance(canvas, 1.0);
        stage.draw_show(canvas, &layout, &Set::of_round(&layout), scene);
    });
    camera.pixels.clone()
}

fn scene(cue: Cue, parts: &[Vec<Stroke>; 3]) -> Scene<'_> {
    Scene {
        cue,
        spirit: Spirit::Keen,
        beat: 0.3,
        time: ms(100),
        parts,
        cut: None,
        fireworks: None,
        rival: None,
        poses: false,
    }
}

/// How many pixels differ plainly in each third of the stage.
fn changes(a: &[[u8; 4]], b: &[[u8; 4]]) -> [usize; 3] {
    let differs = |&index: &usize| (0..3).any(|channel| a[index][channel].abs_diff(b[index][channel]) > 20);
    [0, 1, 2].map(|third| (0..a.len()).filter(differs).filter(|index| index % 360 / 120 == third).count())
}

#[test]
fn each_cue_looks_different() {
    let (mut camera, parts) = (Snapshot::new(360, 192, Colour::CLEAR), Default::default());
    let cues = [
        Cue::INTRO,
        Cue::VERSE,
        Cue::BUILD,
        Cue::CHORUS,
        Cue::BREAK,
        Cue::LAST_BAR,
        Cue::FEVER,
        Cue::FAILING,
    ];
    let pictures = cues.map(|cue| photograph(&mut camera, &scene(cue, &parts)));
    for (a, b) in (0..cues.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert!(changes(&pictures[a], &pictures[b]).iter().sum::<usize>() > 360 * 192 / 5, "{a} and {b}");
    }
}

#[test]
fn each_cat_moves_with_its_own_part_and_the_singer_falters_while_the_lead_is_cut() {
    let (mut camera, silence) = (Snapshot::new(360, 192, Colour::CLEAR), Default::default());
    let at_rest = photograph(&mut camera, &scene(Cue::VERSE, &silence));
    let mut assert_moves = |seat: usize, scene: &Scene| {
        let changed = changes(&at_rest, &photograph(&mut camera, scene));
        assert!((0..3).all(|other| other == seat || changed[seat] > 100 + 2 * changed[other]), "{changed:?}");
    };
    for seat in 0..3 {
        let mut parts = silence.clone();
        parts[seat].push(Stroke { time: ms(50), end: ms(600), height: 0.8, force: 1.0 });
        assert_moves(seat, &scene(Cue::VERSE, &parts));
    }
    assert_moves(0, &Scene { cut: Some(1.0), ..scene(Cue::VERSE, &silence) });
}

#[test]
fn under_reduced_motion_a_fever_stands_still() {
    let (mut camera, parts) = (Snapshot::new(360, 192, Colour::CLEAR), Default::default());
    let fever = |beat: f64| Scene {
        beat,
        spirit: Spirit::Starry,
        fireworks: Some(beat as f32),
        ..scene(Cue::FEVER, &parts)
    };
    for calm in [false, true] {
        camera.canvas.comfort.calm = calm;
        assert_eq!(photograph(&mut camera, &fever(0.3)) == photograph(&mut camera, &fever(1.6)), calm);
    }
}

#[test]
fn a_full_combo_has_a_longer_ending_which_a_press_skips() {
    let written = song(3);
    for skips in [false, true] {
        let mut console = Console::new(phone(), Device::Keys);
        console.start(&written, Mode::Live { ghost: None });
        // One last tap is no skip.
        play_until(&mut console, &written, ms(48_000));
        console.key(Key(b'J'));
        console.wait(2500);
        assert_eq!(console.place(), "Round");
        if skips {
            console.key(Key(b'J'));
        } else {
            console.wait(1600);
        }
        assert_eq!(console.game.services.finished.unwrap().0.max_combo, 96);
    }
}

#[test]
fn the_wave_is_a_sine() {
    for turns in (-3000..3000).map(|step| step as f32 / 997.0) {
        assert!((wave(turns) - (std::f32::consts::TAU * turns).sin()).abs() < 2e-4);
    }
}
