//! A table as a spreadsheet saves it.

use crate::text::{is_blank, is_quote};

/// A reader of rows of any length, the header among them.
fn reader(text: &str, delimiter: char) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(delimiter as u8).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The cells of one row.
pub(super) fn cells(row: &str, delimiter: char) -> Vec<String> {
    reader(row, delimiter).records().flatten().next().iter().flatten().map(String::from).collect()
}

/// The cells of every row, without their padding.
pub(super) fn rows(text: &str, delimiter: char) -> Vec<Vec<String>> {
    let cells = |row: csv::StringRecord| row.iter().map(tidy).collect();
    reader(text, delimiter).records().flatten().map(cells).collect()
}

/// A text on one line, with single spaces, and with no padding or quotes round it.
pub(super) fn tidy(text: &str) -> String {
    let text = text.split(is_blank).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    let inner = text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inner.filter(|inner| !inner.contains(is_quote)).unwrap_or(&text).trim().into()
}

/// A table from some line on, with each row as one cell, a tab and the cells beside it. Rows keep their line numbers.
pub(super) fn by_column(text: &str, first_line: usize, delimiter: char, column: usize) -> String {
    let start = text.split_inclusive('\n').take(first_line - 1).map(str::len).sum();
    let (heading, body) = text.split_at(start);
    let (mut table, mut lines, mut row) = (reader(body, delimiter), heading.to_owned(), csv::StringRecord::new());
    let mut end = 0;
    while table.read_record(&mut row).unwrap_or(false) {
        let start = std::mem::replace(&mut end, table.position().byte() as usize);
        let source = body[start..end].trim_start_matches('\n');
        let cells: Vec<String> = row.iter().map(|cell| cell.replace(['\t', '\n'], " ")).collect();
        let (before, rest) = cells.split_at(column.min(cells.len()));
        let (word, after) = rest.split_first().map_or(("", rest), |(word, after)| (word, after));
        let beside = if after.concat().contains(char::is_alphabetic) { after } else { before };
        lines += &body[start..end - source.len()];
        lines.extend([word, "\t", &beside.join(", ")]);
        lines.extend(source.matches('\n'));
    }
    lines
}
