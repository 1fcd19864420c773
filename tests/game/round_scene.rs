//! The round scene with no window: its frames, its render pass and its pauses, on a simulated sound device.

use toebeats::art::band::{Band, Cosmetic, Member};
use toebeats::art::pose::Animation;
use toebeats::audio::Track;
use toebeats::audio::tones::Tone;
use toebeats::chart::Micros;
use toebeats::platform::{Event, EventKind, Key, Output, PointerPhase, Show, Song, Speaker};
use toebeats::render::{Canvas, Layout, Screen, vec2};
use toebeats::round::{Action, Grade, Heard, Moment, Phase, Report, Rules};
use toebeats::scenes::round::RoundScene;
use toebeats::scenes::{Frame, Next, Scene, Session};

use crate::album::album;
use crate::kit::*;
use crate::players::Player;
use crate::snapshot::supply;

#[derive(Default)]
struct ExactSpeaker {
    start: Option<Heard>,
    now: Moment,
}

impl Speaker for ExactSpeaker {
    fn output(&self) -> Output {
        Output::Running
    }
    fn load(&mut self, _: Option<&Song>, _: Vec<Track>) {}
    fn play(&mut self, start: Heard, _: f64) {
        self.start = Some(start);
    }
    fn stop(&mut self) {
        self.start = None;
    }
    fn fade_out(&mut self, _: Micros) {}
    fn sound(&mut self, _: Tone) {}
    fn schedule(&mut self, _: Tone, _: Micros) {}
    fn report(&mut self, listener: &mut dyn FnMut(Heard)) {
        if let Some(start) = self.start {
            listener(Heard { position: start.position_at(self.now, 1.0), at: self.now });
        }
    }
}

struct Rig {
    scene: RoundScene,
    speaker: ExactSpeaker,
    session: Session,
    screen: Screen,
    canvas: Option<Canvas>,
}

fn phone() -> Screen {
    Screen::new(vec2(720.0, 1280.0), 2.0)
}

impl Rig {
    fn new(written: &Written, screen: Screen) -> Self {
        let (mut speaker, mut session) =
            (ExactSpeaker::default(), Session { rules: Rules::Precise, ..Session::default() });
        let mut frame =
            Frame { now: Moment(0), screen, events: &[], speaker: &mut speaker, session: &mut session };
        let scene = RoundScene::new(Show { chart: written.0.clone(), song: None }, false, &mut frame);
        Self { scene, speaker, session, screen, canvas: None }
    }

    fn drawing(mut self) -> Self {
        let mut canvas = Canvas::new(self.screen);
        self.scene.prepare(&mut canvas);
        self.canvas = Some(canvas);
        while {
            self.frame(Moment(0), &[]);
            supply(self.canvas.as_mut().unwrap())
        } {}
        self.scene.prepare(self.canvas.as_mut().unwrap());
        self
    }

    /// When a song time will be heard.
    fn moment_of(&self, time: Micros) -> Moment {
        let start = self.speaker.start.unwrap();
        start.at + (time - start.position)
    }

    fn frame(&mut self, now: Moment, events: &[Event]) -> bool {
        self.speaker.now = now;
        if let Some(canvas) = &mut self.canvas {
            self.session.stage.advance(canvas, (now - Moment(0)).seconds());
        }
        let mut frame = Frame {
            now,
            screen: self.screen,
            events,
            speaker: &mut self.speaker,
            session: &mut self.session,
        };
        let next = self.scene.update(&mut frame);
        if let Some(canvas) = &mut self.canvas {
            canvas.begin(self.screen);
            self.scene.draw(canvas, &frame);
        }
        matches!(next, Next::Stay)
    }

    /// Runs frames at the moments given, each with the events that `arrival` has let through by then.
    fn run(
        &mut self,
        frames: impl Iterator<Item = Moment>,
        mut events: &[Event],
        arrival: impl Fn(Moment) -> Moment,
    ) {
        for now in frames {
            let arrived =
                events.split_off(..events.partition_point(|event| arrival(event.at) <= now)).unwrap();
            if !self.frame(now, arrived) {
                return;
            }
        }
    }

    fn finish(&mut self, events: &[Event]) -> Report {
        self.run(frames_from(self.speaker.now, 60), events, |at| at);
        self.session.finished.take().unwrap().0
    }

    fn key(&self, time: Micros, lane: u8, down: bool) -> Event {
        let key = Key(b"JKL"[usize::from(lane)]);
        Event {
            at: self.moment_of(time),
            kind: if down { EventKind::KeyDown(key) } else { EventKind::KeyUp(key) },
        }
    }

    fn player(&self, written: &Written, sigma_ms: f64, dropped: f64) -> Vec<Event> {
        let inputs = Player { late_ms: 10.0, sigma_ms, dropped }.inputs(&written.sheet(), 7);
        inputs.iter().map(|input| self.key(input.time, input.lane, input.action == Action::Down)).collect()
    }
}

fn frames_from(start: Moment, per_second: i64) -> impl Iterator<Item = Moment> {
    (0..).map(move |frame| start + Micros(frame * 1_000_000 / per_second))
}

fn busiest_chart() -> Written {
    album().into_iter().map(|(_, written)| written).max_by_key(|written| written.0.notes.len()).unwrap()
}

#[test]
fn the_report_is_the_same_at_any_frame_rate_and_across_a_freeze() {
    let written = busiest_chart();
    let freeze = Moment(30_000_000)..Moment(32_000_000);
    let report_with = |per_second, frozen: bool, inputs_lag: bool| {
        let mut rig = Rig::new(&written, phone());
        let frames = frames_from(Moment(0), per_second).filter(|now| !frozen || !freeze.contains(now));
        // A browser may run the first frame after a freeze before it delivers the input.
        let arrival =
            |at: Moment| if inputs_lag && at >= freeze.start { at.max(freeze.end + ms(1)) } else { at };
        rig.run(frames, &rig.player(&written, 55.0, 0.05), arrival);
        let (report, replay) = rig.session.finished.unwrap();
        assert_eq!(replay.score(written.sheet()), report);
        report
    };
    let smooth = report_with(240, false, false);
    assert!(Rules::Precise.grades().all(|grade| smooth.count(grade) > 0));
    for (per_second, frozen, inputs_lag) in
        [(15, false, false), (60, false, false), (60, true, false), (60, true, true)]
    {
        assert_eq!(report_with(per_second, frozen, inputs_lag), smooth);
    }
}

#[test]
fn nothing_is_allocated_from_the_first_frame_to_the_last_note() {
    let written = busiest_chart();
    let mut rig = Rig::new(&written, Screen::new(vec2(1280.0, 720.0), 1.0));
    let dressed =
        |seat: usize| Cosmetic::all().skip(seat).step_by(24).fold(Band::default().0[seat], Member::wearing);
    rig.session.stage.set_band(Band(std::array::from_fn(dressed)));
    let mut rig = rig.drawing();
    let (events, end) = (rig.player(&written, 25.0, 0.02), rig.moment_of(written.sheet().end() + ms(500)));
    let frames = frames_from(Moment(0), 30).take_while(|&now| now < end);
    assert_eq!(allocation_counter::measure(|| rig.run(frames, &events, |at| at)).count_total, 0);
    assert!(
        rig.scene.performance().round().is_over() && rig.scene.performance().round().tally().max_combo > 50
    );
    assert!(rig.canvas.unwrap().runs().map(|(vertices, _)| vertices.len()).sum::<usize>() > 200);
}

#[test]
fn one_scissor_keeps_an_endless_tail_in_the_lane_band_on_any_screen() {
    for (width, height, dpi) in
        [(360.0, 640.0, 1.0), (1280.0, 720.0, 2.0), (3840.0, 2160.0, 1.0), (1.0, 1.0, 1.0)]
    {
        let screen = Screen::new(vec2(width, height), dpi);
        let mut rig = Rig::new(&chart().hold(1, 0, 2_000_000).and_back(0, 2, 0, 2_000_000), screen).drawing();
        rig.frame(rig.moment_of(ms(0)), &[]);
        let canvas = rig.canvas.unwrap();
        let clipped: Vec<_> =
            canvas.runs().filter_map(|(vertices, clip)| Some((vertices.len() / 4, clip?))).collect();
        let Layout { band, stage, .. } = Layout::new(screen, 3);
        assert!(
            matches!(clipped[..], [(_, first), (10..200, last)] if [first, last] == [stage, band]),
            "{clipped:?}"
        );
    }
}

#[test]
fn touch_zones_fill_the_width_below_the_stage_for_any_number_of_lanes() {
    for (size, lanes) in [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(3840.0, 2160.0)]
        .into_iter()
        .flat_map(|size| (1..=10).map(move |lanes| (size, lanes)))
    {
        let layout = Layout::new(Screen::new(size, 1.0), lanes);
        let (map, size) = (layout.lane_map(), layout.screen.size);
        assert_eq!([0.0, size.x].map(|x| map.lane_at(x, size.y)), [Some(0), Some(lanes - 1)]);
        assert_eq!(map.lane_at(size.x / 2.0, layout.pause_button.bottom()), None);
        for lane in 0..lanes {
            assert_eq!(map.lane_at(layout.lane_x(lane), layout.stage.h), Some(lane));
            assert_eq!(map.lane_of_key(Key(Key::letters(lanes)[usize::from(lane)])), Some(lane));
        }
    }
}

#[test]
fn losing_focus_pauses_and_a_key_released_meanwhile_is_not_stuck() {
    let mut rig = Rig::new(&chart().tap(0, 1000).tap(0, 2000), phone());
    let blur = Event { at: rig.moment_of(ms(1020)), kind: EventKind::FocusLost };
    // A hidden tab's next frame comes a minute later.
    let back = blur.at + ms(60_000);
    rig.frame(back, &[rig.key(ms(1000), 0, true), blur]);
    assert_eq!((rig.scene.performance().phase(), rig.speaker.start), (Phase::Paused { at: ms(1020) }, None));

    rig.frame(back, &[Event { at: back, kind: EventKind::KeyDown(Key::ESCAPE) }]);
    assert_eq!(rig.speaker.start, Some(Heard { position: ms(1020 - 2100), at: back }));
    assert_eq!(grades(&rig.finish(&[rig.key(ms(2000), 0, true)])), [Grade::Tight; 2]);
}

#[test]
fn two_thumbs_play_a_hold_and_a_return_at_once_and_the_round_ends_within_3_s() {
    let mut rig = Rig::new(&chart().hold(0, 1000, 2000).and_back(2, 1, 1000, 1500), phone());
    let touch = |at, id, phase, x| Event {
        at: rig.moment_of(ms(at)),
        kind: EventKind::Pointer { id, phase, x, y: 500.0 },
    };
    let events = [
        touch(1000, 1, PointerPhase::Down, 60.0),
        touch(1000, 2, PointerPhase::Down, 300.0),
        touch(1250, 2, PointerPhase::Move, 200.0),
        touch(1500, 2, PointerPhase::Move, 295.0),
        touch(1510, 2, PointerPhase::Up, 295.0),
        touch(2000, 1, PointerPhase::Up, 60.0),
    ];
    let latest_end = rig.moment_of(ms(5000));
    assert_eq!(rig.finish(&events).accuracy, 1.0);
    assert!(rig.speaker.now < latest_end);
}

#[test]
fn a_cat_sings_its_lane_hisses_at_a_miss_and_licks_in_a_rest() {
    let mut rig = Rig::new(&chart().tap(0, 1000).tap(2, 1000).tap(1, 9000), phone()).drawing();
    let events = [rig.key(ms(1000), 0, true)];
    let end = rig.moment_of(ms(1400));
    rig.run(frames_from(Moment(0), 60).take_while(|&now| now < end), &events, |at| at);
    let acts = [0, 1, 2].map(|seat| rig.session.stage.last_act(seat).0);
    assert_eq!(acts, [Animation::Meow, Animation::Lick, Animation::Hiss]);
}
