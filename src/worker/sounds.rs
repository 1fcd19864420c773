//! The exports of the synthesizer's module. They hand their sound to the page piece by piece, as it is made.

use std::cell::RefCell;
use std::convert::Infallible;

use stretch::{BLOCK, Frame, Stretcher};

use super::run;
use crate::audio::scores::Written;
use crate::audio::stems::STEMS;
use crate::audio::{HouseSound, SoundError, Stem, Stems};
use crate::chart::Micros;
use crate::concert::Arrangement;

#[link(wasm_import_module = "env")]
// SAFETY: `web/worker.js` gives this.
unsafe extern "C" {
    fn hand_over(slot: usize, seconds: f64, at: *const u8, length: usize);
}

fn give(slot: usize, start: Micros, bytes: &[u8]) {
    // SAFETY: the page copies them before it returns.
    unsafe { hand_over(slot, start.seconds(), bytes.as_ptr(), bytes.len()) }
}

/// From a bundled song's id or a score's text. The first piece is its arrangement, and the rest are WAV files.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn synthesize(kind: u32, from: f64, to: f64) -> isize {
    run(|input| {
        let score = Written::decode(kind, input).read()?;
        give(0, Micros::ZERO, &Arrangement::of(&score).encode());
        for stretch in Stems::in_stretches(score, Micros::from_seconds(from)..Micros::from_seconds(to)) {
            // The band comes last, and so says that a stretch is whole.
            for (stem, track) in STEMS.into_iter().zip(&stretch.tracks).rev() {
                if stem == Stem::Band || track.frames.iter().any(|frame| *frame != [0; 2]) {
                    give(stem as usize, stretch.start, &track.to_wav());
                }
            }
        }
        Ok::<_, SoundError>(Vec::new())
    })
}

/// A WAV file of the theme, or of each of the house's other sounds.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn house(is_theme: bool) -> isize {
    for sound in HouseSound::ALL.into_iter().filter(|sound| (*sound == HouseSound::Theme) == is_theme) {
        give(sound as usize, Micros::ZERO, &sound.make().to_wav());
    }
    0
}

/// Takes a stem's next frames, and gives those that they finish. Both are floats: all of the left side, and then the
/// right. A speed other than 0 starts over at that speed.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn stretch(stem: usize, speed: f64) -> isize {
    thread_local! {
        static STRETCHERS: RefCell<[Stretcher; STEMS.len()]> = RefCell::default();
    }
    run(|input| {
        let (left, right) = input.as_chunks().0.split_at(input.len() / size_of::<Frame>());
        let source = Vec::from_iter(
            left.iter().zip(right).map(|(left, right)| [*left, *right].map(f32::from_le_bytes)),
        );
        let mut made = Vec::new();
        STRETCHERS.with_borrow_mut(|stretchers| {
            let stretcher = &mut stretchers[stem];
            if speed != 0.0 {
                stretcher.start_over(speed);
            }
            for block in source.chunks(BLOCK) {
                stretcher.push(block);
                made.extend(std::iter::from_fn(|| stretcher.pull()).flatten());
            }
        });
        let mut output = Vec::with_capacity(made.len() * size_of::<Frame>());
        for side in [0, 1] {
            output.extend(made.iter().flat_map(|frame| frame[side].to_le_bytes()));
        }
        Ok::<_, Infallible>(output)
    })
}
