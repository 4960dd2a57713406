//! Looks one word up in an installed WordNet, as its manual page wndb(5) describes the files.
//!
//! The `wordnet-db` crate parses all of it first, which takes a second and 190 MiB. A look-up needs only a few lines.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use wordnet_morphy::Morphy;
use wordnet_types::Pos;

use crate::error::{Error, Problem, Result};

/// Each part of speech, with the ending of its files and its name.
const PARTS: [(Pos, &str, &str); 4] = [
    (Pos::Noun, "noun", "noun"),
    (Pos::Verb, "verb", "verb"),
    (Pos::Adj, "adj", "adjective"),
    (Pos::Adv, "adv", "adverb"),
];
/// Where packages put it.
const FOLDERS: [&str; 4] = [
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/local/WordNet-3.0/dict",
    "/opt/homebrew/opt/wordnet/dict",
];
/// How many meanings of a form are shown for each part of speech. WordNet lists the most used first.
const SENSES_SHOWN: usize = 2;

/// One sense of a word.
pub(super) struct Sense {
    /// The word, or the form that it is inflected from.
    pub(super) headword: String,
    /// Such as `noun`.
    pub(super) part: &'static str,
    pub(super) text: String,
}

/// A folder of WordNet's files.
pub(super) struct WordNet(PathBuf);

/// The forms that a word may be inflected from, of those that exist.
pub(super) fn base_forms(word: &str, wordnet: Option<&WordNet>, exists: impl Fn(&str) -> bool) -> Vec<String> {
    // With no folder there are no irregular forms, but the rules for endings still apply.
    let folder = wordnet.map_or(Path::new(FOLDERS[0]), |wordnet| &wordnet.0);
    let Ok(morphy) = Morphy::load(folder) else { return Vec::new() };
    let forms = PARTS.iter().flat_map(|&(part, ..)| morphy.lemmas_for(part, word, |_, form| exists(form)));
    forms.map(|form| form.lemma.into_owned()).collect()
}

impl WordNet {
    /// The one that `WNSEARCHDIR` names, as for WordNet's own programs, or else one that a package installed.
    pub(super) fn find() -> Option<Self> {
        let folders =
            std::env::var_os("WNSEARCHDIR").map_or(FOLDERS.map(PathBuf::from).into(), |named| vec![named.into()]);
        folders.into_iter().find(|folder| folder.join("index.noun").is_file()).map(Self)
    }

    /// The commonest meanings of a word and of its base forms.
    pub(super) fn senses(&self, word: &str) -> Result<Vec<Sense>> {
        self.read_senses(word).map_err(|error| Error::from(Problem::Unreadable(error)).in_file(&self.0))
    }

    /// As [`Self::senses`].
    fn read_senses(&self, word: &str) -> io::Result<Vec<Sense>> {
        let morphy = Morphy::load(&self.0).map_err(io::Error::other)?;
        let mut meanings = Vec::new();
        for (part, ending, name) in PARTS {
            let index = fs::read_to_string(self.0.join(format!("index.{ending}")))?;
            let mut data = BufReader::new(File::open(self.0.join(format!("data.{ending}")))?);
            for form in morphy.lemmas_for(part, word, |_, form| !offsets(&index, form).is_empty()) {
                let mut texts = Vec::new();
                for offset in offsets(&index, &form.lemma) {
                    let mut line = String::new();
                    data.seek(SeekFrom::Start(offset))?;
                    data.read_line(&mut line)?;
                    texts.extend(gloss(&line, &form.lemma));
                }
                let meaning = |text| Sense { headword: form.lemma.to_string(), part: name, text };
                meanings.extend(texts.into_iter().take(SENSES_SHOWN).map(meaning));
            }
        }
        Ok(meanings)
    }
}

/// Where a word's senses stand in the data file. Its line in the index ends with them, and its third field counts them.
fn offsets(index: &str, word: &str) -> Vec<u64> {
    let start = memchr::memmem::find(index.as_bytes(), format!("\n{word} ").as_bytes()).filter(|_| !word.is_empty());
    let line = start.and_then(|start| index[start + 1..].lines().next()).unwrap_or_default();
    let fields: Vec<&str> = line.split_whitespace().collect();
    let count = fields.get(2).and_then(|count| count.parse().ok()).unwrap_or(0);
    fields[fields.len().saturating_sub(count)..].iter().filter_map(|offset| offset.parse().ok()).collect()
}

/// A sense's definition without its examples, unless the word is a name or an abbreviation in that sense.
fn gloss(line: &str, word: &str) -> Option<String> {
    let (fields, gloss) = line.split_once(" | ")?;
    // The index is in lower case, but a sense lists its words as they are written, an adjective perhaps as `word(p)`.
    fields.split([' ', '(']).skip(4).find(|&field| field == word)?;
    Some(gloss.split('"').next()?.trim_end_matches([';', ':', ' ', '\n', '\r']).to_owned())
}
