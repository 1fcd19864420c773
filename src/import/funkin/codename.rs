//! Codename Engine's `songs/NAME/charts/hard.json`, with `meta.json`, `events.json` and `song/` one folder up.

use super::events::{USUAL_STEPS, length_ms};
use super::{LANES, Notes, is_hazard};
use crate::chart::{Lane, MAX_LANES, limits};
use crate::import::effects::Ramp;
use crate::import::left_out::LeftOut;
use crate::import::loose::{
    flag, get, inner, items, json_beside, loose_number, needed_number, number, words,
};
use crate::import::score::{Mark, Score, check_size};
use crate::import::skipped::Skipped;
use crate::import::songs::Beside;
use crate::import::{Finding, text};
use crate::json::{Field, Object, Problem, Value};
use crate::sharing::stem_of;

/// The `type` of a strum line.
const PLAYER: f64 = 1.0;
/// Old charts give an event's name by a number.
const BPM_CHANGE: f64 = 2.0;
const USUAL_BPM: f64 = 100.0;
const USUAL_SPEED: f64 = 2.0;

/// Where a chart lies in its song's folder.
struct Home<'a> {
    beside: Beside<'a>,
    /// That folder, from the chart's.
    up: &'static str,
    /// For a remix, whose charts are in a folder of their own: a hyphen and its name.
    variant: String,
    difficulty: &'a str,
}

impl<'a> Home<'a> {
    fn of(beside: Beside<'a>) -> Self {
        let is_charts = |folder| beside.name_of(folder).eq_ignore_ascii_case("charts");
        // The game's own folder is called `charts` too.
        let is_loose = || beside.has("meta.json") || beside.sound_named("", "Inst").is_some();
        let (up, variant) = match [is_charts(""), is_charts("../")] {
            [true, _] if !is_loose() => ("../", String::new()),
            [false, true] if !is_loose() => ("../../", format!("-{}", beside.name_of(""))),
            _ => ("", String::new()),
        };
        Self { beside, up, variant, difficulty: stem_of(beside.path) }
    }

    /// The most particular that there is.
    fn meta_file(&self) -> String {
        let (variant, own) = (&self.variant, format!("-{}", self.difficulty));
        let suffixes = [&format!("{variant}{own}"), variant, &own, ""];
        let mut files = suffixes.iter().map(|suffix| format!("{}meta{suffix}.json", self.up));
        files.find(|file| self.beside.has(file)).unwrap_or(format!("{}meta.json", self.up))
    }

    fn events_file(&self) -> String {
        format!("{}events{}.json", self.up, self.variant)
    }

    /// A difficulty may have one of its own.
    fn sound(&self, name: &str, suffix: &str) -> Option<String> {
        let stems = [format!("{name}{suffix}-{}", self.difficulty), format!("{name}{suffix}")];
        let folders = [format!("{}song/", self.up), self.up.into()];
        stems.iter().find_map(|stem| folders.iter().find_map(|folder| self.beside.sound_named(folder, stem)))
    }
}

pub fn meta_file(beside: Beside) -> String {
    Home::of(beside).meta_file()
}

/// Whether a chart of any format lies in a song's folder of this engine.
pub fn is_at_home(beside: Beside) -> bool {
    beside.name_of("").eq_ignore_ascii_case("charts") && beside.has("../meta.json")
}

/// What the chart says of its song counts before what the song's own file does.
struct Meta<'a>([Option<Object<'a>>; 2]);

impl<'a> Meta<'a> {
    fn find<T>(&self, read: impl Fn(Object<'a>) -> Option<T>) -> Option<T> {
        self.0.iter().flatten().copied().find_map(read)
    }

    fn words(&self, name: &str) -> &'a str {
        self.find(|meta| Some(words(meta, name)).filter(|text| !text.is_empty())).unwrap_or_default()
    }

    /// The engine has no such fields, and mods agree on these.
    fn custom(&self, name: &str) -> String {
        self.find(|meta| Some(text::short(words(inner(&get(meta, "customValues"))?, name))))
            .unwrap_or_default()
    }
}

struct Event {
    ms: f64,
    name: String,
    /// A flag is 0 or 1.
    values: [Option<f64>; 6],
}

fn event(item: Field) -> Option<Event> {
    let object = item.object().ok()?;
    let name = if number(object, "type") == Some(BPM_CHANGE) { "bpm change" } else { words(object, "name") };
    let (listed, mut values) = (get(object, "params"), [None; 6]);
    for (value, field) in values.iter_mut().zip(items(&listed)) {
        *value = loose_number(field).or(field.flag().ok().map(|flag| u8::from(flag).into()));
    }
    Some(Event { ms: number(object, "time")?, name: name.to_ascii_lowercase(), values })
}

/// `events` are in order.
fn follow(events: &[Event], bpm: f64, usual_speed: f64, score: &mut Score) {
    score.marks.push(Mark::new(0.0, bpm));
    let mut factor = 1.0;
    for &Event { ms, ref name, values } in events {
        match (name.as_str(), values) {
            ("bpm change" | "continuous bpm change", [Some(bpm), ..]) if bpm > 0.0 => {
                score.marks.pop_if(|last| last.ms >= ms);
                score.marks.push(Mark::new(ms.max(0.0), bpm));
            }
            ("scroll speed change", [glides, Some(speed), steps, _, _, multiplies]) => {
                factor = if multiplies == Some(1.0) { factor * speed } else { speed / usual_speed };
                let steps = if glides == Some(0.0) { 0.0 } else { steps.unwrap_or(USUAL_STEPS) };
                score.effects.zoom.push(Ramp { ms, factor, over_ms: length_ms(steps, ms, &score.marks) });
            }
            _ => {}
        }
    }
}

/// `hazards` says of each of the chart's types of note, counted from 1, whether it hurts.
fn add_note(item: Field, hazards: &[bool], notes: &mut Notes) -> Result<(), Problem> {
    let note = item.object()?;
    let (ms, lane) = (needed_number(note.required("time")?)?, needed_number(note.required("id")?)?);
    let kind = number(note, "type").and_then(|kind| hazards.get((kind as usize).checked_sub(1)?));
    notes.add(ms, lane, number(note, "sLen").unwrap_or(0.0), kind == Some(&true));
    Ok(())
}

/// Gives the score the player's notes, and says whose voices there are, the player's first.
fn read_lines(root: Object, score: &mut Score, skipped: &mut Skipped) -> Result<Vec<String>, Problem> {
    let (list, types) = (root.required("strumLines")?, get(root, "noteTypes"));
    let hazards: Vec<bool> = items(&types).map(is_hazard).collect();
    let lines: Vec<Field> = list.items(limits::MAX_TEMPO_CHANGES)?.collect();
    let mut lines: Vec<Object> = lines.iter().filter_map(|line| skipped.unless_bad(line.object())).collect();
    let is_ours = |line: &Object| number(*line, "type") == Some(PLAYER);
    lines.sort_by_key(|line| !is_ours(line));
    let keys = lines.first().and_then(|line| number(*line, "keyCount")).unwrap_or(LANES.into()).round();
    if !(1.0..=MAX_LANES as f64).contains(&keys) {
        return Err(Problem::new("keyCount", Finding::KeysOutOfRange(keys)));
    }
    score.lanes = keys as Lane;
    let mut notes = Notes::on(score.lanes);
    for line in &lines {
        for item in items(&get(*line, "notes")) {
            if is_ours(line) {
                skipped.unless_bad(add_note(item, &hazards, &mut notes));
            } else {
                notes.theirs += 1;
            }
        }
    }
    notes.give_to(score);
    // No release has read these otherwise.
    score.former = None;
    let voices = lines.iter().map(|line| words(*line, "vocalsSuffix")).filter(|suffix| !suffix.is_empty());
    Ok(voices.take(limits::MAX_STEMS - 1).map(text::short).collect())
}

pub fn read(root: Object, beside: Beside) -> Result<Vec<Score>, Problem> {
    let (home, mut skipped) = (Home::of(beside), Skipped::default());
    let (meta_file, own_meta) = (home.meta_file(), get(root, "meta"));
    let [meta, more] = [&meta_file, &home.events_file()]
        .map(|file| skipped.unless_bad(json_beside(beside, file)).unwrap_or(Value::Null));
    let (meta, more) = (Field::root(&meta), Field::root(&more));
    let meta = Meta([inner(&own_meta), meta.object().ok()]);
    let folder_name = beside.name_of(home.up);
    let titles = [meta.words("displayName"), meta.words("name"), &folder_name];
    let mut score = Score {
        title: text::short(titles.into_iter().find(|title| !title.is_empty()).unwrap_or_default()),
        artist: meta.custom("artist"),
        author: meta.custom("charter"),
        difficulty: home.difficulty.into(),
        ..Score::default()
    };

    let lists = [get(root, "events"), more.object().ok().and_then(|more| get(more, "events"))];
    let mut events: Vec<Event> = lists.iter().flat_map(items).filter_map(event).collect();
    check_size(1, events.len())?;
    events.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    let bpm = meta.find(|meta| number(meta, "bpm").filter(|&bpm| bpm > 0.0));
    score.left_out.extend(bpm.is_none().then_some(LeftOut::Tempo { file: meta_file }));
    let speed = number(root, "scrollSpeed").filter(|&speed| speed > 0.0).unwrap_or(USUAL_SPEED);
    follow(&events, bpm.unwrap_or(USUAL_BPM), speed, &mut score);

    let mut voices = read_lines(root, &mut score, &mut skipped)?;
    if meta.find(|meta| flag(meta, "needsVoices")) != Some(false) {
        voices.push(meta.words("vocalsSuffix").into());
    }
    let suffix = text::short(meta.words("instSuffix"));
    let missing = || format!("{}song/Inst{}.ogg", home.up, suffix.replace(['/', '\\'], ""));
    score.songs.push(home.sound("Inst", &suffix).unwrap_or_else(missing));
    for voice in voices.iter().filter_map(|suffix| home.sound("Voices", suffix)) {
        if !score.songs.contains(&voice) {
            score.songs.push(voice);
        }
    }
    let mut scores = vec![score];
    skipped.tell(&mut scores)?;
    Ok(scores)
}
