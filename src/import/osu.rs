//! osu!mania's `.osu`.

use super::Finding;
use super::effects::{Change, by_tempo};
use super::left_out::Thing;
use super::score::{Hit, Mark, Score, check_size};
use super::skipped::Skipped;
use super::songs::Beside;
use super::text::{self, Line};
use crate::chart::{Lane, MAX_LANES};
use crate::json::Problem;
use crate::words::imports;

const MANIA: f64 = 3.0;
const FIELD_WIDTH: f64 = 512.0;
/// Files of a version below 5 are this much early.
const OLD_DELAY_MS: f64 = 24.0;
const CIRCLE: u32 = 1;
const SLIDER: u32 = 2;
const SPINNER: u32 = 8;
const HOLD: u32 = 128;
/// A tempo outside this is a trick on the scroll speed.
const HONEST_BPMS: std::ops::RangeInclusive<f64> = 15.0..=1000.0;
/// What a green line can do to the scroll speed.
pub const VELOCITIES: std::ops::RangeInclusive<f64> = 0.01..=10.0;

#[derive(Clone, Copy)]
struct Point {
    ms: f64,
    /// Negative for a change of speed, in percent of the time that a slider would take.
    beat_ms: f64,
}

fn point(line: &Line, delay: f64) -> Result<Option<Point>, Problem> {
    let fields: Vec<&str> = line.text.trim_end_matches(',').split(',').collect();
    match fields[..] {
        [ms, _, meter, ..] if (fields.len() > 8 || meter.len() > 9) && text::number(ms).is_ok() => {
            Err(line.problem(Finding::TooManyValues))
        }
        // Tricks use lengths such as `NaN` and `1E+300`.
        [ms, length, ..] => {
            let beat_ms: f64 = length.trim().parse().or_else(|_| line.number(length))?;
            let point = Point { ms: line.number(ms)? + delay, beat_ms };
            Ok(Some(point).filter(|_| beat_ms.is_finite() && beat_ms != 0.0))
        }
        _ => Err(line.problem(Finding::ShortTimingPoint)),
    }
}

/// Each timing point begins a beat, so the beat before it is stretched or squeezed to fit.
pub(super) fn marks(tempos: impl Iterator<Item = Change>) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    for (ms, bpm) in tempos.filter(|(_, bpm)| HONEST_BPMS.contains(bpm)) {
        marks.pop_if(|last| last.ms == ms);
        if let Some(last) = marks.last() {
            let beats = (ms - last.ms) * last.bpm / 60_000.0;
            let from = last.ms + (beats.round() - 1.0).max(0.0) * 60_000.0 / last.bpm;
            if (beats - beats.round()).abs() > 1e-3 && beats >= 0.25 {
                marks.push(Mark::new(from, 60_000.0 / (ms - from)));
            }
        }
        marks.push(Mark::new(ms, bpm));
    }
    marks
}

struct Reader {
    score: Score,
    delay: f64,
    slider_multiplier: f64,
    /// In order of time: all, and those that set a tempo.
    points: Vec<Point>,
    tempos: Vec<Point>,
    keysounds: usize,
}

impl Reader {
    fn slider_ms(&self, ms: f64, pixels: f64) -> f64 {
        let latest =
            |points: &[Point]| points[..points.partition_point(|point| point.ms <= ms)].last().copied();
        let beat_ms =
            latest(&self.tempos).or(self.tempos.first().copied()).map_or(1000.0, |point| point.beat_ms);
        let slowness = latest(&self.points)
            .filter(|point| point.beat_ms < 0.0)
            .map_or(1.0, |point| (-point.beat_ms / 100.0).clamp(0.1, 100.0));
        pixels / (100.0 * self.slider_multiplier) * beat_ms * slowness
    }

    fn object(&mut self, line: &Line) -> Result<(), Problem> {
        let fields: Vec<&str> = line.text.split(',').collect();
        let [x, _, time, kind, _, rest @ ..] = &fields[..] else {
            return Err(line.problem(Finding::ShortObject));
        };
        let (ms, kind, lanes) =
            (line.number(time)? + self.delay, line.number(kind)? as u32, f64::from(self.score.lanes));
        let is = |flag: u32| kind & flag != 0;
        // The file's name, which comes last, may have commas too.
        let samples = line.text.splitn(6, ',').nth(5).unwrap_or_default();
        let end_ms = match rest {
            // Some converters put a comma after a hold's end.
            [end, _]
                if is(HOLD) && !is(CIRCLE) && text::number(end).is_ok_and(|end| end + self.delay > ms) =>
            {
                line.number(end)? + self.delay
            }
            [first, _, ..] if (is(CIRCLE) || is(HOLD)) && !first.contains(':') && !first.is_empty() => {
                return Err(line.problem(Finding::TooManyValues));
            }
            _ if is(CIRCLE) => ms,
            [path, slides, pixels, ..] if is(SLIDER) && path.contains('|') => {
                ms + self.slider_ms(ms, line.number(slides)?.max(1.0) * line.number(pixels)?)
            }
            [end, ..] if is(HOLD) || is(SPINNER) => {
                line.number(end.split(':').next().unwrap_or_default())? + self.delay
            }
            [] if is(HOLD) => ms,
            [first, _, ..] if text::number(first).is_ok() => return Err(line.problem(Finding::TooManyValues)),
            _ => return Err(line.problem(Finding::StrangeObject(line.text.into()))),
        };
        self.keysounds +=
            usize::from(samples.rsplit(':').next().is_some_and(|file| file.contains('.')) && !is(SLIDER));
        let lane = (line.number(x)?.trunc() * lanes / FIELD_WIDTH).floor().clamp(0.0, lanes - 1.0) as Lane;
        self.score.hits.push(Hit::new(ms, end_ms, lane));
        Ok(())
    }
}

/// osu! skips a line that it cannot read. A decimal comma is on every line that has a fraction, though.
fn skip(problem: Problem, skipped: &mut Skipped) -> Result<(), Problem> {
    if problem.found() == Some(&Finding::TooManyValues) {
        return Err(problem);
    }
    skipped.add(problem);
    Ok(())
}

/// The picture in an event such as `0,0,"sky, blue.jpg",0,0`.
fn background(event: &str) -> Option<&str> {
    let mut fields = event.splitn(3, ',').map(str::trim);
    let (kind, rest) = (fields.next()?, fields.nth(1)?);
    let name = rest.strip_prefix('"').map_or(rest.split(',').next(), |quoted| quoted.split('"').next());
    name.filter(|_| kind == "0" || kind.eq_ignore_ascii_case("Background"))
}

/// Only the metadata may hold `//` as text.
fn uncommented(mut line: Line) -> Line {
    if !line.is_in("Metadata") {
        line.text = line.text.split("//").next().unwrap_or_default().trim_end();
    }
    line
}

pub(super) fn read(text: &str, beside: Beside) -> Result<Vec<Score>, Problem> {
    let version = text::lines(text).next().and_then(|line| {
        line.text.to_ascii_lowercase().split_once("osu file format v")?.1.parse::<u32>().ok()
    });
    let delay = if version.is_some_and(|version| version < 5) { OLD_DELAY_MS } else { 0.0 };
    let score = Score { difficulty: "Normal".into(), ..Score::default() };
    let mut reader =
        Reader { score, delay, slider_multiplier: 1.4, points: Vec::new(), tempos: Vec::new(), keysounds: 0 };
    let (mut mode, mut keys, mut audio) = (0.0, 5.0, "");
    let (mut skipped, mut backdrop) = (Skipped::default(), None);
    for line in text::lines(text).filter(|line| !line.is_in("HitObjects")).map(uncommented) {
        let score = &mut reader.score;
        if line.is_in("TimingPoints") {
            match point(&line, delay) {
                Ok(point) => reader.points.extend(point),
                Err(problem) => skip(problem, &mut skipped)?,
            }
        } else if line.is_in("Events") {
            reader.keysounds += usize::from(line.text.starts_with("Sample,") || line.text.starts_with("5,"));
            backdrop = backdrop.or(background(line.text));
        } else if let Some((key, value)) = line.setting(':') {
            match key.as_str() {
                "mode" => mode = line.number(value)?,
                "circlesize" => keys = line.number(value)?.round(),
                "slidermultiplier" => {
                    let multiplier = skipped.unless_bad(line.number(value));
                    reader.slider_multiplier = multiplier.unwrap_or(reader.slider_multiplier).clamp(0.4, 3.6);
                }
                "audiofilename" => audio = value,
                "previewtime" => score.preview_ms = text::number(value).ok().map(|ms| ms + delay),
                "title" if !value.is_empty() => score.title = value.into(),
                "titleunicode" if score.title.is_empty() => score.title = value.into(),
                "artist" => score.artist = value.into(),
                "creator" => score.author = value.into(),
                "version" if !value.is_empty() => score.difficulty = value.into(),
                _ => {}
            }
        }
    }
    if version.is_none() && mode != MANIA {
        return Err(Problem::new(imports::line(1), Finding::NotOsu));
    } else if mode != MANIA {
        return Err(Problem::new("Mode", Finding::OtherMode(mode)));
    } else if !(1.0..=MAX_LANES as f64).contains(&keys) {
        return Err(Problem::new("CircleSize", Finding::KeysOutOfRange(keys)));
    }
    // At one time, a change of speed comes after the tempo that it changes.
    reader.points.sort_by(|a, b| a.ms.total_cmp(&b.ms).then((a.beat_ms < 0.0).cmp(&(b.beat_ms < 0.0))));
    reader.tempos = reader.points.iter().copied().filter(|point| point.beat_ms > 0.0).collect();
    reader.score.lanes = keys as Lane;
    for line in text::lines(text).filter(|line| line.is_in("HitObjects")) {
        let read = reader.object(&line).or_else(|_| reader.object(&uncommented(line)));
        read.or_else(|problem| skip(problem, &mut skipped))?;
        check_size(1, reader.score.hits.len())?;
    }

    let Reader { mut score, points, tempos, keysounds, .. } = reader;
    let tempos: Vec<Change> = tempos.iter().map(|point| (point.ms, 60_000.0 / point.beat_ms)).collect();
    let velocity = |point: &Point| (-100.0 / point.beat_ms).clamp(*VELOCITIES.start(), *VELOCITIES.end());
    let green = points.iter().filter(|point| point.beat_ms < 0.0);
    let velocities: Vec<Change> = green.map(|point| (point.ms, velocity(point))).collect();
    score.marks = marks(tempos.iter().copied());
    score.effects.scroll = by_tempo(&tempos, &velocities, score.end_ms());
    score.pictures.background = backdrop.and_then(|name| beside.picture(name));
    score.leave_out(keysounds, Thing::Keysound);
    // A chart that is all keysounds has no song, and plays to the metronome.
    if !audio.is_empty() && !audio.eq_ignore_ascii_case("virtual") {
        score.add_song(audio, beside.song("AudioFilename", audio)?);
    }
    let mut scores = vec![score];
    skipped.tell(&mut scores)?;
    Ok(scores)
}
