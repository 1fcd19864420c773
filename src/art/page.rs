//! The format of an art page: palette pictures, deflated. The build writes it and the game reads it.

/// A picture, trimmed to what is not transparent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub id: u16,
    /// The size before trimming.
    pub canvas: [u16; 2],
    /// Where the trimmed part lies on the canvas.
    pub corner: [u16; 2],
    pub size: [u16; 2],
    /// Premultiplied RGBA.
    pub palette: Vec<[u8; 4]>,
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn rgba(&self) -> Vec<[u8; 4]> {
        self.pixels
            .iter()
            .map(|&index| self.palette.get(usize::from(index)).copied().unwrap_or_default())
            .collect()
    }
}

const MAX_PAGE_BYTES: usize = 64 << 20;

pub fn encode(pictures: &[Picture]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for picture in pictures {
        let header =
            [[picture.id, picture.palette.len() as u16], picture.canvas, picture.corner, picture.size];
        bytes.extend(header.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
        bytes.extend(picture.palette.as_flattened());
        bytes.extend(&picture.pixels);
    }
    miniz_oxide::deflate::compress_to_vec(&bytes, 10)
}

/// `None` for a damaged page.
pub fn decode(page: &[u8]) -> Option<Vec<Picture>> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(page, MAX_PAGE_BYTES).ok()?;
    let mut rest = bytes.as_slice();
    let mut pictures = Vec::new();
    while !rest.is_empty() {
        let header = rest.split_off(..16)?;
        let pair = |index: usize| {
            [0, 2].map(|at| u16::from_le_bytes([header[4 * index + at], header[4 * index + at + 1]]))
        };
        let ([id, colours], size) = (pair(0), pair(3));
        let palette = rest.split_off(..4 * usize::from(colours))?.as_chunks().0.to_vec();
        let pixels = rest.split_off(..usize::from(size[0]) * usize::from(size[1]))?.to_vec();
        pictures.push(Picture { id, canvas: pair(1), corner: pair(2), size, palette, pixels });
    }
    Some(pictures)
}
