//! Texts that are easy to misread, as the terminal reads them. `tests/browser/reading.test.js` has them in the page.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// The cases of one kind.
fn cases(kind: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../fixtures/reading-cases.json")).unwrap();
    all[kind].as_array().unwrap().clone()
}

fn text<'a>(case: &'a Value, key: &str) -> &'a str {
    case[key].as_str().unwrap_or_default()
}

fn texts<'a>(case: &'a Value, key: &str) -> impl Iterator<Item = &'a str> {
    case[key].as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

/// Runs a command on the text of a case. If that is one to ask about, it must be refused until its option is given.
fn settled(case: &Value, command: &str) -> (Sandbox, Run) {
    let sandbox = Sandbox::new().with("in", text(case, "text"));
    if let Some((option, _)) = text(case, "asks").split_once(' ') {
        sandbox.run(command, "").refused(option);
    }
    let run = sandbox.run(&format!("{command} {}", text(case, "asks")), "");
    assert!(run.err.contains(text(case, "note")), "{case}: {run:?}");
    (sandbox, run)
}

/// The text of a picture, on one line.
fn printed(sandbox: &Sandbox) -> String {
    let svg = fs::read_to_string(sandbox.path("out.svg")).unwrap();
    let lines = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    lines.collect::<Vec<_>>().join(" ").replace('\u{a0}', " ")
}

#[test]
fn a_spelling_list_is_read_rightly_or_asked_about_and_no_clue_shows_an_answer() {
    for case in cases("lists") {
        let options = format!("--spelling in --seed 1 --language {}", case["language"].as_str().unwrap_or("en"));
        let (sandbox, run) = settled(&case, &format!("print {options} --hints clues -o out.svg"));
        let words: Vec<&str> = text(&case, "words").split('|').collect();
        assert!(run.err.contains(&format!(": {}\n", words.join(", "))), "{case}: {run:?}");
        assert!(run.err.contains(&format!("read {} word", words.len())), "{case}: {run:?}");
        assert_eq!(run.err.contains("as the title"), case["title"].is_string(), "{case}: {run:?}");
        run.ok();
        let sheet = printed(&sandbox);
        assert!(sheet.starts_with(case["title"].as_str().unwrap_or("Boggle")), "{case}: {sheet}");
        let clues = &sheet[sheet.find(" 1. ").unwrap()..];
        assert!(texts(&case, "clues").all(|clue| clues.contains(clue)), "{case}: {clues}");
        let shown = |word: &&str| clues.split("Goals").next().unwrap().to_lowercase().contains(&word.to_lowercase());
        assert_eq!(words.iter().copied().chain(texts(&case, "unseen")).find(shown), None, "{clues}");

        let board = sandbox.run(&format!("generate {options} {}", text(&case, "asks")), "").ok();
        for word in texts(&case, "hidden") {
            let solve = format!("solve {board} --dictionary one --format words");
            assert_eq!(Sandbox::new().with("one", word).run(&solve, "").ok().trim(), word);
        }
    }
}

#[test]
fn a_class_is_read_rightly_or_asked_about() {
    for case in cases("tables") {
        let (_, run) = settled(&case, "check euir/panv/lmet/outw --table in --format json");
        let report: Value = serde_json::from_str(&run.ok()).unwrap();
        let player = |player: &Value| {
            let words: Vec<&str> = player["words"].as_array().unwrap().iter().map(|word| text(word, "word")).collect();
            format!("{}={}", text(player, "name"), words.join("+"))
        };
        let players: Vec<String> = report["players"].as_array().unwrap().iter().map(player).collect();
        assert_eq!(players.join("|"), text(&case, "players"), "{case}");
    }
}

#[test]
fn every_word_of_a_player_is_judged() {
    for case in cases("boxes") {
        let (_, run) = settled(&case, "check qite/sran/word/lems in --format json");
        let player = &serde_json::from_str::<Value>(&run.ok()).unwrap()["players"][0];
        assert!(
            player["points"] == case["points"] && case["count"] == player["words"].as_array().unwrap().len(),
            "{case}"
        );
    }
}

#[test]
fn a_board_that_may_be_another_than_was_meant_gets_a_note() {
    for case in cases("boards") {
        match settled(&case, "solve --file in --format json") {
            (_, run) if case["error"].is_string() => run.refused(text(&case, "error")),
            (_, run) => assert_eq!(serde_json::from_str::<Value>(&run.ok()).unwrap()["board"], case["board"]),
        }
    }
    assert!(Sandbox::new().with("in", "word").run("check qite/sran/word in", "").err.contains("read as 3x4"));
}

#[test]
fn a_list_in_a_code_page_gives_its_own_words_or_is_refused() {
    let polish = (encoding_rs::WINDOWS_1250, "pl", "mąka łąka książka żaba ćma źrebię słoń gęś");
    let lithuanian = (encoding_rs::WINDOWS_1257, "lt", "ąžuolas čia ėjo įdomu šuo ūkis žąsis namų ęsą katė");
    for (encoding, language, words) in [polish, lithuanian] {
        let words: Vec<&str> = words.split(' ').collect();
        for list in (1..=3).flat_map(|count| words.windows(count)) {
            let sandbox = Sandbox::new().with("in", encoding.encode(&list.join("\n")).0).with("all", "oko");
            match sandbox.run(&format!("generate --spelling in --dictionary all --language {language}"), "") {
                run if run.status == Some(0) => assert!(run.err.contains(&list.join(", ")), "{run:?}"),
                run => run.refused("save it as UTF-8"),
            }
        }
    }
}

#[test]
fn a_file_of_another_format_is_named() {
    Sandbox::new().run("generate --spelling -", "{\\rtf1\\ansi\nplanet\\par\n}").refused("is RTF");
}

#[test]
fn an_option_overrules_the_proposal() {
    let read = |options: &str, list: &str| Sandbox::new().run(&format!("generate --spelling - {options}"), list);
    read("", "Animals\ncat\ndog").refused("--first-line");
    assert!(read("--first-line title", "Animals\ncat\ndog").err.contains("2 words: cat, dog"));
    assert!(read("--first-line data", "Week six\ncat\ndog").err.contains("3 words: Week six, cat, dog"));
    assert!(read("--first-line header --column b", "a,b\ncat,chat\n").err.contains("1 word and 1 clue: chat"));
    read("", "ice cream\nhot dog").refused("--column 1");
    assert!(read("--column 1", "ice cream\nhot dog").err.contains("2 words"));
    assert!(read("--column all", "ice cream\nhot dog").err.contains("4 words"));
    assert!(read("--difficulty hard", "cat,dog").err.contains("--difficulty has no effect"));
    read("--column 3", "cat,chat").refused("no column \"3\"");
    let solve = Sandbox::new()
        .with("in", "cat,tag\ndog,god")
        .run("solve cat/dog --dictionary in --column 2 --format words", "");
    assert_eq!(solve.ok(), "god\ntag\n");
}

#[test]
fn small_type_puts_fewer_boards_on_a_page() {
    let words = "because friend people school night light should would could through thought enough".split(' ');
    let list: String =
        words.map(|word| format!("{word} - The class wrote {word} on the long board by the door.\n")).collect();
    let sandbox = Sandbox::new();
    let run = sandbox.run("print --spelling - --hints clues --per-page 4 --size 7 --seed 1 -o out.svg", list);
    assert!(run.err.contains("so that the type is large enough"), "{run:?}");
    let svg = fs::read_to_string(sandbox.path("out.svg")).unwrap();
    let sizes = svg.split("font-size='").skip(1).map(|rest| rest.split('\'').next().unwrap().parse::<f32>().unwrap());
    assert!(sizes.fold(f32::MAX, f32::min) >= 7.0);
}

#[test]
fn an_early_reader_gets_small_letters_large_print_and_an_example() {
    let sheet = |options: &str| {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("print --spelling cat,dog --seed 1 -o out.svg {options}"), "").ok();
        (printed(&sandbox), fs::read_to_string(sandbox.path("out.svg")).unwrap())
    };
    let ((usual, usual_svg), (early, early_svg)) = (sheet(""), sheet("--case lower --large-print --difficulty easy"));
    assert!(usual.contains(" C ") && !usual.contains("Example") && !usual_svg.contains("font-size='18'"));
    assert!(
        early.contains(" c ")
            && !early.contains(" C ")
            && early.contains("Example")
            && early_svg.contains("font-size='18'")
    );
}
