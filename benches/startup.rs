//! Time and memory up to the first prompt, and of `stats`: `cargo bench --bench startup`

mod support;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use boggle::internal::{Game, History, Spec};
use boggle::{Dice, Language, Lexicon, Round, Rules};
use support::{PROGRAM, measure, median, peak_mib};

const RUNS: usize = 21;
const STORED_GAMES: u64 = 10_000;

/// Prints a row of the table.
fn report(name: &str, runs: Vec<(Duration, f64)>) {
    let peak = runs.iter().map(|&(_, peak)| peak).fold(0.0, f64::max);
    let time = median(runs.into_iter().map(|(time, _)| time).collect());
    println!("| {name} | {:.0} ms | {peak:.0} MiB |", time.as_secs_f64() * 1e3);
}

/// The program, with its history in a folder.
fn program(arguments: &str, data: &Path) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).env("BOGGLE_DATA_DIR", data).stderr(Stdio::null());
    command
}

/// Prints the median time to the first prompt of a game, and its peak memory.
fn first_prompt(name: &str, arguments: &str, data: &Path) {
    let run = |_| {
        let start = Instant::now();
        let mut game = program(arguments, data).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(game.stdout.take().unwrap());
        let mut shown = Vec::new();
        output.read_until(b'>', &mut shown).unwrap();
        let time = start.elapsed();
        assert!(shown.ends_with(b"\n>"), "there was no prompt for {arguments}");
        // The window paints a moment later, and its memory counts.
        std::thread::sleep(Duration::from_millis(100));
        let peak = peak_mib(game.id()).unwrap_or(f64::NAN);
        assert!(game.wait().unwrap().success());
        (time, peak)
    };
    report(&format!("First prompt: {name}"), (0..RUNS).map(run).collect());
}

/// Stores many games of twenty words each in a history.
fn store_games(data: &Path) {
    let (lexicon, rules) = (Lexicon::english(), Rules::SOLO);
    let dice = Dice::suited_to(rules.size(), &lexicon);
    let game = |seed| {
        let board = dice.roll(rules.size(), seed);
        let mut round = Round::new(&board, &lexicon, rules).unwrap();
        let (seat, words) = (round.seat_player(), round.solution().words().to_vec());
        for word in words.iter().filter(|word| word.is_common()).take(20) {
            round.guess(seat, word.text(), Duration::ZERO).unwrap();
        }
        let game = Game::of(&Spec::<()>::new(board, rules, Vec::new()), &round, seat, Duration::ZERO);
        Game { id: seed.to_string(), started: seed, performance: Some(1200), ..game }
    };
    History::open(data).unwrap().import(&Vec::from_iter((0..STORED_GAMES).map(game))).unwrap();
}

fn main() {
    let data = tempfile::tempdir().unwrap();
    let data = data.path();
    println!("| Measure | Time | Memory |\n|---|--:|--:|");
    first_prompt("shaken dice, with the window", "--seed 1", data);
    first_prompt("`--no-window`", "--seed 1 --no-window", data);
    first_prompt("a very rich board, with the window", "--board perslatgsineters", data);
    for code in Language::all().skip(1).map(Language::code) {
        first_prompt(&format!("`--language {code}`, with the window"), &format!("--language {code} --seed 1"), data);
    }

    store_games(data);
    first_prompt("10,000 stored games, with the window", "--seed 1", data);
    let stats = |_| measure(program("stats", data).stdout(Stdio::null()));
    report("`stats` of 10,000 games", (0..RUNS).map(stats).map(|usage| (usage.wall, usage.peak_mib)).collect());
}
