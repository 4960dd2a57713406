//! The game on a real pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::support::*;

/// A shell that plays a game, and then prints its status and the terminal's settings.
fn shell(sandbox: &Sandbox, columns: usize, arguments: &str) -> Command {
    sandbox.shell(&format!("stty cols {columns} rows 24; \"$0\" --no-window {arguments}; echo status $?; stty -a"))
}

/// Starts a game in that shell.
pub fn start(sandbox: &Sandbox, columns: usize, arguments: &str) -> PtySession {
    let mut session = spawn_command(shell(sandbox, columns, arguments), Some(30_000)).unwrap();
    session.exp_string("> ").unwrap();
    session
}

/// Types keys, and returns what is printed up to some text.
pub fn press(session: &mut PtySession, keys: &str, until: &str) -> String {
    session.send(keys).unwrap();
    session.flush().unwrap();
    session.exp_string(until).unwrap()
}

fn assert_terminal_is_sound(mut session: PtySession) {
    let settings = session.exp_eof().unwrap();
    assert!(settings.contains(" icanon") && settings.contains("isig") && !settings.contains("-isig"), "{settings}");
}

#[test]
fn a_whole_game_has_editing_history_and_colour() {
    let sandbox = Sandbox::new();
    let mut session = start(&sandbox, 50, &format!("--board {RICH}"));
    let first = press(&mut session, "tinx\x7fg\x1b[Hs\r", "Score: 1");
    assert!(first.contains("\x1b[32mSTING +1"), "{first:?}");
    session.exp_string("> ").unwrap();
    press(&mut session, "\x1b[A\r", "already found");
    session.exp_string("> ").unwrap();
    press(&mut session, "\r", "marked *.");
    let ending = anstream::adapter::strip_str(&session.exp_string("You:").unwrap()).to_string();
    assert!(ending.contains("sting*") && ending.lines().all(|line| line.len() <= 50), "{ending}");
    session.exp_string("Another round?").unwrap();
    assert!(!press(&mut session, "y\r", "> ").contains(RICH));
    press(&mut session, "\r", "Another round?");
    press(&mut session, "\r", "status 0");
    assert_terminal_is_sound(session);
}

#[test]
fn after_a_round_a_command_reads_capitals_by_the_board_s_language() {
    let sandbox = Sandbox::new();
    let mut session = start(&sandbox, 80, "--language tr --board kız/ara");
    press(&mut session, "\r", "Another round?");
    let answer = press(&mut session, ":show KIZ\r", "[y/N]") + &press(&mut session, "n\r", "status 0");
    assert!(answer.contains("KIZ, by row and column"), "{answer:?}");
}

#[test]
fn ctrl_c_leaves_the_terminal_sound() {
    let sandbox = Sandbox::new();
    let mut session = start(&sandbox, 80, &format!("--board {RICH}"));
    assert!(!press(&mut session, "sti\x03", "status 130").contains("The computer found"));
    assert_terminal_is_sound(session);
}

#[test]
#[ignore = "needs libfaketime"]
fn the_clock_counts_down_pauses_and_runs_out_in_the_middle_of_a_word() {
    let sandbox = Sandbox::new();
    let shell = sandbox.on_given_clock(shell(&sandbox, 80, &format!("--board {RICH} --time 180")));
    let mut session = spawn_command(shell, Some(30_000)).unwrap();
    session.exp_string("3:00 > ").unwrap();
    assert!(press(&mut session, ":pause\r", "Paused").contains("\x1b[?1049h"), "the board is hidden");
    press(&mut session, "\r", "\x1b[?1049l");
    sandbox.skip_to(90);
    press(&mut session, "sti", "1:");
    sandbox.skip_to(180);
    session.exp_regex("STI.*time is up").unwrap();
    session.exp_string("Another round?").unwrap();
    press(&mut session, "n\r", "status 0");
    assert_terminal_is_sound(session);
}
