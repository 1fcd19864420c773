//! Decodes a cover: a JPEG or a PNG file, whose size has been checked.

use png::{ColorType, Transformations};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::art::{COVER_SIDE, Square};

fn jpeg(file: &[u8]) -> Option<Square> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    let (bytes, (width, height)) = (decoder.decode().ok()?, decoder.dimensions()?);
    let pixels = bytes.as_chunks().0.get(..width * height)?;
    Some(Square::cut_from([width, height], COVER_SIDE, |index| pixels[index]))
}

/// What is transparent becomes black.
fn png(file: &[u8]) -> Option<Square> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes).ok()?;
    let (samples, is_grey) = (frame.color_type.samples(), frame.color_type == ColorType::GrayscaleAlpha);
    Some(Square::cut_from([frame.width as usize, frame.height as usize], COVER_SIDE, |index| {
        let pixel = &bytes[index * samples..][..samples];
        let channels = if is_grey { [0; 3] } else { [0, 1, 2] };
        channels.map(|channel| (u16::from(pixel[channel]) * u16::from(pixel[samples - 1]) / 255) as u8)
    }))
}

pub fn decode(file: &[u8]) -> Option<Square> {
    png(file).or_else(|| jpeg(file))
}
