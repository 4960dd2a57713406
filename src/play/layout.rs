//! A board on show, with no game.

use std::fmt;
use std::io::{self, Write};

use super::desk::open_window;
use crate::board::{Board, Size};
use crate::console::Look;
use crate::draw::Scene;
use crate::error::Result;
use crate::window::Window;
use crate::words::Language;

/// A board on show in a window, which stays open until this is dropped. It displays as the board in text.
///
/// ```no_run
/// let layout = boggle::BoggleLayout::new(4, "STNGEIAEDRLSSEPO")?;
/// layout.wait_until_closed();
/// # Ok::<(), boggle::Error>(())
/// ```
#[derive(Debug)]
pub struct BoggleLayout {
    board: Board,
    window: Option<Window>,
}

impl BoggleLayout {
    /// Shows a square board, given row by row, in a window and in the console. With no display it prints a note.
    ///
    /// On macOS the window responds only during [`Self::wait_until_closed`].
    pub fn new(side: usize, letters: &str) -> Result<Self> {
        let board = Board::parse(letters, Language::default(), Some(Size::new(side, side)?.playable()?))?;
        writeln!(io::stdout(), "{}", Look::of_stdout().board(&board, &[]))?;
        Ok(Self { window: open_window(Scene::new(board.clone())), board })
    }

    /// The board on show.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Blocks until the user closes the window. With no window it returns at once.
    pub fn wait_until_closed(&self) {
        if let Some(window) = &self.window {
            window.wait_until_closed();
        }
    }
}

impl fmt::Display for BoggleLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Look::PLAIN.board(&self.board, &[]))
    }
}
