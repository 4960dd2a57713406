//! One item of a word's line in a glossary: a definition, or an explanation that points to another word.
//!
//! An item is `!` if it is offensive, `+` if it has been read, `~` if it explains an inflection, the letter of its
//! [`Part`], and its text. An explanation goes on with `|`, the part of its base, and the base, for which `*` stands in
//! the text. A base is written as a `-` for each byte to drop from the word and then the letters to add, or else in
//! full. So `flies` has `~nplural of *|n---y`, and so do `cities` and `ponies`, which lets the whole compress well.

/// A part of speech. Its value is its letter in an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Part {
    Noun = b'n',
    Verb = b'v',
    Adjective = b'a',
    Adverb = b'r',
    Pronoun = b'o',
    Preposition = b'p',
    Conjunction = b'c',
    Determiner = b'd',
    Interjection = b'i',
    Unstated = b'x',
}

impl Part {
    const NAMES: [(Self, &'static str); 10] = [
        (Self::Noun, "noun"),
        (Self::Verb, "verb"),
        (Self::Adjective, "adjective"),
        (Self::Adverb, "adverb"),
        (Self::Pronoun, "pronoun"),
        (Self::Preposition, "preposition"),
        (Self::Conjunction, "conjunction"),
        (Self::Determiner, "determiner"),
        (Self::Interjection, "interjection"),
        (Self::Unstated, "unstated"),
    ];

    /// Such as `noun`.
    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(part, _)| *part == self).map_or("", |(_, name)| name)
    }

    /// Splits a part's letter off the start of a text.
    fn split_first(text: &str) -> Option<(Self, &str)> {
        Self::NAMES.iter().find_map(|&(part, _)| Some((part, text.strip_prefix(part.letter())?)))
    }

    /// Its letter in an item.
    fn letter(self) -> char {
        char::from(self as u8)
    }
}

/// The word that another is explained by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Base {
    /// Its letters.
    pub word: String,
    /// The part of speech whose senses follow the explanation.
    pub part: Part,
}

/// A definition, or an explanation such as "plural of doll".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gloss {
    /// The part of speech of the word that is glossed.
    pub part: Part,
    /// What it says. If there is a base, `*` stands for that, up to twice.
    pub text: String,
    /// What an explanation points to.
    pub base: Option<Base>,
    /// An inflection has no forms of its own: `founds` is from `found`, but not from `found` as the past of `find`.
    pub is_inflection: bool,
    /// Whether a clean game hides it.
    pub is_offensive: bool,
    /// Whether a reader has passed it, so that a clean game shows it wherever it stands.
    pub is_read: bool,
}

impl Gloss {
    /// A definition that is not known to offend.
    pub fn new(part: Part, text: impl Into<String>) -> Self {
        Self { part, text: text.into(), base: None, is_inflection: false, is_offensive: false, is_read: false }
    }

    /// The text, with the base in its place.
    pub fn full_text(&self) -> String {
        self.base.as_ref().map_or_else(|| self.text.clone(), |base| self.text.replacen('*', &base.word, 2))
    }

    /// This as an item of a word's line.
    pub(super) fn item(&self, word: &str) -> String {
        let marks =
            [(self.is_offensive, '!'), (self.is_read, '+'), (self.is_inflection, '~'), (true, self.part.letter())];
        let mut item: String = marks.iter().filter_map(|&(is_set, mark)| is_set.then_some(mark)).collect();
        item.push_str(&self.text);
        if let Some(base) = &self.base {
            let shared = word.bytes().zip(base.word.bytes()).take_while(|(one, other)| one == other).count();
            let shared = word.floor_char_boundary(shared);
            item.extend(['|', base.part.letter()]);
            if (1..word.len()).contains(&shared) {
                item.extend([&"-".repeat(word.len() - shared), &base.word[shared..]]);
            } else {
                item.push_str(&base.word);
            }
        }
        item
    }

    /// Reads an item of a word's line, unless it is damaged.
    pub(super) fn of_item(item: &str, word: &str) -> Option<Self> {
        let (is_offensive, item) = item.strip_prefix('!').map_or((false, item), |rest| (true, rest));
        let (is_read, item) = item.strip_prefix('+').map_or((false, item), |rest| (true, rest));
        let (is_inflection, item) = item.strip_prefix('~').map_or((false, item), |rest| (true, rest));
        let (part, item) = Part::split_first(item)?;
        let Some((text, base)) = item.split_once('|') else {
            return Some(Self { is_offensive, is_read, is_inflection, ..Self::new(part, item) });
        };
        let (base_part, base) = Part::split_first(base)?;
        let added = base.trim_start_matches('-');
        let kept = match base.len() - added.len() {
            0 => "",
            dropped => word.get(..word.len().checked_sub(dropped)?)?,
        };
        let base = Some(Base { word: [kept, added].concat(), part: base_part });
        Some(Self { part, text: text.into(), base, is_inflection, is_offensive, is_read })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glossary_item_reads_back_as_it_was_written() {
        for (word, base, item) in [
            ("flies", "fly", "~nplural of *|n---y"),
            ("mice", "mouse", "~nplural of *|n---ouse"),
            ("kine", "cow", "~nplural of *|ncow"),
            ("data", "datable", "~nplural of *|ndatable"),
            ("cède", "céder", "~nplural of *|n----éder"),
        ] {
            let base = Some(Base { word: base.into(), part: Part::Noun });
            let gloss = Gloss { base, is_inflection: true, ..Gloss::new(Part::Noun, "plural of *") };
            assert_eq!(gloss.item(word), item);
            assert_eq!(Gloss::of_item(item, word), Some(gloss));
        }
    }

    #[test]
    fn a_damaged_glossary_item_is_refused() {
        for item in ["", "!", "ztext", "nof *|", "nof *|n----", "nof *|n-"] {
            assert_eq!(Gloss::of_item(item, "aé"), None, "{item}");
        }
    }
}
