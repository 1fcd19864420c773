//! A venue: its sky, its place and its weather.

use crate::art::catalogue::Weather;
use crate::art::{Venue, sprite};
use crate::render::{Canvas, Colour, Rect, Vec2, cycle, scatter, vec2, wave};

/// A place's canvas.
pub const SIZE: Vec2 = vec2(1536.0, 384.0);
/// From the middle of its top.
const ORB: Vec2 = vec2(116.0, 88.0);
/// More would not be seen on the widest screen.
const MAX_TILES_ASIDE: f32 = 3.0;

/// Points to a place's pixel.
pub fn scale(area: Rect) -> f32 {
    area.h / SIZE.y
}

/// Draws the thumbnail until the full picture is here, and for good if that never comes.
pub fn draw_back(canvas: &mut Canvas, venue: Venue, area: Rect, seconds: f64) {
    let (look, scale) = (venue.look, scale(area));
    canvas.gradient(area, Colour::hex(look.sky[0]), Colour::hex(look.sky[1]));
    let sky = Sky { area, scale, seconds };
    sky.stars_or_clouds(canvas, venue);
    if let Some(orb) = look.orb {
        canvas.sprite(orb, vec2(area.center().x, area.y) + ORB * scale, 160.0 * scale, Colour::WHITE);
    }
    if !venue.place.outdoor {
        sky.fall(canvas, look.weather);
    }

    let [thumbnail, full] = [venue.place.thumbnail, venue.place.page].map(|page| page.sprite(0));
    canvas.gallery.ask(thumbnail.page);
    let picture = if canvas.has(full, &venue.dye()) { full } else { thumbnail };
    let width = SIZE.x * scale;
    let aside = (area.w / width / 2.0).round().min(MAX_TILES_ASIDE) as i32;
    for tile in -aside..=aside {
        // Every other copy is mirrored, so that their edges meet.
        let across = if tile % 2 == 0 { width } else { -width };
        let left = area.center().x + tile as f32 * width - across / 2.0;
        canvas.crop(
            picture,
            &venue.dye(),
            Rect::new(0.0, 0.0, 1.0, 1.0),
            Rect { x: left, w: across, ..area },
        );
    }
}

pub fn draw_front(canvas: &mut Canvas, venue: Venue, area: Rect, seconds: f64) {
    if venue.place.outdoor {
        Sky { area, scale: scale(area), seconds }.fall(canvas, venue.look.weather);
    }
}

/// The middle of a venue: of its thumbnail, or if it is `large` of the full picture.
pub fn draw_postcard(canvas: &mut Canvas, venue: Venue, area: Rect, large: bool) {
    canvas.gradient(area, Colour::hex(venue.look.sky[0]), Colour::hex(venue.look.sky[1]));
    let share = (area.w / (SIZE.x * scale(area))).min(1.0);
    canvas.crop(
        if large { venue.place.page } else { venue.place.thumbnail }.sprite(0),
        &venue.dye(),
        Rect::new(0.5 - share / 2.0, 0.0, share, 1.0),
        area,
    );
}

/// Things scattered over the stage. Each is placed by its number and the time alone.
pub(super) struct Sky {
    pub area: Rect,
    pub scale: f32,
    pub seconds: f64,
}

impl Sky {
    /// As many as make `density` on a place's canvas.
    pub fn many(&self, density: f32) -> std::ops::Range<u32> {
        0..(density * (self.area.w / (SIZE.x * self.scale)).min(MAX_TILES_ASIDE)) as u32
    }

    fn at(&self, across: f32, down: f32) -> Vec2 {
        self.area.point() + self.area.size() * vec2(across, down)
    }

    /// Where a thing is that takes about `period` seconds to fall, and how it sways, from -1 to 1.
    pub fn falling(&self, index: u32, period: f64) -> (Vec2, f32) {
        let down = cycle(self.seconds, period * f64::from(0.75 + 0.5 * scatter(index + 700)), index + 300);
        (self.at(scatter(index), 1.1 * down - 0.05), wave(2.0 * down + scatter(index + 900)))
    }

    fn stars_or_clouds(&self, canvas: &mut Canvas, venue: Venue) {
        if matches!(venue.look.weather, Weather::Stars | Weather::Fireflies) {
            for star in self.many(60.0) {
                let size =
                    (7.0 + 11.0 * scatter(star + 500)) * (1.0 + 0.3 * wave(cycle(self.seconds, 2.5, star)));
                let at = self.at(scatter(star + 100), 0.6 * scatter(star + 200));
                canvas.sprite(sprite::SPARKLE, at, size * self.scale, Colour::WHITE.faded(0.7));
            }
            return;
        }
        for cloud in self.many(if venue.look.orb.is_some() { 4.0 } else { 7.0 }) {
            let across = (cycle(self.seconds, 160.0, 0) + 0.382 * cloud as f32).fract();
            let size = vec2(256.0, 96.0) * self.scale * (0.6 + 0.4 * scatter(cloud));
            let at = self.at(across, 0.1 + 0.25 * scatter(cloud + 40)) + vec2((across - 0.5) * size.x, 0.0);
            canvas.turned(sprite::CLOUD, at, size, 0.0, Colour::hex(venue.look.light).faded(0.7));
        }
    }

    fn fall(&self, canvas: &mut Canvas, weather: Weather) {
        let (density, period) = match weather {
            Weather::Clear | Weather::Stars => return,
            Weather::Rain => (110.0, 0.7),
            Weather::Snow => (90.0, 6.0),
            Weather::Petals => (36.0, 6.0),
            Weather::Fireflies => (28.0, 40.0),
        };
        for index in self.many(density) {
            let (at, sway) = self.falling(index, period);
            let (drifted, size) =
                (at + vec2(16.0 * sway * self.scale, 0.0), self.scale * (0.6 + 0.4 * scatter(index + 50)));
            match weather {
                Weather::Rain => canvas.glow(at, vec2(3.0, 30.0) * size, Colour::WHITE.faded(0.6)),
                Weather::Snow => canvas.disc(drifted, 5.0 * size, Colour::WHITE.faded(0.9)),
                Weather::Petals => {
                    canvas.turned(sprite::PETAL, drifted, Vec2::splat(24.0 * size), 1.5 * sway, Colour::WHITE)
                }
                _ => {
                    let light = Colour::hex(0xe4ff7a).glow(0.6 + 0.4 * wave(cycle(self.seconds, 2.2, index)));
                    canvas.glow(drifted, Vec2::splat(20.0 * size), light.faded(0.6));
                    canvas.disc(drifted, 3.5 * size, light);
                }
            }
        }
    }
}
