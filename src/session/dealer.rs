//! The words and the boards of all rooms. Any of this may take a while, so a server does it on other threads.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use super::protocol::{Cause, Kind, LookUp, NewRoom, Options, OrRefused, Settings};
use super::record::Record;
use super::room::Room;
use super::settings::Choices;
use super::step::{Input, Order};
use super::table::{Deal, Entrant};
use crate::board::{Board, Dice};
use crate::game::{Spec, opponent_seed};
use crate::generate::{Conditions, Generator, fitting_words};
use crate::rules::Rules;
use crate::words::{Definition, HouseWords, Language, Lexicon, Meaning, Vocabulary};

/// How many generators are kept for use again.
const GENERATORS_KEPT: usize = 12;

/// What tells one generator from another.
type Recipe = (Language, bool, Rules, Conditions);

/// The words of one language, which are loaded when they are first wanted.
#[derive(Debug, Default)]
struct Shelf {
    language: Language,
    list: OnceLock<Lexicon>,
    house: HouseWords,
    /// The words of a round that is not clean, and of one that is.
    vocabularies: [OnceLock<Vocabulary>; 2],
}

/// Deals rounds.
#[derive(Debug)]
pub struct Dealer {
    /// The first has the usual language.
    shelves: Vec<Shelf>,
    load: fn(Language) -> Option<Lexicon>,
    generators: Mutex<Vec<(Recipe, Arc<Generator>)>>,
}

impl Dealer {
    /// A dealer of one word list. If the house words are clean, every round is.
    pub fn new(list: Lexicon, house: HouseWords) -> Self {
        let own = Shelf { language: list.language(), list: list.into(), house, ..Shelf::default() };
        Self { shelves: vec![own], load: |_| None, generators: Mutex::default() }
    }

    /// A dealer of some languages, the usual one first, that has no list yet. One that fails to load is tried again.
    pub fn loading(languages: impl Iterator<Item = Language>, load: fn(Language) -> Option<Lexicon>) -> Self {
        let shelves = languages.map(|language| Shelf { language, ..Shelf::default() }).collect();
        Self { shelves, load, generators: Mutex::default() }
    }

    /// The same with more languages, and the way to load their lists.
    #[must_use]
    pub fn with_languages(
        mut self,
        more: impl Iterator<Item = Language>,
        load: fn(Language) -> Option<Lexicon>,
    ) -> Self {
        let (usual, is_clean) = (self.usual_language(), self.is_always_clean());
        let house = HouseWords { is_clean, ..HouseWords::default() };
        let shelf = |language| Shelf { language, house: house.clone(), ..Shelf::default() };
        self.shelves.extend(more.filter(|&language| language != usual).map(shelf));
        Self { load, ..self }
    }

    /// The language of a round that names none.
    pub fn usual_language(&self) -> Language {
        self.shelves[0].language
    }

    /// Whether every round is clean, whatever its settings.
    pub(super) fn is_always_clean(&self) -> bool {
        self.shelves[0].house.is_clean
    }

    /// What a page may choose from.
    pub fn options(&self, lan_url: Option<String>) -> Options {
        let has_list = |&language: &Language| self.shelves.iter().any(|shelf| shelf.language == language);
        Options::new(self.usual_language(), Language::all().filter(has_list), self.is_always_clean(), lan_url)
    }

    /// Does ahead of time most of the work of dealing for a room like this one.
    pub fn prepare(&self, NewRoom { kind, settings, .. }: &NewRoom) -> OrRefused<()> {
        let choices = settings.choices(self.usual_language())?;
        let generator = self.generator(&choices, *kind == Kind::Daily)?;
        // A first board finds out whether the dice can meet the conditions. Each puzzle is a search of its own.
        if !choices.rules.is_puzzle() {
            generator.board(0)?;
        }
        Ok(())
    }

    /// Rules on a string, with the meanings that `meanings_of` has for its folded letters.
    pub fn define(
        &self,
        LookUp { word, language, clean, min_length }: &LookUp,
        meanings_of: impl FnOnce(&str, Language) -> OrRefused<Vec<Meaning>>,
    ) -> OrRefused<Definition> {
        let language = language.as_deref().map_or(Ok(self.usual_language()), str::parse)?;
        let vocabulary = self.vocabulary(language, clean.unwrap_or(true))?;
        let min_length = min_length.unwrap_or(Rules::default().min_length());
        Definition::new(word, vocabulary, min_length, |letters| meanings_of(letters, language))
    }

    /// Deals the round that a session asked for, and gives the input that hands it over.
    pub fn fill(&self, Order { mut table, seed }: Order) -> OrRefused<Input> {
        let choices = table.settings.choices(self.usual_language())?;
        let earlier_rounds = table.deal.as_ref().map_or(0, |deal| deal.number);
        let (seed, index) = (table.day.or(table.settings.seed).unwrap_or(seed), u64::from(earlier_rounds));
        let vocabulary = self.vocabulary(choices.language, choices.is_clean)?;
        let drill = fitting_words(&table.settings.drill.take().unwrap_or_default(), vocabulary, choices.rules)?;
        let spec = match (choices.board.clone(), &mut table.spelling) {
            (Some(board), _) => Spec::new(board, choices.rules, Vec::new()),
            (None, Some(list)) => list.next(&choices, vocabulary, seed.wrapping_add(index))?,
            (None, None) if !drill.is_empty() => {
                // The difficulty is left out, since there may be no hard board that holds these words.
                let generator = self.generator_of(&choices, Conditions::new().for_drill(&drill), false)?;
                Spec { drill, ..Spec::new(numbered(&generator, seed, index)?, choices.rules, Vec::new()) }
            }
            (None, None) => {
                Spec::new(self.board(&choices, table.kind == Kind::Daily, seed, index)?, choices.rules, Vec::new())
            }
        };
        (table.settings.board, table.settings.opponent_seed) = (None, None);
        if table.kind != Kind::Room {
            table.set_opponent(choices.opponent)?;
        }
        let given = choices.opponent_seed.filter(|_| table.kind != Kind::Room);
        let players: Vec<_> = table
            .players()
            .enumerate()
            .map(|(seat, member)| member.entrant(given.unwrap_or(opponent_seed(seed, index, seat))))
            .map(|entrant| Entrant { player: entrant.player.facing(table.settings.rating), ..entrant })
            .collect();
        let rules = table.rules_among(spec.rules, players.len());
        let spec = Spec { rules, is_clean: vocabulary.is_clean(), is_coop: table.is_coop(), players, ..spec };
        table.deal = Some(Deal {
            number: earlier_rounds + 1,
            spec,
            goal: None,
            starts_at: 0,
            is_over: false,
            lasted_ms: 0,
            performance: None,
        });
        Ok(Input::Dealt(Box::new(self.room(Record { table, moves: Vec::new() })?)))
    }

    /// One of a seed's many boards.
    pub(crate) fn board(&self, choices: &Choices, is_daily: bool, seed: u64, number: u64) -> OrRefused<Board> {
        numbered(&*self.generator(choices, is_daily)?, seed, number)
    }

    /// The board that everyone gets on a day since 1970, or the puzzle, with its rules.
    pub fn daily(&self, is_puzzle: bool, day: u64) -> OrRefused<(Board, Rules)> {
        let settings = Settings { rules: is_puzzle.then(|| Rules::PUZZLE.name().into()), ..Settings::default() };
        let choices = settings.choices(self.usual_language())?;
        Ok((self.board(&choices, true, day, 0)?, choices.rules))
    }

    /// The room of a record.
    pub(super) fn room(&self, Record { table, moves }: Record) -> OrRefused<Room> {
        let Some(Deal { spec, .. }) = &table.deal else { return Ok(Room::new(table)) };
        let vocabulary = self.vocabulary(spec.board.language(), spec.is_clean)?;
        Room::replay(table, vocabulary, &moves)
    }

    /// The words that count.
    pub(crate) fn vocabulary(&self, language: Language, is_clean: bool) -> OrRefused<&Vocabulary> {
        let shelf = self.shelves.iter().find(|shelf| shelf.language == language);
        let list = shelf.and_then(|Shelf { list, .. }| {
            list.get().or_else(|| (self.load)(language).map(|loaded| list.get_or_init(|| loaded)))
        });
        let missing = || format!("This server has no {} word list. Choose another language.", language.name());
        let (shelf, list) = shelf.zip(list).ok_or_else(|| Cause::BadRequest.because(missing()))?;
        let house = || HouseWords { is_clean: is_clean || shelf.house.is_clean, ..shelf.house.clone() };
        Ok(shelf.vocabularies[usize::from(is_clean)].get_or_init(|| Vocabulary::new(list, house())))
    }

    /// The generator of some choices.
    fn generator(&self, choices: &Choices, is_daily: bool) -> OrRefused<Arc<Generator>> {
        self.generator_of(choices, conditions(choices, is_daily), is_daily && !choices.rules.is_puzzle())
    }

    /// A generator, which is made outside the lock so that nobody waits for another's.
    fn generator_of(&self, choices: &Choices, conditions: Conditions, is_daily: bool) -> OrRefused<Arc<Generator>> {
        let rules = choices.rules.with_time_limit(Duration::ZERO);
        let recipe = (choices.language, choices.is_clean, rules, conditions);
        let generators = || self.generators.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, generator)) = generators().iter().find(|(kept, _)| *kept == recipe) {
            return Ok(generator.clone());
        }
        let mut vocabulary = self.vocabulary(choices.language, choices.is_clean)?;
        let mut conditions = recipe.3.clone();
        if is_daily {
            // Each date's board is fixed by counts that take in the rude words, though the board can trace none.
            conditions = conditions.avoid(vocabulary.avoided());
            vocabulary = self.vocabulary(choices.language, false)?;
        }
        let dice = Dice::suited_to(rules.size(), vocabulary.lexicon());
        let generator = Arc::new(Generator::with_vocabulary(vocabulary, rules, &dice, &conditions)?);
        let mut generators = generators();
        generators.retain(|(kept, _)| *kept != recipe);
        generators.insert(0, (recipe, generator.clone()));
        generators.truncate(GENERATORS_KEPT);
        Ok(generator)
    }
}

/// What the boards of some choices must be like. The day's puzzle is like any other.
fn conditions(choices: &Choices, is_daily: bool) -> Conditions {
    match choices.difficulty {
        _ if is_daily && !choices.rules.is_puzzle() => Conditions::daily(choices.language),
        Some(difficulty) => Conditions::new().difficulty(difficulty),
        None => Conditions::new(),
    }
}

/// One of a seed's many boards.
fn numbered(generator: &Generator, seed: u64, number: u64) -> OrRefused<Board> {
    let none = Cause::BadRequest.because("No board fits these settings. Try another size or difficulty.");
    Ok(generator.numbered(seed, number).or(Err(none))?.board().clone())
}
