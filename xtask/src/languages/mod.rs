//! Builds each language's pack, screening lists and notice. `docs/languages.md` describes the steps.

mod coverage;
mod edits;
mod kind;
mod levels;
mod list;
mod notice;
mod recipe;
mod sources;
mod tiles;
mod usage;

use std::fs;
use std::io::ErrorKind;

use anyhow::{Context, Result, ensure};
use boggle::Language;
use boggle::internal::{PACK_HEADING, pack_records};
use rayon::prelude::*;

use self::coverage::Coverage;
use self::edits::{Edits, Label};
use self::list::List;
use self::recipe::Recipe;
use self::tiles::Tiles;
use self::usage::Usage;
use crate::generated::{self, Generated, repository};

/// Rebuilds the files of the languages with these codes, or of all if there are none.
pub fn rebuild(codes: &[&str]) -> Result<()> {
    chosen(codes)?.into_par_iter().with_max_len(1).try_for_each(|language| generated::write(&build(language)?))
}

/// Fails if any file of these languages is out of date.
pub fn check(codes: &[&str]) -> Result<()> {
    let files = chosen(codes)?.into_par_iter().with_max_len(1).map(build).collect::<Result<Vec<_>>>()?;
    generated::check(&files.into_iter().flatten().collect::<Vec<_>>(), "languages")
}

/// The languages with these codes, or all but English.
fn chosen(codes: &[&str]) -> Result<Vec<Language>> {
    if codes.is_empty() {
        return Ok(Language::all().filter(|&language| language != Language::default()).collect());
    }
    ensure!(!codes.contains(&Language::default().code()), "`cargo xtask words` builds English");
    Ok(codes.iter().map(|code| code.parse()).collect::<Result<_, _>>()?)
}

/// The generated files of a language. One without a recipe gets only its screening lists.
fn build(language: Language) -> Result<Vec<Generated>> {
    let path = |file| format!("data/languages/{}/{file}", language.code());
    let tiles = Tiles::new(language, &read_if_present(&path("language.txt"))?.unwrap_or_default());
    let edits = read_if_present(&path("edits.txt"))?.unwrap_or_default();
    let edits = Edits::parse(&edits, &tiles).with_context(|| path("edits.txt"))?;
    let screening_lists = |list: &List| {
        [("rude.txt", Label::Rude), ("slurs.txt", Label::Slur)]
            .map(|(file, label)| Generated::text(path(file), edits.screening_list(label, list.letters())))
    };
    let Some(recipe) = read_if_present(&path("source.txt"))? else {
        return Ok(screening_lists(&List::default()).into());
    };
    let recipe = Recipe::parse(&recipe).with_context(|| path("source.txt"))?;

    let usage = Usage::read(&recipe.frequencies, &tiles)?;
    let forms = sources::read(&recipe, &tiles, &usage).with_context(|| path("source.txt"))?;
    let mut list = List::new(forms, &recipe, &tiles, &usage);
    list.add_names(sources::international_names()?, &tiles, &usage);
    list.add_words(&edits, &tiles, &usage);
    let mut files = Vec::from(screening_lists(&list));
    list.correct(&edits);
    list.prune(recipe.rarest);

    let standings = levels::standings(&list);
    println!("{}: {}", language.code(), Coverage::measure(&standings, &tiles, &usage));
    let spellings = standings.values().flat_map(|(standing, spellings)| spellings.iter().map(|one| (*one, *standing)));
    files.push(Generated::compressed(path("words.pack"), PACK_HEADING, pack_records(language, spellings)));
    files.push(Generated::text(path("NOTICE.txt"), notice::write(language.name(), &recipe)?));
    Ok(files)
}

/// The text of a file in the repository, unless there is no such file.
fn read_if_present(path: &str) -> Result<Option<String>> {
    match fs::read_to_string(repository().join(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        text => text.map(Some).with_context(|| format!("cannot read {path}")),
    }
}
