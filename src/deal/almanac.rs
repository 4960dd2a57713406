//! The daily puzzles that were dealt ahead and are kept as data, so that a day's puzzle never changes.

use std::borrow::Cow;

use crate::board::Board;
use crate::error::Result;
use crate::words::Language;

/// The first line of a file of puzzles. Each other has a day since 1970, a board and its words, parted by tabs.
pub const PUZZLES_HEADING: &str = "boggle puzzles 1\n";
/// The site has a file for each run of so many days, counted from 1970.
pub const DAYS_PER_VOLUME: u64 = 35;

/// Gives a text that has the line of a day if any has, unless it cannot just now.
pub(super) type Almanac = fn(u64) -> Option<Cow<'static, str>>;

/// The almanac of the program, which has all the English puzzles.
pub fn built_in_puzzles(_day: u64) -> Option<Cow<'static, str>> {
    Some(include_str!("../../data/puzzles/english.tsv").into())
}

/// The board of a day and the words that it requires, if a text has them.
pub(super) fn puzzle_in(text: &str, day: u64) -> Result<Option<(Board, Vec<String>)>> {
    let start = format!("{day}\t");
    let Some((board, words)) = text.lines().find_map(|line| line.strip_prefix(&start)?.split_once('\t')) else {
        return Ok(None);
    };
    Ok(Some((Board::from_written(board, Language::default())?, words.split(' ').map(String::from).collect())))
}
