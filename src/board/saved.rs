//! Boards as people and programs save them: one or several, under a title, in a table or as JSON.
//!
//! This file only finds where each board's rows are. [`super::read`] reads them.

use std::str::FromStr;

use serde_json::Value;

use super::read::{self, board_on, groups};
use super::{Board, Size};
use crate::error::{Error, ErrorKind, Result};
use crate::phrase::Phrase;
use crate::reading::{has_letters, is_title_over, json_in};
use crate::text::{excerpt, is_separator, without_numbering};
use crate::words::Language;

/// What draws the cells of a table.
const BARS: [char; 3] = ['|', '│', '║'];
/// The most lines of titles above a board.
const MOST_TITLES: usize = 10;

/// A line that has more than separators, and its number from 1.
type Line<'a> = (&'a str, usize);

/// The boards of a file.
#[derive(Debug)]
pub struct SavedBoards {
    /// At least one.
    pub boards: Vec<Board>,
    /// What the user should know of how the file was read.
    pub notes: Vec<Phrase>,
}

impl SavedBoards {
    /// Reads every board of a text. A title is skipped, with a note.
    pub fn parse(text: &str, language: Language, size: Option<Size>) -> Result<Self> {
        let reader = Reader { language, size };
        if let Some(boards) = reader.json(text)? {
            return Ok(Self { boards, notes: Vec::new() });
        }
        let holed = with_holes(text);
        let lines: Vec<Line> = lines(holed.as_deref().unwrap_or(text)).collect();
        let most_titles = title_count(&lines);
        let is_plain = |count: &usize| reader.boards(&lines[*count..]).is_ok_and(|boards| boards.iter().all(is_usual));
        let titles = (0..most_titles).find(is_plain).unwrap_or(most_titles);
        let mut boards = reader.boards(&lines[titles..])?;

        let skipped = |&(title, line): &Line| Phrase::SkippedTitle { text: excerpt(title.trim()), line };
        let mut notes = Vec::from_iter(lines[..titles].iter().filter(|line| has_content(line.0)).map(skipped));
        notes.extend(holed.is_some().then_some(Phrase::SpacesAsHoles));
        if let ([board], None, false) = (&mut boards[..], size, text.contains('/')) {
            let read = board.size();
            if let Some(square) = Size::square_of(read.rows()).filter(|_| read.columns() == 1 && read.rows() >= 9) {
                *board = Board::from_tiles(square, language, board.tiles().to_vec());
                notes.push(Phrase::TilesInRows { size: square.to_string() });
            } else if read.rows() >= 2 * read.columns() {
                notes.push(Phrase::ReadAsOneBoard { size: read.to_string() });
            } else if lines.len() == titles + read.rows() {
                notes.extend(board.uneven_note());
            }
        }
        Ok(Self { boards, notes })
    }

    /// The board of a file that should have only one.
    pub fn only(boards: Vec<Board>) -> Result<Board> {
        let [board] = boards.try_into().map_err(|boards: Vec<_>| Phrase::SeveralBoards { count: boards.len() })?;
        Ok(board)
    }
}

impl Board {
    /// Reads board text in a language. With a `size`, the tiles must fit it; without, the text gives the size.
    pub fn parse(text: &str, language: Language, size: Option<Size>) -> Result<Self> {
        let reader = Reader { language, size };
        SavedBoards::only(reader.json(text)?.map_or_else(|| reader.boards(&Vec::from_iter(lines(text))), Ok)?)
    }

    /// What to say of a board that was copied from real dice, if it is not square.
    pub(crate) fn uneven_note(&self) -> Option<Phrase> {
        (!is_square(self.size())).then(|| Phrase::ReadAsUneven { size: self.size().to_string() })
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads an English board.
    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, Language::default(), None)
    }
}

/// Whether a size has as many rows as columns.
fn is_square(size: Size) -> bool {
    size.rows() == size.columns()
}

/// Whether a board is square and has short tiles, as one that took in a title hardly is.
fn is_usual(board: &Board) -> bool {
    is_square(board.size()) && board.tiles().iter().all(|tile| tile.letters().chars().count() <= 2)
}

/// Whether a line has a tile or a size on it, and is not just a table's rule or the fence of a code block.
fn has_content(line: &str) -> bool {
    !line.trim_start().starts_with("```")
        && !line.chars().all(|c| is_separator(c) || "|-+=:".contains(c) || ('─'..='╿').contains(&c))
}

/// Whether a line has bars between its tiles.
fn is_table_row(line: &str) -> bool {
    let is_tile = |cell: &str| groups(cell).map(|group| group.chars().count()).sum::<usize>() <= 2;
    line.contains(BARS) && line.split(BARS).all(is_tile)
}

/// The lines of a text that are not empty.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().zip(1..).filter(|(line, _)| !line.chars().all(is_separator))
}

/// A text with a blocked cell for each space, if its rows are equally long and only some start or end with spaces.
fn with_holes(text: &str) -> Option<String> {
    let rows = || lines(text).map(|(line, _)| line);
    let shape = |row: &str| (row.chars().count(), row.trim_start().len() == row.len(), row.trim().chars().count());
    let first = shape(rows().next()?);
    let is_row = |row: &str| shape(row).0 == first.0 && row.trim_matches(' ').chars().all(char::is_alphabetic);
    let has_holes = rows().all(is_row) && rows().any(|row| shape(row) != first);
    has_holes.then(|| {
        text.lines().map(|line| if has_letters(line) { line.replace(' ', ".") } else { String::new() } + "\n").collect()
    })
}

/// How many of the first lines may be titles, or the labels of a spreadsheet's columns.
fn title_count(lines: &[Line<'_>]) -> usize {
    let rows = || lines.iter().map(|&(line, _)| line).filter(|line| has_content(line));
    let Some(last) = rows().next_back().map(without_numbering) else { return 0 };
    let is_title = |&(at, &(line, _)): &(usize, &Line)| {
        let labels = groups(line).collect::<String>().replace(BARS, "").to_lowercase();
        let is_header = labels.len() > 2 && lines.len() == at + 1 + labels.len() && line.contains(is_separator);
        let runs = ["abcdefghijkl", "123456789", "0123456789"];
        is_title_over(without_numbering(line), last) || is_header && runs.iter().any(|run| run.starts_with(&labels))
    };
    let top =
        lines.iter().enumerate().filter(|(_, line)| has_content(line.0)).take(MOST_TITLES.min(rows().count() - 1));
    top.take_while(is_title).last().map_or(0, |(at, _)| at + 1)
}

/// The error of a tile such as `A/O` or `-ED`, which other games have, if some lines hold one.
fn odd_tile(lines: &[Line<'_>]) -> Option<Error> {
    let is_choice =
        |group: &str| lines.len() > 1 && group.trim_matches('/').contains('/') && group.chars().count() <= 4;
    let is_odd = |group: &&str| has_letters(group) && (is_choice(group) || group.trim_matches('-') != *group);
    let tile = lines
        .iter()
        .filter(|(line, _)| groups(line).nth(1).is_some())
        .flat_map(|(line, _)| groups(line))
        .find(is_odd)?;
    Some(Phrase::OddTile { text: excerpt(tile) }.into())
}

/// Reads boards of a language, and of a size if that is known.
#[derive(Clone, Copy)]
struct Reader {
    language: Language,
    size: Option<Size>,
}

impl Reader {
    /// Every board of a text, if it is JSON.
    fn json(self, text: &str) -> Result<Option<Vec<Board>>> {
        let about_a_board = |error: Error| error.about(ErrorKind::Board);
        let Some(value) = json_in(text).map_err(about_a_board)? else { return Ok(None) };
        let unknown = Phrase::UnknownJson { detail: r#"a board is like [["c", "a"], ["t", "s"]]"# };
        let texts = texts_in(&value).ok_or_else(|| about_a_board(unknown.into()))?;
        texts.iter().map(|text| self.line(text).map(Some)).collect()
    }

    /// Every board of some lines with no title.
    fn boards(self, lines: &[Line<'_>]) -> Result<Vec<Board>> {
        let boards = match lines {
            [(line, _)] => self.line(line).map(|board| vec![board]),
            _ => self.several(lines),
        };
        boards.map_err(|error| odd_tile(lines).unwrap_or(error))
    }

    /// The same for several lines: one board, a board on each, or boards with gaps between them.
    fn several(self, lines: &[Line<'_>]) -> Result<Vec<Board>> {
        let content = |lines| <[Line]>::iter(lines).copied().filter(|(line, _)| has_content(line));
        let whole = self.grid(content(lines));
        let has_rows = content(lines).any(|(line, _)| board_on(line).trim_end_matches('/').contains('/'));
        let is_settled = whole.as_ref().is_ok_and(|board| self.size.is_some() || is_square(board.size()));
        let blocks = || lines.chunk_by(|one, next| one.1 + 1 == next.1).filter(|block| content(block).next().is_some());
        if has_rows || !is_settled && content(lines).next().is_some_and(|(line, _)| self.is_whole_board(line)) {
            content(lines).map(|(line, number)| self.line(line).map_err(|error| error.on_line(number))).collect()
        } else if !is_settled && blocks().nth(1).is_some() && blocks().all(|block| content(block).nth(1).is_some()) {
            blocks().map(|block| self.grid(content(block))).collect()
        } else {
            Ok(vec![whole?])
        }
    }

    /// Whether a line is a board by itself, rather than a long row.
    fn is_whole_board(self, line: &str) -> bool {
        let line = without_numbering(line);
        let is_in_rows = line.trim_end().ends_with('/') || groups(line).nth(1).is_some();
        let is_enough =
            |size: Size| self.size.is_some() || size.area() >= 16 || is_in_rows && size.area() != groups(line).count();
        !is_table_row(line) && self.line(line).is_ok_and(|board| is_enough(board.size()))
    }

    /// The board on one line.
    fn line(self, line: &str) -> Result<Board> {
        read::board(board_on(without_numbering(line)), self.language, self.size)
    }

    /// The board whose rows are some lines.
    fn grid<'a>(self, lines: impl Iterator<Item = Line<'a>> + Clone) -> Result<Board> {
        let is_table = lines.clone().all(|(line, _)| is_table_row(line));
        let (mut text, mut written) = (String::new(), 1);
        for (line, number) in lines {
            // Each row stays on its line, which an error names.
            text.extend(std::iter::repeat_n('\n', number - std::mem::replace(&mut written, number)));
            let row = without_numbering(line).trim_matches(|c| c == '│' || c == '║' || is_separator(c));
            match is_table {
                true => text += &row.trim_matches('|').replace(BARS, ","),
                false => text += if row.contains('/') { line } else { row },
            }
        }
        read::board(&text, self.language, self.size)
    }
}

/// The text of each board in some JSON: rows of tiles, rows as strings, a list of boards, or what `solve` prints.
fn texts_in(value: &Value) -> Option<Vec<String>> {
    let strings =
        |items: &[Value]| items.iter().map(|item| item.as_str().map(String::from)).collect::<Option<Vec<_>>>();
    let is_tile = |tile: &String| !tile.is_empty() && !tile.contains(|c| is_separator(c) || c == '/' || c == '|');
    let row = |item: &Value| Some(strings(item.as_array()?).filter(|row| row.iter().all(is_tile))?.join(",") + ",");
    let items = match value {
        Value::String(text) => return Some(vec![text.clone()]),
        Value::Object(fields) => return texts_in(fields.get("board").or(fields.get("boards"))?),
        value => value.as_array().filter(|items| !items.is_empty())?,
    };
    if let Some(rows) = items.iter().map(row).collect::<Option<Vec<_>>>() {
        return Some(vec![rows.join("/") + "/"]);
    }
    match strings(items) {
        Some(texts) if texts.iter().any(|text| text.contains('/')) => Some(texts),
        Some(tiles) if tiles.iter().any(|tile| tile.chars().count() == 1) => Some(vec![tiles.join(",")]),
        Some(rows) if rows.len() == rows[0].chars().count() || rows[0].chars().count() < 16 => {
            Some(vec![rows.join("/") + "/"])
        }
        _ => Some(items.iter().map(texts_in).collect::<Option<Vec<_>>>()?.concat()),
    }
}
