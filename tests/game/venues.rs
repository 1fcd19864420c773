//! A venue's thumbnail and its full picture.

use toebeats::art::Venue;
use toebeats::bundled;
use toebeats::render::stage::{Cue, Set, scenery};
use toebeats::render::{Canvas, Layout, Surface, Vec2, vec2};

/// The corners of all that is drawn, and where they are in the texture.
fn drawn(canvas: &mut Canvas, surface: Surface, venue: Venue) -> (Vec<Vec2>, Vec<Vec2>) {
    canvas.begin(surface);
    scenery::draw_back(canvas, venue, &Set::of_round(&Layout::new(surface, 3, 1.0)), &Cue::VERSE, 0.0);
    canvas.quads().iter().flatten().map(|vertex| (vertex.at, vertex.texel)).unzip()
}

#[test]
fn the_full_picture_takes_the_thumbnails_rectangle_and_a_failed_fetch_leaves_the_thumbnail() {
    let mut random = fastrand::Rng::with_seed(5);
    for venue in Venue::all().step_by(7) {
        let pixels = vec2(random.u32(1..5000) as f32, random.u32(1..3000) as f32);
        let surface = Surface::new(pixels, 1.0 + 2.0 * random.f32());
        let mut canvas = Canvas::new(surface);
        let mut after = |page, bytes: Option<&'static [u8]>| {
            canvas.gallery.receive(page, bytes.map(Into::into));
            drawn(&mut canvas, surface, venue)
        };
        let (small, full) = (venue.place.thumbnail, venue.place.page);
        let sky = after(small, None);
        let thumbnail = after(small, bundled::find(bundled::ASSETS, &small.file()));
        assert!(thumbnail.0.len() > sky.0.len());
        assert_eq!(after(full, None), thumbnail);
        assert_eq!(after(full, Some(b"<html>not found</html>")), thumbnail);
        let picture = after(full, bundled::find(bundled::ASSETS, &full.file()));
        assert_eq!(picture.0, thumbnail.0, "{pixels}");
        assert_ne!(picture.1, thumbnail.1);
    }
}
