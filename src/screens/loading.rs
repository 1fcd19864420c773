//! The wait for a show: for its chart and song, for the sound device, and in a browser for a first gesture.

use super::club::Hosting;
use super::editor::Editor;
use super::error_screen::ErrorScreen;
use super::practice::PracticeRoom;
use super::round::{Ghost, Lesson, Mode, RoundScreen};
use super::{ClubShow, Frame, Occasion, Screen, Step, replace};
use crate::art::Venue;
use crate::chart::Chart;
use crate::library::{Source, Summary};
use crate::platform::{Job, Output, Transfer, host};
use crate::progress::lineup::Lineup;
use crate::protocol::escaped;
use crate::protocol::wire::Player;
use crate::render::figures::{meter, paws};
use crate::render::{Canvas, Layout, Rect, Style, Supply, theme, vec2};
use crate::round::Replay;
use crate::services::club_client::show_path;
use crate::services::own_charts::Draft;
use crate::services::{Services, Show, ShowDownload, ShowError};
use crate::ui::Ui;
use crate::words;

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
    job: Job<Result<Loaded, ShowError>>,
    loaded: Option<Loaded>,
    /// The title and the venue. A show that is launched directly has none until it has loaded.
    bill: Option<(String, Venue)>,
    /// By the command line or the page's address.
    launched: bool,
    /// Of a club's song.
    download: Transfer,
    occasion: Occasion,
}

const LIVE: Mode = Mode::Live { ghost: None };

impl Loading {
    fn of(work: impl Future<Output = Result<Loaded, ShowError>> + 'static) -> Self {
        Self {
            job: Job::new(work),
            loaded: None,
            bill: None,
            launched: false,
            download: Transfer::default(),
            occasion: Occasion::default(),
        }
    }

    fn billed(self, summary: &Summary) -> Self {
        Self { bill: Some((summary.title.clone(), summary.venue())), ..self }
    }

    pub fn launched(show: Job<Result<Show, ShowError>>, auto: bool) -> Self {
        let mode = if auto { Mode::Auto } else { LIVE };
        Self { launched: true, ..Self::of(async { Ok(Loaded::Round(show.finish().await?, mode)) }) }
    }

    pub fn invited(show: Job<Result<Show, ShowError>>, summary: &Summary, occasion: Occasion) -> Self {
        Self { occasion, ..Self::of(async { Ok(Loaded::Round(show.finish().await?, LIVE)) }).billed(summary) }
    }

    pub fn at_hand(draft: Draft) -> Self {
        Self::of(async { Ok(Loaded::Round(draft.decoded().await?.show, LIVE)) })
    }

    pub fn tutorial() -> Self {
        let lesson = Lesson::default();
        Self::of(async move { Ok(Loaded::Round(lesson.show(), Mode::Lesson(lesson))) })
    }

    pub fn drafted(draft: Draft) -> Self {
        Self::of(async { Ok(Loaded::Draft(draft.decoded().await?)) })
    }

    pub fn edited(source: &Source, services: &Services) -> Self {
        let draft = Draft::open(source.clone(), services.store.clone());
        Self::of(async { draft.await.map(Loaded::Draft) })
    }

    /// An empty chart with the song and the timing of another, or with none.
    pub fn blank(model: Option<Source>) -> Self {
        Self::of(async {
            let show = match model {
                Some(source) => Show::load(source).finish().await?,
                None => Show::silent(Chart::default(), Vec::new()),
            };
            Ok(Loaded::Draft(Draft::from_scratch(show)))
        })
    }

    pub fn listed(source: &Source, summary: &Summary, wish: Wish, services: &Services) -> Self {
        if wish == Wish::Edit {
            return Self::edited(source, services).billed(summary);
        }
        let show = Show::load(source.clone());
        let key = services.save().best_key(&services.lineage_of(summary), services.rules());
        let best = services.best_replay(&key);
        let work = async move {
            let show = show.finish().await?;
            let needs_best = matches!(wish, Wish::Race | Wish::Watch);
            granted(wish, show, if needs_best { Some(best.await?) } else { None }, None)
        };
        Self::of(work).billed(summary)
    }

    pub fn hosted(show: Show) -> Self {
        Self::of(async { Ok(Loaded::Hosted(show)) })
    }

    /// A club's show. `rival` is the player whose run is to be watched or raced.
    pub fn visited(
        (summary, download): (&Summary, ShowDownload),
        (wish, rival): (Wish, Option<Player>),
        (guests, show): (Lineup, ClubShow),
        services: &Services,
    ) -> Self {
        let (client, id, progress) =
            (services.client(&show.link.club), show.link.show.clone(), download.progress.clone());
        let work = async move {
            let mut replay = None;
            if let Some(rival) = &rival {
                let path = show_path(&id, &format!("/replays/{}", escaped(&rival.id)));
                replay = Some(client.send("GET", &path, Vec::new()).finish().await?);
            }
            let show = download.finish(client, id).await?;
            granted(wish, show, replay, rival.map(|rival| rival.name))
        };
        let occasion = Occasion { guests: Some(guests), at_club: Some(show) };
        Self { download: progress, occasion, ..Self::of(work).billed(summary) }
    }
}

fn granted(
    wish: Wish,
    show: Show,
    replay: Option<Vec<u8>>,
    rival: Option<String>,
) -> Result<Loaded, ShowError> {
    let read = replay.map(|bytes| Replay::read(&bytes, &show.chart)).transpose();
    let replay =
        read.map_err(|problem| ShowError::ReplayUnreadable(problem.to_string()))?.map(|(replay, _)| replay);
    Ok(match (wish, replay) {
        (Wish::Auto, _) => Loaded::Round(show, Mode::Auto),
        (Wish::Practise, _) => Loaded::Practice(show),
        (Wish::Host, _) => Loaded::Hosted(show),
        (Wish::Watch, Some(replay)) => Loaded::Round(show, Mode::Watch(replay)),
        (_, replay) => {
            Loaded::Round(show, Mode::Live { ghost: replay.map(|replay| Ghost { replay, rival }) })
        }
    })
}

fn failure(message: String) -> Step {
    replace(ErrorScreen { heading: words::songs::show_failed(), message })
}

impl Screen for Loading {
    fn name(&self) -> &'static str {
        words::songs::loading()
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        match self.job.poll() {
            Some(Err(error)) if self.occasion.at_club.is_some() => {
                frame.services.notices.replace(error.to_string());
                return Step::Pop;
            }
            Some(Err(error)) => return failure(error.to_string()),
            Some(Ok(loaded)) => {
                let (Loaded::Round(show, _)
                | Loaded::Practice(show)
                | Loaded::Hosted(show)
                | Loaded::Draft(Draft { show, .. })) = &loaded;
                self.bill = Some((show.chart.title.clone(), Venue::of_chart(show.chart.venue.as_deref())));
                self.loaded = Some(loaded);
            }
            None => {}
        }
        if frame.services.round_art == Supply::Failed {
            return failure(words::songs::note_art_missing().into());
        }
        frame.services.stage.goal = 0.0;
        if let Some((_, venue)) = self.bill {
            frame.services.visit(venue);
        }
        let ready = frame.services.round_art == Supply::Here && frame.speaker.output() != Output::Waiting;
        let fitted = |show: Show, best: Option<&Replay>| {
            let folds = best.map_or(frame.services.folds(show.chart.lanes.into()), |best| best.folded);
            Show { chart: if folds { show.chart.folded() } else { show.chart }, ..show }
        };
        let Some(loaded) = self.loaded.take_if(|_| ready) else { return Step::Stay };
        let occasion = self.occasion.clone();
        match loaded {
            Loaded::Round(show, mode) => {
                replace(RoundScreen::new(fitted(show, mode.replay()), mode, occasion, frame.services))
            }
            Loaded::Practice(show) => replace(PracticeRoom::new(fitted(show, None), None, occasion)),
            Loaded::Hosted(show) => replace(Hosting::new(fitted(show, None), None, frame.services)),
            Loaded::Draft(draft) => replace(Editor::new(draft, frame)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let layout = Layout::new(frame.surface, 3, 1.0);
        let centre = layout.hall().center();
        if let Some((title, _)) = &self.bill {
            let heading = Style::new(theme::HEADING, theme::CREAM).within(frame.surface.column(520.0).w);
            frame.services.stage.draw(canvas, layout.stage, frame.seconds());
            canvas.text(title, centre + vec2(0.0, 10.0), heading);
        }
        paws(canvas, centre - vec2(0.0, 60.0), frame.seconds());
        let wants_gesture = host::NEEDS_GESTURE && frame.speaker.output() == Output::Waiting;
        let (line, colour) = if wants_gesture {
            (words::songs::tap_to_start(), theme::GOLD)
        } else {
            (words::songs::tuning_up(), theme::LILAC)
        };
        canvas.text(&line, centre + vec2(0.0, 50.0), Style::new(theme::LABEL, colour));
        if let Some(share) = self.download.share() {
            meter(canvas, Rect::new(centre.x - 100.0, centre.y + 76.0, 200.0, 12.0), share, theme::PINK);
        }
    }

    fn controls(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Step {
        // The tap that starts a launched show may land anywhere.
        if !self.launched {
            ui.back_in_the_corner();
        }
        Step::Stay
    }

    fn back(&mut self, _ui: &mut Ui, frame: &mut Frame) -> Step {
        let starts_it = self.launched && frame.speaker.output() == Output::Waiting;
        if starts_it { Step::Stay } else { Step::Pop }
    }

    fn guests(&self) -> Option<&Lineup> {
        self.occasion.guests.as_ref()
    }
}
