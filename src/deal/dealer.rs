//! Turns choices into a round. That may take a while, so a server does it on other threads.

use std::sync::Arc;
use std::time::Duration;

use super::almanac::{Almanac, puzzle_in};
use super::choices::Choices;
use super::generators::{Generators, Recipe};
use super::purpose::Purpose;
use super::shelves::{Loader, Shelves};
use crate::board::Dice;
use crate::error::Result;
use crate::game::{Opponent, Spec};
use crate::generate::{Conditions, Generator, Speller, fitting_words};
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::words::{Language, SpellingList, Vocabulary};

/// A round that has no players yet.
#[derive(Clone, Debug)]
pub struct Dealt {
    /// How it is set up.
    pub spec: Spec,
    /// Who plays against a lone player.
    pub opponent: Opponent,
    /// Whether the board had to be searched for, though the player expects a roll.
    pub is_arranged: bool,
    /// The spelling words that are left for later rounds.
    pub spelling_left: Vec<String>,
}

/// Has the words, and deals the rounds.
#[derive(Debug)]
pub struct Dealer {
    shelves: Shelves,
    generators: Generators,
    almanac: Option<Almanac>,
}

impl Dealer {
    /// A dealer of some words. If they are clean, every round is.
    pub fn new(words: Vocabulary) -> Self {
        Self { shelves: Shelves::of(words), generators: Generators::default(), almanac: None }
    }

    /// A dealer of some languages, the usual one first, that has no list yet.
    pub fn loading(languages: impl Iterator<Item = Language>, load: Loader) -> Self {
        Self { shelves: Shelves::empty(), generators: Generators::default(), almanac: None }
            .with_languages(languages, load)
    }

    /// The same with more languages, and the way to load their lists.
    #[must_use]
    pub fn with_languages(mut self, more: impl Iterator<Item = Language>, load: Loader) -> Self {
        self.shelves.add(more, load);
        self
    }

    /// The same with the daily puzzles that were dealt ahead. They suit only the built-in English words.
    #[must_use]
    pub fn with_puzzles(self, almanac: Almanac) -> Self {
        Self { almanac: Some(almanac), ..self }
    }

    /// The language of a round that names none.
    pub fn usual_language(&self) -> Language {
        self.shelves.usual_language()
    }

    /// The languages that it deals in.
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|&language| self.shelves.has(language))
    }

    /// Whether every round is clean, whatever its settings.
    pub fn is_always_clean(&self) -> bool {
        self.shelves.is_always_clean
    }

    /// The words that count.
    pub fn vocabulary(&self, language: Language, is_clean: bool) -> Result<&Vocabulary> {
        self.shelves.vocabulary(language, is_clean)
    }

    /// The words that count in a round.
    pub fn words_of<P>(&self, spec: &Spec<P>) -> Result<&Vocabulary> {
        self.vocabulary(spec.board.language(), spec.is_clean)
    }

    /// Deals one of a seed's many rounds.
    pub fn deal(&self, choices: &Choices, seed: u64, number: u64) -> Result<Dealt> {
        let keeps_all_words = choices.screens_only_rolls && choices.board.is_some();
        let vocabulary = self.vocabulary(choices.language, choices.is_clean && !keeps_all_words)?;
        let mut spelling_left = choices.spelling.clone();
        let mut is_arranged = false;
        let mut spec = if let Some(spec) = self.puzzle_of_the_day(choices, seed)? {
            spec
        } else if let Some(board) = &choices.board {
            Spec::new(board.clone(), choices.rules, Vec::new())
        } else if !spelling_left.is_empty() {
            spelling_round(&mut spelling_left, choices, vocabulary, seed.wrapping_add(number))?
        } else {
            let drill = fitting_words(&choices.drill, vocabulary, choices.rules)?;
            let purpose = if drill.is_empty() { Purpose::of_rules(choices.rules) } else { Purpose::DRILL };
            let generated = self.generator(choices, purpose, &drill)?.numbered(seed, number)?;
            is_arranged = purpose.is_rolled && !generated.is_roll();
            Spec { drill, ..Spec::new(generated.board().clone(), purpose.rules(choices.rules), Vec::new()) }
        };
        spec.is_clean = vocabulary.is_clean();
        spec.included = choices.conditions.included.clone();
        let opponent = choices.opponent.unwrap_or(Purpose::of(&spec).usual_opponent(spec.rules));
        Ok(Dealt { spec, opponent, is_arranged, spelling_left })
    }

    /// Deals what everyone gets on a day since 1970: the board, or under the rules of a puzzle the puzzle.
    pub fn daily(&self, rules: Rules, language: Language, day: u64) -> Result<Dealt> {
        self.deal(&Choices { is_daily: true, ..Choices::new(rules, language) }, day, 0)
    }

    /// The puzzle that was dealt ahead for a day, if that is what some choices ask for.
    fn puzzle_of_the_day(&self, choices: &Choices, day: u64) -> Result<Option<Spec>> {
        let is_wanted = choices.is_daily && choices.rules.is_puzzle() && choices.language.is_english();
        let Some(almanac) = self.almanac.filter(|_| is_wanted) else { return Ok(None) };
        let text = almanac(day).ok_or(Phrase::NoShelf { language: choices.language.into() })?;
        // A puzzle that is taken up names its board, which an earlier release may have dealt.
        let puzzle = puzzle_in(&text, day)?.filter(|(board, _)| choices.board.as_ref().is_none_or(|own| own == board));
        Ok(puzzle.map(|(board, required)| Spec { required, ..Spec::new(board, choices.rules, Vec::new()) }))
    }

    /// The generator of some choices, as far as their purpose allows them, whose boards hold the words of any drill.
    fn generator(&self, choices: &Choices, purpose: Purpose, drill: &[String]) -> Result<Arc<Generator>> {
        let mut conditions = choices.conditions.clone();
        let mut is_clean = choices.is_clean;
        if !purpose.has_difficulty {
            conditions.difficulty = None;
        }
        if !drill.is_empty() {
            conditions = conditions.for_drill(drill);
        }
        if choices.is_daily && purpose.is_rolled {
            // Each date's board is fixed by counts that take in the rude words, though the board can trace none.
            conditions = Conditions::daily(choices.language).avoid(self.vocabulary(choices.language, true)?.avoided());
            is_clean = false;
        } else if is_clean && choices.screens_only_rolls {
            conditions = conditions.clean();
            is_clean = false;
        }
        let rules = purpose.rules(choices.rules).with_time_limit(Duration::ZERO);
        let recipe = Recipe { language: choices.language, is_clean, rules, dice: choices.dice.clone(), conditions };
        self.generators.get(recipe, |recipe| {
            let vocabulary = self.vocabulary(recipe.language, recipe.is_clean)?;
            let dice = recipe.dice.clone().unwrap_or_else(|| Dice::suited_to(rules.size(), vocabulary.lexicon()));
            Generator::with_vocabulary(vocabulary, rules, &dice, &recipe.conditions)
        })
    }
}

/// A round whose board holds some of the spelling words that are left. Those are then left no longer.
fn spelling_round(left: &mut Vec<String>, choices: &Choices, vocabulary: &Vocabulary, seed: u64) -> Result<Spec> {
    let list = SpellingList::of_entries(&*left, choices.language)?;
    let speller = Speller::new(&list, vocabulary, choices.rules, choices.size)?;
    let mut boards = speller.boards(seed, 1)?.into_iter();
    let first = boards.next().expect("a list has a word");
    *left = boards.flat_map(|later| later.words).map(|word| word.written).collect();
    let spelling = first.words.into_iter().map(|word| word.written).collect();
    Ok(Spec { spelling, ..Spec::new(first.board, speller.rules, Vec::new()) })
}
