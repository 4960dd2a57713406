//! Builds boards from a list's own words, on which each mistake changes what a solver prints.

use super::flaw::{Flaw, Mistake, Reuse};
use super::imitation::Imitation;
use super::imitator::{Found, Habits, Imitator, check_size};
use super::layout::Layout;
use crate::board::{Board, Size};
use crate::error::{Problem, Result};
use crate::generate::tiles_of;
use crate::random::Random;
use crate::rules::Rules;
use crate::solve::find_words;
use crate::words::{Entry, Lexicon, Vocabulary};

/// The most boards of the full size. Each is one more run of the solver.
const MOST_BOARDS: usize = 20;
/// The most boards of each smaller size, which are there to give small examples.
const MOST_SMALL_BOARDS: usize = 2;
/// How many boards are built for each that is taken.
const CANDIDATES: usize = 16;
/// How many sets of candidates in a row may bring nothing before the remaining goals are given up.
const PATIENCE: usize = 6;
/// The wrong words that each flaw should cause. One board counts for half of them at most.
const WORDS_PER_FLAW: usize = 4;
/// How many words a goal has to choose from.
const CHOICE_OF_WORDS: usize = 300;
/// The most steps that a right search may take for each cell, so that a slow language has time enough.
const MOST_STEPS_PER_CELL: u64 = 4000;

/// The boards to test a solver on, smallest first: of one size, or else squares up to the size of the rules.
///
/// The same words and rules always give the same boards. No rude or banned word can be spelled on them.
pub fn telling_boards(vocabulary: &Vocabulary, rules: Rules, only: Option<Size>) -> Result<Vec<Board>> {
    let full = check_size(only.unwrap_or(rules.size()))?;
    let lexicon = vocabulary.lexicon();
    let mut builder = Builder {
        lexicon,
        screened: vocabulary.cleaned().screened(),
        imitator: Imitator::new(lexicon, rules),
        words: lexicon.entries().collect(),
        random: Random::new(0),
    };
    builder.random.shuffle(&mut builder.words);
    let mut boards = Vec::new();
    if only.is_none() {
        for side in 2..full.rows().min(full.columns()) {
            boards.extend(builder.boards(Size::square(side), MOST_SMALL_BOARDS, false));
        }
    }
    boards.extend(builder.boards(full, MOST_BOARDS, true));
    if boards.is_empty() { Err(Problem::NoPlayableWords.into()) } else { Ok(boards) }
}

/// What some board should show.
#[derive(Clone, Copy, Debug)]
enum Aim<'a> {
    /// That a solver has a flaw.
    Flaw(Flaw),
    /// That it finds a word with a letter.
    Letter(char),
    /// That it finds one word, such as the last of the list.
    Word(&'a str),
}

/// An aim, and how far it is from being met.
struct Goal<'a> {
    aim: Aim<'a>,
    /// The tiles of some words that may serve it.
    words: Vec<Vec<char>>,
    wanted: usize,
}

/// What the building of boards works with.
struct Builder<'a> {
    lexicon: &'a Lexicon,
    screened: Lexicon,
    imitator: Imitator<'a>,
    /// The whole list, in a random order.
    words: Vec<Entry<'a>>,
    random: Random,
}

impl<'a> Builder<'a> {
    /// Takes the board that meets the most goals, again and again.
    fn boards(&mut self, size: Size, most: usize, is_thorough: bool) -> Vec<Board> {
        let mut goals = self.goals(size, is_thorough);
        let letters: Vec<char> =
            self.words.iter().take(CHOICE_OF_WORDS).flat_map(|word| word.letters.chars()).collect();
        let (mut boards, mut failures) = (Vec::new(), 0);
        while boards.len() < most && failures < PATIENCE && !goals.is_empty() {
            let mut candidates = Vec::new();
            for _ in 0..CANDIDATES {
                let board = self.build(size, &goals, &letters);
                if !boards.contains(&board) {
                    candidates.push((self.gains(&board, &goals), board));
                }
            }
            candidates.retain(|(gains, _)| gains.iter().any(|&gain| gain > 0));
            let Some((gains, board)) = candidates.into_iter().max_by_key(|(gains, _)| gains.iter().sum::<usize>())
            else {
                failures += 1;
                continue;
            };
            for (goal, gain) in goals.iter_mut().zip(gains) {
                goal.wanted -= gain;
            }
            goals.retain(|goal| goal.wanted > 0);
            boards.push(board);
            failures = 0;
        }
        boards
    }

    /// The goals for boards of a size. Thorough ones are also meant to catch faults that have no name.
    fn goals(&self, size: Size, is_thorough: bool) -> Vec<Goal<'a>> {
        let rules = self.imitator.rules;
        let mut flaws = Flaw::all(&[size], rules);
        // A length that is further off shows wherever the nearest one does.
        flaws.retain(|flaw| !matches!(flaw, Flaw::MinLength(length) if length.abs_diff(rules.min_length()) > 1));
        let mut aims: Vec<Aim<'a>> = flaws.into_iter().map(Aim::Flaw).collect();
        if is_thorough {
            aims.extend(self.lexicon.language().letters().iter().copied().map(Aim::Letter));
            let fitting =
                || self.words.iter().filter(|word| (rules.min_length()..=size.area()).contains(&word.length()));
            let first = fitting().min_by_key(|word| word.letters);
            let last = fitting().max_by_key(|word| word.letters);
            let longest = fitting().max_by_key(|word| word.length());
            // A solver that counts dice for letters loses only such a word.
            let shortest_with_qu =
                fitting().filter(|word| word.letters.contains("qu")).min_by_key(|word| word.length());
            aims.extend(
                [first, last, longest, shortest_with_qu].into_iter().flatten().map(|word| Aim::Word(word.letters)),
            );
        }
        let goal = |aim| {
            let wanted = if is_thorough && matches!(aim, Aim::Flaw(_)) { WORDS_PER_FLAW } else { 1 };
            Goal { aim, words: self.words_for(aim, size), wanted }
        };
        aims.into_iter().map(goal).filter(|goal| !goal.words.is_empty()).collect()
    }

    /// The tiles of some words that may serve an aim.
    fn words_for(&self, aim: Aim<'_>, size: Size) -> Vec<Vec<char>> {
        let rules = self.imitator.rules;
        let is_word = |letters: &str| letters.chars().count() >= rules.min_length() && self.lexicon.contains(letters);
        let serves = |word: &&Entry<'_>| match aim {
            Aim::Flaw(Flaw::MinLength(length)) => word.length() == length.min(rules.min_length()),
            _ if word.length() < rules.min_length() => false,
            Aim::Flaw(Flaw::OtherQ) => word.letters.contains('q'),
            Aim::Flaw(Flaw::Stop(_)) => word.letters.char_indices().any(|(end, _)| is_word(&word.letters[..end])),
            Aim::Flaw(Flaw::Reuse(Reuse::First)) => {
                word.letters.chars().skip(2).any(|letter| word.letters.starts_with(letter))
            }
            Aim::Flaw(Flaw::Reuse(_)) => word.letters.chars().any(|letter| word.letters.matches(letter).count() > 1),
            Aim::Flaw(_) => true,
            Aim::Letter(letter) => word.letters.contains(letter),
            Aim::Word(letters) => word.letters == letters,
        };
        let fitting = self.words.iter().filter(|word| word.length() <= size.area() + 1).filter(serves);
        let mut words = Vec::new();
        for word in fitting.take(CHOICE_OF_WORDS) {
            words.extend(tiles_of(word.letters, rules.plain_q()));
            if matches!(aim, Aim::Flaw(Flaw::OtherQ)) {
                words.extend(tiles_of(word.letters, !rules.plain_q()));
            }
        }
        words
    }

    /// A board with a word for as many of the goals as fit.
    fn build(&mut self, size: Size, goals: &[Goal<'_>], letters: &[char]) -> Board {
        let mut chosen: Vec<_> = goals.iter().map(|goal| (goal.aim, self.random.pick(&goal.words))).collect();
        self.random.shuffle(&mut chosen);
        let rules = self.imitator.rules;
        let mut layout = Layout::new(size, &mut self.random);
        for (aim, word) in chosen {
            // A word that a flaw adds lies as that solver steps. One that a flaw loses lies as a right solver does.
            let imitation = match aim {
                Aim::Flaw(flaw @ (Flaw::Reuse(_) | Flaw::Wrap(_))) => Imitation::of(flaw),
                _ => Imitation::RIGHT,
            };
            let mut habits = Habits::of(&imitation, size, rules);
            if let Aim::Flaw(Flaw::LostStart(_, cell)) = aim {
                habits.starts = vec![cell];
            }
            layout.lay(word, &habits);
        }
        layout.filled(letters, self.lexicon.language()).with_plain_q(rules.plain_q())
    }

    /// How much nearer a board brings each goal. One that may not be used has no gains.
    fn gains(&mut self, board: &Board, goals: &[Goal<'_>]) -> Vec<usize> {
        let screened = find_words(board, &self.screened, self.imitator.rules.with_min_length(1));
        let effort = self.imitator.effort;
        let right = self.imitator.run(&Imitation::RIGHT, board);
        let is_quick = self.imitator.effort - effort <= MOST_STEPS_PER_CELL * board.size().area() as u64;
        if !is_quick || !screened.is_ok_and(|rude| rude.words().is_empty()) {
            return Vec::new();
        }
        goals.iter().map(|goal| self.shown(goal.aim, board, &right).min(goal.wanted).min(WORDS_PER_FLAW / 2)).collect()
    }

    /// How many words of a board serve an aim.
    fn shown(&mut self, aim: Aim<'_>, board: &Board, right: &Found) -> usize {
        let words = right.keys().filter_map(|&word| self.imitator.trie.word(word));
        match aim {
            Aim::Letter(letter) => words.filter(|word| word.letters.contains(letter)).count(),
            Aim::Word(letters) => words.filter(|word| word.letters == letters).count(),
            Aim::Flaw(flaw) => {
                let found = self.imitator.run(&Imitation::of(flaw), board);
                let kept = found.keys().filter(|word| right.contains_key(word)).count();
                let wrong = found.len() + right.len() - 2 * kept;
                // A leak is known by the few words that it leaves.
                if flaw.mistake() == Mistake::NoBacktrack { wrong.min(kept) } else { wrong }
            }
        }
    }
}
