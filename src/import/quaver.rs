//! Quaver's `.qua`. It leaves out every field that is 0.

use super::effects::{Change, FROM_THE_START, Ramp, by_tempo};
use super::left_out::Thing;
use super::loose::{get, items, needed_number, number, words};
use super::score::{Hit, Score, check_size};
use super::skipped::Skipped;
use super::songs::Beside;
use super::{Finding, osu, text, yaml};
use crate::chart::{Lane, MAX_LANES};
use crate::json::{Field, Object, Problem};

/// How fast an endless tempo scrolls, against a usual one.
const ENDLESS_BPM: f64 = 128.0 * 180.0;
const DEFAULT_GROUP: &str = "$Default";

fn is_set(object: Object, name: &str) -> bool {
    words(object, name).eq_ignore_ascii_case("true")
}

fn number_or_zero(object: Object, name: &str) -> Result<f64, Problem> {
    get(object, name).map_or(Ok(0.0), needed_number)
}

fn lanes(root: Object) -> Result<Lane, Problem> {
    let keys = match words(root, "Mode").to_ascii_lowercase().as_str() {
        "" if get(root, "HitObjects").is_none() => return Err(Finding::NotQuaver.into()),
        "" | "1" => 4.0,
        "2" => 7.0,
        mode => text::number(mode.trim_start_matches("keys")).map_err(|cause| Problem::new("Mode", cause))?,
    };
    let lanes = keys.round() + f64::from(u8::from(is_set(root, "HasScratchKey")));
    if !(1.0..=MAX_LANES as f64).contains(&lanes) {
        return Err(Problem::new("Mode", Finding::KeysOutOfRange(lanes)));
    }
    Ok(lanes as Lane)
}

fn change(item: Field, name: &str) -> Result<Change, Problem> {
    let object = item.object()?;
    let is_endless = name == "Bpm" && words(object, name).to_ascii_lowercase().contains("inf");
    let value = if is_endless { ENDLESS_BPM } else { number_or_zero(object, name)? };
    Ok((number_or_zero(object, "StartTime")?, value))
}

/// The `value` of each of a list's items, in order of time.
fn changes(root: Object, list: &str, value: &str, skipped: &mut Skipped) -> Vec<Change> {
    let list = get(root, list);
    let mut changes: Vec<Change> =
        items(&list).filter_map(|item| skipped.unless_bad(change(item, value))).collect();
    changes.sort_by(|a, b| a.0.total_cmp(&b.0));
    changes
}

/// Each factor is reached at its time, evenly from the one before.
fn ramps(factors: &[Change]) -> Vec<Ramp> {
    let first = factors.first().map(|&(ms, factor)| Ramp { ms, factor, over_ms: 0.0 });
    let later = |pair: &[Change]| Ramp { ms: pair[0].0, factor: pair[1].1, over_ms: pair[1].0 - pair[0].0 };
    first.into_iter().chain(factors.windows(2).map(later)).collect()
}

#[derive(Default)]
struct Extras {
    keysounds: usize,
    /// Notes that have scroll speeds of their own.
    grouped: usize,
}

fn add_object(item: Field, score: &mut Score, extras: &mut Extras) -> Result<(), Problem> {
    let object = item.object()?;
    let (ms, end_ms) = (number_or_zero(object, "StartTime")?, number_or_zero(object, "EndTime")?);
    let field = object.required("Lane")?;
    let lane = needed_number(field)?;
    if !(1.0..=f64::from(score.lanes)).contains(&lane) {
        return Err(field.problem(Finding::NoSuchLane { lane, lanes: score.lanes }));
    }
    let lane = lane as Lane - 1;
    if ["mine", "1"].contains(&words(object, "Type").to_ascii_lowercase().as_str()) {
        score.effects.mines.push((ms, lane));
    } else {
        score.hits.push(Hit::new(ms, if end_ms > 0.0 { end_ms } else { ms }, lane));
    }
    extras.keysounds += items(&get(object, "KeySounds")).count();
    extras.grouped += usize::from(!["", DEFAULT_GROUP].contains(&words(object, "TimingGroup")));
    Ok(())
}

pub fn read(text: &str, beside: Beside) -> Result<Vec<Score>, Problem> {
    let value = yaml::read(text)?;
    let root = Field::root(&value);
    let root = root.object().map_err(|_| Finding::NotQuaver)?;
    let [title, artist, author, name] =
        ["Title", "Artist", "Creator", "DifficultyName"].map(|field| text::short(words(root, field)));
    let difficulty = if name.is_empty() { "Normal".into() } else { name };
    let mut score = Score { title, artist, author, difficulty, lanes: lanes(root)?, ..Score::default() };
    score.preview_ms = number(root, "SongPreviewTime");
    score.pictures.cover = beside.picture(words(root, "BannerFile"));
    score.pictures.background = beside.picture(words(root, "BackgroundFile"));

    let (mut skipped, mut extras) = (Skipped::default(), Extras::default());
    for item in items(&get(root, "HitObjects")) {
        skipped.unless_bad(add_object(item, &mut score, &mut extras));
        check_size(1, score.hits.len())?;
    }
    let mut tempos = changes(root, "TimingPoints", "Bpm", &mut skipped);
    tempos.retain(|(_, bpm)| *bpm >= 0.0);
    score.marks = osu::marks(tempos.iter().copied());
    let velocities = changes(root, "SliderVelocities", "Multiplier", &mut skipped);
    score.effects.scroll = if is_set(root, "BPMDoesNotAffectScrollVelocity") {
        // With none at all the lanes would never move.
        let initial =
            number(root, "InitialScrollVelocity").unwrap_or(f64::from(u8::from(velocities.is_empty())));
        [(FROM_THE_START, initial)].into_iter().chain(velocities).collect()
    } else {
        by_tempo(&tempos, &velocities, score.end_ms())
    };
    score.effects.zoom = ramps(&changes(root, "ScrollSpeedFactors", "Multiplier", &mut skipped));

    score.leave_out(extras.keysounds + items(&get(root, "SoundEffects")).count(), Thing::Keysound);
    score.leave_out(extras.grouped, Thing::OwnSpeed);
    let audio = words(root, "AudioFile");
    if !audio.is_empty() && !audio.eq_ignore_ascii_case("virtual") {
        score.add_song(audio, beside.song("AudioFile", audio)?);
    }
    let mut scores = vec![score];
    skipped.tell(&mut scores)?;
    Ok(scores)
}
