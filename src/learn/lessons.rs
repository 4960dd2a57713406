//! The things that a round can teach. Each looks for its own kind among the common words that were missed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::endings::ending_of;
use crate::board::{Board, Cell};
use crate::game::{Answer, answer, path};
use crate::phrase::Phrase;
use crate::solve::Word;

/// The most words of a lesson.
const MOST_WORDS: usize = 5;
/// The tiles that the words of a family share, and the fewest words that make a family or a neglected corner.
const FAMILY_TILES: usize = 3;
const FEWEST_WORDS: usize = 3;
/// A corner is neglected if the player's words used it this much less than the board's do.
const NEGLECTED: f64 = 0.6;

/// One thing to learn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// `ending`, `near`, `anagram`, `corner`, `family` or `known`.
    pub kind: &'static str,
    /// The lesson as a sentence or two.
    pub text: String,
    /// The same for a page to translate.
    pub phrase: Phrase,
    /// The cells that it is about, if any.
    pub cells: Vec<[usize; 2]>,
    /// Missed words that show it.
    pub words: Vec<Example>,
}

/// A missed word in a lesson.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Example {
    #[serde(flatten)]
    pub answer: Answer,
    /// The player's own word that leads to it.
    pub from: Option<String>,
    /// Its usual meaning, where one was looked up.
    pub meaning: Option<String>,
}

/// What the lessons are drawn from.
pub(super) struct Teacher<'a> {
    pub(super) board: &'a Board,
    pub(super) found: &'a [&'a Word],
    /// Those that no lesson has shown yet, the most worth learning first.
    pub(super) missed: Vec<&'a Word>,
}

impl<'a> Teacher<'a> {
    /// The words with an ending that the player overlooks.
    pub(super) fn ending(&mut self, ending: &str) -> Option<Lesson> {
        let language = self.board.language();
        let stem = |word: &Word| {
            self.found.iter().find(|own| word.letters().strip_suffix(ending) == Some(own.letters())).copied()
        };
        let words = self.missed.iter().filter(|word| ending_of(word.letters(), language) == Some(ending));
        let words: Vec<_> = words.map(|&word| (word, stem(word))).collect();
        let phrase = Phrase::LessonOfEnding { letters: language.upper(ending), count: words.len() };
        self.lesson("ending", phrase, &[], words)
    }

    /// The words that one more letter or an ending would have made of the player's own.
    pub(super) fn near(&mut self) -> Option<Lesson> {
        let language = self.board.language();
        let is_near = |own: &Word, word: &Word| {
            let letters = word.letters();
            let without = |(at, letter): (usize, char)| [&letters[..at], &letters[at + letter.len_utf8()..]].concat();
            let stem = ending_of(letters, language).and_then(|ending| letters.strip_suffix(ending));
            word.length() > own.length()
                && (stem == Some(own.letters())
                    || letters.char_indices().map(without).any(|less| less == own.letters()))
        };
        let words = self.led_to(is_near);
        let phrase = Phrase::LessonOfNearWords { count: words.len() };
        self.lesson("near", phrase, &[], words)
    }

    /// The words that have the very letters of the player's own.
    pub(super) fn anagram(&mut self) -> Option<Lesson> {
        let sorted = |word: &Word| {
            let mut letters: Vec<char> = word.letters().chars().collect();
            letters.sort_unstable();
            letters
        };
        let words = self.led_to(|own, word| own.letters().len() == word.letters().len() && sorted(own) == sorted(word));
        let phrase = Phrase::LessonOfAnagrams { count: words.len() };
        self.lesson("anagram", phrase, &[], words)
    }

    /// The corner whose tiles the player used least, for what it had to give.
    pub(super) fn corner(&mut self) -> Option<Lesson> {
        let (size, all) = (self.board.size(), [self.found, &self.missed].concat());
        let corners = [
            (Phrase::TopLeft, false, false),
            (Phrase::TopRight, false, true),
            (Phrase::BottomLeft, true, false),
            (Phrase::BottomRight, true, true),
        ];
        let neglect = |(name, is_low, is_right): (Phrase, bool, bool)| {
            let is_in_half =
                |index: usize, count: usize, is_far: bool| (if is_far { count - 1 - index } else { index }) < count / 2;
            let is_inside = |cell: &Cell| {
                is_in_half(cell.row(), size.rows(), is_low) && is_in_half(cell.column(), size.columns(), is_right)
            };
            let share = |words: &[&Word]| {
                let cells = words.iter().flat_map(|word| word.path());
                cells.clone().filter(|cell| is_inside(cell)).count() as f64 / cells.count() as f64
            };
            let lies_there =
                |word: &&&Word| 2 * word.path().iter().filter(|cell| is_inside(cell)).count() >= word.path().len();
            let words: Vec<_> = self.missed.iter().filter(lies_there).map(|&word| (word, None)).collect();
            let used = share(self.found) / share(&all);
            let is_neglected = used < NEGLECTED && self.found.len().min(words.len()) >= FEWEST_WORDS;
            is_neglected.then(|| (used, name, size.cells().filter(is_inside).collect::<Vec<_>>(), words))
        };
        let (_, name, cells, words) =
            corners.into_iter().filter_map(neglect).min_by(|one, other| one.0.total_cmp(&other.0))?;
        let phrase = Phrase::LessonOfCorner { corner: name.into(), count: words.len() };
        self.lesson("corner", phrase, &cells, words)
    }

    /// The most words that run through the same few tiles.
    pub(super) fn family(&mut self) -> Option<Lesson> {
        let mut families = BTreeMap::<&[Cell], Vec<_>>::new();
        for &word in &self.missed {
            for cells in word.path().windows(FAMILY_TILES) {
                families.entry(cells).or_default().push((word, None));
            }
        }
        let (cells, words) = families
            .into_iter()
            .min_by_key(|(_, words)| Reverse(words.len()))
            .filter(|(_, words)| words.len() >= FEWEST_WORDS)?;
        let letters: String = cells.iter().map(|&cell| self.board.tile(cell).letters()).collect();
        let phrase = Phrase::LessonOfFamily { letters: self.board.language().upper(&letters), count: words.len() };
        self.lesson("family", phrase, cells, words)
    }

    /// The best of whatever is left.
    pub(super) fn known(&mut self) -> Option<Lesson> {
        let words = self.missed.iter().map(|&word| (word, None)).collect();
        self.lesson("known", Phrase::LessonOfKnownWords, &[], words)
    }

    /// Each missed word that one of the player's own leads to, with that one.
    fn led_to(&self, leads: impl Fn(&Word, &Word) -> bool) -> Vec<(&'a Word, Option<&'a Word>)> {
        let from = |word: &'a Word| Some((word, Some(*self.found.iter().find(|own| leads(own, word))?)));
        self.missed.iter().filter_map(|&word| from(word)).collect()
    }

    /// A lesson, unless it has no words. No later one repeats those that it shows.
    fn lesson(
        &mut self,
        kind: &'static str,
        phrase: Phrase,
        cells: &[Cell],
        mut words: Vec<(&Word, Option<&Word>)>,
    ) -> Option<Lesson> {
        words.truncate(MOST_WORDS);
        self.missed.retain(|word| words.iter().all(|(shown, _)| shown.letters() != word.letters()));
        let example = |(word, from): (&Word, Option<&Word>)| Example {
            answer: answer(word),
            from: from.map(|own| own.text().into()),
            meaning: None,
        };
        (!words.is_empty()).then(|| Lesson {
            kind,
            text: phrase.to_string(),
            phrase,
            cells: path(cells),
            words: words.into_iter().map(example).collect(),
        })
    }
}
