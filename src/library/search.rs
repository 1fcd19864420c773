//! Finds songs by their words as a player types them: in any case, and without accents or punctuation.

/// The Latin letters that stand for others. Full tables would weigh more than the rest of the search.
const PLAIN: [(&str, &str); 23] = [
    ("a", "àáâãäåāăąǎạảấầẩẫậắằẳẵặ"),
    ("ae", "æ"),
    ("c", "çćĉċč"),
    ("d", "ďđð"),
    ("e", "èéêëēĕėęěẹẻẽếềểễệ"),
    ("g", "ĝğġģ"),
    ("h", "ĥħ"),
    ("i", "ìíîïĩīĭįıǐỉị"),
    ("j", "ĵ"),
    ("k", "ķ"),
    ("l", "ĺļľŀł"),
    ("n", "ñńņň"),
    ("o", "òóôõöøōŏőơǒọỏốồổỗộớờởỡợ"),
    ("oe", "œ"),
    ("r", "ŕŗř"),
    ("s", "śŝşšș"),
    ("ss", "ß"),
    ("t", "ţťŧț"),
    ("th", "þ"),
    ("u", "ùúûüũūŭůűųưǔụủứừửữự"),
    ("w", "ŵ"),
    ("y", "ýÿŷỳỵỷỹ"),
    ("z", "źżž"),
];
/// From a full-width letter, as a Japanese keyboard types it, down to its ASCII twin.
const FULL_WIDTH: u32 = 0xfee0;

/// The form in which texts are compared and sorted.
pub fn simplified(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for mut letter in text.to_lowercase().chars() {
        if let '！'..='～' = letter {
            letter = char::from_u32(u32::from(letter) - FULL_WIDTH).unwrap_or(letter);
        }
        match letter {
            _ if letter.is_ascii_punctuation() => {}
            // Accents that stand alone, as in a Mac's file names, and typographers' dashes and quotes.
            '\u{300}'..='\u{36f}' | '\u{2010}'..='\u{2027}' | '´' | 'ʼ' => {}
            'ß'..='ỹ' => match PLAIN.iter().find(|(_, accented)| accented.contains(letter)) {
                Some((letters, _)) => plain.push_str(letters),
                None => plain.push(letter),
            },
            _ => plain.push(letter),
        }
    }
    plain
}

pub struct Query(Vec<String>);

impl Query {
    pub fn of(typed: &str) -> Self {
        Self(simplified(typed).split_whitespace().map(String::from).collect())
    }

    /// Whether each of its words is in one of these simplified texts.
    pub(super) fn is_in(&self, texts: &[&str]) -> bool {
        self.0.iter().all(|word| texts.iter().any(|text| text.contains(word.as_str())))
    }
}
