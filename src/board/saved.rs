//! Boards as people and programs save them: one or several, under a title, in a table or as JSON.
//!
//! This file only finds where each board's rows are. [`super::read`] reads them.

use std::borrow::Cow;
use std::str::FromStr;

use serde_json::Value;

use super::read::{self, groups, is_separator};
use super::{Board, Size};
use crate::decode::json_in;
use crate::error::{Error, Result};
use crate::phrase::Phrase;
use crate::text::{excerpt, without_numbering};
use crate::words::Language;

/// What draws the cells of a table.
const BARS: [char; 3] = ['|', '│', '║'];
/// The most lines of remarks above a board.
const MOST_REMARKS: usize = 10;

/// A line with letters on it, and its number from 1.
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
        let skipped = |(title, number): Line| Phrase::SkippedTitle { text: excerpt(title.trim()), line: number };
        let (remarks, text) = without_remarks(text);
        let text = &*text;
        let (whole, mut notes) = (reader.boards(text), Vec::from_iter(remarks.into_iter().map(skipped)));
        let is_plain = whole.as_ref().is_ok_and(|boards| boards.iter().all(is_usual));
        let titled = (!is_plain).then(|| without_title(text)).flatten();
        let boards = match titled.map(|(title, rest)| (title, reader.boards(&rest))) {
            Some((title, Ok(boards))) => {
                notes.push(skipped(title));
                boards
            }
            Some((_, Err(error))) if whole.is_err() => return Err(error),
            _ => whole?,
        };
        if let ([board], None) = (&boards[..], size)
            && board.size().rows() >= 2 * board.size().columns()
            && !text.contains('/')
        {
            notes.push(Phrase::ReadAsOneBoard { size: board.size().to_string() });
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
        SavedBoards::only(Reader { language, size }.boards(text)?)
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads an English board.
    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, Language::default(), None)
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

/// The lines of a text that have content.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).filter(|(line, _)| has_content(line))
}

/// The lines such as `Date: 1 May` or `# exported today` above a board, and the text with those left empty.
fn without_remarks(text: &str) -> (Vec<Line<'_>>, Cow<'_, str>) {
    let is_remark = |&(line, _): &Line| {
        let has_label = line.split_once(':').is_some_and(|(label, _)| label.contains(char::is_alphabetic));
        let is_comment = line.starts_with("# ") && groups(line).any(|group| group.chars().count() > 2);
        (has_label || is_comment) && !line.trim_start().starts_with(['{', '[', '"'])
    };
    let remarks: Vec<Line> = lines(text).take(MOST_REMARKS).take_while(is_remark).collect();
    match remarks.last().filter(|_| lines(text).nth(remarks.len()).is_some()) {
        Some(&(_, last)) => {
            (remarks, ("\n".repeat(last) + text.splitn(last + 1, '\n').last().unwrap_or_default()).into())
        }
        None => (Vec::new(), text.into()),
    }
}

/// The title of a text that has one, and the text with that line left empty.
fn without_title(text: &str) -> Option<(Line<'_>, String)> {
    let words = |line| groups(line).flat_map(|group| group.split(BARS)).filter(|word| !word.is_empty());
    let has_capitalised = |line| {
        words(line)
            .any(|word| word.starts_with(char::is_uppercase) && word.chars().filter(|c| c.is_lowercase()).count() > 1)
    };
    let mut lines = lines(text);
    let (title @ (first, number), (second, _)) = (lines.next()?, lines.next()?);
    let is_phrase =
        words(first).any(|word| word.chars().count() > 2) && words(first).count() > words(second).count().min(1);
    let is_unlike_rows =
        words(first).count() != words(second).count() || words(second).all(|word| word.chars().count() < 3);
    let labels: String = words(first).collect::<String>().to_lowercase();
    let is_header = labels.len() > 2
        && ["abcdefghijkl", "123456789101112", "01234567891011"].iter().any(|run| run.starts_with(&labels));
    let is_title = has_capitalised(first) && !has_capitalised(second)
        || is_phrase && is_unlike_rows && !first.contains('/')
        || is_header && words(first).count() > 2 && lines.count() + 1 == words(first).count()
        || first.trim_end().ends_with(':');
    let rest = || text.lines().zip(1..).flat_map(|(line, at)| [if at == number { "" } else { line }, "\n"]).collect();
    is_title.then(|| (title, rest()))
}

/// Reads boards of a language, and of a size if that is known.
#[derive(Clone, Copy)]
struct Reader {
    language: Language,
    size: Option<Size>,
}

impl Reader {
    /// Every board of a text with no title.
    fn boards(self, text: &str) -> Result<Vec<Board>> {
        if let Some(value) = json_in(text)? {
            let wanted = r#"a board is like [["c", "a"], ["t", "s"]]"#;
            return texts_in(&value)
                .ok_or(Phrase::UnknownJson { detail: wanted })?
                .iter()
                .map(|text| self.line(text))
                .collect();
        }
        if !text.trim().contains('\n') {
            return Ok(vec![self.line(text)?]);
        }
        let whole = self.grid(lines(text));
        let has_rows = |(line, _): Line| board_on(line).trim_end_matches('/').contains('/');
        let is_settled = |board: &Board| self.size.is_some() || is_square(board.size());
        if whole.as_ref().is_ok_and(is_settled) && !lines(text).any(has_rows) {
            return Ok(vec![whole?]);
        }
        let (mut blocks, mut last) = (Vec::<Vec<Line>>::new(), 0);
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.chars().all(is_separator)) {
            let follows_a_gap = last + 1 < number;
            last = number;
            if follows_a_gap || blocks.is_empty() {
                blocks.push(Vec::new());
            }
            if let Some(block) = blocks.last_mut().filter(|_| has_content(line)) {
                block.push((line, number));
            }
        }
        blocks.retain(|block| !block.is_empty());
        if lines(text).any(has_rows) || lines(text).next().is_some_and(|(line, _)| self.is_whole_board(line)) {
            let board = |(line, number): Line| self.line(line).map_err(|error| error.on_line(number));
            lines(text).map(board).collect()
        } else if blocks.len() > 1 && blocks.iter().all(|block| block.len() > 1) {
            blocks.into_iter().map(|block| self.grid(block.into_iter())).collect()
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
