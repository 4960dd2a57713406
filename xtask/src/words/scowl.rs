//! Reads SCOWL, whose files are named `<spelling>-<category>.<level>`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Levels, is_word};

/// US and UK spellings with their usual variants. `english` is what they all share.
const SPELLINGS: [&str; 6] = ["english", "american", "british", "british_z", "variant_1", "british_variant_1"];

/// Every level that SCOWL uses, most common first.
const LEVELS: [u8; 10] = [10, 20, 35, 40, 50, 55, 60, 70, 80, 95];

/// Where the lists are: `SCOWL_DIR`, or else where Debian puts them.
pub fn dir() -> PathBuf {
    env::var_os("SCOWL_DIR").map_or_else(|| "/usr/share/dict/scowl".into(), PathBuf::from)
}

/// Each word at its lowest level.
///
/// Only the `words` category is read, which leaves out names, abbreviations and contractions.
pub fn read(dir: &Path) -> Result<Levels> {
    let mut words = Levels::new();
    for level in LEVELS {
        for spelling in SPELLINGS {
            let path = dir.join(format!("{spelling}-words.{level}"));
            let text = fs::read_to_string(&path).with_context(|| {
                format!(
                    "cannot read {} (run `apt-get install scowl`, or set SCOWL_DIR to a folder of its lists in UTF-8)",
                    path.display()
                )
            })?;
            for word in text.lines().filter_map(fold) {
                words.entry(word).or_insert(level);
            }
        }
    }
    Ok(words)
}

/// An entry without its accents, or `None` if it has a capital, an apostrophe or a single letter.
fn fold(entry: &str) -> Option<String> {
    let word: String = entry.nfd().filter(|&c| !is_combining_mark(c)).collect();
    is_word(&word).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_are_folded() {
        assert_eq!(fold("café").as_deref(), Some("cafe"));
        assert_eq!(fold("piñata").as_deref(), Some("pinata"));
    }

    #[test]
    fn other_entries_are_dropped_not_mended() {
        for entry in ["don't", "cat's", "Paris", "a", ""] {
            assert_eq!(fold(entry), None, "{entry}");
        }
    }

    #[test]
    fn a_missing_list_names_the_cure() {
        let error = read(Path::new("no-such-folder")).unwrap_err();
        assert!(error.to_string().contains("apt-get install scowl"));
    }
}
