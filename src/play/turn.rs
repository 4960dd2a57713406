//! The player's turn: lines in, verdicts out.

use std::io;
use std::time::Instant;

use super::{PLAYER, screens};
use crate::console::{Console, Typed};
use crate::game::Round;
use crate::text::is_blank;
use crate::window::Window;

/// A round, and where it is being played.
pub(super) struct Turn<'a, 'io> {
    round: &'a mut Round,
    console: &'a mut Console<'io>,
    window: Option<&'a Window>,
}

impl<'a, 'io> Turn<'a, 'io> {
    /// A turn that has not begun.
    pub(super) fn new(round: &'a mut Round, console: &'a mut Console<'io>, window: Option<&'a Window>) -> Self {
        Self { round, console, window }
    }

    /// Shows the board and takes guesses to the end. Says whether that end was Ctrl-C.
    pub(super) fn play(self) -> io::Result<bool> {
        self.console.say(screens::board(self.console.look(), self.round.board()))?;
        if self.round.solution().words().is_empty() {
            return self.console.say("No words can be made on this board.").map(|()| false);
        }
        let start = Instant::now();
        loop {
            let line = match self.console.read("> ", None)? {
                Typed::Line(line) if !line.chars().all(is_blank) => line,
                typed => return Ok(typed == Typed::Interrupt),
            };
            let verdict = self.round.guess(PLAYER, &line, start.elapsed());
            self.console.say(screens::verdict(self.console.look(), self.round, &line, &verdict))?;
            if let Some(window) = self.window {
                window.show(screens::scene(self.round));
            }
        }
    }
}
