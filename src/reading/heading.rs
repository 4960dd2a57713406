//! Tells the titles and the header at the top of a text from its data.

use std::collections::BTreeMap;

use super::labels::Label;
use super::roles::{Corrections, LineRole};
use super::rows::{Cut, Row, has_letters, is_capitalised, is_sentence, words};
use crate::phrase::Phrase;
use crate::text::excerpt;

/// The most lines that titles and a header take.
const MOST_TOP_ROWS: usize = 10;
/// A longer row is a run of words, even if it has `word` among them.
const MOST_HEADER_CELLS: usize = 200;

/// What a line seems to be, and whether nothing else is plausible.
pub(crate) type Proposal = (LineRole, bool);

/// What is not data in a text.
#[derive(Debug, Default)]
pub(crate) struct Top<'a> {
    /// By line.
    roles: BTreeMap<usize, LineRole>,
    pub(crate) header: Option<Row<'a>>,
    /// The question about a line that could be either, with what it was taken for.
    pub(crate) doubt: Option<(Phrase, LineRole)>,
}

/// Whether more than half of some things pass a test.
pub(crate) fn most<T>(things: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    things.into_iter().map(|thing| if passes(thing) { 1 } else { -1 }).sum::<isize>() > 0
}

impl<'a> Top<'a> {
    /// Goes down some rows until one is data. `propose` says what a row is, given those below it.
    pub(crate) fn of(
        rows: &[Row<'a>],
        corrections: &Corrections,
        propose: impl Fn(&Row<'a>, &[Row<'a>]) -> Proposal,
    ) -> Self {
        let mut top = Self { roles: corrections.lines.clone(), ..Self::default() };
        let is_open = |row: &&Row<'_>| matches!(top.role(row), LineRole::Data | LineRole::Header);
        let open: Vec<Row<'a>> = rows.iter().filter(is_open).cloned().collect();
        let is_header = |row: &Row<'_>| top.role(row) == LineRole::Header || corrections.named_in(row).is_some();
        let said_header = open.iter().take(MOST_TOP_ROWS).position(is_header);
        let mut said = corrections.first_line;
        for (at, row) in open.iter().enumerate().take(MOST_TOP_ROWS) {
            let (mut role, mut is_sure) = match (corrections.lines.get(&row.line), said_header) {
                (Some(&role), _) => (role, true),
                (_, Some(header)) => (if at < header { LineRole::Title } else { LineRole::Header }, true),
                _ => propose(row, &open[at + 1..]),
            };
            let is_above_doubt = || open.get(at + 1).is_some_and(|next| !propose(next, &open[at + 2..]).1);
            let passes_on = is_sure && role == LineRole::Title && said != Some(role) && is_above_doubt();
            if let Some(said) = said.take_if(|_| !passes_on) {
                (role, is_sure) = (said, true);
            }
            if !is_sure && top.doubt.is_none() {
                top.doubt = Some((Phrase::AsksFirstLine { text: excerpt(&row.text()), line: row.line }, role));
            }
            top.roles.insert(row.line, role);
            top.header = (role == LineRole::Header).then(|| row.clone());
            if matches!(role, LineRole::Header | LineRole::Data) {
                break;
            }
        }
        top
    }

    /// The top of a list of words. `is_plain_word` says whether a word needs no capital.
    pub(crate) fn of_list(rows: &[Row<'a>], corrections: &Corrections, is_plain_word: impl Fn(&str) -> bool) -> Self {
        Self::of(rows, corrections, |row, below| {
            let is_over_header =
                below.split_first().is_some_and(|(next, rest)| header(next, rest) == Some((LineRole::Header, true)));
            match header(row, below) {
                Some(proposal) if !is_heading(row, below) => proposal,
                _ if is_over_header && is_capitalised(row.first_text()) && !is_field(row) => (LineRole::Title, true),
                _ => title(row, below, &is_plain_word),
            }
        })
    }

    /// Whether every line with letters is data.
    pub(crate) fn is_empty(&self) -> bool {
        self.roles.values().all(|&role| role == LineRole::Data)
    }

    /// What a row is.
    pub(crate) fn role(&self, row: &Row<'_>) -> LineRole {
        let is_empty = row.cut == Cut::Comment || row.texts().next().is_none();
        self.said(row).unwrap_or(if is_empty { LineRole::LeftOut } else { LineRole::Data })
    }

    /// The same, if that has been settled for this very row.
    pub(crate) fn said(&self, row: &Row<'_>) -> Option<LineRole> {
        self.roles.get(&row.line).copied()
    }
}

/// Whether a row has a number within a text, as `Week 6` has.
fn has_number(row: &Row<'_>) -> bool {
    let is_number = |word: &str| word.trim_start_matches(['#', '(']).starts_with(|c: char| c.is_ascii_digit());
    let is_bullet = |word: &str| word.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', ')']);
    let parts: Vec<&str> = row.first_text().split(' ').collect();
    (1..parts.len()).any(|at| is_number(parts[at]) && !(is_bullet(parts[at]) && at + 1 < parts.len()))
}

/// Whether a row is a field to fill in, such as `Name: ____`.
fn is_field(row: &Row<'_>) -> bool {
    let label = row.first_text();
    let is_label = Label::Name.is(label) || ["date", "class"].contains(&label.to_lowercase().as_str());
    let is_filled_in = row.cut == Cut::Pair && row.source.contains(':') && is_capitalised(label) && is_label;
    is_filled_in || row.source.contains("___") && is_capitalised(label) && Label::Name.is_in(row.source)
}

/// Whether a row is a heading wherever it stands among others: by a final colon, or a number or a label that they lack.
pub(crate) fn is_heading(row: &Row<'_>, others: &[Row<'_>]) -> bool {
    let (text, count) = (row.first_text(), row.texts().count());
    let is_alike = |other: &Row<'_>| other.cut == Cut::Typed && other.texts().count() == count;
    let is_as_wide = count > 1 && (row.cut == Cut::Cells || row.cut == Cut::Typed && most(others, is_alike));
    let is_named = is_capitalised(text) || Label::Other.is_in(text) || Label::Words.is_in(text);
    let is_dated = has_number(row) && is_named && !is_as_wide && !most(others, has_number);
    let is_labelled = count == 1 && is_capitalised(text) && words(text).skip(1).any(|word| Label::Words.is(word));
    let are_runs = || most(others, |other| other.cut != Cut::Sentence && words(other.first_text()).nth(1).is_some());
    let is_marked = row.cut != Cut::Sentence && !row.is_numbered() && (is_dated || is_labelled && !are_runs());
    is_marked || row.cells.iter().rfind(|cell| !cell.is_empty()).is_some_and(|cell| cell.ends_with(':'))
}

/// What a row of several cells is, if it may be a header. That is so when the cells below it are of another kind.
fn header(row: &Row<'_>, below: &[Row<'_>]) -> Option<Proposal> {
    if row.cut == Cut::Keys {
        return Some((LineRole::Header, true));
    }
    let is_table_row = matches!(row.cut, Cut::Cells | Cut::Typed)
        && (2..=MOST_HEADER_CELLS).contains(&row.cells.len())
        && !row.is_numbered();
    if !is_table_row || row.texts().any(is_sentence) || row.texts().count() < 2 && !row.cell(0).is_empty() {
        return None;
    }
    let under = |column| below.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let columns = || (0..row.cells.len()).filter(|&column| has_letters(row.cell(column)));
    let is_over = |is_kind: fn(&str) -> bool| columns().any(|at| !is_kind(row.cell(at)) && most(under(at), is_kind));
    let repeats =
        |column| under(column).nth(1).is_some() && under(column).all(|cell| Some(cell) == under(column).next());

    let has_capitals = row.texts().all(is_capitalised);
    let is_over_numbers = is_over(|cell| !has_letters(cell));
    let differs = is_over_numbers
        || is_over(|cell| words(cell).nth(2).is_some() || is_sentence(cell))
        || columns().any(repeats)
        || has_capitals && (is_over(|cell| !is_capitalised(cell)) || has_number(row) && !most(below, has_number));
    // A meaning may speak of a word too, but is longer than a label.
    let has_label = row.texts().any(|cell| Label::Words.is_in(cell) && words(cell).nth(2).is_none());
    let is_other_label = |cell: &str| Label::Clue.is_in(cell) || Label::Other.is(cell);
    let has_two_labels = has_label && row.texts().any(is_other_label);
    let is_saved = row.cut == Cut::Cells;

    let is_sure = is_over_numbers && (has_label || below.len() > 1)
        || has_capitals && differs && (has_label || is_saved || has_number(row))
        || has_two_labels && (differs || has_capitals && is_saved);
    let is_all_labels = || has_two_labels && row.texts().all(|cell| Label::Words.is_in(cell) || is_other_label(cell));
    if is_sure || (has_label && !below.is_empty() || is_all_labels()) && (is_saved || differs) {
        return Some((LineRole::Header, is_sure));
    }
    (has_capitals && differs).then_some((LineRole::Data, false))
}

/// What a row is that is no table's header. A title is unlike the rows below it, or stands apart from them.
fn title(row: &Row<'_>, below: &[Row<'_>], is_plain_word: impl Fn(&str) -> bool) -> Proposal {
    const TITLE: Proposal = (LineRole::Title, true);
    const DATA: Proposal = (LineRole::Data, true);
    if is_field(row) {
        return (LineRole::LeftOut, true);
    }
    let Some(next) = below.first() else { return DATA };
    let (text, is_single) = (row.first_text(), row.texts().count() == 1);
    let (has_capital, has_label) = (is_capitalised(text), Label::Words.is_in(text));
    if row.is_run_behind_label() {
        let is_one_of_several = below.iter().any(Row::is_run_behind_label);
        return if is_one_of_several || !has_number(row) { DATA } else { (LineRole::Title, false) };
    }
    let has_gap = next.line > row.line + 1 && below.windows(2).all(|two| two[1].line <= two[0].line + 1);
    let is_unlike = is_single || row.cut != next.cut;
    let stands_apart = below.len() > 1 && is_unlike && has_gap && (has_capital || has_label && is_single);
    let is_over_numbered = !row.is_numbered() && most(below, Row::is_numbered) && (is_unlike || has_capital);
    if row.is_numbered() && most(below, Row::is_numbered) {
        return DATA;
    }
    if is_single && Label::Words.is(text) && !has_number(row) && (stands_apart || is_over_numbered) {
        return (LineRole::Header, true);
    }
    if is_heading(row, below) || stands_apart || is_over_numbered || row.cut == Cut::Sentence {
        return TITLE;
    }

    let entries = || below.iter().filter(|other| other.cut != Cut::Sentence).map(Row::first_text);
    let is_only_capital = has_capital && !most(entries(), is_capitalised);
    let is_only_pair = row.cut == Cut::Pair && !most(below, |other| other.cut == Cut::Pair);
    if !is_single {
        let may_be_title = is_only_pair && is_only_capital && !row.texts().any(is_sentence);
        return if may_be_title && has_label { TITLE } else { (LineRole::Data, !may_be_title) };
    }
    let is_only_phrase = words(text).nth(1).is_some() && !most(entries(), |entry| words(entry).nth(1).is_some());
    // `Farm animals` is a title, but `New York` may be an entry.
    let is_in_sentence_case = is_only_capital && words(text).skip(1).any(|word| !is_capitalised(word));
    match (is_only_phrase, Label::Words.is(text)) {
        (true, _) if has_label && (has_capital || has_title_words(text)) || is_in_sentence_case => TITLE,
        (_, true) if is_only_capital => (LineRole::Header, true),
        (true, _) => (LineRole::Data, !has_capital && !has_label),
        (_, true) => (LineRole::Data, !has_capital),
        _ => (LineRole::Data, !(is_only_capital && (is_plain_word(text) || has_label || text.contains(' ')))),
    }
}

/// Whether a text in small letters has only the words of a title.
fn has_title_words(text: &str) -> bool {
    let usual = ["my", "our", "the", "this", "of", "for", "to", "list", "week", "banned", "allowed"];
    words(text).all(|word| Label::Words.is(word) || usual.contains(&word))
}

/// Whether a line at the top of some tiles or dice is a title, as it is if it has words and their last line has none.
pub(crate) fn is_title_over(line: &str, last: &str) -> bool {
    let groups =
        |line| str::split(line, |c: char| !c.is_alphanumeric() && !"./_".contains(c)).filter(|group| !group.is_empty());
    let is_long = |group: &str| group.chars().nth(2).is_some();
    let is_name = |group: &str| {
        group.starts_with(char::is_uppercase)
            && group.chars().skip(1).filter(|c| c.is_lowercase()).count() > 1
            && !group.chars().skip(1).any(char::is_uppercase)
    };
    let (count, last_count) = (groups(line).count(), groups(last).count());
    let is_phrase = groups(line).take(6).any(is_long) && count > 1 && !line.contains('/');
    let has_label = |line: &str| line.split_once(':').is_some_and(|(label, _)| has_letters(label));
    has_label(line) && !has_label(last)
        || groups(line).take(6).any(is_name) && !groups(last).any(is_name)
        || is_phrase && (count != last_count || !groups(last).any(is_long))
}
