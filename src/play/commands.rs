//! What a line that starts with `:` does.

use std::io;

use super::turn::Turn;
use super::{PLAYER, screens};
use crate::console::Tone;
use crate::history::{Move, MoveKind};
use crate::text::{counted, excerpt};
use crate::words::MAX_WORD_LETTERS;

const HELP: &str = "\
:hint          where a word starts; again for its first letters, then the word
:progress      words found and left, by length
:board         the board again
:words         your words again
:show WORD     trace a word; before you have found it, that counts as a hint
:define WORD   what it means
:allow WORD    count it from now on
:ban WORD      stop counting it
:pause         stop the clock and hide the board
An empty line ends your turn.";

impl Turn<'_, '_> {
    /// Carries out a command.
    pub(super) fn obey(&mut self, line: &str) -> io::Result<()> {
        let line = line.trim_start_matches(':').trim_start();
        let (name, word) = line.split_once(char::is_whitespace).map_or((line, ""), |(name, word)| (name, word.trim()));
        let (name, look) = (name.to_lowercase(), self.console.look());
        let letters = self
            .round
            .board()
            .language()
            .fold(word)
            .filter(|letters| (1..=MAX_WORD_LETTERS).contains(&letters.chars().count()));
        let answer = match (name.as_str(), letters) {
            ("?" | "help" | "", _) => HELP.into(),
            ("progress", _) => screens::progress(look, self.round, self.clock.elapsed()),
            ("board", _) => screens::board(look, self.round.board(), &[]),
            ("words", _) => screens::words(look, self.round),
            ("hint" | "pause", _) if self.is_over => "The round is over.".into(),
            ("hint", _) => self.hint(),
            ("pause", _) => {
                self.set_paused(true)?;
                self.diary.set_elapsed(self.clock.elapsed());
                "Paused. Press Enter to go on.".into()
            }
            ("show", Some(letters)) => self.show(&letters),
            ("define", Some(_)) => self.define(word),
            ("allow", Some(_)) => self.change_words(MoveKind::Allow, word),
            ("ban", Some(_)) => self.change_words(MoveKind::Ban, word),
            ("show" | "define" | "allow" | "ban", None) => format!("Give one word, in letters only: :{name} WORD"),
            _ => format!("There is no command :{}; type ? for the list.", excerpt(&name)),
        };
        self.console.say(answer)
    }

    /// Stores a move that is made now.
    fn store(&mut self, kind: MoveKind, word: &str) {
        self.diary.add(self.round.board().language(), &Move { kind, word: word.into(), at: self.clock.elapsed() });
    }

    /// Gives the next hint.
    fn hint(&mut self) -> String {
        let Some(hint) = self.round.next_hint(PLAYER) else {
            let all = self.round.share(PLAYER, |_| true);
            return format!("No common word is left to hint at, and {} in all.", counted(all.left(), "word"));
        };
        self.round.count_hint(PLAYER, &hint.letters);
        self.store(MoveKind::Hint, &hint.letters);
        self.lit = Some((hint.path.clone(), "Hint".into()));
        format!("{} {hint}", self.console.look().paint(Tone::Accent, "Hint:"))
    }

    /// Traces a word as far as it goes.
    fn show(&mut self, letters: &str) -> String {
        let shown = self.round.board().language().upper(&excerpt(letters));
        let (path, answer) = match self.round.trace(letters) {
            Ok(path) => {
                let steps: Vec<_> =
                    path.iter().map(|cell| format!("{},{}", cell.row() + 1, cell.column() + 1)).collect();
                (path, format!("{shown}, by row and column: {}", steps.join(" ")))
            }
            Err((path, refusal)) => (path, format!("{shown}: {refusal}.")),
        };
        if !self.is_over
            && self.round.solution().position(letters).is_some()
            && !self.round.seats()[PLAYER].has(letters)
        {
            self.round.count_hint(PLAYER, letters);
            self.store(MoveKind::Hint, letters);
        }
        let board = self.console.look().board(self.round.board(), &path);
        self.lit = Some((path, shown));
        format!("{board}\n{answer}")
    }

    /// Looks a word up.
    fn define(&self, word: &str) -> String {
        match self.meanings.of(word) {
            Ok(meanings) if meanings.is_empty() => format!("No meaning of \"{}\" was found.", excerpt(word)),
            Ok(meanings) => self.console.look().hanging(&meanings),
            Err(error) => format!("Sorry, {error}."),
        }
    }

    /// Allows or bans a word, now and in later games.
    fn change_words(&mut self, kind: MoveKind, word: &str) -> String {
        let (lexicon, language) = (self.round.lexicon(), self.round.board().language());
        let shown = language.upper(&excerpt(word));
        if kind == MoveKind::Allow
            && self.house.unwanted(language).any(|other| language.fold(other) == language.fold(word))
        {
            return format!("{shown} stays out, because of --ban or --clean.");
        }
        let changed = if kind == MoveKind::Allow { lexicon.with_words([word]) } else { lexicon.without_words([word]) };
        if let Err(error) = self.round.change_lexicon(changed) {
            return format!("Sorry, {error}.");
        }
        self.store(kind, &language.lower(word));
        self.lit = None;
        let until = if self.diary.is_kept() { "from now on" } else { "until you leave" };
        match kind {
            MoveKind::Allow => format!("{shown} counts {until}."),
            _ => format!(
                "{shown} does not count {until}. You have {}.",
                counted(self.round.seats()[PLAYER].score(), "point")
            ),
        }
    }
}
