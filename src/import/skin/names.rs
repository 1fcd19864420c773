//! What a skin's picture is for: by its file's name, or by osu!'s `skin.ini`.

use crate::art::own_skin::{Column, Part, Slot, Variant};
use crate::art::skin::{Division, Pointing};
use crate::chart::{Lane, MAX_LANES};
use crate::import::text;

const PARTS: [(&str, Part); 12] = [
    ("note", Part::Note),
    ("arrow", Part::Arrow),
    ("hold-head", Part::HoldHead),
    ("hold-body", Part::HoldBody),
    ("hold-end", Part::HoldEnd),
    ("roll-head", Part::RollHead),
    ("roll-body", Part::RollBody),
    ("roll-end", Part::RollEnd),
    ("mine", Part::Mine),
    ("target", Part::Target),
    ("target-pressed", Part::PressedTarget),
    ("arrow-target", Part::ArrowTarget),
];
const POINTINGS: [(&str, Pointing); 10] = [
    ("left", Pointing::Left),
    ("down", Pointing::Down),
    ("up", Pointing::Up),
    ("right", Pointing::Right),
    ("up-left", Pointing::UpLeft),
    ("up-right", Pointing::UpRight),
    ("down-left", Pointing::DownLeft),
    ("down-right", Pointing::DownRight),
    ("centre", Pointing::Centre),
    ("center", Pointing::Centre),
];
const COLUMNS: [(&str, Column); 3] = [("1", Column::Outer), ("2", Column::Inner), ("s", Column::Middle)];
/// By what stands before a column, and what after.
const OSU_PARTS: [(&str, &str, Part); 6] = [
    ("note", "", Part::Note),
    ("note", "h", Part::HoldHead),
    ("note", "l", Part::HoldBody),
    ("note", "t", Part::OsuTail),
    ("key", "", Part::OsuKey),
    ("key", "d", Part::PressedOsuKey),
];

/// What the files of one picture share, whatever their size: `Note@2x.png` and `note-0.png` are both `note`.
pub fn key_of(path: &str) -> String {
    let path = path.to_lowercase().replace('\\', "/");
    [".png", "@2x", "-0"].iter().fold(&path[..], |path, end| path.strip_suffix(end).unwrap_or(path)).into()
}

fn looked_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(known, _)| *known == name).map(|(_, found)| *found)
}

fn lanes(number: &str) -> Option<Lane> {
    number.parse().ok().filter(|lanes| (1..=MAX_LANES as Lane).contains(lanes))
}

fn variant_of(name: &str) -> Option<Variant> {
    if let Some(notes) = name.strip_suffix("th").or(name.strip_suffix("nd")) {
        let place = Division::NOTES_PER_BAR.iter().position(|known| notes.parse() == Ok(*known));
        return Some(Variant::Division(Division(place?)));
    }
    let lane = || lanes(name).map(|number| Variant::Lane(number - 1));
    name.is_empty()
        .then_some(Variant::Any)
        .or_else(lane)
        .or(looked_up(&POINTINGS, name).map(Variant::Pointing))
}

/// `variant_of` gets what stands for the column.
fn osu_slot(name: &str, variant_of: impl Fn(&str) -> Option<Variant>) -> Option<Slot> {
    OSU_PARTS.iter().find_map(|&(before, after, part)| {
        Some(Slot::new(part, variant_of(name.strip_prefix(before)?.strip_suffix(after)?)?))
    })
}

/// Of a key without its folder.
pub fn slot_of(name: &str) -> Option<Slot> {
    let name = name.replace(['_', ' '], "-");
    if let Some(name) = name.strip_prefix("mania-") {
        return osu_slot(name, |column| looked_up(&COLUMNS, column).map(Variant::Column));
    }
    PARTS.iter().find_map(|&(start, part)| {
        Some(Slot::new(part, variant_of(name.strip_prefix(start)?.trim_start_matches('-'))?))
    })
}

/// The keys of the pictures that its `[Mania]` sections name.
pub fn slots_in(ini: &str) -> Vec<(Slot, String)> {
    let (mut keys, mut slots) = (None, Vec::new());
    for (name, value) in
        text::lines(ini).filter(|line| line.is_in("mania")).filter_map(|line| line.setting(':'))
    {
        let value = value.split_once("//").map_or(value, |(value, _)| value.trim_end());
        if name == "keys" {
            keys = lanes(value);
        }
        let variant_of = |column: &str| {
            let (lanes, lane) = (keys?, column.strip_prefix("image")?.parse().ok()?);
            (lane < lanes).then_some(Variant::LaneOf { lane, lanes })
        };
        slots.extend(osu_slot(&name, variant_of).map(|slot| (slot, key_of(value))));
    }
    slots
}
