//! Dressed cats, judged by the pixels that the game's render code composes.

use std::collections::HashMap;

use toebeats::art::band::{Band, Cat, Cosmetic, Member};
use toebeats::art::catalogue::{ANIMATIONS, BREEDS, Breed, COATS, COLOURWAYS, DESIGNS, FRAMES, Slot};
use toebeats::art::pose::{Animation, FEET};
use toebeats::art::{Dye, Page, Venue, page};
use toebeats::bundled;
use toebeats::render::snapshot::Snapshot;
use toebeats::render::stage::Stage;
use toebeats::render::stage::cat::{Figure, Stance};
use toebeats::render::{Colour, Rect, Vec2, vec2};

const SIZE: [usize; 2] = [144, 200];
/// As on a small phone.
const SCALE: f32 = 0.5;

fn photograph(camera: &mut Snapshot, member: Member, stance: Stance) -> Vec<[u8; 4]> {
    let feet = (Vec2::from(FEET) + vec2(0.0, 108.0)) * SCALE;
    camera.pixels.fill([0; 4]);
    camera.paint(|canvas| {
        Figure { member: &member, stance, prop: None, feet, scale: SCALE, tint: Colour::WHITE }
            .draw(canvas, 0.0)
    });
    camera.pixels.clone()
}

fn centre_of(wanted: impl Fn(usize) -> bool) -> Vec2 {
    let points: Vec<Vec2> = (0..SIZE[0] * SIZE[1])
        .filter(|&index| wanted(index))
        .map(|index| vec2((index % SIZE[0]) as f32, (index / SIZE[0]) as f32))
        .collect();
    points.iter().sum::<Vec2>() / points.len() as f32
}

/// How many pixels the hat slips at most against the eyes, which the table has no say in. It must also cover fur.
fn worst_slip(camera: &mut Snapshot, breed: &'static Breed) -> f32 {
    let coat = COATS.iter().find(|coat| coat.id == "cream").unwrap();
    let design = DESIGNS.iter().find(|design| design.id == "top-hat").unwrap();
    let bare = Member::bare(Cat { breed, coat, eyes: 0 });
    let hatted = bare.wearing(Cosmetic { design, colourway: &COLOURWAYS[0] });
    let mut seats = Vec::new();
    for (_, animation) in Animation::NAMED {
        let count = ANIMATIONS[animation as usize].len();
        for frame in 0..count {
            let mut stance = Stance::of(breed, animation, (frame as f32 + 0.001) / count as f32);
            stance.eyes = None;
            let other_eyes = Member::bare(Cat { eyes: 2, ..bare.cat });
            let [without, with, recoloured] =
                [bare, hatted, other_eyes].map(|member| photograph(camera, member, stance));
            let covered = without.iter().zip(&with).filter(|(fur, seen)| fur[3] > 200 && fur != seen);
            assert!(covered.count() > 20 || breed.offsets[0] == [0; 2], "{}: the hat floats", breed.id);
            // A raised paw may hide the left eye.
            let is_iris =
                |at: usize| (0..3).any(|channel| without[at][channel].abs_diff(recoloured[at][channel]) > 24);
            let is_right_eye = |at: usize| at % SIZE[0] > SIZE[0] / 2 && is_iris(at);
            seats.push(centre_of(|at| with[at] != without[at]) - centre_of(is_right_eye));
        }
    }
    seats.iter().map(|seat| seat.distance(seats[0])).fold(0.0, f32::max)
}

#[test]
fn a_hat_stays_on_every_frame_of_every_breed_and_slips_without_the_table() {
    let mut camera = Snapshot::new(SIZE[0], SIZE[1], Colour::CLEAR);
    for breed in BREEDS {
        let slip = worst_slip(&mut camera, breed);
        assert!(slip < 3.0, "{}: {slip}", breed.id);
    }
    let zeroed = Breed { offsets: vec![[0; 2]; FRAMES.len()].leak(), ..BREEDS[0] };
    assert!(worst_slip(&mut camera, Box::leak(Box::new(zeroed))) > 8.0);
}

/// How many of a page's pixels, at a phone's size, differ plainly between two dyes.
fn plain_difference(inks: &HashMap<page::Ink, usize>, one: &Dye, other: &Dye) -> usize {
    let differs =
        |ink| (0..3).any(|channel| one.apply(ink)[channel].abs_diff(other.apply(ink)[channel]) > 24);
    inks.iter().filter(|(ink, _)| differs(ink)).map(|(_, count)| count).sum::<usize>() / 4
}

fn assert_told_apart(page: Page, dyes: &[(String, Dye)], least: usize) {
    let mut inks = HashMap::new();
    for picture in page::decode(bundled::find(bundled::ASSETS, &page.file()).unwrap()).unwrap() {
        let mut counts = [0; 256];
        for &index in &picture.pixels {
            counts[usize::from(index)] += 1;
        }
        for (ink, count) in picture.palette.iter().zip(counts) {
            *inks.entry(*ink).or_default() += count;
        }
    }
    for (index, (name, dye)) in dyes.iter().enumerate() {
        for (other_name, other) in &dyes[..index] {
            let pixels = plain_difference(&inks, dye, other);
            assert!(pixels >= least, "{}: {name} and {other_name} differ in {pixels} pixels", page.file());
        }
    }
}

#[test]
fn every_variant_can_be_told_from_the_others_at_phone_size() {
    for breed in BREEDS {
        let cats = Cat::all().filter(|cat| cat.breed.id == breed.id);
        let dyes: Vec<_> = cats.map(|cat| (format!("{} {}", cat.coat.id, cat.eyes), cat.dye())).collect();
        assert_told_apart(breed.page, &dyes, 60);
    }
    for design in DESIGNS {
        let dye = |colourway| Cosmetic { design, colourway }.dye();
        let dyes: Vec<_> = COLOURWAYS.iter().map(|colourway| (colourway.id.into(), dye(colourway))).collect();
        assert_told_apart(design.page, &dyes, 60);
    }
}

#[test]
fn only_what_is_on_stage_is_set_up_and_any_band_fits_in_the_atlas() {
    let mut camera = Snapshot::new(16, 16, Colour::CLEAR);
    let mut random = fastrand::Rng::with_seed(3);
    let mut made_room = false;
    for round in 0..12 {
        let mut dressed = |_| {
            let member = Member::bare(random.choice(Cat::all().collect::<Vec<_>>()).unwrap());
            [Slot::Head, Slot::Face, Slot::Neck, Slot::Effect].into_iter().fold(member, |member, slot| {
                let fitting: Vec<_> = Cosmetic::all().filter(|item| item.design.slot == slot).collect();
                member.wearing(random.choice(fitting).unwrap())
            })
        };
        let mut stage = Stage::default();
        stage.set_band(Band(std::array::from_fn(&mut dressed)));
        stage.venue = Venue::all().nth(7 * round).unwrap();
        let before = camera.canvas.gallery.sets();
        camera.paint(|canvas| {
            stage.advance(canvas, 1.0);
            stage.draw(canvas, Rect::new(0.0, 0.0, 16.0, 16.0), 0.0);
        });
        made_room |= camera.canvas.gallery.sets() < before;
        // The props, the place, and three cats who wear four things each.
        assert!(round > 0 || camera.canvas.gallery.sets() == 2 + 3 * 5);
    }
    assert!(made_room);
}
