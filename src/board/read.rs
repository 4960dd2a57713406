//! Reads the rows of one board. `docs/formats.md` gives the rules.

use std::num::NonZeroU32;

use unicode_normalization::UnicodeNormalization;

use super::size::MAX_CELLS;
use super::{Board, Size, Tile};
use crate::error::{Error, Problem, Result};
use crate::phrase::Phrase;
use crate::text::{is_blank, is_quote, is_separator};
use crate::words::Language;

/// A row as it was typed. It is kept small, since a board may have millions.
struct Row {
    tiles: u32,
    /// How many of them are a U that would join the Q before it, where the letters ran together.
    joinable: u32,
    /// Its line, where the text has several.
    line: Option<NonZeroU32>,
}

impl Row {
    /// The counts of tiles that it could have: as typed, and with `qu` joined.
    fn counts(&self) -> [usize; 2] {
        [self.tiles as usize, (self.tiles - self.joinable) as usize]
    }
}

/// Reads a board in any of its forms.
pub(super) fn board(text: &str, language: Language, size: Option<Size>) -> Result<Board> {
    let text: String = text.nfc().filter(|&c| !is_quote(c)).collect();
    let has_content = |text: &str| !text.chars().all(is_separator);
    let mut lines = text.lines().zip(1..).filter(|(line, _)| has_content(line)).peekable();

    let stated = lines.peek().and_then(|(line, _)| size_line(line)).transpose()?;
    if stated.is_some() {
        lines.next();
    }
    let size = size.or(stated);
    let has_lines = text.trim().contains('\n');
    let mut pieces = lines
        .flat_map(|(line, number)| {
            line.split(['/', '|', '\r']).map(move |piece| (piece, NonZeroU32::new(number).filter(|_| has_lines)))
        })
        .filter(|(piece, _)| has_content(piece))
        .peekable();

    let (first, line) = pieces.next().ok_or(Phrase::EmptyBoard)?;
    let mut typed = TypedRows { language, rows: Vec::new(), tiles: Vec::new() };
    let is_one_run = pieces.peek().is_none() && !text.contains(['/', '|']);
    if !is_one_run {
        [(first, line)].into_iter().chain(pieces).try_for_each(|(piece, line)| typed.push(piece, line))?;
    } else if groups(first).nth(1).is_some() && groups(first).all(|group| group.chars().nth(2).is_some()) {
        groups(first).try_for_each(|group| typed.push(group, line))?;
    } else {
        // With no second group, a comma at the end is a spreadsheet's padding and not the mark of a long tile.
        typed.push(first.trim_end_matches(is_separator), line)?;
        return typed.fill(size);
    }
    typed.stack(size)
}

impl Board {
    /// Reads the written form and nothing else, so that no rule for what people type can alter a stored board.
    pub(crate) fn from_written(text: &str, language: Language) -> Result<Self> {
        let mut typed = TypedRows { language, rows: Vec::new(), tiles: Vec::new() };
        let has_commas = text.contains(',');
        for row in text.strip_suffix('/').unwrap_or(text).split('/') {
            let start = typed.tiles.len();
            match has_commas {
                true => row.split_terminator(',').try_for_each(|tile| typed.push_tile(tile))?,
                false => characters(row).try_for_each(|tile| typed.push_tile(tile))?,
            }
            typed.rows.push(Row { tiles: (typed.tiles.len() - start) as u32, joinable: 0, line: None });
        }
        typed.stack(None)
    }
}

/// A line without a spreadsheet's padding, and without the figures that `score` and `best` put behind a board.
pub fn board_on(line: &str) -> &str {
    let is_figure = |c: char| c.is_ascii_digit();
    let mut board = line.trim_end_matches(is_separator);
    while let Some(rest) = board.trim_end_matches(is_figure).strip_suffix(is_separator) {
        board = rest.trim_end_matches(is_separator);
    }
    // In the written form of one column, a comma marks a tile of several letters.
    let first_row = board.split('/').next().filter(|_| board.contains('/'));
    let is_column = first_row.is_some_and(|row| row.ends_with(',') || row.chars().count() == 1);
    match board.chars().all(|c| is_figure(c) || is_separator(c)) {
        true => line,
        false => &line[..board.len() + usize::from(is_column && line[board.len()..].starts_with(','))],
    }
}

/// The first letter of some board text that the language has no tile for, with the letters that it is read as.
pub fn foreign_letter(text: &str, language: Language) -> Option<(char, String)> {
    let is_tile = |c: char| language.letters().iter().any(|&letter| language.lower(&c.to_string()).starts_with(letter));
    let foreign = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).find(|&c| !is_tile(c))?;
    Some((foreign, language.fold(&foreign.to_string()).filter(|_| language.is_english())?))
}

/// The runs of text between separators.
pub fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// Each character of a text.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The size that a line of two numbers states.
fn size_line(line: &str) -> Option<Result<Size>> {
    let mut numbers = groups(line).map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(rows)), Some(Ok(columns)), None) => Some(Size::new(rows, columns)),
        _ => None,
    }
}

/// The tiles with each U that follows a Q taken into it.
pub(super) fn join_qu(tiles: &[Tile]) -> impl Iterator<Item = Tile> {
    let is_swallowed = |index: usize| index > 0 && tiles[index].letters() == "u" && tiles[index - 1].is_q();
    (0..tiles.len()).filter(move |&index| !is_swallowed(index)).map(|index| tiles[index])
}

/// Adds the line to an error, where there is one.
fn locate(error: Error, line: Option<NonZeroU32>) -> Error {
    match line {
        Some(line) => error.on_line(line.get() as usize),
        None => error,
    }
}

/// The rows so far, before their length is settled.
struct TypedRows {
    language: Language,
    rows: Vec<Row>,
    /// The tiles of every row, end to end.
    tiles: Vec<Tile>,
}

impl TypedRows {
    /// Reads the next row.
    fn push(&mut self, text: &str, line: Option<NonZeroU32>) -> Result<()> {
        let (text, start) = (text.trim_matches(is_blank), self.tiles.len());
        let is_parted = text.contains(is_separator);
        let pushed = if !is_parted {
            characters(text).try_for_each(|piece| self.push_tile(piece))
        } else if text.trim_matches(is_separator).split([',', ';']).any(|cell| cell.chars().all(is_blank)) {
            Err(Phrase::EmptyCell { row: self.rows.len() + 1 }.into())
        } else {
            groups(text).try_for_each(|piece| self.push_tile(piece))
        };
        pushed.map_err(|error| locate(error, line))?;
        let tiles = &self.tiles[start..];
        let joinable = if is_parted { 0 } else { tiles.len() - join_qu(tiles).count() };
        self.rows.push(Row { tiles: tiles.len() as u32, joinable: joinable as u32, line });
        Ok(())
    }

    /// Reads the next tile, and counts it against the limit.
    fn push_tile(&mut self, text: &str) -> Result<()> {
        if self.tiles.len() == MAX_CELLS {
            return Err(Size::too_large());
        }
        self.tiles.push(Tile::parse(text, self.language)?);
        Ok(())
    }

    /// Lays a single run of tiles over the given size, or over a square.
    fn fill(self, size: Option<Size>) -> Result<Board> {
        let (found, counts) = (self.tiles.len(), self.rows[0].counts());
        let Some(size) = size.or_else(|| counts.into_iter().find_map(Size::square_of)) else {
            let side = found.isqrt();
            return Err(Phrase::NotSquare { count: found, smaller: side.pow(2), larger: (side + 1).pow(2) }.into());
        };
        if !counts.contains(&size.area()) {
            return Err(Problem::WrongTileCount { found, rows: size.rows(), columns: size.columns() }.into());
        }
        Ok(self.into_board(size))
    }

    /// Stacks the rows, which must be equally long.
    fn stack(self, size: Option<Size>) -> Result<Board> {
        let rows = &self.rows;
        if let Some(size) = size.filter(|size| size.rows() != rows.len()) {
            return Err(Problem::WrongRowCount { found: rows.len(), expected: size.rows() }.into());
        }
        let fitting = |count: &usize| rows.iter().filter(|row| row.counts().contains(count)).count();
        // The second row has a say too, so that a first row that is wrong gets the blame. A tie goes to the earliest.
        let likeliest = || rows.iter().take(2).flat_map(Row::counts).rev().max_by_key(fitting);
        let columns = size.map(Size::columns).or_else(likeliest).unwrap_or_default();
        if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| !row.counts().contains(&columns)) {
            let ragged = Phrase::RaggedRow { row: number, count: row.tiles as usize, expected: columns };
            return Err(locate(ragged.into(), row.line));
        }
        let size = Size::new(rows.len(), columns)?;
        Ok(self.into_board(size))
    }

    /// The board of a size that the rows fit, with `qu` joined in each that has more than its share of the tiles.
    fn into_board(self, size: Size) -> Board {
        if self.tiles.len() == size.area() {
            return Board::from_tiles(size, self.language, self.tiles);
        }
        let (share, mut rest, mut tiles) = (size.area() / self.rows.len(), self.tiles.as_slice(), Vec::new());
        for row in &self.rows {
            let typed;
            (typed, rest) = rest.split_at(row.tiles as usize);
            if typed.len() == share { tiles.extend(typed) } else { tiles.extend(join_qu(typed)) }
        }
        Board::from_tiles(size, self.language, tiles)
    }
}
