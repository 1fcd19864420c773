//! The `#NAME:value;` layer of StepMania's files.

pub struct Tag {
    /// In upper case.
    pub name: String,
    /// Without comments and escapes.
    pub value: String,
    /// Whether the file ends before its semicolon.
    pub is_cut: bool,
}

/// A `#` at a line's start ends a value whose semicolon was forgotten.
pub fn tags(mut text: &str) -> impl Iterator<Item = Tag> {
    std::iter::from_fn(move || {
        let (mut body, mut inside, mut is_cut) = (String::new(), false, true);
        while let Some(at) = text.bytes().position(|byte| matches!(byte, b'#' | b';' | b'/' | b'\\')) {
            let (plain, rest) = text.split_at(at);
            body.push_str(if inside { plain } else { "" });
            text = &rest[1..];
            match rest.as_bytes() {
                [b'/', b'/', ..] => text = text.trim_start_matches(|c| c != '\n' && c != '\r'),
                [b'#', ..] if !inside => inside = true,
                _ if !inside => {}
                [b'#', ..] if body.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']) => {
                    (text, is_cut) = (rest, false);
                    break;
                }
                [b';', ..] => {
                    is_cut = false;
                    break;
                }
                // Any other backslash is a path's.
                [b'\\', escaped @ (b':' | b';' | b'#' | b'\\' | b'/'), ..] => {
                    body.push(char::from(*escaped));
                    text = &rest[2..];
                }
                _ => body.push_str(&rest[..1]),
            }
        }
        if is_cut {
            body.push_str(std::mem::take(&mut text));
        }
        let (name, value) = body.split_once(':').unwrap_or((&body, ""));
        inside.then(|| Tag { name: name.trim().to_ascii_uppercase(), value: value.trim().into(), is_cut })
    })
}
