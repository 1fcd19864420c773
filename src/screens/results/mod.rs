//! The results: what the show earned, how it went, and the ways on from it.

mod panels;

use std::cmp::Ordering;
use std::ops::Range;

use super::calibrate::offer_tones_on_notes;
use super::club::{Hosting, Standing};
use super::practice::PracticeRoom;
use super::round::{Drill, Ghost, Mode, RoundScreen};
use super::shop::{self, Shop};
use super::{Frame, Occasion, Screen, Step, push, replace};
use crate::art::band::SEATS;
use crate::art::pose::Animation;
use crate::art::sprite;
use crate::chart::Micros;
use crate::controls::{Key, Row};
use crate::platform::EventKind;
use crate::progress::lineup::Lineup;
use crate::progress::{Advice, Dial, Payout};
use crate::render::{Canvas, Rect, Style, Surface, stage, theme};
use crate::round::{Moment, Replay, Report, Round, Timing, Windows, calibration};
use crate::services::{Services, Show};
use crate::ui::{Look, Rows, Ui, columns};
use crate::words;
use crate::words::Grouped;

/// A player who is still drumming must not skip the screen.
const DEAF: Micros = Micros::from_ms(500);
/// What the stage leaves for the panels, where it can.
const PANELS_HEIGHT: f32 = 420.0;

/// What has come of a round.
pub struct Outcome {
    pub report: Report,
    pub replay: Replay,
    pub payout: Payout,
    /// The score of the run that was raced.
    pub ghost_score: Option<u64>,
}

pub struct Results {
    show: Show,
    mode: Mode,
    occasion: Occasion,
    /// Who has won, in words, and whether that is the player.
    race: Option<(String, bool)>,
    report: Report,
    windows: Windows,
    timing: Option<Timing>,
    worst: Option<Range<Micros>>,
    payout: Payout,
    /// With whether it has been followed.
    advice: Option<(Advice, bool)>,
    standing: Option<Standing>,
    /// A pass that could open a show at the player's club.
    to_host: Option<Replay>,
    /// The retry key is then a letter.
    is_typing: bool,
    began: Moment,
    last_beat: u64,
}

fn race_result(ghost: &Ghost, score: u64, ghost_score: u64) -> (String, bool) {
    let margin = Grouped(score.abs_diff(ghost_score));
    let words = match (score.cmp(&ghost_score), &ghost.rival) {
        (Ordering::Greater, Some(rival)) => words::results::beat_rival(rival, margin),
        (Ordering::Greater, None) => words::results::beat_best(margin),
        (Ordering::Less, Some(rival)) => words::results::rival_wins(rival, margin),
        (Ordering::Less, None) => words::results::best_wins(margin),
        (Ordering::Equal, _) => words::results::a_dead_heat().into(),
    };
    (words, score > ghost_score)
}

impl Results {
    pub fn new(
        (show, mut mode, occasion): (Show, Mode, Occasion),
        outcome: Outcome,
        round: &Round,
        frame: &mut Frame,
    ) -> Self {
        let Outcome { report, replay, payout, ghost_score } = outcome;
        let (mut race, mut advice, mut standing, mut to_host) = (None, None, None, None);
        if let Mode::Live { ghost } = &mut mode {
            if let Some((ghost, ghost_score)) = ghost.as_mut().zip(ghost_score) {
                race = Some(race_result(ghost, report.score, ghost_score));
                if ghost.rival.is_none() && payout.new_best {
                    ghost.replay = replay.clone();
                }
            }
            let lag = calibration::correction(round.sheet(), &replay);
            advice = frame.services.advise_on(lag, report.passed).map(|advice| (advice, false));
            standing = occasion
                .at_club
                .as_ref()
                .filter(|_| !replay.inputs.is_empty())
                .map(|show| Standing::at(&show.link));
            let may_host =
                report.passed && occasion.guests.is_none() && frame.services.club_address().is_some();
            to_host = may_host.then_some(replay);
        }
        let windows = round.windows().clone();
        Self {
            show,
            mode,
            occasion,
            race,
            timing: Timing::of(&report, &windows),
            worst: report.worst_section(),
            report,
            windows,
            payout,
            advice,
            standing,
            to_host,
            is_typing: false,
            began: frame.now,
            last_beat: 0,
        }
    }

    fn retry(&self, frame: &Frame) -> Step {
        replace(RoundScreen::new(self.show.clone(), self.mode.clone(), self.occasion.clone(), frame.services))
    }

    fn advise(&mut self, ui: &mut Ui, rows: &mut Rows, services: &mut Services) {
        let Some((advice, is_followed)) = self.advice else { return };
        let (settings, style) = (services.settings(), Style::new(theme::BODY, theme::GOLD));
        let (Advice::Audio(ms) | Advice::Visual(ms)) = advice;
        let (error, output) = (
            if ms > 0 { words::results::ms_late(ms.abs()) } else { words::results::ms_early(ms.abs()) },
            settings.output(),
        );
        let (words, offer) = match (advice, is_followed) {
            (Advice::Audio(_), false) => (
                words::results::steady_error(error),
                Some((words::results::correct_my_offset(), sprite::ICON_HEADPHONES)),
            ),
            (Advice::Visual(_), false) => (
                words::results::plays_by_eye(error),
                Some((words::results::correct_the_picture_instead(), sprite::ICON_WATCH)),
            ),
            (Advice::Audio(_), true) => {
                (words::results::audio_offset_set(&output.name, format_args!("{:+}", output.offset_ms)), None)
            }
            (Advice::Visual(_), true) => {
                let (visual, audio) = (settings.get(Dial::VISUAL_OFFSET), output.offset_ms);
                (
                    words::results::visual_offset_set(format_args!("{visual:+}"), format_args!("{audio:+}")),
                    None,
                )
            }
        };
        ui.words(rows, &words, style);
        let Some((label, icon)) = offer else { return offer_tones_on_notes(ui, rows, services) };
        if ui.styled_button(label, rows.top(), Look::icon(icon).lit(Some(theme::GOLD))) {
            services.set(move |settings| settings.follow(advice));
            self.advice = Some((advice, true));
        }
    }

    /// In one column or two.
    fn panels(&mut self, ui: &mut Ui, sides: &mut [Rows], frame: &mut Frame) -> Step {
        let (age, left) = ((frame.now - self.began).seconds() as f32, &mut sides[0]);
        panels::verdict(self, ui, left, age);
        if let Some((words, has_won)) = &self.race {
            panels::race(ui, left, words, *has_won);
        }
        if let Some(standing) = &mut self.standing {
            standing.controls(ui, left, frame.services);
        }
        let hosts = self.to_host.is_some()
            && ui.icon_button(words::results::host_it(), sprite::ICON_TICKET, left.top());
        self.advise(ui, left, frame.services);
        panels::rewards(&self.payout.rewards, ui, left, age);
        let offers_box = !self.payout.rewards.is_empty() && shop::affordable(frame.services.save());
        let last = sides.len() - 1;
        let (right, look) = (&mut sides[last], Look::icon(sprite::ICON_BOX).lit(Some(theme::GOLD)));
        let wants_box = offers_box && ui.styled_button(words::results::open_a_box(), right.top(), look);
        panels::numbers(&self.report, ui, right, age);
        panels::timing(self, ui, right);
        if hosts {
            return replace(Hosting::new(self.show.clone(), self.to_host.take(), frame.services));
        }
        if wants_box { push(Shop::default()) } else { Step::Stay }
    }
}

fn is_wide(surface: Surface) -> bool {
    surface.size.x >= theme::TWO_COLUMNS
}

fn stage_on(surface: Surface) -> Rect {
    let height = if surface.is_short() {
        0.0
    } else {
        stage::height_for(
            surface.size.x,
            (0.22 * surface.size.y).max(surface.size.y - PANELS_HEIGHT).min(0.6 * surface.size.x - 80.0),
        )
    };
    Rect { h: height, ..surface.rect() }
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        words::results::results()
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        let beat = frame.menu_beat() as u64;
        if std::mem::replace(&mut self.last_beat, beat) != beat {
            let animation = if self.report.passed { Animation::Meow } else { Animation::Hiss };
            frame.services.stage.react((beat % SEATS as u64) as usize, animation);
        }
        frame.services.stage.goal = if self.report.passed { self.report.accuracy as f32 } else { 0.0 };
        let retries = |key: Key| {
            key == Key(b'R')
                || frame.services.settings().bindings.row(Row::Retry, key.is_on_pad()).contains(&key)
        };
        let asked =
            frame.events.iter().any(|event| matches!(event.kind, EventKind::KeyDown(key) if retries(key)));
        if asked && !self.is_typing && self.listens(frame.now) { self.retry(frame) } else { Step::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (area, stage) = (stage_on(frame.surface), &frame.services.stage);
        if area.h > 0.0 {
            stage.draw(canvas, area, frame.menu_beat());
        }
        let hall = Rect { y: area.h, h: frame.surface.size.y - area.h, ..area };
        stage.draw_hall(canvas, hall, Some(frame.surface.column(theme::WIDE_PAGE)), frame.menu_beat());
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Step {
        let (width, sides) = if is_wide(frame.surface) { (theme::WIDE_PAGE, 2) } else { (theme::CARD, 1) };
        let top = stage_on(frame.surface).h + theme::SPACING / 2.0;
        let mut rows = Rows::below(frame.surface.column(width), top).with_foot();
        let row = rows.take_last(theme::BUTTON_HEIGHT);
        let buttons: Vec<Rect> =
            columns(row, 2 + usize::from(self.worst.is_some()), theme::SPACING).collect();
        let step = ui.scroll(rows.0, |ui, rows| rows.sides(sides, |sides| self.panels(ui, sides, frame)));
        self.is_typing = ui.is_typing();
        let leaves = ui.main_button(ui.way_back, buttons[0]);
        let retries = ui.button(
            if matches!(self.mode, Mode::Live { .. }) {
                words::results::retry()
            } else {
                words::results::again()
            },
            buttons[1],
        );
        match self.worst.clone() {
            Some(section) if ui.button(words::results::practise(), buttons[2]) => {
                push(PracticeRoom::new(self.show.clone(), Some(Drill::of(section)), self.occasion.clone()))
            }
            _ if retries => self.retry(frame),
            _ if leaves => Step::Pop,
            _ => step,
        }
    }

    fn listens(&self, now: Moment) -> bool {
        now - self.began >= DEAF
    }

    fn guests(&self) -> Option<&Lineup> {
        self.occasion.guests.as_ref()
    }
}
