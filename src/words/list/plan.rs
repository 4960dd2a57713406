//! Which lines of a list hold words, and which of their cells. Every kind of list starts from this.

use crate::error::{Error, ErrorKind, Result};
use crate::phrase::Phrase;
use crate::reading::{
    ColumnChoice, Corrections, Cut, Label, LineRole, Reading, Role, Row, SAMPLE_ROWS, Top, has_letters, is_capitalised,
    is_sentence, json_in, json_rows, most, rows, words,
};
use crate::text::{excerpt, without_numbering};

/// Small words that no definition does without.
const LINKING_WORDS: [&str; 16] =
    ["a", "an", "the", "of", "to", "or", "in", "un", "une", "de", "la", "le", "ein", "eine", "der", "di"];

/// Where the words of a row are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Columns {
    /// It is no table, so each row speaks for itself.
    Mixed,
    All,
    One {
        word: usize,
        clue: Option<usize>,
    },
}

/// How to read a list, going by its first rows.
pub(super) struct Plan<'a> {
    pub(super) top: Top<'a>,
    /// Those of the first rows that are data.
    pub(super) data: Vec<Row<'a>>,
    pub(super) columns: Columns,
    pub(super) choices: Vec<ColumnChoice>,
    /// Whether most rows have no capital and no clue.
    is_plain: bool,
    /// The question, if several columns could hold the words.
    pub(super) doubt: Option<Phrase>,
}

/// The rows of a list, in JSON or not.
pub(super) fn list_rows(text: &str) -> Result<Box<dyn Iterator<Item = Row<'_>> + '_>> {
    let about_a_list = |error: Error| error.about(ErrorKind::WordList);
    let Some(value) = json_in(text).map_err(about_a_list)? else { return Ok(Box::new(rows(text))) };
    let unknown = Phrase::UnknownJson { detail: r#"a word list is like ["cat", "dog"]"# };
    Ok(Box::new(json_rows(&value).ok_or_else(|| about_a_list(unknown.into()))?.into_iter()))
}

/// Whether a text has a word that joins others, as a definition has.
pub(super) fn has_linking_word(text: &str) -> bool {
    words(text).any(|word| LINKING_WORDS.contains(&word))
}

/// Whether a cell is too long to be an entry.
fn is_prose(cell: &str) -> bool {
    words(cell).nth(2).is_some() || is_sentence(cell)
}

/// Whether a cell says something of the word before it, as `adj.` and `-en` do.
pub(super) fn is_remark(cell: &str) -> bool {
    cell.starts_with(['-', '(', '[', '¨']) || ["n.", "v.", "m.", "f.", "adj.", "adv.", "pl."].contains(&cell)
}

impl<'a> Plan<'a> {
    /// Looks at the top of a list. `is_plain_word` says whether the language has a word, with no capital.
    pub(super) fn of(text: &'a str, corrections: &Corrections, is_plain_word: impl Fn(&str) -> bool) -> Result<Self> {
        let mut data: Vec<Row<'a>> = list_rows(text)?.take(SAMPLE_ROWS).collect();
        let top = Top::of_list(&data, corrections, &is_plain_word);
        data.retain(|row| top.role(row) == LineRole::Data);
        let width = data.iter().chain(&top.header).map(|row| row.cells.len()).max().unwrap_or(0);
        let heading = |at: usize| top.header.as_ref().map_or("", |header| header.cell(at));
        let under = |at: usize| data.iter().map(move |row| row.cell(at)).filter(|cell| has_letters(cell));
        let filled: Vec<usize> = (0..width).filter(|&at| under(at).next().is_some()).collect();
        let those = |is: &dyn Fn(usize) -> bool| filled.iter().copied().filter(|&at| is(at)).collect::<Vec<_>>();

        let repeats = |at| under(at).nth(1).is_some() && under(at).all(|cell| Some(cell) == under(at).next());
        let is_aside = |at| repeats(at) || most(under(at), is_remark) || Label::Other.is(heading(at));
        let clues = those(&|at| Label::Clue.is_in(heading(at)) || most(under(at), is_prose));
        let short = those(&|at| !clues.contains(&at) && !is_aside(at));
        let labelled = those(&|at| Label::Words.is_in(heading(at)) && !clues.contains(&at));
        let one = |word| Columns::One { word, clue: clues.iter().chain(&short).copied().find(|&at| at != word) };
        let is_wide = |row: &Row<'_>| row.texts().count() > 1 && row.cut != Cut::Pair;
        let is_table = top.header.as_ref().is_some_and(is_wide) || data.len() > 1 && most(&data, is_wide);
        let stem = |at| heading(at).trim_end_matches(|c: char| c.is_ascii_digit());
        let are_alike =
            top.header.is_some() && filled.len() > 1 && filled.iter().all(|&at| stem(at) == stem(filled[0]));
        let is_run =
            |row: &Row<'_>| !row.source.contains('\t') && row.texts().map(without_numbering).all(&is_plain_word);

        let (columns, is_sure) = match (corrections.column_in(top.header.as_ref(), width)?, &labelled[..], &short[..]) {
            (Some(word), ..) => (one(word), true),
            _ if corrections.takes_all_columns() || are_alike => (Columns::All, true),
            _ if !is_table => (Columns::Mixed, true),
            (_, &[word], _) | (_, _, &[word]) => (one(word), true),
            (_, _, []) => (filled.first().map_or(Columns::Mixed, |&word| one(word)), true),
            _ if top.header.is_none() && clues.is_empty() && (short.len() > 2 || data.iter().all(is_run)) => {
                (Columns::All, true)
            }
            _ => (one(short[0]), false),
        };
        let choice = |&at: &usize| ColumnChoice {
            number: at + 1,
            name: excerpt(under(at).next().filter(|_| heading(at).is_empty()).unwrap_or(heading(at))),
            has_words: match columns {
                Columns::One { word, .. } => at == word,
                Columns::Mixed => at == filled[0] || !most(&data, |row| row.cut == Cut::Pair),
                Columns::All => true,
            },
        };
        let has_choice = filled.len() > 1 && (is_table || most(&data, |row| row.cut == Cut::Pair));
        let choices: Vec<ColumnChoice> = filled.iter().filter(|_| has_choice).map(choice).collect();
        let doubt = (!is_sure).then(|| Reading::asks_column(&choices));
        let is_plain = most(&data, |row| row.cut != Cut::Pair && !is_capitalised(row.first_text()));
        Ok(Self { top, data, columns, choices, is_plain, doubt })
    }

    /// The cells of a row of data, each with its role. One that is given as a word may hold several.
    pub(super) fn cells<'r>(&self, row: &'r Row<'_>) -> impl Iterator<Item = (&'r str, Role)> + use<'r> {
        let first = row.cells.iter().position(|cell| has_letters(cell)).unwrap_or(0);
        let has_label = row.is_run_behind_label() || row.cut == Cut::Pair && self.has_label(row);
        let has_clue = row.cut == Cut::Pair || row.texts().count() == 2 && row.texts().skip(1).all(is_prose);
        let columns = self.columns;
        let role = move |at: usize, cell: &str| match columns {
            _ if !has_letters(cell) => Role::LeftOut,
            _ if row.cut == Cut::Sentence => Role::Clue,
            Columns::One { word, .. } if at == word => Role::Word,
            Columns::One { clue, .. } if Some(at) == clue => Role::Clue,
            Columns::One { .. } => Role::LeftOut,
            _ if at == first && has_label => Role::Header,
            Columns::Mixed if at > first && has_clue && !has_label => Role::Clue,
            _ if at > first && is_remark(cell) => Role::LeftOut,
            _ => Role::Word,
        };
        let filled = row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        filled.map(move |(at, cell)| (cell.as_str(), role(at, cell)))
    }

    /// Whether the left side of a pair is no word, as in `Bonus words: because`, or among plain words `Extra: knight`.
    fn has_label(&self, row: &Row<'_>) -> bool {
        let label = row.first_text();
        let is_over_word = row.source.contains(':') && row.texts().skip(1).flat_map(words).count() == 1;
        Label::Words.is_in(label) && words(label).nth(1).is_some()
            || self.is_plain && is_capitalised(label) && is_over_word
    }
}
