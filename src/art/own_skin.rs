//! A player's own skin: its pictures, which of them a note gets, and how they are stored.

use std::collections::BTreeMap;

use super::Bitmap;
use super::skin::{Division, Pointing};
use crate::chart::Lane;

pub const MAX_PICTURES: usize = 128;
/// In pixels. A larger picture is shrunk to this.
pub const PICTURE_SIDE: usize = 256;
const FORMAT: u8 = 1;
/// Of 255: how far a grey's channels may differ, and the opacity that does not show.
const TOLERANCE: u8 = 8;

/// The numbers of these two are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Note,
    /// It points up, and is turned for its lane.
    Arrow,
    HoldHead,
    HoldBody,
    HoldEnd,
    RollHead,
    RollBody,
    RollEnd,
    Mine,
    Target,
    PressedTarget,
    ArrowTarget,
    /// It is upside down.
    OsuTail,
    /// These two are drawn to be stretched, and take their note's shape.
    OsuKey,
    PressedOsuKey,
}

/// osu!mania has a picture for every other lane from the edges, one for those between, and one for the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Outer,
    Inner,
    Middle,
}

/// Which notes a picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Any,
    Lane(Lane),
    Pointing(Pointing),
    Division(Division),
    Column(Column),
    LaneOf { lane: Lane, lanes: Lane },
}

/// A part and its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub [u8; 3]);

impl Slot {
    pub fn new(part: Part, variant: Variant) -> Self {
        let [kind, number] = match variant {
            Variant::Any => [0, 0],
            Variant::Lane(lane) => [1, lane],
            Variant::Pointing(pointing) => [2, pointing as u8],
            Variant::Division(division) => [3, division.0 as u8],
            Variant::Column(column) => [4, column as u8],
            Variant::LaneOf { lane, lanes } => [5, lanes << 4 | lane],
        };
        Self([part as u8, kind, number])
    }

    fn is_a_key(&self) -> bool {
        [Part::OsuKey as u8, Part::PressedOsuKey as u8].contains(&self.0[0])
    }
}

/// What a picture is sought for.
#[derive(Clone, Copy, Debug)]
pub struct Wearer {
    pub lane: Lane,
    pub lanes: Lane,
    pub division: Division,
    pub by_snap: bool,
}

impl Wearer {
    /// From the best to the last resort.
    fn variants(self) -> [Variant; 8] {
        let Self { lane, lanes, division, by_snap } = self;
        let column = match lane.min(lanes - 1 - lane) {
            _ if 2 * lane + 1 == lanes => Column::Middle,
            from_edge if from_edge % 2 == 0 => Column::Outer,
            _ => Column::Inner,
        };
        let (of_snap, of_lane) = (Variant::Division(division), Variant::LaneOf { lane, lanes });
        [
            if by_snap { of_snap } else { of_lane },
            of_lane,
            Variant::Lane(lane),
            Variant::Pointing(Pointing::of(lane, lanes)),
            Variant::Column(column),
            Variant::Any,
            of_snap,
            Variant::Column(Column::Outer),
        ]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pictures {
    /// Each with whether it is all grey.
    all: Vec<(Bitmap, bool)>,
    slots: BTreeMap<Slot, usize>,
}

/// Without its clear margins. `None` if that is all of it.
fn trimmed(Bitmap { size: [width, _], pixels }: &Bitmap) -> Option<Bitmap> {
    let shown = || (0..pixels.len()).filter(|&index| pixels[index][3] > TOLERANCE);
    let columns = shown().map(|index| index % width).min()?..shown().map(|index| index % width).max()? + 1;
    let rows = shown().next()? / width..shown().next_back()? / width + 1;
    let kept = rows.clone().flat_map(|row| &pixels[row * width..][columns.clone()]);
    Some(Bitmap { size: [columns.len(), rows.len()], pixels: kept.copied().collect() })
}

impl Pictures {
    /// A blank one, with which other games' skins hide a part, is left out.
    pub fn add(&mut self, slots: &[Slot], picture: Bitmap) {
        if let Some(trimmed) = trimmed(&picture) {
            self.insert(slots, if slots.iter().all(Slot::is_a_key) { trimmed } else { picture });
        }
    }

    fn insert(&mut self, slots: &[Slot], picture: Bitmap) {
        let is_grey =
            |&[red, green, blue, _]: &[u8; 4]| red.abs_diff(green).max(green.abs_diff(blue)) <= TOLERANCE;
        let is_grey = picture.pixels.iter().all(is_grey);
        for &slot in slots {
            self.slots.insert(slot, self.all.len());
        }
        self.all.push((picture, is_grey));
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, number: usize) -> &Bitmap {
        &self.all[number].0
    }

    /// A picture's number, and whether it takes the note's colour.
    pub fn find(&self, part: Part, wearer: Wearer) -> Option<(usize, bool)> {
        wearer.variants().into_iter().find_map(|variant| {
            let number = *self.slots.get(&Slot::new(part, variant))?;
            let takes_colour = matches!(variant, Variant::Any | Variant::Lane(_) | Variant::Pointing(_));
            Some((number, takes_colour && self.all[number].1))
        })
    }

    /// For each picture, whether a chart of so many lanes may need it.
    pub fn needed_for(&self, lanes: Lane) -> Vec<bool> {
        let mut needed = vec![false; self.all.len()];
        for (lane, division) in
            (0..lanes).flat_map(|lane| (0..Division::NOTES_PER_BAR.len()).map(move |it| (lane, it)))
        {
            let variants = Wearer { lane, lanes, division: Division(division), by_snap: true }.variants();
            let kinds = variants.map(|variant| Slot::new(Part::Note, variant).0);
            for (Slot(slot), &number) in &self.slots {
                needed[number] |= kinds.iter().any(|kind| kind[1..] == slot[1..]);
            }
        }
        needed
    }

    /// After the format, each picture: its width, its height and how many slots it has, then those, then its pixels.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![FORMAT];
        for (number, (Bitmap { size, pixels }, _)) in self.all.iter().enumerate() {
            let slots =
                Vec::from_iter(self.slots.iter().filter(|(_, it)| **it == number).map(|(slot, _)| slot.0));
            bytes.extend(
                [size[0], size[1], slots.len()].map(|count| (count as u16).to_le_bytes()).as_flattened(),
            );
            bytes.extend(slots.as_flattened());
            bytes.extend(pixels.as_flattened());
        }
        bytes
    }

    /// `None` if they are damaged.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (mut rest, mut pictures) = (bytes.strip_prefix(&[FORMAT])?, Self::default());
        while !rest.is_empty() {
            let header = rest.split_off(..6)?;
            let [width, height, slots] =
                [0, 2, 4].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
            let slots = Vec::from_iter(rest.split_off(..3 * slots)?.as_chunks().0.iter().copied().map(Slot));
            if pictures.count() == MAX_PICTURES
                || ![width, height].iter().all(|side| (1..=PICTURE_SIDE).contains(side))
            {
                return None;
            }
            let pixels = rest.split_off(..4 * width * height)?.as_chunks().0.to_vec();
            pictures.insert(&slots, Bitmap { size: [width, height], pixels });
        }
        Some(pictures)
    }
}
