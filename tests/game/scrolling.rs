//! Changes of speed, stops and zooms, and what else a round shows of mines, rolls and modifiers.

use toebeats::chart::{Kind, Micros, Mine, ScrollChange, TempoChange, Zoom};
use toebeats::platform::Device;
use toebeats::progress::{Dial, Switch};
use toebeats::render::{Colour, Layout, Surface, theme, vec2};
use toebeats::round::{Moment, Round, Rules, Scroll, autoplay};
use toebeats::screens::round::Mode;

use crate::album::album;
use crate::console::*;
use crate::kit::*;

const LIVE: Mode = Mode::Live { ghost: None };

/// A step is 250 ms.
fn scrolling(mut written: Written, changes: &[(f64, f64)]) -> Written {
    written.0.scroll = changes.iter().map(|&(step, speed)| ScrollChange { step, speed }).collect();
    written
}

fn paused(mut written: Written, step: f64, pause_ms: f64) -> Written {
    written.0.tempo.push(TempoChange { step, pause_ms, ..TempoChange::default() });
    written
}

/// In milliseconds at the player's speed.
fn distances<const N: usize>(written: &Written, now: i64, times: [i64; N]) -> [i64; N] {
    let scroll = Scroll::of(&written.0);
    times.map(|time| (1e3 * scroll.at(ms(now)).distance(ms(time))).round() as i64)
}

fn gimmicks(random: &mut fastrand::Rng) -> Written {
    let mut written = random_chart(random);
    for step in (0..24).map(f64::from) {
        let (speeds, factors) = ([0.0, -1.0, 0.01, 0.5, 1.0, 3.0, 1e4, -1e4], [0.0, -1.0, 0.5, 1.0, 100.0]);
        match random.u8(..8) {
            0..3 => written.0.scroll.push(ScrollChange { step, speed: random.choice(speeds).unwrap() }),
            3 => written.0.zoom.push(Zoom { step, factor: random.choice(factors).unwrap(), over_ms: 400.0 }),
            4 => written = paused(written, step, 200.0),
            _ => written.0.mines.push(Mine { step, lane: 0 }),
        }
    }
    for hold in written.0.notes.iter_mut().filter(|note| note.kind == Kind::Hold).step_by(2) {
        hold.kind = Kind::Roll;
    }
    written
}

#[test]
fn a_speed_stretches_what_follows_it_and_may_halt_or_reverse_the_lanes() {
    let written = scrolling(chart(), &[(4.0, 2.0), (8.0, 0.0), (12.0, -1.0)]);
    assert_eq!(distances(&written, 0, [-500, 1000, 1500, 2500, 4000]), [-500, 1000, 2000, 3000, 2000]);
    assert_eq!(distances(&written, 2200, [2200, 3000, 3500]), [0, 0, -500]);
}

#[test]
fn the_lanes_stand_still_through_a_stop_and_go_on_at_the_speed_that_began_there() {
    let written = paused(paused(scrolling(chart(), &[(4.0, 2.0)]), 4.0, 300.0), 4.0, 200.0);
    for now in [1000, 1300, 1500] {
        assert_eq!(distances(&written, now, [900, 1000, 1750]), [-100, 0, 500]);
    }
}

#[test]
fn a_zoom_scales_all_distances_and_eases_from_where_the_last_had_come() {
    let mut written = chart();
    written.0.zoom = vec![
        Zoom { step: 4.0, factor: 3.0, over_ms: 1000.0 },
        Zoom { step: 6.0, factor: 0.5, over_ms: 500.0 },
    ];
    let at = |now| distances(&written, now, [now + 1000])[0];
    assert_eq!([0, 1250, 1500, 1750, 9000].map(at), [1000, 1500, 2000, 1250, 500]);
}

#[test]
fn a_distance_is_exact_after_hours_at_the_greatest_speed() {
    let written = scrolling(chart(), &[(0.0, 1e4), (1e6, 1.0)]);
    let distance = Scroll::of(&written.0).at(ms(250_000_500)).distance(ms(250_000_501));
    assert!((distance - 1e-3).abs() < 1e-6, "{distance}");
}

#[test]
fn a_note_is_on_the_line_at_its_time_and_never_in_sight_beyond_the_horizon() {
    let mut horizons = 0;
    for seed in 0..60 {
        let scroll = Scroll::of(&gimmicks(&mut fastrand::Rng::with_seed(seed)).0);
        for now in (-500..8000).step_by(310).map(ms) {
            let (sight, later) = (scroll.at(now), (0..9000).step_by(17).map(|after| now + ms(after)));
            let horizon = sight.horizon(1.0);
            assert_eq!(sight.distance(now), 0.0);
            assert!(
                later.filter(|&time| time > horizon).all(|time| sight.distance(time).abs() > 0.999),
                "seed {seed}"
            );
            horizons += u32::from(horizon < now + ms(3000));
        }
    }
    assert!(horizons > 500, "{horizons}");
    assert_eq!(Scroll::default().at(ms(700)).horizon(1.5), ms(2200));
}

#[test]
fn the_album_scrolls_steadily() {
    for (name, written) in album() {
        let (start, end) = (written.sheet().start(), written.sheet().end());
        let chart = &written.0;
        assert!(chart.scroll.is_empty() && chart.zoom.is_empty(), "{name}");
        assert!((Scroll::of(chart).at(start).distance(end) - (end - start).seconds()).abs() < 1e-9, "{name}");
    }
}

/// How far above the line the middles of the first lane's notes are, as shares of the way.
fn heights(console: &Console) -> Vec<f32> {
    let (canvas, layout) = (&console.game.canvas, Layout::new(console.surface, 3, 1.0));
    let (notes, _) = canvas.runs().find(|(_, clip)| *clip == Some(layout.runway())).unwrap();
    let pink = canvas.quads()[notes].iter().filter(|quad| quad[0].colour == theme::PINK.bytes());
    pink.map(|quad| (layout.hit_y - quad[0].at.midpoint(quad[2].at).y) / (layout.hit_y - layout.band.y))
        .collect()
}

#[test]
fn a_round_shows_a_stop_and_a_slow_stretch_unless_the_scroll_is_steady() {
    // The note falls at 3000 ms, and the player's notes take 1200 ms.
    let written = paused(scrolling(chart().tap(0, 2000), &[(4.0, 0.3)]), 4.0, 1000.0);
    for (is_steady, expected) in
        [(false, [Some(0.25), Some(0.25), Some(0.1)]), (true, [None, Some(0.9), Some(1.0 / 3.0)])]
    {
        let mut console = Console::new(phone(), Device::Keys);
        console.change(move |save| save.settings.turn(Switch::STEADY_SCROLL, is_steady));
        console.start(&written, LIVE);
        for (now, expected) in [1100, 1920, 2600].into_iter().zip(expected) {
            console.frame(console.moment_of(ms(now)), &[]);
            let found = heights(&console);
            assert_eq!(found.len(), usize::from(expected.is_some()));
            assert!(
                found.iter().zip(expected).all(|(found, it)| (found - it).abs() < 0.015),
                "{now}: {found:?}"
            );
        }
    }
}

#[test]
fn a_pile_of_notes_and_mines_at_a_standstill_is_drawn_only_in_part() {
    let mut written =
        scrolling((0..5000).fold(chart(), |written, note| written.tap(0, 1000 + 50 * note)), &[(4.0, 0.0)]);
    written.0.mines = (0..5000).map(|mine| Mine { step: 4.0 + f64::from(mine), lane: 1 }).collect();
    let mut console = Console::new(phone(), Device::Keys);
    console.start(&written, Mode::Auto);
    console.frame(console.moment_of(ms(900)), &[]);
    assert_eq!(heights(&console).len(), 160);
    assert!(console.game.canvas.quads().len() < 1200);
}

#[test]
fn gimmicks_in_any_skin_behind_a_cover_allocate_nothing_and_take_no_more_draw_calls() {
    let mut console = Console::new(Surface::new(vec2(1280.0, 720.0), 1.0), Device::Keys);
    console.start(&chart().tap(0, 1000), Mode::Auto);
    let plain = console.game.canvas.runs().count();
    for seed in 0..8 {
        let written = gimmicks(&mut fastrand::Rng::with_seed(seed as u64));
        console.change(move |save| {
            save.settings.set(Dial::NOTE_SHAPE, seed % 4);
            save.settings.set(Dial::LANE_COVER, 10 * seed);
            save.settings.set(Dial::LANE_ORDER, 1);
            save.settings.turn(Switch::SNAP_COLOURS, seed > 3);
            save.settings.turn(Switch::UPSCROLL, seed % 3 == 0);
        });
        console.start(&written, if seed % 2 == 0 { Mode::Auto } else { LIVE });
        let (from, end): (Moment, _) = (console.now(), console.moment_of(written.sheet().end()));
        let allocated = allocation_counter::measure(|| {
            for now in frames_from(from, 8).take_while(|&now| now < end) {
                console.frame(now, &[]);
                let canvas = &console.game.canvas;
                assert!(canvas.runs().count() <= plain && canvas.quads().len() < 4000);
                assert!(canvas.quads().as_flattened().iter().all(|corner| corner.at.is_finite()));
            }
        });
        assert_eq!(allocated.count_total, 0, "seed {seed}");
    }
}

#[test]
fn a_lane_cover_hides_the_far_end_whichever_way_notes_go() {
    for upscroll in [false, true] {
        let mut console = Console::new(phone(), Device::Keys);
        console.change(move |save| {
            save.settings.set(Dial::LANE_COVER, 40);
            save.settings.turn(Switch::UPSCROLL, upscroll);
        });
        console.start(&chart().tap(0, 5000), LIVE);
        console.frame(console.moment_of(ms(3000)), &[]);
        let (canvas, layout) = (&console.game.canvas, Layout::new(console.surface, 3, 1.0));
        let (over_the_notes, _) = canvas.runs().filter(|(_, clip)| clip.is_some()).last().unwrap();
        let fold = canvas.quads()[over_the_notes]
            .iter()
            .find(|quad| quad[0].colour == Colour::WHITE.bytes())
            .unwrap();
        let (band, hidden) = (layout.band, 0.4 * (layout.hit_y - layout.band.y));
        let expected =
            if upscroll { [band.bottom() - hidden, band.bottom()] } else { [band.y, band.y + hidden] };
        assert!(vec2(fold[0].at.y, fold[2].at.y).distance(expected.into()) < 0.01);
    }
}

fn with_a_mine_and_a_roll() -> Written {
    let mut written = chart().tap(0, 1000).hold(1, 9000, 10_000);
    written.0.notes[1].kind = Kind::Roll;
    written.0.mines.push(Mine { step: 16.0, lane: 2 });
    written
}

#[test]
fn a_roll_shows_its_patience_running_out_until_the_next_press() {
    let sheet = with_a_mine_and_a_roll().sheet();
    let (mut round, head) = (Round::new(sheet.clone(), Rules::Stage, Micros::ZERO), press(1, 9000));
    assert!(autoplay(&sheet).contains(&head) && round.patience(1, ms(9000)).is_none());
    round.apply(head, &mut |_, _| {});
    assert_eq!([9000, 9250, 9600].map(|now| round.patience(1, ms(now))), [Some(1.0), Some(0.5), Some(0.0)]);
    round.apply(press(1, 9400), &mut |_, _| {});
    assert_eq!(round.patience(1, ms(9400)), Some(1.0));
}

#[test]
fn the_first_mine_and_the_first_roll_are_explained_once_and_only_to_one_who_plays() {
    let (written, mut console) = (with_a_mine_and_a_roll(), Console::new(phone(), Device::Keys));
    for (mode, expected) in [(Mode::Auto, false), (LIVE, true), (LIVE, false)] {
        console.start(&written, mode);
        for (now, hint) in [(3000, "A prickly burr"), (8000, "A spring")] {
            console.frame(console.moment_of(ms(now)), &[]);
            assert_eq!(console.says(hint), expected);
        }
        console.finish(&[]);
        console = console.restarted();
    }
}

#[test]
fn a_round_begins_by_naming_the_modifiers_that_make_a_difference() {
    let mut console = Console::new(phone(), Device::Keys);
    console.change(|save| {
        save.settings.set(Dial::RATE, 125);
        save.settings.set(Dial::LANE_ORDER, 1);
        save.settings.turn(Switch::NO_MINES, true);
    });
    console.start(&chart().tap(0, 5000), LIVE);
    assert!(console.says("1.25× · Mirror") && !console.says("mines"));
    console.wait(2500);
    assert!(!console.says("Mirror"));
}
