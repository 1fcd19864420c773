//! A song or a file that the player has brought: the wait for it, and then its charts.

use std::cell::Cell;
use std::rc::Rc;

use super::loading::{Loading, paws};
use super::mishap::Mishap;
use super::song_list::{SongList, cards};
use super::studio::Studio;
use super::{Frame, Next, Scene, Session, go};
use crate::art::pose::Animation;
use crate::art::sprite;
use crate::chart::Chart;
use crate::library::{Listing, Summary};
use crate::platform::intake::{self, Haul, Stage};
use crate::platform::own::Draft;
use crate::platform::{Job, Store};
use crate::render::hud::{Clock, Level};
use crate::render::{Canvas, Layout, Rect, Style, theme, vec2};
use crate::sharing::File;
use crate::ui::{Look, Rows, Ui};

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
        match draft.keep(&store).await {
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

fn back(session: &mut Session) -> Next {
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
                return go(Mishap { heading: "That won't play", message, way_on: ("Back", back) });
            }
        };
        let places = listings.into_iter().map(|listing| frame.session.library.put(listing)).collect();
        frame.session.stage.react(1, Animation::Meow);
        go(Setlist {
            summaries: haul.drafts.iter().map(|draft| Summary::of(&draft.show.chart)).collect(),
            haul,
            places,
        })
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
        let corner = Rect::new(8.0, 8.0, theme::TOUCH_TARGET, theme::TOUCH_TARGET);
        (ui.icon_button("Cancel", sprite::ICON_CLOSE, corner) || ui.cancelled())
            .then(|| back(frame.session))?
    }

    fn is_aside(&self) -> bool {
        true
    }
}

struct Setlist {
    haul: Haul,
    summaries: Vec<Summary>,
    /// In the library.
    places: Vec<usize>,
}

impl Setlist {
    fn rows(&self, ui: &mut Ui, rows: &mut Rows, session: &mut Session) -> Next {
        let (first, mut next) = (&self.haul.drafts[0], None);
        let (chart, seconds) =
            (&first.show.chart, self.summaries.iter().map(|summary| summary.seconds).max()?);
        let heading = rows.take(30.0);
        ui.caption(&chart.title, heading.center(), theme::HEADING - 2.0, theme::CREAM, heading.w);
        let facts = format!("{} BPM · {}", (chart.bpm * 100.0).round() / 100.0, Clock(seconds as i32));
        ui.words(rows, &facts, Style::new(theme::BODY, theme::LILAC));
        self.haul
            .remarks
            .iter()
            .take(20)
            .for_each(|remark| ui.words(rows, remark, Style::new(theme::SMALL + 1.5, theme::GOLD)));
        for (index, row) in ui.grid(rows, self.summaries.len(), 1, 52.0) {
            let (summary, draft) = (&self.summaries[index], &self.haul.drafts[index]);
            let (name, area) = (cards::chart_name(summary), Rect { w: row.w - row.h - 14.0, ..row });
            let response = ui.target(&name, area);
            ui.suggest_if(false);
            let (top, ink) = ui.key_cap(area, Some(cards::heat(summary)), response);
            let shown =
                if summary.title == chart.title { name.clone() } else { format!("{} {name}", summary.title) };
            ui.canvas.sprite(sprite::ICON_PLAY, top.point() + vec2(24.0, top.h / 2.0), 20.0, ink);
            ui.canvas.text(
                &shown,
                top.point() + vec2(44.0, top.h / 2.0),
                Style::new(theme::LABEL - 1.0, ink).left().within(top.w - 130.0),
            );
            let level = format!("Level {}", Level(summary.level));
            ui.canvas.text(
                &level,
                vec2(top.right() - 12.0, top.center().y),
                Style::new(theme::BODY - 1.0, ink).right(),
            );
            let pencil = Rect { x: area.right() + 6.0, w: row.h + 8.0, ..row };
            if response.clicked() {
                session.chosen = self.places.get(index).copied();
                next = go(Loading::at_hand(draft.clone()));
            } else if ui.tool(&format!("Edit {name}"), "Edit", Look::icon(sprite::ICON_PENCIL), true, pencil)
            {
                next = go(Loading::drafted(draft.clone()));
            }
        }
        if ui.button("Chart it from scratch", rows.take(theme::TOUCH_TARGET)) {
            let mut show = first.show.clone();
            show.chart = Chart { notes: Vec::new(), difficulty: None, left_out: None, ..show.chart };
            next = go(Loading::drafted(Draft::unkept(show, first.song_files.clone())));
        }
        next
    }
}

impl Scene for Setlist {
    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let layout = Layout::new(frame.screen, 3, 1.0);
        frame.session.stage.draw(canvas, layout.stage, frame.menu_beat());
        frame.session.stage.draw_hall(
            canvas,
            layout.hall(),
            Some(frame.screen.column(440.0)),
            frame.menu_beat(),
        );
    }

    fn controls(&mut self, ui: &mut Ui, frame: &mut Frame) -> Next {
        let corner = Rect::new(8.0, 8.0, theme::TOUCH_TARGET, theme::TOUCH_TARGET);
        let leaves = ui.icon_button("Back", sprite::ICON_BACK, corner) || ui.cancelled();
        let mut rows = Rows(frame.screen.column(400.0));
        rows.skip(Layout::new(frame.screen, 3, 1.0).stage.h + 8.0);
        let next = ui.scroll(rows.0, |ui, rows| self.rows(ui, rows, frame.session));
        if leaves {
            frame.session.chosen = self.places.first().copied();
            return go(SongList::default());
        }
        next
    }
}
