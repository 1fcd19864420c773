//! A song or a file that the player has brought: the wait while it is opened and stored.

use std::cell::Cell;
use std::rc::Rc;

use super::mishap::Mishap;
use super::setlist::Setlist;
use super::studio::Studio;
use super::{Frame, Next, Scene, Session, go};
use crate::art::pose::Animation;
use crate::art::sprite;
use crate::library::Listing;
use crate::platform::intake::{self, Haul, Stage};
use crate::platform::{Job, Store};
use crate::render::figures::paws;
use crate::render::{Canvas, Layout, Rect, Style, theme, vec2};
use crate::sharing::File;
use crate::ui::Ui;

/// Stored, with a listing for each chart that could be.
type Kept = Result<(Haul, Vec<Listing>), String>;

pub struct Intake {
    job: Job<Kept>,
    stage: Rc<Cell<Stage>>,
    /// From 0 to 1. It creeps through each stage, whose own length is not known.
    progress: f32,
    last_frame: Option<f64>,
}

async fn keep(mut haul: Haul, store: Store) -> (Haul, Vec<Listing>) {
    let mut listings = Vec::new();
    for draft in &mut haul.drafts {
        let stored = async {
            draft.replace_earlier_copy(&store).await?;
            draft.keep(&store).await
        };
        match stored.await {
            Ok((kept, listing)) => {
                draft.kept = Some(kept);
                listings.push(listing);
            }
            Err(cause) => {
                haul.remarks.push(format!("This will not be here next time: {cause}."));
                break;
            }
        }
    }
    (haul, listings)
}

impl Intake {
    pub fn of(files: Job<Result<Vec<File>, String>>, store: Store) -> Self {
        let stage = Rc::<Cell<Stage>>::default();
        let told = Rc::clone(&stage);
        let job = Job::new(async move {
            let haul = intake::take(files.finish().await?, &told).await?;
            told.set(Stage::Keeping);
            Ok(keep(haul, store).await)
        });
        Self { job, stage, progress: 0.0, last_frame: None }
    }

    /// Its words, and the progress at its end.
    fn stage(&self) -> (&'static str, f32) {
        [
            ("Opening…", 0.1),
            ("Reading the song…", 0.5),
            ("Listening for the beat…", 0.9),
            ("Putting it away…", 1.0),
        ][self.stage.get() as usize]
    }
}

pub fn back(session: &mut Session) -> Next {
    (session.guests, session.stay) = std::mem::take(&mut session.parked_visit);
    session.parked.take().or_else(|| go(Studio::default()))
}

impl Scene for Intake {
    fn update(&mut self, frame: &mut Frame) -> Next {
        let seconds =
            self.last_frame.replace(frame.seconds()).map_or(0.0, |last| frame.seconds() - last) as f32;
        self.progress += (self.stage().1 - self.progress) * (1.0 - (-1.5 * seconds).exp());
        frame.session.stage.goal = self.progress;
        let (haul, listings) = match self.job.poll()? {
            Ok(kept) => kept,
            Err(message) => {
                return go(Mishap { heading: "That won't play", message, way_on: None });
            }
        };
        let places = listings.into_iter().map(|listing| frame.session.library.put(listing)).collect();
        frame.session.stage.react(1, Animation::Meow);
        go(Setlist::of(haul, places))
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let layout = Layout::new(frame.screen, 3, 1.0);
        let centre = layout.hall().center();
        frame.session.stage.draw(canvas, layout.stage, frame.menu_beat());
        paws(canvas, centre - vec2(0.0, 60.0), frame.seconds());
        canvas.text(&self.stage().0, centre, Style::new(theme::LABEL, theme::CREAM));
        let bar = Rect { y: centre.y + 26.0, h: 14.0, ..frame.screen.column(280.0) };
        canvas.rounded(bar, 7.0, theme::SHADOW);
        canvas.rounded(Rect { w: (bar.w * self.progress).max(bar.h), ..bar }, 7.0, theme::MINT);
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        (ui.corner_button("Cancel", sprite::ICON_CLOSE) || ui.cancelled()).then(|| back(frame.session))?
    }

    fn is_aside(&self) -> bool {
        true
    }
}
