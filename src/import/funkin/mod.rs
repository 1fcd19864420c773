//! Friday Night Funkin's JSON: legacy, Psych Engine, V-Slice and Codename Engine. Only the player's side is played.

pub mod codename;
mod events;

use super::Finding;
use super::effects::Ramp;
use super::left_out::{LeftOut, Thing};
use super::loose::{ANY, flag, get, inner, json_beside, loose_number, needed_number, number, words};
use super::score::{Hit, Mark, Score, check_size};
use super::skipped::Skipped;
use super::songs::Beside;
use super::text;
use crate::chart::{Lane, limits};
use crate::json::{Field, Object, Problem, Value};
use crate::sharing::stem_of;

const LANES: Lane = 4;
/// Old Psych charts give a note's type by its place in the engine's list.
const HURT_NOTE: f64 = 3.0;
/// Before there were types, mods put their hazards in lanes beyond both sides'.
const FIRST_HAZARD_LANE: f64 = 8.0;

/// Whether a note of this type hurts when it is hit.
fn is_hazard(kind: Field) -> bool {
    let name = kind.text().unwrap_or_default().to_ascii_lowercase();
    let is_word = |word: &str| ["hurt", "mine"].contains(&word.trim_end_matches("note"));
    kind.number(ANY) == Ok(HURT_NOTE) || name.split(|c: char| !c.is_ascii_alphabetic()).any(is_word)
}

/// A chart's notes, sorted by whose they are.
#[derive(Default)]
struct Notes {
    lanes: Lane,
    /// On the player's side, each with whether it is a hazard.
    ours: Vec<(Hit, bool)>,
    /// The player's hazards that were in lanes of their own.
    hazards_aside: Vec<(f64, Lane)>,
    theirs: usize,
}

impl Notes {
    fn on(lanes: Lane) -> Self {
        Self { lanes, ..Self::default() }
    }

    /// `lane` counts from the player's first. A note that is not theirs is counted as the opponent's.
    fn own_lane(&mut self, lane: f64) -> Option<Lane> {
        let is_ours = (0.0..f64::from(self.lanes)).contains(&lane);
        self.theirs += usize::from(!is_ours);
        is_ours.then_some(lane as Lane)
    }

    fn add(&mut self, ms: f64, lane: f64, length: f64, is_hazard: bool) {
        if let Some(lane) = self.own_lane(lane) {
            self.ours.push((Hit::new(ms, ms + length, lane), is_hazard));
        }
    }

    fn give_to(self, score: &mut Score) {
        let those = |hazards| self.ours.iter().filter(move |note| note.1 == hazards).map(|(hit, _)| *hit);
        score.hits = those(false).collect();
        score.effects.mines = those(true).map(|hit| (hit.ms, hit.lane)).chain(self.hazards_aside).collect();
        score.former = Some((score.marks.clone(), self.ours.iter().map(|(hit, _)| *hit).collect()));
        score.leave_out(self.theirs, Thing::OpponentsNote);
    }
}

/// `None` if it is not Funkin's.
pub fn read(root: Object, beside: Beside) -> Option<Result<Vec<Score>, Problem>> {
    // Ours has a number there.
    if number(root, "format").is_some() {
        return None;
    }
    if get(root, "strumLines").is_some() && get(root, "notes").is_none() {
        return Some(codename::read(root, beside));
    }
    let (song, notes) = (get(root, "song"), get(root, "notes"));
    if let Some(song) = inner(&song) {
        return Some(sections(song, [words(song, "format"), words(root, "format")], beside));
    }
    let notes = notes?;
    if let Ok(difficulties) = notes.object() {
        return Some(v_slice(root, difficulties, beside));
    }
    let has_sections = notes
        .items(usize::MAX)
        .ok()?
        .any(|item| item.object().is_ok_and(|item| get(item, "sectionNotes").is_some()));
    has_sections.then(|| sections(root, [words(root, "format"), ""], beside))
}

struct Singer<'a> {
    name: &'a str,
    /// What the voice's file may be named after instead.
    role: &'a str,
    /// How much later than the instrumental the voice starts.
    offset_ms: f64,
}

/// The instrumental and the voices: beside the chart, or where the game keeps them.
fn find_songs(score: &mut Score, beside: Beside, instrumental: &str, variation: &str, singers: &[Singer]) {
    let own = beside.name_of("");
    let folders =
        [String::new(), format!("../../songs/{own}/"), format!("../../../songs/{own}/"), "../song/".into()];
    let named = |stem: &str, suffix: &str| [stem, suffix].join("-").trim_end_matches('-').to_owned();
    let inst = named("Inst", instrumental);
    let Some((first, folder)) =
        folders.iter().find_map(|folder| Some((beside.sound_named(folder, &inst)?, folder)))
    else {
        return score.songs.push(beside.only_sound().unwrap_or("Inst.ogg".into()));
    };
    let voice_of = |name: &str| beside.sound_named(folder, &named(&named("Voices", name), variation));
    let mut voices: Vec<(String, f64)> = Vec::new();
    for singer in singers {
        // `bf-car` sings with the voice of `bf`.
        let names = std::iter::successors(Some(singer.name), |name| Some(name.rsplit_once('-')?.0)).take(8);
        let voice = names.chain([singer.role]).filter(|name| !name.is_empty()).find_map(voice_of);
        if let Some(voice) = voice.filter(|voice| voices.iter().all(|(known, _)| known != voice)) {
            voices.push((voice, singer.offset_ms));
        }
    }
    if let Some(player) = singers.first().filter(|_| voices.is_empty()) {
        voices.extend(voice_of("").map(|voice| (voice, player.offset_ms)));
    }
    if voices.iter().any(|(_, offset_ms)| *offset_ms != 0.0) {
        score.stem_offsets_ms = voices.iter().map(|(_, offset_ms)| *offset_ms).collect();
    }
    score.songs = [first].into_iter().chain(voices.into_iter().map(|(voice, _)| voice)).collect();
}

/// What follows the song's name in the file's.
fn difficulty_of(beside: Beside, title: &str) -> String {
    let (stem, song) = (stem_of(beside.path).to_lowercase(), title.trim().to_lowercase().replace(' ', "-"));
    if codename::is_at_home(beside) {
        return stem;
    }
    let bare = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "");
    let is_the_song = [&song, &beside.name_of("").to_lowercase()]
        .iter()
        .any(|name| bare(name) == bare(&stem) || !name.is_empty() && stem.ends_with(&format!("_{name}")));
    let suffix =
        stem.rsplit_once('-').map(|(_, suffix)| suffix).filter(|suffix| !is_the_song && !suffix.is_empty());
    suffix.unwrap_or("normal").into()
}

/// A note is a list: its time, its lane, its length and its type.
fn add_listed(note: Field, first_lane: f64, notes: &mut Notes) -> Result<(), Problem> {
    let mut values = note.items(usize::MAX)?;
    let ms = needed_number(values.next().ok_or_else(|| note.problem(Finding::ShortNote))?)?;
    // An event has a negative lane, or a list in its place.
    match values.next().and_then(loose_number).filter(|&lane| lane >= 0.0) {
        Some(lane @ FIRST_HAZARD_LANE..) => {
            let lane = notes.own_lane(lane % FIRST_HAZARD_LANE - first_lane);
            notes.hazards_aside.extend(lane.map(|lane| (ms, lane)));
        }
        Some(lane) => {
            let length = values.next().and_then(loose_number).unwrap_or(0.0);
            notes.add(ms, lane - first_lane, length, values.next().is_some_and(is_hazard));
        }
        None => {}
    }
    Ok(())
}

fn sections(song: Object, formats: [&str; 2], beside: Beside) -> Result<Vec<Score>, Problem> {
    let sides_are_fixed = formats.iter().any(|format| format.to_ascii_lowercase().starts_with("psych_v1"));
    let singers = [("player1", "Player"), ("player2", "Opponent")].map(|(field, role)| Singer {
        name: words(song, field),
        role,
        offset_ms: 0.0,
    });
    let mut score = Score {
        title: words(song, "song").into(),
        artist: words(song, "artist").into(),
        author: words(song, "charter").into(),
        difficulty: difficulty_of(beside, words(song, "song")),
        late_ms: number(song, "offset").unwrap_or(0.0),
        lanes: LANES,
        ..Score::default()
    };
    find_songs(
        &mut score,
        beside,
        "",
        "",
        if flag(song, "needsVoices") == Some(false) { &[] } else { &singers },
    );
    let mut mark = Mark::new(0.0, number(song, "bpm").filter(|&bpm| bpm > 0.0).unwrap_or(100.0));
    let (list, mut notes, mut skipped) = (song.required("notes")?, Notes::on(LANES), Skipped::default());
    for field in ["bpm", "offset"].into_iter().filter_map(|name| get(song, name)) {
        skipped.unless_bad(needed_number(field));
    }
    for item in list.items(limits::MAX_TEMPO_CHANGES)? {
        let Ok(section) = item.object() else { continue };
        mark.bpm = number(section, "bpm")
            .filter(|&bpm| bpm > 0.0 && flag(section, "changeBPM") == Some(true))
            .unwrap_or(mark.bpm);
        score.marks.push(mark);
        let beats =
            number(section, "sectionBeats").or(number(section, "lengthInSteps").map(|steps| steps / 4.0));
        mark.ms += beats.filter(|&beats| beats > 0.0).unwrap_or(4.0) * 60_000.0 / mark.bpm;
        let first_lane =
            if sides_are_fixed || flag(section, "mustHitSection") == Some(true) { 0.0 } else { 4.0 };
        let Some(listed) = skipped.unless_bad(section.optional("sectionNotes")).flatten() else { continue };
        for note in skipped.unless_bad(listed.items(usize::MAX)).into_iter().flatten() {
            skipped.unless_bad(add_listed(note, first_lane, &mut notes));
        }
    }
    notes.give_to(&mut score);
    let more = skipped.unless_bad(json_beside(beside, "events.json")).unwrap_or(Value::Null);
    let more = Field::root(&more);
    let wrapped = more.object().ok().and_then(|more| get(more, "song"));
    let songs = [Some(song), inner(&wrapped).or(more.object().ok())];
    score.effects.zoom = songs.into_iter().flatten().flat_map(events::psych).collect();
    let mut scores = vec![score];
    skipped.tell(&mut scores)?;
    Ok(scores)
}

/// Fills in what the `-metadata` file says, and gives the names of the instrumental, the player and the opponent.
fn read_metadata(root: Object, score: &mut Score) -> Option<[String; 3]> {
    [score.title, score.artist, score.author] =
        ["songName", "artist", "charter"].map(|name| text::short(words(root, name)));
    let changes = get(root, "timeChanges");
    for change in changes.iter().flat_map(|list| list.items(limits::MAX_TEMPO_CHANGES)).flatten() {
        let mark = change
            .object()
            .ok()
            .and_then(|change| Some(Mark::new(number(change, "t")?.max(0.0), number(change, "bpm")?)));
        score.marks.extend(mark.filter(|mark| mark.bpm > 0.0));
    }
    score.marks.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    let play = get(root, "playData")?;
    score.preview_ms = number(play.object().ok()?, "previewStart").filter(|&start| start > 1.0);
    let characters = get(play.object().ok()?, "characters")?;
    let characters = characters.object().ok()?;
    Some(["instrumental", "player", "opponent"].map(|name| words(characters, name).into()))
}

/// One of the metadata's `offsets`: the entry `name` in the table `table`.
fn offset_of(metadata: Option<Object>, table: &str, name: &str) -> Option<f64> {
    number(inner(&get(inner(&get(metadata?, "offsets"))?, table))?, name)
}

fn add_named(note: Field, notes: &mut Notes) -> Result<(), Problem> {
    let note = note.object()?;
    let (ms, lane) = (needed_number(note.required("t")?)?, needed_number(note.required("d")?)?);
    notes.add(ms, lane, number(note, "l").unwrap_or(0.0), get(note, "k").is_some_and(is_hazard));
    Ok(())
}

fn v_slice(chart: Object, difficulties: Object, beside: Beside) -> Result<Vec<Score>, Problem> {
    let stem = stem_of(beside.path).to_lowercase();
    let (name, variation) = stem.rsplit_once("-chart").unwrap_or((&stem, ""));
    let mut song = Score { title: name.into(), lanes: LANES, ..Score::default() };
    let file = format!("{name}-metadata{variation}.json");
    let metadata = json_beside(beside, &file)?;
    let root = Field::root(&metadata);
    let about = root.object().ok();
    let [instrumental, player, opponent] =
        about.and_then(|root| read_metadata(root, &mut song)).unwrap_or_default();
    if song.marks.is_empty() {
        song.left_out.push(LeftOut::Metadata { file });
    }
    let variation = variation.trim_start_matches('-');
    let instrumental = if metadata == Value::Null { variation } else { &instrumental };
    let usual_offset = || number(inner(&get(about?, "offsets"))?, "instrumental");
    song.late_ms = offset_of(about, "altInstrumentals", instrumental).or_else(usual_offset).unwrap_or(0.0);
    let singers = [(&player, "Player"), (&opponent, "Opponent")].map(|(name, role)| {
        let offset_ms = offset_of(about, "vocals", name).filter(|ms| limits::STEM_OFFSETS_MS.contains(ms));
        Singer { name, role, offset_ms: offset_ms.unwrap_or(0.0) }
    });
    find_songs(&mut song, beside, instrumental, variation, &singers);

    let (mut scores, mut skipped) = (Vec::new(), Skipped::default());
    let (ramps, speeds) = (events::v_slice(chart, &song.marks), get(chart, "scrollSpeed"));
    for (difficulty, listed) in difficulties.members() {
        let (mut score, mut notes) =
            (Score { difficulty: difficulty.into(), ..song.clone() }, Notes::on(LANES));
        for note in skipped.unless_bad(listed.items(usize::MAX)).into_iter().flatten() {
            skipped.unless_bad(add_named(note, &mut notes));
        }
        notes.give_to(&mut score);
        let speed =
            inner(&speeds).and_then(|speeds| number(speeds, difficulty).or(number(speeds, "default")));
        let speed = speed.filter(|&speed| speed > 0.0).unwrap_or(1.0);
        let relative = |&(ramp, is_absolute): &(Ramp, bool)| Ramp {
            factor: if is_absolute { ramp.factor / speed } else { ramp.factor },
            ..ramp
        };
        score.effects.zoom = ramps.iter().map(relative).collect();
        scores.push(score);
        check_size(scores.len(), scores.len() * (song.marks.len() + ramps.len()))?;
    }
    skipped.tell(&mut scores)?;
    Ok(scores)
}
