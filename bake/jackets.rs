//! Bakes each song's jacket twice: large, and as a list shows it.

use std::path::Path;

use super::drawing::Drawing;
use super::{Baked, Result, drawings, stem};

const SIZE: (u32, u32) = (320, 320);
const SCALES: [(&str, f32); 2] = [("jacket", 1.375), ("jacket-small", 0.5)];

pub fn jackets(folder: &Path, baked: &mut Baked) -> Result<()> {
    let mut rows = Vec::new();
    for path in drawings(folder)? {
        let (drawing, song) = (Drawing::open(&path, &[])?.sized(SIZE)?, stem(&path));
        let colour = drawing.colour("data-colour")?;
        let [page, thumbnail] = SCALES
            .map(|(kind, scale)| baked.page(format!("{kind}-{song}"), &[drawing.render(scale).whole()]));
        rows.push(format!("song: {song:?}, page: {page}, thumbnail: {thumbnail}, colour: {colour}"));
    }
    baked.table("JACKETS", "DrawnJacket", &rows);
    Ok(())
}
