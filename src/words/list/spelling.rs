//! A week's spelling list, as a teacher keeps it.

use unicode_normalization::UnicodeNormalization;

use super::plan::{Columns, Plan, is_remark, list_rows};
use crate::error::Result;
use crate::phrase::Phrase;
use crate::reading::{
    Corrections, Cut, DELIMITERS, LineRole, ReadCell, ReadRow, Reading, Role, Row, has_letters, is_heading, most, words,
};
use crate::text::{excerpt, is_quote};
use crate::words::spelling::MAX_LINES;
use crate::words::{Language, Lexicon, SpellingList};

/// The most characters of a line.
const MAX_LINE: usize = 5000;

/// How a text reads as a spelling list. `lexicon` tells a name, which needs its capital, from a title.
pub fn read_spelling(text: &str, lexicon: &Lexicon, corrections: &Corrections) -> Result<Reading> {
    let (text, language): (String, _) = (text.nfc().collect(), lexicon.language());
    if text.lines().any(|line| line.chars().count() > MAX_LINE) {
        return Err(Phrase::LineTooLong { limit: MAX_LINE }.into());
    }
    let rows: Vec<Row<'_>> = list_rows(&text)?.take(MAX_LINES + 1).collect();
    if rows.len() > MAX_LINES {
        return Err(Phrase::TooManyLines { limit: MAX_LINES }.into());
    }
    let is_plain_word = |word: &str| {
        let entry = language.fold(word).and_then(|letters| lexicon.entry(&letters));
        entry.is_some_and(|entry| !entry.spelling.starts_with(char::is_uppercase))
    };
    let plan = Plan::of(&text, corrections, is_plain_word)?;

    // A space parts entries only where most lines need it to, so `ice cream` stays whole.
    let count = |row: &Row<'_>| words(language.after_article(row.first_text())).filter(|word| !is_remark(word)).count();
    let runs: Vec<&Row<'_>> = plan.data.iter().filter(|row| !matches!(row.cut, Cut::Pair | Cut::Sentence)).collect();
    let spaced = runs.iter().filter(|row| row.texts().count() == 1 && count(row) > 1);
    let is_spaced = !matches!(plan.columns, Columns::One { .. }) && spaced.count() * 3 > runs.len() * 2;
    let may_be_phrases = is_spaced && plan.columns == Columns::Mixed && runs.len() > 1;
    let phrase = runs.first().filter(|_| may_be_phrases && runs.iter().all(|row| count(row) <= 2));
    let asks_spaces = phrase.map(|row| Phrase::AsksSpaces { text: excerpt(row.first_text()) });

    let is_alternating = most(plan.data.chunks(2), |two| two[two.len() - 1].cut == Cut::Sentence);
    let read = |row: &Row<'_>| match plan.top.role(row) {
        LineRole::Data if plan.top.said(row).is_none() && row.cut != Cut::Pair && is_heading(row, &plan.data) => {
            ReadRow::whole(row, LineRole::Header)
        }
        LineRole::Data => {
            let has_label = plan.cells(row).any(|(_, role)| role == Role::Header);
            let parts_at_spaces = is_spaced && row.texts().count() == 1 || has_label && !row.source.contains(',');
            let cells = plan.cells(row).flat_map(|(cell, role)| match role {
                Role::Word => entries(cell, parts_at_spaces, language),
                _ => vec![ReadCell::new(cell, role)],
            });
            ReadRow { line: row.line, role: LineRole::Data, cells: cells.collect() }
        }
        role => ReadRow::whole(row, role),
    };
    let mut rows: Vec<ReadRow> = rows.iter().map(read).collect();
    SpellingList::leave_out_unused(&mut rows, language, is_alternating);
    let question = plan.top.doubt.map(|(question, _)| question).or(plan.doubt).or(asks_spaces);
    Ok(Reading { rows, columns: plan.choices, players: None, question })
}

/// The entries of a cell, between its delimiters and its numbers, and the remarks behind them.
fn entries(cell: &str, parts_at_spaces: bool, language: Language) -> Vec<ReadCell> {
    let is_number = |word: &str| word.trim_matches(['.', ')', '(']).parse::<u32>().is_ok() || matches!(word, "•" | "*");
    let marked = cell.split(' ').map(|word| if is_number(word) { "," } else { word }).collect::<Vec<_>>().join(" ");
    let is_padding = |c: char| is_quote(c) || " .!?*•·-–_()[]".contains(c);
    let mut cells = Vec::new();
    for part in marked.split(|c| DELIMITERS.contains(&c) || c == '/').map(str::trim).filter(|part| has_letters(part)) {
        let bracket = part.find(['(', '[']).filter(|&at| has_letters(&part[..at]) && part.ends_with([')', ']']));
        let start_of_remark = if is_remark(part) && !cells.is_empty() { 0 } else { bracket.unwrap_or(part.len()) };
        let (mut entry, remark) = part.split_at(start_of_remark);
        let is_run = parts_at_spaces || words(entry).nth(3).is_some();
        while has_letters(entry) {
            let noun = language.after_article(entry);
            let end = noun.find(' ').filter(|_| is_run).map_or(entry.len(), |at| entry.len() - noun.len() + at);
            cells.push(ReadCell::new(entry[..end].trim_matches(is_padding), Role::Word));
            entry = entry[end..].trim_start();
        }
        cells.push(ReadCell::new(remark, Role::LeftOut));
    }
    cells.retain(|cell| !cell.text.is_empty());
    cells
}
