//! The wait for a show: for its chart and song, for the sound device, and in a browser for a first gesture.

use super::round::RoundScene;
use super::song_list::SongList;
use super::{Frame, Next, Scene};
use crate::art::{Venue, sprite};
use crate::library::Summary;
use crate::platform::{EventKind, Job, Key, Output, Show};
use crate::render::{Canvas, Layout, Screen, Style, Supply, Vec2, pulse, theme, vec2};
use crate::ui::{Button, Menu, row_or_column};

pub struct Loading {
    job: Job<Result<Show, String>>,
    loaded: Option<Result<Show, String>>,
    /// The title and the venue. A show that is launched directly has none until it has loaded.
    bill: Option<(String, Venue)>,
    auto: bool,
    menu: Menu,
}

impl Loading {
    pub fn new(job: Job<Result<Show, String>>, summary: Option<&Summary>, auto: bool) -> Self {
        let bill = summary.map(|summary| (summary.title.clone(), summary.venue()));
        Self { job, loaded: None, bill, auto, menu: Menu::default() }
    }
}

fn back_button(screen: Screen) -> [Button<()>; 1] {
    row_or_column([("Songs", ())], screen.size / 2.0 + vec2(0.0, 90.0), None)
}

impl Scene for Loading {
    fn update(&mut self, frame: &mut Frame) -> Next {
        if let Some(loaded) = self.job.poll() {
            if let Ok(show) = &loaded {
                self.bill = Some((show.chart.title.clone(), Venue::of_chart(show.chart.venue.as_deref())));
            }
            self.loaded = Some(loaded);
        }
        if frame.session.round_art == Supply::Failed && !matches!(self.loaded, Some(Err(_))) {
            self.loaded =
                Some(Err("The pictures of the notes did not load. Check the connection and reload.".into()));
        }
        let failed = matches!(self.loaded, Some(Err(_)));
        frame.session.stage.goal = 0.0;
        self.bill.as_ref().inspect(|(_, venue)| frame.session.stage.venue = *venue);
        // With no bill it was launched directly, and any key is the one that starts it.
        let cancellable = failed || (self.job.is_running() && self.bill.is_some());
        for event in frame.events {
            let clicked = failed && self.menu.handle(event.kind, &back_button(frame.screen)).is_some();
            if clicked || (cancellable && event.kind == EventKind::KeyDown(Key::ESCAPE)) {
                return SongList::default().into();
            }
        }
        match &self.loaded {
            Some(Ok(show))
                if frame.session.round_art == Supply::Here && frame.speaker.output() != Output::Waiting =>
            {
                RoundScene::new(show.clone(), self.auto, frame).into()
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (centre, width) = (frame.screen.size / 2.0, frame.screen.column(520.0).w);
        let heading = Style::new(theme::HEADING, theme::CREAM).within(width);
        if let Some(Err(message)) = &self.loaded {
            canvas.text(&"This show can't go on", centre - vec2(0.0, 90.0), heading);
            canvas.paragraph(
                message,
                centre - vec2(0.0, 45.0),
                Style::new(theme::BODY, theme::CORAL).within(width),
                6,
            );
            return self.menu.draw(canvas, &back_button(frame.screen));
        }
        let layout = Layout::new(frame.screen, 3);
        let centre = layout.hall().center();
        if let Some((title, _)) = &self.bill {
            frame.session.stage.draw(canvas, layout.stage, frame.seconds());
            canvas.text(title, centre + vec2(0.0, 10.0), heading);
        }
        for paw in 0..3 {
            let hop = pulse(frame.seconds() * 1.2 - f64::from(paw) / 3.0);
            let at = centre + vec2((f32::from(paw) - 1.0) * 64.0, -60.0 - 14.0 * hop);
            let colour = theme::lane_colour(paw, 3).faded(0.5 + 0.5 * hop);
            canvas.turned(sprite::PAW, at, Vec2::splat(52.0), 0.2 * (f32::from(paw) - 1.0), colour);
        }
        let wants_gesture = crate::platform::host::NEEDS_GESTURE && frame.speaker.output() == Output::Waiting;
        let (line, colour) = if wants_gesture {
            ("Tap or press a key to start", theme::GOLD)
        } else {
            ("Tuning up…", theme::LILAC)
        };
        canvas.text(&line, centre + vec2(0.0, 50.0), Style::new(theme::LABEL, colour));
    }
}
