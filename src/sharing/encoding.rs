//! Which encoding a stranger's text is in. Charts and the names in archives often predate UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and learns nothing more from a chart's notes.
const MAX_SAMPLE: usize = 1 << 16;

/// Whether it is neither UTF-8 nor marked as UTF-16.
pub fn is_legacy(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_none() && str::from_utf8(bytes).is_err()
}

/// Of a text that [`is_legacy`]. `country` is where it probably comes from, as a top-level domain.
pub fn detect(bytes: &[u8], country: Option<&[u8]>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MAX_SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(country, Utf8Detection::Allow)
}
