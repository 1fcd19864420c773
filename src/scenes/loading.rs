//! The wait for a show: for its chart and song, for the sound device, and in a browser for a first gesture.

use super::practice::PracticeRoom;
use super::round::{Lesson, Mode, RoundScene};
use super::session::best_replay;
use super::song_list::SongList;
use super::{Frame, Next, Scene, Session, go};
use crate::art::{Venue, sprite};
use crate::library::{Source, Summary};
use crate::platform::{Job, Output, Show, host};
use crate::progress::record_key;
use crate::render::{Canvas, Layout, Rect, Style, Supply, Vec2, theme, vec2};
use crate::round::{Replay, Sheet};
use crate::ui::Ui;

/// What the player wants with a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Play,
    Auto,
    Race,
    Watch,
    Practise,
}

/// With no mode, the player picks a section to practise.
type Loaded = Result<(Show, Option<Mode>), String>;

pub struct Loading {
    job: Job<Loaded>,
    loaded: Option<Loaded>,
    /// The title and the venue. A show that is launched directly has none until it has loaded.
    bill: Option<(String, Venue)>,
    /// Any key is the one that starts a launched show, so none cancels it.
    launched: bool,
}

impl Loading {
    pub fn launched(show: Job<Result<Show, String>>, auto: bool) -> Self {
        let mode = if auto { Mode::Auto } else { Mode::Live { ghost: None } };
        Self {
            job: Job::new(async { Ok((show.finish().await?, Some(mode))) }),
            loaded: None,
            bill: None,
            launched: true,
        }
    }

    pub fn tutorial() -> Self {
        let lesson = Lesson::default();
        let job = Job::new(async move { Ok((lesson.show(), Some(Mode::Lesson(lesson)))) });
        Self { job, loaded: None, bill: None, launched: false }
    }

    pub fn listed(source: &Source, summary: &Summary, wish: Wish, session: &Session) -> Self {
        let (show, store) = (host::load_show(source.clone()), session.store.clone());
        let key = record_key(&summary.hash, session.rules());
        let job = Job::new(async move {
            let show = show.finish().await?;
            let mut best = None;
            if matches!(wish, Wish::Race | Wish::Watch) {
                let replay = Replay::read(&best_replay(&store, &key).await?, &Sheet::new(&show.chart));
                best = Some(replay.map_err(|problem| format!("The replay cannot be read: {problem}"))?);
            }
            let mode = match wish {
                Wish::Play | Wish::Race => Some(Mode::Live { ghost: best }),
                Wish::Auto => Some(Mode::Auto),
                Wish::Watch | Wish::Practise => best.map(Mode::Watch),
            };
            Ok((show, mode))
        });
        Self { job, loaded: None, bill: Some((summary.title.clone(), summary.venue())), launched: false }
    }

    fn failure(&self) -> Option<&String> {
        self.loaded.as_ref()?.as_ref().err()
    }
}

impl Scene for Loading {
    fn update(&mut self, frame: &mut Frame) -> Next {
        if let Some(loaded) = self.job.poll() {
            if let Ok((show, _)) = &loaded {
                self.bill = Some((show.chart.title.clone(), Venue::of_chart(show.chart.venue.as_deref())));
            }
            self.loaded = Some(loaded);
        }
        if frame.session.round_art == Supply::Failed && self.failure().is_none() {
            self.loaded =
                Some(Err("The pictures of the notes did not load. Check the connection and reload.".into()));
        }
        frame.session.stage.goal = 0.0;
        self.bill.as_ref().inspect(|(_, venue)| frame.session.visit(*venue));
        let ready = frame.session.round_art == Supply::Here && frame.speaker.output() != Output::Waiting;
        match self.loaded.take_if(|loaded| ready && loaded.is_ok())?.ok()? {
            (show, Some(mode)) => go(RoundScene::new(show, mode, frame)),
            (show, None) => go(PracticeRoom::new(show, None)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (centre, width) = (frame.screen.size / 2.0, frame.screen.column(520.0).w);
        let heading = Style::new(theme::HEADING, theme::CREAM).within(width);
        if let Some(message) = self.failure() {
            canvas.text(&"This show can't go on", centre - vec2(0.0, 90.0), heading);
            canvas.paragraph(
                message,
                centre - vec2(0.0, 45.0),
                Style::new(theme::BODY, theme::CORAL).within(width),
                6,
            );
            return;
        }
        let layout = Layout::new(frame.screen, 3, 1.0);
        let centre = layout.hall().center();
        if let Some((title, _)) = &self.bill {
            frame.session.stage.draw(canvas, layout.stage, frame.seconds());
            canvas.text(title, centre + vec2(0.0, 10.0), heading);
        }
        for paw in 0..3 {
            let hop = canvas.pulse(frame.seconds() * 1.2 - f64::from(paw) / 3.0);
            let at = centre + vec2((f32::from(paw) - 1.0) * 64.0, -60.0 - 14.0 * hop);
            let colour = theme::lane_colour(paw, 3).faded(0.5 + 0.5 * hop);
            canvas.turned(sprite::PAW, at, Vec2::splat(52.0), 0.2 * (f32::from(paw) - 1.0), colour);
        }
        let wants_gesture = host::NEEDS_GESTURE && frame.speaker.output() == Output::Waiting;
        let (line, colour) = if wants_gesture {
            ("Tap or press a key to start", theme::GOLD)
        } else {
            ("Tuning up…", theme::LILAC)
        };
        canvas.text(&line, centre + vec2(0.0, 50.0), Style::new(theme::LABEL, colour));
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let leaves = if self.failure().is_some() {
            let area = Rect {
                y: frame.screen.size.y / 2.0 + 90.0,
                h: theme::BUTTON_HEIGHT,
                ..frame.screen.column(240.0)
            };
            ui.main_button("Songs", area) || ui.cancelled()
        } else {
            !self.launched && ui.cancelled()
        };
        leaves.then(|| go(SongList::default()))?
    }
}
