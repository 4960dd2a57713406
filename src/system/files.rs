//! Reading word lists and dice from files.

use std::fs::File;
use std::path::Path;

use crate::board::Dice;
use crate::decode::{Decoded, read_all};
use crate::error::{Problem, Result};
use crate::reading::Corrections;
use crate::words::{Language, Lexicon, ListReader, ListReport};

/// The largest word list, after unpacking.
pub const MAX_LIST_MIB: usize = 64;
/// The largest dice file.
pub const MAX_DICE_MIB: usize = 1;

/// Reads and parses a file of at most `limit_mib` MiB. An error names the file.
pub fn read_file<T>(
    path: &Path,
    limit_mib: usize,
    language: Language,
    parse: impl FnOnce(&Decoded) -> Result<T>,
) -> Result<T> {
    let read = || parse(&read_all(File::open(path).map_err(Problem::Unreadable)?, limit_mib, language.code())?);
    read().map_err(|error| error.in_file(path))
}

impl ListReader {
    /// Reads a file.
    pub fn read(self, path: impl AsRef<Path>) -> Result<(Lexicon, ListReport)> {
        self.read_corrected(path.as_ref(), &Corrections::default())
    }

    /// The same, where the user has said something of it.
    pub(crate) fn read_corrected(self, path: &Path, corrections: &Corrections) -> Result<(Lexicon, ListReport)> {
        read_file(path, MAX_LIST_MIB, self.language, |file| {
            self.parse_corrected(&file.text, corrections).map(|(lexicon, report)| (lexicon, report.of_file(file)))
        })
    }
}

impl Lexicon {
    /// Reads an English word list. [`ListReader`] reads other languages, and tells what was skipped.
    pub fn read_from(path: impl AsRef<Path>) -> Result<Self> {
        ListReader::new().read(path).map(|(lexicon, _)| lexicon)
    }
}

impl Dice {
    /// Reads a file of one die a line, such as `AAEEGN` or `HIMNQuU`, of at most 1 MiB.
    pub fn read_from(path: impl AsRef<Path>, language: Language) -> Result<Self> {
        read_file(path.as_ref(), MAX_DICE_MIB, language, |file| Self::parse(&file.text, language))
    }
}
