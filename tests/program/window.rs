//! The window, on an X server of the test's own. These need Xvfb, xdotool and ImageMagick.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::support::*;

/// A running Xvfb.
struct Display {
    server: Child,
    name: String,
}

impl Display {
    fn start() -> Self {
        let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", "800x800x24"];
        let mut server = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { server, name: format!(":{number}") }
    }

    fn ask(&self, program: &str, arguments: &str) -> Vec<u8> {
        Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.name).output().unwrap().stdout
    }

    fn window(&self) -> String {
        String::from_utf8(self.ask("xdotool", "search --onlyvisible --name ^Boggle$")).unwrap().trim().into()
    }

    /// How many pixels have exactly this colour.
    fn pixels(&self, colour: [u8; 3]) -> usize {
        self.ask("import", "-silent -window root -depth 8 rgb:-").chunks(3).filter(|pixel| *pixel == colour).count()
    }

    fn play(&self, sandbox: &Sandbox) -> Child {
        let mut command = sandbox.command(&format!("--board {RICH}"));
        command.env("DISPLAY", &self.name).env("WAYLAND_DISPLAY", sandbox.path("stale"));
        let game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the letters appear", || self.pixels([0x1b, 0x27, 0x40]) > 3000);
        game
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    assert!(
        (0..300).any(|_| holds() || {
            std::thread::sleep(Duration::from_millis(100));
            false
        }),
        "{what}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_shows_the_board_and_the_path_and_closes_with_the_game() {
    const ARROW: [u8; 3] = [0xc2, 0x41, 0x0c];
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let mut game = display.play(&sandbox);
    assert_eq!(display.pixels(ARROW), 0);
    writeln!(game.stdin.as_ref().unwrap(), "sting").unwrap();
    eventually("the path appears", || display.pixels(ARROW) > 500);
    drop(game.stdin.take());
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(display.window(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_does_not_end_the_game() {
    let (display, sandbox) = (Display::start(), Sandbox::new());
    let game = display.play(&sandbox);
    display.ask("xdotool", &format!("windowclose {}", display.window()));
    eventually("the window goes", || display.window().is_empty());
    writeln!(game.stdin.as_ref().unwrap(), "sting").unwrap();
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stdout).contains("Score: 1"));
}
