//! A reading, and what a person can say to correct it. Both are plain values, which a page shows and stores.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::rows::{Row, has_letters};
use crate::error::{Error, Result, choose};
use crate::phrase::Phrase;
use crate::text::{excerpt, printable};

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LineRole {
    Title,
    Header,
    Data,
    LeftOut,
}

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CellRole"))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Title,
    Header,
    Word,
    Clue,
    Player,
    LeftOut,
}

/// Whether each player of a table has a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PlayersIn"))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Players {
    Rows,
    Columns,
}

/// What a person has said of a text. It overrules every rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
pub struct Corrections {
    /// What the first line is, or below a plain title, the line that is in doubt.
    pub first_line: Option<LineRole>,
    /// What any line is, by its number.
    #[cfg_attr(test, ts(type = "Record<number, LineRole>", optional))]
    pub lines: BTreeMap<usize, LineRole>,
    /// The column of the words: its number from 1, its name, or `all`.
    pub column: Option<String>,
    /// Where the players of a table are.
    pub players: Option<Players>,
}

/// A text with the role of all that it holds.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    pub rows: Vec<ReadRow>,
    /// The columns that could hold the words, if there is a choice.
    pub columns: Vec<ColumnChoice>,
    /// Where the players are, in a table of them.
    pub players: Option<Players>,
    /// What only a person can settle. Until they do, the roles are a proposal.
    pub question: Option<Phrase>,
}

/// One line of a reading.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadRow {
    /// From 1.
    pub line: usize,
    pub role: LineRole,
    /// Those that are not empty.
    pub cells: Vec<ReadCell>,
}

/// A piece of a line, which is safe to show.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadCell {
    pub text: String,
    pub role: Role,
}

/// A column that could hold the words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ColumnChoice {
    /// From 1.
    pub number: usize,
    /// Its header, or else its first cell.
    pub name: String,
    /// Whether the reading takes words from it.
    pub has_words: bool,
}

impl FromStr for LineRole {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("kind of line", name, [("title", Self::Title), ("header", Self::Header), ("data", Self::Data)])
    }
}

impl FromStr for Players {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        choose("place for the players", name, [("rows", Self::Rows), ("columns", Self::Columns)])
    }
}

impl Corrections {
    /// Whether nothing has been said.
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the words are said to be in every column.
    pub(crate) fn takes_all_columns(&self) -> bool {
        self.column.as_deref() == Some("all")
    }

    /// The one column that the words are said to be in, from 0, among so many.
    pub(crate) fn column_in(&self, header: Option<&Row<'_>>, width: usize) -> Result<Option<usize>> {
        let Some(given) = self.column.as_deref().filter(|_| !self.takes_all_columns()) else { return Ok(None) };
        let numbered = given.parse().ok().filter(|number| (1..=width).contains(number)).map(|number: usize| number - 1);
        let found = numbered.or_else(|| self.named_in(header?));
        Ok(Some(found.ok_or(Phrase::NoSuchColumn { text: excerpt(given), count: width })?))
    }

    /// The place of the cell that names the column of words, if a row has it.
    pub(super) fn named_in(&self, row: &Row<'_>) -> Option<usize> {
        let name = self.column.as_ref().filter(|name| name.parse::<usize>().is_err() && !self.takes_all_columns())?;
        row.cells.iter().position(|cell| cell.to_lowercase() == name.to_lowercase())
    }
}

impl Reading {
    /// Fails with the question, if there is one.
    pub(crate) fn settled(&self) -> Result<()> {
        self.question.clone().map_or(Ok(()), |question| Err(question.into()))
    }

    /// What a terminal says of the lines and cells that are no data, since it shows no table of them.
    pub(crate) fn notes(&self) -> Vec<Phrase> {
        let all = |role| self.rows.iter().flat_map(move |row| row.texts(role));
        // The number beside a word needs no mention.
        let left_out = self
            .rows
            .iter()
            .flat_map(|row| row.texts(Role::LeftOut).filter(|text| has_letters(text) || row.cells.len() == 1));
        let left_out: Vec<&str> = left_out.collect();
        let titles = all(Role::Title).map(|text| Phrase::ListTitle { text: excerpt(text) });
        let headers = all(Role::Header).map(|text| Phrase::ListHeading { text: excerpt(text) });
        let rest = (!left_out.is_empty()).then(|| Phrase::LeftOut { text: excerpt(&left_out.join(", ")) });
        titles.chain(headers).chain(rest).collect()
    }

    /// The question of which column holds the words.
    pub(crate) fn asks_column(columns: &[ColumnChoice]) -> Phrase {
        let named: Vec<String> = columns.iter().take(6).map(|one| format!("{} ({})", one.number, one.name)).collect();
        Phrase::AsksColumn { choices: named.join(", ") }
    }
}

impl ReadRow {
    /// A line that holds no data.
    pub(crate) fn whole(row: &Row<'_>, role: LineRole) -> Self {
        let cell_role = match role {
            LineRole::Title => Role::Title,
            LineRole::Header => Role::Header,
            LineRole::Data | LineRole::LeftOut => Role::LeftOut,
        };
        Self { line: row.line, role, cells: vec![ReadCell::new(&row.text(), cell_role)] }
    }

    /// The texts that have some role.
    pub(crate) fn texts(&self, role: Role) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(move |cell| cell.role == role).map(|cell| cell.text.as_str())
    }
}

impl ReadCell {
    /// A text in a role.
    pub(crate) fn new(text: &str, role: Role) -> Self {
        Self { text: printable(text), role }
    }
}
