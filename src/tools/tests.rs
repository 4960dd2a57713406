//! The tools, as a page calls them.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::Toolbox;
use crate::deal::Dealer;
use crate::session::Cause;
use crate::words::{Glossary, HouseWords, Lexicon, Vocabulary};

fn ask(tool: &str, request: Value) -> Result<Value, Cause> {
    static DEALER: LazyLock<Dealer> =
        LazyLock::new(|| Dealer::new(Vocabulary::new(&Lexicon::english(), HouseWords::default())));
    let tools = Toolbox {
        dealer: &DEALER,
        meanings_of: &|letters, language| Glossary::built_in(language).map_or(Vec::new(), |all| all.meanings(letters)),
        seed: 1,
    };
    let answer = tools.answer(tool, request.to_string().as_bytes()).map_err(|refused| refused.cause)?;
    Ok(serde_json::from_str(&answer).unwrap())
}

#[test]
fn the_solver_puts_common_and_valuable_words_first_and_knows_every_tile_of_a_word() {
    let solved = ask("solve", json!({"board": "C A T\r\nS T X\r\n"})).unwrap();
    let words = solved["words"].as_array().unwrap();
    let rank = |word: &Value| (word["common"].as_bool(), word["points"].as_u64());
    assert!(solved["board"] == "cat/stx" && words.len() > 5 && words.iter().rev().map(rank).is_sorted());
    let cat = words.iter().find(|word| word["word"] == "cat").unwrap();
    assert_eq!((&cat["path"][2], &cat["other_paths"][0][2]), (&json!([0, 2]), &json!([1, 1])));
    assert!(ask("solve", json!({"board": "stareniolpdc".repeat(12)})).is_ok());
    assert_eq!(ask("solve", json!({"board": "a".repeat(169)})), Err(Cause::TooLarge));
}

#[test]
fn the_referee_cancels_among_few_and_doubles_among_many() {
    let players = json!([{"name": "Ann", "words": "1. sting 2. rain\nlondon"}, {"name": "Bo", "words": "sting"}]);
    let judge = |table: Option<String>| {
        ask("referee", json!({"board": "stng/eiae/drls/sepo", "players": players, "table": table})).unwrap()["report"]
            .clone()
    };
    let (few, many) =
        (judge(None), judge(Some((1..9).fold("Name,Words".into(), |all, n| format!("{all}\nP{n},sting")))));
    let words = &few["players"][0]["words"];
    assert_eq!(
        (&words[0]["verdict"], &words[2]["reason"]),
        (&json!("cancelled"), &json!("not in the dictionary; it is a name"))
    );
    assert_eq!([&few["players"][1]["points"], &many["players"][0]["points"], &many["players"][9]["points"]], [0, 4, 2]);
    assert!(many["rule"].as_str().unwrap().contains("double"));
}

#[test]
fn the_referee_judges_a_whole_list_whatever_the_clock() {
    let players = json!([{"name": "Ann", "words": "zebra\nllama\nkoala\notter\nsting"}]);
    let request = json!({"board": "stng/eiae/drls/sepo", "players": players, "settings": {"clock": "strikes"}});
    assert_eq!(ask("referee", request).unwrap()["report"]["players"][0]["points"], 2);
}

#[test]
fn sheets_have_a_bank_or_clues_or_neither_and_a_list_stays_text() {
    let page = |more: Value| {
        let mut request = json!({"list": "Week <b>:\n\ngoose\nearth - The earth & <i>moon</i> turn.\n"});
        request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let sheets = ask("sheets", request).unwrap();
        assert!(sheets["key"][0].as_str().unwrap().contains("1. goose") && !sheets.to_string().contains("<i>"));
        sheets["pages"].to_string()
    };
    let [bank, clues, none] = ["bank", "clues", "none"].map(|hints| page(json!({"hints": hints})));
    assert!(bank.contains("☐ goose") && bank.contains("Week &lt;b&gt;"));
    assert!(clues.contains("The _______ &amp;") && clues.contains("bird") && !clues.contains("goose"));
    assert!(!none.contains("goose") && !none.contains("bird") && none.contains("Spelling words: 2"));
    let pack = page(json!({"levels": true}));
    assert!(["★☆☆", "★★☆", "★★★"].iter().all(|stars| pack.matches(stars).count() == 1));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(ask("sheets", json!({"count": 41})), Err(Cause::TooLarge));
    assert_eq!(ask("sheets", json!({"list": "cat ".repeat(70_000)})), Err(Cause::TooLarge));
    assert_eq!(ask("sheets", json!({"per_page": 3})), Err(Cause::BadRequest));
    assert_eq!(ask("frobnicate", json!({})), Err(Cause::NotFound));
}

#[test]
fn the_solver_says_whether_a_board_is_clean_even_if_only_a_slur_is_on_it() {
    let is_clean = |board| ask("solve", json!({"board": board})).unwrap()["clean"].clone();
    assert_eq!(["cat/stx", "stng/eiae/drls/sepo", "wop/xxx"].map(is_clean), [true, false, false]);
}

#[test]
fn the_largest_request_differs_by_tool_and_a_game_has_a_limit_of_its_own() {
    assert_eq!(ask("review", json!("x".repeat(3 << 20))), Err(Cause::TooLarge));
    let history: Value = serde_json::from_str(include_str!("../../tests/fixtures/history-export-2.json")).unwrap();
    let mut request = json!({"games": history["games"], "now": 0});
    assert!(ask("progress", request.clone()).is_ok());
    request["games"][0]["spec"]["more"] = json!(vec![0; 200_000]);
    assert_eq!(ask("progress", request), Err(Cause::BadRequest));
}

#[test]
fn semicolons_take_the_place_of_commas_between_cells_and_nowhere_else() {
    let csv = "Name,Total\n\"Bo, \"\"B\"\"\",1\nZoë; Ø,2\n";
    assert_eq!(
        ask("semicolons", json!({"csv": csv})).unwrap()["csv"],
        "Name;Total\n\"Bo, \"\"B\"\"\";1\n\"Zoë; Ø\";2\n"
    );
    assert_eq!(ask("semicolons", json!({"csv": "a,b\nc\n"})), Err(Cause::BadRequest));
}

#[test]
fn a_round_that_cannot_be_replayed_spoils_no_other() {
    let file: Value = serde_json::from_str(include_str!("../../tests/fixtures/history-export-1.json")).unwrap();
    let sound = &file["past"][0];
    let mut unsound = sound.clone();
    unsound["challenge"]["board"] = "12/34".into();
    let games = ask("replay", json!({"rounds": [unsound, sound, 7]})).unwrap();
    assert_eq!(json!([games[0], games[1]["words"], games[2]]), json!([null, ["quite"], null]));
    assert_eq!(ask("replay", json!({"rounds": vec![7; 201]})), Err(Cause::TooLarge));
}

#[test]
fn the_statistics_need_no_words_and_a_drill_does() {
    let history: Value = serde_json::from_str(include_str!("../../tests/fixtures/history-export-2.json")).unwrap();
    let mut request = json!({"games": history["games"], "now": 1_900_000_000});
    assert_eq!(ask("drill", request.clone()).unwrap(), ask("progress", request.clone()).unwrap()["drill"]);
    request["settings"] = json!({"language": "pl"});
    assert_eq!(ask("progress", request.clone()), Err(Cause::BadRequest));
    request["without_drill"] = true.into();
    assert_eq!(ask("progress", request).unwrap()["stats"]["trends"][0]["variant"][0], json!({"key": "classic_rules"}));
}

#[test]
fn a_duel_of_the_first_format_has_the_same_scores_under_any_word_list() {
    let links: Value = serde_json::from_str(include_str!("../../tests/fixtures/duel-links-1.json")).unwrap();
    let request = json!({"data": links["reply"], "words": ["quire", "tire", "the"]});
    let other = Dealer::new(Vocabulary::new(&Lexicon::from_words(Default::default(), ["zoo"]), HouseWords::default()));
    let tools = Toolbox { dealer: &other, meanings_of: &|_, _| Vec::new(), seed: 1 };
    let changed = serde_json::from_str(&tools.answer("duel", request.to_string().as_bytes()).unwrap()).unwrap();
    for duel in [ask("duel", request).unwrap(), changed] {
        let points =
            |bout: &Value| json!([bout["own"]["points"], bout["theirs"]["points"], bout["cancelled"][0]["word"]]);
        assert_eq!([points(&duel["last"]), points(&duel["played"])], [json!([2, 6, "rain"]), json!([1, 2, "quire"])]);
        assert_eq!(duel["tally"], json!({"won": 0, "lost": 2, "drawn": 0}));
        assert_eq!(
            json!([duel["from"], duel["answers"]["name"], duel["next"]["board"]]),
            json!(["Bo", "Zoë", "q,i,th/.,e,r"])
        );
    }
    let first = ask("duel", json!({"data": links["first"]})).unwrap();
    assert!(
        !first.to_string().contains("sting")
            && first["key"] == ask("duel", json!({"data": links["reply"]})).unwrap()["answers"]["key"]
    );
}

#[test]
fn a_duels_link_needs_a_name_and_a_board_and_names_a_day_only_if_that_has_its_board() {
    let round = |day: u64, board: &str| json!({"settings": {"board": board}, "day": day, "words": []});
    let open = |request: Value| ask("duel", json!({"data": ask("duel-link", request)?["data"]}));
    assert_eq!(open(json!({"name": " ", "next": round(9, "ca/ts")})), Err(Cause::BadRequest));
    assert_eq!(open(json!({"name": "Ann"})), Err(Cause::BadRequest));
    assert_eq!(open(json!({"name": "Ann", "next": round(9, "ca/ts")})).unwrap()["next"]["day"], Value::Null);
    let dealer = Dealer::new(Vocabulary::new(&Lexicon::english(), HouseWords::default()));
    let board = dealer.daily(Default::default(), Default::default(), 9).unwrap().spec.board.to_string();
    assert_eq!(open(json!({"name": "Ann", "next": round(9, &board)})).unwrap()["next"]["day"], 9);
}

#[test]
fn a_meaning_in_mid_round_names_no_word_that_is_still_to_be_found() {
    let meaning = |found: &[&str]| {
        ask("meaning", json!({"word": "cats", "settings": {"board": "ca/ts"}, "found": found})).unwrap()
    };
    assert_eq!(json!([meaning(&["cats"])["is_withheld"], meaning(&["cats"])["meanings"]]), json!([true, []]));
    assert!(meaning(&["cats", "CAT"])["meanings"][0].as_str().unwrap().contains("plural of cat"));
}
