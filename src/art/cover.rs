//! A picture that a song brings along, in place of a jacket of ours.

/// In pixels. A larger cover is shrunk to this.
pub const COVER_SIDE: usize = 512;

/// Stands for a cover, which is read only once it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover(pub u64);

/// Opaque pixels, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    pub side: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Square {
    /// The middle of a picture, at most `side` wide. `colour_at` takes a pixel's number, counted row by row.
    pub fn cut_from([width, height]: [usize; 2], side: usize, colour_at: impl Fn(usize) -> [u8; 3]) -> Self {
        let whole = width.min(height);
        let (side, left, top) = (side.min(whole), (width - whole) / 2, (height - whole) / 2);
        let span =
            |start: usize, index: usize| start + index * whole / side..start + (index + 1) * whole / side;
        let mean = |index: usize| {
            let (mut sums, mut count) = ([0; 3], 0);
            for y in span(top, index / side) {
                for x in span(left, index % side) {
                    for (sum, channel) in sums.iter_mut().zip(colour_at(y * width + x)) {
                        *sum += u32::from(channel);
                    }
                    count += 1;
                }
            }
            let [red, green, blue] = sums.map(|sum| (sum / count) as u8);
            [red, green, blue, u8::MAX]
        };
        Self { side, pixels: (0..side * side).map(mean).collect() }
    }

    pub fn shrunk(&self, side: usize) -> Self {
        Self::cut_from([self.side; 2], side, |index| {
            let [red, green, blue, _] = self.pixels[index];
            [red, green, blue]
        })
    }

    /// The mean of its strongest hue, as `0xRRGGBB`. That of all its pixels would be mud.
    pub fn colour(&self) -> u32 {
        // For each order that the channels can be in: the weights, and the channels' weighted sums.
        let mut hues = [(1, [0; 3]); 8];
        for &[red, green, blue, _] in &self.pixels {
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
