//! The format of an art page: palette pictures, deflated. The build writes it and the game reads it.

/// How many of a drawing's colours can be replaced.
pub const SLOTS: usize = 6;

/// Premultiplied RGBA with every slot black, and then how much of each slot's colour is added.
pub type Ink = [u8; 4 + SLOTS];

/// The colours that a picture is set up in, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dye {
    /// Multiplies the colours that are not slots.
    pub light: u32,
    pub slots: [u32; SLOTS],
}

impl Dye {
    pub const NONE: Self = Self { light: 0xff_ffff, slots: [0; SLOTS] };

    pub fn apply(&self, ink: &Ink) -> [u8; 4] {
        let channel = |index: usize| {
            let share = |colour: u32, weight: u8| (colour >> (16 - 8 * index) & 0xff) * u32::from(weight);
            let dyed: u32 =
                self.slots.iter().zip(&ink[4..]).map(|(&slot, &weight)| share(slot, weight)).sum();
            ((share(self.light, ink[index]) + dyed + 127) / 255).min(ink[3].into()) as u8
        };
        [channel(0), channel(1), channel(2), ink[3]]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// The size before empty margins were trimmed.
    pub canvas: [u16; 2],
    /// Where the trimmed part lies on the canvas.
    pub corner: [u16; 2],
    pub size: [u16; 2],
    pub palette: Vec<Ink>,
    pub pixels: Vec<u8>,
}

impl Picture {
    /// Premultiplied RGBA.
    pub fn dyed(&self, dye: &Dye) -> Vec<[u8; 4]> {
        let mut colours = [[0; 4]; 256];
        for (colour, ink) in colours.iter_mut().zip(&self.palette) {
            *colour = dye.apply(ink);
        }
        self.pixels.iter().map(|&index| colours[usize::from(index)]).collect()
    }
}

const MAX_PAGE_BYTES: usize = 64 << 20;

pub fn encode(pictures: &[Picture]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for picture in pictures {
        let header = [picture.canvas, picture.corner, picture.size, [picture.palette.len() as u16, 0]];
        bytes.extend(header.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
        bytes.extend(picture.palette.as_flattened());
        bytes.extend(&picture.pixels);
    }
    miniz_oxide::deflate::compress_to_vec(&bytes, 9)
}

/// `None` for a damaged page.
pub fn decode(page: &[u8]) -> Option<Vec<Picture>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(page, MAX_PAGE_BYTES).ok()?;
    let mut rest = bytes.as_slice();
    let mut pictures = Vec::new();
    while !rest.is_empty() {
        let header = rest.split_off(..16)?;
        let [canvas, corner, size, [inks, _]] = [0, 4, 8, 12]
            .map(|pair| [pair, pair + 2].map(|at| u16::from_le_bytes([header[at], header[at + 1]])));
        let palette = rest.split_off(..size_of::<Ink>() * usize::from(inks))?.as_chunks().0.to_vec();
        let pixels = rest.split_off(..usize::from(size[0]) * usize::from(size[1]))?.to_vec();
        pictures.push(Picture { canvas, corner, size, palette, pixels });
    }
    Some(pictures)
}
