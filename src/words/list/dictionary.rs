//! A list of all the words of a game, in which a phrase is no entry.

use super::form::ListForm;
use super::plan::{Columns, Plan, has_linking_word, list_rows};
use super::report::{ListReport, Skip};
use crate::error::{Error, Problem, Result};
use crate::reading::{Corrections, Cut, LineRole, Role, Row, SAMPLE_ROWS, has_letters, most};
use crate::text::{excerpt, is_blank, is_quote, lines};

/// The most entries in a word list.
const MAX_ENTRIES: usize = 5_000_000;

/// A word list, and where its words are.
pub(super) struct Dictionary<'a> {
    text: &'a str,
    plan: Plan<'a>,
    /// With none, a row gives the one word of its first cell, or of the column of words.
    form: Option<ListForm>,
}

/// The pieces of a text that are no numbers. An apostrophe or a hyphen parts none, so `don't` stays whole.
fn fields<'a>(cells: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let is_number = |field: &str| field.starts_with(|c: char| c.is_ascii_digit()) && field.parse::<f64>().is_ok();
    let unquoted = |field: &'a str| field.strip_prefix(['\'', '‘'])?.strip_suffix(['\'', '’']);
    let fields = cells.flat_map(|cell| cell.split(|c| is_blank(c) || is_quote(c) || ",;:|=".contains(c)));
    fields
        .filter(move |field| has_letters(field) && !is_number(field))
        .map(move |field| unquoted(field).unwrap_or(field))
}

/// The form of a list whose rows mostly have several fields, with no sign of which are words.
fn form_of(data: &[Row<'_>]) -> Result<Option<ListForm>> {
    let is_marked = |row: &Row<'_>| row.cut == Cut::Pair || row.source.contains(['(', '[', '{', '<']);
    let is_defined = |row: &Row<'_>| is_marked(row) || row.texts().skip(1).any(|cell| cell.contains(' '));
    let is_several = |row: &Row<'_>| fields(row.texts()).nth(1).is_some();
    let Some(sample) = data.iter().find(|row| is_several(row)).filter(|_| most(data, is_several)) else {
        return Ok(None);
    };
    let is_one_sorted_run = data.iter().flat_map(|row| fields(row.texts())).map(str::to_lowercase).is_sorted();
    let is_prose =
        |row: &&Row<'_>| is_defined(row) || row.text().split_once(' ').is_some_and(|(_, rest)| has_linking_word(rest));
    if !data.iter().any(is_defined) && (data.len() == 1 || is_one_sorted_run && data.len() > 2) {
        Ok(Some(ListForm::Words))
    } else if data.iter().filter(is_prose).count() * 2 >= data.len() {
        Ok((!most(data, |row| row.texts().nth(1).is_some())).then_some(ListForm::First))
    } else {
        Err(Error::from(Problem::AmbiguousList { sample: excerpt(&sample.text()) }).on_line(sample.line))
    }
}

impl<'a> Dictionary<'a> {
    /// Looks at the top of a list. Fails where only the user can say what the fields mean.
    pub(super) fn of(text: &'a str, form: Option<ListForm>, corrections: &Corrections) -> Result<Self> {
        let mut plan = Plan::of(text, corrections, |_| false)?;
        let is_named = corrections.column.is_some() || plan.top.header.is_some() && plan.doubt.is_none();
        let form = match plan.columns {
            _ if form.is_some() => form,
            Columns::One { .. } if is_named => None,
            Columns::All if is_named => Some(ListForm::Words),
            _ => form_of(&plan.data)?,
        };
        plan.columns = if is_named { plan.columns } else { Columns::Mixed };
        Ok(Self { text, plan, form })
    }

    /// Whether the words stand beside counts that fall from the top, and so come commonest first.
    pub(super) fn is_by_frequency(&self) -> bool {
        let number =
            |piece: &str| piece.parse::<f64>().ok().filter(|_| piece.starts_with(|c: char| c.is_ascii_digit()));
        let count = |row: &Row<'_>| row.cells.iter().flat_map(|cell| cell.split(' ')).filter_map(number).next_back();
        let counts: Vec<f64> = self.plan.data.iter().map(count).collect::<Option<_>>().unwrap_or_default();
        counts.is_sorted_by(|one, other| one >= other) && counts.first() > counts.last()
    }

    /// Passes on each word with the number of its line, and reports on the rest.
    pub(super) fn read_words(&self, mut visit: impl FnMut(&str, usize)) -> Result<ListReport> {
        // Most long lists have just one word on each line. Cutting those into cells is a third of the time to load them.
        let is_as_it_stands = self.form.is_none() && matches!(self.plan.columns, Columns::Mixed);
        let is_bare = self.text.chars().all(|c| c.is_alphabetic() || c == '\n');
        if !(is_as_it_stands && self.plan.top.is_empty() && is_bare) {
            return self.read(|word, row| visit(word, row.line));
        }
        for (count, (word, line)) in lines(self.text).zip(1..).filter(|(word, _)| !word.is_empty()).enumerate() {
            check_count(count + 1)?;
            visit(word, line);
        }
        Ok(ListReport::new(false))
    }

    /// Passes on each word with its row, and reports on the rest.
    pub(super) fn read(&self, mut visit: impl FnMut(&str, &Row<'_>)) -> Result<ListReport> {
        // Such a file starts with the number of its stems, and has their flags behind a slash.
        let has_count = self.text.lines().next().is_some_and(|line| line.trim().parse::<u32>().is_ok());
        let is_hunspell = has_count && self.plan.data.iter().any(|row| row.source.contains('/'));
        let (mut report, mut count) = (ListReport::new(is_hunspell), 0);
        for row in list_rows(self.text)? {
            let before = count;
            match self.plan.top.role(&row) {
                LineRole::Title | LineRole::Header => report.skip(Skip::Heading, row.line, &row.text()),
                role => {
                    for word in self.words(&row).into_iter().filter(|_| role == LineRole::Data) {
                        count += 1;
                        visit(self.bare(word), &row);
                    }
                    if count == before {
                        report.skip(Skip::NotOneWord, row.line, &row.text());
                    }
                }
            }
            check_count(count)?;
        }
        Ok(report)
    }

    /// The words of a row of data.
    fn words<'r>(&self, row: &'r Row<'_>) -> Vec<&'r str> {
        let cell = match (self.form, self.plan.columns) {
            (Some(ListForm::Words), _) => return fields(row.texts()).collect(),
            (Some(ListForm::First), _) => return fields(row.texts()).take(1).collect(),
            (Some(ListForm::Last), _) => return fields(row.texts()).last().into_iter().collect(),
            (None, Columns::One { word, .. }) => row.cell(word),
            (None, _) => row.first_text(),
        };
        let before_remark = [" (", " [", " {", " <"].iter().find_map(|mark| cell.split_once(mark));
        let lone: Vec<&str> = fields([before_remark.map_or(cell, |(word, _)| word)].into_iter()).collect();
        if lone.len() == 1 { lone } else { Vec::new() }
    }

    /// A field without a bullet or a final stop. In a long list, those mark an ending or an abbreviation.
    fn bare<'r>(&self, field: &'r str) -> &'r str {
        let is_long = self.plan.data.len() > SAMPLE_ROWS * 9 / 10;
        if is_long { field } else { field.trim_start_matches(['•', '·', '*', '-', '–']).trim_end_matches('.') }
    }

    /// What a row says of its word, where that is a meaning and not just a number.
    pub(super) fn meaning(&self, word: &str, row: &Row<'_>) -> Option<String> {
        let clue = self.plan.cells(row).find(|&(cell, role)| role == Role::Clue && !cell.starts_with(word));
        let text = if row.cut == Cut::Typed { row.text() } else { row.texts().collect::<Vec<_>>().join(", ") };
        let (before, after) = text.split_once(word).filter(|_| self.form != Some(ListForm::Words))?;
        let sides = [after, before].map(|side| side.trim_matches(|c| is_blank(c) || ",;:|=-–—".contains(c)));
        clue.map(|(cell, _)| cell).into_iter().chain(sides).find(|side| has_letters(side)).map(String::from)
    }
}

/// Refuses a list with so many entries.
pub(super) fn check_count(count: usize) -> Result<()> {
    let too_large = || Problem::TooLarge { what: "the word list", limit: MAX_ENTRIES, unit: "entries" }.into();
    if count <= MAX_ENTRIES { Ok(()) } else { Err(too_large()) }
}
