//! Reads the forms of words from packages, in each [`Format`].

mod affixes;
mod hunspell;
mod lemmas;
mod simplemma;
mod spacy;

use std::fs;
use std::io::Read;

use anyhow::{Context, Result, bail};
use flate2::read::GzDecoder;

use self::lemmas::Pair;
use super::recipe::{Format, Recipe};
use super::tiles::Tiles;
use super::usage::Usage;
use crate::packages;

/// SCOWL as a Hunspell dictionary, for names such as Berlin and Peter that a source may lack.
const NAMES_PACKAGE: &str = "npm:dictionary-en@4.0.0";
const LEMMAS_PACKAGE: &str = "pypi:simplemma==2.0.0";
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// What a source says of a form, beyond how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The form under which a dictionary lists a word.
    Base,
    /// Any other form.
    Inflected,
    /// The symbol of a unit, such as *mol*.
    Symbol,
}

/// A word, a name or an abbreviation, as a source spells it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    pub spelling: String,
    pub role: Role,
}

/// The forms of a recipe's source, in no order. Long forms that are not attested may be left out.
pub fn read(recipe: &Recipe, tiles: &Tiles, usage: &Usage) -> Result<Vec<Form>> {
    let files = read_files(recipe)?;
    match (recipe.format, &files[..]) {
        (Format::Hunspell, [aff, dic]) => hunspell::forms(aff, dic, recipe, tiles, usage),
        (Format::Hunspell, _) => bail!("`files` must name an .aff file and then a .dic file"),
        (Format::List, _) => Ok(str::from_utf8(&files.join(&b'\n'))?.lines().flat_map(listed_forms).collect()),
        (Format::Spacy, _) => Ok(lemmas::forms(tables(&files, spacy::read)?, recipe.uninflected.as_deref(), tiles)),
        (Format::Simplemma, _) => {
            Ok(lemmas::forms(tables(&files, simplemma::read)?, recipe.uninflected.as_deref(), tiles))
        }
    }
}

/// What a recipe's source adds to [`lemma_table`]: its own forms of the base words that pass a test.
pub fn inflections(recipe: &Recipe, tiles: &Tiles, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Pair>> {
    let files = read_files(recipe)?;
    match (recipe.format, &files[..]) {
        (Format::Hunspell, [aff, dic]) => hunspell::inflections(aff, dic, tiles, is_wanted),
        (Format::Spacy, _) => Ok(tables(&files, spacy::read)?.into_iter().filter(|it| is_wanted(&it.lemma)).collect()),
        _ => Ok(Vec::new()),
    }
}

/// Simplemma's forms and base words of the language with this code.
pub fn lemma_table(code: &str) -> Result<Vec<Pair>> {
    simplemma::read(&read_file(LEMMAS_PACKAGE, &format!("simplemma/strategies/dictionaries/data/{code}.plzma"))?)
}

/// The pairs of some files of a lemmatizer.
fn tables(files: &[Vec<u8>], read: fn(&[u8]) -> Result<Vec<Pair>>) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    for file in files {
        pairs.extend(read(file)?);
    }
    Ok(pairs)
}

/// The names and abbreviations that English uses, many of which other languages share. Those of two letters are left
/// out, as they are mostly chemical symbols.
pub fn international_names() -> Result<Vec<String>> {
    let dictionary = String::from_utf8(read_file(NAMES_PACKAGE, "index.dic")?)?;
    let entries = dictionary.lines().filter_map(|line| line.split('/').next());
    Ok(entries.filter(|entry| entry.starts_with(char::is_uppercase) && entry.len() > 2).map(String::from).collect())
}

/// The bytes of each file of a recipe.
fn read_files(recipe: &Recipe) -> Result<Vec<Vec<u8>>> {
    recipe.files.iter().map(|file| read_file(&recipe.package, file)).collect()
}

/// The bytes of a file in a package, unzipped if need be.
pub fn read_file(package: &str, file: &str) -> Result<Vec<u8>> {
    let bytes = fs::read(packages::fetch(package)?.join(file)).with_context(|| format!("cannot read {file}"))?;
    if !bytes.starts_with(GZIP_MAGIC) {
        return Ok(bytes);
    }
    let mut unzipped = Vec::new();
    GzDecoder::new(&bytes[..]).read_to_end(&mut unzipped).with_context(|| format!("cannot unzip {file}"))?;
    Ok(unzipped)
}

/// The forms on a line of a list. In Tanglet's lists, a word in capitals stands for its spellings after it, or else
/// for itself in small letters.
fn listed_forms(line: &str) -> Vec<Form> {
    let spellings = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [word] if !word.contains(char::is_lowercase) => vec![word.to_lowercase()],
        [word] => vec![word.into()],
        [_, ref spellings @ ..] => spellings.iter().map(|&spelling| spelling.into()).collect(),
        [] => Vec::new(),
    };
    spellings.into_iter().map(|spelling| Form { spelling, role: Role::Inflected }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_a_word_or_its_spellings() {
        let forms = ["GEHT", "MASSE Masse Maße", "", "Paris", "eau"].into_iter().flat_map(listed_forms);
        assert_eq!(forms.map(|form| form.spelling).collect::<Vec<_>>(), ["geht", "Masse", "Maße", "Paris", "eau"]);
    }
}
