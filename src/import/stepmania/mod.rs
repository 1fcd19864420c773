//! StepMania's and Etterna's `.sm` and `.ssc`.

mod notes;
pub mod song;
mod tags;
mod timing;

use std::collections::BTreeMap;

use super::Finding;
use super::left_out::{LeftOut, Thing};
use super::score::{Score, check_size};
use super::skipped::Skipped;
use super::songs::Beside;
use super::text;
use crate::chart::Lane;
use crate::json::{self, Problem};
use crate::sharing::extension_of;
use tags::Tag;
use timing::{Timing, Written};

pub const STYLE: &str = "dance-single";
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
    speed_changes: usize,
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
            "SPEEDS" | "SCROLLS" => header.speed_changes += self.value.matches(',').count(),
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

/// A chart as the file gives it.
struct Steps {
    header: Header,
    timing: Option<Written>,
    notes: String,
}

impl Steps {
    /// `described` is what the tags since `#NOTEDATA` have said. An `.sm` file has that within `#NOTES`.
    fn of(tag: &Tag, song: &Header, described: Option<(Header, Option<Written>)>) -> Result<Self, Problem> {
        let steps = if let Some((header, timing)) = described {
            // A blank first measure is one all the same, though the tag's value has been trimmed.
            Self { header, timing, notes: format!("\n{}", tag.value) }
        } else if let [style, .., difficulty, _, _, notes] = parameters(&tag.value)[..] {
            let mut header = Header { style: style.trim().into(), ..song.clone() };
            header.score.difficulty = difficulty.trim().into();
            Self { header, timing: None, notes: notes.trim().into() }
        } else {
            return Err(tag.problem(Finding::ShortSteps));
        };
        if tag.is_cut && notes::ends_within_a_measure(&steps.notes) {
            return Err(tag.problem(Finding::EndsInMeasure));
        }
        Ok(steps)
    }

    /// With no song yet.
    fn score(&self, song_timing: &Written, dialect: Dialect) -> Result<Score, Problem> {
        let mut written = self.timing.as_ref().unwrap_or(song_timing).clone();
        if written.bpms.is_empty() {
            written.bpms.clone_from(&song_timing.bpms);
        }
        let read = |written: &Written, edition| {
            let timing = Timing::of(written, edition)
                .ok_or_else(|| Problem::new("#BPMS", json::Finding::Missing { lookalike: None }))?;
            let mut score = Score { lanes: notes::LANES as Lane, ..self.header.score.clone() };
            notes::read(&self.notes, &timing, edition, &mut score)?;
            Ok::<_, Problem>(Score { marks: timing.marks, ..score })
        };
        let former = read(&written, Edition::First).ok().map(|former| (former.marks, former.hits));
        dialect.adjust(&mut written);
        let mut score = read(&written, Edition::Current)?;
        score.leave_out(self.header.speed_changes, Thing::SpeedChange);
        Ok(Score { former, ..score })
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
    let (mut song, mut song_timing, mut skipped) =
        (Header::default(), Written::default(), Skipped::default());
    let mut dialect = Dialect { is_ssc: extension_of(beside.path) == "ssc", version: SPLIT_TIMING };
    // The `.ssc` chart that is being described, its own timing, and whether it has any.
    let mut chart: Option<(Header, Written, bool)> = None;
    let (mut charts, mut other_styles) = (Vec::new(), 0);
    for tag in tags::tags(text) {
        match (tag.name.as_str(), &mut chart) {
            ("NOTES" | "NOTES2", _) => {
                let described = chart.take().map(|(header, timing, is_timed)| {
                    (header, (is_timed && dialect.version >= SPLIT_TIMING).then_some(timing))
                });
                match skipped.unless_bad(Steps::of(&tag, &song, described)) {
                    Some(steps) if steps.header.style.eq_ignore_ascii_case(STYLE) => charts.push(steps),
                    Some(_) => other_styles += 1,
                    None => {}
                }
                check_size(charts.len(), 0)?;
            }
            ("NOTEDATA", _) => {
                let timing = Written { offset_seconds: song_timing.offset_seconds, ..Written::default() };
                chart = Some((song.clone(), timing, false));
            }
            ("VERSION", None) => dialect.version = tag.number().unwrap_or(dialect.version),
            (_, Some((header, timing, is_timed))) => {
                *is_timed |= tag.time(timing, &mut skipped)?;
                tag.describe(header, is_legacy);
            }
            (_, None) => {
                tag.time(&mut song_timing, &mut skipped)?;
                tag.describe(&mut song, is_legacy);
            }
        }
    }
    if charts.is_empty() {
        skipped.cause()?;
        let cause = if other_styles > 0 { Finding::OtherStylesOnly } else { Finding::NotStepMania };
        return Err(cause.into());
    }
    check_size(0, charts.len() * song_timing.size())?;
    let (mut scores, mut notes, mut songs) = (Vec::new(), 0, BTreeMap::new());
    let pictures = song.art.find(beside);
    for steps in &charts {
        let mut score =
            steps.score(&song_timing, dialect).or_else(|problem| skipped.cause().and(Err(problem)))?;
        let music = &steps.header.music;
        if !songs.contains_key(music) {
            let file = song::find(music, beside)?;
            songs.insert(music, (song::lag_of(&file, beside), file));
        }
        score.pictures = pictures.clone();
        score.late_ms = songs[music].0;
        score.add_song(music, songs[music].1.clone());
        score.left_out.extend((other_styles > 0).then_some(LeftOut::OtherStyles));
        notes += score.hits.len();
        check_size(0, notes)?;
        scores.push(score);
    }
    skipped.tell(&mut scores)?;
    Ok(scores)
}
