//! The wait for a show: for its chart and song, for the sound device, and in a browser for a first gesture.

use super::editor::Editor;
use super::mishap::Mishap;
use super::practice::PracticeRoom;
use super::round::{Lesson, Mode, RoundScene};
use super::session::best_replay;
use super::song_list::SongList;
use super::{Frame, Next, Scene, Session, go};
use crate::art::{Venue, sprite};
use crate::chart::Chart;
use crate::library::{Source, Summary};
use crate::platform::own::Draft;
use crate::platform::{Job, Output, Show, host};
use crate::progress::record_key;
use crate::render::{Canvas, Layout, Style, Supply, Vec2, theme, vec2};
use crate::round::Replay;
use crate::ui::Ui;

/// What the player wants with a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Play,
    Auto,
    Race,
    Watch,
    Practise,
    Edit,
}

enum Loaded {
    Round(Show, Mode),
    Practice(Show),
    Draft(Draft),
}

pub struct Loading {
    job: Job<Result<Loaded, String>>,
    loaded: Option<Loaded>,
    /// The title and the venue. A show that is launched directly has none until it has loaded.
    bill: Option<(String, Venue)>,
    /// Any key is the one that starts a launched show, so none cancels it.
    launched: bool,
}

const LIVE: Mode = Mode::Live { ghost: None };

impl Loading {
    fn of(work: impl Future<Output = Result<Loaded, String>> + 'static) -> Self {
        Self { job: Job::new(work), loaded: None, bill: None, launched: false }
    }

    fn billed(self, summary: &Summary) -> Self {
        Self { bill: Some((summary.title.clone(), summary.venue())), ..self }
    }

    pub fn launched(show: Job<Result<Show, String>>, auto: bool) -> Self {
        let mode = if auto { Mode::Auto } else { LIVE };
        Self { launched: true, ..Self::of(async { Ok(Loaded::Round(show.finish().await?, mode)) }) }
    }

    pub fn invited(show: Job<Result<Show, String>>, summary: &Summary) -> Self {
        Self::of(async { Ok(Loaded::Round(show.finish().await?, LIVE)) }).billed(summary)
    }

    pub fn at_hand(draft: Draft) -> Self {
        Self::of(async { Ok(Loaded::Round(draft.decoded().await?.show, LIVE)) })
    }

    pub fn tutorial() -> Self {
        let lesson = Lesson::default();
        Self::of(async move { Ok(Loaded::Round(lesson.show(), Mode::Lesson(lesson))) })
    }

    pub fn drafted(draft: Draft) -> Self {
        Self::of(async { draft.decoded().await.map(Loaded::Draft) })
    }

    pub fn edited(source: &Source, session: &Session) -> Self {
        let draft = Draft::open(source.clone(), session.store.clone());
        Self::of(async { draft.await.map(Loaded::Draft) })
    }

    /// An empty chart with the song and the timing of another, or with none.
    pub fn blank(model: Option<Source>) -> Self {
        Self::of(async {
            let Show { chart, song } = match model {
                Some(source) => Show::load(source).finish().await?,
                None => Show { chart: Chart::default(), song: None },
            };
            let chart = Chart {
                notes: Vec::new(),
                difficulty: None,
                author: None,
                fall_speed: Chart::default().fall_speed,
                ..chart
            };
            Ok(Loaded::Draft(Draft::unkept(Show { chart, song }, Vec::new())))
        })
    }

    pub fn listed(source: &Source, summary: &Summary, wish: Wish, session: &Session) -> Self {
        if wish == Wish::Edit {
            return Self::edited(source, session).billed(summary);
        }
        let (show, store) = (Show::load(source.clone()), session.store.clone());
        let key = record_key(session.hash_of(summary), session.rules());
        let work = async move {
            let show = show.finish().await?;
            let mut best = None;
            if matches!(wish, Wish::Race | Wish::Watch) {
                let replay = Replay::read(&best_replay(&store, &key).await?, &show.chart);
                best = Some(replay.map_err(|problem| format!("The replay cannot be read: {problem}"))?.0);
            }
            Ok(match (wish, best) {
                (Wish::Auto, _) => Loaded::Round(show, Mode::Auto),
                (Wish::Practise, _) => Loaded::Practice(show),
                (Wish::Watch, Some(best)) => Loaded::Round(show, Mode::Watch(best)),
                (_, ghost) => Loaded::Round(show, Mode::Live { ghost }),
            })
        };
        Self::of(work).billed(summary)
    }
}

/// Three that hop in turn, to show that the game is at work.
pub fn paws(canvas: &mut Canvas, centre: Vec2, seconds: f64) {
    for paw in 0..3 {
        let hop = canvas.pulse(seconds * 1.2 - f64::from(paw) / 3.0);
        let at = centre + vec2((f32::from(paw) - 1.0) * 64.0, -14.0 * hop);
        let colour = theme::lane_colour(paw, 3).faded(0.5 + 0.5 * hop);
        canvas.turned(sprite::PAW, at, Vec2::splat(52.0), 0.2 * (f32::from(paw) - 1.0), colour);
    }
}

fn failure(message: String) -> Next {
    go(Mishap {
        heading: "This show can't go on",
        message,
        way_on: Some(("Songs", || go(SongList::default()))),
    })
}

impl Scene for Loading {
    fn update(&mut self, frame: &mut Frame) -> Next {
        match self.job.poll() {
            Some(Err(message)) => return failure(message),
            Some(Ok(loaded)) => {
                let (Loaded::Round(show, _) | Loaded::Practice(show) | Loaded::Draft(Draft { show, .. })) =
                    &loaded;
                self.bill = Some((show.chart.title.clone(), Venue::of_chart(show.chart.venue.as_deref())));
                self.loaded = Some(loaded);
            }
            None => {}
        }
        if frame.session.round_art == Supply::Failed {
            return failure(
                "The pictures of the notes did not load. Check the connection and reload.".into(),
            );
        }
        frame.session.stage.goal = 0.0;
        self.bill.as_ref().inspect(|(_, venue)| frame.session.visit(*venue));
        let ready = frame.session.round_art == Supply::Here && frame.speaker.output() != Output::Waiting;
        let fitted = |show: Show, best: Option<&Replay>| {
            let folds = best.map_or(frame.session.folds(show.chart.lanes.into()), |best| best.folded);
            Show { chart: if folds { show.chart.folded() } else { show.chart }, ..show }
        };
        match self.loaded.take_if(|_| ready)? {
            Loaded::Round(show, mode) => go(RoundScene::new(fitted(show, mode.replay()), mode, frame)),
            Loaded::Practice(show) => go(PracticeRoom::new(fitted(show, None), None)),
            Loaded::Draft(draft) => go(Editor::new(draft, frame)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let layout = Layout::new(frame.screen, 3, 1.0);
        let centre = layout.hall().center();
        if let Some((title, _)) = &self.bill {
            let heading = Style::new(theme::HEADING, theme::CREAM).within(frame.screen.column(520.0).w);
            frame.session.stage.draw(canvas, layout.stage, frame.seconds());
            canvas.text(title, centre + vec2(0.0, 10.0), heading);
        }
        paws(canvas, centre - vec2(0.0, 60.0), frame.seconds());
        let wants_gesture = host::NEEDS_GESTURE && frame.speaker.output() == Output::Waiting;
        let (line, colour) = if wants_gesture {
            ("Tap or press a key to start", theme::GOLD)
        } else {
            ("Tuning up…", theme::LILAC)
        };
        canvas.text(&line, centre + vec2(0.0, 50.0), Style::new(theme::LABEL, colour));
    }

    fn controls(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Next {
        (!self.launched && ui.cancelled()).then(|| go(SongList::default()))?
    }

    fn has_guests(&self) -> bool {
        true
    }
}
