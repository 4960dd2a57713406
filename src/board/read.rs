//! Reads board text. `docs/formats.md` gives the rules.

use unicode_normalization::UnicodeNormalization;

use super::size::MAX_CELLS;
use super::{Board, Size, Tile};
use crate::error::{Error, Problem, Result};
use crate::text::{is_blank, is_quote};
use crate::words::Language;

/// A row as it was typed.
struct Row {
    tiles: Vec<Tile>,
    /// The same with each `qu` as one tile, where its letters ran together and that makes a difference.
    joined: Option<Vec<Tile>>,
    /// Its line, where the text has several.
    line: Option<usize>,
}

impl Row {
    /// The tiles, if there are `count` of them with or without joining `qu`.
    fn fitted(&self, count: usize) -> Option<&[Tile]> {
        [Some(&self.tiles), self.joined.as_ref()]
            .into_iter()
            .flatten()
            .find(|tiles| tiles.len() == count)
            .map(Vec::as_slice)
    }

    /// The counts of tiles that it could have, the plain one first.
    fn counts(&self) -> impl Iterator<Item = usize> {
        [self.tiles.len()].into_iter().chain(self.joined.as_ref().map(Vec::len))
    }
}

/// Reads a board in any of its forms.
pub(super) fn board(text: &str, language: Language, size: Option<Size>) -> Result<Board> {
    let text: String = text.nfc().filter(|&c| !is_quote(c)).collect();
    let has_content = |text: &str| !text.chars().all(is_separator);
    let mut lines = text.lines().zip(1..).filter(|(line, _)| has_content(line)).peekable();
    // A spreadsheet may name its separator first.
    lines.next_if(|(line, _)| line.starts_with("sep="));
    let stated = lines.peek().and_then(|(line, _)| size_line(line)).transpose()?;
    if stated.is_some() {
        lines.next();
    }
    let size = size.or(stated);
    let has_lines = text.trim().contains('\n');
    let mut pieces = lines
        .flat_map(|(line, number)| line.split(['/', '|', '\r']).map(move |piece| (piece, has_lines.then_some(number))))
        .filter(|(piece, _)| has_content(piece))
        .peekable();

    let (first, line) = pieces.next().ok_or(Problem::EmptyBoard)?;
    let mut reader = RowReader { language, rows: 0, tiles: 0 };
    let is_one_run = pieces.peek().is_none() && !text.contains(['/', '|']);
    let rows: Result<Vec<Row>> = if !is_one_run {
        [(first, line)].into_iter().chain(pieces).map(|(piece, line)| reader.row(piece, line)).collect()
    } else if groups(first).nth(1).is_some() && groups(first).all(|group| group.chars().nth(2).is_some()) {
        groups(first).map(|group| reader.row(group, line)).collect()
    } else {
        // With no second group, a comma at the end is a spreadsheet's padding and not the mark of a long tile.
        return fill(&reader.row(first.trim_end_matches(is_separator), line)?, language, size);
    };
    stack(&rows?, language, size)
}

/// Whether a character parts tiles.
pub(crate) fn is_separator(c: char) -> bool {
    is_blank(c) || is_quote(c) || c == ',' || c == ';'
}

/// The runs of text between separators.
pub(crate) fn groups(text: &str) -> impl Iterator<Item = &str> {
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

/// The tiles with each U that follows a Q taken into it, if there is such a U.
pub(super) fn join_qu(tiles: &[Tile]) -> Option<Vec<Tile>> {
    let is_swallowed = |index: usize| index > 0 && tiles[index].letters() == "u" && tiles[index - 1].is_q();
    let kept = (0..tiles.len()).filter(|&index| !is_swallowed(index)).map(|index| tiles[index]);
    (0..tiles.len()).any(is_swallowed).then(|| kept.collect())
}

/// Reads rows, and counts them against the limit.
struct RowReader {
    language: Language,
    rows: usize,
    tiles: usize,
}

impl RowReader {
    /// Reads the next row.
    fn row(&mut self, text: &str, line: Option<usize>) -> Result<Row> {
        self.rows += 1;
        let text = text.trim_matches(is_blank);
        let is_parted = text.contains(is_separator);
        let tiles = if !is_parted {
            self.parse(characters(text))
        } else if text.trim_matches(is_separator).split([',', ';']).any(|cell| cell.chars().all(is_blank)) {
            Err(Problem::EmptyCell { row: self.rows }.into())
        } else {
            self.parse(groups(text))
        };
        let tiles = tiles.map_err(|error| locate(error, line))?;
        Ok(Row { joined: if is_parted { None } else { join_qu(&tiles) }, tiles, line })
    }

    /// Reads each piece as a tile.
    fn parse<'a>(&mut self, pieces: impl Iterator<Item = &'a str>) -> Result<Vec<Tile>> {
        let parse = |piece| {
            self.tiles += 1;
            if self.tiles > MAX_CELLS { Err(Size::too_large()) } else { Tile::parse(piece, self.language) }
        };
        pieces.map(parse).collect()
    }
}

/// Adds the line to an error, where there is one.
fn locate(error: Error, line: Option<usize>) -> Error {
    line.into_iter().fold(error, Error::on_line)
}

/// Lays one run of tiles over the given size, or over a square.
fn fill(run: &Row, language: Language, size: Option<Size>) -> Result<Board> {
    let found = run.tiles.len();
    let Some(size) = size.or_else(|| run.counts().find_map(Size::square_of)) else {
        let side = found.isqrt();
        return Err(Problem::NotSquare { found, smaller: side.pow(2), larger: (side + 1).pow(2) }.into());
    };
    let tiles = run.fitted(size.area());
    let tiles = tiles.ok_or(Problem::WrongTileCount { found, rows: size.rows(), columns: size.columns() })?;
    Ok(Board::from_tiles(size, language, tiles.to_vec()))
}

/// Stacks rows, which must be equally long.
fn stack(rows: &[Row], language: Language, size: Option<Size>) -> Result<Board> {
    if let Some(size) = size.filter(|size| size.rows() != rows.len()) {
        return Err(Problem::WrongRowCount { found: rows.len(), expected: size.rows() }.into());
    }
    let fitting = |&count: &usize| rows.iter().filter(|row| row.fitted(count).is_some()).count();
    // The second row has a say too, so that a first row that is wrong gets the blame. A tie goes to the earliest.
    let candidates: Vec<usize> = rows.iter().take(2).flat_map(Row::counts).collect();
    let columns = size.map(Size::columns).or(candidates.into_iter().rev().max_by_key(fitting)).unwrap_or_default();
    let mut tiles = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let ragged = Problem::RaggedRow { row: number, found: row.tiles.len(), expected: columns };
        tiles.extend(row.fitted(columns).ok_or_else(|| locate(ragged.into(), row.line))?);
    }
    Ok(Board::from_tiles(Size::new(rows.len(), columns)?, language, tiles))
}
