//! StepMania's and Etterna's `.sm` and `.ssc`.

mod motion;
mod notes;
pub mod song;
mod styles;
mod tags;
mod timing;

use std::collections::BTreeMap;

use super::Finding;
use super::left_out::LeftOut;
use super::score::{Score, check_size};
use super::skipped::Skipped;
use super::songs::Beside;
use super::text;
use crate::json::{self, Problem};
use crate::sharing::extension_of;
use motion::Motion;
use styles::{LIGHTS, SINGLE, Style};
use tags::Tag;
use timing::{Timing, Written};

/// From this version of `.ssc` on, a chart's own timing counts.
const SPLIT_TIMING: f64 = 0.7;

/// Whose reading of the timing and the notes is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edition {
    /// StepMania's.
    Current,
    /// That of release 0.1, for [`Score::former`].
    First,
}

/// What a song's tags say, or a chart's.
#[derive(Clone, Default)]
struct Header {
    score: Score,
    music: String,
    style: String,
    art: song::Art,
}

impl Tag {
    /// Says whether it is a tag of timing.
    fn time(&self, timing: &mut Written, skipped: &mut Skipped) -> Result<bool, Problem> {
        match self.name.as_str() {
            "OFFSET" => timing.offset_seconds = skipped.unless_bad(self.number()).unwrap_or(0.0),
            "BPMS" => timing.bpms = self.pairs(skipped)?,
            "STOPS" | "FREEZES" => timing.stops = self.pairs(skipped)?,
            "DELAYS" => timing.delays = self.pairs(skipped)?,
            "WARPS" => timing.warps = self.pairs(skipped)?,
            "FAKES" => timing.fakes = self.pairs(skipped)?,
            _ => return Ok(false),
        }
        Ok(!self.value.is_empty())
    }

    fn describe(&self, header: &mut Header, is_legacy: bool) {
        let (score, value) = (&mut header.score, || text::short(&self.value));
        match self.name.as_str() {
            _ if self.value.is_empty() => {}
            "TITLE" => score.title = value(),
            // An old file's encoding is a guess, but these are in ASCII.
            "TITLETRANSLIT" if is_legacy && !score.title.is_ascii() => score.title = value(),
            "ARTISTTRANSLIT" if is_legacy && !score.artist.is_ascii() => score.artist = value(),
            "SUBTITLE" => score.title = text::short(&[score.title.as_str(), &value()].join(" ")),
            "ARTIST" => score.artist = value(),
            "CREDIT" => score.author = value(),
            "DIFFICULTY" => score.difficulty = value(),
            "SAMPLESTART" => {
                score.preview_ms = text::number(&self.value).ok().map(|seconds| 1000.0 * seconds)
            }
            "MUSIC" => header.music = value(),
            "JACKET" => header.art.jacket = value(),
            "BANNER" => header.art.banner = value(),
            "BACKGROUND" => header.art.background = value(),
            "STEPSTYPE" => header.style = value(),
            _ => {}
        }
    }
}

/// Some editors end the notes with one colon more.
fn parameters(value: &str) -> Vec<&str> {
    let mut parameters: Vec<&str> = value.split(':').collect();
    if parameters.len() > 6 {
        parameters.pop_if(|last| last.trim().is_empty());
    }
    parameters
}

/// What the tags since `#NOTEDATA` have said.
#[derive(Default)]
struct Described {
    header: Header,
    timing: Written,
    /// Whether any of them was of timing.
    is_timed: bool,
    motion: Motion,
}

/// A chart as the file gives it.
struct Steps {
    described: Described,
    notes: String,
}

impl Steps {
    /// An `.sm` file has no `described`, and says that within `#NOTES`.
    fn of(tag: &Tag, song: &Header, described: Option<Described>) -> Result<Self, Problem> {
        let steps = if let Some(described) = described {
            // A blank first measure is one all the same, though the tag's value has been trimmed.
            Self { described, notes: format!("\n{}", tag.value) }
        } else if let [style, .., difficulty, _, _, notes] = parameters(&tag.value)[..] {
            let mut header = Header { style: text::short(style.trim()), ..song.clone() };
            header.score.difficulty = difficulty.trim().into();
            Self { described: Described { header, ..Described::default() }, notes: notes.trim().into() }
        } else {
            return Err(tag.problem(Finding::ShortSteps));
        };
        if tag.is_cut && notes::ends_within_a_measure(&steps.notes, steps.style().unwrap_or(SINGLE).lanes) {
            return Err(tag.problem(Finding::EndsInMeasure));
        }
        Ok(steps)
    }

    fn style(&self) -> Option<Style> {
        Style::named(&self.described.header.style)
    }

    /// With no sound yet.
    fn score(&self, style: Style, song: &Described, dialect: Dialect) -> Result<Score, Problem> {
        let Described { header, is_timed, motion, .. } = &self.described;
        let mut written = if *is_timed { &self.described } else { song }.timing.clone();
        if written.bpms.is_empty() {
            written.bpms.clone_from(&song.timing.bpms);
        }
        let notes = self.notes.split(|mark| style.is_for_two() && mark == '&').next().unwrap_or_default();
        let read = |written: &Written, edition| {
            let timing = Timing::of(written, edition)
                .ok_or_else(|| Problem::new("#BPMS", json::Finding::Missing { lookalike: None }))?;
            let mut score = Score { lanes: style.lanes, marks: timing.marks.clone(), ..header.score.clone() };
            notes::read(notes, &timing, edition, &mut score)?;
            Ok::<_, Problem>((score, timing))
        };
        let former = (style == SINGLE).then(|| read(&written, Edition::First).ok()).flatten();
        dialect.adjust(&mut written);
        let (mut score, timing) = read(&written, Edition::Current)?;
        let none = Motion::default();
        motion.give_to(&mut score, if *is_timed { &none } else { &song.motion }, &timing);
        if style != SINGLE {
            score.difficulty = style.before(&score.difficulty);
        }
        score.left_out.extend(style.is_for_two().then_some(LeftOut::SecondPlayer));
        Ok(Score { former: former.map(|(former, _)| (former.marks, former.hits)), ..score })
    }
}

#[derive(Clone, Copy)]
struct Dialect {
    is_ssc: bool,
    version: f64,
}

impl Dialect {
    fn adjust(self, written: &mut Written) {
        if !self.is_ssc {
            // Of two stops on one row, the one with the later beat counts. In `.ssc` the one listed later does.
            written.stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        } else if self.version < SPLIT_TIMING {
            // These versions give a warp's end, and not its length.
            for (beat, end) in written.warps.iter_mut().filter(|(beat, end)| end > beat) {
                *end -= *beat;
            }
        }
    }
}

/// `is_legacy` says that the text was in some other encoding than Unicode.
pub fn read(text: &str, is_legacy: bool, beside: Beside) -> Result<Vec<Score>, Problem> {
    let (mut song, mut skipped) = (Described::default(), Skipped::default());
    let mut dialect = Dialect { is_ssc: extension_of(beside.path) == "ssc", version: SPLIT_TIMING };
    // The `.ssc` chart that is being described.
    let mut chart: Option<Described> = None;
    let (mut charts, mut other_style) = (Vec::new(), None);
    for tag in tags::tags(text) {
        match tag.name.as_str() {
            "NOTES" | "NOTES2" => {
                let is_split = dialect.version >= SPLIT_TIMING;
                let described =
                    chart.take().map(|chart| Described { is_timed: chart.is_timed && is_split, ..chart });
                let Some(steps) = skipped.unless_bad(Steps::of(&tag, &song.header, described)) else {
                    continue;
                };
                match steps.style() {
                    Some(style) => charts.push((style, steps)),
                    None if steps.described.header.style.eq_ignore_ascii_case(LIGHTS) => {}
                    None => other_style = other_style.or(Some(steps.described.header.style)),
                }
                check_size(charts.len(), 0)?;
            }
            "NOTEDATA" => {
                let timing = Written { offset_seconds: song.timing.offset_seconds, ..Written::default() };
                chart = Some(Described { header: song.header.clone(), timing, ..Described::default() });
            }
            "VERSION" if chart.is_none() => dialect.version = tag.number().unwrap_or(dialect.version),
            _ => {
                let described = chart.as_mut().unwrap_or(&mut song);
                described.is_timed |= tag.time(&mut described.timing, &mut skipped)?;
                described.motion.note(&tag, &mut skipped);
                tag.describe(&mut described.header, is_legacy);
            }
        }
    }
    if charts.is_empty() {
        skipped.cause()?;
        return Err(other_style.map_or(Finding::NotStepMania, Finding::OtherStyleOnly).into());
    }
    // A command that takes one chart takes the first.
    charts.sort_by_key(|(style, _)| *style != SINGLE);
    check_size(0, charts.len() * (song.timing.size() + song.motion.size()))?;
    let (mut scores, mut notes, mut songs) = (Vec::new(), 0, BTreeMap::new());
    let pictures = song.header.art.find(beside);
    for (style, steps) in &charts {
        let mut score =
            steps.score(*style, &song, dialect).or_else(|problem| skipped.cause().and(Err(problem)))?;
        let music = &steps.described.header.music;
        if !songs.contains_key(music) {
            let file = song::find(music, beside)?;
            songs.insert(music, (song::lag_of(&file, beside), file));
        }
        score.pictures = pictures.clone();
        score.late_ms = songs[music].0;
        score.add_song(music, songs[music].1.clone());
        score.left_out.extend(other_style.clone().map(LeftOut::OtherStyle));
        notes += score.size();
        check_size(0, notes)?;
        scores.push(score);
    }
    skipped.tell(&mut scores)?;
    Ok(scores)
}
