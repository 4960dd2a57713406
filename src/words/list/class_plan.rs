//! Where the names and the words of a class's table are. Names have capitals, and words are on the board.

use std::collections::BTreeSet;

use super::typed::TypedWords;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::reading::{
    ColumnChoice, Corrections, Cut, Label, LineRole, Players, Reading, Row, has_letters, is_capitalised, is_heading,
    most,
};
use crate::text::excerpt;

/// Tells words from names.
pub(super) struct Sorter<'a> {
    pub(super) is_word: &'a dyn Fn(&str) -> bool,
    /// Whether some cells have a capital and some have none, so that it says something.
    pub(super) has_both_cases: bool,
}

/// Which columns hold what.
#[derive(Default)]
pub(super) struct ClassPlan {
    pub(super) names: Vec<usize>,
    /// In order.
    pub(super) words: Vec<usize>,
    /// With no rows yet.
    pub(super) reading: Reading,
}

/// Whether a cell heads a column of words.
pub(super) fn is_words_label(cell: &str) -> bool {
    (Label::Words.is_in(cell) || Label::Answers.is_in(cell)) && !Label::Other.is_in(cell)
}

/// Whether a cell heads a column of names. `Pupil 1` is a name itself.
pub(super) fn is_name_label(cell: &str) -> bool {
    Label::Name.is_in(cell) && !is_words_label(cell) && !cell.contains(|c: char| c.is_ascii_digit())
}

/// The cells of a column that have letters.
pub(super) fn under<'a>(rows: &'a [Row<'_>], column: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| has_letters(cell))
}

impl Sorter<'_> {
    /// Above zero for a cell that is like a player's words, and below it for one that is like a name.
    fn wordiness(&self, cell: &str) -> i32 {
        let sign = |is: bool| if is { 1 } else { -1 };
        let by_board = sign(most(TypedWords::all_in(cell).take(20), self.is_word));
        let by_case = if self.has_both_cases { sign(!is_capitalised(cell)) } else { 0 };
        if TypedWords::all_in(cell).nth(3).is_some() { 2 } else { by_board + by_case }
    }

    /// The same for some cells together: 1, 0 or -1.
    fn leaning<'a>(&self, cells: impl Iterator<Item = &'a str>) -> i32 {
        cells.take(100).map(|cell| self.wordiness(cell)).sum::<i32>().signum()
    }

    /// What a row at the top is, and whether that is sure.
    pub(super) fn propose(&self, row: &Row<'_>, below: &[Row<'_>]) -> (LineRole, bool) {
        let is_narrow = |row: &Row<'_>| row.texts().count() == 1 || row.cut == Cut::Pair || row.cell(0).ends_with(':');
        let wide = below.iter().take(10).position(|row| !is_narrow(row));
        let is_over_header = wide.is_some_and(|at| self.header(&below[at], &below[at + 1..]).is_some());
        let is_only_pair = row.cut == Cut::Pair && wide.is_some() && !most(below, |row| row.cut == Cut::Pair);
        let is_alone = row.texts().count() == 1 && below.iter().any(|row| row.texts().count() > 1);
        match self.header(row, below) {
            Some(is_sure) => (LineRole::Header, is_sure),
            None if is_narrow(row) && is_over_header => (LineRole::Title, true),
            None if is_only_pair => (LineRole::Title, row.texts().all(|cell| self.wordiness(cell) < 0)),
            None if is_alone => (LineRole::Title, is_heading(row, below)),
            None => (LineRole::Data, true),
        }
    }

    /// Whether a row may be the header of a table with a row for each player, and if so, whether that is sure.
    fn header(&self, row: &Row<'_>, below: &[Row<'_>]) -> Option<bool> {
        let is_like_first = |cell: &str| is_capitalised(cell) == is_capitalised(row.first_text());
        let heads_names = |at: usize| {
            let is_label = is_name_label(row.cell(at)) && is_like_first(row.cell(at));
            is_label
                && most(under(below, at), |cell| self.wordiness(cell) <= 0)
                && !most(under(below, at), is_name_label)
        };
        let (has_names, has_words) = ((0..row.cells.len()).any(heads_names), row.texts().any(is_words_label));
        let is_all_labels = is_name_label(row.first_text()) && row.texts().skip(1).all(is_words_label);
        if row.texts().count() < 2 || row.cut == Cut::Pair && !is_all_labels || has_label_column(row, below) {
            return None;
        }
        let is_sure = has_words && has_names || is_all_labels;
        let is_likely = (has_names || has_words) && row.texts().all(is_like_first);
        (is_sure || is_likely).then(|| is_sure || row.texts().skip(1).any(|cell| self.wordiness(cell) <= 0))
    }

    /// Lays out a table that has some data.
    pub(super) fn plan(
        &self,
        header: Option<&Row<'_>>,
        data: &[Row<'_>],
        corrections: &Corrections,
    ) -> Result<ClassPlan> {
        let (top, below) = data.split_first().ok_or(Phrase::NoPlayers)?;
        let places = |row: &Row<'_>| (0..row.cells.len()).filter(|&at| has_letters(row.cell(at))).collect::<Vec<_>>();
        let filled = Vec::from_iter(BTreeSet::from_iter(data.iter().chain(header).flat_map(places)));
        let (first, has_labels) = (*filled.first().ok_or(Phrase::NoPlayers)?, has_label_column(top, below));

        let along = self.leaning(top.texts().skip(usize::from(has_letters(top.cell(first)))));
        let down = if has_labels { 2 } else { self.leaning(under(below, first)) };
        let is_known = header.is_some() || most(data, |row| row.cut == Cut::Pair);
        let players =
            corrections.players.unwrap_or(if is_known || along >= down { Players::Rows } else { Players::Columns });
        let mut plan = match players {
            Players::Rows => self.plan_rows(header, data, &filled, corrections)?,
            Players::Columns => ClassPlan { words: filled[usize::from(has_labels)..].into(), ..ClassPlan::default() },
        };
        plan.reading.players = Some(players);
        let is_named_by_label = players == Players::Columns && top.texts().any(is_words_label);
        if (along == down && !is_known || is_named_by_label) && corrections.players.is_none() {
            plan.reading.question = Some(Phrase::AmbiguousTable);
        }
        Ok(plan)
    }

    /// The same where each player has a row, given the columns that have any text.
    fn plan_rows(
        &self,
        header: Option<&Row<'_>>,
        data: &[Row<'_>],
        filled: &[usize],
        corrections: &Corrections,
    ) -> Result<ClassPlan> {
        let heading = |at| header.map_or("", |header| header.cell(at));
        let those = |is: &dyn Fn(usize) -> bool| filled.iter().copied().filter(|&at| is(at)).collect::<Vec<_>>();
        let is_wordy = |at| self.leaning(under(data, at)) > 0;
        let mut names = those(&|at| is_name_label(heading(at)));
        if names.is_empty() {
            let is_of_names = |&at: &usize| {
                !is_words_label(heading(at)) && !is_wordy(at) && !under(data, at).any(|cell| cell.contains('@'))
            };
            names.push(header.and_then(|_| filled.iter().copied().find(is_of_names)).unwrap_or(filled[0]));
        }
        let others = those(&|at| !names.contains(&at));
        let has_label = others.iter().any(|&at| is_words_label(heading(at)));
        // A row's words may run on past the last label.
        let runs_on = |at| heading(at).is_empty() && at > names[0];
        let holds_words = |at| {
            corrections.takes_all_columns()
                || runs_on(at)
                || if has_label { is_words_label(heading(at)) } else { is_wordy(at) }
        };
        let said = corrections.column_in(header, filled[filled.len() - 1] + 1)?;
        let (words, unread): (Vec<usize>, Vec<usize>) =
            others.iter().partition(|&&at| said.map_or_else(|| holds_words(at), |said| at == said));

        let mut reading = Reading::default();
        if header.is_some() && (!unread.is_empty() || corrections.column.is_some()) {
            let choice = |&at: &usize| ColumnChoice {
                number: at + 1,
                name: excerpt(heading(at)),
                has_words: words.contains(&at),
            };
            reading.columns = others.iter().take(20).map(choice).collect();
            let is_in_doubt = corrections.column.is_none() && (words.is_empty() || unread.into_iter().any(is_wordy));
            reading.question = is_in_doubt.then(|| Reading::asks_column(&reading.columns));
        }
        Ok(ClassPlan { names, words, reading })
    }
}

/// Whether a table has its labels down the side: `Name` before the names, and `Words` below that.
fn has_label_column(top: &Row<'_>, below: &[Row<'_>]) -> bool {
    let has_words_below = below.first().is_some_and(|next| is_words_label(next.cell(0)));
    Label::Name.is(top.cell(0)) && is_name_label(top.cell(0)) && has_words_below && !top.texts().any(is_words_label)
}
