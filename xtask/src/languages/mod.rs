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

/// The generated files of a language.
fn build(language: Language) -> Result<Vec<Generated>> {
    let path = |file| format!("data/languages/{}/{file}", language.code());
    let tiles = Tiles::new(language, &read(&path("language.txt"))?);
    let edits = Edits::parse(&read(&path("edits.txt"))?, &tiles).with_context(|| path("edits.txt"))?;
    let recipe = Recipe::parse(&read(&path("source.txt"))?).with_context(|| path("source.txt"))?;

    let usage = Usage::read(&recipe.frequencies, &tiles)?;
    let forms = sources::read(&recipe, &tiles, &usage).with_context(|| path("source.txt"))?;
    let mut list = List::new(forms, &recipe, &tiles, &usage);
    list.add_names(sources::international_names()?, &tiles, &usage);
    list.add_words(&edits, &tiles, &usage);
    // These come before the corrections, which take the slurs out of the list.
    let screening_list = |file, label| Generated::text(path(file), edits.screening_list(label, list.letters()));
    let mut files = vec![screening_list("rude.txt", Label::Rude), screening_list("slurs.txt", Label::Slur)];
    list.correct(&edits);
    list.prune(recipe.rarest);

    let standings = levels::standings(&list);
    println!("{}: {}", language.code(), Coverage::measure(&standings, &tiles, &usage));
    let spellings = standings.values().flat_map(|(standing, spellings)| spellings.iter().map(|one| (*one, *standing)));
    files.push(Generated::compressed(path("words.pack"), PACK_HEADING, pack_records(language, spellings)));
    files.push(Generated::text(path("NOTICE.txt"), notice::write(language, &recipe)?));
    Ok(files)
}

/// The text of a file in the repository.
fn read(path: &str) -> Result<String> {
    fs::read_to_string(repository().join(path)).with_context(|| format!("cannot read {path}"))
}
