//! Boards to order and worksheets, on one thread: `cargo bench --bench teaching`

mod support;

use std::fs::{self, File};
use std::process::Command;

use support::{PROGRAM, measure, median};

const THIRTY_WORDS: &str = "accident,address,appear,believe,bicycle,breathe,calendar,century,certain,complete,decide,\
    difficult,earth,exercise,experiment,famous,favourite,grammar,height,imagine,island,knowledge,library,medicine,\
    natural,occasion,possession,quarter,question,strength";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("output");
    println!("| `boggle …` | Median | Slowest | Memory |\n|---|--:|--:|--:|");
    for (arguments, lines) in [
        ("generate --count 1000 --clean --words 80..120", 1000),
        ("generate --size 5 --include garden,planet,basket,window,purple", 1),
        ("generate --rules puzzle", 1),
        ("generate --rules puzzle --difficulty easy", 1),
        ("generate --rules puzzle --difficulty hard", 1),
        ("print --count 30 -o class.pdf", 0),
        (&format!("print --spelling {THIRTY_WORDS} --levels -o spelling.pdf"), 0),
    ] {
        let run = |seed: u64| {
            let mut command = Command::new(PROGRAM);
            command.args(arguments.split(' ')).args(["--threads", "1", "--seed", &seed.to_string()]);
            let usage = measure(command.current_dir(&folder).stdout(File::create(&output).unwrap()));
            assert_eq!(fs::read_to_string(&output).unwrap().lines().count(), lines);
            usage
        };
        let runs: Vec<_> = (1..=10).map(run).collect();
        let times: Vec<_> = runs.iter().map(|usage| usage.wall).collect();
        let (slowest, memory) =
            (*times.iter().max().unwrap(), runs.iter().map(|usage| usage.peak_mib).fold(0.0, f64::max));
        println!(
            "| `{}` | {:.2} s | {:.2} s | {memory:.0} MiB |",
            arguments.replace(THIRTY_WORDS, "THIRTY,WORDS"),
            median(times).as_secs_f64(),
            slowest.as_secs_f64()
        );
    }
}
