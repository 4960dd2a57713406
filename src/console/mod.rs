//! The console: reading what the player types, and laying out what they read.

mod editor;
mod lines;
mod review;
mod style;
mod typed;
mod views;

use std::fmt::Display;
use std::io::{self, IsTerminal, Read, Write};
use std::time::Duration;

use self::editor::Editor;
use self::lines::Lines;
pub use self::style::{Look, Tone};
pub(crate) use self::typed::Typed;
pub use self::views::uncommon_label;
pub(crate) use self::views::{bars, places};

/// Where lines come from.
enum Input {
    Terminal(Editor),
    Stream(Lines),
}

/// The player's input and output.
pub(crate) struct Console<'io> {
    input: Input,
    output: Box<dyn Write + Send + 'io>,
    is_stdout: bool,
    /// Whether a plain prompt stands on the current line.
    is_prompting: bool,
}

impl<'io> Console<'io> {
    /// A console on these streams, or else the standard ones. It edits lines only where both are a terminal.
    pub(crate) fn new(input: Option<Box<dyn Read + Send>>, output: Option<Box<dyn Write + Send + 'io>>) -> Self {
        let is_stdout = output.is_none();
        let can_edit = io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let input = match input {
            None if is_stdout && can_edit => Input::Terminal(Editor::default()),
            input => Input::Stream(Lines::new(input)),
        };
        let output = output.unwrap_or_else(|| Box::new(anstream::stdout()));
        Self { input, output, is_stdout, is_prompting: false }
    }

    /// The width and colours to write for, which may change as a terminal is resized.
    pub(crate) fn look(&self) -> Look {
        if self.is_stdout { Look::of_stdout() } else { Look::PLAIN }
    }

    /// Writes a line, or several.
    pub(crate) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.drop_prompt()?;
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    /// Prompts, and waits for a line, for ever or for as long as `patience`.
    pub(crate) fn read(&mut self, prompt: &str, patience: Option<Duration>) -> io::Result<Typed> {
        let look = self.look();
        match &mut self.input {
            Input::Terminal(editor) => editor.read(prompt, look, patience),
            Input::Stream(lines) => {
                if !std::mem::replace(&mut self.is_prompting, true) {
                    write!(self.output, "{prompt}")?;
                    self.output.flush()?;
                }
                let typed = lines.read(patience)?;
                self.is_prompting = !matches!(typed, Typed::Line(_));
                Ok(typed)
            }
        }
    }

    /// Whether a person is typing at a terminal.
    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self.input, Input::Terminal(_))
    }

    /// Leaves the prompt, and gives what was half typed at it.
    pub(crate) fn take_unfinished_line(&mut self) -> io::Result<String> {
        match &mut self.input {
            Input::Terminal(editor) => editor.leave_line(),
            Input::Stream(_) => Ok(String::new()),
        }
    }

    /// Throws away the keys that are pressed for a while on a terminal.
    pub(crate) fn ignore_keys(&mut self, time: Duration) -> io::Result<()> {
        if self.is_terminal() { editor::ignore_keys(time) } else { Ok(()) }
    }

    /// Hides all that a terminal shows behind an empty screen, or brings it back.
    pub(crate) fn cover(&mut self, is_covered: bool) -> io::Result<()> {
        self.drop_prompt()?;
        if self.is_terminal() { editor::cover(is_covered) } else { Ok(()) }
    }

    /// Ends the line of a prompt that got no answer.
    fn drop_prompt(&mut self) -> io::Result<()> {
        match &mut self.input {
            Input::Terminal(editor) => editor.leave_line().map(drop),
            Input::Stream(_) if std::mem::take(&mut self.is_prompting) => writeln!(self.output),
            Input::Stream(_) => Ok(()),
        }
    }
}

/// Tells the user something on stderr that does not stop the work.
pub(crate) fn note(message: impl Display) {
    // Unlike `eprintln!`, this does not panic when stderr is closed.
    let _ = writeln!(io::stderr(), "note: {message}");
}

/// Tells the user of a failure that does not stop the work.
pub(crate) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {message}");
}

/// Puts the terminal back as it was, for a program that is ending in the middle of a prompt.
pub fn restore_terminal() {
    let _ = crossterm::terminal::disable_raw_mode();
    let _ = editor::cover(false);
}
