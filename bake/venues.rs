//! Bakes the places with their thumbnails, and the looks.

use std::path::Path;

use super::drawing::Drawing;
use super::lists::{self, Read};
use super::{Baked, Result, drawings, stem};
use crate::json::Field;

const SLOTS: [&str; 3] = ["#d9667a", "#58b7b0", "#ffe28a"];
/// The upper half is the place, and the lower half its ground.
const SIZE: (u32, u32) = (1536, 768);
const WEATHERS: [&str; 6] = ["Clear", "Stars", "Rain", "Snow", "Petals", "Fireflies"];

pub fn places(folder: &Path, baked: &mut Baked) -> Result<()> {
    let mut rows = Vec::new();
    for path in drawings(folder)? {
        let drawing = Drawing::open(&path, &SLOTS)?.sized(SIZE)?;
        let outdoor = drawing.choice("data-setting", &["indoor", "outdoor"])? == "outdoor";
        let ((place, ground), (thumbnail, _)) = (drawing.render(1.0).halves(), drawing.render(0.25).halves());
        let skyline = place.rows_until_opaque();
        let [page, thumbnail, ground] = [("place", place), ("thumbnail", thumbnail), ("ground", ground)]
            .map(|(kind, raster)| baked.page(format!("{kind}-{}", stem(&path)), &[raster.whole()]));
        rows.push(format!(
            "{}, page: {page}, thumbnail: {thumbnail}, ground: {ground}, skyline: {skyline}, outdoor: {outdoor}",
            drawing.label()?
        ));
    }
    baked.table("PLACES", "Place", &rows);
    Ok(())
}

pub fn looks(root: Field, baked: &mut Baked) -> Read<()> {
    let known = ["sky", "light", "paint", "trim", "lamp", "orb", "weather"];
    let (_, rows) = lists::entries(root, &known, |look| {
        let colour = |name| lists::colour(look.required(name)?);
        let (sky, light) = (lists::pair(look.required("sky")?, lists::colour)?, colour("light")?);
        let colours = [lit(colour("paint")?, light), lit(colour("trim")?, light), colour("lamp")?];
        let orb = match look.required("orb")? {
            orb if orb.text()?.eq_ignore_ascii_case("none") => "None".into(),
            orb => format!("Some({})", baked.sprite_named("orb-", orb)?),
        };
        let weather = lists::variant(look.required("weather")?, "weather", &WEATHERS)?;
        Ok(format!(
            "sky: {sky:?}, light: {light}, colours: {colours:?}, orb: {orb}, weather: Weather::{weather}"
        ))
    })?;
    baked.table("LOOKS", "Look", &rows);
    Ok(())
}

fn lit(colour: u32, light: u32) -> u32 {
    [0, 8, 16].iter().map(|shift| ((colour >> shift & 0xff) * (light >> shift & 0xff) / 255) << shift).sum()
}
