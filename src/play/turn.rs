//! The player's turn: lines in, verdicts out, against the clock.

use std::io;
use std::time::{Duration, Instant};

use super::diary::Diary;
use super::facing::Facing;
use super::seats::{PLAYER, opponent_of, takes_time};
use super::{puzzle, screens};
use crate::board::Cell;
use crate::console::{Console, Typed};
use crate::game::{Round, Share, guesses_on};
use crate::learn::Game;
use crate::system::Meanings;
use crate::text::{is_blank, minutes};
use crate::window::Window;

/// How often a running clock is stored, which bounds the time that a kill gives back.
const CLOCK_SAVES: Duration = Duration::from_secs(10);
/// How long keys are ignored after the time runs out, so that the end of a word does not answer the next question.
const GRACE: Duration = Duration::from_millis(1200);

/// The time that a round has been played for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    before: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    /// A clock that stands at a time.
    pub(super) fn stopped(at: Duration) -> Self {
        Self { before: at, running_since: None }
    }

    /// Its time.
    pub(super) fn elapsed(self) -> Duration {
        self.before + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// Starts or stops it.
    pub(super) fn set_running(&mut self, is_running: bool) {
        *self = Self { before: self.elapsed(), running_since: is_running.then(Instant::now) };
    }
}

/// How a turn ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Done,
    TimeRanOut,
    Interrupted,
    /// The input ended in the middle of a puzzle, which is kept for later.
    PutAside,
}

/// A round, and where it is being played.
pub(super) struct Turn<'a, 'io> {
    pub(super) round: &'a mut Round,
    pub(super) console: &'a mut Console<'io>,
    pub(super) window: Option<&'a Window>,
    pub(super) diary: &'a mut Diary,
    pub(super) meanings: &'a Meanings,
    pub(super) clock: Clock,
    pub(super) facing: Facing,
    /// The path that the window lights, and its caption.
    pub(super) lit: Option<(Vec<Cell>, String)>,
    pub(super) is_paused: bool,
    /// Whether the answers have been shown.
    pub(super) is_over: bool,
    /// Once the round is over, the games of the history with it as the last.
    pub(super) finished: Vec<Game>,
}

impl Turn<'_, '_> {
    /// Shows the board and takes guesses to the end.
    pub(super) fn play(&mut self) -> io::Result<End> {
        self.console.say(self.board())?;
        if self.round.solution().words().is_empty() {
            return self.console.say("No words can be made on this board.").map(|()| End::Done);
        }
        if self.round.seat(PLAYER).words().len() > 0 {
            self.console.say(screens::words(self.console.look(), self.round))?;
        }
        self.clock.set_running(true);
        let end = self.take_lines();
        self.set_paused(false)?;
        self.clock.set_running(false);
        self.diary.set_elapsed(self.clock.elapsed());
        end
    }

    /// The board as it faces, with what is left of a puzzle.
    pub(super) fn board(&self) -> String {
        let (look, board) = (self.console.look(), self.round.board());
        let shown = screens::board(look, &self.facing.board(board), &self.facing.marks(self.round, PLAYER));
        self.round.puzzle(PLAYER).iter().fold(shown, |shown, left| format!("{shown}\n{}", puzzle::left(look, left)))
    }

    /// Answers lines until one ends the turn, or the clock does.
    fn take_lines(&mut self) -> io::Result<End> {
        let mut saved_at = self.clock.elapsed();
        loop {
            self.refresh_window();
            if self.round.strikes_left(PLAYER) == Some(0) {
                return Ok(End::Done);
            }
            let (elapsed, left) = (self.clock.elapsed(), self.round.time_left(self.clock.elapsed()));
            if left == Some(Duration::ZERO) {
                let unfinished = self.console.take_unfinished_line()?;
                return self
                    .console
                    .say(screens::time_is_up(self.console.look(), self.round, &unfinished))
                    .map(|()| End::TimeRanOut);
            }
            if left.is_some() && elapsed > saved_at + CLOCK_SAVES {
                saved_at = elapsed;
                self.diary.set_elapsed(elapsed);
            }
            let prompt =
                left.filter(|_| self.console.is_terminal()).map_or("> ".into(), |left| format!("{} > ", minutes(left)));
            let next_tick = match left {
                Some(left) => Some(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1)),
                None => {
                    opponent_of(self.round).filter(|&opponent| takes_time(opponent)).map(|_| Duration::from_secs(1))
                }
            };
            let line = match self.console.read(&prompt, next_tick.filter(|_| !self.is_paused))? {
                Typed::NothingYet => continue,
                Typed::EndOfInput if self.has_puzzle_to_keep() => return Ok(End::PutAside),
                Typed::EndOfInput => return Ok(End::Done),
                Typed::Interrupt => return Ok(End::Interrupted),
                Typed::Line(line) => line,
            };
            let was_paused = self.is_paused;
            self.set_paused(false)?;
            match line.trim_matches(is_blank) {
                "" | ":pause" | ":resume" if was_paused => {}
                "" => return Ok(End::Done),
                line if line == "?" || line.starts_with(':') => self.obey(line)?,
                line => guesses_on(line, self.round, PLAYER).into_iter().try_for_each(|guess| self.guess(guess))?,
            }
        }
    }

    /// Whether the round is a puzzle that is not cleared, and can be taken up again.
    fn has_puzzle_to_keep(&self) -> bool {
        self.diary.is_kept() && self.round.puzzle(PLAYER).is_some_and(|puzzle| !puzzle.left.is_empty())
    }

    /// Judges a guess. A good word is stored before it is confirmed.
    fn guess(&mut self, typed: &str) -> io::Result<()> {
        let (strikes, marks) = (self.round.strikes_left(PLAYER), self.facing.marks(self.round, PLAYER));
        if strikes == Some(0) {
            return Ok(());
        }
        let verdict = self.round.guess(PLAYER, typed, self.clock.elapsed());
        self.diary.catch_up(self.round);
        if let Ok(word) = &verdict {
            self.lit = Some((word.path().to_vec(), screens::earned(self.round, word)));
        }
        self.console.say(screens::verdict(self.console.look(), self.round, typed, &verdict))?;
        if let Some(left) = self.round.strikes_left(PLAYER).filter(|&left| Some(left) != strikes) {
            self.console.say(screens::strikes(self.console.look(), left))?;
        }
        if self.facing.marks(self.round, PLAYER) != marks {
            self.console.say(self.board())?;
        }
        if verdict.is_ok() && Share::of(self.round, PLAYER, |_| true).left() == 0 {
            self.console.say("That is every word on this board! An empty line ends your turn.")?;
        }
        Ok(())
    }

    /// Stops the clock and hides the board, or undoes that.
    pub(super) fn set_paused(&mut self, is_paused: bool) -> io::Result<()> {
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            self.clock.set_running(!is_paused);
            self.console.cover(is_paused)?;
        }
        Ok(())
    }

    /// Asks whether to play again, and meanwhile answers commands about the round that is over.
    pub(super) fn ask_for_another(&mut self, end: End) -> io::Result<bool> {
        self.is_over = true;
        if end == End::TimeRanOut {
            self.console.ignore_keys(GRACE)?;
        }
        loop {
            self.refresh_window();
            let Typed::Line(line) = self.console.read("Another round? [y/N] ", None)? else { return Ok(false) };
            let line = line.trim_matches(is_blank);
            match line.to_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "" | "n" | "no" | "q" => return Ok(false),
                _ if line == "?" || line.starts_with(':') => self.obey(line)?,
                _ => self.console.say("Type y or n, or :review, or :show WORD or :define WORD to look at a word.")?,
            }
        }
    }

    /// Brings the window up to date.
    fn refresh_window(&self) {
        let Some(window) = self.window else { return };
        let mut scene = screens::scene(self.round, self.clock.elapsed());
        scene.board = self.facing.board(self.round.board());
        scene.marks = self.facing.marks(self.round, PLAYER);
        if self.is_paused {
            (scene.is_covered, scene.caption) = (true, "Paused".into());
        } else if let Some((path, caption)) = self.lit.clone() {
            (scene.path, scene.caption) = (self.facing.path(self.round.board(), &path), caption);
        }
        window.show(scene);
    }
}
