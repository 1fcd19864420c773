//! A taste of a song in the list. Nothing is loaded until one is asked for.

use crate::audio::tones;
use crate::chart::Micros;
use crate::library::{SongId, Source};
use crate::platform::Job;
use crate::round::Sheet;
use crate::screens::Frame;
use crate::services::conductor::{Conductor, Cues, cues_of};
use crate::services::{Show, ShowError};

const LENGTH: Micros = Micros::from_ms(15_000);
const FADE: Micros = Micros::from_ms(1500);

pub struct Preview {
    pub song: SongId,
    job: Job<Result<Show, ShowError>>,
    /// With where the fade begins, and whether it has.
    playing: Option<(Conductor, Micros, bool)>,
}

impl Preview {
    pub fn of(song: SongId, source: &Source) -> Self {
        Self { song, job: Show::load(source.clone()), playing: None }
    }

    pub fn is_loading(&self) -> bool {
        self.job.is_running()
    }

    /// Says whether it goes on.
    pub fn update(&mut self, frame: &mut Frame) -> bool {
        match self.job.poll() {
            Some(Ok(show)) => self.start(&show, frame),
            Some(Err(message)) => frame.services.notices.add(message),
            None => {}
        }
        let Some((conductor, fade_at, fading)) = &mut self.playing else { return self.job.is_running() };
        conductor.listen(frame.speaker);
        let position = conductor.conduct(frame.speaker, frame.now);
        if position >= *fade_at && !std::mem::replace(fading, true) {
            frame.speaker.fade_out(FADE);
        }
        position < *fade_at + FADE
    }

    /// From where the chart says, or else from the busiest stretch, which is most often the chorus.
    fn start(&mut self, show: &Show, frame: &mut Frame) {
        let sheet = Sheet::new(&show.chart);
        let busiest =
            sheet.notes().iter().rev().max_by_key(|note| sheet.around(note.time, note.time + LENGTH).len());
        let chosen = show.chart.preview_ms.map(Micros::from_fractional_ms).filter(|&from| from < sheet.end());
        let from = chosen.or(busiest.map(|note| note.time - Micros::from_ms(200))).unwrap_or_default();
        frame.speaker.load(show.song.as_ref(), tones::bank(show.chart.vibe, sheet.lanes));
        let cues = if show.song.is_some() { Cues::new() } else { cues_of(&sheet) };
        let mut conductor = Conductor::new(cues, None, 1.0);
        conductor.start(frame.speaker, from, frame.now);
        self.playing = Some((conductor, (from + LENGTH).min(sheet.end()), false));
    }
}
