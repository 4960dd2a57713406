//! Alphabets: which letters are tiles, and how other letters and capitals fold into them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

use arrayvec::ArrayString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{MAX_WORD_LETTERS, embedded};
use crate::error::{Error, Result, choose};
use crate::phrase::LanguageName;
use crate::text::is_blank;

/// Up to this character, which takes in Latin, Greek and Cyrillic, folding is looked up in a table.
const TABLED: char = '\u{52f}';

/// How many letters a word can have.
const WORD_LETTERS: RangeInclusive<usize> = 1..=MAX_WORD_LETTERS;

/// The Greek script.
const GREEK: RangeInclusive<char> = '\u{370}'..='\u{3ff}';

static ALPHABETS: LazyLock<Vec<Alphabet>> =
    LazyLock::new(|| embedded::ALPHABETS.iter().copied().map(Alphabet::parse).collect());

/// A language's tiles, folding and letter case. The default is English.
///
/// ```
/// let english: boggle::Language = "en".parse()?;
/// assert_eq!(english, boggle::Language::default());
/// assert_eq!(english.name(), "English");
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

/// One `language.txt`. `docs/languages.md` gives the format.
struct Alphabet {
    code: &'static str,
    file: &'static str,
    letters: Vec<char>,
    capitals: Vec<char>,
    points: Vec<u32>,
    folds: Vec<(char, &'static str)>,
    /// The letter for each ASCII character, or zero where the slow way must decide.
    ascii: [u8; 128],
    /// The letters for each character up to [`TABLED`] that folds the same whatever stands beside it.
    table: OnceLock<Vec<Option<ArrayString<4>>>>,
}

/// The rest of the line that starts with `key`.
fn field(file: &'static str, key: &str) -> Option<&'static str> {
    file.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '))
}

impl Alphabet {
    /// Reads an embedded file.
    fn parse((code, file): (&'static str, &'static str)) -> Self {
        let value = |key| field(file, key).unwrap_or_default();
        let letters: Vec<char> = value("letters").chars().collect();
        let capitals: Vec<char> = value("capitals").chars().collect();
        let folds = value("fold").split(' ').filter_map(|pair| pair.split_once('='));
        let folds = folds.filter_map(|(from, to)| Some((from.chars().next()?, to))).collect();
        let mut ascii = [0; 128];
        for (&letter, &capital) in letters.iter().zip(&capitals).filter(|(letter, _)| letter.is_ascii()) {
            ascii[letter as usize] = letter as u8;
            if capital.is_ascii() {
                ascii[capital as usize] = letter as u8;
            }
        }
        let points = value("points")
            .chars()
            .filter_map(|digit| char::to_digit(digit, 10).filter(|&points| points > 0))
            .collect();
        Self { code, file, letters, capitals, points, folds, ascii, table: OnceLock::new() }
    }

    /// The letter for a byte that is an ASCII letter of this alphabet, small or capital.
    fn plain(&self, byte: u8) -> Option<char> {
        self.ascii.get(usize::from(byte)).filter(|&&letter| letter != 0).map(|&letter| char::from(letter))
    }

    /// The table of foldings, which plain English never needs.
    fn table(&self) -> &[Option<ArrayString<4>>] {
        let folded = |c: char| {
            let mut letters = String::new();
            c.nfc().try_for_each(|c| self.fold_char(c, &mut letters))?;
            ArrayString::from(&letters).ok().filter(|_| !is_combining_mark(c))
        };
        self.table.get_or_init(|| ('\0'..=TABLED).map(folded).collect())
    }

    /// The small form of a character. The alphabet's own pairs come first, for the Turkish I.
    fn small(&self, c: char) -> char {
        match self.capitals.iter().position(|&capital| capital == c) {
            Some(index) => self.letters[index],
            None => c.to_lowercase().next().unwrap_or(c),
        }
    }

    /// Appends the letters that one character stands for, if it stands for any.
    fn fold_char(&self, c: char, letters: &mut String) -> Option<()> {
        let c = self.small(c);
        if self.letters.contains(&c) {
            letters.push(c);
        } else if let Some((_, folded)) = self.folds.iter().find(|(from, _)| *from == c) {
            letters.push_str(folded);
        } else if c.is_alphabetic() {
            for base in c.nfkd().filter(|&part| !is_combining_mark(part)) {
                letters.push(*self.letters.iter().find(|&&letter| letter == base)?);
            }
        } else if !is_combining_mark(c) {
            return None;
        }
        Some(())
    }
}

impl Language {
    /// The code that names it, such as `en`.
    pub fn code(self) -> &'static str {
        self.alphabet().code
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        self.setting("name").unwrap_or_default()
    }

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ALPHABETS.len() as u8).map(Self)
    }

    /// Whether this is English, whose words are embedded as plain text and not as a pack.
    pub(crate) fn is_english(self) -> bool {
        self == Self::default()
    }

    /// The letters that are tiles.
    pub(crate) fn letters(self) -> &'static [char] {
        &self.alphabet().letters
    }

    /// What a letter is worth where letters score. A language that does not say gives each one point.
    pub(crate) fn points_of(self, letter: char) -> u32 {
        let Alphabet { letters, points, .. } = self.alphabet();
        letters.iter().zip(points).find(|(other, _)| **other == letter).map_or(1, |(_, &points)| points)
    }

    /// Whether a letter of the alphabet is a vowel.
    pub(crate) fn is_vowel(self, letter: char) -> bool {
        self.setting("vowels").is_some_and(|vowels| vowels.contains(letter))
    }

    /// A line of the data file.
    pub(crate) fn setting(self, key: &str) -> Option<&'static str> {
        field(self.alphabet().file, key)
    }

    /// The text as tiles spell it: small letters of this alphabet. `None` if it holds anything else.
    pub(crate) fn fold(self, text: &str) -> Option<String> {
        let mut letters = String::with_capacity(text.len());
        self.fold_into(text, &mut letters).map(|()| letters)
    }

    /// As [`Self::fold`], for a text that is neither too short nor too long to be a word.
    pub(crate) fn fold_word(self, text: &str) -> Option<String> {
        self.fold(text).filter(|letters| WORD_LETTERS.contains(&letters.chars().count()))
    }

    /// Whether [`Self::fold_word`] takes a text.
    pub(crate) fn can_be_word(self, text: &str) -> bool {
        self.letter_count(text).is_some_and(|count| WORD_LETTERS.contains(&count))
    }

    /// How many letters [`Self::fold`] gives for a text. Plain letters are only counted, which is much quicker.
    pub(crate) fn letter_count(self, text: &str) -> Option<usize> {
        let alphabet = self.alphabet();
        if text.bytes().all(|byte| alphabet.plain(byte).is_some()) {
            return Some(text.len());
        }
        self.fold(text).map(|letters| letters.chars().count())
    }

    /// As [`Self::fold`], for a text of one plain letter, as most tiles are.
    pub(crate) fn plain_letter(self, text: &str) -> Option<char> {
        let &[byte] = text.as_bytes() else { return None };
        self.alphabet().plain(byte)
    }

    /// As [`Self::fold`], for an entry of a spelling list, whose spaces, hyphens, stops and apostrophes have no tiles.
    pub(crate) fn spelled(self, entry: &str) -> Option<String> {
        self.fold(&entry.replace(|c| is_blank(c) || "'’‘`´-‐–.".contains(c), "")).filter(|letters| !letters.is_empty())
    }

    /// As [`Self::fold`], appending to `letters`, which is left as it was on failure.
    pub(crate) fn fold_into(self, text: &str, letters: &mut String) -> Option<()> {
        let alphabet = self.alphabet();
        let start = letters.len();
        letters.extend(text.bytes().map_while(|byte| alphabet.plain(byte)));
        let tabled = |c: char| alphabet.table().get(c as usize)?.as_ref();
        if text[letters.len() - start..].chars().all(|c| tabled(c).map(|folded| letters.push_str(folded)).is_some()) {
            return Some(());
        }
        letters.truncate(start);
        let folded = text.nfc().try_for_each(|c| alphabet.fold_char(c, letters));
        if folded.is_none() {
            letters.truncate(start);
        }
        folded
    }

    /// [`Self::fold`] as data: for each run of letters, the characters that stand for it. Blanks stand for none.
    pub(crate) fn folding(self) -> BTreeMap<String, String> {
        // Latin, Greek and Cyrillic with their marks, further Latin, spaces, ligatures, and the byte order mark.
        let typed = [' '..=TABLED, '\u{1e00}'..='\u{1eff}', '\u{2000}'..='\u{2060}', '\u{fb00}'..='\u{fb06}'];
        let mut folding = BTreeMap::<String, String>::new();
        for c in typed.into_iter().flatten().chain(['\u{feff}']) {
            let letters = if is_blank(c) { Some(String::new()) } else { self.fold(c.encode_utf8(&mut [0; 4])) };
            if let Some(letters) = letters {
                folding.entry(letters).or_default().push(c);
            }
        }
        folding
    }

    /// The text in small letters, with its accents.
    pub(crate) fn lower(self, text: &str) -> String {
        text.nfc().map(|c| self.alphabet().small(c)).collect()
    }

    /// The text in capitals, in which ß is SS and Greek has no stress marks.
    pub(crate) fn upper(self, text: &str) -> String {
        let (Alphabet { letters, capitals, .. }, mut upper) = (self.alphabet(), String::new());
        for c in text.chars() {
            match letters.iter().position(|&letter| letter == c) {
                Some(index) => upper.push(capitals[index]),
                None if GREEK.contains(&c) => upper.extend(c.to_uppercase().nfd().filter(|&c| c != '\u{301}').nfc()),
                None => upper.extend(c.to_uppercase()),
            }
        }
        upper
    }

    /// The text with a capital first letter, as a die shows it.
    pub(crate) fn capitalise(self, text: &str) -> String {
        let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
        self.upper(first) + rest
    }

    /// The parsed data file.
    fn alphabet(self) -> &'static Alphabet {
        &ALPHABETS[usize::from(self.0)]
    }
}

impl From<Language> for LanguageName {
    fn from(language: Language) -> Self {
        Self { code: language.code(), name: language.name() }
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        choose("language", code, Self::all().map(|language| (language.code(), language)))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({})", self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_ways_with_plain_letters_agree_with_folding() {
        let singles = ('\0'..='\u{17f}').map(String::from);
        let texts: Vec<String> =
            singles.chain(["", "Iris", "Straße", "e\u{301}", "x-ray", "ёж"].map(String::from)).collect();
        for language in Language::all() {
            for text in &texts {
                let folded = language.fold(text);
                assert_eq!(language.letter_count(text), folded.as_ref().map(|letters| letters.chars().count()));
                assert_eq!(language.can_be_word(text), language.fold_word(text).is_some());
                assert!(language.plain_letter(text).is_none_or(|letter| folded == Some(letter.into())));
            }
        }
    }
}
