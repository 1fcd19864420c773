//! What the bake has made so far: art pages, and the Rust tables that describe them.

use std::fmt::Write;

use super::lists::{self, Read};
use crate::art::page::{self, Picture};
use crate::json::Field;

#[derive(Default)]
pub struct Baked {
    /// By name. A page's number is its place here.
    pub pages: Vec<(String, Vec<u8>)>,
    /// The source of `art::sprite`, and of `art::catalogue`'s tables.
    pub constants: String,
    pub catalogue: String,
    /// By name, each as Rust.
    sprites: Vec<(String, String)>,
}

impl Baked {
    /// Gives the page as Rust.
    pub fn page(&mut self, name: String, pictures: &[Picture]) -> String {
        self.pages.push((name, page::encode(pictures)));
        format!("Page({})", self.pages.len() - 1)
    }

    /// A page whose pictures the game's code names.
    pub fn sprite_page(&mut self, name: &str, sprites: Vec<(String, Picture)>) {
        let (names, pictures): (Vec<_>, Vec<_>) = sprites.into_iter().unzip();
        let page = self.page(name.into(), &pictures);
        let constant = |name: &str| name.to_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let _ = writeln!(self.constants, "pub const {}_PAGE: Page = {page};", constant(name));
        for (index, name) in names.into_iter().enumerate() {
            let sprite = format!("{page}.sprite({index})");
            let _ = writeln!(self.constants, "pub const {}: Sprite = {sprite};", constant(&name));
            self.sprites.push((name, sprite));
        }
    }

    /// The sprite, as Rust, whose name is `prefix` and then the field's text.
    pub fn sprite_named(&self, prefix: &str, field: Field) -> Read<&str> {
        let kin = self.sprites.iter().filter_map(|(name, sprite)| Some((name.strip_prefix(prefix)?, sprite)));
        let (names, sprites): (Vec<_>, Vec<_>) = kin.unzip();
        Ok(sprites[lists::position(field, prefix.trim_end_matches('-'), &names)?])
    }

    pub fn declare(&mut self, item: String) {
        let _ = writeln!(self.catalogue, "{item}");
    }

    /// Each row is the fields of a `kind`.
    pub fn table(&mut self, name: &str, kind: &str, rows: &[String]) {
        let entries: Vec<String> = rows.iter().map(|fields| format!("{kind} {{ {fields} }}")).collect();
        self.declare(format!("pub static {name}: &[{kind}] = &[{}];", entries.join(",\n")));
    }
}
