//! The words of a class, by their patterns.
//!
//! Two words have the same *pattern* if each letter of one may stand in the same cells as that of the other. They then
//! have the same paths, which are looked for only once.

use super::class::Class;
use super::letters::{MAX_LETTERS, ones};
use super::paths::Paths;
use super::words::{Word, Words};
use super::{MAX_CELLS, TooLarge};

/// The words that have no letter outside a class.
#[derive(Debug)]
pub(super) struct Patterns {
    /// Those of one pattern are together, and so are patterns that begin alike.
    words: Vec<Word>,
    /// Where each pattern's words end.
    ends: Vec<usize>,
}

/// What a class's paths come to.
#[derive(Debug)]
pub(super) struct Survey {
    /// The number of ways to spell a word, which is the most terms that the class can have.
    pub(super) spellings: usize,
    /// For each cell, the points of those that cross it.
    pub(super) points_through: [u64; MAX_CELLS],
}

impl Patterns {
    /// Sorts the words for a class, whatever the order of its cells.
    pub(super) fn new(words: &Words, class: &Class) -> Self {
        let cells_with = class.cells_with();
        let first_alike = cells_with.map(|cells| cells_with.iter().take_while(|&&other| other != cells).count());
        let pattern = |word: &Word| {
            let mut digits = 0_u128;
            for &symbol in &word.symbols {
                digits = digits << MAX_LETTERS.ilog2() | first_alike[usize::from(symbol)] as u128;
            }
            // With the first letter on top, these numbers sort as words do.
            (digits << (MAX_LETTERS.ilog2() as usize * (MAX_CELLS - word.symbols.len())), word.symbols.len())
        };
        let is_possible = |word: &&Word| word.symbols.iter().all(|&symbol| cells_with[usize::from(symbol)] != 0);
        let mut sorted: Vec<_> = words.all.iter().filter(is_possible).map(|word| (pattern(word), word)).collect();
        sorted.sort_unstable_by_key(|&(pattern, _)| pattern);

        let mut patterns = Self { words: Vec::with_capacity(sorted.len()), ends: Vec::new() };
        for alike in sorted.chunk_by(|one, other| one.0 == other.0) {
            patterns.words.extend(alike.iter().map(|&(_, word)| word.clone()));
            patterns.ends.push(patterns.words.len());
        }
        patterns
    }

    /// Visits the words of each pattern that the class can spell, with the paths that spell them.
    pub(super) fn visit(&self, class: &Class, mut visit: impl FnMut(&[Word], &Paths<'_>)) -> Result<(), TooLarge> {
        let (cells_with, mut paths, mut start) = (class.cells_with(), Paths::new(&class.neighbours), 0);
        for &end in &self.ends {
            let words = &self.words[start..end];
            paths.spell(words[0].symbols.iter().map(|&symbol| cells_with[usize::from(symbol)]))?;
            if paths.count() > 0 {
                visit(words, &paths);
            }
            start = end;
        }
        Ok(())
    }

    /// Counts the paths of the class. `points` has those of each grade.
    pub(super) fn survey(&self, class: &Class, points: &[u32]) -> Result<Survey, TooLarge> {
        let mut survey = Survey { spellings: 0, points_through: [0; _] };
        self.visit(class, |words, paths| {
            let points: u64 = words.iter().map(|word| u64::from(points[word.grade as usize])).sum();
            survey.spellings = survey.spellings.saturating_add(words.len().saturating_mul(paths.count()));
            for cells in paths.cell_sets() {
                for cell in ones(cells) {
                    survey.points_through[cell] += points;
                }
            }
        })?;
        Ok(survey)
    }
}
