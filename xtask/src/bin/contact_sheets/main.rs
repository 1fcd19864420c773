//! Writes contact sheets of all the art, drawn by the game's own render code, as PNG files.
//!
//! `cargo run --release -p xtask --bin contact_sheets -- FOLDER`

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use resvg::tiny_skia::PixmapRef;
use toebeats::art::band::{Cat, Cosmetic, Member};
use toebeats::art::catalogue::{ANIMATIONS, BREEDS, COATS, COLOURWAYS, DESIGNS, JACKETS, PLACES, Slot};
use toebeats::art::pose::Animation;
use toebeats::art::{Jacket, Venue};
use toebeats::render::snapshot::Snapshot;
use toebeats::render::stage::Stage;
use toebeats::render::stage::cat::{Figure, Stance};
use toebeats::render::{Canvas, Colour, Rect, Style, Vec2, jacket, theme, vec2};

/// A cat's cell, at the scale of a small phone's stage.
const SCALE: f32 = 0.5;
const CELL: Vec2 = vec2(150.0, 190.0);
const JACKETS_ACROSS: usize = 9;
const VENUE_CELL: Vec2 = vec2(364.0, 212.0);

/// `draw` is given a cell's number and area, and gives its caption.
fn sheet(
    count: usize,
    columns: usize,
    cell: Vec2,
    draw: impl Fn(&mut Canvas, usize, Rect) -> String,
) -> Snapshot {
    let mut sheet =
        Snapshot::new(columns * cell.x as usize, count.div_ceil(columns) * cell.y as usize, theme::RAISED);
    for index in 0..count {
        let corner = vec2((index % columns) as f32, (index / columns) as f32) * cell;
        let area = Rect::new(corner.x + 2.0, corner.y, cell.x - 4.0, cell.y - 20.0);
        sheet.paint(|canvas| {
            let caption = draw(canvas, index, area);
            canvas.text(
                &caption,
                vec2(area.center().x, area.bottom() + 10.0),
                Style::new(theme::SMALL, theme::CREAM).within(area.w),
            );
        });
    }
    sheet
}

fn portrait(canvas: &mut Canvas, area: Rect, member: Member, animation: Animation, progress: f32) {
    let (stance, feet) =
        (Stance::of(member.cat.breed, animation, progress), vec2(area.center().x, area.bottom()));
    Figure { member: &member, stance, prop: None, feet, scale: SCALE, tint: Colour::WHITE }.draw(canvas, 1.0);
}

fn cat(breed: usize, coat: usize) -> Member {
    let coat_of = &COATS[coat % COATS.len()];
    Member::bare(Cat {
        breed: &BREEDS[breed % BREEDS.len()],
        coat: coat_of,
        eyes: breed % coat_of.eyes.len(),
    })
}

fn breeds() -> Snapshot {
    sheet(BREEDS.len() * COATS.len(), BREEDS.len(), CELL, |canvas, index, area| {
        let member = cat(index, index / BREEDS.len());
        portrait(canvas, area, member, Animation::Idle, 0.3);
        format!("{}, {}", member.cat.breed.id, member.cat.coat.id)
    })
}

/// One animation, with a row for each breed in a hat and something else.
fn animation(animation: Animation) -> Snapshot {
    let frames = ANIMATIONS[animation as usize].len();
    let worn = |slot: Slot, row: usize| {
        let design = DESIGNS.iter().filter(|design| design.slot == slot).cycle().nth(row)?;
        Some(Cosmetic { design, colourway: &COLOURWAYS[row % COLOURWAYS.len()] })
    };
    sheet(BREEDS.len() * frames, frames, CELL, |canvas, index, area| {
        let (row, frame) = (index / frames, index % frames);
        let outfit = [Slot::Head, [Slot::Face, Slot::Neck][row % 2]]
            .map(|slot| worn(slot, row + 5 * animation as usize));
        let member = outfit.into_iter().flatten().fold(cat(row, row), Member::wearing);
        portrait(canvas, area, member, animation, (frame as f32 + 0.001) / frames as f32);
        format!("{} {}", member.cat.breed.id, frame + 1)
    })
}

/// Each design `times` over, in as many colourways.
fn cosmetics(times: usize, columns: usize) -> Snapshot {
    sheet(DESIGNS.len() * times, columns, CELL, |canvas, index, area| {
        let (design, colourway) = (&DESIGNS[index / times], &COLOURWAYS[index % COLOURWAYS.len()]);
        let member = cat(index / times, index / times).wearing(Cosmetic { design, colourway });
        portrait(canvas, area, member, Animation::Idle, 0.3);
        format!("{}, {}", design.id, colourway.id)
    })
}

fn venues() -> Snapshot {
    let venues: Vec<Venue> = Venue::all().collect();
    sheet(venues.len(), venues.len() / PLACES.len(), VENUE_CELL, |canvas, index, area| {
        let mut stage = Stage::default();
        stage.venue = venues[index];
        for seconds in [0.0, 1.0] {
            stage.advance(canvas, seconds);
        }
        stage.draw(canvas, area, 0.3);
        format!("{}-{}", stage.venue.place.id, stage.venue.look.id)
    })
}

/// The album's, and then as many composed ones as fill three rows more.
fn jackets(side: f32) -> Snapshot {
    sheet(
        JACKETS.len() + 3 * JACKETS_ACROSS,
        JACKETS_ACROSS,
        vec2(side + 4.0, side + 20.0),
        |canvas, index, area| {
            let name = JACKETS.get(index).map_or(format!("Song {index}"), |drawn| drawn.song.into());
            jacket::draw(canvas, Jacket::of(&name, &name, ""), area);
            name
        },
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: contact_sheets FOLDER")?);
    fs::create_dir_all(&folder)?;
    let save = |name: &str, sheet: Snapshot| {
        let (width, height) = (sheet.width as u32, (sheet.pixels.len() / sheet.width) as u32);
        let picture =
            PixmapRef::from_bytes(sheet.pixels.as_flattened(), width, height).ok_or("an empty sheet")?;
        Ok::<_, Box<dyn Error>>(picture.save_png(folder.join(name).with_extension("png"))?)
    };
    save("breeds", breeds())?;
    Animation::NAMED.into_iter().try_for_each(|(name, which)| save(name, animation(which)))?;
    save("cosmetics", cosmetics(1, 10))?;
    save("colourways", cosmetics(COLOURWAYS.len(), COLOURWAYS.len()))?;
    save("jackets", jackets(300.0))?;
    save("jackets-small", jackets(64.0))?;
    save("venues", venues())
}
