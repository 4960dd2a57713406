//! What the builder needs to know of a language's alphabet.

use boggle::Language;
use boggle::internal::tile_letters;

/// A language's tiles and its use of capitals.
pub struct Tiles {
    language: Language,
    /// Whether a capital marks any noun, as in German, and so not a name.
    pub nouns_have_capitals: bool,
    /// Whether I and i are different letters, as in Turkish.
    has_dotless_i: bool,
}

impl Tiles {
    /// The tiles of a language, with the text of its `language.txt`.
    pub fn new(language: Language, settings: &str) -> Self {
        Self {
            language,
            nouns_have_capitals: settings.lines().any(|line| line == "nouns capitalised"),
            has_dotless_i: tile_letters(language, "I").is_some_and(|small| small == "ı"),
        }
    }

    /// The letters that tiles spell for a text, unless they cannot.
    pub fn spell(&self, text: &str) -> Option<String> {
        tile_letters(self.language, text)
    }

    /// The text in small letters.
    pub fn lower(&self, text: &str) -> String {
        if self.has_dotless_i { text.replace('I', "ı").replace('İ', "i").to_lowercase() } else { text.to_lowercase() }
    }

    /// The text in capitals.
    pub fn upper(&self, text: &str) -> String {
        if self.has_dotless_i { text.replace('i', "İ").to_uppercase() } else { text.to_uppercase() }
    }

    /// The text with a capital first letter.
    pub fn capitalise(&self, text: &str) -> String {
        let (first, rest) = text.split_at(text.ceil_char_boundary(1));
        self.upper(first) + rest
    }
}

/// The number of letters in a text.
pub fn length(text: &str) -> usize {
    text.chars().count()
}

#[cfg(test)]
impl Tiles {
    /// The tiles of the language with this code.
    pub fn of(code: &str) -> Self {
        let settings = crate::generated::read(&format!("data/languages/{code}/language.txt"));
        Self::new(code.parse().unwrap(), &settings.unwrap())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_turkish_keeps_the_dot_of_an_i() {
        assert_eq!([Tiles::of("tr").lower("Iİ"), Tiles::of("tr").capitalise("izmir")], ["ıi", "İzmir"]);
        assert_eq!([Tiles::of("fr").lower("I"), Tiles::of("fr").capitalise("inde")], ["i", "Inde"]);
    }
}
