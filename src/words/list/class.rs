//! Many players' words in one table, with a row or a column for each player.

use super::typed::TypedWords;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::reading::{
    ColumnChoice, Corrections, Cut, Label, LineRole, Players, ReadCell, ReadRow, Reading, Role, Row, Top, has_letters,
    is_capitalised, is_heading, most, rows,
};
use crate::text::excerpt;

/// The most rows, and the most cells of a row.
const MAX_CELLS: usize = 20_000;

/// The players of a table.
#[derive(Clone, Debug, Default)]
pub struct ClassTable {
    /// Each player's name and words, in the table's order. A name may be empty.
    pub players: Vec<(String, Vec<String>)>,
    /// What the user should look at.
    pub notes: Vec<Phrase>,
    /// What each cell was taken for.
    pub reading: Reading,
}

/// Whether a cell heads a column of words.
fn is_words_label(cell: &str) -> bool {
    (Label::Words.is_in(cell) || Label::Answers.is_in(cell)) && !Label::Other.is_in(cell)
}

/// Whether a cell heads a column of names. `Pupil 1` is a name itself.
fn is_name_label(cell: &str) -> bool {
    Label::Name.is_in(cell) && !is_words_label(cell) && !cell.contains(|c: char| c.is_ascii_digit())
}

/// The cells of a column that have letters.
fn under<'a>(rows: &'a [Row<'_>], column: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().map(move |row| row.cell(column)).filter(|cell| has_letters(cell))
}

/// Whether a row is the header of a table with a row for each player, and if so, whether that is sure.
fn is_header(row: &Row<'_>, below: &[Row<'_>], wordiness: &dyn Fn(&str) -> i32) -> Option<bool> {
    let heads_names = |at: usize| {
        let names = || under(below, at);
        is_name_label(row.cell(at)) && most(names(), |cell| wordiness(cell) <= 0) && !most(names(), is_name_label)
    };
    let (has_names, has_words) = ((0..row.cells.len()).any(heads_names), row.texts().any(is_words_label));
    let is_all_labels = is_name_label(row.first_text()) && row.texts().skip(1).all(is_words_label);
    let has_one_case = row.texts().all(|cell| is_capitalised(cell) == is_capitalised(row.first_text()));
    let is_turned = !has_words && below.first().is_some_and(|next| is_words_label(next.cell(0)));
    if row.texts().count() < 2 || row.cut == Cut::Pair && !is_all_labels || is_turned {
        return None;
    }
    let could_be_words = row.texts().skip(1).all(|cell| wordiness(cell) > 0);
    match has_words && has_names || is_all_labels {
        true => Some(true),
        false => (has_one_case && (has_names || has_words)).then_some(!could_be_words),
    }
}

impl ClassTable {
    /// Whether a text has a header that names a column of players and one of words.
    pub fn has_header(text: &str) -> bool {
        let is_wide = |row: &Row<'_>| row.cut != Cut::Pair && row.texts().count() > 1;
        let is_labelled = |row: Row<'_>| row.texts().any(is_name_label) && row.texts().any(is_words_label);
        let is_header = |row: Row<'_>| (row.cut == Cut::Cells || row.texts().all(is_capitalised)) && is_labelled(row);
        rows(text).take(3).find(is_wide).is_some_and(is_header)
    }

    /// Reads a table, in which names have capitals and words are on the board. `is_word` says which are.
    pub fn parse(text: &str, corrections: &Corrections, is_word: impl Fn(&str) -> bool) -> Result<Self> {
        let all: Vec<Row<'_>> = rows(text).take(MAX_CELLS + 1).collect();
        if all.len() > MAX_CELLS || all.iter().any(|row| row.cells.len() > MAX_CELLS) {
            return Err(Phrase::TableTooLarge { limit: MAX_CELLS }.into());
        }
        let has_case = |is| all.iter().flat_map(Row::texts).any(|cell| is_capitalised(cell) == is);
        let has_both_cases = has_case(true) && has_case(false);
        let wordiness = |cell: &str| {
            let sign = |is: bool| if is { 1 } else { -1 };
            let by_case = if has_both_cases { sign(!is_capitalised(cell)) } else { 0 };
            sign(most(TypedWords::all_in(cell).take(20), &is_word))
                + by_case
                + 3 * i32::from(TypedWords::all_in(cell).nth(3).is_some())
        };
        let top = Top::of(&all, corrections, |row, below| {
            let is_narrow =
                |row: &Row<'_>| row.texts().count() == 1 || row.cut == Cut::Pair || row.cell(0).ends_with(':');
            let wide = below.iter().take(10).position(|row| !is_narrow(row));
            let is_over_header = wide.is_some_and(|at| is_header(&below[at], &below[at + 1..], &wordiness).is_some());
            let is_alone = row.texts().count() == 1 && below.iter().any(|row| row.texts().count() > 1);
            match is_header(row, below, &wordiness) {
                Some(is_sure) => (LineRole::Header, is_sure),
                None if is_narrow(row) && is_over_header => (LineRole::Title, true),
                None if row.cut == Cut::Pair && !most(below, |row| row.cut == Cut::Pair) && !below.is_empty() => {
                    (LineRole::Title, row.texts().all(|cell| wordiness(cell) < 0))
                }
                None if is_alone => (LineRole::Title, row.text().contains(':') || is_heading(row, below)),
                None => (LineRole::Data, true),
            }
        });
        let data: Vec<Row<'_>> = all.iter().filter(|row| top.role(row) == LineRole::Data).cloned().collect();
        let mut table = Self::default();
        let (names, mut words) = table.lay_out(top.header.as_ref(), &data, corrections, &wordiness)?;
        let in_columns = table.reading.players == Some(Players::Columns);
        let header = top.header.as_ref().filter(|_| in_columns).or(data.first());
        if in_columns {
            words.retain(|&at| {
                at > 0
                    || !is_name_label(header.map_or("", |row| row.cell(0)))
                    || under(&data[1..], 0).any(|cell| !is_words_label(cell))
            });
        }
        for row in &all {
            let is_of_names = in_columns && header.is_some_and(|header| header.line == row.line);
            let role_of = |at| match words.binary_search(&at).is_ok() {
                true if is_of_names => Role::Player,
                true => Role::Word,
                false if names.contains(&at) => Role::Player,
                false => Role::LeftOut,
            };
            let cells = row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
            let cells = cells.map(|(at, cell)| ReadCell::new(cell, role_of(at))).collect();
            table.reading.rows.push(match top.role(row) {
                role if role == LineRole::Data || is_of_names => ReadRow { line: row.line, role, cells },
                role => ReadRow::whole(row, role),
            });
        }
        match header.filter(|_| in_columns) {
            Some(header) => table.gather_columns(header, &data, &words),
            None => table.gather_rows(),
        }
        table.reading.question = top.doubt.map(|(question, _)| question).or(table.reading.question);
        let nameless = table.players.iter().filter(|(name, _)| name.is_empty()).filter_map(|(_, words)| words.first());
        table.notes.extend(nameless.map(|word| Phrase::NamelessWords { text: excerpt(word) }));
        if table.players.is_empty() { Err(Phrase::NoPlayers.into()) } else { Ok(table) }
    }

    /// Settles where the players are, and gives the columns of their names and those of their words.
    fn lay_out(
        &mut self,
        header: Option<&Row<'_>>,
        data: &[Row<'_>],
        corrections: &Corrections,
        wordiness: &dyn Fn(&str) -> i32,
    ) -> Result<(Vec<usize>, Vec<usize>)> {
        let width = data.iter().chain(header).map(|row| row.cells.len()).max().unwrap_or(0);
        let heading = |at| header.map_or("", |header| header.cell(at));
        let mut filled: Vec<usize> = data
            .iter()
            .chain(header)
            .flat_map(|row| (0..row.cells.len()).filter(|&at| has_letters(row.cell(at))))
            .collect();
        filled.sort_unstable();
        filled.dedup();
        let (Some(&first), [top_row, below @ ..]) = (filled.first(), data) else {
            return Err(Phrase::NoPlayers.into());
        };
        let along = top_row
            .cells
            .iter()
            .skip(first + 1)
            .filter(|cell| has_letters(cell))
            .map(|cell| wordiness(cell))
            .sum::<i32>()
            .signum();
        let down = under(below, first)
            .filter(|cell| !is_words_label(cell) || first > 0 || !is_name_label(top_row.cell(0)))
            .map(wordiness)
            .sum::<i32>()
            .signum();
        let is_known = header.is_some() || most(data, |row| row.cut == Cut::Pair);
        let players = if is_known || along >= down { Players::Rows } else { Players::Columns };
        self.reading.players = corrections.players.or(Some(players));
        self.reading.question =
            (along == down && !is_known && corrections.players.is_none()).then_some(Phrase::AmbiguousTable);
        if self.reading.players == Some(Players::Columns) {
            return Ok((Vec::new(), filled));
        }

        let those = |is: &dyn Fn(usize) -> bool| filled.iter().copied().filter(|&at| is(at)).collect::<Vec<_>>();
        let is_wordy = |at| under(data, at).take(100).map(wordiness).sum::<i32>() > 0;
        let is_of_names =
            |at| !is_words_label(heading(at)) && !is_wordy(at) && !under(data, at).any(|cell| cell.contains('@'));
        let mut names = those(&|at| is_name_label(heading(at)));
        if names.is_empty() {
            names.push(filled.iter().copied().find(|&at| header.is_some() && is_of_names(at)).unwrap_or(first));
        }
        let others = those(&|at| !names.contains(&at));
        let has_label = others.iter().any(|&at| is_words_label(heading(at)));
        // A row's words may run on past the last label.
        let holds_words =
            |at| is_words_label(heading(at)) || heading(at).is_empty() && at > names[0] || !has_label && is_wordy(at);
        let words = match corrections.column_in(header, width)? {
            Some(column) => vec![column],
            None => those(&|at| !names.contains(&at) && (holds_words(at) || corrections.takes_all_columns())),
        };
        let choice =
            |&at: &usize| ColumnChoice { number: at + 1, name: excerpt(heading(at)), has_words: words.contains(&at) };
        let unread = those(&|at| !names.contains(&at) && !words.contains(&at));
        if header.is_some() && (!unread.is_empty() || corrections.column.is_some()) {
            self.reading.columns = others.iter().take(20).map(choice).collect();
        }
        if corrections.column.is_none() && header.is_some() && (words.is_empty() || unread.into_iter().any(is_wordy)) {
            self.reading.question = Some(Reading::asks_column(&self.reading.columns));
        }
        Ok((names, words))
    }

    /// Takes a player from each row. Only where each row has one word do a player's rows belong together.
    fn gather_rows(&mut self) {
        let player = |row: &ReadRow| {
            let words: Vec<String> = row.texts(Role::Word).flat_map(TypedWords::all_in).map(String::from).collect();
            (excerpt(&row.texts(Role::Player).collect::<Vec<_>>().join(" ")), words)
        };
        let rows = self.reading.rows.iter().map(player).filter(|(name, words)| !name.is_empty() || !words.is_empty());
        let rows: Vec<(String, Vec<String>)> = rows.collect();
        let (is_word_a_row, mut latest) = (rows.iter().all(|(_, words)| words.len() <= 1), None);
        // A form gives each response a time, so there a row with no name is nobody else's.
        let is_stamped = most(&self.reading.rows, |row| row.texts(Role::LeftOut).any(|cell| cell.len() > 4));
        for (name, words) in rows {
            let same = self.players.iter().position(|(other, _)| *other == name && !name.is_empty());
            latest = if name.is_empty() { latest.filter(|_| !is_stamped) } else { same }.filter(|_| is_word_a_row);
            if latest.is_none() {
                self.notes.extend(same.map(|_| Phrase::SeveralRows { text: name.clone() }));
                self.players.push((name, Vec::new()));
            }
            let at = *latest.get_or_insert(self.players.len() - 1);
            self.players[at].1.extend(words);
        }
    }

    /// Takes a player from each of some columns.
    fn gather_columns(&mut self, names: &Row<'_>, data: &[Row<'_>], columns: &[usize]) {
        let below = &data[usize::from(data[0].line == names.line)..];
        for &at in columns {
            let words = under(below, at).flat_map(TypedWords::all_in).map(String::from).collect();
            self.players.push((excerpt(names.cell(at)), words));
        }
    }
}
