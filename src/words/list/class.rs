//! Many players' words in one table, with a row or a column for each player.

use super::class_plan::{ClassPlan, Sorter, is_name_label, is_words_label, under};
use super::typed::TypedWords;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::reading::{
    Corrections, Cut, LineRole, Players, ReadCell, ReadRow, Reading, Role, Row, Top, is_capitalised, most, rows,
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

impl ClassTable {
    /// Whether a text has a header that names a column of players and one of words.
    pub fn has_header(text: &str) -> bool {
        let is_wide = |row: &Row<'_>| row.cut != Cut::Pair && row.texts().count() > 1;
        let is_labelled = |row: Row<'_>| row.texts().any(is_name_label) && row.texts().any(is_words_label);
        let is_header = |row: Row<'_>| (row.cut == Cut::Cells || row.texts().all(is_capitalised)) && is_labelled(row);
        rows(text).take(3).find(is_wide).is_some_and(is_header)
    }

    /// Reads a table. `is_word` says which words are on the board.
    pub fn parse(text: &str, corrections: &Corrections, is_word: impl Fn(&str) -> bool) -> Result<Self> {
        let all: Vec<Row<'_>> = rows(text).take(MAX_CELLS + 1).collect();
        if all.len() > MAX_CELLS || all.iter().any(|row| row.cells.len() > MAX_CELLS) {
            return Err(Phrase::TableTooLarge { limit: MAX_CELLS }.into());
        }
        let has_case = |is| all.iter().flat_map(Row::texts).any(|cell| is_capitalised(cell) == is);
        let sorter = Sorter { is_word: &is_word, has_both_cases: has_case(true) && has_case(false) };
        let top = Top::of(&all, corrections, |row, below| sorter.propose(row, below));
        let data: Vec<Row<'_>> = all.iter().filter(|row| top.role(row) == LineRole::Data).cloned().collect();
        let ClassPlan { names, words, mut reading } = sorter.plan(top.header.as_ref(), &data, corrections)?;

        let row_of_names = top.header.as_ref().or(data.first()).filter(|_| reading.players == Some(Players::Columns));
        for row in &all {
            let is_of_names = row_of_names.is_some_and(|names| names.line == row.line);
            let role_of = |at| match words.binary_search(&at).is_ok() {
                true if !is_of_names => Role::Word,
                is_read if is_read || names.contains(&at) => Role::Player,
                _ => Role::LeftOut,
            };
            let cells = row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
            let cells = cells.map(|(at, cell)| ReadCell::new(cell, role_of(at))).collect();
            reading.rows.push(match top.role(row) {
                role if role == LineRole::Data || is_of_names => ReadRow { line: row.line, role, cells },
                role => ReadRow::whole(row, role),
            });
        }
        reading.question = top.doubt.clone().map(|(question, _)| question).or(reading.question);

        let mut table = Self { reading, ..Self::default() };
        if let Some(names) = row_of_names {
            let below = &data[usize::from(top.header.is_none())..];
            let words_under = |at| under(below, at).flat_map(TypedWords::all_in).map(String::from).collect();
            table.players = words.iter().map(|&at| (excerpt(names.cell(at)), words_under(at))).collect();
        } else {
            table.gather_rows();
        }
        let nameless = table.players.iter().filter(|(name, _)| name.is_empty()).filter_map(|(_, words)| words.first());
        table.notes.extend(nameless.map(|word| Phrase::NamelessWords { text: excerpt(word) }));
        if table.players.is_empty() { Err(Phrase::NoPlayers.into()) } else { Ok(table) }
    }

    /// Takes a player from each row. Only where nearly each row has one word do a player's rows belong together.
    fn gather_rows(&mut self) {
        let player = |row: &ReadRow| {
            let words: Vec<String> = row.texts(Role::Word).flat_map(TypedWords::all_in).map(String::from).collect();
            (excerpt(&row.texts(Role::Player).collect::<Vec<_>>().join(" ")), words)
        };
        let rows = self.reading.rows.iter().map(player).filter(|(name, words)| !name.is_empty() || !words.is_empty());
        let rows: Vec<(String, Vec<String>)> = rows.collect();
        let with_several = rows.iter().filter(|(_, words)| words.len() > 1).count();
        let (is_word_a_row, mut latest) = (with_several * 4 <= rows.len(), None);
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
}
