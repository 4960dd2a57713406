//! 2,000 players in 400 rooms on loopback, each guessing every 3 s: `cargo bench --bench load`
//!
//! Nearly every guess is a good word, which must reach the disk. At the end the server is killed, and a new one must
//! still have each word that was confirmed.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/client.rs"]
mod client;
mod support;

use std::process::Command;
use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use boggle::{Lexicon, Rules, find_words};
use client::Server;
use serde_json::{Value, json};

const ROOMS: usize = 400;
const SEATS: usize = 5;
const GUESSES: usize = 20;
const PACE: Duration = Duration::from_secs(3);

/// Plays one seat, and gives each guess's wait and the count of good words.
fn play(server: &Server, number: usize, ticket: &Value, ready: &Barrier) -> (Vec<Duration>, usize) {
    let mut page = server.page(ticket);
    if number.is_multiple_of(SEATS) {
        page.send(json!({"type": "start"}));
    }
    let board = page.phase("playing")["round"]["challenge"]["board"].as_str().unwrap().parse().unwrap();
    let solution = find_words(&board, &Lexicon::english(), Rules::CLASSIC).unwrap();
    ready.wait();
    let start = Instant::now() + PACE.mul_f64((number * 617 % (ROOMS * SEATS)) as f64 / (ROOMS * SEATS) as f64);
    let mut good = 0;
    let guess = |(id, word): (usize, &boggle::Word)| {
        // The wait counts from when the guess was due, so a stall cannot hide by holding up later guesses.
        let due = start + PACE * id as u32;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        let verdict = page.guess(id, word.text());
        assert_eq!(verdict["type"], "verdict", "{verdict}");
        good += usize::from(verdict["good"].is_object());
        due.elapsed()
    };
    let waits = solution.words().iter().cycle().skip(number % SEATS).take(GUESSES).enumerate().map(guess).collect();
    ready.wait();
    (waits, good)
}

fn main() {
    rlimit::increase_nofile_limit(8192).unwrap();
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let serve = || {
        let mut command = Command::new(support::PROGRAM);
        command.arg("serve").env("BOGGLE_DATA_DIR", data.path());
        Server::start(command)
    };
    let server = serve();
    let tickets: Vec<Value> =
        (0..ROOMS).flat_map(|_| server.room(SEATS, json!({"difficulty": "easy", "seconds": 600}))).collect();
    let ready = Barrier::new(tickets.len());
    let played: Vec<_> = thread::scope(|scope| {
        let (server, ready) = (&server, &ready);
        let players: Vec<_> = tickets
            .iter()
            .enumerate()
            .map(|(number, ticket)| scope.spawn(move || play(server, number, ticket, ready)))
            .collect();
        players.into_iter().map(|player| player.join().unwrap()).collect()
    });
    let memory = support::peak_mib(server.process.id()).unwrap_or(f64::NAN);
    drop(server);

    let server = serve();
    for (ticket, (_, good)) in tickets.iter().zip(&played) {
        assert_eq!(
            server.page(ticket).phase("playing")["round"]["words"].as_array().unwrap().len(),
            *good,
            "a word was lost"
        );
    }
    let good: usize = played.iter().map(|(_, good)| good).sum();
    let mut waits: Vec<Duration> = played.into_iter().flat_map(|(waits, _)| waits).collect();
    waits.sort();
    let [median, p99, slowest] =
        [50, 99, 100].map(|percent| waits[(waits.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    println!(
        "| Guesses | Good, and kept through a kill | Median | p99 | Slowest | Memory |\n|--:|--:|--:|--:|--:|--:|"
    );
    println!("| {} | {good} | {median:.1} ms | {p99:.1} ms | {slowest:.0} ms | {memory:.0} MiB |", waits.len());
}
