//! A chart on a bundled song, with its author's band, as the fragment of a link. `docs/formats.md` has the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::{self, TINFLStatus};

use super::LinkError;
use crate::art::band::SEATS;
use crate::art::catalogue::Slot;
use crate::chart::{self, Chart, Kind, Mine, Music, Note, SAME_STEP, TICKS_PER_STEP, rounded};
use crate::fingerprint::hash;
use crate::progress::lineup::Lineup;
use crate::progress::{Item, MAX_NAME, Shelf};

pub const PREFIX: &str = "#show=";
const FORMAT: char = '1';
/// Some chat apps cut a longer link.
pub const SAFE_LENGTH: usize = 2000;
pub const MAX_NOTES: usize = 50_000;
const MAX_BYTES: usize = 4 << 20;
const SLOTS: [Slot; 4] = [Slot::Head, Slot::Face, Slot::Neck, Slot::Effect];
/// Lines of a chart that need not be said.
const DEFAULTS: [&str; 4] =
    [r#""vibe": "upbeat","#, r#""lanes": 3,"#, r#""fall_speed": 300,"#, r#""offset_ms": 0,"#];

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub chart: Chart,
    pub band: Lineup,
}

/// Short, and the same however the catalogue grows.
pub fn item_code(item: Item) -> u64 {
    hash(item.id().bytes()) % ((1 << 28) - 1) + 1
}

/// Seven bits to a byte, lowest first.
fn put(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn put_text(bytes: &mut Vec<u8>, text: &str) {
    put(bytes, text.len() as u64);
    bytes.extend(text.bytes());
}

fn take(bytes: &mut &[u8]) -> Option<u64> {
    let number = bytes.split_off(..=bytes.iter().take(8).position(|&byte| byte < 0x80)?)?;
    Some(number.iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)))
}

fn take_text<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let length = take(bytes)?.try_into().ok()?;
    str::from_utf8(bytes.split_off(..length)?).ok()
}

/// The coarsest grid that all notes lie on, or else one that moves none by over a millisecond.
fn ticks_per_step(notes: &[Note], chart: &Chart) -> f64 {
    let holds_all = |ticks: &f64| {
        let mut steps = notes.iter().flat_map(|note| [note.step, note.steps]);
        steps.all(|step| ((step * ticks).round() / ticks - step).abs() < SAME_STEP)
    };
    let slowest = chart.tempo.iter().filter_map(|change| change.bpm).fold(chart.bpm, f64::min);
    let fine = TICKS_PER_STEP * (15_000.0 / slowest / TICKS_PER_STEP).ceil();
    [1.0, 2.0, 4.0, 6.0, 12.0, TICKS_PER_STEP].into_iter().find(holds_all).unwrap_or(fine)
}

/// Like with like, which compresses best. Gaps and lengths leave all but their lowest seven bits to the last part.
fn put_notes([header, gaps, shapes, lengths, rests]: &mut [Vec<u8>; 5], notes: &[Note], chart: &Chart) {
    let ticks = ticks_per_step(notes, chart);
    let tick = |step: f64| (step * ticks).round() as i64;
    let mut last = notes.first().map_or(0, |note| tick(note.step).min(0));
    for number in [ticks as u64, last.unsigned_abs(), notes.len() as u64] {
        put(header, number);
    }
    let mut put_split = |lows: &mut Vec<u8>, number: i64| {
        lows.push(number as u8 & 0x7f);
        put(rests, number as u64 >> 7);
    };
    for note in notes {
        put_split(gaps, tick(note.step) - std::mem::replace(&mut last, tick(note.step)));
        let shape = match note.kind {
            Kind::Tap => 0,
            Kind::Hold | Kind::Roll => 1,
            Kind::Slide { to } => 2 + 2 * to,
            Kind::Return { to } => 3 + 2 * to,
        };
        shapes.push(note.lane + chart.lanes * shape);
        if note.kind != Kind::Tap {
            put_split(lengths, (tick(note.end_step()) - last).max(1));
        }
    }
}

fn take_notes(bytes: &mut &[u8], lanes: u8) -> Option<Vec<Note>> {
    let (ticks, mut tick) = (take(bytes).filter(|&ticks| ticks > 0)? as f64, -(take(bytes)? as f64));
    let count = take(bytes).filter(|&count| count <= MAX_NOTES as u64)? as usize;
    let (gaps, shapes) = (bytes.split_off(..count)?, bytes.split_off(..count)?);
    let mut lengths = bytes.split_off(..shapes.iter().filter(|&&shape| shape >= lanes).count())?.iter();
    let mut whole = |low: &u8| Some((take(bytes)? << 7 | u64::from(*low)) as f64);
    let mut notes = Vec::new();
    for (gap, shape) in gaps.iter().zip(shapes) {
        tick += whole(gap)?;
        let kind = match shape / lanes {
            0 => Kind::Tap,
            1 => Kind::Hold,
            shape if shape % 2 == 0 => Kind::Slide { to: shape / 2 - 1 },
            shape => Kind::Return { to: shape / 2 - 1 },
        };
        let steps = if kind == Kind::Tap { 0.0 } else { rounded(whole(lengths.next()?)? / ticks) };
        notes.push(Note { step: rounded(tick / ticks), lane: shape % lanes, kind, steps, extra: Vec::new() });
    }
    Some(notes)
}

/// They follow the notes, and only where there are any, so a chart without them has the link that it always had.
fn mines_and_rolls(chart: &Chart) -> Vec<Vec<u8>> {
    let rolls: Vec<u64> =
        (0..).zip(&chart.notes).filter(|(_, note)| note.kind == Kind::Roll).map(|(index, _)| index).collect();
    if rolls.is_empty() && chart.mines.is_empty() {
        return Vec::new();
    }
    let (mut parts, mut last): ([Vec<u8>; 5], _) = Default::default();
    put(&mut parts[0], rolls.len() as u64);
    for index in rolls {
        put(&mut parts[0], index - std::mem::replace(&mut last, index));
    }
    put_notes(&mut parts, &Vec::from_iter(chart.mines.iter().map(|mine| mine.as_tap())), chart);
    vec![parts.concat()]
}

fn take_mines_and_rolls(bytes: &mut &[u8], chart: &mut Chart) -> Option<()> {
    if bytes.is_empty() {
        return Some(());
    }
    let mut index = 0_usize;
    for _ in 0..take(bytes)? {
        index = index.checked_add(take(bytes)?.try_into().ok()?)?;
        chart.notes.get_mut(index).filter(|note| note.kind == Kind::Hold)?.kind = Kind::Roll;
    }
    chart.mines = take_notes(bytes, chart.lanes)?.iter().map(Mine::at).collect();
    Some(())
}

fn take_band(bytes: &mut &[u8]) -> Option<Lineup> {
    let mut band = Lineup::default();
    for seat in 0..SEATS {
        band.seat(seat).name = take_text(bytes)?.chars().take(MAX_NAME).collect();
        // What this release lacks is left out.
        let mut find = |shelf: Shelf| {
            let code = take(bytes)?;
            Some(
                (code > 0).then(|| shelf.items().into_iter().find(|&item| item_code(item) == code)).flatten(),
            )
        };
        if let Some(cat) = find(Shelf::Cats)? {
            band.seat(seat).cat = cat.id();
        }
        for slot in SLOTS {
            band.undress(seat, slot);
            if let Some(cosmetic) = find(Shelf::Cosmetics)? {
                band.give(seat, cosmetic);
            }
        }
    }
    Some(band)
}

/// One zlib stream, in which each part has a block and so a code of its own.
fn compressed(parts: &[Vec<u8>]) -> Vec<u8> {
    let (mut compressor, mut packed) = (Box::<CompressorOxide>::default(), Vec::new());
    compressor.set_format_and_level(DataFormat::Zlib, 9);
    for (index, part) in parts.iter().enumerate() {
        let flush = if index + 1 < parts.len() { TDEFLFlush::Sync } else { TDEFLFlush::Finish };
        compress_to_output(&mut compressor, part, flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
    }
    packed
}

impl Invitation {
    /// From the `#` on.
    pub fn fragment(&self) -> Result<String, LinkError> {
        let Self { chart, band } = self;
        if matches!(chart.music, Music::File(_)) {
            return Err(LinkError::OwnSong);
        }
        let venue = band.venue().map(|venue| venue.id()).or(chart.venue.clone());
        let mut bytes = Vec::new();
        let header = Chart { notes: Vec::new(), mines: Vec::new(), venue, ..chart.clone() }.to_json();
        let lines = header.lines().map(str::trim).filter(|line| !DEFAULTS.contains(line));
        put_text(&mut bytes, &lines.collect::<String>());
        for (seat, member) in band.band().0.into_iter().enumerate() {
            put_text(&mut bytes, band.name(seat));
            put(&mut bytes, item_code(Item::Cat(member.cat)));
            for worn in member.worn {
                put(&mut bytes, worn.map(Item::Cosmetic).map_or(0, item_code));
            }
        }
        let mut parts = [bytes, Vec::new(), Vec::new(), Vec::new(), Vec::new()];
        put_notes(&mut parts, &chart.notes, chart);
        let parts = [parts.to_vec(), mines_and_rolls(chart)].concat();
        if chart.notes.len().max(chart.mines.len()) > MAX_NOTES
            || parts.iter().map(Vec::len).sum::<usize>() > MAX_BYTES
        {
            return Err(LinkError::TooLarge);
        }
        let mut packed = compressed(&parts);
        // So the link ends in a letter. Chat apps take a last `-` or `_` for punctuation.
        packed.resize((packed.len() / 3 + 1) * 3, 0);
        Ok(format!("{PREFIX}{FORMAT}{}", URL_SAFE_NO_PAD.encode(packed)))
    }

    /// `link` is any text with the fragment in it.
    pub fn read(link: &str) -> Result<Self, LinkError> {
        let (_, code) = link.split_once(PREFIX).ok_or(LinkError::NoLink)?;
        let is_code = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        // Mail programs break long lines.
        let mut code = code.chars().filter(|c| !c.is_whitespace()).take(2 * MAX_BYTES).take_while(is_code);
        match code.next().ok_or(LinkError::CutShort)? {
            FORMAT => {}
            '2'..='9' => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        }
        let code: String = code.collect();
        let packed = URL_SAFE_NO_PAD.decode(&code[..code.len() / 4 * 4]).map_err(|_| LinkError::Damaged)?;
        let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| {
            if error.status == TINFLStatus::FailedCannotMakeProgress {
                LinkError::CutShort
            } else {
                LinkError::Damaged
            }
        })?;

        let bytes = &mut &bytes[..];
        let read = |json: &str| chart::read(json.as_bytes()).map_err(LinkError::BrokenChart);
        let header = read(take_text(bytes).ok_or(LinkError::Damaged)?)?.chart;
        let band = take_band(bytes).ok_or(LinkError::Damaged)?;
        let notes = take_notes(bytes, header.lanes).filter(|_| !matches!(header.music, Music::File(_)));
        let mut chart = Chart { notes: notes.ok_or(LinkError::Damaged)?, ..header };
        take_mines_and_rolls(bytes, &mut chart).ok_or(LinkError::Damaged)?;
        // By way of its text, so that it is checked as any chart is.
        Ok(Self { chart: read(&chart.to_json())?.chart, band })
    }
}
