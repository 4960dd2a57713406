//! The server's words, and its boards. All of this may block, so it runs off the tasks that answer players.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use super::lock;
use super::protocol::{Cause, Outcome};
use super::settings::Choices;
use crate::board::{Board, Dice};
use crate::console::warn;
use crate::generate::{Conditions, Difficulty, Generator};
use crate::meanings::{Meaning, Meanings};
use crate::random::Random;
use crate::rules::Rules;
use crate::words::{HouseWords, Language, Lexicon, ListReader};

/// How many generators are kept for use again.
const GENERATORS_KEPT: usize = 12;

/// The words of the server's own language.
#[derive(Debug)]
pub(crate) struct Words {
    pub(crate) lexicon: Lexicon,
    /// If it is clean, every round is.
    pub(crate) house: HouseWords,
    pub(crate) meanings: Meanings,
}

/// What tells one generator from another.
type Order = (Language, Rules, Conditions);

/// Words in each language, loaded when they are first wanted.
#[derive(Debug)]
pub(super) struct Dealer {
    words: Words,
    /// The plain and the clean words of each language that has a list.
    lexicons: HashMap<Language, OnceLock<Option<[Lexicon; 2]>>>,
    generators: Mutex<Vec<(Order, Arc<Generator>)>>,
}

impl Dealer {
    /// A dealer of the server's own words, English, and the system's lists.
    pub(super) fn new(words: Words) -> Self {
        let own = words.lexicon.language();
        let has_list =
            |language: &Language| *language == own || language.is_english() || language.system_list().is_some();
        let lexicons = Language::all().filter(has_list).map(|language| (language, OnceLock::new())).collect();
        Self { words, lexicons, generators: Mutex::default() }
    }

    /// The language of a round that names none.
    pub(super) fn usual_language(&self) -> Language {
        self.words.lexicon.language()
    }

    /// The languages that can be played.
    pub(super) fn languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|language| self.lexicons.contains_key(language))
    }

    /// The words that count.
    pub(super) fn lexicon(&self, language: Language, is_clean: bool) -> Outcome<Lexicon> {
        let load = || {
            let base = match language.system_list() {
                _ if language == self.usual_language() => self.words.lexicon.clone(),
                Some(path) => ListReader::new().language(language).read(path).inspect_err(|error| warn(error)).ok()?.0,
                None => Lexicon::english(),
            };
            Some([false, true].map(|is_clean| self.house(language, is_clean).apply(&base)))
        };
        let loaded = self.lexicons.get(&language).and_then(|cell| cell.get_or_init(load).as_ref());
        let missing = || {
            Cause::BadRequest
                .because(format!("This server has no {} word list. Choose another language.", language.name()))
        };
        Ok(loaded.ok_or_else(missing)?[usize::from(is_clean)].clone())
    }

    /// The board of a round: the one that was given, that of a day since 1970, or else a new one.
    pub(super) fn board(&self, choices: &Choices, day: Option<u64>) -> Outcome<Board> {
        if let Some(board) = &choices.board {
            return Ok(board.clone());
        }
        let conditions = match (day, choices.difficulty) {
            (Some(_), _) => Conditions::new()
                .difficulty(Difficulty::Easy)
                .no_dead_tiles()
                .longest(if choices.language.is_english() { 7 } else { 5 }),
            (None, Some(difficulty)) => Conditions::new().difficulty(difficulty),
            (None, None) => Conditions::new(),
        };
        // The clock has no bearing on the board, so rounds of any length share a generator.
        let rules = choices.rules.with_time_limit(std::time::Duration::ZERO);
        let order = (choices.language, rules, conditions.screened_by(&self.house(choices.language, choices.is_clean)));
        let generated = self.generator(order)?.board(day.unwrap_or_else(Random::fresh_seed));
        let no_board = |_| Cause::BadRequest.because("No board fits these settings. Try another size or difficulty.");
        Ok(generated.map_err(no_board)?.board().clone())
    }

    /// What a word means.
    pub(super) fn meanings(&self, language: Language, word: &str) -> crate::Result<Vec<Meaning>> {
        if language == self.usual_language() {
            self.words.meanings.of(word)
        } else {
            Meanings::new(language, None).of(word)
        }
    }

    /// The changes to a language's words. The files of the options are in the server's own language.
    fn house(&self, language: Language, is_clean: bool) -> HouseWords {
        let own = if language == self.usual_language() { self.words.house.clone() } else { HouseWords::default() };
        HouseWords { is_clean: is_clean || self.words.house.is_clean, ..own }
    }

    /// A generator, which is made outside the lock so that nobody waits for another's.
    fn generator(&self, order: Order) -> Outcome<Arc<Generator>> {
        if let Some((_, generator)) = lock(&self.generators).iter().find(|(kept, _)| *kept == order) {
            return Ok(generator.clone());
        }
        let (lexicon, rules) = (self.lexicon(order.0, false)?, order.1);
        let generator = Arc::new(Generator::new(&lexicon, rules, &Dice::suited_to(rules.size(), &lexicon), &order.2)?);
        let mut generators = lock(&self.generators);
        generators.retain(|(kept, _)| *kept != order);
        generators.insert(0, (order, generator.clone()));
        generators.truncate(GENERATORS_KEPT);
        Ok(generator)
    }
}
