//! A song's folder of Clone Hero or Frets on Fire: a chart in either format, `song.ini` and the stems.

pub mod chart;
pub mod midi;

use super::Finding;
use super::left_out::Thing;
use super::score::{Hit, Mark, Score, check_size};
use super::skipped::Skipped;
use super::songs::Beside;
use super::text;
use crate::chart::Lane;
use crate::json::Problem;

const FRETS: Lane = 5;
/// Where an open note goes, as far as they are free.
const OPEN_LANES: [Lane; 5] = [2, 1, 3, 0, 4];
const STEMS: [&str; 14] = [
    "song", "guitar", "rhythm", "bass", "keys", "drums", "drums_1", "drums_2", "drums_3", "drums_4",
    "vocals", "vocals_1", "vocals_2", "crowd",
];

/// Its tick, its fret or `None` if it is open, and its length in ticks.
type Gem = (f64, Option<Lane>, f64);

/// Some editors colour a name, as in `<color=red>Name</color>`.
fn plain(value: &str) -> String {
    let value = text::short(value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(value));
    let mut parts = value.split('<');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_once('>').filter(|_| value.contains("</")) {
        Some((_, after)) => text + after,
        None => text + "<" + part,
    })
}

fn read_ini(parts: &mut Parts, beside: Beside) -> Result<(), Problem> {
    let (bytes, score, mut delay) = (beside.read("song.ini").unwrap_or_default(), &mut parts.song, 0.0);
    // Frets on Fire has a cassette's label for a cover.
    score.pictures.cover = beside.picture("album").or_else(|| beside.picture("label"));
    score.pictures.background = beside.picture_in("", |name| name.starts_with("background"));
    for line in text::lines(&text::decode(&bytes)?) {
        let Some((key, value)) = line.setting('=').filter(|(_, value)| !value.is_empty()) else { continue };
        match key.as_str() {
            "name" => score.title = plain(value),
            "artist" => score.artist = plain(value),
            "charter" | "frets" => score.author = plain(value),
            "preview_start_time" => score.preview_ms = text::number(value).ok().or(score.preview_ms),
            "cover" => score.pictures.cover = beside.picture(value).or(score.pictures.cover.take()),
            "background" => {
                score.pictures.background = beside.picture(value).or(score.pictures.background.take())
            }
            "sustain_cutoff_threshold" if parts.least_sustain.is_some() => {
                // Editors give a plain note one tick.
                let ticks = text::number(value).ok().filter(|&ticks| ticks >= 0.0);
                parts.least_sustain = ticks.map(|ticks| ticks.max(2.0)).or(parts.least_sustain);
            }
            "delay" => match text::number(value) {
                Ok(ms) => delay = ms,
                Err(cause) => parts.skipped.add(Problem::new("song.ini: delay", cause)),
            },
            _ => {}
        }
    }
    if delay != 0.0 {
        parts.offset_ms = delay;
    }
    Ok(())
}

fn songs(named: &[(String, String)], beside: Beside) -> Result<Vec<String>, Problem> {
    // Numbered parts take the place of the whole.
    let is_split = |stem: &str| beside.sound_named("", &format!("{stem}_1")).is_some();
    let mut songs: Vec<String> =
        STEMS.iter().filter(|stem| !is_split(stem)).filter_map(|stem| beside.sound_named("", stem)).collect();
    if songs.is_empty() {
        for (field, name) in named {
            // Editors store the whole path on the charter's own machine.
            let song = beside.song(field, name.rsplit(['/', '\\']).next().unwrap_or_default())?;
            songs.extend(Some(song).filter(|song| !songs.contains(song)));
        }
    }
    let first = songs.first().cloned();
    songs.retain(|song| beside.has(song));
    if songs.is_empty() {
        songs.push(beside.only_sound().or(first).unwrap_or("song.ogg".into()));
    }
    Ok(songs)
}

fn hits(mut gems: Vec<Gem>, ms_at: &dyn Fn(f64) -> f64) -> Vec<Hit> {
    // Open notes come last on their tick.
    gems.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.unwrap_or(FRETS).cmp(&b.1.unwrap_or(FRETS))));
    let mut taken_until = [f64::MIN; FRETS as usize];
    let hit = |(tick, fret, length): Gem| {
        let free = OPEN_LANES.into_iter().find(|&lane| taken_until[usize::from(lane)] < tick);
        let lane = fret.or(free).unwrap_or(OPEN_LANES[0]);
        taken_until[usize::from(lane)] = tick + length;
        Hit::new(ms_at(tick), ms_at(tick + length), lane)
    };
    gems.into_iter().map(hit).collect()
}

/// What either format says, in ticks.
#[derive(Default)]
struct Parts<'a> {
    song: Score,
    /// Ticks to a beat.
    resolution: f64,
    offset_ms: f64,
    /// In a format that gives every note a length, the shortest that is a sustain.
    least_sustain: Option<f64>,
    /// The fields that name sound files, and what they name.
    streams: Vec<(String, String)>,
    /// Each a tick and a tempo.
    tempos: Vec<(f64, f64)>,
    /// Each difficulty, by its name.
    tracks: Vec<(&'a str, Vec<Gem>)>,
    /// How many other instruments' there are.
    others: usize,
    skipped: Skipped,
}

impl Parts<'_> {
    fn new() -> Self {
        Self { song: Score { lanes: FRETS, ..Score::default() }, resolution: 192.0, ..Self::default() }
    }

    fn scores(mut self, beside: Beside) -> Result<Vec<Score>, Problem> {
        if self.resolution <= 0.0 {
            return Err(Problem::new("Resolution", Finding::NoResolution(self.resolution)));
        }
        read_ini(&mut self, beside)?;
        let Self { mut song, resolution, offset_ms, mut tempos, mut tracks, skipped, .. } = self;
        song.songs = songs(&self.streams, beside)?;
        song.leave_out(self.others, Thing::OtherPart);
        let least_sustain = self.least_sustain.unwrap_or(0.0);
        for gem in tracks.iter_mut().flat_map(|(_, gems)| gems).filter(|gem| gem.2 < least_sustain) {
            gem.2 = 0.0;
        }

        tempos.sort_by(|a, b| a.0.total_cmp(&b.0));
        if tempos.first().is_none_or(|(tick, _)| *tick > 0.0) {
            tempos.insert(0, (0.0, 120.0));
        }
        let later = |mark: &Mark, ticks: f64| mark.ms + ticks / resolution * 60_000.0 / mark.bpm;
        for (index, &(tick, bpm)) in tempos.iter().enumerate() {
            song.marks.push(Mark::new(
                song.marks.last().map_or(offset_ms, |last| later(last, tick - tempos[index - 1].0)),
                bpm,
            ));
        }
        check_size(0, tracks.len() * tempos.len())?;
        let ms_at = |tick: f64| {
            let index = tempos.partition_point(|(from, _)| *from <= tick).saturating_sub(1);
            later(&song.marks[index], tick - tempos[index].0)
        };
        let mut scores: Vec<Score> = tracks
            .into_iter()
            .map(|(name, gems)| Score { difficulty: name.into(), hits: hits(gems, &ms_at), ..song.clone() })
            .collect();
        skipped.tell(&mut scores)?;
        Ok(scores)
    }
}
