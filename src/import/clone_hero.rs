//! Clone Hero's `.chart`, with the `song.ini` beside it.

use super::Finding;
use super::left_out::Thing;
use super::score::{Hit, Mark, Score, check_size};
use super::skipped::Skipped;
use super::songs::Beside;
use super::text::{self, Line};
use crate::chart::Lane;
use crate::json::Problem;

const FRETS: Lane = 5;
const OPEN: f64 = 7.0;
/// Where an open note goes, as far as they are free.
const OPEN_LANES: [Lane; 5] = [2, 1, 3, 0, 4];
const STEMS: [&str; 14] = [
    "song", "guitar", "rhythm", "bass", "keys", "drums", "drums_1", "drums_2", "drums_3", "drums_4",
    "vocals", "vocals_1", "vocals_2", "crowd",
];

/// Its tick, its fret or `None` if it is open, and its length in ticks.
type Gem = (f64, Option<Lane>, f64);

/// A line such as `768 = N 2 96`: its tick, its kind, and the rest.
fn event<'a>(line: &Line<'a>) -> Result<(f64, &'a str, Vec<&'a str>), Problem> {
    let (tick, rest) = line.text.split_once('=').ok_or_else(|| line.problem(Finding::NoEvent))?;
    let mut words = rest.split_whitespace();
    Ok((line.number(tick)?.max(0.0), words.next().unwrap_or_default(), words.take(2).collect()))
}

/// A `B` line's tick and tempo.
fn tempo(line: &Line) -> Result<Option<(f64, f64)>, Problem> {
    let (tick, "B" | "b", words) = event(line)? else { return Ok(None) };
    let bpm = line.number(words.first().unwrap_or(&""))? / 1000.0;
    Ok((bpm > 0.0).then_some((tick, bpm)))
}

/// An `N` line's note. Its other numbers are flags.
fn gem(line: &Line) -> Result<Option<Gem>, Problem> {
    let (tick, "N" | "n", words) = event(line)? else { return Ok(None) };
    let [number, length] = words[..] else { return Err(line.problem(Finding::ShortGem)) };
    let (number, length) = (line.number(number)?, line.number(length)?.max(0.0));
    let fret = (0.0..f64::from(FRETS)).contains(&number).then_some(number as Lane);
    Ok((fret.is_some() || number == OPEN).then_some((tick, fret, length)))
}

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

/// Gives its delay in milliseconds.
fn read_ini(score: &mut Score, beside: Beside, skipped: &mut Skipped) -> Result<f64, Problem> {
    let (bytes, mut delay) = (beside.read("song.ini").unwrap_or_default(), 0.0);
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
            "delay" => match text::number(value) {
                Ok(ms) => delay = ms,
                Err(cause) => skipped.add(Problem::new("song.ini: delay", cause)),
            },
            _ => {}
        }
    }
    Ok(delay)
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

pub fn read(text: &str, beside: Beside) -> Result<Vec<Score>, Problem> {
    let mut song = Score { lanes: FRETS, ..Score::default() };
    let (mut resolution, mut offset_ms, mut streams, mut tempos) = (192.0, 0.0, Vec::new(), Vec::new());
    let (mut tracks, mut others, mut count): (Vec<(&str, Vec<Gem>)>, Vec<&str>, _) =
        (Vec::new(), Vec::new(), 0);
    let (mut open, mut skipped) = (None, Skipped::default());
    for line in text::lines(text) {
        open = Some(line).filter(|line| line.text == "{" || open.is_some() && line.text != "}");
        let section = line.section.to_ascii_lowercase();
        if open.is_none() || line.text == "{" || matches!(section.as_str(), "" | "events") {
            continue;
        } else if section == "song" {
            let Some((key, value)) = line
                .setting('=')
                .map(|(key, value)| (key, plain(value)))
                .filter(|(_, value)| !value.is_empty())
            else {
                continue;
            };
            match key.as_str() {
                "name" => song.title = value,
                "artist" => song.artist = value,
                "charter" => song.author = value,
                "resolution" => resolution = line.number(&value)?,
                "offset" => offset_ms = 1000.0 * skipped.unless_bad(line.number(&value)).unwrap_or(0.0),
                "previewstart" => song.preview_ms = text::number(&value).ok().map(|seconds| 1000.0 * seconds),
                _ if key.ends_with("stream") && streams.len() < STEMS.len() => streams.push((key, value)),
                _ => {}
            }
        } else if section == "synctrack" {
            tempos.extend(skipped.unless_bad(tempo(&line)).flatten());
        } else if !section.ends_with("single") {
            others.extend(Some(line.section).filter(|section| others.last() != Some(section)));
        } else if let Some(gem) = skipped.unless_bad(gem(&line)).flatten() {
            if tracks.last().is_none_or(|(name, _)| *name != line.section) {
                tracks.push((line.section, Vec::new()));
            }
            let last = tracks.len() - 1;
            tracks[last].1.push(gem);
            count += 1;
            check_size(tracks.len(), count)?;
        }
    }
    if let Some(line) = open {
        return Err(line.problem(Finding::EndsInSection));
    } else if tracks.is_empty() {
        skipped.cause()?;
        return Err(Finding::NoGuitar.into());
    } else if resolution <= 0.0 {
        return Err(Problem::new("Resolution", Finding::NoResolution(resolution)));
    }
    offset_ms =
        Some(read_ini(&mut song, beside, &mut skipped)?).filter(|&delay| delay != 0.0).unwrap_or(offset_ms);
    song.songs = songs(&streams, beside)?;
    song.leave_out(others.len(), Thing::OtherPart);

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
