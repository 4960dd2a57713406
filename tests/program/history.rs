//! Stored games: resuming, records, statistics, and files that must be left alone.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::*;

const WORDS: [&str; 8] = ["sting", "rain", "tie", "pose", "sale", "ride", "gain", "relating"];
const FILE: &str = "data/history.sqlite";

fn start(sandbox: &Sandbox, arguments: &str) -> Child {
    sandbox.command(&format!("--no-window {arguments}")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// Sends lines, and kills the game once it has confirmed so many words.
fn kill_after(mut game: Child, lines: &str, confirmed: usize) {
    game.stdin.as_ref().unwrap().write_all(lines.as_bytes()).unwrap();
    let mut output = BufReader::new(game.stdout.take().unwrap());
    output.skip_until(b'>').unwrap();
    assert_eq!(
        output.by_ref().lines().filter(|line| line.as_ref().unwrap().contains("Score")).take(confirmed).count(),
        confirmed
    );
    game.kill().unwrap();
    game.wait().unwrap();
}

fn stats(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.run("stats --format json", "").ok()).unwrap()
}

#[test]
fn a_killed_game_resumes_with_every_confirmed_word() {
    for confirmed in [0, 1, 3, 6, 8] {
        let sandbox = Sandbox::new();
        // All the words are sent, so the kill lands while later ones are being stored.
        kill_after(start(&sandbox, &format!("--board {RICH} --rules classic")), &(WORDS.join("\n") + "\n"), confirmed);
        let transcript = sandbox.play("--resume", WORDS.join("\n"));
        assert!(
            answers(&transcript)[..confirmed].iter().all(|answer| answer.contains("already found")),
            "{transcript}"
        );
        assert_eq!(stats(&sandbox)["games"][0]["words"], WORDS.join(" "));
        sandbox.run("play --resume", "").refused("no unfinished game");
    }
}

#[test]
fn a_resumed_game_has_its_rules_words_hints_and_opponent() {
    let arguments = "--board qat/zoe --dictionary list --plain-q --scoring word-hunt --opponent expert --seed 3";
    let sandbox = || Sandbox::new().with("list", "qat\ntea\ntoe\neat\nzoa\n");
    let (moves, killed) = (":hint\n:allow zot\nzot\ntea\n:ban tea\nqat\n", sandbox());
    kill_after(start(&killed, arguments), moves, 3);
    let ending = |transcript: String| transcript.split_once("The board has").unwrap().1.to_owned();
    assert_eq!(
        ending(killed.play("--resume", "eat\ntoe\n")),
        ending(sandbox().play(arguments, moves.to_owned() + "eat\ntoe\n"))
    );
}

#[test]
fn a_resumed_game_still_counts_its_included_words_and_those_that_its_list_has_lost() {
    let sandbox = Sandbox::new().with("list", "cat\ndog\n");
    kill_after(start(&sandbox, "--dictionary list --include cat,zorb --seed 1"), "cat\n", 1);
    assert!(sandbox.with("list", "dog\n").play("--resume", "zorb\n").contains("ZORB +1  Score: 2"));
}

#[test]
fn two_games_at_once_are_both_saved() {
    let sandbox = Sandbox::new();
    let games = [(); 4].map(|()| start(&sandbox, &format!("--board {RICH}")));
    games.iter().for_each(|game| writeln!(game.stdin.as_ref().unwrap(), "{}\n", WORDS.join("\n")).unwrap());
    games.into_iter().for_each(|game| assert!(game.wait_with_output().unwrap().status.success()));
    let stats = stats(&sandbox);
    assert_eq!(stats["games"].as_array().unwrap().iter().filter(|game| game["points"] == 8).count(), 4);
}

#[test]
fn a_replayed_or_hinted_board_sets_no_record() {
    let sandbox = Sandbox::new();
    let is_record = |board, input| sandbox.play(&format!("--board {board}"), input).contains("new record");
    assert!(!is_record("ca/ts", "cat\n"));
    assert!(!is_record("ca/ts", "cat\nact\ncats\n"));
    assert!(!is_record("ct/as", "cat\nact\ncats\n"), "a mirror image");
    assert!(!is_record("ra/ts", ":hint\nrat\nart\nrats\n"));
    assert!(is_record("ba/ts", "bat\ntab\n"));
    sandbox.play("--board pa/ts --rules classic --time 0", "pat\n");
    let records: Vec<_> =
        stats(&sandbox)["records"].as_array().unwrap().iter().map(|best| best["rules"].clone()).collect();
    assert_eq!(records, ["solo, 2x2", "classic, 2x2, untimed"]);
    assert_eq!(stats(&sandbox)["records"][0]["points"], 2);
}

#[test]
fn stats_sum_up_and_export() {
    let sandbox = Sandbox::new().with("list", "cat\ncats\nact\ntas\n");
    assert!(sandbox.run("stats", "").ok().contains("No games yet") && !sandbox.path("data").exists());
    for input in ["cats\ncat\ntas\n", "cats\n"] {
        sandbox.play("--board ca/ts --dictionary list", input);
    }
    let stats = stats(&sandbox);
    assert_eq!(
        (&stats["game_count"], &stats["won"], &stats["longest_words"]),
        (&json!(2), &json!(1), &json!(["cats", "cat", "tas"]))
    );
    assert_eq!(stats["most_missed"], json!([{"word": "act", "times": 2}, {"word": "cat", "times": 1}]));
    assert!(sandbox.run("stats", "").ok().contains("33% in the last 1 game, 66% in the 1 before"));
    let table = sandbox.run("stats --format csv", "").ok();
    assert!(
        table.starts_with("started,rules,") && table.ends_with(",\"solo, 2x2\",ca/ts,perfect,1,3,1,3,false,cats\n"),
        "{table}"
    );
}

#[test]
fn nothing_is_stored_unless_wanted() {
    let sandbox = Sandbox::new();
    sandbox.play("--no-history", ":allow zom\n");
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
    let game = boggle::Boggle::builder().board(RICH).input(&b"sting\n"[..]).output(std::io::sink()).window(false);
    game.history(sandbox.path("data")).build().unwrap().play_game();
    assert_eq!(stats(&sandbox)["games"][0]["words"], "sting");
}

#[track_caller]
fn assert_one_warning(run: Run, cause: &str) {
    assert!(run.err.starts_with("warning:") && run.err.contains(cause) && run.err.lines().count() == 1, "{run:?}");
    assert!(run.ok().contains("Score: 2"));
}

#[test]
fn a_damaged_foreign_or_newer_file_gets_one_warning_and_stays_as_it_is() {
    let sandbox = Sandbox::new();
    sandbox.play("--seed 1", "");
    let sound = fs::read(sandbox.path(FILE)).unwrap();
    let file = rusqlite::Connection::open(sandbox.path(FILE)).unwrap();
    let page: u32 = file.query_row("SELECT min(rootpage) FROM sqlite_schema", [], |row| row.get(0)).unwrap();
    let patched = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    for (bytes, cause) in [
        (b"not a database at all".repeat(50), "damaged"),
        (sound[..6000].to_vec(), "damaged"),
        (patched((page as usize - 1) * 4096, &[0xff; 64]), "damaged"),
        (patched(60, &99_u32.to_be_bytes()), "newer version"),
        (patched(68, b"Else"), "another program"),
    ] {
        fs::write(sandbox.path(FILE), &bytes).unwrap();
        assert_one_warning(sandbox.run(&format!("--no-window --board {RICH}"), "sting\nrain\n"), cause);
        sandbox.run("stats", "").refused(cause);
        assert!(fs::read(sandbox.path(FILE)).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_warning() {
    let run = Sandbox::new().with("data", "").run(&format!("--no-window --board {RICH}"), "sting\nrain\n");
    assert_one_warning(run, "BOGGLE_DATA_DIR");
}

#[cfg(unix)]
#[test]
fn a_full_disk_gets_one_warning() {
    let sandbox = Sandbox::new();
    sandbox.play("--seed 1", "");
    let before = fs::read(sandbox.path(FILE)).unwrap();
    let full = sandbox.shell(&format!("trap '' XFSZ; ulimit -f 1; \"$0\" --no-window --board {RICH}"));
    assert_one_warning(finish(full, "sting\nrain\n"), "free some space");
    assert!(fs::read(sandbox.path(FILE)).unwrap() == before);
}

#[test]
fn the_first_format_still_opens_whole() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    let sandbox = sandbox.with(FILE, include_bytes!("../fixtures/history-1.sqlite"));
    let stats = stats(&sandbox);
    assert_eq!(
        (&stats["games"][0]["words"], &stats["games"][1]["rules"]),
        (&json!("sting relating"), &json!("big, untimed"))
    );
    assert_eq!((&stats["longest_words"][0], &stats["unfinished"]), (&json!("relating"), &json!(1)));
    assert!(sandbox.run("review 2", "").ok().contains("You found: sting, relating"));
    let transcript = sandbox.play("--resume", "quite\nitq\ntie\n");
    assert!(transcript.contains("You have 2 words for 1,600 points: quite, teiqu"), "{transcript}");
    assert!(answers(&transcript)[2].contains("not in the dictionary"), "TIE was banned");
}

#[test]
fn the_second_format_still_opens_whole() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    let sandbox = sandbox.with(FILE, include_bytes!("../fixtures/history-2.sqlite"));
    let game = &stats(&sandbox)["games"][0];
    assert_eq!((&game["words"], &game["opponent"]), (&json!("sting relating"), &json!("perfect")));
    let transcript = sandbox.play("--resume", "zorb\ncrap\n");
    assert!(transcript.contains("at expert level") && transcript.contains("for 800 points: quite"), "{transcript}");
    assert_eq!(
        answers(&transcript),
        ["ZORB +400  Score: 1200", "CRAP: not in the dictionary; it is rude, and banned here."]
    );
}

#[test]
fn the_third_format_still_opens_whole() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    let sandbox = sandbox.with(FILE, include_bytes!("../fixtures/history-3.sqlite"));
    assert_eq!(sandbox.run("stats --export -", "").ok(), include_str!("../fixtures/history-export-2.json"));
    assert!(sandbox.play("--resume", "").contains("You have 1 word for 1 point: sting"));
}

#[test]
fn a_resumed_game_keeps_the_time_of_each_word() {
    let sandbox = Sandbox::new();
    kill_after(start(&sandbox, &format!("--board {RICH} --rules classic")), "sting\n", 1);
    let file = rusqlite::Connection::open(sandbox.path(FILE)).unwrap();
    file.execute_batch("UPDATE events SET at_ms = 50000; UPDATE unfinished SET elapsed_ms = 60000").unwrap();
    sandbox.play("--resume", "rain\n");
    let times = file.query_row(
        "SELECT group_concat(value / 10000, ' ') FROM finished, json_each(game, '$.times')",
        [],
        |row| row.get(0),
    );
    assert_eq!(times, Ok("5 6".to_owned()));
}

#[test]
fn a_game_that_is_being_played_is_not_taken_over() {
    let sandbox = Sandbox::new();
    let mut game = start(&sandbox, &format!("--board {RICH}"));
    let mut output = BufReader::new(game.stdout.take().unwrap());
    output.skip_until(b'>').unwrap();
    sandbox.run("play --resume", "\n").refused("being played in another terminal");
    game.stdin.take().unwrap().write_all(b"sting\nrain\n\n").unwrap();
    std::io::copy(&mut output, &mut std::io::sink()).unwrap();
    assert!(game.wait().unwrap().success() && stats(&sandbox)["games"][0]["words"] == "sting rain");
    assert_eq!(fs::read_dir(sandbox.path("data")).unwrap().count(), 1, "no lock is left");
}

#[test]
fn a_game_that_cannot_be_locked_is_not_taken_to_be_free() {
    let sandbox = Sandbox::new();
    sandbox.play(&format!("--board {RICH} --rules puzzle"), "sting\n");
    fs::create_dir(sandbox.path("data/game-1.lock")).unwrap();
    sandbox.run("play --resume", "\n").refused("cannot be locked");
}

#[test]
fn an_export_of_forty_thousand_games_is_imported() {
    let sandbox = Sandbox::new();
    sandbox.play("--seed 1", "");
    let mut file: Value = serde_json::from_str(&sandbox.run("stats --export -", "").ok()).unwrap();
    let game = file["games"][0].take().to_string().replacen("\"id\":\"", "\"id\":\"NUMBER ", 1);
    let games: Vec<String> = (0..40_000).map(|number| game.replace("NUMBER", &number.to_string())).collect();
    let text = file.to_string().replace("null", &games.join(&format!(",{}", " ".repeat(300))));
    assert!(text.len() > 32 << 20);
    assert!(sandbox.with("all.json", text).run("stats --import all.json", "").ok().starts_with("Added 40"));
}

#[test]
fn each_rule_set_has_a_trend_of_its_own() {
    let sandbox = Sandbox::new().with("list", "cat\nact\n");
    for (rules, input) in [("solo", ""), ("word-hunt", "cat\nact\n"), ("solo", "cat\n")] {
        sandbox.play(&format!("--board ca/ts --dictionary list --rules {rules}"), input);
    }
    let text = sandbox.run("stats", "").ok();
    assert!(
        text.contains("▁█  50% in the last 1 game, 0% in the 1 before\n  word-hunt, 2x2  100% in your one game"),
        "{text}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_first_format_that_cannot_be_written_is_still_read() {
    let (sandbox, file) = (Sandbox::new(), include_bytes!("../fixtures/history-1.sqlite"));
    fs::create_dir(sandbox.path("data")).unwrap();
    let sandbox = sandbox.with(FILE, file);
    // The superuser could write it all the same, and so gives that power up.
    let script = "chmod a-w data/*; [ $(id -u) = 0 ] && set setpriv --bounding-set=-dac_override; \"$@\" \"$0\" stats";
    assert!(finish(sandbox.shell(script), "").ok().contains("against casual"));
    assert!(fs::read(sandbox.path(FILE)).unwrap() == file);
}
