//! `prove`, and the file that keeps its progress.

use std::collections::BTreeSet;
use std::fs;

use crate::support::*;

const PROVE: &str = "prove --dictionary list --size 2x2 --points 2";
const BOARDS: &str = "ei/qt\t2\t3\nei/tq\t2\t3\neq/ti\t2\t3\n";

fn sandbox() -> Sandbox {
    Sandbox::new().with("list", "quite\ntie\n")
}

#[test]
fn a_proof_prints_each_board_once_as_score_would() {
    let run = sandbox().run(PROVE, "");
    assert!(run.err.contains("proved: 2x2 has 3 boards of 2 points or more"), "{run:?}");
    assert_eq!(run.ok(), BOARDS);
    assert_eq!(sandbox().run("score --dictionary list", BOARDS).ok(), BOARDS);
}

#[test]
fn a_proof_takes_the_options_for_rules_and_words() {
    let count = |options| sandbox().with("ban", "tie").run(&format!("{PROVE} {options}"), "").ok().lines().count();
    assert_eq!(["--plain-q", "--min-length 4", "--ban ban", "--ban ban --clean"].map(count), [0, 3, 3, 0]);
}

#[test]
fn a_proof_of_the_most_words_counts_and_sorts_by_words() {
    let sandbox = Sandbox::new().with("list", "quit\nquite\nquiet\ntea\neat\nate\nteat\n");
    let run = sandbox.run("prove --dictionary list --size 1x4 --scoring word-hunt --goal words --target 2", "");
    assert!(run.err.contains("proved: 1x4 has 4 boards of 2 words or more"), "{run:?}");
    assert_eq!(run.ok(), "taet/\t3\t600\naeta/\t2\t200\neate/\t2\t200\netiq/\t2\t1200\n");
}

#[test]
fn a_proof_of_common_words_prints_the_figures_of_all_words() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("prove --size 2x2 --goal common-words --target 10", "");
    assert!(run.err.contains("of 10 common words or more") && run.err.contains("count all words"), "{run:?}");
    let boards = run.ok();
    assert!(!boards.is_empty() && sandbox.run("score", &boards).ok() == boards, "{boards}");
    assert!(sandbox.run("prove --size 2x2 --goal words --target 10", "").ok().len() > boards.len());
}

#[test]
fn the_shards_together_give_the_whole() {
    let lines = |options: &str| {
        let out = sandbox().run(&format!("prove --dictionary list --size 2x3 --points 3 {options}"), "").ok();
        out.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    let (whole, parts) = (lines(""), [1, 2, 3].map(|number| lines(&format!("--shard {number}/3 --threads 1"))));
    assert!(parts.iter().all(|part| !part.is_empty()));
    assert_eq!(parts.concat().len(), whole.len());
    assert_eq!(BTreeSet::from_iter(parts.concat()), BTreeSet::from_iter(whole));
}

#[test]
fn a_proof_goes_on_from_a_progress_file_of_version_1() {
    let progress = include_str!("../fixtures/proof-1.progress");
    let sandbox = sandbox().with("out.progress", progress);
    let run = sandbox.run(&format!("{PROVE} --output out"), "");
    assert!(run.err.contains("going on after 4 of 6 classes"), "{run:?}");
    assert_eq!((run.ok().as_str(), fs::read_to_string(sandbox.path("out")).unwrap().as_str()), ("", BOARDS));
    let now = fs::read_to_string(sandbox.path("out.progress")).unwrap();
    assert!(now.starts_with(progress) && now.lines().count() == 1 + 6, "{now}");
}

#[test]
fn the_progress_of_another_proof_is_refused_and_left_alone() {
    let progress = include_str!("../fixtures/proof-1.progress");
    for (content, options, cause) in [
        (progress.to_owned(), "--shard 1/2", "another proof (--size 2x2 --points 2 --shard 1/1)"),
        (progress.to_owned(), "--min-length 4", "with other words or rules"),
        (progress.to_owned(), "--goal words", "or another --goal"),
        (progress.replace("proof\":1", "proof\":2"), "", "a newer version"),
        (progress.to_owned() + "what\n", "", "line 6 is damaged"),
        ("my notes\n".into(), "", "not the progress of a proof"),
    ] {
        let sandbox = sandbox().with("out.progress", &content);
        sandbox.run(&format!("{PROVE} --output out {options}"), "").refused(cause);
        assert!(fs::read_to_string(sandbox.path("out.progress")).unwrap() == content && !sandbox.path("out").exists());
    }
    sandbox().with("out", "mine").run(&format!("{PROVE} --output out"), "").refused("out exists already");
}

#[test]
fn a_proof_past_its_limits_is_refused() {
    sandbox().run("prove --dictionary list --size 6 --points 9", "").refused("25 cells");
    sandbox().run("prove --dictionary list --size 3x3 --points 0", "").refused("1,000,000 boards");
}

#[cfg(unix)]
#[test]
fn a_proof_of_years_says_so_and_leaves_no_result_when_it_is_stopped() {
    let sandbox = Sandbox::new();
    let command = sandbox.command("prove --size 5 --points 9000 --threads 1 --output out");
    let mut session = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    session.exp_string("years left; ask for a higher score").unwrap();
    session.send_control('c').unwrap();
    session.exp_string("nothing is proved; run the same command to go on from out.progress").unwrap();
    assert!(!sandbox.path("out").exists());
}

#[test]
#[ignore = "needs the reference lists"]
fn the_reference_list_has_its_known_best_boards() {
    let list = fs::read(std::env::var("BOGGLE_REFERENCE").unwrap() + "/wordlists/enable2k.txt").unwrap();
    let sandbox = Sandbox::new().with("list", list);
    let run = |arguments: &str| sandbox.run(&format!("{arguments} --dictionary list"), "").ok();
    let boards = run("prove --size 3x3 --points 500");
    assert!(boards.lines().count() == 42 && boards.starts_with("des/lat/per\t267\t545\n"), "{boards}");
    let boards = run("prove --size 3x3 --goal words --target 260");
    assert!(boards.starts_with("gel/ras/pet\t279\t505\n") && boards.contains("des/lat/per\t267\t545\n"), "{boards}");
    assert!(run("best --goal words --target 1158 --seed 1").contains("\t1158\t"));
    assert!(run("best --include charitablenesses --target 2149 --seed 1").ends_with("\t2149\n"));
}
