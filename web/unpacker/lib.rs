//! Unpacks one LZMA file, a piece at a time. `web/modules.js` is the other side.

use std::cell::RefCell;

use lzma_rust2::{Action, LzmaStream, Status};

const STEP: usize = 1 << 16;

thread_local! {
    static STREAM: RefCell<LzmaStream> = RefCell::new(LzmaStream::new_mem_limit(u32::MAX, None));
    /// Holds a packed piece, and then what has come of it.
    static PIECE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the piece `length` bytes long, and says where it is.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn piece(length: usize) -> *mut u8 {
    PIECE.with_borrow_mut(|piece| {
        piece.resize(length, 0);
        piece.as_mut_ptr()
    })
}

/// Gives the length of what has come of the piece, or -1 if the file is damaged. An empty piece ends the file.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> isize {
    let Some(unpacked) = STREAM.with_borrow_mut(|stream| feed(stream, &PIECE.take())) else { return -1 };
    let length = unpacked.len() as isize;
    PIECE.set(unpacked);
    length
}

fn feed(stream: &mut LzmaStream, mut packed: &[u8]) -> Option<Vec<u8>> {
    let action = if packed.is_empty() { Action::Finish } else { Action::Run };
    let mut unpacked = Vec::new();
    loop {
        let start = unpacked.len();
        unpacked.resize(start + STEP, 0);
        let step = stream.process(packed, &mut unpacked[start..], action).ok()?;
        unpacked.truncate(start + step.bytes_produced);
        packed = &packed[step.bytes_consumed..];
        if step.status == Status::StreamEnd || step.bytes_consumed + step.bytes_produced == 0 {
            return Some(unpacked);
        }
    }
}
