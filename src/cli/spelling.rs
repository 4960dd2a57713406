//! `--spelling`, which `generate` and `print` share.

use std::path::Path;

use super::options::read_input;
use super::words::{is_stdin, looks_like_path};
use crate::console::note;
use crate::phrase::Phrase;
use crate::reading::Corrections;
use crate::text::counted;
use crate::words::{SpellingList, read_spelling};
use crate::{Lexicon, Result};

/// The largest file of a list.
const MAX_MIB: usize = 1;

/// Reads the list of a file or of the argument itself, and says what the user should know of it.
pub(super) fn read(given: &str, lexicon: &Lexicon, corrections: &Corrections) -> Result<SpellingList> {
    let (path, has_commas, language) = (Path::new(given), given.contains(','), lexicon.language());
    let list = if path.is_file() || is_stdin(path) || !has_commas && looks_like_path(given) {
        let list = read_input(path, MAX_MIB, language, |file| {
            language.check_guess(file, [file.text.as_str()])?;
            parse(&file.text, lexicon, corrections)
        })?;
        note(summary(&list));
        list
    } else if has_commas {
        SpellingList::of_entries(given.split(','), language)?
    } else {
        parse(given, lexicon, corrections)?
    };
    for phrase in &list.notes {
        match phrase {
            Phrase::ForeignLetter { language, .. } => {
                note(format_args!("{phrase} If so, add --language {}", language.code))
            }
            _ => note(phrase),
        }
    }
    Ok(list)
}

/// The list of a text, unless its reading is in doubt. It says what is no word or clue.
fn parse(text: &str, lexicon: &Lexicon, corrections: &Corrections) -> Result<SpellingList> {
    let reading = read_spelling(text, lexicon, corrections)?;
    reading.settled()?;
    reading.notes().into_iter().for_each(note);
    SpellingList::of_reading(&reading, lexicon.language())
}

/// The words that were read, and how many have a clue.
fn summary(list: &SpellingList) -> String {
    let words: Vec<&str> = list.words.iter().map(|word| word.written.as_str()).collect();
    let clues = match list.words.iter().filter(|word| word.sentence.is_some()).count() {
        0 => String::new(),
        count => format!(" and {}", counted(count, "clue")),
    };
    format!("read {}{clues}: {}", counted(words.len(), "word"), words.join(", "))
}
