//! What a cat can sing on one note.

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Consonant {
    M,
    N,
    L,
    W,
    Y,
    /// A purr's trill.
    R,
    P,
    H,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vowel {
    A,
    E,
    I,
    O,
    U,
}

/// `miau` is M, then I, A and U in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Syllable {
    pub consonant: Option<Consonant>,
    /// One to three, from the first place on.
    pub vowels: [Option<Vowel>; 3],
}

impl Syllable {
    /// After the first letter `y` is sung as `i` and `w` as `u`, so that `nya` and `meow` can be written.
    pub(crate) fn read(word: &str) -> Result<Self, Cause> {
        let unsingable = || Cause::BadSyllable(word.to_owned());
        let mut letters = word.chars().map(|letter| letter.to_ascii_lowercase()).peekable();
        let consonant = letters.peek().copied().and_then(consonant);
        let mut vowels = [None; 3];
        for (place, letter) in letters.skip(usize::from(consonant.is_some())).enumerate() {
            *vowels.get_mut(place).ok_or_else(unsingable)? = Some(vowel(letter).ok_or_else(unsingable)?);
        }
        vowels[0].map(|_| Syllable { consonant, vowels }).ok_or_else(unsingable)
    }
}

fn consonant(letter: char) -> Option<Consonant> {
    Some(match letter {
        'm' => Consonant::M,
        'n' => Consonant::N,
        'l' => Consonant::L,
        'w' => Consonant::W,
        'y' => Consonant::Y,
        'r' => Consonant::R,
        'p' => Consonant::P,
        'h' => Consonant::H,
        _ => return None,
    })
}

fn vowel(letter: char) -> Option<Vowel> {
    Some(match letter {
        'a' => Vowel::A,
        'e' => Vowel::E,
        'i' | 'y' => Vowel::I,
        'o' => Vowel::O,
        'u' | 'w' => Vowel::U,
        _ => return None,
    })
}
