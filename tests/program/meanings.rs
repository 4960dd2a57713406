//! `define`, `:define`, and the rulings in a refusal.

use serde_json::{Value, json};

use crate::client::Server;
use crate::support::*;

fn define(arguments: &str) -> Value {
    serde_json::from_str(&Sandbox::new().run(&format!("define {arguments} --format json"), "").ok()).unwrap()
}

fn meanings(arguments: &str) -> Vec<String> {
    serde_json::from_value(define(arguments)["meanings"].clone()).unwrap()
}

#[test]
fn any_string_gets_a_ruling() {
    for (arguments, reason, ground) in [
        ("geese", "common", "common word"),
        ("tyee", "rare", "rare word"),
        ("London", "name", "a name"),
        ("tetris", "name", "a name"),
        ("dna", "abbreviation", "an abbreviation"),
        ("ofay", "slur", "a slur"),
        ("at", "too_short", "3 letters"),
        ("cat --rules big", "too_short", "4 letters"),
        ("crap --clean", "rude", "banned here"),
        ("zzzzq", "unknown", "unknown"),
        ("r2d2!", "unknown", "unknown"),
        ("casas --language es", "common", "common word"),
        ("Ltd --language de", "abbreviation", "an abbreviation"),
        ("Stuttgart --language de", "name", "a name"),
    ] {
        let answer = define(arguments);
        let expected = json!([reason, matches!(reason, "common" | "rare"), reason == "common"]);
        assert_eq!(json!([answer["reason"], answer["counts"], answer["common"]]), expected, "{arguments}");
        assert!(answer["ruling"].as_str().unwrap().contains(ground), "{answer}");
    }
    let banned = Sandbox::new().with("ban", "cat").run("define cat --ban ban", "").ok();
    assert!(banned.starts_with("\"cat\" does not count: it is banned here.\ncat (noun): "), "{banned}");
    assert_eq!(Sandbox::new().run("define a\x1b[2Jb", "").ok().find('\x1b'), None);
}

#[test]
fn a_refusal_in_play_gives_the_ruling() {
    let typed = "london\ndna\nofay\ncrap\n:ban sting\nsting\nzzzzq\n:define r2d2\n";
    let transcript = Sandbox::new().run(&format!("--no-window --board {RICH} --clean"), typed).ok();
    for line in [
        "LONDON: not in the dictionary; it is a name.",
        "DNA: not in the dictionary; it is an abbreviation.",
        "OFAY: not in the dictionary; it is a slur.",
        "CRAP: not in the dictionary; it is rude, and banned here.",
        "STING: not in the dictionary; it is banned here.",
        "ZZZZQ: not in the dictionary.",
        "\"r2d2\" does not count: it is unknown",
    ] {
        assert!(transcript.contains(line), "{line} in {transcript}");
    }
}

#[test]
fn an_inflected_form_leads_to_its_base() {
    let dolls = meanings("Dolls");
    assert!(dolls[0].contains("plural of doll") && dolls[1].starts_with("doll (noun): "), "{dolls:?}");
}

#[test]
fn a_clean_game_hides_the_unread_and_offensive_senses_in_the_console_and_on_the_page() {
    let (all, clean) = (meanings("adult"), meanings("adult --clean"));
    assert!(!clean.is_empty() && all.starts_with(&clean) && all[clean.len()..].concat().contains("lust"), "{all:?}");

    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.command("serve"));
    let ask = |query| server.request(&format!("GET /api/v1/define?{query}"), "Host: localhost", "").json();
    assert_eq!(ask("word=adult")["meanings"], json!(clean));
    assert_eq!(ask("word=adult&clean=false")["meanings"], json!(all));
    assert_eq!(ask("word=cattle")["meanings"], json!(meanings("cattle --clean")));
    assert!(meanings("cattle").len() > meanings("cattle --clean").len());
    assert_eq!(ask("word=cat&min_length=4")["reason"], "too_short");
    assert_eq!(ask("word=chat&language=fr"), define("chat --language fr"));
}

#[test]
fn a_list_with_definitions_defines_its_words_and_their_inflections() {
    for list in [
        "CAT\ta small animal\nPONY\ta small horse\nZORBLE\t(vulgar) to roll\n",
        "cat: a small animal\npony - a small horse\nzorble: (vulgar) to roll\n",
        "word,meaning\ncat,\"a small animal\"\npony,\"a small horse\"\nzorble,(vulgar) to roll\n",
    ] {
        let sandbox = Sandbox::new().with("list", list);
        let define = |word| sandbox.run(&format!("define {word} --dictionary list"), "").ok();
        assert!(define("Ponies").ends_with("\npony: a small horse\n"));
        assert!(define("zorbling").contains("to roll") && !define("zorble --clean").contains("to roll"));
        assert!(define("dog").starts_with("\"dog\" does not count: it is unknown to this word list.\ndog (noun): "));
        let game = sandbox.run("--no-window --board ca/t. --dictionary list", ":define cat\n").ok();
        assert!(game.contains("cat: a small animal"));
    }
}
