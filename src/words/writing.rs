//! How a language is written beyond its tiles: its articles, and the letters that it has with accents.

use super::{Language, is_built_in};
use crate::decode::Decoded;
use crate::error::Result;
use crate::phrase::Phrase;

/// The signs beyond ASCII that any language may have in a list.
const SIGNS: &str = "\u{a0}‘’“”„«»–—…•·°€£´";

impl Language {
    /// An entry without the article before it: `chat` for `le chat`, and `école` for `l'école`.
    pub(crate) fn after_article(self, entry: &str) -> &str {
        let end = entry.char_indices().find(|(_, c)| " '’".contains(*c)).map_or(0, |(at, c)| at + c.len_utf8());
        let (start, rest) = (self.lower(entry[..end].trim_end()).replace('’', "'"), entry[end..].trim_start());
        let is_article = self.setting("articles").is_some_and(|all| all.split(' ').any(|article| article == start));
        if is_article && rest.starts_with(char::is_alphabetic) { rest } else { entry }
    }

    /// The article that an entry starts with, which may be empty.
    pub(crate) fn article_of(self, entry: &str) -> &str {
        entry[..entry.len() - self.after_article(entry).len()].trim_end()
    }

    /// Whether the language's own words can have a character.
    fn writes(self, c: char) -> bool {
        let is_own = |c| self.letters().contains(&c) || self.setting("accents").is_some_and(|all| all.contains(c));
        c.is_ascii() || SIGNS.contains(c) || self.lower(&c.to_string()).chars().all(is_own)
    }

    /// A note on the first letter of some words that the language lacks, if another language has all of theirs.
    pub(crate) fn foreign_note(self, words: &str) -> Option<Phrase> {
        let letter = words.chars().find(|&c| c.is_alphabetic() && !self.writes(c))?;
        let fits = |other: &Self| words.chars().all(|c| other.writes(c)) && other.fold(&letter.to_string()).is_some();
        let other = Self::all().filter(fits).min_by_key(|&other| !is_built_in(other))?;
        Some(Phrase::ForeignLetter { letter: letter.to_string(), language: other.into() })
    }

    /// Refuses some words of a file if its code page was a guess, and they have a letter that the language lacks.
    pub(crate) fn check_guess<'a>(self, file: &Decoded, words: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let Some(name) = file.guessed else { return Ok(()) };
        let Some(letter) = words.into_iter().flat_map(str::chars).find(|&c| !self.writes(c)) else { return Ok(()) };
        let letter = crate::text::printable(&letter.to_string());
        Err(Phrase::GarbledText { name, letter, language: self.into() }.into())
    }
}
