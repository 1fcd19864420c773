//! Reads and validates a chart file.

use std::sync::Arc;

use super::effects;
use super::former::Former;
use super::limits::*;
use super::lint::{self, Warnings};
use super::{
    Chart, FORMAT, Finding, Key, Kind, Lane, MAX_LANES, Mood, Music, Note, Section, TempoChange, TempoMap,
    Vibe,
};
use crate::json::{self, Field, Members, Object, Problem};
use crate::words::formats;

const CHART_FIELDS: [&str; 15] = [
    "format",
    "title",
    "artist",
    "author",
    "difficulty",
    "audio",
    "song",
    "vibe",
    "venue",
    "lanes",
    "fall_speed",
    "bpm",
    "offset_ms",
    "tempo",
    "notes",
];
const LATER_FIELDS: [&str; 14] = [
    "stems",
    "stem_offsets_ms",
    "preview_ms",
    "cover_in_audio",
    "cover",
    "background",
    "left_out",
    "key",
    "beats_per_bar",
    "sections",
    "mines",
    "scroll",
    "zoom",
    "formerly",
];
const TEMPO_FIELDS: [&str; 4] = ["step", "bpm", "pause_ms", "beats_per_bar"];
const NOTE_FIELDS: [&str; 5] = ["step", "lane", "kind", "steps", "to"];

#[derive(Debug)]
pub struct Reading {
    pub chart: Chart,
    pub warnings: Vec<Problem>,
}

pub fn read(bytes: &[u8]) -> Result<Reading, Problem> {
    read_at(Field::root(&json::read(bytes)?))
}

pub fn read_at(root: Field) -> Result<Reading, Problem> {
    let object = root.object()?;
    // First, since a newer format may have changed anything else.
    object.required("format")?.version(formats::format(), FORMAT)?;

    let mut warnings = Warnings::default();
    let mut chart = header(object, &mut warnings)?;
    if let Some(tempo) = object.optional("tempo")? {
        chart.tempo = tempo_changes(tempo, &mut warnings)?;
    }
    let tempo = chart.tempo_map();
    let list = object.required("notes")?;
    let notes = list.items(MAX_NOTES)?.map(|item| note(item, chart.lanes, &tempo, &mut warnings));
    let notes = notes.collect::<Result<Vec<_>, _>>()?;

    let mut order: Vec<usize> = (0..notes.len()).collect();
    order.sort_by(|&a, &b| notes[a].order(&notes[b]));
    lint::notes(&list.place(), &notes, &order, &tempo, &mut warnings);
    chart.notes = order.into_iter().map(|index| notes[index].clone()).collect();
    read_later_fields(object, &mut chart, &mut warnings);
    Ok(Reading { chart, warnings: warnings.finish() })
}

/// Released charts may use these names otherwise. So what does not fit is no error, and is kept for saving.
fn read_later_fields(object: Object, chart: &mut Chart, warnings: &mut Warnings) {
    for name in LATER_FIELDS {
        let read = object.optional(name).and_then(|field| {
            let Some(field) = field else { return Ok(()) };
            match name {
                "stems" => chart.stems = stems(field, &chart.music)?,
                "stem_offsets_ms" => {
                    let offsets = field.items(chart.stems.len())?.map(|item| item.number(STEM_OFFSETS_MS));
                    chart.stem_offsets_ms = offsets.collect::<Result<_, _>>()?;
                }
                "preview_ms" => chart.preview_ms = Some(field.number(PAUSES_MS)?),
                "cover_in_audio" => chart.cover_in_audio = field.flag()?,
                "cover" => chart.cover = picture(object, name)?,
                "background" => chart.background = picture(object, name)?,
                "key" => chart.key = Some(key(field)?),
                "beats_per_bar" => chart.beats_per_bar = field.number(BEATS_PER_BAR)?,
                "sections" => chart.sections = sections(field)?,
                "mines" => chart.mines = effects::mines(field, chart)?,
                "scroll" => chart.scroll = effects::scroll(field)?,
                "zoom" => chart.zoom = effects::zoom(field)?,
                "left_out" => chart.left_out = label(object, name)?,
                _ => chart.formerly = Some(Arc::new(former(field.object()?, chart)?)),
            }
            Ok(())
        });
        match read {
            Ok(()) => chart.extra.retain(|(spelling, _)| !spelling.eq_ignore_ascii_case(name)),
            Err(problem) => warnings.add(|| ignored(name, problem)),
        }
    }
}

fn ignored(field: &'static str, problem: Problem) -> Problem {
    Problem::new(problem.place.clone(), Finding::Ignored { field, problem })
}

fn key(field: Field) -> Result<Key, Problem> {
    Key::read(field.text()?).ok_or_else(|| field.problem(Finding::NotAKey { shown: field.shown() }))
}

fn sections(list: Field) -> Result<Vec<Section>, Problem> {
    let section = |item: Field| {
        let object = item.object()?;
        let ms = object.required("ms")?.number(SECTION_TIMES_MS)?;
        let mood = object.required("mood")?.choice("mood", &Mood::NAMED)?;
        Ok(Section { ms, mood, name: label(object, "name")? })
    };
    let mut sections = list.items(MAX_SECTIONS)?.map(section).collect::<Result<Vec<_>, Problem>>()?;
    sections.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    Ok(sections)
}

fn former(object: Object, chart: &Chart) -> Result<Former, Problem> {
    // The player cannot act on a remark about what the chart used to be.
    let unheeded = &mut Warnings::default();
    let (bpm, offset_ms) =
        (object.required("bpm")?.number(BPMS)?, object.required("offset_ms")?.number(OFFSETS_MS)?);
    let tempo = match object.optional("tempo")? {
        Some(list) => tempo_changes(list, unheeded)?,
        None => chart.tempo.clone(),
    };
    let map = TempoMap::new(bpm, offset_ms, &tempo);
    let mut notes = match object.optional("notes")? {
        Some(list) => list
            .items(MAX_NOTES)?
            .map(|item| note(item, chart.lanes, &map, unheeded))
            .collect::<Result<_, _>>()?,
        None => effects::without_rolls(&chart.notes),
    };
    if !notes.iter().all(|note| admits(note, &map)) {
        return Err(Problem::new(object.place_of("bpm"), Finding::FormerOutOfRange));
    }
    notes.sort_by(Note::order);
    Ok(Former { of: object.required("of")?.text()?.into(), bpm, offset_ms, tempo, notes })
}

fn header(object: Object, warnings: &mut Warnings) -> Result<Chart, Problem> {
    let default = Chart::default();
    let title = label(object, "title")?;
    if title.is_none() {
        warnings.add(|| Problem::new("title", Finding::NoTitle { shown: default.title.clone() }));
    }
    let vibe = object.optional("vibe")?.map(|field| field.choice("vibe", &Vibe::NAMED)).transpose()?;
    let lanes = object.optional("lanes")?.map(|field| field.whole(1..=MAX_LANES as u32)).transpose()?;
    unknown_fields(object, &[&CHART_FIELDS[..], &LATER_FIELDS].concat(), warnings);
    Ok(Chart {
        title: title.unwrap_or(default.title),
        artist: label(object, "artist")?,
        author: label(object, "author")?,
        difficulty: label(object, "difficulty")?,
        music: music(object)?,
        vibe: vibe.unwrap_or(default.vibe),
        venue: label(object, "venue")?.map(|id| id.trim().to_ascii_lowercase()),
        lanes: lanes.map_or(default.lanes, |lanes| lanes as Lane),
        fall_speed: object.number("fall_speed", FALL_SPEEDS)?.unwrap_or(default.fall_speed),
        bpm: object.required("bpm")?.number(BPMS)?,
        offset_ms: object.number("offset_ms", OFFSETS_MS)?.unwrap_or(default.offset_ms),
        extra: object.others(&CHART_FIELDS),
        ..default
    })
}

/// A short text. A blank one counts as absent.
fn label(object: Object, name: &str) -> Result<Option<String>, Problem> {
    let Some(field) = object.optional(name)? else { return Ok(None) };
    let text = field.text()?;
    if text.chars().nth(MAX_TEXT_CHARACTERS).is_some() {
        return Err(field.problem(Finding::TooLong));
    }
    Ok((!text.trim().is_empty()).then(|| text.to_owned()))
}

fn music(object: Object) -> Result<Music, Problem> {
    match (label(object, "audio")?, label(object, "song")?) {
        (None, None) => Ok(Music::Metronome),
        (None, Some(id)) => Ok(Music::Song(id.trim().to_ascii_lowercase())),
        (Some(_), Some(_)) => Err(object.required("song")?.problem(Finding::AudioAndSong)),
        (Some(path), None) => {
            let field = object.required("audio")?;
            inside_folder(&path)
                .map(Music::File)
                .ok_or_else(|| field.problem(Finding::OutsideFolder { path }))
        }
    }
}

fn picture(object: Object, name: &str) -> Result<Option<String>, Problem> {
    let Some(path) = label(object, name)? else { return Ok(None) };
    let field = object.required(name)?;
    inside_folder(&path).map(Some).ok_or_else(|| field.problem(Finding::OutsideFolder { path }))
}

/// A path as people write one, with `/` between its parts. `None` if it leads out of its folder.
pub fn inside_folder(path: &str) -> Option<String> {
    let path = path.trim().replace('\\', "/");
    let drive_or_url = path.contains(":/") || path.as_bytes().get(1) == Some(&b':');
    (!path.starts_with('/') && !drive_or_url && path.split('/').all(|part| part != "..")).then_some(path)
}

fn stems(list: Field, music: &Music) -> Result<Vec<String>, Problem> {
    if !matches!(music, Music::File(_)) {
        return Err(list.problem(Finding::StemsWithoutAudio));
    }
    let path = |item: Field| {
        let path = item.text()?;
        inside_folder(path).ok_or_else(|| item.problem(Finding::OutsideFolder { path: path.into() }))
    };
    list.items(MAX_STEMS)?.map(path).collect()
}

fn unknown_fields(object: Object, known: &[&str], warnings: &mut Warnings) -> Members {
    let others = object.others(known);
    for (name, _) in &others {
        warnings.add(|| object.unknown(name, known));
    }
    others
}

fn tempo_changes(list: Field, warnings: &mut Warnings) -> Result<Vec<TempoChange>, Problem> {
    let mut changes = Vec::new();
    for item in list.items(MAX_TEMPO_CHANGES)? {
        let object = item.object()?;
        let step = object.required("step")?.number(STEPS)?;
        let pause_ms = object.number("pause_ms", PAUSES_MS)?;
        let metre = object.number("beats_per_bar", BEATS_PER_BAR);
        let bpm = match (pause_ms, &metre) {
            (Some(_), _) | (_, Ok(Some(_))) => object.number("bpm", BPMS)?,
            (None, Err(problem)) if object.optional("bpm")?.is_none() => return Err(problem.clone()),
            _ => Some(object.required("bpm")?.number(BPMS)?),
        };
        let mut extra = unknown_fields(object, &TEMPO_FIELDS, warnings);
        // A later field, like those of the header.
        let beats_per_bar = metre.unwrap_or_else(|problem| {
            warnings.add(|| ignored("beats_per_bar", problem));
            extra = object.others(&TEMPO_FIELDS[..3]);
            None
        });
        changes.push(TempoChange { step, bpm, pause_ms: pause_ms.unwrap_or(0.0), beats_per_bar, extra });
    }
    changes.sort_by(|a, b| a.step.total_cmp(&b.step));
    Ok(changes)
}

fn note(item: Field, lanes: Lane, tempo: &TempoMap, warnings: &mut Warnings) -> Result<Note, Problem> {
    let object = item.object()?;
    let step_field = object.required("step")?;
    let step = step_field.number(STEPS)?;
    let lane = lane(object.required("lane")?, lanes)?;
    let kind = kind(object, lane, lanes)?;
    let steps = match (kind, kind.default_steps(), object.optional("steps")?) {
        (Kind::Tap, ..) => 0.0,
        (_, Some(default), None) => default,
        _ => length(object.required("steps")?)?,
    };
    let mut note = Note { step, lane, kind, steps, extra: Members::new() };
    if !admits(&note, tempo) {
        return Err(step_field.problem(Finding::NoteOutOfRange { step: step_field.shown() }));
    }

    note.extra = unknown_fields(object, &NOTE_FIELDS, warnings);
    let used = match kind {
        Kind::Tap => 3,
        Kind::Hold | Kind::Roll => 4,
        Kind::Slide { .. } | Kind::Return { .. } => 5,
    };
    for name in &NOTE_FIELDS[used..] {
        if let Some(field) = object.optional(name)? {
            warnings.add(|| field.problem(Finding::MeansNothing { kind: kind.name() }));
            note.extra = object.others(&NOTE_FIELDS[..used]);
        }
    }
    Ok(note)
}

fn lane(field: Field, lanes: Lane) -> Result<Lane, Problem> {
    field.whole(0..=u32::from(lanes) - 1).map(|lane| lane as Lane)
}

fn length(field: Field) -> Result<f64, Problem> {
    let steps = field.number(LENGTHS)?;
    if steps > 0.0 { Ok(steps) } else { Err(field.problem(Finding::NoLength)) }
}

fn kind(object: Object, source: Lane, lanes: Lane) -> Result<Kind, Problem> {
    let Some(field) = object.optional("kind")? else { return Ok(Kind::Tap) };
    let kinds = [Kind::Tap, Kind::Hold, Kind::Roll, Kind::Slide { to: source }, Kind::Return { to: source }];
    let mut kind = field.choice("kind", &kinds.map(|kind| (kind.name(), kind)))?;
    if let Kind::Slide { to } | Kind::Return { to } = &mut kind {
        let target = object.required("to")?;
        *to = lane(target, lanes)?;
        if *to == source {
            return Err(target.problem(Finding::OwnLane(source)));
        }
    }
    Ok(kind)
}
