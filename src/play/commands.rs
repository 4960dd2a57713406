//! What a line that starts with `:` does.

use std::io;

use super::screens;
use super::seats::PLAYER;
use super::turn::Turn;
use crate::console::{Tone, places};
use crate::game::{Action, Event, Share, show_path};
use crate::text::{counted, excerpt};
use crate::words::Definition;

const HELP: &str = "\
:hint          where a word starts; again for its first letters, then the word
:progress      words found and left, by length
:board         the board again
:turn          the board, turned a quarter
:words         your words again
:show WORD     trace a word; before you have found it, that counts as a hint
:define WORD   whether it counts, and what it means
:allow WORD    count it from now on
:ban WORD      stop counting it
:pause         stop the clock and hide the board
:review        after the round, what to learn from it
An empty line ends your turn.";

impl Turn<'_, '_> {
    /// Carries out a command.
    pub(super) fn obey(&mut self, line: &str) -> io::Result<()> {
        let line = line.trim_start_matches(':').trim_start();
        let (name, word) = line.split_once(char::is_whitespace).map_or((line, ""), |(name, word)| (name, word.trim()));
        let (name, look) = (name.to_lowercase(), self.console.look());
        let letters = self.round.board().language().fold_word(word);
        let answer = match (name.as_str(), letters) {
            ("?" | "help" | "", _) => HELP.into(),
            ("progress", _) => screens::progress(look, self.round, self.clock.elapsed()),
            ("board", _) => self.board(),
            ("turn", _) => {
                self.facing = self.facing.turned();
                self.board()
            }
            ("words", _) => screens::words(look, self.round),
            ("review", _) => self.reviewed(),
            ("hint" | "pause", _) if self.is_over => "The round is over.".into(),
            ("hint", _) => self.hint(),
            ("pause", _) => {
                self.set_paused(true)?;
                self.diary.set_elapsed(self.clock.elapsed());
                "Paused. Press Enter to go on.".into()
            }
            ("show", Some(letters)) => self.show(&letters),
            ("define", _) if !word.is_empty() => self.define(word),
            ("allow", Some(_)) => self.change_words(Action::Allow, word),
            ("ban", Some(_)) => self.change_words(Action::Ban, word),
            ("show" | "define" | "allow" | "ban", _) => format!("Give one word, in letters only: :{name} WORD"),
            _ => format!("There is no command :{}; type ? for the list.", excerpt(&name)),
        };
        self.diary.catch_up(self.round);
        self.console.say(answer)
    }

    /// Gives the next hint.
    fn hint(&mut self) -> String {
        let Some(hint) = self.round.hint(PLAYER, self.clock.elapsed()) else {
            let all = Share::of(self.round, PLAYER, |_| true);
            return format!("No common word is left to hint at, and {} in all.", counted(all.left(), "word"));
        };
        self.lit = Some((hint.path().to_vec(), "Hint".into()));
        let start = self.facing.cell(self.round.board().size(), hint.path()[0]);
        format!("{} {}", self.console.look().paint(Tone::Accent, "Hint:"), hint.sentence(start))
    }

    /// The lessons of the round.
    fn reviewed(&self) -> String {
        let Some(review) = self.review() else { return "The review comes when the round is over.".into() };
        let board = self.round.board();
        let review = review.with_meanings(|letters| self.meanings.of(letters, board.language()).unwrap_or_default());
        self.console.look().review(board, &review)
    }

    /// Traces a word as far as it goes.
    fn show(&mut self, letters: &str) -> String {
        let shown = self.round.board().language().upper(&excerpt(letters));
        let (path, answer) = match show_path(self.round, PLAYER, letters, (!self.is_over).then(|| self.clock.elapsed()))
        {
            Ok(path) => {
                let steps = places(&self.facing.path(self.round.board(), &path));
                (path, format!("{shown}, by row and column: {steps}"))
            }
            Err((path, refusal)) => (path, format!("{shown}: {refusal}.")),
        };
        let board = self
            .console
            .look()
            .board(&self.facing.board(self.round.board()), &self.facing.path(self.round.board(), &path));
        self.lit = Some((path, shown));
        format!("{board}\n{answer}")
    }

    /// Looks a word up.
    fn define(&self, word: &str) -> String {
        let meanings_of = |letters: &str| self.meanings.of(letters, self.round.board().language());
        match Definition::new(word, &self.round.vocabulary, self.round.min_length(PLAYER), meanings_of) {
            Ok(definition) => self.console.look().definition(&definition),
            Err(error) => format!("Sorry, {error}."),
        }
    }

    /// Allows or bans a word, now and in later games.
    fn change_words(&mut self, action: Action, word: &str) -> String {
        let language = self.round.board().language();
        let shown = language.upper(&excerpt(word));
        if let Err(error) = self.round.apply(PLAYER, Event::new(action, &language.lower(word), self.clock.elapsed())) {
            return format!("Sorry, {error}.");
        }
        self.diary.catch_up(self.round);
        self.lit = None;
        let until = if self.diary.is_kept() { "from now on" } else { "until you leave" };
        let points = counted(self.round.seat(PLAYER).points(), "point");
        match action {
            Action::Allow if self.round.vocabulary.bars(word) => {
                format!("{shown} stays out, because it is rude or in a --ban file.")
            }
            Action::Allow => format!("{shown} counts {until}."),
            _ => format!("{shown} does not count {until}. You have {points}."),
        }
    }
}
