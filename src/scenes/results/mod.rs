//! The results: what the show earned, how it went, and the ways on from it.

mod panels;

use std::ops::Range;

use super::club::{Hosting, Standing};
use super::round::{Drill, Mode, RoundScene};
use super::shop::{self, Shop};
use super::song_list::SongList;
use super::tuning::offer_tones_on_notes;
use super::{Frame, Next, Scene, Session, go};
use crate::art::band::SEATS;
use crate::art::pose::Animation;
use crate::art::sprite;
use crate::chart::{Chart, Micros};
use crate::controls::{Key, Row};
use crate::platform::{EventKind, Show, host};
use crate::progress::{Lineage, Payout, Run};
use crate::render::{Canvas, Rect, Screen, Style, stage, theme};
use crate::round::{Moment, Performance, Replay, Report, Sheet, Timing, Windows, calibration};
use crate::ui::{Look, Rows, Ui, columns};

/// A player who is still drumming must not skip the screen.
const DEAF: Micros = Micros::from_ms(500);
const PANEL_WIDTH: f32 = 360.0;

#[derive(Clone, Copy)]
enum Advice {
    /// In milliseconds.
    Correct(i32),
    Corrected,
}

pub struct Results {
    show: Show,
    mode: Mode,
    report: Report,
    windows: Windows,
    timing: Option<Timing>,
    worst: Option<Range<Micros>>,
    payout: Payout,
    advice: Option<Advice>,
    standing: Option<Standing>,
    /// A pass that could open a show at the player's club.
    to_host: Option<Replay>,
    /// The retry key is then a letter.
    is_typing: bool,
    began: Moment,
    last_beat: u64,
}

/// Pays for a round, and keeps its replay if it is the best.
fn settle(chart: &Chart, report: &Report, replay: &Replay, session: &mut Session) -> Payout {
    let (mut run, today) = (Run::of(&Sheet::new(chart), report), host::today());
    run.former_hash = Lineage::of(chart).former_hash;
    let key = run.key();
    let score = |session: &Session| session.save().records.get(&key).map(|record| record.score);
    let before = score(session);
    let payout = session.keeper.commit(move |save| save.finish(&run, today));
    // A run that falls short of a former best may still be the best on this chart, which is what a club takes.
    if payout.new_best || score(session) > before && score(session) == Some(report.score) {
        session.keep_replay(key, replay.to_json());
    }
    payout
}

impl Results {
    pub fn new(show: Show, mode: Mode, performance: &Performance, frame: &mut Frame) -> Self {
        let (round, replay) = (performance.round(), performance.replay());
        let (report, windows) = (Report::of(round), round.windows().clone());
        let (mut payout, mut advice, mut standing, mut to_host) = (Payout::default(), None, None, None);
        if let Mode::Live { .. } = mode {
            payout = settle(&show.chart, &report, &replay, frame.session);
            advice = calibration::correction(round.sheet(), &replay)
                .map(|lag| Advice::Correct(lag.ms().round() as i32));
            standing = (!replay.inputs.is_empty()).then(|| Standing::of(&replay, frame.session)).flatten();
            let may_host =
                report.passed && frame.session.guests.is_none() && frame.session.club_address().is_some();
            to_host = may_host.then(|| replay.clone());
        }
        if !matches!(mode, Mode::Watch(_)) {
            frame.session.finished = Some((report.clone(), replay));
        }
        let (timing, worst) = (Timing::of(&report, &windows), report.worst_section());
        Self {
            show,
            mode,
            report,
            windows,
            timing,
            worst,
            payout,
            advice,
            standing,
            to_host,
            is_typing: false,
            began: frame.now,
            last_beat: 0,
        }
    }

    fn retry(&self, frame: &mut Frame) -> Next {
        go(RoundScene::new(self.show.clone(), self.mode.clone(), frame))
    }

    fn advise(&mut self, ui: &mut Ui, rows: &mut Rows, session: &mut Session) {
        let (style, output) = (Style::new(theme::BODY, theme::GOLD), session.settings().output());
        match self.advice {
            Some(Advice::Correct(ms)) => {
                let way = if ms > 0 { "late" } else { "early" };
                ui.words(rows, &format!("You were a steady {} ms {way}.", ms.abs()), style);
                let look = Look::icon(sprite::ICON_HEADPHONES).lit(Some(theme::GOLD));
                if ui.styled_button("Correct my offset", rows.control(), look) {
                    session.tune(move |tuned| tuned.offset_ms = output.offset_ms + ms);
                    self.advice = Some(Advice::Corrected);
                }
            }
            Some(Advice::Corrected) => {
                ui.words(
                    rows,
                    &format!("{}: the offset is now {:+} ms.", output.name, output.offset_ms),
                    style,
                );
                offer_tones_on_notes(ui, rows, session);
            }
            None => {}
        }
    }

    /// In two columns where there is room.
    fn panels(&mut self, ui: &mut Ui, rows: &mut Rows, frame: &mut Frame) -> Next {
        let (age, whole) = ((frame.now - self.began).seconds() as f32, rows.0);
        let mut sides: Vec<Rows> =
            columns(whole, if is_wide(frame.screen) { 2 } else { 1 }, 8.0).map(Rows).collect();
        let left = &mut sides[0];
        panels::verdict(self, ui.canvas, left.take(panels::VERDICT_HEIGHT), age);
        self.standing.iter_mut().for_each(|standing| standing.controls(ui, left, frame.session));
        let hosts = self.to_host.is_some() && ui.icon_button("Host it", sprite::ICON_TICKET, left.control());
        self.advise(ui, left, frame.session);
        panels::rewards(&self.payout.rewards, ui.canvas, left, age);
        // The shop would not lead back to the board.
        let offers_box = frame.session.stay.is_none()
            && !self.payout.rewards.is_empty()
            && shop::affordable(frame.session.save());
        let last = sides.len() - 1;
        let (right, look) = (&mut sides[last], Look::icon(sprite::ICON_BOX).lit(Some(theme::GOLD)));
        let wants_box = offers_box && ui.styled_button("Open a box", right.control(), look);
        panels::numbers(&self.report, ui.canvas, right.take(panels::NUMBERS_HEIGHT), age);
        panels::timing(self, ui.canvas, right);
        rows.skip(sides.iter().fold(0.0, |height, side| (side.0.y - whole.y).max(height)));
        if hosts {
            return go(Hosting::new(self.show.clone(), self.to_host.take(), frame.session));
        }
        wants_box.then(|| go(Shop::leading_to(|| go(SongList::default()))))?
    }
}

fn is_wide(screen: Screen) -> bool {
    screen.size.x >= 560.0
}

fn stage_on(screen: Screen) -> Rect {
    let height = if screen.is_short() {
        0.0
    } else {
        stage::height_for(
            screen.size.x,
            (0.22 * screen.size.y).max(screen.size.y - 420.0).min(0.6 * screen.size.x - 80.0),
        )
    };
    Rect { h: height, ..screen.rect() }
}

impl Scene for Results {
    fn update(&mut self, frame: &mut Frame) -> Next {
        let beat = frame.menu_beat() as u64;
        if std::mem::replace(&mut self.last_beat, beat) != beat {
            let animation = if self.report.passed { Animation::Meow } else { Animation::Hiss };
            frame.session.stage.react((beat % SEATS as u64) as usize, animation);
        }
        frame.session.stage.goal = if self.report.passed { self.report.accuracy as f32 } else { 0.0 };
        let retries = |key: Key| {
            key == Key(b'R')
                || frame.session.settings().bindings.row(Row::Retry, key.is_on_pad()).contains(&key)
        };
        let asked =
            frame.events.iter().any(|event| matches!(event.kind, EventKind::KeyDown(key) if retries(key)));
        (asked && !self.is_typing && self.listens(frame.now)).then(|| self.retry(frame))?
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (area, stage) = (stage_on(frame.screen), &frame.session.stage);
        if area.h > 0.0 {
            stage.draw(canvas, area, frame.menu_beat());
        }
        let hall = Rect { y: area.h, h: frame.screen.size.y - area.h, ..area };
        stage.draw_hall(canvas, hall, Some(frame.screen.column(2.0 * PANEL_WIDTH)), frame.menu_beat());
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let mut rows =
            Rows(frame.screen.column(if is_wide(frame.screen) { 2.0 * PANEL_WIDTH } else { 420.0 }));
        rows.skip(stage_on(frame.screen).h + 4.0);
        rows.take_last(0.0);
        let mut buttons =
            columns(rows.take_last(theme::BUTTON_HEIGHT), 2 + usize::from(self.worst.is_some()), 8.0);
        let next = ui.scroll(rows.0, |ui, rows| self.panels(ui, rows, frame));
        self.is_typing = ui.is_typing();
        let way_on = match (&frame.session.stay, &frame.session.guests) {
            (Some(_), _) => "The board",
            (None, Some(_)) => "More songs",
            (None, None) => "Songs",
        };
        let leaves = ui.main_button(way_on, buttons.next()?) || ui.cancelled();
        let retries = ui
            .button(if matches!(self.mode, Mode::Live { .. }) { "Retry" } else { "Again" }, buttons.next()?);
        let practises = buttons.next().is_some_and(|area| ui.button("Practise", area));
        match self.worst.clone() {
            Some(section) if practises => {
                go(RoundScene::new(self.show.clone(), Mode::Practice(Drill::of(section)), frame))
            }
            _ if retries => self.retry(frame),
            _ if leaves => frame.session.way_back(),
            _ => next,
        }
    }

    fn listens(&self, now: Moment) -> bool {
        now - self.began >= DEAF
    }

    fn has_guests(&self) -> bool {
        true
    }
}
