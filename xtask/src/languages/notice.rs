//! A language's `NOTICE.txt`, which `boggle credits` prints.

use std::fs;

use anyhow::{Context, Result};

use super::recipe::Recipe;
use crate::packages;

const LINE_WIDTH: usize = 100;

/// The credit and licence of a language's words, as a section of Markdown.
pub fn write(language: &str, recipe: &Recipe) -> Result<String> {
    let Recipe { credit, licence, home, package, .. } = recipe;
    let source =
        format!("From {credit}. Used under {licence}. The source is at {home}, and in the package `{package}`.");
    let changes = "This is a modified version, under the same licence: forms are selected, folded to tiles, and \
                   corrected by the model-labelled `edits.txt`. Levels are derived from wordfreq, by Robyn Speer \
                   (CC BY-SA 4.0), and some names come from SCOWL. Both are credited with the English words.";
    let mut notice = format!("# {language} words\n\n{}\n{}", wrap(&source), wrap(changes));
    if let Some(file) = &recipe.licence_file {
        let text = fs::read_to_string(packages::fetch(package)?.join(file));
        notice += &format!("\n```text\n{}\n```\n", text.with_context(|| format!("cannot read {file}"))?.trim());
    }
    Ok(notice.replace('\r', ""))
}

/// A paragraph as whole lines.
fn wrap(paragraph: &str) -> String {
    let options = textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(paragraph, options.break_words(false)) + "\n"
}
