//! The prover's speed on one thread: `BOGGLE_REFERENCE=DIR cargo bench --bench proof [-- PART...]`
//!
//! The folder holds `wordlists/enable2k.txt` and `yardstick/classes-4x4.txt`. The parts are `twelve`, `best`, `3x3`,
//! `3x4` and `4x4`. With none named it runs all, which takes over an hour. It needs Linux.

mod support;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use boggle::internal::{Goal, Pace, Prover, ProverMemory, Shard};
use boggle::{Lexicon, Rules, Scorer};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use support::{PROGRAM, measure, peak_mib};

const LIST: &str = "wordlists/enable2k.txt";
/// How many random classes the whole 4x4 proof is estimated from.
const SAMPLE: usize = 400;

/// The CPU time that some work takes on this thread.
fn cpu_time(work: impl FnOnce()) -> Duration {
    let so_far = || {
        let figures = fs::read_to_string("/proc/thread-self/schedstat").unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    };
    let start = so_far();
    work();
    so_far() - start
}

/// The proof of 4x4 at 3500 points.
fn prover(reference: &Path) -> Prover {
    let scorer = Scorer::new(&Lexicon::read_from(reference.join(LIST)).unwrap(), Rules::CLASSIC).unwrap();
    Prover::new(scorer, None, Rules::CLASSIC.size(), Goal::Points, 3500).unwrap()
}

/// Prints the time of each of the twelve classes that provers are compared on. Each starts with fresh memory.
fn twelve_classes(reference: &Path) {
    let (prover, mut total) = (prover(reference), Duration::ZERO);
    let classes = fs::read_to_string(reference.join("yardstick/classes-4x4.txt")).unwrap();
    for (line, number) in classes.lines().zip(1..) {
        let cells: Vec<&str> = line.split(' ').collect();
        let time = cpu_time(|| assert_eq!(prover.boards_among(&cells, &mut ProverMemory::default()).unwrap(), []));
        println!("| Class {number} | {time:.2?} |");
        total += time;
    }
    println!("| The twelve classes | {total:.1?} |");
}

/// Prints the boards and the time of the class that holds the best board.
fn best_class(reference: &Path) {
    let (vowel, common, rare, corner) = ("aeiouy", "srntlcd", "bfghjkmpqvwxz", "srntlcdbfghjkmpqvwxz");
    let rows = [
        [corner, vowel, common, corner],
        [common, vowel, common, rare],
        [common, vowel, common, vowel],
        [corner, vowel, common, corner],
    ];
    let (prover, mut boards) = (prover(reference), Vec::new());
    let time = cpu_time(|| boards = prover.boards_among(rows.as_flattened(), &mut ProverMemory::default()).unwrap());
    let points: Vec<u64> = boards.iter().map(|board| prover.scorer().score(board).unwrap().points()).collect();
    println!("| The best board's class | {time:.0?}, boards of {points:?} points |");
}

/// Prints how long the whole 4x4 proof would take, from a random sample of its classes.
fn estimate(reference: &Path) {
    let prover = prover(reference);
    let classes: Vec<u64> = prover.classes(Shard::WHOLE).collect();
    let (mut random, mut sample) = (ChaCha8Rng::seed_from_u64(1), BTreeSet::new());
    while sample.len() < SAMPLE {
        sample.insert(classes[random.next_u64() as usize % classes.len()]);
    }
    let (mut memory, mut pace, mut times) = (ProverMemory::default(), Pace::default(), Vec::new());
    for class in sample {
        let time = cpu_time(|| drop(prover.boards_in(class, &mut memory).unwrap()));
        pace.add(time);
        times.push(time);
        eprintln!("class {class}: {:.3} s", time.as_secs_f64());
    }
    times.sort();
    let total: Duration = times.iter().sum();
    let hours = total.as_secs_f64() / 3600.0 * classes.len() as f64 / SAMPLE as f64;
    let doubt = pace.doubt(classes.len() as u64);
    let slowest_tenth = times[SAMPLE - SAMPLE / 10..].iter().sum::<Duration>().div_duration_f64(total);
    println!("| 4x4 at 3500 | {hours:.0} hours, likely {:.0} to {:.0} |", hours / doubt, hours * doubt);
    println!(
        "| {SAMPLE} of its {} classes | median {:.2?}, slowest {:.1?} |",
        classes.len(),
        times[SAMPLE / 2],
        times[SAMPLE - 1]
    );
    println!("| The slowest tenth of them | {:.0}% of the time |", 100.0 * slowest_tenth);
    println!("| Their memory | {:.0} MiB |", peak_mib(std::process::id()).unwrap());
}

/// Prints the boards, the time and the memory of a whole proof by the program.
fn whole_proof(reference: &Path, size: &str, points: &str) {
    let boards = tempfile::NamedTempFile::new().unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["prove", "--threads", "1", "--size", size, "--points", points, "--dictionary"]);
    let usage = measure(command.arg(reference.join(LIST)).stdout(File::create(&boards).unwrap()));
    let boards = fs::read_to_string(&boards).unwrap();
    let (count, best) = (boards.lines().count(), boards.lines().next().unwrap().replace('\t', " "));
    println!("| {size} at {points} | {count} boards, best {best}, {:.1?}, {:.0} MiB |", usage.cpu, usage.peak_mib);
}

fn main() {
    let Some(reference) = std::env::var_os("BOGGLE_REFERENCE") else {
        return eprintln!("note: the proofs were not timed; set BOGGLE_REFERENCE to the folder with {LIST}");
    };
    let reference = Path::new(&reference);
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    println!("| Measure | Result |\n|---|--:|");
    // A child's peak memory starts from its parent's, so these come first.
    for (size, points) in [("3x3", "500"), ("3x4", "1500")] {
        if is_wanted(size) {
            whole_proof(reference, size, points);
        }
    }
    if is_wanted("twelve") {
        twelve_classes(reference);
    }
    if is_wanted("best") {
        best_class(reference);
    }
    if is_wanted("4x4") {
        estimate(reference);
    }
}
