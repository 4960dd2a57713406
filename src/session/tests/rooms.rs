//! Rounds, hosts, seats and storage.

use super::*;

#[test]
fn the_countdown_hides_the_board_and_the_round_hides_the_answers() {
    let mut room = Driver::starting(2, json!({"board": RICH}));
    room.wait(COUNTDOWN - 1);
    assert_eq!(room.round(1), json!({"phase": "countdown", "number": 1, "starts_in_ms": COUNTDOWN}));
    assert_eq!(room.send(1, json!({"type": "guess", "round": 1, "id": 1, "word": "rain"})), Err(Cause::NotNow));
    room.wait(1);
    assert_eq!((&room.round(1)["phase"], &room.round(1)["left_ms"]), (&json!("playing"), &json!(180_000)));

    assert_eq!(room.guess(0, 1, "sting")["good"]["points"], 2);
    assert_eq!(room.send(1, json!({"type": "hint"})), Err(Cause::NotNow));
    assert_eq!(room.last(1, "counts")["counts"][0]["words"], 1);
    room.connect(1);
    assert!(["sting", "rain", "token"].iter().all(|secret| !json!(room.told[&1]).to_string().contains(secret)));
    room.send(0, json!({"type": "end"})).unwrap();
    assert_eq!(room.round(1)["result"]["players"][0]["words"][0]["word"], "sting");
}

#[test]
fn the_clock_ends_the_round_on_its_last_millisecond() {
    let mut game = Driver::solo(json!({"board": RICH, "opponent": "none"}));
    game.wait(179_999);
    let first = game.guess(0, 7, "sting");
    assert_eq!((&first["score"], &game.round(0)["phase"]), (&json!(2), &json!("playing")));
    game.wait(1);
    assert_eq!((&game.round(0)["phase"], &game.last(0, "state")["seats"][0]["total"]), (&json!("over"), &json!(2)));
    assert_eq!(game.guess(0, 8, "rain")["refusal"], "time is up");
    assert_eq!(game.guess(0, 7, "sting"), first, "a guess that is sent again gets the same answer");
}

#[test]
fn the_clock_starts_when_the_dealer_is_done() {
    let mut room = Driver::open_at(DAY, json!({"kind": "room", "name": "P0"})).unwrap();
    let step = room.session.handle(Input::Request(0, Request::Start), Moment { now: DAY, date: DAY, seed: 1 }).unwrap();
    let dealt = step.order.unwrap().fill(&DEALER).unwrap();
    room.now += 5000;
    room.feed(dealt).unwrap();
    assert_eq!(room.round(0)["left_ms"], 180_000);
}

#[test]
fn each_word_of_the_computer_is_told_as_it_is_found() {
    let mut game = Driver::solo(json!({"board": RICH, "opponent": "casual"}));
    game.wait(180_000);
    let counts = game.told[&0].iter().filter(|message| message["type"] == "counts");
    let found = game.round(0)["result"]["players"][1]["words"].as_array().unwrap().len() as u64;
    assert!(found > 5 && counts.map(|message| message["counts"][1]["words"].as_u64().unwrap()).eq(1..=found));
}

#[test]
fn with_no_clock_the_host_chooses_whether_to_wait_for_someone_who_is_away() {
    let mut room = Driver::playing(3);
    room.disconnect(0);
    [1, 2].into_iter().for_each(|seat| room.send(seat, json!({"type": "done"})).unwrap());
    assert_eq!(each(&room.last(2, "seats")["seats"], "online"), json!([false, true, true]));
    room.wait(AWAY_AFTER - 1);
    assert_eq!(room.state(2)["host"], 0);
    room.wait(10 * AWAY_AFTER);
    assert_eq!((&room.state(2)["host"], &room.round(2)["phase"]), (&json!(1), &json!("playing")));
    room.connect(0);
    assert_eq!(room.guess(0, 1, "sting")["score"], 2, "a word that was waiting still counts");
    room.disconnect(0);
    room.wait(AWAY_AFTER);
    room.send(1, json!({"type": "end"})).unwrap();
    assert_eq!(room.round(2)["result"]["winners"], json!([0]));
}

#[test]
fn a_host_who_is_back_in_time_stays_the_host() {
    let mut room = Driver::playing(2);
    room.disconnect(0);
    room.wait(AWAY_AFTER - 1);
    room.connect(0);
    room.wait(10 * AWAY_AFTER);
    assert_eq!(room.last(1, "state")["host"], 0);
}

#[test]
fn a_room_expires_when_it_is_empty_idle_or_left() {
    for (is_open, life) in [(false, EMPTY_ROOM), (true, IDLE_ROOM)] {
        let mut room = Driver::playing(1);
        room.guess(0, 1, "sting");
        if !is_open {
            room.disconnect(0);
        }
        room.wait(life - 1);
        assert!(room.record.is_some());
        room.wait(1);
        assert!(room.record.is_none());
    }
    let mut room = Driver::playing(1);
    room.send(0, json!({"type": "leave"})).unwrap();
    assert!(room.record.is_none() && room.last(0, "error")["cause"] == "no_seat");
}

#[test]
fn what_is_stored_brings_the_room_back_as_it_was() {
    let mut room = Driver::starting(2, json!({"board": RICH, "coop": true}));
    room.wait(COUNTDOWN + 500);
    room.send(1, json!({"type": "hint"})).unwrap();
    room.guess(1, 3, "rain");
    room.join(2);
    room.guess(2, 1, "tie");
    let verdict = room.guess(1, 4, "sting");
    let before = room.round(1);

    room.restart();
    room.told.clear();
    room.connect(1);
    assert_eq!((room.round(1), room.guess(1, 4, "sting")), (before, verdict));
}

#[test]
fn a_finished_round_keeps_its_words_and_scores_when_the_word_list_changes() {
    let mut game = Driver::solo(json!({"board": RICH, "opponent": "expert"}));
    game.guess(0, 1, "sting");
    game.send(0, json!({"type": "done"})).unwrap();
    let scores = |game: &Driver| {
        let players = game.round(0)["result"]["players"].as_array().unwrap().clone();
        let words =
            |player: &Value| Vec::from_iter(player["words"].as_array().unwrap().iter().map(|w| w["word"].clone()));
        Vec::from_iter(players.iter().map(|player| (player["points"].clone(), words(player))))
    };
    let before = scores(&game);
    assert!(before.len() == 2 && before.iter().any(|(_, words)| words.len() > 10), "{before:?}");

    let other_words =
        Dealer::new(Vocabulary::new(&Lexicon::from_words(Default::default(), ["sepo", "rain"]), HouseWords::default()));
    let record = parse(&serde_json::to_vec(&game.record).unwrap()).unwrap();
    game.session = Session::restore("BCDFG".into(), record, game.now, &other_words, game.now).unwrap();
    game.told.clear();
    game.connect(0);
    assert_eq!(scores(&game), before);
}

#[test]
fn a_seed_gives_the_same_boards_and_the_same_opponent() {
    let play = |now| {
        let mut game = Driver::open_at(now, json!({"kind": "solo", "settings": {"seed": 5}})).unwrap();
        [(); 2].map(|()| {
            game.send(0, json!({"type": "done"})).unwrap();
            let mut round = game.round(0);
            // Only the copy for the history has the date.
            round["game"].take();
            game.send(0, json!({"type": "start"})).unwrap();
            round
        })
    };
    let [first, second] = play(DAY);
    assert!(first["faces"] != second["faces"] && [first, second] == play(2 * DAY));
}

#[test]
fn each_date_has_the_daily_board_that_is_on_record() {
    for line in include_str!("../../../tests/fixtures/daily-boards.tsv").lines().skip(1) {
        let (day, board) = line.split_once('\t').unwrap();
        let game = Driver::open_at(day.parse::<u64>().unwrap() * DAY, json!({"kind": "daily"})).unwrap();
        assert_eq!(game.round(0)["challenge"]["board"], board, "day {day}");
    }
}

#[test]
fn the_daily_board_is_only_for_a_date_that_some_time_zone_has() {
    let open = |day| Driver::open_at(100 * DAY, json!({"kind": "daily", "day": day}));
    assert_eq!([98, 99, 101, 102].map(|day| open(day).is_ok()), [false, true, true, false]);
    let mut game = open(100).unwrap();
    game.send(0, json!({"type": "done"})).unwrap();
    assert_eq!(game.send(0, json!({"type": "start"})), Err(Cause::NotNow));
}

#[test]
fn a_short_drop_ends_no_timed_round_but_leaving_does() {
    let mut room = Driver::starting(2, json!({"board": RICH}));
    room.wait(COUNTDOWN);
    room.send(0, json!({"type": "done"})).unwrap();
    room.disconnect(1);
    room.wait(6 * AWAY_AFTER);
    room.connect(1);
    assert_eq!(room.guess(1, 1, "sting")["score"], 2);
    room.send(1, json!({"type": "leave"})).unwrap();
    assert_eq!(room.round(0)["phase"], "over");
}

#[test]
fn the_room_goes_back_to_its_maker_whom_nobody_can_remove() {
    let mut room = Driver::playing(2);
    room.feed(Input::Silent(0, Some(room.now - 8000))).unwrap();
    room.wait(AWAY_AFTER - 8000);
    assert_eq!(room.last(1, "state")["host"], 1);
    for kind in ["remove", "readmit"] {
        assert_eq!(room.send(1, json!({"type": kind, "seat": 0})), Err(Cause::Forbidden));
    }
    room.feed(Input::Silent(0, None)).unwrap();
    assert_eq!(room.last(1, "state")["host"], 0);
}

#[test]
fn the_host_can_let_a_player_back_into_their_seat_once() {
    let mut room = Driver::playing(2);
    room.guess(1, 1, "sting");
    let join = |room: &mut Driver, token: &str| {
        room.feed(Input::Join { name: "p1".into(), token: token.into(), is_clean: false }).is_ok()
    };
    assert!(!join(&mut room, "9") && room.send(1, json!({"type": "readmit", "seat": 1})) == Err(Cause::Forbidden));
    room.send(0, json!({"type": "readmit", "seat": 1})).unwrap();
    assert!(join(&mut room, "9") && !join(&mut room, "8") && room.last(1, "error")["cause"] == "no_seat");
    room.connect(9);
    assert_eq!((&room.last(9, "state")["you"], &room.round(9)["score"]), (&json!(1), &json!(2)));
}

#[test]
fn a_name_keeps_its_joiners_but_is_more_than_they() {
    let mut room = Driver::playing(1);
    let mut join = |name: &str| room.knock_as(name).is_ok();
    let names = ["علی\u{200c}رضا", "👨\u{200d}👩\u{200d}👧"];
    assert!(names.iter().all(|name| join(name)) && !join("\u{200d}") && !join("P\u{200d}0"));
    assert_eq!([1, 2].map(|seat| room.last(0, "state")["seats"][seat]["name"].clone()), names);
}

#[test]
fn a_team_keeps_its_goal_and_adds_nothing_to_the_totals_which_can_be_reset() {
    let mut room = Driver::playing(1);
    let total = |room: &Driver| room.last(0, "state")["seats"][0]["total"].clone();
    room.guess(0, 1, "sting");
    for request in [
        json!({"type": "end"}),
        json!({"type": "settings", "settings": {"board": RICH, "coop": true}}),
        json!({"type": "start"}),
        json!({"type": "guess", "round": 2, "id": 2, "word": "relating"}),
    ] {
        room.send(0, request).unwrap();
    }
    room.join(1);
    room.send(0, json!({"type": "end"})).unwrap();
    assert_eq!((&room.round(1)["goal"], &room.round(0)["score"], total(&room)), (&json!(15), &json!(11), json!(2)));
    room.send(0, json!({"type": "reset_totals"})).unwrap();
    assert_eq!(total(&room), 0);
}

#[test]
fn the_same_words_earn_the_same_score_in_a_challenge() {
    let play = |mut game: Driver| {
        for (id, word) in (0..).zip("sting rain tie sale ride gain air are lie set sit tea let ear arse".split(' ')) {
            game.guess(0, id, word);
        }
        game.send(0, json!({"type": "end"})).unwrap();
        game.round(0)
    };
    let mut room = Driver::starting(2, json!({"board": RICH}));
    room.wait(COUNTDOWN);
    room.guess(1, 1, "sting");
    for game in [Driver::solo(json!({"board": RICH, "opponent": "expert", "clean": false})), room] {
        let first = play(game);
        let request = json!({"kind": "solo", "settings": first["challenge"]});
        // Another time gives another seed, so only the link can make the opponent the same.
        let again = play(Driver::open_at(3 * DAY, request).unwrap());
        assert_eq!(again["result"]["players"][0]["points"], first["challenge_score"]);
        assert!(again["result"]["answers"] == first["result"]["answers"] && again["challenge"] == first["challenge"]);
    }
}

#[test]
fn a_guess_that_is_no_use_to_send_again_is_named_in_its_refusal() {
    let mut room = Driver::playing(2);
    room.send(1, json!({"type": "done"})).unwrap();
    let late = Request::Guess { round: 1, id: 7, word: "sting".into() };
    assert_eq!(room.feed(Input::Request(1, late)).unwrap_err().id, Some(7));
}
