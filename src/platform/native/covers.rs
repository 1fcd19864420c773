//! Decodes a cover, a background or a skin's picture: a JPEG or a PNG file.

use std::sync::Mutex;

use png::{ColorType, Transformations};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::art::{Bitmap, CoverError, check_cover};

/// In pixels. Larger ones take turns, so that their memory does not add up.
const HUGE: usize = 4_000_000;

fn jpeg(file: &[u8], bounds: [usize; 2]) -> Option<Bitmap> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    let (bytes, (width, height)) = (decoder.decode().ok()?, decoder.dimensions()?);
    let pixels = bytes.as_chunks().0.get(..width * height).filter(|pixels| !pixels.is_empty())?;
    Some(Bitmap::shrunk_from([width, height], bounds, |index| {
        let [red, green, blue] = pixels[index];
        [red, green, blue, u8::MAX]
    }))
}

fn png(file: &[u8], bounds: [usize; 2]) -> Option<Bitmap> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes).ok()?;
    let (samples, is_grey) = (frame.color_type.samples(), frame.color_type == ColorType::GrayscaleAlpha);
    Some(Bitmap::shrunk_from([frame.width as usize, frame.height as usize], bounds, |index| {
        let pixel = &bytes[index * samples..][..samples];
        let shown = |channel: usize| (u16::from(pixel[channel]) * u16::from(pixel[samples - 1]) / 255) as u8;
        let [red, green, blue] = if is_grey { [shown(0); 3] } else { [shown(0), shown(1), shown(2)] };
        [red, green, blue, pixel[samples - 1]]
    }))
}

pub fn decode(file: &[u8], bounds: [usize; 2]) -> Result<Bitmap, CoverError> {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = (check_cover(file)?.1 > HUGE).then(|| TURN.lock());
    png(file, bounds).or_else(|| jpeg(file, bounds)).ok_or(CoverError::Damaged)
}
