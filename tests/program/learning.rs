//! Puzzles, clocks, points by letter, reviews, drills and the rating, played in the console.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::*;

fn json_of(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.run(&format!("{arguments} --format json"), "").ok()).unwrap()
}

/// The written form of the first board of a transcript.
fn board_in(transcript: &str) -> &str {
    transcript.lines().find_map(|line| line.split_once("╯  ")).unwrap().1
}

/// The common words of a board under some rules.
fn common_words(sandbox: &Sandbox, board: &str, rules: &str) -> Vec<String> {
    let solved = json_of(sandbox, &format!("solve {board} --rules {rules}"));
    let common = solved["words"].as_array().unwrap().iter().filter(|word| word["common"] == true);
    common.map(|word| word["word"].as_str().unwrap().into()).collect()
}

#[test]
fn a_puzzle_is_put_aside_taken_up_and_cleared() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("--no-window --rules puzzle --seed 1", "");
    assert!(first.err.contains("--resume --rules puzzle") && !first.out.contains("raised number"), "{first:?}");
    let words = common_words(&sandbox, board_in(&first.out), "puzzle");
    assert!((24..=36).contains(&words.len()) && words.iter().any(|word| word.len() >= 7), "{words:?}");
    let (early, late) = words.split_at(words.len() / 2);
    let middle = sandbox.play("--resume", early.join("\n"));
    assert!(middle.contains("raised number") && middle.contains(&format!("  {} of {}\n", early.len(), words.len())));

    sandbox.play("", "\n");
    let last = sandbox.play("--resume --rules puzzle", late.join("\n"));
    let dice: String = last.rsplit_once('╭').unwrap().1.lines().skip(1).take(4).collect();
    assert!(last.contains("You have cleared the puzzle!") && !dice.contains(char::is_uppercase), "{last}");
    assert!(last.contains("common words (100%)") && !last.contains("Computer"), "{last}");
}

#[test]
fn a_common_word_that_is_unfit_for_a_child_is_only_a_bonus_in_a_puzzle_and_is_never_taught() {
    let (sandbox, board) = (Sandbox::new(), "lewd/xxxx/bell/xxxx");
    assert_eq!(common_words(&sandbox, board, "classic --min-length 4"), ["bell", "lewd"]);
    assert_eq!(common_words(&sandbox, board, "puzzle"), ["bell"]);
    let puzzle = sandbox.play(&format!("--rules puzzle --board {board} --no-history"), "lewd\n\n");
    assert!(puzzle.contains("Bonus! 0 of 1") && puzzle.contains("bonus   lewd*"), "{puzzle}");
    let solved = sandbox.run(&format!("solve {board} --rules puzzle"), "").ok();
    assert!(solved.contains("bonus   lewd") && !solved.contains("rare"), "{solved}");
    sandbox.play(&format!("--rules puzzle --board {board}"), "bell\n\n");
    assert!(sandbox.run("review", "").ok().contains("Bonus, missed: lewd"));

    sandbox.play(&format!("--board {board}"), "\n");
    let lessons = json_of(&sandbox, "review")["lessons"].to_string();
    assert!(lessons.contains("bell") && !lessons.contains("lewd"), "{lessons}");
}

#[test]
fn a_puzzles_task_fits_its_difficulty_and_uses_every_tile() {
    let sandbox = Sandbox::new();
    for (difficulty, task) in [("easy", 12..=20), ("hard", 45..=65)] {
        for board in sandbox
            .run(&format!("generate --rules puzzle --difficulty {difficulty} --count 3 --seed 1"), "")
            .ok()
            .lines()
        {
            assert!(task.contains(&common_words(&sandbox, board, "puzzle").len()), "{difficulty}: {board}");
            let start = sandbox.play(&format!("--rules puzzle --board {board} --no-history"), "");
            let dice: String = start.lines().filter(|line| line.contains('│')).collect();
            assert!(!dice.replace("Qu", "").contains(char::is_lowercase), "{start}");
        }
    }
}

#[test]
fn the_daily_puzzle_goes_on_where_it_was_left_and_has_a_result_to_share() {
    let sandbox = Sandbox::new();
    let start = sandbox.play("--rules puzzle --daily", "");
    let words = common_words(&sandbox, board_in(&start), "puzzle");
    assert_eq!(json_of(&sandbox, "stats")["streak"], json!({"current": 0, "best": 0}));
    sandbox.play("--rules puzzle --daily", &words[0]);
    assert_eq!(json_of(&sandbox, "stats")["streak"], json!({"current": 1, "best": 1}));
    let end = sandbox.play("--rules puzzle --daily", format!("{}\n\n", words[1]));
    assert!(
        end.contains("Boggle puzzle 20") && end.contains(&format!(": 2 of {}, 0 bonus, 0 hinted", words.len())),
        "{end}"
    );
    assert!(end.contains("Streak: 1 day; your best is 1.") && sandbox.play("--daily", "\n").contains("Streak: 1 day;"));
    let stats = sandbox.run("stats", "").ok();
    assert!(stats.contains("Daily streak\n  1 day; your best is 1\n") && stats.matches('●').count() == 1, "{stats}");
    sandbox.run("--daily --rules big", "").refused("today's board has its own rules");
}

#[test]
fn three_wrong_guesses_end_the_turn_across_a_resume() {
    let sandbox = Sandbox::new();
    let transcript = sandbox.play(&format!("--board {RICH} --clock strikes"), "zzz\nat\nsting\nzebra\nqqq rain\ntie\n");
    assert!(
        transcript.contains("2 more wrong guesses") && transcript.contains("your last wrong guess"),
        "{transcript}"
    );
    assert!(transcript.contains("You:      1 point\n"), "{transcript}");

    let mut game =
        sandbox.command("--no-window --clock strikes").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    game.stdin.as_ref().unwrap().write_all(b"zzz\nqqq\n").unwrap();
    BufReader::new(game.stdout.as_mut().unwrap())
        .lines()
        .find(|line| line.as_ref().unwrap().starts_with("One more"))
        .unwrap()
        .unwrap();
    game.kill().unwrap();
    game.wait().unwrap();
    assert!(sandbox.play("--resume", "xxx\n").contains("your last wrong guess"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs faketime"]
fn words_keep_the_bonus_and_the_refilling_clock_going() {
    // STING at 25 s makes the one last until 70 s, and the other until 55 s.
    for (clock, in_time, too_late) in [("bonus", 65, 85), ("refill", 50, 85)] {
        let sandbox = Sandbox::new();
        let mut command =
            sandbox.on_given_clock(sandbox.command(&format!("--no-window --board {RICH} --clock {clock}")));
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(game.stdout.take().unwrap());
        for (second, word) in [(25, "sting\n"), (in_time, "rain\n")] {
            output.skip_until(b'>').unwrap();
            sandbox.skip_to(second);
            game.stdin.as_ref().unwrap().write_all(word.as_bytes()).unwrap();
        }
        output.skip_until(b'>').unwrap();
        sandbox.skip_to(too_late);
        let _ = game.stdin.as_ref().unwrap().write_all(b"tie\n");
        let mut rest = String::new();
        output.read_to_string(&mut rest).unwrap();
        assert!(
            game.wait().unwrap().success() && rest.contains("time is up") && rest.contains("You:      2 points"),
            "{clock}: {rest}"
        );
    }
}

#[test]
fn points_by_letter_are_shown_on_the_dice_and_every_command_agrees() {
    let sandbox = Sandbox::new().with("list", "zoo\nzoos\n");
    let options = "--dictionary list --scoring letters";
    let transcript = sandbox.play(&format!("--board zo/os {options}"), ":turn\nzoo\n");
    assert!(
        transcript.contains("│  Z₈  O₂ │") && transcript.contains("│  O₂  Z₈ │") && transcript.contains("ZOO +12"),
        "{transcript}"
    );
    assert_eq!(json_of(&sandbox, &format!("solve zo/os {options}"))["points"], 25);
    assert!(sandbox.run(&format!("score {options}"), "zo/os\n").ok().contains("25"));
}

#[test]
fn a_stored_game_is_reviewed_with_paths_and_meanings_before_the_full_list() {
    let sandbox = Sandbox::new();
    sandbox.run("review", "").refused("no finished game");
    let transcript = sandbox.play(&format!("--board {RICH} --rules classic"), ":review\nrain\nsale\npose\n");
    assert!(transcript.contains("when the round is over") && transcript.contains("To learn: "), "{transcript}");
    assert!(!sandbox.play("--seed 1", "").contains("To learn"), "the plain game stays plain");

    let review = json_of(&sandbox, "review 2");
    let near = review["lessons"].as_array().unwrap().iter().find(|lesson| lesson["kind"] == "near").unwrap();
    let example = &near["words"][0];
    assert!(example["from"].is_string() && example["meaning"].is_string() && example["path"].is_array(), "{near}");
    let text = sandbox.run("review 2", "").ok();
    assert!(
        text.find(", from your ").unwrap() < text.find("Pace").unwrap() && text.contains("You found: rain, sale, pose")
    );
    sandbox.run("review 3", "").refused("the history has 2 games");
}

#[test]
fn a_drill_holds_missed_words_and_lets_those_that_are_found_rest() {
    let sandbox = Sandbox::new();
    sandbox.run("drill --no-window", "").refused("play a round first");
    sandbox.play(&format!("--board {RICH}"), "rain\n");
    let drill = |input: &str| sandbox.run("drill --no-window --seed 1", input).ok();
    let listed = |transcript: &str, label: &str| -> Vec<String> {
        transcript.lines().find_map(|line| line.strip_prefix(label)).unwrap().split(", ").map(String::from).collect()
    };
    let missed = listed(&drill(""), "Drilled, and to come again: ");
    let rich = common_words(&sandbox, RICH, "solo");
    assert!(missed.len() >= 3 && missed.iter().all(|word| word != "rain" && rich.contains(word)), "{missed:?}");
    let found = listed(&drill(&missed.join("\n")), "Drilled and found: ");
    assert!(listed(&drill(""), "Drilled, and to come again: ").iter().all(|word| !found.contains(word)));
}

#[test]
fn a_drill_is_dealt_whatever_the_difficulty_or_the_rules() {
    let sandbox = Sandbox::new();
    sandbox.play(&format!("--board {RICH}"), "rain\n");
    for (seed, flags) in (0..8).zip(["--difficulty hard", "--rules puzzle"].iter().cycle()) {
        let transcript = sandbox.run(&format!("drill --no-window --seed {seed} {flags}"), "\n").ok();
        assert!(transcript.contains("Drilled, and to come again: "), "{transcript}");
    }
    assert_eq!(sandbox.run("drill --daily", "").status, Some(2));
}

#[test]
fn the_rating_is_charted_and_the_matched_opponent_follows_it() {
    let rival_after = |share: usize| {
        let sandbox = Sandbox::new();
        let mut transcripts = String::new();
        for board in ["perslatgsineters", "tead/rnis/elop/mats"] {
            let words: Vec<String> = common_words(&sandbox, board, "classic").into_iter().step_by(share).collect();
            transcripts += &sandbox.play(&format!("--board {board} --rules classic"), words.join("\n"));
        }
        assert!(transcripts.contains("Your rating is"));
        let text = sandbox.run("stats", "").ok();
        assert!(text.contains("after 2 rated games") && text.contains('│'), "{text}");
        sandbox.play(&format!("--board {RICH} --rules classic --opponent matched --seed 1"), "");
        json_of(&sandbox, "stats")["games"][2]["opponent_points"].as_u64().unwrap()
    };
    assert!(rival_after(8) > 3 * rival_after(100));
}

#[test]
fn an_exported_history_imports_once_and_a_bad_file_changes_nothing() {
    let (one, other) = (Sandbox::new(), Sandbox::new());
    one.play(&format!("--board {RICH} --rules classic"), "rain\nsting\n");
    one.play("--language fr --seed 1", "");
    one.run("stats --export out.json", "").ok();
    let file = std::fs::read_to_string(one.path("out.json")).unwrap();
    let other = other.with("good.json", format!("\u{feff}{file}")).with("cut.json", &file[..file.len() - 9]);
    other.run("stats --import cut.json", "").refused("cut.json: it is damaged");
    other.run("stats --import -", "{}").refused("not a Boggle history");
    assert!(!other.path("data").exists());
    assert_eq!(other.run("stats --import good.json", "").ok(), "Added 2 games; 0 already here.\n");
    assert_eq!(other.run("stats --import good.json", "").ok(), "Added 0 games; 2 already here.\n");
    assert_eq!(json_of(&other, "stats"), json_of(&one, "stats"));
    assert_eq!(json_of(&other, "review 2"), json_of(&one, "review 2"));
}

#[test]
fn the_second_form_of_the_file_still_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.run("stats --import -", include_str!("../fixtures/history-export-2.json")).ok();
    let stats = json_of(&sandbox, "stats");
    assert_eq!(
        (&stats["games"][0]["words"], &stats["games"][1]["rules"]),
        (&json!("sting relating"), &json!("solo, letters points, strikes clock"))
    );
    assert_eq!(stats["ratings"].as_array().unwrap().len(), 1);
}
