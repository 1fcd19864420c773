//! Fetches what the first frame does without: art pages and covers as they are asked for, and more letters.

use std::borrow::Cow;

use crate::art::font::Stencil;
use crate::art::{Cover, Page, Square, sprite};
use crate::bundled;
use crate::platform::{Job, host};
use crate::render::notes::Skin;
use crate::render::{Canvas, Supply};
use crate::services::Services;

type Fetch = Job<Option<Cow<'static, [u8]>>>;

pub struct AssetLoader {
    pages: Vec<(Page, Fetch)>,
    /// One at a time, since each takes its whole song into memory.
    cover: Option<(Cover, Job<Option<Square>>)>,
    font: Fetch,
    /// From the system's fonts, for what ours lack.
    stencils: Option<Job<Vec<Stencil>>>,
}

fn fetch_wanted(canvas: &mut Canvas) -> impl Iterator<Item = (Page, Fetch)> {
    canvas.gallery.wanted.drain(..).map(|page| (page, host::load_asset(&page.file())))
}

impl AssetLoader {
    /// Asks for what the first frame has lacked, and for the notes' pictures, which a round waits for.
    pub fn order(canvas: &mut Canvas) -> Self {
        canvas.gallery.ask(sprite::ROUND_PAGE);
        let pages = fetch_wanted(canvas).collect();
        Self { pages, cover: None, font: host::load_asset(bundled::EXTENDED_FONT), stencils: None }
    }

    /// Says whether anything came that a screen may want to prepare.
    pub fn deliver(&mut self, canvas: &mut Canvas, services: &mut Services) -> bool {
        let has_come = self.deliver_page(canvas) | self.deliver_letters(canvas);
        // A skin that fails is done without.
        let awaits_skin = canvas.gallery.ask(Skin::of(services.settings()).page()) == Supply::Pending;
        services.round_art =
            if awaits_skin { Supply::Pending } else { canvas.gallery.ask(sprite::ROUND_PAGE) };
        has_come
    }

    pub fn deliver_cover(&mut self, canvas: &mut Canvas, services: &Services) {
        if self.cover.is_none() {
            self.cover = canvas.covers.wanted.map(|cover| (cover, services.read_cover(cover)));
        }
        if let Some((cover, job)) = &mut self.cover
            && let Some(square) = job.poll()
        {
            canvas.covers.receive(*cover, square);
            self.cover = None;
        }
    }

    /// One a frame, since each takes some milliseconds to set up.
    fn deliver_page(&mut self, canvas: &mut Canvas) -> bool {
        self.pages.extend(fetch_wanted(canvas));
        let arrived = self.pages.iter_mut().find_map(|(page, fetch)| Some((*page, fetch.poll()?)));
        self.pages.retain(|(_, fetch)| fetch.is_running());
        arrived.map(|(page, bytes)| canvas.gallery.receive(page, bytes)).is_some()
    }

    fn deliver_letters(&mut self, canvas: &mut Canvas) -> bool {
        if self.font.is_running() {
            return self.font.poll().flatten().map(|font| canvas.add_font(&font)).is_some();
        }
        let Some(job) = &mut self.stencils else {
            let unknown = canvas.unknown_characters();
            self.stencils = (!unknown.is_empty()).then(|| host::load_stencils(unknown));
            return false;
        };
        let Some(stencils) = job.poll() else { return false };
        for stencil in stencils {
            canvas.add_stencil(stencil);
        }
        self.stencils = None;
        true
    }
}
