//! `boggle grade`: how it runs a command, and what it says of the solvers in `tests/solvers`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::*;

const WORDS: &str = "at cat cats act tact dog dogs god quit quite tee ten tent net nest sent test stone note onset";
/// The game's own solver, as a command that reads a board. The script has the program in `$BOGGLE`.
const RIGHT: &str = r#""$BOGGLE" solve --file - --format words --dictionary words.txt 2>/dev/null"#;

/// Grades a shell script, with a short list.
fn grade_script(options: &str, script: &str) -> (Run, Sandbox) {
    let sandbox = Sandbox::new().with("words.txt", WORDS.replace(' ', "\n"));
    let mut command = sandbox.command(&format!("grade --dictionary words.txt {options} -- sh -c"));
    command.arg(script).env("BOGGLE", env!("CARGO_BIN_EXE_boggle"));
    (finish(command, ""), sandbox)
}

/// The JSON of a run, whose status must match its verdict.
#[track_caller]
fn verdict(run: &Run) -> Value {
    let report: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.status, Some(i32::from(report["passed"] != true)), "{run:?}");
    report
}

#[test]
fn a_right_solver_passes_in_any_case_and_order_and_gets_each_board_as_rows() {
    let (run, sandbox) = grade_script("--format json", &format!("tee -a boards | {RIGHT} | sort -r | tr a-z A-Z"));
    let report = verdict(&run);
    assert_eq!((&report["passed"], &report["causes"]), (&json!(true), &json!([])));
    let boards: Vec<&str> =
        report["boards"].as_array().unwrap().iter().map(|one| one["board"].as_str().unwrap()).collect();
    assert_eq!(fs::read_to_string(sandbox.path("boards")).unwrap(), boards.join("\n").replace('/', "\n") + "\n");
    assert!(boards[0].len() == "ab/cd".len() && boards.iter().any(|board| board.contains('q')), "{boards:?}");
    assert!(grade_script("", RIGHT).0.ok().starts_with("Passed: all "));
}

#[test]
fn the_rules_and_the_size_are_those_of_the_options() {
    let (run, _) = grade_script("--format json --rules stanford --size 3x5", RIGHT);
    let report = verdict(&run);
    assert_eq!(report["causes"], json!(["min_length", "qu"]));
    assert!(report["boards"].as_array().unwrap().iter().all(|one| one["board"].as_str().unwrap().len() == 17));
    assert_eq!(
        verdict(&grade_script("--format json --rules stanford", &format!("{RIGHT} --rules stanford")).0)["passed"],
        true
    );
}

#[test]
fn a_mistake_is_told_in_plain_words_with_a_small_example() {
    let (run, _) = grade_script("", &format!("{RIGHT} | sed p"));
    assert!(run.out.starts_with("Your solver prints a word more than once."), "{run:?}");
    assert!(run.out.contains("The path, as row,column: ") && run.out.contains("Failed: 0 of "), "{run:?}");

    let only_4x4 = format!("board=$(cat); [ ${{#board}} = 19 ] && echo \"$board\" | {RIGHT}");
    let (run, _) = grade_script("", &only_4x4);
    assert!(run.out.contains("(exit status: 1)") && run.out.contains("Every 4x4 board is right."), "{run:?}");
    assert_eq!(grade_script("--size 4x4", &only_4x4).0.status, Some(0));
}

#[test]
fn an_unknown_fault_fails_with_no_cause() {
    for script in [
        "true".into(),
        format!("{RIGHT} | grep -v o; true"),
        format!("{RIGHT}; echo zebra"),
        format!("{RIGHT} | head -1"),
    ] {
        let report = verdict(&grade_script("--format json", &script).0);
        assert_eq!((&report["passed"], &report["causes"]), (&json!(false), &json!([])), "{script}");
    }
}

#[test]
fn time_and_output_are_limited_and_an_error_fails_even_the_right_words() {
    let causes = |options, script: &str| verdict(&grade_script(options, script).0)["causes"].clone();
    assert_eq!(causes("--format json --seconds 0.2", "sleep 600"), json!(["too_slow"]));
    assert_eq!(causes("--format json", "yes"), json!(["failed"]));
    assert_eq!(causes("--format json", "yes >&2"), json!(["failed"]));
    assert_eq!(causes("--format json", &format!("{RIGHT}; exit 3")), json!(["failed"]));
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_solver_has_started_is_ended_even_outside_its_session() {
    let start = "sleep 600 & echo $! >>started; setsid sh -c 'sleep 600 & echo $! >>started; touch ready; wait' & \
                 until [ -e ready ]; do sleep 0.01; done; rm ready";
    for (options, end) in [("--size 2", RIGHT), ("--size 2", "yes")] {
        let (_, sandbox) = grade_script(options, &format!("{start}; {end}"));
        let started = fs::read_to_string(sandbox.path("started")).unwrap();
        assert!(started.lines().count() >= 2 && started.lines().all(|id| !Path::new("/proc").join(id).exists()));
    }
}

#[test]
fn there_is_no_shell_and_a_solvers_text_stays_text() {
    let sandbox = Sandbox::new().with("words.txt", "cat\n");
    let mut command = sandbox.command("grade --dictionary words.txt --");
    command.arg("echo cat > made");
    finish(command, "").refused("cannot start \"echo cat > made\"");
    assert!(!sandbox.path("made").exists());
    assert_eq!(sandbox.run("grade", "").status, Some(2));

    for script in [r"printf '\033[2J\377\n'", r"printf '\033]0;x\007\r' >&2; exit 1"] {
        let (run, _) = grade_script("", script);
        assert!(run.out.contains('\u{fffd}') && !run.out.contains(|c: char| c.is_control() && c != '\n'), "{run:?}");
    }
}

const MISTAKES: [&str; 10] = [
    "direction",
    "reuse",
    "no_backtrack",
    "stops_at_word",
    "wraps",
    "start_cells",
    "qu",
    "min_length",
    "repeats",
    "failed",
];
const PAIRS: [[&str; 2]; 5] = [
    ["direction", "stops_at_word"],
    ["reuse", "min_length"],
    ["wraps", "start_cells"],
    ["no_backtrack", "min_length"],
    ["qu", "repeats"],
];

/// Writes three lists of the built-in words: a hundred or so, the everyday ones, and those up to a large level.
fn write_lists(sandbox: &Sandbox) -> [PathBuf; 3] {
    let english = include_str!("../../data/words/english.tsv");
    let up_to = |most: &'static str| {
        english
            .lines()
            .filter_map(move |line| line.split_once('\t').filter(|(_, level)| &level[..2] <= most))
            .map(|(word, _)| word)
    };
    let short = up_to("20").step_by(100).chain(WORDS.split(' '));
    [("short", short.collect::<Vec<_>>()), ("everyday", up_to("20").collect()), ("large", up_to("50").collect())].map(
        |(name, words)| {
            fs::write(sandbox.path(name), words.join("\n")).unwrap();
            sandbox.path(name)
        },
    )
}

/// Grades one of the solvers with each mistake, with some pairs, with none and with an unknown one, under three lists.
fn check_solver(interpreter: &str, file: &str) {
    let sandbox = Sandbox::new();
    let solver = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solvers").join(file);
    for list in write_lists(&sandbox) {
        let grade = |seconds: u32, mistakes: &[&str]| {
            let mut command = sandbox.command(&format!("grade --format json --seconds {seconds} --dictionary"));
            command.arg(&list).args(["--", interpreter]).arg(&solver).arg(&list).args(mistakes);
            let report = verdict(&finish(command, ""));
            assert_eq!(report["passed"], mistakes.is_empty(), "{list:?} {mistakes:?}");
            serde_json::from_value::<Vec<String>>(report["causes"].clone()).unwrap()
        };
        assert!(grade(600, &[]).is_empty() && grade(600, &["unknown"]).is_empty(), "{list:?}");
        for mistake in MISTAKES {
            assert_eq!(grade(600, &[mistake]), [mistake], "{list:?}");
        }
        for pair in PAIRS {
            let causes = grade(600, &pair);
            assert!(
                !causes.is_empty() && causes.iter().all(|cause| pair.contains(&cause.as_str())),
                "{list:?} {pair:?} {causes:?}"
            );
        }
        assert_eq!(grade(1, &["too_slow"]), ["too_slow"], "{list:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_mistake_of_a_python_solver_is_named() {
    check_solver("python3", "solver.py");
}

#[test]
#[ignore = "needs Node"]
fn each_mistake_of_a_javascript_solver_is_named() {
    check_solver("node", "solver.js");
}
