//! A picture that a song brings along: a cover, in place of a jacket of ours, or a background.

use std::fmt::{self, Display, Formatter};

use imagesize::ImageType;

use crate::json::Cause;
use crate::words::files;

pub const MAX_COVER_BYTES: usize = 16 << 20;
/// In pixels. An 8K screen's picture is within both, and takes up to 140 MB to decode.
const MAX_SIDE: usize = 8192;
const MAX_MEGAPIXELS: usize = 35;
/// What is this many times as wide as high is a banner, whose ends must not be cut off.
const BANNER: f32 = 1.9;
/// A banner's frame is the banner itself, blurred to this many points a side.
const BLUR: usize = 4;

/// Stands for a picture, which is read only once it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cover(pub u64);

/// Its words follow the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoverError {
    TooLarge,
    TooManyPixels([usize; 2]),
    OtherFormat,
    Damaged,
    /// Among those of one drop.
    NoRoom {
        megabytes: usize,
    },
}

impl Cause for CoverError {}

impl Display for CoverError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooLarge => files::cover_too_large(MAX_COVER_BYTES >> 20),
            Self::TooManyPixels([width, height]) => {
                files::cover_too_many_pixels(width, height, MAX_SIDE, MAX_MEGAPIXELS)
            }
            Self::OtherFormat => files::cover_other_format().into(),
            Self::Damaged => files::cover_damaged().into(),
            Self::NoRoom { megabytes } => files::cover_no_room(megabytes),
        })
    }
}

/// Goes by a file's header. Gives the extension that it should have, and its number of pixels.
pub fn check_cover(file: &[u8]) -> Result<(&'static str, usize), CoverError> {
    let extension = match imagesize::image_type(file) {
        _ if file.len() > MAX_COVER_BYTES => return Err(CoverError::TooLarge),
        Ok(ImageType::Png) => "png",
        Ok(ImageType::Jpeg) => "jpg",
        _ => return Err(CoverError::OtherFormat),
    };
    let size = imagesize::blob_size(file).map_err(|_| CoverError::Damaged)?;
    match [size.width, size.height] {
        [0, _] | [_, 0] => Err(CoverError::Damaged),
        [width @ ..=MAX_SIDE, height @ ..=MAX_SIDE] if width * height <= MAX_MEGAPIXELS * 1_000_000 => {
            Ok((extension, width * height))
        }
        size => Err(CoverError::TooManyPixels(size)),
    }
}

/// Premultiplied pixels, row by row. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub size: [usize; 2],
    pub pixels: Vec<[u8; 4]>,
}

/// The largest size of this shape that lies within `bounds`.
fn within([width, height]: [usize; 2], bounds: [usize; 2]) -> [usize; 2] {
    [(bounds[1] * width / height).clamp(1, bounds[0]), (bounds[0] * height / width).clamp(1, bounds[1])]
}

impl Bitmap {
    /// The middle `part` of a picture, at a `size` that is no larger.
    fn sampled([whole, part, size]: [[usize; 2]; 3], colour_at: impl Fn(usize) -> [u8; 4]) -> Self {
        let edges = |axis: usize| -> Vec<usize> {
            (0..=size[axis])
                .map(|edge| (whole[axis] - part[axis]) / 2 + edge * part[axis] / size[axis])
                .collect()
        };
        let (columns, mut pixels) = (edges(0), Vec::with_capacity(size[0] * size[1]));
        for rows in edges(1).windows(2) {
            for columns in columns.windows(2) {
                let (mut red, mut green, mut blue, mut opacity) = (0, 0, 0, 0);
                for y in rows[0]..rows[1] {
                    for x in columns[0]..columns[1] {
                        let colour = colour_at(y * whole[0] + x);
                        red += usize::from(colour[0]);
                        green += usize::from(colour[1]);
                        blue += usize::from(colour[2]);
                        opacity += usize::from(colour[3]);
                    }
                }
                let count = (rows[1] - rows[0]) * (columns[1] - columns[0]);
                pixels.push([
                    (red / count) as u8,
                    (green / count) as u8,
                    (blue / count) as u8,
                    (opacity / count) as u8,
                ]);
            }
        }
        Self { size, pixels }
    }

    /// A whole picture, shrunk to lie within `bounds`. `colour_at` takes a pixel's number, counted row by row.
    pub fn shrunk_from(whole: [usize; 2], bounds: [usize; 2], colour_at: impl Fn(usize) -> [u8; 4]) -> Self {
        let bounds = [bounds[0].min(whole[0]), bounds[1].min(whole[1])];
        Self::sampled([whole, whole, within(whole, bounds)], colour_at)
    }

    pub fn shrunk(&self, bounds: [usize; 2]) -> Self {
        Self::shrunk_from(self.size, bounds, |index| self.pixels[index])
    }

    /// What is shown of it in this shape, and at most at this size: its middle, or in a square all of a banner.
    /// What is transparent becomes black.
    pub fn fitted(&self, shape: [usize; 2]) -> Self {
        let mut fitted = self.cut_to(shape);
        for [.., opacity] in &mut fitted.pixels {
            *opacity = u8::MAX;
        }
        fitted
    }

    fn cut_to(&self, shape: [usize; 2]) -> Self {
        if shape[0] == shape[1] && self.size[0] as f32 > BANNER * self.size[1] as f32 {
            return self.framed(shape[0].min(self.size[0]));
        }
        let part = within(shape, self.size);
        let size = [part[0].min(shape[0]), part[1].min(shape[1])];
        Self::sampled([self.size, part, size], |index| self.pixels[index])
    }

    fn framed(&self, side: usize) -> Self {
        let banner = self.shrunk([side; 2]);
        let points = banner.size.map(|length| length.min(BLUR));
        let blur = Self::sampled([banner.size, banner.size, points], |index| banner.pixels[index]);
        // Two neighbouring points, and the second's weight out of `side`.
        let between = |at: usize, axis: usize| {
            let along = at * (points[axis] - 1);
            (along / side, (along / side + 1).min(points[axis] - 1), along % side)
        };
        let mix = |a: [u8; 4], b: [u8; 4], weight: usize| {
            let channel = |it: usize| {
                ((usize::from(a[it]) * (side - weight) + usize::from(b[it]) * weight) / side) as u8
            };
            [channel(0), channel(1), channel(2), u8::MAX]
        };
        let (top, mut pixels) = ((side - banner.size[1]) / 2, Vec::with_capacity(side * side));
        for y in 0..side {
            if let Some(row) = y.checked_sub(top).and_then(|row| banner.pixels.chunks(side).nth(row)) {
                pixels.extend(row);
                continue;
            }
            let ((upper, lower, weight), at) = (between(y, 1), |x, y| blur.pixels[y * points[0] + x]);
            let dimmed = |x| mix(mix(at(x, upper), at(x, lower), weight), [0; 4], 2 * side / 5);
            let row: Vec<_> = (0..points[0]).map(dimmed).collect();
            pixels.extend(
                (0..side)
                    .map(|x| between(x, 0))
                    .map(|(left, right, weight)| mix(row[left], row[right], weight)),
            );
        }
        Self { size: [side; 2], pixels }
    }

    /// The mean of its strongest hue, as `0xRRGGBB`. That of all its pixels would be mud.
    pub fn colour(&self) -> u32 {
        // For each order that the channels can be in: the weights, and the channels' weighted sums.
        let mut hues = [(1, [0; 3]); 8];
        for &[red, green, blue, _] in self.pixels.iter().step_by(self.pixels.len() / 4096 + 1) {
            let hue = 4 * usize::from(red > green) + 2 * usize::from(green > blue) + usize::from(blue > red);
            let (weights, sums) = &mut hues[hue];
            let weight = 1 + u64::from(red.max(green).max(blue) - red.min(green).min(blue));
            for (sum, channel) in sums.iter_mut().zip([red, green, blue]) {
                *sum += weight * u64::from(channel);
            }
            *weights += weight;
        }
        let (weights, sums) = hues.into_iter().max().unwrap_or(hues[0]);
        sums.iter().fold(0, |colour, sum| colour << 8 | (sum / weights) as u32)
    }
}
