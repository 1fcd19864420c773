//! Bakes the cosmetics and their colourways, and the band that a new player has.

use std::path::Path;

use super::drawing::Drawing;
use super::lists::{self, Mistake, Read};
use super::{Baked, Result, drawings, stem};
use crate::json::Field;

const SLOTS: [&str; 3] = ["#e0457b", "#ffd25e", "#4fc9e0"];
const COLOURS: [&str; 3] = ["main", "trim", "detail"];
/// In the order of the game's `Slot`.
const KINDS: [(&str, (u32, u32)); 4] =
    [("Head", (288, 384)), ("Face", (288, 384)), ("Neck", (288, 384)), ("Effect", (64, 64))];
const MOTIONS: [&str; 4] = ["Rise", "Fall", "Orbit", "Twinkle"];

/// The ids of all that the band can be made of.
pub struct Stock {
    pub breeds: Vec<String>,
    pub coats: Vec<String>,
    /// Each with its slot.
    pub designs: Vec<(String, usize)>,
    pub colourways: Vec<String>,
}

pub fn designs(folder: &Path, baked: &mut Baked) -> Result<Vec<(String, usize)>> {
    let (mut designs, mut rows) = (Vec::new(), Vec::new());
    for (slot, (kind, size)) in KINDS.into_iter().enumerate() {
        for path in drawings(&folder.join(kind.to_lowercase()))? {
            let drawing = Drawing::open(&path, &SLOTS)?.sized(size)?;
            let motion = match kind {
                "Effect" => format!("Some(Motion::{})", drawing.choice("data-motion", &MOTIONS)?),
                _ => "None".into(),
            };
            if designs.iter().any(|(id, _)| *id == stem(&path)) {
                return Err(drawing.error("a cosmetic in another folder has the same name"));
            }
            let page = baked.page(format!("cosmetic-{}", stem(&path)), &[drawing.render(1.0).trimmed()]);
            rows.push(format!("{}, page: {page}, slot: Slot::{kind}, motion: {motion}", drawing.label()?));
            designs.push((stem(&path), slot));
        }
    }
    baked.table("DESIGNS", "Design", &rows);
    Ok(designs)
}

/// Gives their ids.
pub fn colourways(root: Field, baked: &mut Baked) -> Read<Vec<String>> {
    let (ids, rows) = lists::entries(root, &COLOURS, |colourway| {
        let colours = COLOURS.iter().map(|name| lists::colour(colourway.required(name)?));
        Ok(format!("colours: {:?}", colours.collect::<Read<Vec<_>>>()?))
    })?;
    baked.table("COLOURWAYS", "Colourway", &rows);
    Ok(ids)
}

pub fn first_band(root: Field, stock: &Stock, baked: &mut Baked) -> Read<()> {
    let members = lists::each(root, |field| {
        let member = lists::strict(&field, &["breed", "coat", "wears"])?;
        let breed = lists::position(member.required("breed")?, "breed", &stock.breeds)?;
        let coat = lists::position(member.required("coat")?, "coat", &stock.coats)?;
        let (mut worn, wears) = (KINDS.map(|_| "None".to_owned()), member.required("wears")?);
        for (id, colourway) in wears.object()?.members() {
            let design = stock.designs.iter().position(|(known, _)| known.eq_ignore_ascii_case(id));
            let design = design.ok_or_else(|| wears.problem(Mistake::UnknownCosmetic(id.into())))?;
            let colourway = lists::position(colourway, "colourway", &stock.colourways)?;
            worn[stock.designs[design].1] = format!(
                "Some(Cosmetic {{ design: &DESIGNS[{design}], colourway: &COLOURWAYS[{colourway}] }})"
            );
        }
        Ok(format!(
            "Member {{ cat: Cat {{ breed: &BREEDS[{breed}], coat: &COATS[{coat}], eyes: 0 }}, worn: [{}] }}",
            worn.join(", ")
        ))
    })?;
    if members.len() != 3 {
        return Err(root.problem(Mistake::BandSize(members.len())));
    }
    baked.declare(format!("pub static FIRST_BAND: [Member; SEATS] = [{}];", members.join(",\n")));
    Ok(())
}
