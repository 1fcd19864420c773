//! The wait for a show: for its chart and song, for the sound device, and in a browser for a first gesture.

use super::club::Hosting;
use super::editor::Editor;
use super::mishap::Mishap;
use super::practice::PracticeRoom;
use super::round::{Lesson, Mode, RoundScene};
use super::session::best_replay;
use super::song_list::SongList;
use super::{Frame, Next, Scene, Session, go};
use crate::art::{Venue, sprite};
use crate::chart::Chart;
use crate::club::escaped;
use crate::library::{Source, Summary};
use crate::platform::client::{Download, show_path};
use crate::platform::own::Draft;
use crate::platform::{Job, Output, Show, host};
use crate::render::figures::{meter, paws};
use crate::render::{Canvas, Layout, Rect, Style, Supply, theme, vec2};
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
    Host,
}

enum Loaded {
    Round(Show, Mode),
    Practice(Show),
    Draft(Draft),
    Hosted(Show),
}

pub struct Loading {
    job: Job<Result<Loaded, String>>,
    loaded: Option<Loaded>,
    /// The title and the venue. A show that is launched directly has none until it has loaded.
    bill: Option<(String, Venue)>,
    /// Any key is the one that starts a launched show, so none cancels it.
    launched: bool,
    /// Of a club's song.
    download: Download,
}

const LIVE: Mode = Mode::Live { ghost: None };

impl Loading {
    fn of(work: impl Future<Output = Result<Loaded, String>> + 'static) -> Self {
        Self { job: Job::new(work), loaded: None, bill: None, launched: false, download: Download::default() }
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
            let Show { chart, song, files } = match model {
                Some(source) => Show::load(source).finish().await?,
                None => Show::silent(Chart::default(), Vec::new()),
            };
            let chart = Chart {
                notes: Vec::new(),
                difficulty: None,
                author: None,
                fall_speed: Chart::default().fall_speed,
                ..chart
            };
            Ok(Loaded::Draft(Draft::unkept(Show { chart, song, files })))
        })
    }

    pub fn listed(source: &Source, summary: &Summary, wish: Wish, session: &Session) -> Self {
        if wish == Wish::Edit {
            return Self::edited(source, session).billed(summary);
        }
        let (show, store) = (Show::load(source.clone()), session.store.clone());
        let key = session.save().best_key(&session.lineage_of(summary), session.rules());
        let work = async move {
            let show = show.finish().await?;
            let needs_best = matches!(wish, Wish::Race | Wish::Watch);
            granted(wish, show, if needs_best { Some(best_replay(&store, &key).await?) } else { None })
        };
        Self::of(work).billed(summary)
    }

    pub fn hosted(show: Show) -> Self {
        Self::of(async { Ok(Loaded::Hosted(show)) })
    }

    /// The show that is being visited. `rival` is the player whose run is to be watched or raced.
    pub fn visited(
        summary: &Summary,
        wish: Wish,
        rival: Option<String>,
        session: &mut Session,
    ) -> Option<Self> {
        let link = session.stay.as_ref()?.link.clone();
        let (client, id) = (session.client(&link.club), link.show);
        let (show, download) = session.stay.as_mut()?.fetch(client.clone());
        let work = async move {
            let mut replay = None;
            if let Some(rival) = rival {
                let path = show_path(&id, &format!("/replays/{}", escaped(&rival)));
                replay = Some(
                    client.send("GET", &path, Vec::new()).finish().await.map_err(|trouble| trouble.cause)?,
                );
            }
            granted(wish, show.finish().await.map_err(|trouble| trouble.cause)?, replay)
        };
        Some(Self { download, ..Self::of(work).billed(summary) })
    }
}

fn granted(wish: Wish, show: Show, replay: Option<Vec<u8>>) -> Result<Loaded, String> {
    let read = replay.map(|bytes| Replay::read(&bytes, &show.chart)).transpose();
    let replay =
        read.map_err(|problem| format!("The replay cannot be read: {problem}"))?.map(|(replay, _)| replay);
    Ok(match (wish, replay) {
        (Wish::Auto, _) => Loaded::Round(show, Mode::Auto),
        (Wish::Practise, _) => Loaded::Practice(show),
        (Wish::Host, _) => Loaded::Hosted(show),
        (Wish::Watch, Some(replay)) => Loaded::Round(show, Mode::Watch(replay)),
        (_, ghost) => Loaded::Round(show, Mode::Live { ghost }),
    })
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
            Some(Err(message)) if frame.session.stay.is_some() => {
                frame.session.notices.replace(message);
                return frame.session.way_back();
            }
            Some(Err(message)) => return failure(message),
            Some(Ok(loaded)) => {
                let (Loaded::Round(show, _)
                | Loaded::Practice(show)
                | Loaded::Hosted(show)
                | Loaded::Draft(Draft { show, .. })) = &loaded;
                self.bill = Some((show.chart.title.clone(), Venue::of_chart(show.chart.venue.as_deref())));
                frame.session.stay.iter_mut().for_each(|stay| stay.show = Some(show.clone()));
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
            Loaded::Hosted(show) => go(Hosting::new(fitted(show, None), None, frame.session)),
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
        if let Some(share) = self.download.share() {
            meter(canvas, Rect::new(centre.x - 100.0, centre.y + 76.0, 200.0, 12.0), share, theme::PINK);
        }
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        // A club's song can be long in coming.
        let leaves = frame.session.stay.is_some() && ui.corner_button("Back", sprite::ICON_BACK);
        (leaves || !self.launched && ui.cancelled()).then(|| frame.session.way_back())?
    }

    fn has_guests(&self) -> bool {
        true
    }
}
