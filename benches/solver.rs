//! The solver's speed beside the textbook scorer, with the answers checked: `cargo bench --bench solver`
//!
//! `BOGGLE_REFERENCE` names the folder that holds `yardstick/` and `wordlists/`. Times are of whole processes.

mod support;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use support::{PROGRAM, Usage, measure, median};

const ROUNDS: usize = 5;

/// The files of one run of the benchmark.
struct Bench {
    folder: tempfile::TempDir,
    list: PathBuf,
}

impl Bench {
    /// Builds the yardstick and writes the workloads.
    fn new(reference: &Path) -> Self {
        let bench = Self { folder: tempfile::tempdir().unwrap(), list: reference.join("wordlists/enable2k.txt") };
        let source = reference.join("yardstick");
        let mut rustc = Command::new("rustc");
        measure(
            rustc
                .args(["-O", "-Ctarget-cpu=native", "-o"])
                .arg(bench.path("yardstick"))
                .arg(source.join("yardstick.rs")),
        );
        measure(Command::new("python3").arg(source.join("workloads.py")).arg(bench.path("")));
        bench
    }

    /// A file of this run.
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a command from a workload into a file.
    fn filter(&self, command: &mut Command, workload: &str, output: &str) -> Usage {
        let input = File::open(self.path(&format!("{workload}.txt"))).unwrap();
        measure(command.stdin(input).stdout(File::create(self.path(output)).unwrap()))
    }

    /// Runs the program with the list.
    fn boggle(&self, arguments: &str, workload: &str) -> Usage {
        self.filter(
            Command::new(PROGRAM).args(arguments.split(' ')).arg("--dictionary").arg(&self.list),
            workload,
            "ours",
        )
    }

    /// Prints one row of the table.
    fn compare(&self, workload: &str) {
        let round = |_| {
            let theirs = self.filter(Command::new(self.path("yardstick")).arg(&self.list), workload, "theirs");
            let ours = [(); 3].map(|()| self.boggle("score --threads 1", workload));
            // A child's peak memory starts from its parent's, so the answers are not read in here.
            measure(Command::new("cmp").args([self.path("ours"), self.path("theirs")]));
            (theirs.cpu, ours)
        };
        let (theirs, ours): (Vec<_>, Vec<_>) = (0..ROUNDS).map(round).unzip();
        let (theirs, memory) = (median(theirs).as_secs_f64(), ours[0][0].peak_mib);
        let ours = median(ours.iter().flatten().map(|usage| usage.cpu).collect()).as_secs_f64();
        println!("| {workload} | {theirs:.1} s | {ours:.2} s | {:.1}x | {memory:.0} MiB |", theirs / ours);
    }

    /// Prints what a second thread gains, and the memory, on ten times as many boards.
    fn scale(&self) {
        let mut many = File::create(self.path("many.txt")).unwrap();
        for _ in 0..10 {
            io::copy(&mut File::open(self.path("dice4.txt")).unwrap(), &mut many).unwrap();
        }
        let runs =
            [(); ROUNDS].map(|()| ["score --threads 1", "score --threads 2"].map(|score| self.boggle(score, "many")));
        let [one, two] = [0, 1].map(|threads| median(runs.iter().map(|run| run[threads].wall).collect()));
        println!("| Ten times dice4: two threads against one | {:.2}x |", one.div_duration_f64(two));
        println!(
            "| Ten times dice4: memory on one and two threads | {:.0} and {:.0} MiB |",
            runs[0][0].peak_mib, runs[0][1].peak_mib
        );
    }

    /// Prints the time to the best 4x4 board.
    fn best(&self) {
        let run = |seed| {
            let usage = self.boggle(&format!("best --threads 1 --target 3625 --seed {seed}"), "dice4");
            assert!(fs::read_to_string(self.path("ours")).unwrap().ends_with("\t1045\t3625\n"));
            usage.cpu
        };
        let times: Vec<Duration> = (1..=10).map(run).collect();
        let slowest = times.iter().max().unwrap().as_secs_f64();
        println!(
            "| `best` to 3625, one thread, seeds 1 to 10 | median {:.1} s, slowest {slowest:.1} s |",
            median(times).as_secs_f64()
        );
    }

    /// Prints the time of one `solve`.
    fn solve(&self, name: &str, board: &str) {
        let run = |_| self.filter(Command::new(PROGRAM).args(["solve", board]), "dice4", "ours").wall;
        println!(
            "| One `solve` of {name}, start to exit | {:.1} ms |",
            median((0..101).map(run).collect()).as_secs_f64() * 1e3
        );
    }
}

fn main() {
    let Some(reference) = std::env::var_os("BOGGLE_REFERENCE") else {
        return eprintln!("set BOGGLE_REFERENCE to the folder that holds yardstick/ and wordlists/");
    };
    let bench = Bench::new(Path::new(&reference));
    println!("| Workload | Yardstick | `boggle score` | Speed | Memory |\n|---|--:|--:|--:|--:|");
    ["dice4", "dice5", "uniform4", "near-best4", "huge"].into_iter().for_each(|workload| bench.compare(workload));
    println!("\n| Measure | Result |\n|---|--:|");
    bench.scale();
    bench.best();
    bench.solve("a shaken board", &boggle::Dice::default().roll(boggle::Rules::CLASSIC.size(), 1).to_string());
    bench.solve("`perslatgsineters`", "perslatgsineters");
}
