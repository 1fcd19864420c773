//! Finds the functions of the page's module that only its late screens can reach, for `wasm-split` to move out.
//!
//! `split_module IN OUT` reads a module that was linked with `--emit-relocs`, writes it without its custom sections,
//! and prints those functions as binaryen then names them. `src/screens/late.rs` marks the screens.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::ops::Range;
use std::{env, fs};

use wasmparser::{ExternalKind, KnownCustom, Linking, Parser, Payload, RelocationType, SymbolInfo};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// `screens::late::enter`, as any of its instances is mangled.
const GATE: &str = "7screens4late5enter";

/// A function or a constant, by where its bytes begin in the file.
type Item = usize;

#[derive(Default)]
struct Graph {
    /// Where each item ends.
    ends: BTreeMap<Item, usize>,
    /// Each with what it calls or takes the address of. `None` stands for the host.
    uses: BTreeMap<Option<Item>, Vec<Item>>,
    functions: Vec<Item>,
    gates: BTreeSet<Item>,
}

impl Graph {
    /// The linker's own sections come last, so all that they refer to is known by then.
    fn of(module: &[u8]) -> Result<Self> {
        let (mut graph, mut imported) = (Self::default(), 0);
        let (mut sections, mut segments, mut symbols, mut exported) = (vec![], vec![], vec![], vec![]);
        for payload in Parser::new(0).parse_all(module) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, range)| range.start as usize));
            match payload {
                Payload::ImportSection(imports) => imported = imports.into_imports().count(),
                Payload::ExportSection(exports) => {
                    let functions = exports.into_iter().flatten().filter(|it| it.kind == ExternalKind::Func);
                    exported.extend(functions.map(|export| export.index as usize));
                }
                Payload::CodeSectionEntry(body) => {
                    let item = graph.add(body.range().start as usize..body.range().end as usize);
                    graph.functions.push(item);
                }
                Payload::DataSection(data) => {
                    segments
                        .extend(data.into_iter().flatten().map(|it| it.range.end as usize - it.data.len()));
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(linking) => {
                        for part in linking.subsections() {
                            let Linking::SymbolTable(table) = part? else { continue };
                            for symbol in table {
                                symbols.push(graph.item_of(symbol?, imported, &segments));
                            }
                        }
                    }
                    KnownCustom::Reloc(relocations) => {
                        let start = sections[relocations.section_index() as usize];
                        for entry in relocations.entries() {
                            let entry = entry?;
                            if entry.ty != RelocationType::TypeIndexLeb {
                                let user = graph.item_at(start + entry.offset as usize);
                                graph.uses.entry(user).or_default().extend(symbols[entry.index as usize]);
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        let exported =
            exported.into_iter().filter_map(|index| graph.functions.get(index.checked_sub(imported)?));
        graph.uses.entry(None).or_default().extend(exported);
        Ok(graph)
    }

    fn add(&mut self, bytes: Range<usize>) -> Item {
        self.ends.entry(bytes.start).and_modify(|end| *end = bytes.end.max(*end)).or_insert(bytes.end);
        bytes.start
    }

    fn item_of(&mut self, symbol: SymbolInfo, imported: usize, segments: &[usize]) -> Option<Item> {
        match symbol {
            SymbolInfo::Func { index, name, .. } => {
                let item = *self.functions.get((index as usize).checked_sub(imported)?)?;
                self.gates.extend(name.filter(|name| name.contains(GATE)).map(|_| item));
                Some(item)
            }
            SymbolInfo::Data { symbol: Some(place), .. } => {
                let start = segments.get(place.index as usize)? + place.offset as usize;
                Some(self.add(start..start + place.size as usize))
            }
            _ => None,
        }
    }

    fn item_at(&self, byte: usize) -> Option<Item> {
        self.ends.range(..=byte).next_back().filter(|(_, end)| byte < **end).map(|(&item, _)| item)
    }

    /// All that can be reached without passing a gate. What nothing is known to use counts too, since the linker's own
    /// functions do not say what they call.
    fn early(&self) -> BTreeSet<Item> {
        let used = BTreeSet::from_iter(self.uses.values().flatten());
        let mut waiting = Vec::from_iter(self.ends.keys().filter(|item| !used.contains(item)).copied());
        waiting.extend(&self.uses[&None]);
        let mut early = BTreeSet::new();
        while let Some(item) = waiting.pop() {
            if !self.gates.contains(&item) && early.insert(item) {
                waiting.extend(self.uses.get(&Some(item)).into_iter().flatten());
            }
        }
        early
    }
}

fn without_custom_sections(module: &[u8]) -> Result<&[u8]> {
    let mut end = 0;
    for payload in Parser::new(0).parse_all(module) {
        end = payload?.as_section().filter(|(id, _)| *id != 0).map_or(end, |(_, range)| range.end as usize);
    }
    Ok(&module[..end])
}

fn main() -> Result<()> {
    let [from, to] = &Vec::from_iter(env::args_os().skip(1))[..] else {
        return Err("usage: split_module IN OUT".into());
    };
    let module = fs::read(from)?;
    let graph = Graph::of(&module)?;
    if graph.gates.is_empty() {
        return Err("the module has no symbols, or no late screens".into());
    }
    let early = graph.early();
    for (number, _) in graph.functions.iter().enumerate().filter(|(_, item)| !early.contains(item)) {
        println!("{number}");
    }
    Ok(fs::write(to, without_custom_sections(&module)?)?)
}
