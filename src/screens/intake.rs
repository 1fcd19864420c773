//! A song or a file that the player has brought: the wait while it is opened and stored.

use std::cell::Cell;
use std::rc::Rc;

use super::error_screen::ErrorScreen;
use super::setlist::Setlist;
use super::{Frame, Screen, Step, replace};
use crate::art::pose::Animation;
use crate::art::sprite;
use crate::library::Listing;
use crate::platform::Job;
use crate::render::figures::paws;
use crate::render::{Canvas, Layout, Rect, Style, theme, vec2};
use crate::services::Store;
use crate::services::imports::{self, Haul, ImportStep};
use crate::sharing::File;
use crate::ui::Ui;
use crate::words;

/// Stored, with a listing for each chart that could be.
type Kept = Result<(Haul, Vec<Listing>), String>;

pub struct Intake {
    job: Job<Kept>,
    step: Rc<Cell<ImportStep>>,
    /// From 0 to 1. It creeps through each step, whose own length is not known.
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
                haul.remarks.push(words::make::will_not_here(cause));
                break;
            }
        }
    }
    (haul, listings)
}

impl Intake {
    pub fn of(files: Job<Result<Vec<File>, String>>, store: Store) -> Self {
        let step = Rc::<Cell<ImportStep>>::default();
        let told = Rc::clone(&step);
        let job = Job::new(async move {
            let haul = imports::take(files.finish().await?, &told).await?;
            told.set(ImportStep::Keeping);
            Ok(keep(haul, store).await)
        });
        Self { job, step, progress: 0.0, last_frame: None }
    }

    /// Its words, and the progress at its end.
    fn step(&self) -> (&'static str, f32) {
        [
            (words::make::opening(), 0.1),
            (words::make::reading_the_song(), 0.5),
            (words::make::listening_for_the_beat(), 0.9),
            (words::make::putting_it_away(), 1.0),
        ][self.step.get() as usize]
    }
}

impl Screen for Intake {
    fn name(&self) -> &'static str {
        words::make::import()
    }

    fn update(&mut self, frame: &mut Frame) -> Step {
        let seconds =
            self.last_frame.replace(frame.seconds()).map_or(0.0, |last| frame.seconds() - last) as f32;
        self.progress += (self.step().1 - self.progress) * (1.0 - (-1.5 * seconds).exp());
        frame.services.stage.goal = self.progress;
        let (haul, listings) = match self.job.poll() {
            None => return Step::Stay,
            Some(Ok(kept)) => kept,
            Some(Err(message)) => {
                return replace(ErrorScreen { heading: words::make::that_wont_play(), message });
            }
        };
        let places = listings.into_iter().map(|listing| frame.services.library.put(listing)).collect();
        frame.services.stage.react(1, Animation::Meow);
        replace(Setlist::of(haul, places))
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let layout = Layout::new(frame.surface, 3, 1.0);
        let centre = layout.hall().center();
        frame.services.stage.draw(canvas, layout.stage, frame.menu_beat());
        paws(canvas, centre - vec2(0.0, 60.0), frame.seconds());
        canvas.text(&self.step().0, centre, Style::new(theme::LABEL, theme::CREAM));
        let bar = Rect { y: centre.y + 26.0, h: 14.0, ..frame.surface.column(280.0) };
        canvas.rounded(bar, 7.0, theme::SHADOW);
        canvas.rounded(Rect { w: (bar.w * self.progress).max(bar.h), ..bar }, 7.0, theme::MINT);
    }

    fn controls(&mut self, ui: &mut Ui, _frame: &mut Frame) -> Step {
        if ui.corner_button(words::make::cancel(), sprite::ICON_CLOSE) { Step::Pop } else { Step::Stay }
    }
}
