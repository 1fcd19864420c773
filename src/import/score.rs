//! A chart as other games think of one, with its notes in time, and its way onto our grid of steps.

use super::effects::Effects;
use super::left_out::{LeftOut, Thing};
use super::pictures::Pictures;
use super::songs::Beside;
use super::{Contents, Finding, MAX_CHARTS_IN_A_FILE};
use crate::chart::{
    Chart, Kind, Lane, Micros, Music, Note, STEPS_PER_BEAT, TempoChange, TempoMap, Vibe, limits, rounded,
    tidy,
};
use crate::json::Problem;
use crate::sharing::stem_of;

/// A hold that is shorter is a tap.
const LEAST_HOLD_MS: f64 = 0.5;
const MAX_MS: f64 = 1e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub ms: f64,
    pub end_ms: f64,
    pub lane: Lane,
    pub kind: Kind,
}

impl Hit {
    pub fn new(ms: f64, end_ms: f64, lane: Lane) -> Self {
        Self { ms, end_ms, lane, kind: if end_ms - ms >= LEAST_HOLD_MS { Kind::Hold } else { Kind::Tap } }
    }
}

/// From this time on the grid runs at this tempo, after standing still for `pause_ms`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub ms: f64,
    pub bpm: f64,
    pub pause_ms: f64,
}

impl Mark {
    pub fn new(ms: f64, bpm: f64) -> Self {
        Self { ms, bpm, pause_ms: 0.0 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Score {
    pub title: String,
    pub artist: String,
    pub author: String,
    pub difficulty: String,
    /// Played together.
    pub songs: Vec<String>,
    /// For each song but the first, how much later it starts.
    pub stem_offsets_ms: Vec<f64>,
    pub preview_ms: Option<f64>,
    pub pictures: Pictures,
    pub vibe: Option<Vibe>,
    pub lanes: Lane,
    /// In order of time. The first is on step 0.
    pub marks: Vec<Mark>,
    pub hits: Vec<Hit>,
    pub effects: Effects,
    /// How much later these times are than those of the song as we play it.
    pub late_ms: f64,
    /// The marks and hits as release 0.1 read them. Bests are stored under that chart's hash, so a correction that
    /// moves a note must leave these as they were.
    pub former: Option<(Vec<Mark>, Vec<Hit>)>,
    pub left_out: Vec<LeftOut>,
}

fn label(text: &str) -> Option<String> {
    let text: String =
        text.chars().filter(|c| !c.is_control()).take(limits::MAX_TEXT_CHARACTERS - 8).collect();
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

impl Score {
    /// Notes how many of something there are, if any.
    pub fn leave_out(&mut self, count: usize, thing: Thing) {
        if count > 0 {
            self.left_out.push(LeftOut::Counted(count, thing));
        }
    }

    /// When its last note ends.
    pub fn end_ms(&self) -> f64 {
        self.hits.iter().fold(f64::MIN, |end, hit| end.max(hit.ms).max(hit.end_ms))
    }

    /// Of its longest lists, for [`check_size`].
    pub fn size(&self) -> usize {
        self.hits.len().max(self.effects.size())
    }

    /// Says so if the song that plays is not the one that the chart names.
    pub fn add_song(&mut self, named: &str, song: String) {
        let stem = |path: &str| stem_of(&path.replace('\\', "/")).to_lowercase();
        if !named.is_empty() && stem(named) != stem(&song) {
            self.left_out.push(LeftOut::MissingSong { named: named.into(), found: song.clone() });
        }
        self.songs.push(song);
    }

    fn chart(mut self, file_name: &str) -> Result<Chart, Problem> {
        if let Some(song) = self.songs.iter().find(|song| song.len() > limits::MAX_TEXT_CHARACTERS) {
            return Err(Problem::new("audio", Finding::NameTooLong(song.clone())));
        }
        let mut chart = Chart {
            title: label(&self.title).or(label(file_name)).unwrap_or(Chart::default().title),
            artist: label(&self.artist),
            author: label(&self.author),
            difficulty: label(&self.difficulty),
            music: self.songs.first().cloned().map_or(Music::Metronome, Music::File),
            stems: self.songs.iter().skip(1).take(limits::MAX_STEMS).cloned().collect(),
            stem_offsets_ms: std::mem::take(&mut self.stem_offsets_ms),
            preview_ms: self
                .preview_ms
                .filter(|ms| limits::PAUSES_MS.contains(ms) && *ms > 0.0)
                .map(f64::round),
            cover: self.pictures.cover.take(),
            background: self.pictures.background.take(),
            vibe: self.vibe.unwrap_or(Vibe::Tick),
            lanes: self.lanes,
            ..Chart::default()
        };
        let mut former = chart.clone();
        let astray = place(&mut chart, &self.marks, &self.hits)?;
        if let Some((marks, hits)) = &self.former
            && (marks, hits) != (&self.marks, &self.hits)
            && place(&mut former, marks, hits) == Ok(0)
        {
            chart.set_former(former);
        }
        let tempo = chart.tempo_map();
        let (stray_mines, changes) =
            std::mem::take(&mut self.effects).place(&mut chart, |ms| step_of(ms, &tempo));
        if self.late_ms != 0.0 {
            chart.correct_lateness(self.late_ms);
            let tempo = chart.tempo_map();
            if !limits::OFFSETS_MS.contains(&chart.offset_ms)
                || !chart.notes.iter().all(|note| limits::admits(note, &tempo))
                || !chart.mines.iter().all(|mine| limits::admits_step(mine.step, &tempo))
            {
                return Err(Finding::OffsetBeyond.into());
            }
        }
        self.leave_out(astray + stray_mines, Thing::StrayNote);
        self.leave_out(changes, Thing::SpeedChange);
        chart.left_out = label(&self.left_out.iter().map(LeftOut::to_string).collect::<Vec<_>>().join(", "));
        Ok(chart)
    }
}

/// Notes are placed by their times afterwards, so a tempo beyond our limits bends only the grid.
fn lay_grid(chart: &mut Chart, marks: &[Mark], hits: &[Hit]) -> Result<(), Problem> {
    let playable = |bpm: f64| (bpm.clamp(*limits::BPMS.start(), *limits::BPMS.end()) * 1e9).round() / 1e9;
    let Some(first) = marks.first() else { return Ok(()) };
    (chart.bpm, chart.offset_ms) = (playable(first.bpm), rounded(first.ms));
    let (mut step, mut running_from, mut bpm) = (0.0, first.ms, chart.bpm);
    // Gimmicks end on changes that lie days after the last note.
    let end = hits.iter().fold(first.ms, |end, hit| end.max(hit.end_ms)) + 600_000.0;
    for mark in marks.iter().take_while(|mark| mark.ms <= end) {
        step += (mark.ms - running_from).max(0.0) * bpm * STEPS_PER_BEAT / 60_000.0;
        // Two pauses in a row get a step each, so that a note can lie between them.
        let after =
            chart.tempo.last().map_or(0.0, |last| last.step + if last.pause_ms > 0.0 { 2e-6 } else { 0.0 });
        let (before, pause_ms) = (std::mem::replace(&mut bpm, playable(mark.bpm)), rounded(mark.pause_ms));
        running_from = mark.ms.max(running_from) + pause_ms;
        let change = TempoChange {
            step: rounded(step.max(after)),
            bpm: Some(bpm).filter(|&bpm| bpm != before),
            pause_ms,
            ..TempoChange::default()
        };
        if !limits::STEPS.contains(&step)
            || !limits::PAUSES_MS.contains(&pause_ms)
            || !limits::BPMS.contains(&bpm)
        {
            return Err(Finding::TempoChangeBeyond.into());
        }
        chart.tempo.extend(Some(change).filter(|change| change.bpm.is_some() || pause_ms > 0.0));
    }
    if chart.tempo.len() > limits::MAX_TEMPO_CHANGES || !limits::OFFSETS_MS.contains(&chart.offset_ms) {
        return Err(Finding::TimingBeyond.into());
    }
    Ok(())
}

fn step_of(ms: f64, tempo: &TempoMap) -> Option<f64> {
    let time = Micros::from_fractional_ms(Some(ms).filter(|ms| ms.abs() < MAX_MS)?);
    let step = tempo.step_on(time)?;
    Some(Some(tidy(step)).filter(|&tidied| (tempo.time_at(tidied) - time).abs() <= Micros(2)).unwrap_or(step))
}

/// Gives the chart its grid and its notes, and says how many of the hits it cannot hold.
fn place(chart: &mut Chart, marks: &[Mark], hits: &[Hit]) -> Result<usize, Problem> {
    lay_grid(chart, marks, hits)?;
    let tempo = chart.tempo_map();
    let step_of = |ms| step_of(ms, &tempo);
    for hit in hits {
        let note = step_of(hit.ms).and_then(|step| {
            let steps =
                if hit.kind == Kind::Tap { 0.0 } else { rounded(step_of(hit.end_ms)? - step).max(1e-6) };
            Some(Note { step, lane: hit.lane, kind: hit.kind, steps, extra: Vec::new() })
        });
        chart.notes.extend(note.filter(|note| limits::admits(note, &tempo)));
    }
    if let Some(first) = hits.first().filter(|_| chart.notes.is_empty()) {
        return Err(Finding::NoteBeyond { ms: first.ms.clamp(-MAX_MS, MAX_MS) }.into());
    }
    chart.notes.sort_by(Note::order);
    Ok(hits.len() - chart.notes.len())
}

/// Counts what a reader makes, so that it stops early on a file that is far too large.
pub fn check_size(charts: usize, notes: usize) -> Result<(), Problem> {
    if charts > MAX_CHARTS_IN_A_FILE || notes > limits::MAX_NOTES {
        return Err(Finding::TooMany.into());
    }
    Ok(())
}

/// Leaves out the empty ones, and numbers those that share a name.
pub fn charts(mut scores: Vec<Score>, beside: Beside) -> Result<Contents, Problem> {
    scores.retain(|score| !score.hits.is_empty());
    check_size(scores.len(), scores.iter().map(Score::size).sum())?;
    let mut charts: Vec<Chart> = Vec::new();
    for score in scores {
        let mut chart = score.chart(stem_of(beside.path))?;
        let (name, mut copies) = (chart.name().to_owned(), 1);
        while charts.iter().any(|other| other.name().eq_ignore_ascii_case(chart.name())) {
            copies += 1;
            chart.difficulty = Some(format!("{name} {copies}"));
        }
        charts.push(chart);
    }
    if charts.is_empty() { Err(Finding::NoNotes.into()) } else { Ok(Contents::Imported(charts)) }
}
