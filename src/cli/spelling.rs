//! `--spelling`, which `generate` and `print` share.

use std::path::Path;

use super::options::read_input;
use super::words::is_stdin;
use crate::console::note;
use crate::words::SpellingList;
use crate::{Language, Result};

/// The largest file of a list.
const MAX_MIB: usize = 1;

/// Reads the list of a file or of the argument itself, and says what the user should know of it.
pub(super) fn read(given: &str, language: Language) -> Result<SpellingList> {
    let (path, has_commas) = (Path::new(given), given.contains(','));
    let list = if path.is_file() || is_stdin(path) || !has_commas && given.contains(['.', '/', '\\']) {
        read_input(path, MAX_MIB, language, |text| SpellingList::parse(text, language))?
    } else if has_commas {
        SpellingList::of_entries(given.split(','), language)?
    } else {
        SpellingList::parse(given, language)?
    };
    for text in &list.notes {
        note(text);
    }
    Ok(list)
}
