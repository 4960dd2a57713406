//! Runs the program in a folder of its own, with no display.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const RICH: &str = "stng/eiae/drls/sepo";

/// What a run printed, and how it ended.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The stdout of a run that must have worked.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    /// Checks for status 1, no output, and one message that holds this text.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(1), ""), "{self:?}");
        assert!(self.err.contains(cause) && self.err.matches("error:").count() == 1, "{self:?}");
    }
}

/// A working folder, which is also home.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// The program, with arguments parted by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boggle"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("HOME", self.0.path()).env("BOGGLE_DATA_DIR", self.path("data")).env("TERM", "xterm");
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(name);
        }
        command
    }

    /// A command, on a clock that [`Self::skip_to`] moves on.
    pub fn on_given_clock(&self, mut command: Command) -> Command {
        self.skip_to(0);
        command.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1").env("FAKETIME_NO_CACHE", "1");
        command.env("FAKETIME_TIMESTAMP_FILE", self.path("clock"));
        command
    }

    /// Puts that clock so many seconds ahead of the real one.
    pub fn skip_to(&self, seconds: i64) {
        std::fs::write(self.path("next clock"), format!("{seconds:+}")).unwrap();
        std::fs::rename(self.path("next clock"), self.path("clock")).unwrap();
    }

    /// A shell that runs a script, in which `$0` is the program.
    pub fn shell(&self, script: &str) -> Command {
        let (program, mut shell) = (self.command(""), Command::new("sh"));
        shell.args(["-c", script]).arg(program.get_program()).current_dir(self.0.path());
        for (name, value) in program.get_envs() {
            match value {
                Some(value) => shell.env(name, value),
                None => shell.env_remove(name),
            };
        }
        shell
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.command(arguments), input)
    }

    /// The transcript of a game with no window.
    #[track_caller]
    pub fn play(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        self.run(&format!("play --no-window {arguments}"), input).ok()
    }
}

/// Runs a command to its end.
pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// The lines of a transcript that answer a guess.
pub fn answers(transcript: &str) -> Vec<&str> {
    transcript.lines().filter_map(|line| line.strip_prefix("> ")).filter(|line| !line.is_empty()).collect()
}
