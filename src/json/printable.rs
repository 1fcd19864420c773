//! Other people's text, made fit for a terminal or a log.

/// Whether a character can steer a terminal, begin a line, or turn the text around it the other way.
pub fn steers(character: char) -> bool {
    // Unicode's Bidi_Control, and its separators of lines and paragraphs.
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As one line, with each such character escaped as JSON escapes it.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if steers(character) {
            shown.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The same, but its lines stay. A JSON text means what it did.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}
