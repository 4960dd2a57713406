//! The pause, past days, and the puzzles that were dealt ahead.

use std::borrow::Cow;
use std::time::Duration;

use super::*;
use crate::board::Board;
use crate::deal::{PUZZLES_HEADING, built_in_puzzles};
use crate::game::{Round, Spec};
use crate::rules::Rules;
use crate::solve::find_words;
use crate::words::Language;

/// Monday, 28 December 2026, and the Sunday two years later.
const DAYS: std::ops::RangeInclusive<u64> = 20_815..=21_549;

/// The puzzle of a day, as a dealer gives it.
fn puzzle(dealer: &Dealer, day: u64) -> Spec {
    dealer.daily(Rules::PUZZLE, Language::default(), day).unwrap().spec
}

#[test]
fn a_pause_holds_the_clock_and_the_computer_through_a_restart() {
    let mut room = Driver::solo(json!({"board": RICH, "opponent": "expert"}));
    room.wait(60_000);
    room.host(json!({"type": "pause", "on": true}));
    let held = room.round(0);
    assert_eq!(json!([held["paused"], held["left_ms"]]), json!([true, 120_000]));
    room.wait(2 * DAY);
    room.host(json!({"type": "pause", "on": true}));
    room.restart();
    room.connect(0);
    assert_eq!(room.round(0), held);

    room.host(json!({"type": "pause", "on": false}));
    room.wait(1000);
    room.guess(0, 1, "sting");
    room.wait(118_999);
    assert_eq!(room.round(0)["phase"], "playing");
    room.wait(1);
    assert_eq!(room.round(0)["game"]["times"], json!([61_000]));
    assert_eq!(room.send(0, json!({"type": "pause", "on": true})), Err(Cause::NotNow));
    assert_eq!(Driver::playing(2).send(0, json!({"type": "pause", "on": true})), Err(Cause::Forbidden));
}

#[test]
fn a_stored_round_of_a_past_day_that_was_paused_goes_on() {
    let mut room = Driver::solo(json!({}));
    room.record = parse(include_bytes!("../../../tests/fixtures/paused-room.json")).unwrap();
    room.now = 30_000 * DAY;
    room.restart();
    room.connect(0);
    let round = room.round(0);
    assert_eq!(json!([room.state(0)["late"], round["paused"], round["left_ms"]]), json!([true, true, 178_495]));
}

#[test]
fn a_past_day_is_played_late_and_no_coming_day_at_all() {
    let open = |day: u64, late| Driver::open_at(30 * DAY, json!({"kind": "daily", "day": day, "late": late}));
    assert!(open(20, false).is_err() && open(32, true).is_err());
    for (day, late) in [(20, true), (29, true), (30, false)] {
        let mut room = open(day, late).unwrap();
        room.restart();
        room.connect(0);
        room.host(json!({"type": "done"}));
        assert_eq!(json!([room.state(0)["late"], room.round(0)["game"]["is_late"] == true]), json!([late, late]));
    }
}

#[test]
fn the_puzzles_that_were_dealt_ahead_never_change() {
    let text = built_in_puzzles(0).unwrap();
    let lines = text.strip_prefix(PUZZLES_HEADING).unwrap().lines().take(DAYS.count());
    let hash = lines.flat_map(str::bytes).fold(0_u64, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into()));
    assert_eq!(hash, 13_084_783_037_048_234_106);
}

#[test]
fn each_has_one_showpiece_and_no_rude_word_and_they_grow_through_the_week() {
    let words = Vocabulary::new(&Lexicon::english(), HouseWords::default()).cleaned();
    let (screened, dealer) = (words.screened(), Dealer::new(words).with_puzzles(built_in_puzzles));
    let mut before = 0;
    for day in DAYS {
        let spec = puzzle(&dealer, day);
        assert!(spec.required[1..].iter().all(|word| word.len() < spec.required[0].len()), "{day}");
        let listed = Lexicon::unranked(Language::default(), &spec.required);
        assert_eq!(find_words(&spec.board, &listed, Rules::PUZZLE).unwrap().words().len(), spec.required.len());
        assert_eq!(find_words(&spec.board, &screened, Rules::CLASSIC).unwrap().words(), [], "{day}");
        let weekday = (day - DAYS.start()) % 7;
        assert!(weekday == 0 || spec.required.len() > before, "{day}");
        assert_eq!(spec.board.tiles().iter().any(|tile| tile.is_blocked()), weekday >= 5, "{day}");
        before = spec.required.len();
    }
}

#[test]
fn such_a_puzzle_requires_its_own_words_whatever_the_list_says() {
    let almanac = |_| Some(Cow::Borrowed("boggle puzzles 1\n7\tca/ts\tcast scat\n"));
    let list = Lexicon::from_words(Language::default(), ["cats", "cast", "acts"]);
    let dealer = Dealer::new(Vocabulary::new(&list, HouseWords::default())).with_puzzles(almanac);
    let spec = puzzle(&dealer, 7);
    assert_eq!(spec.board, "ca/ts".parse::<Board>().unwrap());
    let stored: Spec = serde_json::from_value(json!(spec)).unwrap();
    let mut round = Round::replay(&stored, dealer.words_of(&stored).unwrap(), Vec::new()).unwrap();
    let seat = round.seat_player();
    let are_required =
        ["cats", "scat", "cast"].map(|word| round.guess(seat, word, Duration::ZERO).unwrap().is_common());
    assert_eq!(are_required, [false, true, true]);
    let puzzle = round.puzzle(seat).unwrap();
    assert_eq!((puzzle.found, puzzle.total, puzzle.bonus), (2, 2, 1));
}
