//! Clocks, points by letter, puzzles and drills in a room.

use super::*;

fn left(room: &Driver, page: PageId) -> u64 {
    room.round(page)["left_ms"].as_u64().unwrap()
}

#[test]
fn each_player_has_a_clock_of_their_own_and_the_last_one_ends_the_round() {
    let mut room = Driver::starting(2, json!({"board": RICH, "clock": "bonus"}));
    room.wait(COUNTDOWN);
    room.guess(0, 1, "sting");
    assert_eq!((left(&room, 0), left(&room, 1)), (70_000, 60_000));
    room.wait(65_000);
    assert_eq!(
        (&room.guess(1, 1, "rain")["refusal"], &room.round(0)["phase"]),
        (&json!("time is up"), &json!("playing"))
    );
    room.wait(5_000);
    assert_eq!((&room.round(0)["phase"], &room.round(0)["challenge"]["clock"]), (&json!("over"), &json!("bonus")));
}

#[test]
fn a_word_refills_the_clock() {
    let mut room = Driver::solo(json!({"board": RICH, "clock": "refill"}));
    room.wait(25_000);
    room.guess(0, 1, "sting");
    assert_eq!(left(&room, 0), 30_000);
    room.wait(30_000);
    assert_eq!(room.round(0)["game"]["elapsed_ms"], 55_000);
}

#[test]
fn three_different_wrong_guesses_end_a_turn_and_a_slip_is_not_one() {
    let mut room = Driver::solo(json!({"board": RICH, "clock": "strikes"}));
    for (id, guess) in (1..).zip(["sting", "sting", "at", "zzz", "ZZZ", "zebra"]) {
        room.guess(0, id, guess);
    }
    assert_eq!(room.round(0)["strikes_left"], 1);
    room.guess(0, 9, "qqq");
    assert_eq!(room.round(0)["phase"], "over");
}

#[test]
fn a_word_earns_the_points_of_its_tiles_and_a_bonus_for_length() {
    let mut room = Driver::solo(json!({"board": RICH, "scoring": "letters"}));
    let tiles: Vec<u64> = serde_json::from_value(room.round(0)["tile_points"].clone()).unwrap();
    let sting: u64 = [0, 1, 5, 2, 3].iter().map(|&cell| tiles[cell]).sum();
    assert!(tiles[3] > tiles[4], "G is rarer than E");
    assert_eq!(room.guess(0, 1, "sting")["good"]["points"], sting + 3);
}

#[test]
fn a_puzzle_waits_for_weeks_and_the_daily_one_is_the_same_for_all() {
    let daily =
        |now| Driver::open_at(now, json!({"kind": "daily", "day": 1, "settings": {"rules": "puzzle"}})).unwrap();
    let mut room = daily(DAY);
    let round = room.round(0);
    assert_eq!(round["faces"], daily(DAY + 5_000).round(0)["faces"]);
    assert!(round["left_ms"].is_null() && round["puzzle"]["needed"] == json!(vec![true; 16]), "{round}");
    room.disconnect(0);
    room.wait(20 * DAY);
    room.connect(0);
    assert_eq!(room.round(0)["puzzle"], round["puzzle"]);
}

#[test]
fn a_drill_shows_only_the_lengths_of_its_words_and_hints_at_them_first() {
    let mut room = Driver::solo(json!({"drill": ["jumping", "zzzz", "vex"]}));
    let hidden = |length| json!({"length": length, "found": false, "word": null});
    assert_eq!(room.round(0)["drill"], json!([hidden(7), hidden(3)]));
    room.guess(0, 1, "vex");
    assert_eq!(room.round(0)["drill"][1]["word"], "vex");
    room.send(0, json!({"type": "hint"})).unwrap();
    assert!(room.last(0, "hint").to_string().contains("7 letters"));
    room.send(0, json!({"type": "done"})).unwrap();
    assert_eq!(room.round(0)["drill"][0], json!({"length": 7, "found": false, "word": "jumping"}));
    assert!(room.round(0)["game"]["performance"].is_null(), "a drill is not rated");
}

#[test]
fn a_drill_has_the_same_board_whatever_the_difficulty() {
    let drill = ["rates", "tears", "stare", "aster", "treats"];
    let round = |difficulty| Driver::solo(json!({"drill": drill, "seed": 1, "difficulty": difficulty})).round(0);
    let usual = round(None);
    assert_eq!(usual["drill"].as_array().unwrap().len(), drill.len());
    for difficulty in ["easy", "medium", "hard"] {
        assert_eq!(round(Some(difficulty))["faces"], usual["faces"], "{difficulty}");
    }
}

#[test]
fn a_drill_under_the_rules_of_a_puzzle_is_a_drill_with_no_opponent() {
    let round = Driver::solo(json!({"rules": "puzzle", "difficulty": "hard", "drill": ["planet", "garden"]})).round(0);
    assert_eq!(each(&round["drill"], "length"), json!([6, 6]));
    assert_eq!(json!([round["puzzle"], round["left_ms"], round["min_length"]]), json!([null, null, 4]));
    assert_eq!(round["counts"].as_array().unwrap().len(), 1);
}

#[test]
fn with_no_clock_the_matched_opponent_has_as_long_as_the_player_took() {
    let found_after = |minutes: u64| {
        let mut game =
            Driver::solo(json!({"board": RICH, "seconds": 0, "opponent": "matched", "rating": 1200, "seed": 1}));
        game.wait(minutes * 60_000);
        game.send(0, json!({"type": "done"})).unwrap();
        let words = game.round(0)["result"]["players"][1]["words"].clone();
        game.restart();
        game.connect(0);
        assert_eq!(game.round(0)["result"]["players"][1]["words"], words);
        words.as_array().unwrap().len()
    };
    assert!(found_after(10) > 2 * found_after(3));
}
