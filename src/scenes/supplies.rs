//! Fetches what the first frame does without: art pages as they are asked for, more letters and the library.

use std::borrow::Cow;

use super::Session;
use crate::art::{Page, sprite};
use crate::bundled;
use crate::library::Library;
use crate::platform::{Host, Job, host};
use crate::render::Canvas;

type Fetch = Job<Option<Cow<'static, [u8]>>>;

pub struct Supplies {
    pages: Vec<(Page, Fetch)>,
    font: Fetch,
    library: Job<Library>,
}

impl Supplies {
    pub fn order(host: &Host) -> Self {
        Self {
            pages: Vec::new(),
            font: host::load_asset(bundled::EXTENDED_FONT),
            library: host.list_charts(),
        }
    }

    /// Says whether anything came that a scene may want to prepare.
    pub fn deliver(&mut self, canvas: &mut Canvas, session: &mut Session) -> bool {
        self.pages.extend(canvas.gallery.wanted.drain(..).map(|page| (page, host::load_asset(&page.file()))));
        // One a frame, since each takes some milliseconds to set up.
        let page = self.pages.iter_mut().find_map(|(page, fetch)| Some((*page, fetch.poll()?)));
        let font = self.font.poll().flatten();
        let delivered = page.is_some() || font.is_some();
        if let Some((page, bytes)) = page {
            canvas.gallery.receive(page, bytes);
            self.pages.retain(|(_, fetch)| fetch.is_running());
        }
        font.inspect(|font| canvas.add_font(font));
        session.round_art = canvas.gallery.ask(sprite::ROUND_PAGE);
        if let Some(library) = self.library.poll() {
            session.library = Some(library);
        }
        delivered
    }
}
