//! StepMania's and Etterna's `.sm` and `.ssc`.

mod tags;
mod timing;

use super::score::{Hit, Score, check_size};
use super::songs::Beside;
use super::text;
use crate::chart::Lane;
use crate::json::{Problem, quoted};
use tags::Tag;
use timing::{Pairs, Timing, Written};

const LANES: usize = 4;
const STYLE: &str = "dance-single";
/// From this version of `.ssc` on, a chart's own timing counts.
const SPLIT_TIMING: f64 = 0.7;

/// What a song's tags say, or a chart's.
#[derive(Clone, Default)]
struct Header {
    score: Score,
    music: String,
    style: String,
    speed_changes: usize,
}

impl Tag {
    fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem::new(format!("#{}", crate::json::excerpt(&self.name)), cause)
    }

    fn number(&self) -> Result<f64, Problem> {
        if self.value.is_empty() {
            Ok(0.0)
        } else {
            text::number(&self.value).map_err(|cause| self.problem(cause))
        }
    }

    fn pairs(&self) -> Result<Pairs, Problem> {
        let pair = |item: &str| {
            let comma =
                || format!("{} is no beat=value pair; write a decimal comma as a point", quoted(item.trim()));
            let (beat, value) = item.split_once('=').ok_or_else(comma)?;
            Ok((text::number(beat)?, text::number(value)?))
        };
        let items = self.value.split(',').filter(|item| !item.trim().is_empty());
        items.map(pair).collect::<Result<_, String>>().map_err(|cause| self.problem(cause))
    }

    /// Says whether it is a tag of timing.
    fn time(&self, timing: &mut Written) -> Result<bool, Problem> {
        match self.name.as_str() {
            "OFFSET" => timing.offset_seconds = self.number()?,
            "BPMS" => timing.bpms = self.pairs()?,
            "STOPS" | "FREEZES" => timing.stops = self.pairs()?,
            "DELAYS" => timing.delays = self.pairs()?,
            "WARPS" => timing.warps = self.pairs()?,
            "FAKES" => timing.fakes = self.pairs()?,
            _ => return Ok(false),
        }
        Ok(!self.value.is_empty())
    }

    fn describe(&self, header: &mut Header) {
        let (score, value) = (&mut header.score, || text::short(&self.value));
        match self.name.as_str() {
            _ if self.value.is_empty() => {}
            "TITLE" => score.title = value(),
            // Old files are in all sorts of encodings, but these are in ASCII.
            "TITLETRANSLIT" if score.title.contains(char::REPLACEMENT_CHARACTER) => score.title = value(),
            "ARTISTTRANSLIT" if score.artist.contains(char::REPLACEMENT_CHARACTER) => score.artist = value(),
            "SUBTITLE" => score.title = text::short(&[score.title.as_str(), &value()].join(" ")),
            "ARTIST" => score.artist = value(),
            "CREDIT" => score.author = value(),
            "DIFFICULTY" => score.difficulty = value(),
            "SAMPLESTART" => score.preview_ms = self.number().ok().map(|seconds| 1000.0 * seconds),
            "MUSIC" => header.music = value(),
            "STEPSTYPE" => header.style = value(),
            "SPEEDS" | "SCROLLS" => header.speed_changes += self.value.matches(',').count(),
            _ => {}
        }
    }
}

/// A row's marks, without the `[keysounds]` and `{attacks}` that may follow each.
fn marks_of(row: &str) -> impl Iterator<Item = u8> {
    let mut closer = None;
    row.bytes().filter(move |&byte| {
        let was_inside = closer.take_if(|closer| *closer == byte).is_some();
        closer = closer.or(match byte {
            b'[' => Some(b']'),
            b'{' => Some(b'}'),
            _ => None,
        });
        closer.is_none() && !was_inside
    })
}

fn read_notes(notes: &str, timing: &Timing, score: &mut Score) -> Result<(), Problem> {
    let (mut heads, mut mines, mut fakes, mut rolls) = ([None::<usize>; LANES], 0, 0, 0);
    for (measure, number) in notes.split(',').zip(0_u32..) {
        let (rows, count) = (measure.split_ascii_whitespace(), measure.split_ascii_whitespace().count());
        for (index, row) in rows.enumerate().filter(|(_, row)| *row != "0000") {
            check_size(0, score.hits.len())?;
            let (ms, counts) = timing.at(4.0 * (f64::from(number) + index as f64 / count as f64));
            for (lane, mark) in marks_of(row).take(LANES).enumerate() {
                match mark.to_ascii_uppercase() {
                    b'1' | b'2' | b'4' | b'L' if !counts => (fakes, heads[lane]) = (fakes + 1, None),
                    b'1' | b'L' => score.hits.push(Hit::new(ms, ms, lane as Lane)),
                    head @ (b'2' | b'4') => {
                        (heads[lane], rolls) = (Some(score.hits.len()), rolls + usize::from(head == b'4'));
                        score.hits.push(Hit::new(ms, ms, lane as Lane));
                    }
                    b'3' => {
                        _ = heads[lane]
                            .take()
                            .map(|head| score.hits[head] = Hit::new(score.hits[head].ms, ms, lane as Lane))
                    }
                    b'M' => mines += 1,
                    b'F' => fakes += 1,
                    _ => {}
                }
            }
        }
    }
    score.leave_out(mines, "mine");
    score.leave_out(fakes, "fake note");
    score.leave_out(notes.matches('[').count(), "keysound");
    score.left_out.extend((rolls > 0).then(|| "rolling (rolls are holds)".into()));
    Ok(())
}

/// Some editors end the notes with one colon more.
fn parameters(value: &str) -> Vec<&str> {
    let mut parameters: Vec<&str> = value.split(':').collect();
    if parameters.len() > 6 {
        parameters.pop_if(|last| last.trim().is_empty());
    }
    parameters
}

fn song_of(header: &Header, beside: Beside) -> Result<String, Problem> {
    let named = Some(&header.music)
        .filter(|name| !name.is_empty())
        .map(|name| beside.song("#MUSIC", name))
        .transpose()?;
    // StepMania takes the song that it finds, whatever the tag says.
    let found = named.clone().filter(|song| beside.has(song)).or_else(|| beside.sounds_in("").only());
    Ok(found.or(named).unwrap_or("song.ogg".into()))
}

pub fn read(text: &str, beside: Beside) -> Result<Vec<Score>, Problem> {
    let (mut song, mut song_timing, mut version) = (Header::default(), Written::default(), SPLIT_TIMING);
    // The `.ssc` chart that is being described, its own timing, and whether it has any.
    let mut chart: Option<(Header, Written, bool)> = None;
    let (mut charts, mut other_styles) = (Vec::new(), 0);
    for mut tag in tags::tags(text) {
        match (tag.name.as_str(), &mut chart) {
            ("NOTES" | "NOTES2", _) => {
                let (mut header, mut own_timing) = (song.clone(), None);
                if let Some((described, timing, is_timed)) = chart.take() {
                    (header, own_timing) =
                        (described, Some(timing).filter(|_| is_timed && version >= SPLIT_TIMING));
                } else if let [style, .., difficulty, _, _, notes] = parameters(&tag.value)[..] {
                    (header.style, header.score.difficulty) = (style.trim().into(), difficulty.trim().into());
                    tag.value = notes.into();
                } else {
                    return Err(tag.problem(
                        "expected a style, a description, a difficulty, a meter, a radar and notes",
                    ));
                }
                // The last semicolon is often missing, but then the last measure is whole.
                let last_measure = tag.value.rsplit(',').next().unwrap_or_default();
                let rows: Vec<&str> = last_measure.split_ascii_whitespace().collect();
                if tag.is_cut
                    && (!rows.len().is_multiple_of(4) || rows.last().is_none_or(|row| row.len() < LANES))
                {
                    return Err(tag.problem("the file ends within a measure, so it is cut short"));
                } else if header.style.eq_ignore_ascii_case(STYLE) {
                    charts.push((header, own_timing, tag.value));
                } else {
                    other_styles += 1;
                }
                check_size(charts.len(), 0)?;
            }
            ("NOTEDATA", _) => {
                let timing = Written { offset_seconds: song_timing.offset_seconds, ..Written::default() };
                chart = Some((song.clone(), timing, false));
            }
            ("VERSION", None) => version = tag.number().unwrap_or(version),
            (_, Some((header, timing, is_timed))) => {
                *is_timed |= tag.time(timing)?;
                tag.describe(header);
            }
            (_, None) => {
                tag.time(&mut song_timing)?;
                tag.describe(&mut song);
            }
        }
    }
    if charts.is_empty() {
        let cause = if other_styles > 0 {
            format!("has no {STYLE} chart; other styles are not played")
        } else {
            "has no #NOTES, so it is no StepMania chart".into()
        };
        return Err(Problem::new("", cause));
    }
    check_size(0, charts.len() * song_timing.size())?;
    let (mut scores, mut notes) = (Vec::new(), 0);
    let shared_song = song_of(&song, beside)?;
    for (header, own_timing, rows) in charts {
        let written = match own_timing {
            Some(own) if own.bpms.is_empty() => Written { bpms: song_timing.bpms.clone(), ..own },
            own => own.unwrap_or_else(|| song_timing.clone()),
        };
        let timing = Timing::of(&written).ok_or_else(|| Problem::new("#BPMS", "missing"))?;
        let songs =
            vec![if header.music == song.music { shared_song.clone() } else { song_of(&header, beside)? }];
        let mut score = Score { songs, lanes: LANES as Lane, ..header.score };
        read_notes(&rows, &timing, &mut score)?;
        score.marks = timing.marks;
        score.leave_out(header.speed_changes, "speed change");
        score.left_out.extend((other_styles > 0).then(|| format!("styles other than {STYLE}")));
        notes += score.hits.len();
        check_size(0, notes)?;
        scores.push(score);
    }
    Ok(scores)
}
