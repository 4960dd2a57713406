//! A language's words as one small file.
//!
//! A pack is a line that names the format, and then a Brotli stream of records in the order of their folded letters.
//! A record is a byte that says how many bytes to drop from the spelling before, the bytes to add, a zero, and a byte
//! for the [`Standing`]. Words that stand side by side mostly differ in an ending, so the same records recur.

use std::io::Read;

use super::{Entry, Language, Level, Lexicon, Ruling, embedded};
use crate::error::{Problem, Result};

/// The first line of a pack.
pub const PACK_HEADING: &[u8] = b"boggle words 1\n";
/// The most that a pack may unpack to, which is over ten times the largest.
const MAX_UNPACKED_BYTES: usize = 64 << 20;

/// What a pack says of a spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A word, with its level from 10 to 99.
    Word(u8),
    /// A name, which does not count.
    Name,
    /// An abbreviation, which does not count.
    Abbreviation,
}

impl Standing {
    /// Its byte in a record.
    fn byte(self) -> u8 {
        match self {
            Self::Name => 1,
            Self::Abbreviation => 2,
            Self::Word(level) => level,
        }
    }

    /// The standing that a byte stands for.
    fn of_byte(byte: u8) -> Option<Self> {
        let word = (10..=99).contains(&byte).then_some(Self::Word(byte));
        word.or([Self::Name, Self::Abbreviation].into_iter().find(|other| other.byte() == byte))
    }
}

/// The records of a pack, before they are compressed. What the tiles cannot spell is left out.
///
/// Of the spellings that tiles spell alike, the one with the best standing leads, or else the one given first. A name
/// or an abbreviation is kept only where it leads.
pub fn pack_records<'a>(language: Language, spellings: impl IntoIterator<Item = (&'a str, Standing)>) -> Vec<u8> {
    let fold = |(spelling, standing): (&'a str, Standing)| {
        let letters = language.fold(spelling).filter(|letters| !letters.is_empty() && spelling.len() < 256)?;
        Some((letters, standing, spelling))
    };
    let mut all: Vec<_> = spellings.into_iter().filter_map(fold).collect();
    all.sort_by(|one, other| (&one.0, one.1).cmp(&(&other.0, other.1)));
    all.dedup_by(|next, kept| next.0 == kept.0 && (next.2 == kept.2 || next.1 >= Standing::Name));

    let (mut records, mut before) = (Vec::new(), "");
    for (_, standing, spelling) in all {
        let shared = before.bytes().zip(spelling.bytes()).take_while(|(one, other)| one == other).count();
        let shared = spelling.floor_char_boundary(shared);
        records.push((before.len() - shared) as u8);
        records.extend(spelling[shared..].bytes().chain([0, standing.byte()]));
        before = spelling;
    }
    records
}

/// The words of a pack.
pub fn unpack(language: Language, pack: &[u8]) -> Result<Lexicon> {
    let mut records = Vec::new();
    let stream = pack.strip_prefix(PACK_HEADING).map(|stream| brotli_decompressor::Decompressor::new(stream, 1 << 16));
    let read = stream.and_then(|stream| stream.take(MAX_UNPACKED_BYTES as u64).read_to_end(&mut records).ok());
    let lexicon = read.and_then(|_| read_records(language, &records));
    Ok(lexicon.ok_or(Problem::DamagedPack { language: language.name() })?)
}

/// The words of a pack's records, unless they are damaged.
pub fn read_records(language: Language, mut records: &[u8]) -> Option<Lexicon> {
    let (mut lines, mut non_words) = (String::new(), String::new());
    let (mut spelling, mut letters, mut letters_before) = (String::new(), String::new(), String::new());
    // Whether the last line of the words has these letters, and whether it names its spelling.
    let mut open_line = None;
    while let Some((&dropped, rest)) = records.split_first() {
        let (added, rest) = rest.split_at(rest.iter().position(|&byte| byte == 0)?);
        let standing = Standing::of_byte(*rest.get(1)?)?;
        records = &rest[2..];
        spelling.truncate(spelling.len().checked_sub(dropped.into()).filter(|&end| spelling.is_char_boundary(end))?);
        spelling.push_str(str::from_utf8(added).ok()?);
        std::mem::swap(&mut letters, &mut letters_before);
        letters.clear();
        language.fold_into(&spelling, &mut letters)?;
        if letters.is_empty() || letters < letters_before || lines.len() + non_words.len() > MAX_UNPACKED_BYTES {
            return None;
        }
        open_line = match (standing, open_line.filter(|_| letters == letters_before)) {
            (Standing::Word(_), Some(names_spelling)) => {
                lines.pop();
                lines.extend(if names_spelling { ["", ""] } else { ["\t", &letters] });
                lines.extend(["\t", &spelling, "\n"]);
                Some(true)
            }
            (Standing::Word(level), None) => {
                Entry { letters: &letters, spelling: &spelling, others: "", level: Level(level) }
                    .write_line(&mut lines);
                Some(spelling != letters)
            }
            (_, Some(_)) => return None,
            (other, None) => {
                let kind = if other == Standing::Name { Ruling::Name } else { Ruling::Abbreviation };
                non_words.extend([&letters, "\t", kind.code(), "\n"]);
                None
            }
        };
    }
    Some(Lexicon::of_lines(language, lines.into(), non_words.into()))
}

impl Lexicon {
    /// The built-in words of a language, if it has any. Each call for another language than English unpacks them,
    /// which takes some tens of milliseconds, so keep the result.
    ///
    /// ```
    /// let spanish = boggle::Lexicon::built_in("es".parse()?).unwrap();
    /// assert!(spanish.contains("casas"));
    /// # Ok::<(), boggle::Error>(())
    /// ```
    pub fn built_in(language: Language) -> Option<Self> {
        if language.is_english() {
            return Some(Self::english());
        }
        let pack = embedded::file(embedded::PACKS, language.code())?;
        Some(unpack(language, pack).expect("the embedded packs are tested"))
    }
}

/// Whether [`Lexicon::built_in`] has words for a language.
pub fn is_built_in(language: Language) -> bool {
    language.is_english() || embedded::PACKED.contains(&language.code())
}

/// The letters that tiles spell for a text, by which a pack knows it.
pub fn tile_letters(language: Language, text: &str) -> Option<String> {
    language.fold(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn french() -> Language {
        "fr".parse().unwrap()
    }

    #[test]
    fn records_give_back_each_spelling_with_its_standing() {
        let spellings = [
            ("côte", Standing::Word(30)),
            ("côté", Standing::Word(10)),
            ("Paris", Standing::Name),
            ("paris", Standing::Word(50)),
            ("Lyon", Standing::Name),
            ("SNCF", Standing::Abbreviation),
            ("c'est", Standing::Word(10)),
        ];
        let lexicon = read_records(french(), &pack_records(french(), spellings)).unwrap();
        let entries = Vec::from_iter(lexicon.entries().map(|entry| (entry.spelling, entry.others, entry.level.0)));
        assert_eq!(entries, [("côté", "côte", 10), ("paris", "", 50)]);
        let rulings = ["lyon", "sncf", "paris"].map(|letters| lexicon.non_word(letters));
        assert_eq!(rulings, [Some(Ruling::Name), Some(Ruling::Abbreviation), None]);
    }

    #[test]
    fn damaged_records_are_refused() {
        let (cut, unsorted, too_far) = (b"\0ami\0".as_slice(), b"\0bon\0\x0a\x03ami\0\x0a", b"\x01ami\0\x0a");
        for records in [cut, unsorted, too_far, b"\0ami\0\xff", b"\0a1\0\x0a", b"\0\xff\0\x0a"] {
            assert!(read_records(french(), records).is_none(), "{records:?}");
        }
    }

    #[test]
    fn the_first_format_opens_unless_it_is_cut_short_or_from_a_later_version() {
        let pack = include_bytes!("../../tests/fixtures/words-1.pack");
        let lexicon = unpack(french(), pack).unwrap();
        assert_eq!(Vec::from_iter(lexicon.words()), ["ami", "amis", "été"]);
        assert_eq!(lexicon.non_word("lyon"), Some(Ruling::Name));
        let later = [b"boggle words 2\n", &pack[PACK_HEADING.len()..]].concat();
        for damaged in [&pack[..pack.len() - 2], &later, b"<html>"] {
            assert!(unpack(french(), damaged).is_err());
        }
    }
}
