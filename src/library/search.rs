//! Finds songs by their words as a player types them: in any case, and without accents or punctuation.

use super::filter::{Filter, Mistake, Standing, goes_on};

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

fn narrowed(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - FULL_WIDTH).unwrap_or(letter),
        // A phone curls the quotes that are typed.
        '“' | '”' | '„' => '"',
        _ => letter,
    }
}

/// The form in which texts are compared and sorted.
pub fn simplified(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.to_lowercase().chars().map(narrowed) {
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

/// Its words, its texts in quotes and its filters, in lower case.
fn terms(typed: &str) -> Vec<String> {
    let (typed, mut is_quoted) = (String::from_iter(typed.to_lowercase().chars().map(narrowed)), false);
    let parts = typed.split(|letter: char| {
        is_quoted ^= letter == '"';
        letter.is_whitespace() && !is_quoted
    });
    let mut terms = Vec::<String>::new();
    for part in parts.filter(|part| !part.is_empty()) {
        match terms.last_mut().filter(|term| goes_on(term, part)) {
            Some(term) => term.push_str(part),
            None => terms.push(part.into()),
        }
    }
    terms
}

#[derive(Clone, Debug, Default)]
pub struct Query {
    words: Vec<String>,
    pub(super) filters: Vec<Filter>,
    mistakes: Vec<Mistake>,
}

impl Query {
    pub fn of(typed: &str) -> Self {
        let mut query = Self::default();
        for term in terms(typed) {
            let read = Filter::read(&term);
            // What has an unknown name may be a title, such as `e=mc2`.
            if matches!(read, None | Some(Err(Mistake::Unknown(_)))) {
                query.words.push(simplified(&term).trim().into());
            }
            match read {
                Some(Ok(filter)) => query.filters.push(filter),
                Some(Err(mistake)) => query.mistakes.push(mistake),
                None => {}
            }
        }
        query
    }

    /// Whether a search has this filter, however that is spelled.
    pub fn has(typed: &str, filter: &str) -> bool {
        Self::of(filter).filters.iter().any(|filter| Self::of(typed).filters.contains(filter))
    }

    /// The search without this filter if it has it, and else with it in the place of its rivals.
    pub fn flipped(typed: &str, filter: &str, rivals: &[&str]) -> String {
        let mut kept = terms(typed);
        kept.retain(|term| !rivals.iter().chain([&filter]).any(|rival| Self::has(term, rival)));
        kept.extend((!Self::has(typed, filter)).then(|| filter.to_owned()));
        kept.join(" ")
    }

    /// What to tell the player of. An unknown name is no mistake while it finds songs.
    pub fn mistake(&self, has_found_any: bool) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| !has_found_any || !matches!(mistake, Mistake::Unknown(_)))
    }

    /// If not, every standing passes.
    pub fn asks_of_the_player(&self) -> bool {
        self.filters.iter().any(Filter::asks_of_the_player)
    }

    pub fn admits(&self, standing: Standing) -> bool {
        self.filters.iter().all(|filter| filter.passes_standing(standing))
    }

    /// Whether each of its words is in one of these simplified texts.
    pub(super) fn is_in(&self, texts: &[&str]) -> bool {
        self.words.iter().all(|word| texts.iter().any(|text| text.contains(word.as_str())))
    }
}
