//! What the dealer offers, and what it makes of the settings.

use super::*;
use crate::words::Language;

fn french() -> Language {
    "fr".parse().unwrap()
}

fn short_list(language: Language) -> Option<Lexicon> {
    Some(Lexicon::from_words(language, ["merde", "table"]))
}

#[test]
fn a_dealer_offers_its_own_languages_and_keeps_all_of_them_clean() {
    let offered = |dealer: &Dealer| {
        let options = json!(Options::new(dealer, None));
        json!([options["language"], each(&options["languages"], "code"), options["always_clean"]])
    };
    assert_eq!(offered(&Dealer::loading([french()].into_iter(), short_list)), json!(["fr", ["fr"], false]));

    let clean = HouseWords { is_clean: true, ..HouseWords::default() };
    let dealer =
        Dealer::new(Vocabulary::new(&Lexicon::english(), clean)).with_languages([french()].into_iter(), short_list);
    assert_eq!(offered(&dealer), json!(["en", ["en", "fr"], true]));
    assert_eq!(Vec::from_iter(dealer.vocabulary(french(), false).unwrap().lexicon().words()), ["table"]);
}

#[test]
fn the_rule_sets_and_the_clocks_are_offered_with_their_figures() {
    let options = json!(Options::new(&DEALER, None));
    let about = |name: &str| {
        let rules = options["rules"].as_array().unwrap().iter().find(|rules| rules["name"] == name).unwrap();
        rules["about"].as_str().unwrap()
    };
    assert!(about("solo").starts_with("Words of 3 letters or more: 1 point a word."), "{}", about("solo"));
    assert!(about("classic").starts_with("Words of 3 letters or more: 1 point for 3 letters, 11 for 8."));
    assert_eq!(each(&options["clocks"], "seconds"), json!([null, 60, 30, 0]));
}

#[test]
fn the_daily_board_keeps_only_its_language_and_has_no_opponent() {
    let asked = json!({"language": "fr", "opponent": "expert", "size": "5"});
    let kept = parse::<crate::deal::Settings>(asked.to_string().as_bytes()).unwrap().daily();
    assert_eq!([kept.language, kept.opponent, kept.size], [Some("fr".into()), Some("none".into()), None]);
}

#[test]
fn an_ordinary_board_is_not_the_daily_one_and_follows_its_difficulty() {
    let faces = |difficulty| Driver::solo(json!({"seed": 1, "difficulty": difficulty})).round(0)["faces"].clone();
    assert_ne!(faces("easy"), faces("hard"));
}

#[test]
fn a_finished_game_is_stamped_and_its_challenge_has_the_same_opponent() {
    let settings = json!({"board": RICH, "opponent": "matched", "rating": 1234, "opponent_seed": "77", "clean": true});
    let mut room = Driver::solo(settings);
    room.guess(0, 1, "sting");
    room.send(0, json!({"type": "done"})).unwrap();
    let Value::Object(round) = room.round(0) else { panic!("there is a round") };
    let (game, challenge) = (&round["game"], &round["challenge"]);
    assert_eq!(json!([game["id"], game["started"]]), json!([format!("BCDFG 1 {RICH}"), DAY / 1000]));
    assert!(game["performance"].is_u64(), "{game}");
    assert_eq!(json!([challenge["rating"], challenge["opponent_seed"], challenge["clean"]]), json!([1234, "77", true]));

    let mut daily = Driver::open_at(DAY, json!({"kind": "daily"})).unwrap();
    daily.send(0, json!({"type": "done"})).unwrap();
    assert_eq!(daily.round(0)["game"]["day"], 1);
}
