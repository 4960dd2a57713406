//! What a page is told so that it need decide nothing: who has won, who leads, and how to go on elsewhere.

use super::*;

/** A puzzle of four common words, taken up with some of them. */
fn resumed(kind: &str, rules: &str, words: Value) -> OrRefused<Driver> {
    let resume = json!({"id": "ELSEWHERE 1 ca/ts", "words": words, "hinted": ["cast"]});
    let settings = json!({"rules": rules, "board": "ca/ts"});
    Driver::open_at(40 * DAY, json!({"kind": kind, "name": "Ann", "day": 3, "settings": settings, "resume": resume}))
}

#[test]
fn the_winner_is_you_only_to_themselves_and_those_who_are_level_share_a_place() {
    let mut room = Driver::playing(3);
    room.find(1, "sting");
    let result = room.end();
    assert_eq!(result["outcome"], json!({"key": "wins", "names": ["P1"]}));
    assert_eq!(each(&result["players"], "place"), json!([2, 1, 2]));
    let own = room.round(1)["result"].clone();
    assert_eq!((&own["outcome"], &own["headline"]), (&json!({"key": "you_win"}), &result["outcome"]));

    room.begin_rich(json!({}));
    room.find(2, "sting");
    assert_eq!(room.end()["outcome"], json!({"key": "wins_round", "names": ["P2"], "round": 2}));
    let state = room.state(0);
    assert_eq!(json!([state["standings"], state["places"]]), json!([[1, 2, 0], [1, 1, 3]]));
    assert_eq!(state["lead"], json!({"key": "lead", "names": ["P1", "P2"], "count": 2}));
}

#[test]
fn a_team_wins_and_leads_though_another_has_the_best_player() {
    let mut room = class(3, json!({}));
    room.host(json!({"type": "teams", "count": 2}));
    for (seat, team) in [(1, 0), (2, 1), (3, 1)] {
        room.host(json!({"type": "team", "seat": seat, "team": team}));
    }
    room.begin_rich(json!({}));
    room.find(1, "sting rain");
    room.find(2, "drain");
    room.find(3, "slate");
    let result = room.end();
    let second = json!([{"key": "team", "number": 2}]);
    assert_eq!(json!([result["winners"], each(&result["teams"], "place")]), json!([[1], [2, 1]]));
    assert_eq!(room.round(1)["result"]["outcome"], json!({"key": "wins", "names": second}));
    assert_eq!((&room.state(0)["lead"]["names"], &room.state(0)["team_places"]), (&second, &json!([2, 1])));
}

#[test]
fn only_a_name_that_the_game_gave_is_a_phrase() {
    let mut room = Driver::open_at(DAY, json!({"kind": "room", "name": "Casual bot"})).unwrap();
    room.host(json!({"type": "add_computer", "opponent": "casual"}));
    room.knock_as("You").unwrap();
    let computer = json!({"key": "numbered", "name": {"key": "casual_bot"}, "number": 2});
    assert_eq!(each(&room.state(0)["seats"], "title"), json!(["Casual bot", computer, "You"]));
    assert_eq!(Driver::solo(json!({})).state(0)["seats"][0]["title"], json!({"key": "you"}));
}

#[test]
fn asking_for_a_seat_twice_gives_one_and_a_closed_door_says_so_unless_someone_is_let_back_in() {
    let mut room = class(1, json!({}));
    room.knock_as("Ann").unwrap();
    room.host(json!({"type": "lock", "on": true}));
    room.knock_as("Ann").unwrap();
    assert_eq!(each(&room.state(0)["seats"], "name"), json!(["Teacher", "P1", "Ann"]));
    assert_eq!(room.session.check_door().map_err(|refused| refused.cause), Err(Cause::Forbidden));
    room.host(json!({"type": "readmit", "seat": 1}));
    assert_eq!(room.session.check_door(), Ok(()));
    assert_eq!(class(40, json!({})).session.check_door().map_err(|refused| refused.cause), Err(Cause::Full));
}

#[test]
fn the_last_strike_is_given_only_once_it_has_ended_the_turn() {
    let mut room = Driver::solo(json!({"board": RICH, "clock": "strikes"}));
    room.find(0, "zzz xxx");
    assert!(room.round(0)["last_strike"].is_null());
    room.find(0, "Zebra");
    let phrase = json!({"key": "not_on_board", "reason": {"key": "no_such_die", "letter": "Z"}});
    assert_eq!(room.round(0)["last_strike"], json!({"word": "zebra", "phrase": phrase}));
}

#[test]
fn a_puzzle_of_any_day_is_taken_up_with_its_id_and_has_its_game_once_it_is_cleared() {
    let mut room = resumed("daily", "puzzle", json!(["cats", "cast", "cats", "zebra", "<b>", ""])).unwrap();
    room.restart();
    room.connect(0);
    let round = room.round(0);
    assert_eq!(
        json!([each(&round["words"], "word"), each(&round["words"], "hinted")]),
        json!([["cats", "cast"], [false, true]])
    );
    assert!(round["game"].is_null(), "a game would list the words that are left");
    room.find(0, "acts scat");
    let round = room.round(0);
    let game = &round["game"];
    assert_eq!(
        json!([round["phase"], game["id"], game["day"], game["missed"]]),
        json!(["playing", "ELSEWHERE 1 ca/ts", 3, []])
    );
}

#[test]
fn nothing_else_can_be_taken_up() {
    let cause = |kind, rules, words| resumed(kind, rules, words).err().map(|refused| refused.cause);
    assert_eq!(cause("solo", "classic", json!([])), Some(Cause::BadRequest));
    assert_eq!(cause("room", "puzzle", json!([])), Some(Cause::BadRequest));
    assert_eq!(cause("solo", "puzzle", json!(vec!["cats"; 2001])), Some(Cause::TooLarge));
}
