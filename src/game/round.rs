//! One round: who sits at it, and what each has found.

use std::borrow::Borrow;
use std::sync::Arc;
use std::time::Duration;

use super::seat::Seat;
use super::skill::as_timed;
use super::{Action, Event, Opponent, Player, Refusal, RefusalKind, SeatId, Spec};
use crate::board::{Board, Cell};
use crate::error::Result;
use crate::rules::Rules;
use crate::score::solve_once;
use crate::solve::{Solution, Trace, Word};
use crate::text::excerpt;
use crate::words::{HouseWords, Lexicon, Vocabulary};

/// One board being played, with no console, window or clock: each guess comes with the time since the round began.
///
/// ```
/// use std::time::Duration;
///
/// use boggle::{Lexicon, Opponent, RefusalKind, Round, Rules};
///
/// let mut round = Round::new(&"stng/eiae/drls/sepo".parse()?, &Lexicon::english(), Rules::WORD_HUNT)?;
/// let (me, rival) = (round.seat_player(), round.seat_opponent(Opponent::Beginner, 7));
///
/// assert_eq!(round.guess(me, "sting", Duration::from_secs(4)).unwrap().points(), 800);
/// let refusal = round.guess(me, "gore", Duration::from_secs(9)).unwrap_err();
/// assert_eq!(refusal.kind(), RefusalKind::NotOnBoard);
/// assert_eq!(refusal.to_string(), "not on the board; you can trace G, but no O touches its end");
/// println!("{} to {}", round.score(me), round.score(rival));
/// # Ok::<(), boggle::Error>(())
/// ```
///
/// A [`SeatId`] belongs to the round that gave it. With another round's, a method may panic.
#[derive(Clone, Debug)]
pub struct Round {
    solution: Arc<Solution>,
    pub(crate) vocabulary: Vocabulary,
    rules: Rules,
    pub(super) is_coop: bool,
    /// The folded letters of the spelling words.
    spelling: Arc<[String]>,
    /// Those of the words that the board was made to drill.
    pub(super) drill: Arc<[String]>,
    /// Those of the words that a puzzle requires, if its spec names them.
    required: Arc<[String]>,
    seats: Vec<Seat>,
    events: Vec<(SeatId, Event)>,
}

impl Round {
    /// A round with no seats yet. It solves the board, which may have at most 12 rows and columns.
    pub fn new(board: &Board, lexicon: &Lexicon, rules: Rules) -> Result<Self> {
        let spec = Spec::<Player>::new(board.clone(), rules, Vec::new());
        Self::replay(&spec, &Vocabulary::new(lexicon, HouseWords::default()), Vec::new())
    }

    /// A round as its events leave it. A word that was confirmed stays, even if the word list has since lost it.
    pub(crate) fn replay(
        spec: &Spec<impl Borrow<Player>>,
        vocabulary: &Vocabulary,
        events: Vec<(SeatId, Event)>,
    ) -> Result<Self> {
        let rules = spec.rules.with_size(spec.board.size().playable()?);
        let confirmed = events.iter().filter(|(_, event)| event.action == Action::Word).map(|(_, event)| &event.word);
        let spelling: Arc<[_]> = spec.spelling.iter().filter_map(|word| spec.board.language().spelled(word)).collect();
        let vocabulary =
            vocabulary.allowing(spec.included.iter().chain(&spec.required)).keeping(confirmed.chain(&*spelling));
        let solution = solve_once(&spec.board, vocabulary.lexicon(), rules)?.requiring(&spec.required).into();
        let mut round = Self {
            solution,
            vocabulary,
            rules,
            is_coop: spec.is_coop,
            spelling,
            drill: spec.drill[..].into(),
            required: spec.required[..].into(),
            seats: vec![],
            events: vec![],
        };
        round.seat_anew(&spec.players, events)?;
        Ok(round)
    }

    /// Starts again with other players, and what they have done.
    pub(crate) fn seat_anew(&mut self, players: &[impl Borrow<Player>], events: Vec<(SeatId, Event)>) -> Result<()> {
        self.seats.clear();
        self.events.clear();
        for player in players {
            self.sit(*player.borrow());
        }
        events.into_iter().try_for_each(|(id, event)| self.apply(id, event))
    }

    /// Ends the round at some time. With no clock, the matched opponent gets as long as the player took.
    pub(crate) fn finish(&mut self, elapsed: Duration) {
        let rules = as_timed(self.rules, elapsed);
        for seat in &mut self.seats {
            if seat.opponent() == Some(Opponent::Matched) && rules != self.rules {
                seat.refresh(&self.solution, rules, |_| true);
            }
        }
    }

    /// Adds a seat for a person.
    pub fn seat_player(&mut self) -> SeatId {
        self.sit(Player::person(false))
    }

    /// Adds a seat for the computer. The same seed makes it find the same words.
    pub fn seat_opponent(&mut self, opponent: Opponent, seed: u64) -> SeatId {
        self.sit(Player::computer(opponent, seed))
    }

    /// Adds a seat.
    pub(crate) fn sit(&mut self, player: Player) -> SeatId {
        self.seats.push(Seat::new(player, &self.solution, self.rules));
        SeatId(self.seats.len() - 1)
    }

    /// Judges a guess, and gives the seat the word if it is good.
    pub fn guess(&mut self, seat: SeatId, typed: &str, elapsed: Duration) -> Result<Word, Refusal> {
        if self.is_out(seat, elapsed) {
            return Err(Refusal::time_is_up());
        }
        let word = self.judge(seat, typed).inspect_err(|refusal| {
            let is_wrong = matches!(refusal.kind(), RefusalKind::NotInDictionary | RefusalKind::NotOnBoard);
            if is_wrong && self.rules.clock().strikes.is_some() {
                let shown = excerpt(&self.board().language().lower(typed.trim()));
                self.add_strike(seat, Event::new(Action::Strike, &shown, elapsed));
            }
        })?;
        self.add_word(seat, word.clone(), Event::new(Action::Word, word.text(), elapsed));
        Ok(word)
    }

    /// A seat's good words, in the order found. The computer's are all that it will have found by the end.
    pub fn words(&self, seat: SeatId) -> impl Iterator<Item = &Word> {
        self.seat(seat).words()
    }

    /// The board, and every word on it.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Makes an event happen, whether for the first time or again.
    pub(crate) fn apply(&mut self, id: SeatId, event: Event) -> Result<()> {
        match event.action {
            Action::Word => {
                // The clock is not asked again, and only a word that was stored twice can be refused now.
                if let Ok(word) = self.judge(id, &event.word) {
                    self.add_word(id, word, event);
                }
            }
            Action::Hint => self.add_hint(id, event),
            Action::Strike => self.add_strike(id, event),
            Action::Allow if self.vocabulary.bars(&event.word) => {}
            Action::Allow => self.change_words(self.vocabulary.allowing([&event.word]), id, event)?,
            Action::Ban => self.change_words(self.vocabulary.banning(&event.word), id, event)?,
        }
        Ok(())
    }

    /// Gives the computer the words that it ended a round with, in place of those that it would find now.
    pub(crate) fn restore_words<'a>(&mut self, id: SeatId, words: impl Iterator<Item = &'a str>) {
        self.seats[id.0].clear();
        for word in words {
            if let Ok(word) = self.judge(id, word) {
                self.seats[id.0].add(Duration::ZERO, word);
            }
        }
    }

    /// Gives a seat a word.
    fn add_word(&mut self, id: SeatId, word: Word, event: Event) {
        self.seats[id.0].add(event.at(), word);
        self.events.push((id, event));
    }

    /// Counts a wrong guess. The same one counts once, so a page can safely send it again.
    fn add_strike(&mut self, id: SeatId, event: Event) {
        if self.seats[id.0].strikes.insert(event.word.as_str().into()) {
            self.events.push((id, event));
        }
    }

    /// Notes that a seat had one more hint of a word.
    pub(super) fn add_hint(&mut self, id: SeatId, event: Event) {
        self.seats[id.0].count_hint(&event.word);
        self.events.push((id, event));
    }

    /// Changes the words that count. A word that no longer does leaves every seat.
    fn change_words(&mut self, vocabulary: Vocabulary, id: SeatId, event: Event) -> Result<()> {
        let lexicon = vocabulary.lexicon();
        self.solution = solve_once(self.board(), lexicon, self.rules)?.requiring(&self.required).into();
        for seat in &mut self.seats {
            seat.refresh(&self.solution, self.rules, |word| lexicon.entry(word.letters()).is_some());
        }
        self.vocabulary = vocabulary;
        self.events.push((id, event));
        Ok(())
    }

    /// The word that a guess would earn. The refusals are tried in the order that players are promised.
    fn judge(&self, id: SeatId, typed: &str) -> Result<Word, Refusal> {
        let asked = self
            .spelling
            .first()
            .and(self.board().language().spelled(typed))
            .filter(|word| self.spelling.contains(word));
        let (typed, min_length) = asked.as_deref().map_or((typed, self.min_length(id)), |letters| (letters, 1));
        let entry = self.vocabulary.rule(typed, min_length).map_err(Refusal::no_word)?;
        if self.is_taken(id, entry.letters) {
            return Err(Refusal::already_found());
        }
        let path = match self.solution.position(entry.letters) {
            Some(position) => self.solution.words()[position].path().to_vec(),
            // A handicap or a spelling list allows words that are too short for the solution, and those trace to their end.
            None => self.trace(entry.letters).map_err(|(_, refusal)| refusal)?,
        };
        let mut word = Word::new(entry, path, self.rules, self.board().language());
        word.require_if_among(&self.required);
        Ok(word)
    }

    /// The wrong guess that has ended a seat's turn, if one has, and what is wrong with it.
    pub(crate) fn last_strike(&self, id: SeatId) -> Option<(&str, Refusal)> {
        if self.strikes_left(id) != Some(0) {
            return None;
        }
        let is_its_strike =
            |(seat, event): &&(SeatId, Event)| event.action == Action::Strike && (self.is_coop || *seat == id);
        let (seat, event) = self.events.iter().rfind(is_its_strike)?;
        Some((&event.word, self.judge(*seat, &event.word).err()?))
    }

    /// A path that spells some folded letters, or else the furthest path and what stops it.
    pub(super) fn trace(&self, letters: &str) -> Result<Vec<Cell>, (Vec<Cell>, Refusal)> {
        let trace = Trace::furthest(self.board(), letters);
        if trace.spelled == letters.len() {
            return Ok(trace.path);
        }
        let refusal = Refusal::not_on_board(self.board(), letters, &trace);
        Err((trace.path, refusal))
    }

    /// Whether a word is no longer new to a seat.
    pub(super) fn is_taken(&self, id: SeatId, letters: &str) -> bool {
        self.side(id).any(|seat| seat.has(letters))
    }

    /// The seats that fill one list with a seat, itself included.
    pub(super) fn side(&self, id: SeatId) -> impl Iterator<Item = &Seat> {
        if self.is_coop { self.seats.iter() } else { self.seats[id.0..=id.0].iter() }
    }

    /// The fewest letters that a seat may play.
    pub(crate) fn min_length(&self, id: SeatId) -> usize {
        self.rules.min_length_for(self.seat(id).has_handicap())
    }

    /// How many words a team aims for: half the common ones, or as many as its players can type. A puzzle asks for all.
    pub(crate) fn team_goal(&self) -> Option<usize> {
        let common = self.solution.words().iter().filter(|word| word.is_common()).count();
        let goal = if self.rules.is_puzzle() { common } else { common.div_ceil(2).min(5 + 10 * self.seats.len()) };
        self.is_coop.then_some(goal.max(1))
    }

    /// Whether hints are fair, which they are unless people play against each other.
    pub(crate) fn allows_hints(&self) -> bool {
        self.is_coop || self.seats.iter().filter(|seat| seat.opponent().is_none()).count() == 1
    }

    /// Whether the board was made to hold a word for a spelling list.
    pub(super) fn is_spelling_word(&self, word: &Word) -> bool {
        self.spelling.iter().any(|letters| letters == word.letters())
    }

    /// How many of the spelling words a seat has found, if the round has any.
    pub(crate) fn spelled_by(&self, id: SeatId) -> Option<usize> {
        (!self.spelling.is_empty()).then(|| self.spelling.iter().filter(|letters| self.seat(id).has(letters)).count())
    }

    /// Each spelling word, with a path.
    pub(crate) fn spelling_words(&self) -> impl Iterator<Item = Option<Word>> {
        let word = |letters: &String| {
            Some(Word::new(
                self.vocabulary.lexicon().entry(letters)?,
                self.trace(letters).ok()?,
                self.rules,
                self.board().language(),
            ))
        };
        self.spelling.iter().map(word)
    }

    /// The words that the board was made to drill.
    pub(crate) fn drill_words(&self) -> impl Iterator<Item = &Word> {
        self.drill.iter().filter_map(|letters| self.solution.get(letters))
    }

    /// Changes the rule for shared words, which has no bearing on any verdict.
    pub(crate) fn share_as(&mut self, rules: Rules) {
        self.rules = self.rules.among(1, Some(rules.sharing()));
    }

    /// The board.
    pub(crate) fn board(&self) -> &Board {
        self.solution.board()
    }

    /// For each cell, row by row, what its tile is worth, if letters score.
    pub(crate) fn tile_points(&self) -> Option<Vec<u32>> {
        let (board, scoring) = (self.board(), self.rules().scoring());
        board.tiles().iter().map(|tile| scoring.for_letters(tile.letters(), board.language())).collect()
    }

    /// The rules.
    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// The seats, in the order of sitting down.
    pub(crate) fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// One seat.
    pub(crate) fn seat(&self, SeatId(index): SeatId) -> &Seat {
        &self.seats[index]
    }

    /// All that has happened, in order, and who did it.
    pub(crate) fn events(&self) -> &[(SeatId, Event)] {
        &self.events
    }
}
