//! Searches a board as a solver with some flaws would.

use std::collections::BTreeMap;

use super::flaw::{Flaw, Leak, Reuse, Stop, Stuck, Until};
use super::imitation::Imitation;
use super::moves::{Direction, Place, Wrap};
use super::trie::{Node, Trie};
use crate::board::{Board, Cell, Size};
use crate::error::Result;
use crate::rules::Rules;
use crate::words::Lexicon;

/// The most rows or columns of a board to test a solver on. Each of its cells has a bit in a `u64`.
const MAX_SIDE: usize = 6;
/// When one search settles for the words so far. A solver that uses dice twice can have paths without end.
const MAX_STEPS: u64 = 2_000_000;

/// The words that a search finds, each with its first path.
pub(super) type Found = BTreeMap<Node, Vec<Cell>>;

/// Refuses a board that is too large to imitate a solver on.
pub(super) fn check_size(size: Size) -> Result<Size> {
    size.at_most(MAX_SIDE, "a board to test a solver on")
}

/// Runs imitations, with one word list and one set of rules.
pub(super) struct Imitator<'a> {
    pub(super) trie: Trie<'a>,
    pub(super) rules: Rules,
    /// The steps of all its searches so far.
    pub(super) effort: u64,
}

impl<'a> Imitator<'a> {
    /// One that has done nothing yet.
    pub(super) fn new(lexicon: &'a Lexicon, rules: Rules) -> Self {
        Self { trie: Trie::new(lexicon), rules, effort: 0 }
    }

    /// What an imitation finds on a board.
    pub(super) fn run(&mut self, imitation: &Imitation, board: &Board) -> Found {
        let habits = Habits::of(imitation, board.size(), self.rules);
        let board = board.with_plain_q(habits.plain_q);
        let tiles: Vec<_> = board.tiles().iter().map(|tile| self.trie.spell(tile.letters())).collect();
        let letters = tiles.iter().flatten().fold(0, |letters, letter| letters | 1 << letter);
        let mut walk = Walk {
            size: board.size(),
            tiles,
            sieve: imitation.sifts.then_some(letters),
            habits: &habits,
            leak: habits.leak,
            trie: &mut self.trie,
            sought: Vec::new(),
            marked: 0,
            path: Vec::new(),
            found: Found::new(),
            steps: 0,
        };
        match habits.leak {
            Some(Leak(_, Until::NextWord | Until::NextWordOrStart)) => walk.word_by_word(),
            _ => walk.start_everywhere(),
        }
        self.effort += walk.steps;
        walk.found
    }
}

/// What the flaws of an imitation come to on one board.
pub(super) struct Habits {
    pub(super) starts: Vec<Cell>,
    pub(super) directions: Vec<Direction>,
    pub(super) reuse: Option<Reuse>,
    pub(super) wrap: Option<Wrap>,
    leak: Option<Leak>,
    stop: Option<Stop>,
    plain_q: bool,
    min_length: usize,
}

impl Habits {
    /// Those of a right solver, changed by each flaw in turn.
    pub(super) fn of(imitation: &Imitation, size: Size, rules: Rules) -> Self {
        let mut habits = Self {
            starts: size.cells().collect(),
            directions: imitation.order.into(),
            reuse: None,
            wrap: None,
            leak: None,
            stop: None,
            plain_q: rules.plain_q(),
            min_length: rules.min_length(),
        };
        for &flaw in &imitation.flaws {
            match flaw {
                Flaw::LostDirection(lost) => habits.directions.retain(|&direction| direction != lost),
                Flaw::LostStart(its_size, lost) => habits.starts.retain(|&cell| (size, cell) != (its_size, lost)),
                Flaw::Reuse(reuse) => habits.reuse = Some(reuse),
                Flaw::Leak(leak) => habits.leak = Some(leak),
                Flaw::Stop(stop) => habits.stop = Some(stop),
                Flaw::Wrap(wrap) => habits.wrap = Some(wrap),
                Flaw::OtherQ => habits.plain_q = !rules.plain_q(),
                Flaw::MinLength(letters) => habits.min_length = letters,
            }
        }
        if habits.reuse == Some(Reuse::AllAndOwn) {
            habits.directions.push(Direction::STAY);
        }
        habits
    }
}

/// One such search under way.
struct Walk<'w, 'a> {
    size: Size,
    /// The letters of each cell, as the trie takes them.
    tiles: Vec<Vec<usize>>,
    /// All those letters, if the solver knows only the words that are made of them.
    sieve: Option<u64>,
    habits: &'w Habits,
    leak: Option<Leak>,
    trie: &'w mut Trie<'a>,
    /// The prefixes of the one word that is looked for, if only one is.
    sought: Vec<Node>,
    /// A bit for each cell that is marked as used.
    marked: u64,
    path: Vec<Cell>,
    found: Found,
    steps: u64,
}

impl Walk<'_, '_> {
    /// Starts a path from each cell that the solver starts from.
    fn start_everywhere(&mut self) {
        for &cell in &self.habits.starts {
            if matches!(self.leak, Some(Leak(_, Until::NextStart | Until::NextWordOrStart))) {
                self.marked = 0;
            }
            self.explore(Place::of(cell), Node::ROOT);
            if matches!(self.leak, Some(Leak(Stuck::First, _))) {
                self.marked |= 1 << self.size.index(cell);
            }
        }
    }

    /// Looks for one word after another. Only those that it would find without its leak need be tried.
    fn word_by_word(&mut self) {
        let leak = self.leak.take();
        self.start_everywhere();
        self.leak = leak;
        for word in std::mem::take(&mut self.found).into_keys() {
            let letters = self.trie.spell(self.trie.word(word).expect("only words are found").letters);
            self.sought = (1..=letters.len()).map(|length| self.trie.follow(Node::ROOT, &letters[..length])).collect();
            self.marked = 0;
            self.start_everywhere();
        }
    }

    /// Goes on from a prefix through the die in a place.
    fn explore(&mut self, place: Place, prefix: Node) {
        self.steps += 1;
        let cell = place.cell(self.size);
        let index = self.size.index(cell);
        if self.steps > MAX_STEPS || self.tiles[index].is_empty() || !self.is_free(cell) {
            return;
        }
        let stuck = self.leak.map(|Leak(stuck, _)| stuck);
        let prefix = self.trie.follow(prefix, &self.tiles[index]);
        if self.is_dead(prefix) && stuck != Some(Stuck::Unpruned) {
            if matches!(stuck, Some(Stuck::Dead | Stuck::Tried)) {
                self.marked |= 1 << index;
            }
            return;
        }

        if !(self.path.is_empty() && self.habits.reuse == Some(Reuse::First)) {
            self.marked |= 1 << index;
        }
        self.path.push(cell);
        let goes_on = self.keep_and_go_on(prefix);
        if goes_on {
            for &direction in &self.habits.directions {
                if let Some(next) = place.step(direction, self.size, self.habits.wrap) {
                    self.explore(next, prefix);
                }
            }
        }
        self.path.pop();
        let is_freed = match stuck {
            None | Some(Stuck::First | Stuck::Dead) => true,
            Some(Stuck::Stopped) => goes_on,
            Some(Stuck::Passed) => !goes_on,
            Some(Stuck::Chosen | Stuck::Tried | Stuck::Unpruned) => false,
        };
        if is_freed {
            self.marked &= !(1 << index);
        }
    }

    /// Whether no word that the solver looks for starts with a prefix.
    fn is_dead(&mut self, prefix: Node) -> bool {
        match self.sieve {
            _ if !self.sought.is_empty() => !self.sought.contains(&prefix),
            Some(letters) => !self.trie.ends_within(prefix, letters),
            None => prefix == Node::DEAD,
        }
    }

    /// Whether the solver takes a die to be free.
    fn is_free(&self, cell: Cell) -> bool {
        let is_unchecked = self.path.is_empty() && matches!(self.leak, Some(Leak(_, Until::NeverButStarts)));
        match self.habits.reuse {
            Some(Reuse::All | Reuse::AllAndOwn) => true,
            Some(Reuse::AllButLast) => self.path.iter().nth_back(1) != Some(&cell),
            Some(Reuse::First) | None => is_unchecked || self.marked & (1 << self.size.index(cell)) == 0,
        }
    }

    /// Keeps what the path spells if that is a word, and says whether the solver goes on from there.
    fn keep_and_go_on(&mut self, prefix: Node) -> bool {
        let is_sought = self.sought.last().is_none_or(|&word| word == prefix);
        let Some(entry) = self.trie.word(prefix).filter(|_| is_sought) else {
            return true;
        };
        let is_long = entry.length() >= self.habits.min_length;
        let is_new = is_long && !self.found.contains_key(&prefix);
        if is_new {
            self.found.insert(prefix, self.path.clone());
        }
        match self.habits.stop {
            None => true,
            Some(Stop::Long) => !is_long,
            Some(Stop::New) => !is_new,
            Some(Stop::Any) => false,
        }
    }
}
