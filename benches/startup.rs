//! Time and memory up to the first prompt: `cargo bench --bench startup`

mod support;

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use support::{PROGRAM, median, peak_mib};

const RUNS: usize = 21;

/// Prints the median time to the first prompt of a game, and its peak memory.
fn first_prompt(name: &str, arguments: &[&str]) {
    let mut peak: f64 = 0.0;
    let run = |_| {
        let start = Instant::now();
        let mut game =
            Command::new(PROGRAM).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(game.stdout.take().unwrap());
        let mut shown = Vec::new();
        output.read_until(b'>', &mut shown).unwrap();
        let time = start.elapsed();
        assert!(shown.ends_with(b"\n>"), "there was no prompt");
        // The window paints a moment later, and its memory counts.
        std::thread::sleep(Duration::from_millis(100));
        peak = peak.max(peak_mib(game.id()).unwrap_or(f64::NAN));
        assert!(game.wait().unwrap().success());
        time
    };
    let time = median((0..RUNS).map(run).collect());
    println!("| {name} | {:.1} ms | {peak:.0} MiB |", time.as_secs_f64() * 1e3);
}

fn main() {
    println!("| First prompt | Time | Memory |\n|---|--:|--:|");
    first_prompt("Shaken dice, with the window", &["--seed", "1"]);
    first_prompt("Shaken dice, `--no-window`", &["--seed", "1", "--no-window"]);
    first_prompt("A very rich board, with the window", &["--board", "perslatgsineters"]);
}
