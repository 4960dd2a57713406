//! The prompt on a terminal. `tui-input` edits the line; polling for keys here is what lets a clock interrupt it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::cursor::{MoveTo, MoveToColumn};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue, style::Print};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Look, Tone, Typed};
use crate::text::printable;

/// The most that a line holds. No word is nearly this long.
const MAX_LINE_BYTES: usize = 1024;

/// Keeps the terminal raw for as long as it lives.
struct RawMode;

impl Drop for RawMode {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

/// Switches to an empty screen, or back. A signal handler may call this, so the state is the process's.
pub(super) fn cover(is_covered: bool) -> io::Result<()> {
    static IS_COVERED: AtomicBool = AtomicBool::new(false);
    match (IS_COVERED.swap(is_covered, Ordering::Relaxed), is_covered) {
        (false, true) => execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), MoveTo(0, 0)),
        (true, false) => execute!(io::stdout(), LeaveAlternateScreen),
        _ => Ok(()),
    }
}

/// Throws away the keys that are pressed for a while.
pub(super) fn ignore_keys(time: Duration) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let (_raw_mode, start) = (RawMode, Instant::now());
    while start.elapsed() < time && event::poll(time.saturating_sub(start.elapsed()))? {
        event::read()?;
    }
    Ok(())
}

/// A line being typed, and the lines before it.
#[derive(Default)]
pub(super) struct Editor {
    line: Input,
    history: Vec<String>,
    /// How many lines back the arrow keys have gone.
    recalled: usize,
    /// Present while the prompt is on the screen.
    raw_mode: Option<RawMode>,
}

impl Editor {
    /// Shows the prompt, and takes keys until the line ends or the patience does.
    pub(super) fn read(&mut self, prompt: &str, look: Look, patience: Option<Duration>) -> io::Result<Typed> {
        if self.raw_mode.is_none() {
            terminal::enable_raw_mode()?;
            self.raw_mode = Some(RawMode);
        }
        let start = Instant::now();
        loop {
            self.draw(prompt, look)?;
            if let Some(patience) = patience
                && !event::poll(patience.saturating_sub(start.elapsed()))?
            {
                return Ok(Typed::NothingYet);
            }
            if let Some(typed) = self.take(&event::read()?)? {
                return Ok(typed);
            }
        }
    }

    /// Moves below the prompt, gives the terminal back, and returns what was typed.
    pub(super) fn leave_line(&mut self) -> io::Result<String> {
        if self.raw_mode.take().is_some() {
            writeln!(io::stdout())?;
        }
        self.recalled = 0;
        Ok(self.line.value_and_reset())
    }

    /// Acts on one event, which may end the line.
    fn take(&mut self, event: &Event) -> io::Result<Option<Typed>> {
        let Some(key) = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release) else { return Ok(None) };
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            // A line typed ahead of the prompt ends in a line feed, which is Ctrl-J.
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                let line = self.leave_line()?;
                if !line.is_empty() && self.history.last() != Some(&line) {
                    self.history.push(line.clone());
                }
                return Ok(Some(Typed::Line(line)));
            }
            (KeyCode::Char('c'), true) => return self.leave_line().map(|_| Some(Typed::Interrupt)),
            (KeyCode::Char('d'), true) if self.line.value().is_empty() => {
                return self.leave_line().map(|_| Some(Typed::EndOfInput));
            }
            (KeyCode::Up, _) | (KeyCode::Char('p'), true) => self.recall(self.recalled + 1),
            (KeyCode::Down, _) | (KeyCode::Char('n'), true) if self.recalled > 0 => self.recall(self.recalled - 1),
            (KeyCode::Char(_), false) if self.line.value().len() >= MAX_LINE_BYTES => {}
            _ => drop(self.line.handle_event(event)),
        }
        Ok(None)
    }

    /// Brings back the line from so many lines ago; none ago is an empty line.
    fn recall(&mut self, lines_back: usize) {
        if let Some(index) = self.history.len().checked_sub(lines_back) {
            self.recalled = lines_back;
            self.line = Input::new(self.history.get(index).cloned().unwrap_or_default());
        }
    }

    /// Redraws the prompt and the part of the line that fits beside it.
    fn draw(&self, prompt: &str, look: Look) -> io::Result<()> {
        let room = look.width().saturating_sub(prompt.width() + 1).max(1);
        let scroll = self.line.visual_scroll(room);
        let mut end = 0;
        let mut shown = printable(self.line.value());
        shown.retain(|c| {
            end += c.width().unwrap_or(0);
            end > scroll && end <= scroll + room
        });
        let cursor = prompt.width() + self.line.visual_cursor().saturating_sub(scroll);
        let mut out = io::stdout().lock();
        queue!(out, MoveToColumn(0), Print(look.paint(Tone::Accent, prompt)), Print(shown))?;
        queue!(out, Clear(ClearType::UntilNewLine), MoveToColumn(cursor as u16))?;
        out.flush()
    }
}
