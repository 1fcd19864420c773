//! A replay's inputs as the database keeps them, in about four bytes each. What is stored so stays readable.

use crate::chart::Micros;
use crate::round::{Action, Input};

/// Seven bits to a byte, the lowest first, with the sign in the lowest bit.
fn put(bytes: &mut Vec<u8>, number: i64) {
    let mut rest = (number << 1 ^ number >> 63) as u64;
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

fn take(bytes: &mut &[u8]) -> Option<i64> {
    let length = bytes.iter().position(|&byte| byte < 0x80)? + 1;
    let folded =
        bytes.split_off(..length)?.iter().rev().fold(0, |rest, &byte| rest << 7 | u64::from(byte & 0x7f));
    Some((folded >> 1) as i64 ^ -((folded & 1) as i64))
}

/// Its lane and its action as one number, and how far a drag goes.
pub fn deed_of(input: &Input) -> (i64, Option<i32>) {
    let (action, by) = match input.action {
        Action::Down => (0, None),
        Action::Up => (1, None),
        Action::Drag { by } => (2, Some(by)),
    };
    (3 * i64::from(input.lane) + action, by)
}

/// The offset, and then for each input the time since the one before and its deed.
pub fn pack(offset: Micros, inputs: &[Input]) -> Vec<u8> {
    let (mut bytes, mut before) = (Vec::with_capacity(5 * inputs.len()), Micros::ZERO);
    put(&mut bytes, offset.0);
    for input in inputs {
        let (deed, by) = deed_of(input);
        put(&mut bytes, (input.time - std::mem::replace(&mut before, input.time)).0);
        put(&mut bytes, deed);
        if let Some(by) = by {
            put(&mut bytes, by.into());
        }
    }
    bytes
}

pub fn unpack(mut bytes: &[u8]) -> Option<(Micros, Vec<Input>)> {
    let (offset, mut inputs, mut time) = (Micros(take(&mut bytes)?), Vec::new(), Micros::ZERO);
    while !bytes.is_empty() {
        time += Micros(take(&mut bytes)?);
        let deed = take(&mut bytes)?;
        let action = match deed % 3 {
            0 => Action::Down,
            1 => Action::Up,
            _ => Action::Drag { by: take(&mut bytes)?.try_into().ok()? },
        };
        inputs.push(Input { time, lane: (deed / 3).try_into().ok()?, action });
    }
    Some((offset, inputs))
}
