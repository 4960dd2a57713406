//! The solver's speed with each kernel: `cargo bench --bench solver`
//!
//! Times are of whole processes. If `BOGGLE_REFERENCE` names a folder that holds `yardstick/` and `wordlists/`, the words
//! are ENABLE2K's, and the answers and times are compared with the yardstick's.

mod support;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use boggle::internal::Kernel;
use boggle::{Dice, Language, Size};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use support::{PROGRAM, Usage, measure, median};

const ROUNDS: usize = 3;
const BEST_4X4: &str = "perslatgsineters";

/// The files of one run of the benchmark.
struct Bench {
    folder: tempfile::TempDir,
    /// The list to compare on, if there is a yardstick.
    list: Option<PathBuf>,
}

/// The letters of a roll of a set of dice, with no marks between the rows.
fn roll(dice: &Dice, seed: u64) -> String {
    dice.roll(dice.size().unwrap(), seed).to_string().replace('/', "")
}

impl Bench {
    /// Writes the workloads, and builds the yardstick if there is one.
    fn new(reference: Option<PathBuf>) -> Self {
        let list = reference.as_ref().map(|folder| folder.join("wordlists/enable2k.txt"));
        let bench = Self { folder: tempfile::tempdir().unwrap(), list };
        if let Some(source) = reference.map(|folder| folder.join("yardstick/yardstick.rs")) {
            measure(
                Command::new("rustc").args(["-O", "-Ctarget-cpu=native", "-o"]).args([bench.path("yardstick"), source]),
            );
        }
        let [small, big] = ["new-4x4", "big-5x5"].map(|name| Dice::named(name, Language::default()).unwrap());
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut below = |count: u8| (random.next_u32() % u32::from(count)) as u8;
        bench.write("dice4", 300_000, |seed| roll(&small, seed) + "\n");
        bench.write("dice5", 100_000, |seed| roll(&big, seed) + "\n");
        bench.write("uniform4", 600_000, |_| (0..16).map(|_| char::from(b'a' + below(26))).chain(['\n']).collect());
        bench.write("near-best4", 100_000, |_| {
            let mut letters = BEST_4X4.as_bytes().to_vec();
            (0..=below(2)).for_each(|_| letters[usize::from(below(16))] = b'a' + below(26));
            String::from_utf8(letters).unwrap() + "\n"
        });
        bench.write("huge", 1_000_000 / 16, |seed| roll(&small, seed));
        bench.write("many", 3_000_000, |seed| roll(&small, seed) + "\n");
        bench
    }

    /// A file of this run.
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a workload piece by piece. A child's peak memory starts from its parent's, so no file is held here.
    fn write(&self, name: &str, pieces: u64, piece: impl FnMut(u64) -> String) {
        let mut file = BufWriter::new(File::create(self.path(name)).unwrap());
        (0..pieces).map(piece).for_each(|piece| file.write_all(piece.as_bytes()).unwrap());
    }

    /// Runs a command from a workload into a file.
    fn filter(&self, command: &mut Command, workload: &str, output: &str) -> Usage {
        measure(
            command.stdin(File::open(self.path(workload)).unwrap()).stdout(File::create(self.path(output)).unwrap()),
        )
    }

    /// Runs the program, into the file `ours`.
    fn boggle(&self, kernel: Kernel, arguments: &str, workload: &str) -> Usage {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split(' ')).env("BOGGLE_KERNEL", kernel.name());
        if let Some(list) = &self.list {
            command.arg("--dictionary").arg(list);
        }
        self.filter(&mut command, workload, "ours")
    }

    /// Prints a workload's row for each kernel, once they all give the same answers.
    fn compare(&self, workload: &str) {
        let (mut theirs, mut ours) = (Vec::new(), Vec::from_iter(Kernel::all().map(|kernel| (kernel, Vec::new()))));
        for _ in 0..ROUNDS {
            match &self.list {
                Some(list) => {
                    theirs.push(self.filter(Command::new(self.path("yardstick")).arg(list), workload, "right").cpu)
                }
                None => drop(self.filter(Command::new(PROGRAM).arg("score"), workload, "right")),
            }
            for (kernel, runs) in &mut ours {
                runs.extend([(); 3].map(|()| self.boggle(*kernel, "score --threads 1", workload)));
                measure(Command::new("cmp").args([self.path("ours"), self.path("right")]));
            }
        }
        let theirs = self.list.is_some().then(|| median(theirs));
        for (kernel, runs) in ours {
            let time = median(runs.iter().map(|usage| usage.cpu).collect());
            let speed = theirs.map(|theirs| format!("{theirs:.1?} | {:.1}x", theirs.div_duration_f64(time)));
            let (name, memory, speed) = (kernel.name(), runs[0].peak_mib, speed.unwrap_or("|".into()));
            println!("| {workload} | {name} | {time:.2?} | {memory:.0} MiB | {speed} |");
        }
    }

    /// Prints what a second thread gains, and the memory, on ten times as many boards.
    fn scale(&self) {
        let run = |threads| self.boggle(Kernel::default(), &format!("score --threads {threads}"), "many");
        let runs = [(); ROUNDS].map(|()| [1, 2].map(run));
        let [one, two] = [0, 1].map(|threads| median(runs.iter().map(|run| run[threads].wall).collect()));
        println!("| Ten times dice4: two threads against one | {:.2}x |", one.div_duration_f64(two));
        let [one, two] = runs[0].map(|usage| usage.peak_mib);
        println!("| Ten times dice4: memory on one and two threads | {one:.0} and {two:.0} MiB |");
    }

    /// Prints the time that `best` takes to a target.
    fn best(&self, options: &str) {
        let run = |seed| self.boggle(Kernel::default(), &format!("best --threads 1 {options} --seed {seed}"), "dice4");
        let times: Vec<Duration> = (1..=10).map(|seed| run(seed).cpu).collect();
        let slowest = *times.iter().max().unwrap();
        println!("| `best {options}`, seeds 1 to 10 | median {:.1?}, slowest {slowest:.1?} |", median(times));
    }

    /// Prints the time of one `solve` with the built-in words.
    fn solve(&self, name: &str, board: &str) {
        let run = |_| self.filter(Command::new(PROGRAM).args(["solve", board]), "dice4", "ours").wall;
        println!("| One `solve` of {name}, start to exit | {:.1?} |", median((0..101).map(run).collect()));
    }
}

fn main() {
    let bench = Bench::new(std::env::var_os("BOGGLE_REFERENCE").map(PathBuf::from));
    println!("| Workload | Kernel | Time | Memory | Yardstick | Speed |\n|---|---|--:|--:|--:|--:|");
    ["dice4", "dice5", "uniform4", "near-best4", "huge"].into_iter().for_each(|workload| bench.compare(workload));
    println!("\n| Measure | Result |\n|---|--:|");
    bench.scale();
    let targets = [
        "--target 3625",
        "--goal words --target 1158",
        "--include charitablenesses --target 2149",
        "--size 5 --target 10406",
        "--size 5 --goal words --target 2552",
    ];
    // These are the best known with ENABLE2K. With another list they may be out of reach.
    if bench.list.is_some() { &targets[..] } else { &["--target 3000"] }.iter().for_each(|options| bench.best(options));
    bench.solve("a shaken board", &Dice::default().roll(Size::new(4, 4).unwrap(), 1).to_string());
    bench.solve("`perslatgsineters`", BEST_4X4);
}
