//! The covers that have been drawn lately. Drawing one asks for it, so only those in view are read.

use super::Supply;
use super::atlas::{Atlas, Cell};
use crate::art::page::Picture;
use crate::art::{Cover, Square};

const THUMBNAIL: usize = 192;
/// In pixels. Up to here a thumbnail is sharp enough.
const LARGE_FROM: f32 = 256.0;
/// How many are kept of each size: 19 MB and 6 MB.
const KEPT: [usize; 2] = [128, 6];

struct Size {
    square: Square,
    cell: Option<Cell>,
    /// The frame in which it was last drawn.
    drawn_in: u64,
}

struct Entry {
    cover: Cover,
    colour: u32,
    /// The thumbnail, and the whole.
    sizes: [Option<Size>; 2],
}

#[derive(Default)]
pub struct Covers {
    entries: Vec<Entry>,
    unreadable: Vec<Cover>,
    /// For the host to fetch: of those that this frame lacks, a large one or else the first.
    pub wanted: Option<Cover>,
    frame: u64,
}

impl Covers {
    pub fn supply(&self, cover: Cover) -> Supply {
        match self.colour(cover) {
            Some(_) => Supply::Here,
            None if self.unreadable.contains(&cover) => Supply::Failed,
            None => Supply::Pending,
        }
    }

    pub fn colour(&self, cover: Cover) -> Option<u32> {
        self.entries.iter().find(|entry| entry.cover == cover).map(|entry| entry.colour)
    }

    pub fn receive(&mut self, cover: Cover, square: Option<Square>) {
        self.wanted = None;
        self.entries.retain(|entry| entry.cover != cover);
        let Some(whole) = square.filter(|square| square.side > 0) else { return self.unreadable.push(cover) };
        for (size, kept) in KEPT.into_iter().enumerate() {
            self.make_room(size, kept);
        }
        let thumbnail = whole.shrunk(THUMBNAIL);
        let (colour, drawn_in) = (thumbnail.colour(), self.frame);
        let sizes = [thumbnail, whole].map(|square| Some(Size { square, cell: None, drawn_in }));
        self.entries.push(Entry { cover, colour, sizes });
    }

    /// Drops the one that has been out of view for longest.
    fn make_room(&mut self, size: usize, kept: usize) {
        let mut all: Vec<_> =
            self.entries.iter_mut().map(|entry| &mut entry.sizes[size]).filter(|it| it.is_some()).collect();
        let is_full = all.len() >= kept;
        if let Some(oldest) = all.iter_mut().min_by_key(|it| it.as_ref().map(|size| size.drawn_in)) {
            oldest.take_if(|size| is_full && size.drawn_in < self.frame);
        }
        self.entries.retain(|entry| entry.sizes[0].is_some());
    }

    pub(super) fn begin(&mut self) {
        (self.frame, self.wanted) = (self.frame + 1, None);
    }

    pub(super) fn forget_cells(&mut self) {
        for size in self.entries.iter_mut().flat_map(|entry| &mut entry.sizes).flatten() {
            size.cell = None;
        }
    }

    /// For drawing it so many pixels wide. The thumbnail stands in for a whole that has been dropped.
    pub(super) fn cell(&mut self, cover: Cover, pixels: f32, atlas: &mut Atlas) -> Option<Cell> {
        let is_large = pixels > LARGE_FROM;
        let entry = self.entries.iter_mut().find(|entry| entry.cover == cover);
        let is_lacking = entry.as_ref().is_none_or(|entry| entry.sizes[usize::from(is_large)].is_none());
        if is_lacking && (is_large || self.wanted.is_none()) {
            self.wanted = Some(cover);
        }
        let mut best = None;
        for size in entry?.sizes[..=usize::from(is_large)].iter_mut().flatten() {
            size.drawn_in = self.frame;
            best = Some(size);
        }
        let Size { square, cell, .. } = best?;
        if cell.is_none() {
            let size = [square.side as u16; 2];
            let frame = Picture { canvas: size, size, ..Picture::default() };
            *cell = atlas.add_picture(&frame, square.pixels.clone(), false);
        }
        *cell
    }
}
