//! Clone Hero's `.chart`.

use super::{FRETS, Gem, Parts, STEMS, plain};
use crate::chart::Lane;
use crate::import::Finding;
use crate::import::score::{Score, check_size};
use crate::import::songs::Beside;
use crate::import::text::{self, Line};
use crate::json::Problem;

const OPEN: f64 = 7.0;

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

pub fn read(text: &str, beside: Beside) -> Result<Vec<Score>, Problem> {
    let (mut parts, mut others, mut count, mut open) = (Parts::new(), Vec::<&str>::new(), 0, None);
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
                "name" => parts.song.title = value,
                "artist" => parts.song.artist = value,
                "charter" => parts.song.author = value,
                "resolution" => parts.resolution = line.number(&value)?,
                "offset" => {
                    parts.offset_ms = 1000.0 * parts.skipped.unless_bad(line.number(&value)).unwrap_or(0.0)
                }
                "previewstart" => {
                    parts.song.preview_ms = text::number(&value).ok().map(|seconds| 1000.0 * seconds)
                }
                _ if key.ends_with("stream") && parts.streams.len() < STEMS.len() => {
                    parts.streams.push((key, value))
                }
                _ => {}
            }
        } else if section == "synctrack" {
            parts.tempos.extend(parts.skipped.unless_bad(tempo(&line)).flatten());
        } else if !section.ends_with("single") {
            others.extend(Some(line.section).filter(|section| others.last() != Some(section)));
        } else if let Some(gem) = parts.skipped.unless_bad(gem(&line)).flatten() {
            if parts.tracks.last().is_none_or(|(name, _)| *name != line.section) {
                parts.tracks.push((line.section, Vec::new()));
            }
            let last = parts.tracks.len() - 1;
            parts.tracks[last].1.push(gem);
            count += 1;
            check_size(parts.tracks.len(), count)?;
        }
    }
    if let Some(line) = open {
        return Err(line.problem(Finding::EndsInSection));
    } else if parts.tracks.is_empty() {
        parts.skipped.cause()?;
        return Err(Finding::NoGuitar.into());
    }
    Parts { others: others.len(), ..parts }.scores(beside)
}
