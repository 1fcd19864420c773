//! Slow work on a song's sound, and how its question crosses to the page's worker. `services/studies.rs` asks it.

use std::ops::Range;

use crate::audio::{Mono, SoundError};
use crate::chart::{self, Chart, Lane};
use crate::host_error::HostError;
use crate::import::Item;
use crate::json::{Problem, Worded};
use crate::listening::{Difficulty, Hearing, Order};
use crate::sharing::File;

#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    Waveform,
    /// Gives a chart of each difficulty, as [`Item`]s.
    Charts {
        lanes: Lane,
        take: u32,
    },
    /// Gives `timing` with the notes of each order, as [`Item`]s.
    Notes {
        timing: Box<Chart>,
        orders: Vec<Order>,
    },
    /// Gives the steps from which the music of `steps` sounds again, as [`numbers`].
    Repeats {
        timing: Box<Chart>,
        steps: Range<f64>,
    },
    /// Gives the shift, and 1 if it is sure, as [`numbers`].
    Sync {
        charts: Vec<Chart>,
    },
}

const WAVEFORM: &str = "waveform";
const CHARTS: &str = "charts";
const NOTES: &str = "notes";
const REPEATS: &str = "repeats";
const SYNC: &str = "sync";

fn bytes_of(numbers: &[f64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn numbers(bytes: &[u8]) -> Vec<f64> {
    bytes.as_chunks().0.iter().copied().map(f64::from_le_bytes).collect()
}

/// For a chart that the game wrote itself, and that came back changed.
pub fn garbled(problem: Problem) -> SoundError {
    SoundError::Host(HostError::Refused(Worded::of(problem)))
}

fn item(chart: &Chart) -> Item {
    Item::Chart { within: String::new(), text: chart.to_json() }
}

impl Study {
    pub fn run(self, song: &Mono) -> Result<Vec<u8>, SoundError> {
        let hear = || Hearing::of(song);
        Ok(match self {
            Self::Waveform => song.waveform(),
            Self::Charts { lanes, take } => {
                let charted =
                    hear()?.chart(&Difficulty::ALL.map(|difficulty| Order { difficulty, lanes, take }));
                let mut items: Vec<Item> = charted.charts.iter().map(item).collect();
                if !charted.has_beat {
                    items.push(Item::NoBeat);
                }
                Item::encode(&items)
            }
            Self::Notes { timing, orders } => {
                let chart = |(order, notes): (&Order, _)| {
                    item(&Chart { lanes: order.lanes, notes, formerly: None, ..Chart::clone(&timing) })
                };
                Item::encode(
                    &orders.iter().zip(hear()?.notes_on(&timing, &orders)).map(chart).collect::<Vec<_>>(),
                )
            }
            Self::Repeats { timing, steps } => bytes_of(&hear()?.repeats(&timing, steps)),
            Self::Sync { charts } => {
                let shift = hear()?.shift(&charts);
                bytes_of(&[shift.ms, shift.doubt.is_none().into()])
            }
        })
    }

    /// Its kind with its numbers, and then its charts.
    pub fn encode(&self) -> Vec<u8> {
        let of_order =
            |order: &Order| [(order.difficulty as u8).into(), order.lanes.into(), order.take.into()];
        let (kind, numbers, charts): (_, Vec<f64>, Vec<&Chart>) = match self {
            Self::Waveform => (WAVEFORM, vec![], vec![]),
            Self::Charts { lanes, take } => (CHARTS, vec![(*lanes).into(), (*take).into()], vec![]),
            Self::Notes { timing, orders } => {
                (NOTES, orders.iter().flat_map(of_order).collect(), vec![timing])
            }
            Self::Repeats { timing, steps } => (REPEATS, vec![steps.start, steps.end], vec![timing]),
            Self::Sync { charts } => (SYNC, vec![], charts.iter().collect()),
        };
        let mut parts = vec![File { name: kind.into(), bytes: bytes_of(&numbers) }];
        parts.extend(charts.iter().map(|chart| File { name: String::new(), bytes: chart.to_json().into() }));
        File::join(&parts)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, SoundError> {
        let mut parts = File::split(bytes).into_iter();
        let head = parts.next().unwrap_or_default();
        let charts = parts.map(|part| chart::read(&part.bytes).map(|reading| reading.chart));
        let mut charts = charts.collect::<Result<Vec<_>, _>>().map_err(garbled)?;
        let mut timing = || Box::new(charts.pop().unwrap_or_default());
        let order = |&[difficulty, lanes, take]: &[f64; 3]| Order {
            difficulty: Difficulty::ALL[difficulty as usize],
            lanes: lanes as Lane,
            take: take as u32,
        };
        Ok(match (head.name.as_str(), &numbers(&head.bytes)[..]) {
            (CHARTS, &[lanes, take]) => Self::Charts { lanes: lanes as Lane, take: take as u32 },
            (NOTES, orders) => {
                Self::Notes { timing: timing(), orders: orders.as_chunks().0.iter().map(order).collect() }
            }
            (REPEATS, &[start, end]) => Self::Repeats { timing: timing(), steps: start..end },
            (SYNC, _) => Self::Sync { charts },
            _ => Self::Waveform,
        })
    }
}
