//! Lists the functions of the web module that the title screen never calls, for `wasm-split` to move into a
//! second module. It takes the module, with its names, as its input.
//!
//! A screen is called only through its vtable. So all is kept that can be reached from an export or from the
//! function table, but for the table's entries of screens other than the title.

use std::error::Error;
use std::io::{self, Read};

use wasmparser::{ElementItems, ExternalKind, KnownCustom, Name, Operator, Parser, Payload, TypeRef};

const SCENES: &str = "toebeats::scenes::";
/// The parts of `screens` that run before any press.
const EARLY: [&str; 6] = ["Scene", "app", "director", "session", "supplies", "title"];
/// Work that only a later screen starts.
const LATER_WORK: [&str; 10] = [
    "platform::show::",
    "services::club_client::",
    "Keeper::commit",
    "host::choose_files",
    "Session::export_replay",
    "Session::errand",
    "platform::transfer",
    "host::paste",
    "toebeats::editor::",
    "toebeats::sharing::link::",
];
/// The exports that the page calls. It gives miniquad no input, so the rest and their handlers are never called.
const CALLED: [&str; 5] = ["main", "frame", "resize", "allocate_vec_u8", "crate_version"];
const CALLED_HANDLERS: [&str; 3] = ["::draw::", "::update::", "::resize_event::"];
/// The compiler merges equal functions under one name, so a small one may be the title's too.
const LEAST_BYTES: usize = 200;

#[derive(Clone, Default)]
struct Function {
    name: String,
    bytes: usize,
    calls: Vec<u32>,
}

impl Function {
    /// A small one counts if it calls one that does, within `depth` calls.
    fn is_of_a_later_scene(&self, all: &[Self], depth: u32) -> bool {
        let name = rustc_demangle::demangle(&self.name).to_string();
        let part =
            name.split_once(SCENES).and_then(|(_, path)| path.split(|c: char| !c.is_alphanumeric()).next());
        let is_later = part.is_some_and(|part| !EARLY.contains(&part))
            || LATER_WORK.iter().any(|work| name.contains(work))
            || name.starts_with("<macroquad::Stage as")
                && !CALLED_HANDLERS.iter().any(|handler| name.contains(handler));
        let leads_on = || {
            depth > 0
                && self.calls.iter().any(|&called| all[called as usize].is_of_a_later_scene(all, depth - 1))
        };
        let is_shim = name.contains("vtable.shim");
        is_later && (self.bytes >= LEAST_BYTES || name.contains("closure") || leads_on())
            || is_shim && leads_on()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut module = Vec::new();
    io::stdin().read_to_end(&mut module)?;
    let (mut functions, mut imports, mut kept, mut table) = (Vec::new(), 0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(&module) {
        match payload? {
            Payload::ImportSection(section) => {
                imports = section
                    .into_imports()
                    .flatten()
                    .filter(|import| matches!(import.ty, TypeRef::Func(_)))
                    .count();
                functions.resize(imports, Function::default());
            }
            Payload::ExportSection(section) => {
                kept.extend(
                    section
                        .into_iter()
                        .flatten()
                        .filter(|export| {
                            export.kind == ExternalKind::Func
                                && CALLED.iter().any(|name| export.name.ends_with(name))
                        })
                        .map(|export| export.index),
                );
            }
            Payload::ElementSection(section) => {
                for element in section {
                    let ElementItems::Functions(entries) = element?.items else {
                        return Err("unexpected table".into());
                    };
                    table.extend(entries.into_iter().flatten());
                }
            }
            Payload::CodeSectionEntry(body) => {
                let called = |operator| {
                    if let Ok(Operator::Call { function_index }) = operator {
                        Some(function_index)
                    } else {
                        None
                    }
                };
                let calls = body.get_operators_reader()?.into_iter().filter_map(called).collect();
                functions.push(Function { name: String::new(), bytes: body.as_bytes().len(), calls });
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Name(names) = section.as_known() else { continue };
                for names in names.flatten() {
                    let Name::Function(names) = names else { continue };
                    names
                        .into_iter()
                        .flatten()
                        .for_each(|named| functions[named.index as usize].name = named.name.into());
                }
            }
            _ => {}
        }
    }

    kept.extend(
        table.into_iter().filter(|&entry| !functions[entry as usize].is_of_a_later_scene(&functions, 3)),
    );
    let mut is_kept = vec![false; functions.len()];
    while let Some(function) = kept.pop() {
        if !std::mem::replace(&mut is_kept[function as usize], true) {
            kept.extend(&functions[function as usize].calls);
        }
    }
    // With no names, binaryen numbers the module's own functions from 0.
    (imports..functions.len())
        .filter(|&function| !is_kept[function])
        .for_each(|function| println!("{}", function - imports));
    Ok(())
}
