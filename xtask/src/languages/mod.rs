//! Builds each language's packs, screening lists and notice. `docs/languages.md` describes the steps.

mod coverage;
mod edits;
mod families;
mod kind;
mod levels;
mod list;
mod meanings;
mod notice;
mod recipe;
mod screen;
mod sources;
mod tiles;
mod usage;

use anyhow::{Context, Result, ensure};
use boggle::Language;
use boggle::internal::{GLOSSARY_HEADING, PACK_HEADING, pack_records};
use rayon::prelude::*;

use self::coverage::Coverage;
use self::edits::{Edits, Label};
use self::families::Families;
use self::list::List;
use self::meanings::{Choices, Definer};
use self::recipe::Recipe;
use self::screen::Screen;
use self::tiles::Tiles;
use self::usage::Usage;
use crate::generated::{self, Generated, read};
use crate::verdicts::Verdicts;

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

    let mut families = Families::read(recipe.lemmas.as_deref().unwrap_or(language.code()))?;
    let usage = Usage::read(&recipe.frequencies, &tiles)?.with_families(&families);
    let forms = sources::read(&recipe, &tiles, &usage).with_context(|| path("source.txt"))?;
    let mut list = List::new(forms, &recipe, &tiles, &usage);
    list.add_names(sources::international_names()?, &tiles, &usage);
    list.add_words(&edits, &tiles, &usage);
    add_screened_forms(&mut families, &recipe, &edits, &tiles)?;
    // This comes before the corrections, which take words out of the list.
    let Screen { rude, slurs } = Screen::new(&edits, &list.letters().collect(), &families, &tiles);
    let mut files = vec![Generated::lines(path("rude.txt"), &rude), Generated::lines(path("slurs.txt"), &slurs)];
    list.correct(&edits);
    list.remove_words(&slurs);
    list.prune(recipe.rarest);

    let standings = levels::standings(&list, &Verdicts::read(language)?);
    println!("{}: {}", language.code(), Coverage::measure(&standings, &tiles, &usage));
    let spellings = standings.values().flat_map(|(standing, spellings)| spellings.iter().map(|one| (*one, *standing)));
    files.push(Generated::compressed(path("words.pack"), PACK_HEADING, pack_records(language, spellings)));
    if let Some(recipe) = &recipe.meanings {
        let text = String::from_utf8(sources::read_file(&recipe.package, &recipe.file)?)?;
        let choices = Choices::parse(&read(&path("senses.txt"))?).with_context(|| path("senses.txt"))?;
        let (senses, screened) = (meanings::senses(&text)?, &rude | &slurs);
        let definer = Definer { recipe, senses, choices, screened, tiles: &tiles };
        let lines = definer.lines(&levels::common_spellings(&standings, &usage), &families);
        files.push(Generated::compressed(path("meanings.pack"), GLOSSARY_HEADING, lines.into()));
    }
    files.push(Generated::text(path("NOTICE.txt"), notice::write(language, &recipe)?));
    Ok(files)
}

/// Adds the forms that the list's own source gives to each screened base word, as Simplemma has gaps.
fn add_screened_forms(families: &mut Families, recipe: &Recipe, edits: &Edits, tiles: &Tiles) -> Result<()> {
    let is_screened = |base: &str| Label::SCREENING.iter().any(|&label| edits.screens_forms_of(label, base, tiles));
    for pair in sources::inflections(recipe, tiles, is_screened)? {
        families.add(pair.lemma, pair.form);
    }
    Ok(())
}
