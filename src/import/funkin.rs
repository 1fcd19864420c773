//! Friday Night Funkin's JSON: legacy, Psych Engine and V-Slice. Only the player's side is played.

use std::ops::RangeInclusive;

use super::score::{Hit, Mark, Score, check_size};
use super::songs::Beside;
use super::text;
use crate::chart::{Lane, limits};
use crate::json::{self, Field, Object, Problem, Value};
use crate::sharing::stem_of;

const LANES: Lane = 4;
const ANY: RangeInclusive<f64> = -1e15..=1e15;

/// Mods put all sorts into the fields that do not matter here, so one of the wrong type counts as absent.
fn get<'a>(object: Object<'a>, name: &str) -> Option<Field<'a>> {
    object
        .members()
        .filter(|(spelling, _)| spelling.eq_ignore_ascii_case(name))
        .last()
        .map(|(_, field)| field)
}

fn words<'a>(object: Object<'a>, name: &str) -> &'a str {
    get(object, name).and_then(|field| field.text().ok()).unwrap_or_default()
}

fn number(object: Object, name: &str) -> Option<f64> {
    loose_number(get(object, name)?)
}

/// The game takes `"2"` for 2.
fn loose_number(field: Field) -> Option<f64> {
    field.number(ANY).ok().or_else(|| text::number(field.text().ok()?).ok())
}

fn flag(object: Object, name: &str) -> Option<bool> {
    get(object, name)?.flag().ok()
}

/// `None` if it is not Funkin's.
pub fn read(root: Object, beside: Beside) -> Option<Result<Vec<Score>, Problem>> {
    // Ours has a number there.
    if number(root, "format").is_some() {
        return None;
    }
    let (song, notes) = (get(root, "song"), get(root, "notes"));
    if let Some(song) = song.as_ref().and_then(|song| song.object().ok()) {
        return Some(sections(song, [words(song, "format"), words(root, "format")], beside));
    }
    let notes = notes?;
    if let Ok(difficulties) = notes.object() {
        return Some(v_slice(difficulties, beside));
    }
    let has_sections = notes
        .items(usize::MAX)
        .ok()?
        .any(|item| item.object().is_ok_and(|item| get(item, "sectionNotes").is_some()));
    has_sections.then(|| sections(root, [words(root, "format"), ""], beside))
}

/// The instrumental and the voices: beside the chart, or where the game keeps them. Each singer has several names.
fn songs(beside: Beside, instrumental: &str, variation: &str, singers: &[[&str; 2]]) -> Vec<String> {
    let own = beside.folder_name();
    let folders = ["../../", "../../../"].map(|up| format!("{up}songs/{own}/"));
    let sounds =
        [""].into_iter().chain(folders.iter().map(String::as_str)).map(|folder| beside.sounds_in(folder));
    let named = |stem: &str, suffix: &str| [stem, suffix].join("-").trim_end_matches('-').to_owned();
    let inst = named("Inst", instrumental);
    let Some((first, sounds)) = sounds.filter_map(|sounds| Some((sounds.named(&inst)?, sounds))).next()
    else {
        return vec![beside.sounds_in("").only().unwrap_or("Inst.ogg".into())];
    };
    let mut songs = vec![first];
    for [name, role] in singers {
        // `bf-car` sings with the voice of `bf`.
        let names =
            std::iter::successors(Some(*name), |name| Some(name.rsplit_once('-')?.0)).take(8).chain([*role]);
        let voice = names
            .filter(|name| !name.is_empty())
            .find_map(|name| sounds.named(&named(&named("Voices", name), variation)));
        songs.extend(voice.filter(|voice| !songs.contains(voice)));
    }
    if songs.len() == 1 && !singers.is_empty() {
        songs.extend(sounds.named(&named("Voices", variation)));
    }
    songs
}

/// What follows the song's name in the file's.
fn difficulty_of(beside: Beside, title: &str) -> String {
    let (stem, song) = (stem_of(beside.path).to_lowercase(), title.trim().to_lowercase().replace(' ', "-"));
    let bare = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "");
    let is_the_song = [&song, &beside.folder_name().to_lowercase()]
        .iter()
        .any(|name| bare(name) == bare(&stem) || !name.is_empty() && stem.ends_with(&format!("_{name}")));
    let suffix =
        stem.rsplit_once('-').map(|(_, suffix)| suffix).filter(|suffix| !is_the_song && !suffix.is_empty());
    suffix.unwrap_or("normal").into()
}

fn sections(song: Object, formats: [&str; 2], beside: Beside) -> Result<Vec<Score>, Problem> {
    let sides_are_fixed = formats.iter().any(|format| format.to_ascii_lowercase().starts_with("psych_v1"));
    let singers = [[words(song, "player1"), "Player"], [words(song, "player2"), "Opponent"]];
    let mut score = Score {
        title: words(song, "song").into(),
        artist: words(song, "artist").into(),
        author: words(song, "charter").into(),
        difficulty: difficulty_of(beside, words(song, "song")),
        songs: songs(beside, "", "", if flag(song, "needsVoices") == Some(false) { &[] } else { &singers }),
        lanes: LANES,
        ..Score::default()
    };
    let mut mark = Mark::new(0.0, number(song, "bpm").filter(|&bpm| bpm > 0.0).unwrap_or(100.0));
    let (list, mut theirs) = (song.required("notes")?, 0);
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
        let Some(notes) = section.optional("sectionNotes")? else { continue };
        for note in notes.items(limits::MAX_NOTES)? {
            let mut values = note.items(usize::MAX)?;
            let ms =
                values.next().ok_or_else(|| note.problem("a note needs a time and a lane"))?.number(ANY)?;
            // An event has a negative lane, or a list in its place.
            let Some(lane) = values.next().and_then(loose_number).filter(|&lane| lane >= 0.0) else {
                continue;
            };
            let length = values.next().and_then(loose_number).unwrap_or(0.0);
            if (first_lane..first_lane + f64::from(LANES)).contains(&lane) {
                score.hits.push(Hit::new(ms, ms + length, (lane - first_lane) as Lane));
            } else {
                theirs += 1;
            }
        }
    }
    score.leave_out(theirs, "opponent's note");
    Ok(vec![score])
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

fn v_slice(difficulties: Object, beside: Beside) -> Result<Vec<Score>, Problem> {
    let stem = stem_of(beside.path).to_lowercase();
    let (name, variation) = stem.rsplit_once("-chart").unwrap_or((&stem, ""));
    let mut song = Score { title: name.into(), lanes: LANES, ..Score::default() };
    let file = format!("{name}-metadata{variation}.json");
    let metadata = match beside.read(&file) {
        Some(bytes) => json::read_start(text::decode(&bytes)?.as_bytes())
            .map_err(|problem| Problem::new(&file, problem.to_string()))?,
        None => Value::Null,
    };
    let root = Field::root(&metadata);
    let [instrumental, player, opponent] =
        root.object().ok().and_then(|root| read_metadata(root, &mut song)).unwrap_or_default();
    if song.marks.is_empty() {
        song.left_out.push(format!("the tempo, which is in {file}"));
    }
    let variation = variation.trim_start_matches('-');
    let instrumental = if metadata == Value::Null { variation } else { &instrumental };
    song.songs = songs(beside, instrumental, variation, &[[&player, "Player"], [&opponent, "Opponent"]]);

    let mut scores = Vec::new();
    for (difficulty, notes) in difficulties.members() {
        let (mut score, mut theirs) = (Score { difficulty: difficulty.into(), ..song.clone() }, 0);
        for note in notes.items(limits::MAX_NOTES)? {
            let note = note.object()?;
            let (ms, lane) = (note.required("t")?.number(ANY)?, note.required("d")?.number(ANY)?);
            if (0.0..f64::from(LANES)).contains(&lane) {
                score.hits.push(Hit::new(ms, ms + number(note, "l").unwrap_or(0.0), lane as Lane));
            } else {
                theirs += 1;
            }
        }
        score.leave_out(theirs, "opponent's note");
        scores.push(score);
        check_size(scores.len(), scores.len() * song.marks.len())?;
    }
    Ok(scores)
}
