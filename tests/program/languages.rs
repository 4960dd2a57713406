//! Every language, with nothing installed.

use serde_json::Value;

use crate::support::*;

fn languages() -> Vec<Value> {
    let listing: Value = serde_json::from_str(&Sandbox::new().run("languages --format json", "").ok()).unwrap();
    listing["languages"].as_array().unwrap().clone()
}

#[test]
fn each_language_is_listed_credited_and_plays_a_clean_round() {
    let (languages, sandbox) = (languages(), Sandbox::new());
    let (table, credits) = (sandbox.run("languages", "").ok(), sandbox.run("credits", "").ok());
    assert!(languages.len() >= 20 && credits.contains("WordNet") && credits.contains("wordfreq"));
    for language in languages {
        let [code, name] = ["code", "name"].map(|key| language[key].as_str().unwrap());
        let [words, common] = ["words", "common"].map(|key| language[key].as_u64().unwrap());
        assert!(language["built_in"] == true && language["screened"] == true, "{language}");
        assert!(words > 2 * common && common > 5_000 && table.contains(name) && credits.contains(name), "{language}");

        let options = format!("--language {code} --clean");
        let board = sandbox.run(&format!("generate --seed 1 --words 30.. {options}"), "").ok();
        let words = sandbox.run(&format!("solve {board} --format words {options}"), "").ok();
        let transcript = sandbox.play(&format!("--board {board} --no-history {options}"), &words);
        assert!(transcript.contains(&format!("Score: {}\n", words.lines().count())), "{transcript}");
    }
}

#[test]
fn a_clean_game_refuses_a_rude_word_in_any_language() {
    for (code, word) in [("fr", "merde"), ("de", "Scheiße"), ("es", "mierda"), ("pl", "dupa"), ("ru", "жопа")] {
        let said = Sandbox::new().run(&format!("define {word} --language {code} --clean"), "").ok();
        assert!(said.contains("it is rude, and banned here"), "{said}");
    }
}

#[test]
fn greek_capitals_have_no_stress_marks() {
    let transcript = Sandbox::new().play("--language el --board ωρ/σε", "ώρες\n");
    assert_eq!(answers(&transcript), ["ΩΡΕΣ +1  Score: 1"]);
}

#[test]
fn a_word_is_defined_under_the_spelling_that_was_typed_or_else_as_solve_has_it() {
    let sandbox = Sandbox::new();
    for (typed, shown) in [("Bäume", "Bäume"), ("BÄUME", "Bäume"), ("baeume", "Bäume"), ("bäume", "bäume")] {
        assert!(sandbox.run(&format!("define {typed} --language de"), "").ok().starts_with(&format!("\"{shown}\"")));
    }
}

#[test]
fn a_clean_board_in_another_language_spells_no_strong_english_word() {
    let sandbox = Sandbox::new().with("strong", "twat\nshit\ncunt\narse\ntit\n");
    let boards = sandbox.run("generate --clean --language de --count 300 --seed 1", "").ok();
    let scores = sandbox.run("score --dictionary strong", boards).ok();
    assert_eq!(scores.lines().filter(|line| line.ends_with("\t0\t0")).count(), 300, "{scores}");
}
