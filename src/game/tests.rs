//! A round is its spec and its timed events.

use std::time::Duration;

use super::*;
use crate::rules::Rules;
use crate::words::{HouseWords, Language, Lexicon, Vocabulary};

const ME: SeatId = SeatId(0);
const OTHER: SeatId = SeatId(1);

fn vocabulary(words: &str, banned: &[&str]) -> Vocabulary {
    let house = HouseWords { banned: banned.iter().map(|&word| word.into()).collect(), ..HouseWords::default() };
    Vocabulary::new(&Lexicon::from_words(Language::default(), words.split(' ')), house)
}

fn spec(rules: Rules, players: &[Player]) -> Spec {
    Spec::new("cat/zoe/.am".parse().unwrap(), rules, players.into())
}

fn round(rules: Rules, players: &[Player]) -> Round {
    Round::replay(&spec(rules, players), &vocabulary("at cat coat tea team zebra", &[]), Vec::new()).unwrap()
}

fn at(second: u64) -> Duration {
    Duration::from_secs(second)
}

fn words(round: &Round) -> String {
    round.words(ME).map(|word| word.text()).collect::<Vec<_>>().join(" ")
}

#[test]
fn refusals_come_in_their_promised_order_and_leave_no_event() {
    use RefusalKind::*;
    let mut round = round(Rules::CLASSIC, &[Player::person(false)]);
    assert_eq!(round.guess(ME, " Cat ", at(179)).unwrap().points(), 1);
    let guesses = [("x", 180), ("x", 0), ("xyz", 0), ("cat", 0), ("zebra", 0)];
    let refusals = guesses.map(|(guess, second)| round.guess(ME, guess, at(second)).unwrap_err().kind());
    assert_eq!(refusals, [TimeIsUp, TooShort, NotInDictionary, AlreadyFound, NotOnBoard]);
    assert_eq!(round.events(), [(ME, Event { action: Action::Word, word: "cat".into(), at_ms: 179_000 })]);
}

#[test]
fn a_replay_has_the_same_words_at_the_same_times() {
    let spec = spec(Rules::CLASSIC, &[Player::person(false), Player::computer(Opponent::Expert, 3)]);
    let mut played = Round::replay(&spec, &vocabulary("cat coat tea team", &[]), Vec::new()).unwrap();
    played.guess(ME, "cat", at(7)).unwrap();
    played.hint(ME, at(8)).unwrap();
    played.apply(ME, Event::new(Action::Allow, "zom", at(9))).unwrap();
    ["zom", "tea", "team"].iter().for_each(|word| drop(played.guess(ME, word, at(30)).unwrap()));
    played.apply(ME, Event::new(Action::Ban, "tea", at(40))).unwrap();

    // The spec goes through its stored form, and the list has lost CAT and bans it.
    let stored: Spec = serde_json::from_str(&serde_json::to_string(&spec).unwrap()).unwrap();
    let replayed = Round::replay(&stored, &vocabulary("coat tea team", &["cat"]), played.events().into()).unwrap();
    assert_eq!((words(&replayed), replayed.events()), ("cat zom team".into(), played.events()));
    assert_eq!(replayed.seat(ME).times().collect::<Vec<_>>(), [at(7), at(30), at(30)]);
    assert!(replayed.seat(ME).had_hints() && replayed.score(OTHER) == played.score(OTHER));
}

#[test]
fn a_ban_of_the_house_outranks_an_included_or_allowed_word() {
    let spec = Spec { included: vec!["zom".into(), "tac".into()], ..spec(Rules::SOLO, &[Player::person(false)]) };
    let mut round = Round::replay(&spec, &vocabulary("cat", &["zom"]), Vec::new()).unwrap();
    round.apply(ME, Event::new(Action::Allow, "zom", at(1))).unwrap();
    assert!(round.events().is_empty() && round.guess(ME, "zom", at(2)).is_err());
    assert!(round.guess(ME, "tac", at(3)).is_ok());
}

#[test]
fn a_shared_word_goes_by_the_rules_and_the_handicap() {
    let scores = |rules, handicap| {
        let mut round = round(rules, &[Player::person(handicap), Player::person(false)]);
        for (seat, word) in [(ME, "cat"), (ME, "at"), (OTHER, "cat"), (OTHER, "team")] {
            let _ = round.guess(seat, word, at(1));
        }
        (round.score(ME), round.score(OTHER), round.winners())
    };
    assert_eq!(scores(Rules::CLASSIC, false), (0, 1, vec![OTHER]));
    assert_eq!(scores(Rules::CLASSIC, true), (2, 1, vec![ME]));
    assert_eq!(scores(Rules::WORD_HUNT, false), (100, 500, vec![OTHER]));
}

#[test]
fn the_path_of_a_word_is_a_hint_only_while_it_is_still_to_find() {
    let mut round = round(Rules::SOLO, &[Player::person(false)]);
    round.guess(ME, "cat", at(1)).unwrap();
    assert!(show_path(&mut round, ME, "cat", Some(at(2))).is_ok() && show_path(&mut round, ME, "tea", None).is_ok());
    assert!(show_path(&mut round, ME, "zebra", Some(at(2))).is_err() && !round.seat(ME).had_hints());
    assert!(show_path(&mut round, ME, "tea", Some(at(3))).is_ok() && round.seat(ME).had_hints());
}
