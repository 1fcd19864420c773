//! The pictures with which links unfurl. Each takes a core for a moment, so few are painted and those are kept.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::Request;
use axum::response::Response;
use governor::{DefaultDirectRateLimiter, Quota};
use tokio::sync::OnceCell;

use super::files::{Content, Files};
use super::{Club, Refusal, preview, standing};
use crate::art::catalogue::JACKETS;
use crate::art::{Jacket, Venue};
use crate::charter::Difficulty;
use crate::library::Summary;
use crate::progress::lineup::Lineup;
use crate::protocol::wire::Bill;
use crate::render::hud::Level;
use crate::render::poster::{HEIGHT, Poster, WIDTH};
use crate::words;

/// Every room has the same one, so it tells nothing of any.
pub const OF_A_ROOM: &str = "room";
const PATH: &str = "/poster.png";
const MAX_KEPT: usize = 32;
const PAINTED_A_MINUTE: NonZero<u32> = NonZero::new(12).unwrap();

/// A show, without the counts that its picture leaves out. `None` for a room.
type Subject = Option<Bill>;
type Painted = Arc<OnceCell<Result<Files, Refusal>>>;

pub struct Posters {
    /// The latest that was asked for comes first.
    kept: Mutex<VecDeque<(Subject, Painted)>>,
    allowance: DefaultDirectRateLimiter,
    /// One is painted at a time.
    easel: tokio::sync::Mutex<()>,
}

impl Default for Posters {
    fn default() -> Self {
        let allowance = DefaultDirectRateLimiter::direct(Quota::per_minute(PAINTED_A_MINUTE));
        Self { kept: Mutex::default(), allowance, easel: tokio::sync::Mutex::default() }
    }
}

impl Posters {
    fn place_for(&self, subject: &Subject) -> Result<Painted, Refusal> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.iter().position(|(known, _)| known == subject).and_then(|place| kept.remove(place));
        if known.is_none() && self.allowance.check().is_err() {
            let seconds = (60 / PAINTED_A_MINUTE).into();
            return Err(Refusal::later("the club is busy with other pictures", seconds));
        }
        let (subject, painted) = known.unwrap_or_else(|| (subject.clone(), Painted::default()));
        kept.push_front((subject, Arc::clone(&painted)));
        kept.truncate(MAX_KEPT);
        Ok(painted)
    }
}

/// Relative to the page. `name` is a show's id, or [`OF_A_ROOM`].
pub fn path_of(name: &str) -> String {
    format!("unfurl/{name}.png")
}

pub fn name_in(path: &str) -> Option<&str> {
    path.strip_prefix("/unfurl/")?.strip_suffix(".png")
}

/// As in the game's lists, a bundled song is known by its title.
fn jacket_of(show: &Summary) -> Jacket {
    let has_the_title = |song: &&str| {
        standing::read_chart(song, Difficulty::ALL[0]).is_ok_and(|chart| chart.title == show.title)
    };
    let song = JACKETS.iter().map(|jacket| jacket.song).find(has_the_title);
    Jacket::of(song.unwrap_or_default(), &show.title, &show.artist)
}

fn poster_of(subject: Subject) -> Poster {
    let Some(Bill { host, chart, band, .. }) = subject else {
        let lines = [
            words::hosting::poster_invited(),
            words::hosting::poster_room(),
            words::hosting::poster_room_note(),
        ];
        return Poster {
            band: Lineup::default(),
            venue: Venue::default(),
            jacket: None,
            lines: lines.map(Into::into),
        };
    };
    let level = words::hosting::poster_level(Level(chart.level));
    let mut facts = vec![chart.difficulty.as_str(), &level, &chart.artist];
    facts.retain(|fact| !fact.is_empty());
    Poster {
        venue: band.venue().unwrap_or(chart.venue()),
        jacket: Some(jacket_of(&chart)),
        lines: [words::hosting::poster_presents(&host.name), chart.title.clone(), facts.join(" · ")],
        band,
    }
}

fn paint(subject: Subject) -> Result<Files, Refusal> {
    let pixels: Vec<[u8; 3]> = poster_of(subject).paint().into_iter().map(|[r, g, b, _]| [r, g, b]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Default);
    encoder.set_adaptive_filter(png::AdaptiveFilterType::Adaptive);
    let written =
        encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels.as_flattened()));
    written.map_err(Refusal::broken)?;
    Ok(Files::new([(PATH[1..].into(), Content::compressed_already(file))]))
}

pub async fn serve(club: Arc<Club>, name: String, request: Request) -> Result<Response, Refusal> {
    let mut subject = None;
    if name != OF_A_ROOM {
        let bill = preview::bill_of(&club, name).await?.ok_or(Refusal::missing("show"))?;
        subject = Some(Bill { visitors: 0, comments: 0, ..bill });
    }
    let painted = club.site.posters.place_for(&subject)?;
    // A task of its own, or a client that hangs up and asks again would have it painted again.
    let painting = tokio::spawn(async move {
        let paint_it = async || {
            let _easel = club.site.posters.easel.lock().await;
            club.compute(|| paint(subject)).await
        };
        painted.get_or_init(paint_it).await.clone()
    });
    painting.await.map_err(Refusal::broken)??.serve_as(PATH, request).await
}
