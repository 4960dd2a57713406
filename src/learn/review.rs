//! What there is to learn from one game.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::Serialize;

use super::endings::{HABIT_GAMES, overlooked};
use super::lessons::{Lesson, Teacher};
use super::{Game, WordList};
use crate::error::Result;
use crate::game::{Answer, answer, faces};
use crate::phrase::Phrase;
use crate::score::solve_once;
use crate::solve::{Word, sort_best_first};
use crate::words::{Meaning, Vocabulary};

/// The most lessons. More would not be remembered.
const MOST_LESSONS: usize = 4;
/// How many equal parts the pace divides a round into.
const PARTS: usize = 6;

/// A game's lessons, and then all its words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// In the written form.
    pub board: String,
    /// What each die shows, row by row.
    pub faces: Vec<Vec<String>>,
    /// The most worth learning first.
    pub lessons: Vec<Lesson>,
    /// Null for a puzzle, and for a game whose times were not kept.
    pub pace: Option<Pace>,
    /// The player's words, in the order found.
    pub found: Vec<Answer>,
    /// The others: the common ones first, and of each kind the best.
    pub missed: Vec<Answer>,
}

/// When the words were found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pace {
    /// How long the round lasted.
    pub elapsed_ms: u64,
    /// How many words each sixth of it had.
    pub words: [usize; PARTS],
    /// The same as a sentence.
    pub text: String,
    /// The same for a page to translate.
    pub phrase: Phrase,
}

impl Review {
    /// Reviews a game. The games before it, oldest first, show which of its faults are habits.
    ///
    /// A missed word that the vocabulary bars is left out, even if it counted in that game.
    pub fn of(game: &Game, earlier: &[Game], vocabulary: &Vocabulary) -> Result<Self> {
        let (board, language) = (&game.spec.board, game.spec.board.language());
        let vocabulary = vocabulary.allowing(game.missed.iter()).keeping(game.words.iter());
        // A handicap or a spelling list lets a player have shorter words than the rules do.
        let solution = solve_once(board, vocabulary.lexicon(), game.spec.rules.with_min_length(1))?;
        let solution = solution.requiring(&game.spec.required);
        let on_board =
            |words: &WordList| -> Vec<&Word> { words.iter().filter_map(|word| solution.get(word)).collect() };
        let (found, mut missed) = (on_board(&game.words), on_board(&game.missed));
        missed.retain(|word| word.level().is_fair());
        missed.sort_by_key(|word| (!word.level().is_everyday(), Reverse((word.points(), word.length())), word.level()));

        let mut endings = overlooked([game], language);
        endings.extend(overlooked(earlier.iter().rev().take(HABIT_GAMES).chain([game]), language));
        endings.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut teacher = Teacher { board: solution.board(), found: &found, missed };
        let ending = endings.iter().find_map(|(ending, _)| teacher.ending(ending));
        let lessons = [ending, teacher.near(), teacher.anagram(), teacher.corner(), teacher.family(), teacher.known()];

        let own: HashSet<&str> = found.iter().map(|word| word.letters()).collect();
        let is_missed = |word: &&Word| word.length() >= game.spec.rules.min_length() && !own.contains(word.letters());
        let mut missed: Vec<&Word> = solution.words().iter().filter(is_missed).collect();
        sort_best_first(&mut missed);
        Ok(Self {
            board: board.to_string(),
            faces: faces(solution.board()),
            lessons: lessons.into_iter().flatten().take(MOST_LESSONS).collect(),
            pace: pace(game),
            found: found.iter().copied().map(answer).collect(),
            missed: missed.into_iter().map(answer).collect(),
        })
    }

    /// The same with a meaning for each word of a lesson, given those of any folded letters. Each is clean.
    #[must_use]
    pub fn with_meanings(mut self, meanings_of: impl Fn(&str) -> Vec<Meaning>) -> Self {
        for example in self.lessons.iter_mut().flat_map(|lesson| &mut lesson.words) {
            let mut meanings = meanings_of(&example.answer.letters);
            meanings.retain(Meaning::is_clean);
            // "Plural of doll" says little without the sense of doll that follows it.
            let base = meanings.get(1).filter(|next| next.headword != meanings[0].headword);
            example.meaning = meanings
                .first()
                .map(|first| base.iter().fold(first.text.clone(), |text, base| format!("{text}: {}", base.text)));
        }
        self
    }
}

/// A game's pace, if it has one.
fn pace(game: &Game) -> Option<Pace> {
    let elapsed_ms =
        game.times.iter().max().filter(|_| !game.spec.rules.is_puzzle())?.saturating_add(1).max(game.elapsed_ms);
    let mut words = [0; PARTS];
    for &at in &game.times {
        words[(PARTS - 1).min((at as f64 / elapsed_ms as f64 * PARTS as f64) as usize)] += 1;
    }
    let phrase = Phrase::Pace { count: words[0] + words[1], last: words[PARTS - 2] + words[PARTS - 1] };
    Some(Pace { elapsed_ms, words, text: phrase.to_string(), phrase })
}
