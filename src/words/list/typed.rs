//! A short list that someone typed: words to include, allow or ban, or a player's.

use unicode_normalization::char::is_combining_mark;

use super::dictionary::check_count;
use super::plan::{Columns, Plan, has_linking_word, list_rows};
use super::report::{ListReport, Skip};
use crate::error::Result;
use crate::reading::{Corrections, Cut, Label, LineRole, Role, Row, has_letters, is_sentence, most};
use crate::text::{is_blank, is_quote};

/// What a typed list holds.
#[derive(Clone, Debug, Default)]
pub struct TypedWords {
    /// Each entry as it was written, with the number of its line. `don't` stays whole.
    pub entries: Vec<(String, usize)>,
    /// Whose it is, if a line such as `Name: Sal` says.
    pub name: Option<String>,
    /// What else it held.
    pub report: ListReport,
}

impl TypedWords {
    /// Reads a list in any form that a word list may have. But here a line of several words is just that.
    ///
    /// Nothing is taken for a title or a meaning if `is_found` holds for all its words, as for those of a board.
    pub fn parse(text: &str, corrections: &Corrections, is_found: impl Fn(&str) -> bool) -> Result<Self> {
        let (mut corrections, mut typed) = (corrections.clone(), Self::default());
        let are_found = |text: &str| Self::all_in(text).all(&is_found);
        let first_found = list_rows(text)?.take(5).find(|row| row.cut != Cut::Keys && are_found(&row.text()));
        if let Some(row) = first_found.filter(|_| corrections.is_empty()) {
            corrections.lines.insert(row.line, LineRole::Data);
        }
        let mut plan = Plan::of(text, &corrections, |_| false)?;
        // Only what would lose some text is worth a question.
        let top_doubt = plan.top.doubt.take().filter(|(_, role)| *role != LineRole::Data);
        match top_doubt.map(|(question, _)| question).or(plan.doubt.take().filter(|_| plan.top.header.is_some())) {
            Some(question) => return Err(question.into()),
            None if plan.top.header.is_none() && corrections.column.is_none() => plan.columns = Columns::Mixed,
            None => {}
        }
        let are_defined = plan.data.len() > 1 && most(&plan.data, |row| row.cut == Cut::Pair);
        let is_meaning = |cell: &str| (are_defined || has_linking_word(cell) || is_sentence(cell)) && !are_found(cell);
        for row in list_rows(text)? {
            if plan.top.role(&row) != LineRole::Data {
                typed.leave_out(&row, plan.top.role(&row));
                continue;
            }
            for (cell, role) in plan.cells(&row).filter(|(cell, _)| has_letters(cell)) {
                let is_aside = role == Role::Header && !are_found(cell) || role == Role::Clue && is_meaning(cell);
                if role != Role::Word && plan.columns != Columns::Mixed || is_aside && row.cut != Cut::Sentence {
                    typed.report.skip(if role == Role::Header { Skip::Heading } else { Skip::Meaning }, row.line, cell);
                } else {
                    typed.entries.extend(Self::all_in(cell).map(|word| (word.to_owned(), row.line)));
                }
            }
            check_count(typed.entries.len())?;
        }
        Ok(typed)
    }

    /// Counts a row that holds no words, and takes any name from it.
    fn leave_out(&mut self, row: &Row<'_>, role: LineRole) {
        let is_name = row.cut == Cut::Pair && Label::Name.is(row.first_text());
        self.name = self.name.take().or(row.texts().nth(1).filter(|_| is_name).map(String::from));
        let reason = if role == LineRole::LeftOut && !is_name { Skip::NotOneWord } else { Skip::Heading };
        self.report.skip(reason, row.line, &row.text());
    }

    /// The words of a text that holds nothing else, however they are parted.
    pub(crate) fn all_in(text: &str) -> impl Iterator<Item = &str> {
        let parts = |c: char| is_blank(c) || is_quote(c) || c.is_control() || ",;:|=/.()[]、，".contains(c);
        let is_padding = |c: char| !c.is_alphanumeric() && !is_combining_mark(c);
        text.split(parts).map(move |piece| piece.trim_matches(is_padding)).filter(|piece| has_letters(piece))
    }
}
