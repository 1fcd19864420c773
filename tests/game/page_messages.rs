//! `web/messages.d.ts` says in the page's terms what `src/platform/web/messages.rs` says in Rust's.

use std::fs;

use crate::kit::project;

/// From Rust's types, with no spaces in them, to the page's. The rest are declared under their own names.
const TYPES: [(&str, &str); 11] = [
    ("*constu8", "number"),
    ("*mutu8", "number"),
    ("&[u8]", "Bytes"),
    ("Vec<u8>", "Bytes"),
    ("&[Blob]", "Vec<Blob>"),
    ("&str", "String"),
    ("&", ""),
    ("()", "void"),
    ("(", "["),
    (")", "]"),
    (",Fault>", ">"),
];
const HEAD: &str = "\
// Made from `src/platform/web/messages.rs` by `tests/game/page_messages.rs`.

type Bytes = Uint8Array<ArrayBuffer>;
type Vec<T> = T[];
type Maybe<T> = T | null;
/** An answer that may throw a `PageFault`. */
type Result<T> = T;
";

fn page_type(rust: &str) -> String {
    let text = TYPES.iter().fold(rust.replace(' ', ""), |text, (from, to)| text.replace(from, to));
    let parts = text.split_inclusive(|c: char| !c.is_alphanumeric()).map(|part| {
        let word = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        let name = match word {
            "u32" | "usize" | "f32" | "f64" => "number",
            "String" | "char" => "string",
            "bool" => "boolean",
            "Option" => "Maybe",
            other => other,
        };
        [name, &part[word.len()..].replace(',', ", ")].concat()
    });
    parts.collect()
}

/// A function's arguments or a choice's fields.
fn listed(fields: &[(&str, &str)]) -> Vec<String> {
    fields.iter().map(|(name, rust)| format!("{name}: {}", page_type(rust))).collect()
}

fn comment(lines: &[&str], indent: &str) -> String {
    if lines.is_empty() { String::new() } else { format!("{indent}/**{} */\n", lines.concat()) }
}

struct Function {
    doc: &'static [&'static str],
    name: &'static str,
    arguments: Vec<String>,
    answer: String,
}

fn interface(name: &str, functions: &[Function], line: fn(&Function) -> String) -> String {
    let lines = functions
        .iter()
        .map(|function| format!("{}  {}{};\n", comment(function.doc, "  "), function.name, line(function)));
    format!("\ninterface {name} {{\n{}}}\n", lines.collect::<String>())
}

macro_rules! functions {
    ($list:ident: $($(#[doc = $doc:literal])* $(safe)? $(unsafe)? fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        fn $list() -> Vec<Function> {
            vec![$(Function {
                doc: &[$($doc),*],
                name: stringify!($name),
                arguments: listed(&[$((stringify!($argument), stringify!($kind))),*]),
                answer: page_type(stringify!($answer)),
            }),*]
        }
    };
}

macro_rules! questions { ($($list:tt)*) => { functions!(questions: $($list)*); }; }
macro_rules! jobs { ($($list:tt)*) => { functions!(jobs: $($list)*); }; }
macro_rules! imports { ($($list:tt)*) => { functions!(imports: $($list)*); }; }

macro_rules! choices {
    ($($(#[doc = $doc:literal])* enum $name:ident {
        $($(#[doc = $about:literal])* $choice:ident $({ $($field:ident: $kind:ty),* })?,)*
    })*) => {
        fn choices() -> String {
            let mut text = String::new();
            $(
                text += &format!("\n{}type {} =\n", comment(&[$($doc),*], ""), stringify!($name));
                $(
                    let mut fields = listed(&[$($((stringify!($field), stringify!($kind))),*)?]);
                    fields.insert(0, format!("kind: {:?}", stringify!($choice)));
                    text += &format!("{}  | [{}]\n", comment(&[$($about),*], "  "), fields.join(", "));
                )*
            )*
            text
        }
    };
}

include!("../../src/platform/web/messages.rs");

#[test]
fn the_pages_types_are_those_of_the_list_of_messages() {
    let at_once = |function: &Function| format!("({}): {}", function.arguments.join(", "), function.answer);
    let later = |function: &Function| {
        let arguments = [&function.arguments[..], &["job: PageJob".into()]].concat();
        format!("({}): Promise<{}>", arguments.join(", "), function.answer)
    };
    let expected = [
        HEAD.into(),
        choices(),
        interface("PageQuestions", &questions(), at_once),
        interface("PageJobs", &jobs(), later),
        interface("PageImports", &imports(), at_once),
    ]
    .concat();
    if fs::read_to_string(project("web/messages.d.ts")).ok().as_ref() != Some(&expected) {
        let fresh = format!("{}/messages.d.ts", env!("CARGO_TARGET_TMPDIR"));
        fs::write(&fresh, expected).unwrap();
        panic!("the list has changed. Run: cp {fresh} web/ && npm run lint");
    }
}

#[test]
fn a_type_is_put_in_the_pages_terms() {
    assert_eq!(page_type("Result<Vec<(String, Vec<u8>)>, Fault>"), "Result<Vec<[string, Bytes]>>");
    assert_eq!(page_type("Option<&PageSong>"), "Maybe<PageSong>");
}
