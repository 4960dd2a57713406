//! Many players' words in one table, with a row or a column for each player.

use super::heading::{is_name_label, is_words_label};
use super::table::rows;
use super::typed::TypedWords;
use crate::error::Result;
use crate::phrase::Phrase;
use crate::text::{excerpt, is_blank, without_numbering};

/// What may part the cells. A colon is for lines such as `Sal: cat, dog`.
const DELIMITERS: [char; 5] = ['\t', ';', ',', '|', ':'];
/// The most rows, and the most cells of a row.
const MAX_CELLS: usize = 20_000;
/// The most lines above a header.
const MOST_TITLE_LINES: usize = 10;

/// A row's cells.
type Row = Vec<String>;

/// The players of a table.
#[derive(Clone, Debug, Default)]
pub struct ClassTable {
    /// Each player's name and words, in the table's order.
    pub players: Vec<(String, Vec<String>)>,
    /// What was left out.
    pub notes: Vec<Phrase>,
}

/// Whether a cell holds any text.
fn is_filled(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// A name without its place in a list, such as `1.`. A bare number belongs to the name, as in `4 Aces`.
fn name_in(cell: &str) -> &str {
    if cell.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(is_blank) {
        cell
    } else {
        without_numbering(cell)
    }
}

/// The titles and comments above a header, and the text from the header on.
fn split_at_header(text: &str) -> (&str, &str) {
    let is_title = |line: &str| {
        let cells: Vec<String> = filled_rows(&line.replace(':', "=")).concat();
        line.starts_with('#') || cells.iter().skip(1).all(String::is_empty) || cells[0].ends_with('=')
    };
    let mut start = 0;
    for line in text.split_inclusive('\n').take(MOST_TITLE_LINES + 1) {
        if ClassTable::has_header(line) && !line.starts_with("# ") {
            return text.split_at(start);
        } else if !is_title(line) {
            break;
        }
        start += line.len();
    }
    ("", text)
}

/// The note on a title that is left out.
fn title_note(title: &str) -> Phrase {
    Phrase::TableTitle { text: excerpt(title) }
}

/// The words in a cell.
fn words_in(cell: &str) -> Vec<String> {
    TypedWords::on_line(cell).map(String::from).collect()
}

/// The rows that are not empty, by the delimiter that parts most of them, or of several the one that comes first.
fn filled_rows(text: &str) -> Vec<Row> {
    let parted = |delimiter| text.lines().filter(move |line| line.contains(delimiter));
    let merit = |&delimiter: &char| {
        let first = parted(delimiter).next().and_then(|line| line.find(delimiter));
        (parted(delimiter).count(), std::cmp::Reverse(first))
    };
    let mut rows = rows(text, DELIMITERS.into_iter().max_by_key(merit).unwrap_or(','));
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    rows
}

/// The columns that a header calls names, and those that it calls words.
fn labelled(header: &Row) -> [Vec<usize>; 2] {
    let is_words = |cell: &str| is_words_label(cell) && !is_name_label(cell);
    [is_name_label as fn(&str) -> bool, is_words].map(|is| (0..header.len()).filter(|&at| is(&header[at])).collect())
}

impl ClassTable {
    /// Whether a text has a header that names a column of players and one of words.
    pub fn has_header(text: &str) -> bool {
        let top: String = text.split_inclusive('\n').take(3).collect();
        let is_header = |row: &Row| labelled(row).iter().all(|columns| !columns.is_empty());
        filled_rows(&top.replace(':', " ")).iter().any(is_header)
    }

    /// Reads a table. With no header, the words tell its rows from its columns: `is_word` says which are on the board.
    pub fn parse(text: &str, is_word: impl Fn(&str) -> bool) -> Result<Self> {
        let (titles, text) = split_at_header(text);
        let (mut table, mut rows) = (Self::default(), filled_rows(text));
        let titles = titles.lines().map(|line| line.trim_end_matches(DELIMITERS).trim()).filter(|line| is_filled(line));
        table.notes.extend(titles.map(title_note));
        if rows.len() > MAX_CELLS || rows.iter().any(|row| row.len() > MAX_CELLS) {
            return Err(Phrase::TableTooLarge { limit: MAX_CELLS }.into());
        }
        let is_lone = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count() == 1;
        let has_title = rows.len() > 2 && is_lone(&rows[0]) && !is_lone(&rows[1]) && rows[0].concat().contains(' ');
        if has_title && !is_name_label(&rows[0][0]) {
            table.notes.push(title_note(&rows.remove(0).concat()));
        }
        let Some((header, body)) = rows.split_first() else { return Err(Phrase::NoPlayers.into()) };
        let [names, words] = labelled(header);
        let others = || (0..header.len()).filter(|at| !names.contains(at) && is_filled(&header[*at]));
        let is_numbered = !rows.iter().any(|row| is_filled(&row[0]));

        if !names.is_empty() && (!words.is_empty() || others().next().is_none()) {
            // A row's words may run on past the last label.
            let is_unlabelled = |at: usize| header.get(at).is_none_or(|cell| !is_filled(cell)) && at > names[0];
            table.read_rows(body, &names, |at| words.contains(&at) || is_unlabelled(at))?;
            let unread: Vec<&str> = others().filter(|at| !words.contains(at)).map(|at| &*header[at]).collect();
            if !unread.is_empty() {
                table.notes.push(Phrase::UnreadColumns { text: excerpt(&unread.join(", ")) });
            }
        } else if !names.is_empty() || !is_filled(&header[0]) && !is_numbered {
            table.read_columns(header, body, 1)?;
        } else if has_player_rows(&rows, usize::from(is_numbered), is_word)? {
            table.read_rows(&rows, &[usize::from(is_numbered)], |at| at > usize::from(is_numbered))?;
        } else {
            table.read_columns(header, body, 0)?;
        }
        if table.players.is_empty() { Err(Phrase::NoPlayers.into()) } else { Ok(table) }
    }

    /// Reads a row for each player. Rows of the same name are one player's, and so is a row with no name below them.
    fn read_rows(&mut self, rows: &[Row], names: &[usize], holds_words: impl Fn(usize) -> bool) -> Result<()> {
        let mut latest = None;
        for row in rows {
            let parts = names.iter().filter_map(|&at| row.get(at)).map(|part| name_in(part));
            let name = excerpt(parts.collect::<Vec<_>>().join(" ").trim());
            let words: Vec<String> =
                (0..row.len()).filter(|&at| holds_words(at)).flat_map(|at| words_in(&row[at])).collect();
            if !name.is_empty() {
                latest = self.players.iter().position(|(other, _)| *other == name);
                if latest.is_some() && words.len() > 1 {
                    self.notes.push(Phrase::SeveralRows { text: name.clone() });
                }
                latest = latest.or(Some(self.players.len()));
                if latest == Some(self.players.len()) {
                    self.players.push((name, Vec::new()));
                }
            }
            match (latest, words.first()) {
                (Some(at), _) => self.players[at].1.extend(words),
                (None, Some(word)) => return Err(Phrase::NamelessWords { text: excerpt(word) }.into()),
                (None, None) => {}
            }
        }
        Ok(())
    }

    /// Reads a column for each player, from some column on.
    fn read_columns(&mut self, header: &Row, body: &[Row], first: usize) -> Result<()> {
        let mut columns = vec![Vec::new(); body.iter().map(Vec::len).fold(header.len(), usize::max)];
        for row in body {
            for (column, cell) in columns.iter_mut().zip(row) {
                column.extend(words_in(cell));
            }
        }
        for (at, words) in columns.into_iter().enumerate().skip(first) {
            match (header.get(at).filter(|name| !name.is_empty()), words.first()) {
                (Some(name), _) => self.players.push((excerpt(name), words)),
                (None, Some(word)) => return Err(Phrase::NamelessWords { text: excerpt(word) }.into()),
                (None, None) => {}
            }
        }
        Ok(())
    }
}

/// Whether the names run down the first column, and not along the first row. Names have capitals, and are no words.
fn has_player_rows(rows: &[Row], first: usize, is_word: impl Fn(&str) -> bool) -> Result<bool> {
    let likeness_to_words = |cells: Vec<&String>| {
        let marks = |cell: &String| {
            let words = words_in(cell);
            [words.iter().any(|word| is_word(word)), !cell.starts_with(char::is_uppercase), words.len() > 2]
        };
        let filled: Vec<_> = cells.into_iter().filter(|cell| is_filled(cell)).flat_map(marks).collect();
        (!filled.is_empty()).then(|| filled.iter().filter(|&&is| is).count() as f32 / filled.len() as f32)
    };
    let along = likeness_to_words(rows[0].iter().skip(first + 1).collect());
    let down = likeness_to_words(rows[1..].iter().filter_map(|row| row.get(first)).collect());
    match along.unwrap_or(0.0) - down.unwrap_or(0.0) {
        lead if lead.abs() < 0.15 => Err(Phrase::AmbiguousTable.into()),
        lead => Ok(lead > 0.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String> {
        let table = ClassTable::parse(text, |word| ["cat", "dog", "hen"].contains(&word.to_lowercase().as_str()))?;
        Ok(Vec::from_iter(table.players.iter().map(|(name, words)| format!("{name}={}", words.join("+")))).join(" "))
    }

    #[test]
    fn a_row_or_a_column_for_each_player_reads_the_same() {
        for text in [
            "Name,Words\nAnn,cat dog\nBo,hen\n",
            "Name;Words\nAnn;cat, dog\nBo;hen\n",
            "Class 4 on Friday,,\nPupil,Word 1,Word 2\nAnn,cat,dog\nBo,hen,\n",
            "Name,Words\nAnn,cat,dog\nBo,hen\n",
            "Class: 4B\nDate: 1 May\n\nName,Words\nAnn,cat dog\nBo,hen\n",
            "# Exported on May 1, 2026\n# Source: X\nName,Words\nAnn,cat dog\nBo,hen\n",
            "Values;\nClass:;4B\nName;Words\nAnn;cat dog\nBo;hen\n",
            "1. Ann: cat, dog\n2) Bo: hen\n",
            "Time,Words found,Your name\n10:31,\"cat\ndog\",Ann\n10:32,hen,Bo\n",
            "Name\tWord\nAnn\tcat\nBo\then\nAnn\tdog\n",
            "Name,Word\nAnn,cat\n,dog\nBo,hen\n",
            "Ann,cat,dog\nBo,hen\n",
            "1,Ann,cat,dog\n2,Bo,hen\n",
            "Ann: cat, dog\nBo: hen\n",
            "Ann,Bo\ncat,hen\ndog,\n",
            ",Ann,Bo\n1,cat,hen\n2,dog,\n",
            "Name,Ann,Bo\nWords,cat,hen\n,dog,\n",
        ] {
            assert_eq!(read(text).unwrap(), "Ann=cat+dog Bo=hen", "{text}");
        }
        assert_eq!(read("Name,Words\n1 Red,cat\n2 Red,dog\n").unwrap(), "1 Red=cat 2 Red=dog");
        assert_eq!(read("ANN,BO\nCAT,HEN\n").unwrap(), "ANN=CAT BO=HEN");
        assert_eq!(read("First name,Surname,Words\nAnn,Lee,cat\nBo,Ray,\n").unwrap(), "Ann Lee=cat Bo Ray=");
    }

    #[test]
    fn a_table_that_could_be_misread_is_refused() {
        for (text, cause) in
            [("Ann,Bo\nCy,Di\n", "cannot tell"), ("Ann,\ncat,dog\nhen,\n", "no name"), ("Name,Words\n", "no players")]
        {
            assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }

    #[test]
    fn one_players_list_has_no_header_of_a_class() {
        assert!(ClassTable::has_header("Name,Words\nAnn,cat\n"));
        assert!(
            !["Name: Sal\nWords: cat\n", "name, cat, dog", "Word,Points\n"].into_iter().any(ClassTable::has_header)
        );
    }
}
