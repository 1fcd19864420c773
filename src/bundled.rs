//! What the build embeds. The web's module refers only to `TITLE_PAGE`, `BASIC_FONT` and `SONG_IDS`.

include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

pub static TITLE_PAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/title.page"));
pub static BASIC_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/basic.font"));

/// The window's icon at 16, 32 and 64 pixels, as RGBA.
pub static ICON: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba"));

/// A name in `ASSETS`, which holds what the web fetches after its first frame.
pub const EXTENDED_FONT: &str = "extended.font";

pub fn find(table: &[(&str, &'static [u8])], name: &str) -> Option<&'static [u8]> {
    table.iter().find(|(entry, _)| *entry == name).map(|(_, bytes)| *bytes)
}
