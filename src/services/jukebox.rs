//! All that is heard apart from a round's own song: the menus' theme, the preview of a selected song, and the crowd.

use std::ops::Range;

use super::{Services, Show, ShowError, library};
use crate::audio::HouseSound;
use crate::chart::{Chart, Micros};
use crate::library::{SongId, Source};
use crate::platform::{Job, Output, Song, Speaker};
use crate::progress::Switch;
use crate::round::{Moment, Sheet};

/// A song that is only passed on the way to another is not loaded.
const DWELL: Micros = Micros::from_ms(350);
const PREVIEW: Micros = Micros::from_ms(18_000);
const FADE: Micros = Micros::from_ms(600);
/// The theme waits this long after a silent screen, for the applause.
const HUSH: Micros = Micros::from_ms(2500);

/// What a screen wants to be heard behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Music {
    Theme,
    Preview(SongId),
    /// The preview of the next song in the player's room. The number is another for each song.
    Room(u64),
    #[default]
    Silence,
}

struct Excerpt {
    song: Song,
    from: Micros,
}

enum Preview {
    /// There is nothing of the song to hear, or it cannot be loaded. Playing it will say why.
    Lacking,
    Ready(Excerpt),
    Playing(Excerpt, Moment),
}

#[derive(Default)]
pub struct Jukebox {
    music: Music,
    since: Moment,
    /// One at a time, since a thread cannot be called off.
    loading: Option<(SongId, Job<Option<Excerpt>>)>,
    preview: Option<(Music, Preview)>,
    theme_from: Moment,
    /// How loud a round wants the crowd's roar in this frame, from 0 to 1.
    pub roar: f32,
    /// What the speaker was last told of the theme and of the roar.
    gains: [f32; 2],
}

/// From where the chart says, or else the busiest stretch, which is most often the chorus.
fn span_to_preview(chart: &Chart) -> Range<Micros> {
    let sheet = Sheet::new(chart);
    let busiest =
        sheet.notes().iter().rev().max_by_key(|note| sheet.around(note.time, note.time + PREVIEW).len());
    let chosen = chart.preview_ms.map(Micros::from_fractional_ms).filter(|&from| from < sheet.end());
    let from = chosen.or(busiest.map(|note| note.time)).unwrap_or_default();
    // The fade in is over by then.
    let from = (from - FADE.scaled(0.5)).max(Micros::ZERO);
    from..from + PREVIEW + FADE
}

async fn excerpt(source: Source) -> Result<Option<Excerpt>, ShowError> {
    let (chart, files) = library::unpack_to_play(&source).await?;
    let span = span_to_preview(&chart);
    let song = Show::song_of(&chart, &files, span.clone()).await?;
    Ok(song.map(|song| Excerpt { song, from: span.start }))
}

impl Jukebox {
    pub fn is_previewing(&self, song: SongId) -> bool {
        matches!(self.preview, Some((music, Preview::Playing(..))) if music == Music::Preview(song))
    }

    pub fn is_previewing_a_room(&self) -> bool {
        matches!(self.preview, Some((Music::Room(_), Preview::Playing(..))))
    }

    fn turn_to(&mut self, music: Music, now: Moment, speaker: &mut dyn Speaker) {
        if self.music == Music::Silence && self.since != Moment::default() {
            self.theme_from = now + HUSH;
        }
        (self.music, self.since) = (music, now);
        if let Some((_, Preview::Playing(..))) = self.preview.take() {
            speaker.preview(None);
            self.theme_from = self.theme_from.max(now + DWELL + FADE);
        }
        if music == Music::Silence {
            self.loading = None;
        }
    }

    fn load_preview(&mut self, song: SongId, source: Option<&Source>, now: Moment) {
        if let Some((loaded, job)) = &mut self.loading
            && let Some(excerpt) = job.poll()
        {
            if *loaded == song {
                self.preview = Some((self.music, excerpt.map_or(Preview::Lacking, Preview::Ready)));
            }
            self.loading = None;
        }
        let is_due = self.preview.is_none() && self.loading.is_none() && now - self.since >= DWELL;
        if let Some(source) = source.filter(|_| is_due).cloned() {
            self.loading = Some((song, Job::new(async { excerpt(source).await.ok()? })));
        }
    }

    /// A room's song is here whole.
    fn take_preview(&mut self, Show { chart, song, .. }: &Show) {
        let excerpt = song.clone().map(|song| Excerpt { song, from: span_to_preview(chart).start });
        self.preview = Some((self.music, excerpt.map_or(Preview::Lacking, Preview::Ready)));
    }

    fn run_preview(&mut self, now: Moment, speaker: &mut dyn Speaker) {
        let next = match self.preview.take() {
            Some((_, Preview::Ready(excerpt))) if now - self.since >= DWELL => {
                speaker.preview(Some((&excerpt.song, excerpt.from)));
                Preview::Playing(excerpt, now)
            }
            // It comes round again after a breath.
            Some((_, Preview::Playing(excerpt, began))) if now - began >= PREVIEW => {
                speaker.preview(None);
                self.since = now + FADE;
                Preview::Ready(excerpt)
            }
            Some((_, same)) => same,
            None => return,
        };
        self.preview = Some((self.music, next));
    }

    fn plays_theme(&self, now: Moment) -> bool {
        match (self.music, &self.preview) {
            (Music::Silence, _) | (_, Some((_, Preview::Ready(_) | Preview::Playing(..)))) => false,
            // Between two previews it stays away.
            (Music::Preview(_) | Music::Room(_), None) => self.gains[0] > 0.0,
            _ => now >= self.theme_from,
        }
    }
}

impl Services {
    /// Call once a frame, with what the screen on top wants.
    pub fn keep_the_music_going(&mut self, wanted: Music, now: Moment, speaker: &mut dyn Speaker) {
        let volumes = self.settings().volumes();
        let is_heard = self.has_focus && speaker.output() == Output::Running && volumes.music > 0.0;
        let music =
            if is_heard && !self.settings().is_on(Switch::QUIET_MENUS) { wanted } else { Music::Silence };
        let jukebox = &mut self.jukebox;
        if music != jukebox.music {
            jukebox.turn_to(music, now, speaker);
        }
        if let Music::Preview(id) = music {
            let chart = self.library.song(id).and_then(|song| self.library.chart(*song.charts.first()?));
            jukebox.load_preview(id, chart.map(|chart| &chart.source), now);
        } else if matches!(music, Music::Room(_))
            && jukebox.preview.is_none()
            && let Some(show) = self.room.as_ref().and_then(|visit| visit.setlist.show(&visit.stance.show))
        {
            jukebox.take_preview(show);
        }
        jukebox.run_preview(now, speaker);
        let theme = if jukebox.plays_theme(now) { volumes.music } else { 0.0 };
        let gains = [theme, std::mem::take(&mut jukebox.roar) * volumes.crowd];
        for ((sound, gain), sent) in
            [HouseSound::Theme, HouseSound::Roar].into_iter().zip(gains).zip(&mut jukebox.gains)
        {
            if std::mem::replace(sent, gain) != gain {
                speaker.house(sound, gain);
            }
        }
    }
}
