//! Where rounds are played: the console, the window and the history.

use std::io;
use std::time::Duration;

use super::diary::Diary;
use super::facing::Facing;
use super::turn::{Clock, End, Turn};
use super::{Outcome, screens};
use crate::console::{Console, note};
use crate::draw::Scene;
use crate::game::Round;
use crate::system::Meanings;
use crate::window::Window;

/// What follows the player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Afterwards {
    Nothing,
    Answers,
    AnswersAndOffer,
}

/// All that a round is shown on and stored in.
pub(super) struct Desk<'io> {
    pub(super) console: Console<'io>,
    pub(super) wants_window: bool,
    pub(super) diary: Diary,
    pub(super) meanings: Meanings,
}

/// Opens a window, or prints a note on why there is none.
pub(super) fn open_window(scene: Scene) -> Option<Window> {
    Window::open(scene)
        .inspect_err(|reason| note(format_args!("no window, since {reason}; the console has the board")))
        .ok()
}

impl Desk<'_> {
    /// Plays a round from some time on, and says whether the player wants another.
    pub(super) fn play(
        &mut self,
        round: &mut Round,
        elapsed: Duration,
        afterwards: Afterwards,
    ) -> io::Result<(Outcome, bool)> {
        if afterwards != Afterwards::Nothing {
            self.console.say(screens::title(self.console.look(), round))?;
        }
        let wants_window = self.wants_window && !round.solution().words().is_empty();
        let window = wants_window.then(|| open_window(screens::scene(round, elapsed))).flatten();
        // One note is enough for all the games to come.
        self.wants_window &= window.is_some() || !wants_window;
        let turn = Turn {
            round,
            console: &mut self.console,
            window: window.as_ref(),
            diary: &mut self.diary,
            meanings: &self.meanings,
            clock: Clock::stopped(elapsed),
            facing: Facing::default(),
            lit: None,
            is_paused: false,
            is_over: false,
            finished: Vec::new(),
        };
        match &window {
            Some(window) => window.attend(|| play_to_the_end(turn, afterwards)),
            None => play_to_the_end(turn, afterwards),
        }
    }
}

/// Takes a turn and does what follows it.
fn play_to_the_end(mut turn: Turn<'_, '_>, afterwards: Afterwards) -> io::Result<(Outcome, bool)> {
    let end = turn.play()?;
    turn.round.finish(turn.clock.elapsed());
    let outcome = Outcome::new(turn.round, end == End::Interrupted);
    if matches!(end, End::Interrupted | End::PutAside) {
        if turn.diary.is_kept() && afterwards == Afterwards::AnswersAndOffer {
            let rules = if turn.round.rules().is_puzzle() { " --rules puzzle" } else { "" };
            note(format_args!("to go on with this game: boggle play --resume{rules}"));
        }
        return Ok((outcome, false));
    }
    turn.finished = turn.diary.finish(turn.round, turn.clock.elapsed());
    let has_words = !turn.round.solution().words().is_empty();
    if afterwards != Afterwards::Nothing && has_words {
        turn.console.say(screens::ending(turn.console.look(), turn.round))?;
        turn.debrief().into_iter().try_for_each(|line| turn.console.say(line))?;
    }
    let can_offer = afterwards == Afterwards::AnswersAndOffer && turn.console.is_terminal() && has_words;
    Ok((outcome, can_offer && turn.ask_for_another(end)?))
}
