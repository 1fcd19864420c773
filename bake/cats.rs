//! Bakes the breeds with their offset tables, the coats and the animations.

use std::path::Path;

use super::drawing::Drawing;
use super::lists::{self, Read};
use super::offsets::head_offset;
use super::{Baked, Result, drawings, stem};
use crate::art::pose::{Animation, CANVAS, Part, Pose};
use crate::json::Field;

const SLOTS: [&str; 6] = ["#f2a65a", "#fff1dc", "#c9743a", "#8a6f9e", "#6b4a3a", "#58c878"];
const COAT_COLOURS: [&str; 5] = ["fur", "light", "stripe", "patch", "point"];
pub const SIZE: (u32, u32) = (CANVAS as u32, CANVAS as u32);

/// Gives the breeds' ids.
pub fn breeds(folder: &Path, poses: &[Pose], baked: &mut Baked) -> Result<Vec<String>> {
    let paths = drawings(folder)?;
    let mut rows = Vec::new();
    for path in &paths {
        let drawing = Drawing::open(path, &SLOTS)?.sized(SIZE)?;
        let layers =
            Part::NAMED.iter().map(|(id, _)| Ok(drawing.layer(id)?.trimmed())).collect::<Result<Vec<_>>>()?;
        let offset = |pose: &Pose| {
            head_offset(&layers, pose)
                .ok_or_else(|| drawing.error("no head is found near the top, in one frame or more"))
        };
        let (offsets, rest) = (poses.iter().map(offset).collect::<Result<Vec<_>>>()?, offset(&Pose::REST)?);
        let page = baked.page(format!("breed-{}", stem(path)), &layers);
        rows.push(format!(
            "{}, page: {page}, offsets: &{offsets:?}, rest_offset: {rest:?}",
            drawing.label()?
        ));
    }
    baked.table("BREEDS", "Breed", &rows);
    Ok(paths.iter().map(|path| stem(path)).collect())
}

/// Gives the coats' ids.
pub fn coats(root: Field, baked: &mut Baked) -> Read<Vec<String>> {
    let file = lists::strict(&root, &["eyes", "coats"])?;
    let eyes = file.required("eyes")?;
    let eyes = eyes
        .object()?
        .members()
        .map(|(name, field)| Ok((name, lists::colour(field)?)))
        .collect::<Read<Vec<_>>>()?;
    let names: Vec<&str> = eyes.iter().map(|(name, _)| *name).collect();
    let (ids, rows) = lists::entries(
        file.required("coats")?,
        &[&["rarity", "eyes"], &COAT_COLOURS[..]].concat(),
        |coat| {
            let fur = coat.required("fur")?;
            let colours = COAT_COLOURS.iter().map(|name| lists::colour(coat.optional(name)?.unwrap_or(fur)));
            let colours = colours.collect::<Read<Vec<_>>>()?;
            let eyes = lists::each(coat.required("eyes")?, |name| {
                Ok(eyes[lists::position(name, "eye colour", &names)?])
            })?;
            Ok(format!("rarity: Rarity::{}, colours: {colours:?}, eyes: &{eyes:?}", lists::rarity(coat)?))
        },
    )?;
    baked.table("COATS", "Coat", &rows);
    Ok(ids)
}

/// Gives every frame's pose.
pub fn animations(root: Field, baked: &mut Baked) -> Read<Vec<Pose>> {
    let names = Animation::NAMED.map(|(name, _)| name);
    let file = lists::strict(&root, &names)?;
    let (mut frames, mut spans) = (Vec::new(), Vec::new());
    for name in names {
        let first = frames.len();
        frames.extend(lists::each(file.required(name)?, |field| frame(field, baked))?);
        spans.push(first..frames.len());
    }
    let (poses, rows): (Vec<_>, Vec<_>) = frames.into_iter().unzip();
    baked.table("FRAMES", "Frame", &rows);
    baked.declare(format!(
        "/// Each animation's part of [`FRAMES`].\npub static ANIMATIONS: [Range<usize>; 4] = {spans:?};"
    ));
    Ok(poses)
}

fn frame(field: Field, baked: &Baked) -> Read<(Pose, String)> {
    let frame = lists::strict(&field, &["head", "ears", "tail", "squash", "paw", "lift", "eyes", "mouth"])?;
    let shift = |name| lists::pair(frame.required(name)?, |side| Ok(side.number(-48.0..=48.0)? as f32));
    let turn = |name| Read::Ok(frame.required(name)?.number(-360.0..=360.0)? as f32);
    let squash = frame.required("squash")?.number(0.5..=1.5)? as f32;
    let pose = Pose {
        head: shift("head")?,
        ears: turn("ears")?,
        tail: turn("tail")?,
        squash,
        paw: turn("paw")?,
        lift: shift("lift")?,
        ..Pose::REST
    };
    let eyes = frame.required("eyes")?;
    let eyes = if eyes.text()?.eq_ignore_ascii_case("open") {
        "None".into()
    } else {
        format!("Some({})", baked.sprite_named("eyes-", eyes)?)
    };
    Ok((
        pose,
        format!(
            "pose: {pose:?}, eyes: {eyes}, mouth: {}",
            baked.sprite_named("mouth-", frame.required("mouth")?)?
        ),
    ))
}
