//! What a teacher or the host of a party can do.

use super::*;

#[test]
fn a_room_seats_forty_besides_a_host_who_watches() {
    let mut room = class(40, json!({}));
    assert_eq!(room.knock_as("Late"), Err(Cause::Full));
    assert_eq!(room.send(0, json!({"type": "watch", "on": false})), Err(Cause::Full));
    room.begin();
    assert_eq!(room.end()["players"].as_array().unwrap().len(), 40);
}

#[test]
fn a_host_who_watches_sees_no_word_early_and_is_neither_waited_for_nor_replaced() {
    let mut room = class(2, json!({"board": RICH, "seconds": 0}));
    assert_eq!([0, 1].map(|page| room.last(page, "state")["settings"]["board"].is_string()), [true, false]);
    room.begin();
    room.guess(1, 1, "sting");
    assert_eq!(room.send(0, json!({"type": "guess", "round": 1, "id": 1, "word": "rain"})), Err(Cause::NotNow));
    room.host(json!({"type": "results"}));
    room.connect(0);
    assert!(!json!(room.told[&0]).to_string().contains("sting"));
    room.disconnect(0);
    room.wait(10 * AWAY_AFTER);
    [1, 2].into_iter().for_each(|seat| room.send(seat, json!({"type": "done"})).unwrap());
    assert_eq!((&room.last(1, "state")["host"], &room.round(1)["phase"]), (&json!(0), &json!("over")));
}

#[test]
fn a_crowd_is_ranked_though_all_share_a_word_unless_the_host_wants_it_cancelled() {
    let points = |pupils, shared: Option<&str>| {
        let mut room = class(pupils, json!({"board": RICH, "shared": shared}));
        let promised = room.last(1, "state")["rule"].clone();
        room.begin();
        (1..=pupils).for_each(|seat| drop(room.guess(seat, 1, "sting")));
        room.guess(1, 2, "rain");
        assert_eq!(room.round(1)["rule"], promised);
        let points = each(&room.end()["players"], "points");
        [0, 1].map(|seat| points[seat].as_u64().unwrap())
    };
    assert_eq!([points(8, None), points(9, None)], [[1, 0], [4, 2]]);
    assert_eq!([points(9, Some("cancel")), points(9, Some("keep"))], [[1, 0], [3, 2]]);
}

#[test]
fn settings_for_the_next_round_leave_this_one_s_rule_for_shared_words_alone() {
    let points = |dealt: Option<&str>, next: Option<&str>| {
        let mut room = class(8, json!({"board": RICH, "shared": dealt}));
        room.begin();
        room.host(json!({"type": "settings", "settings": {"shared": next}}));
        room.join(9);
        (1..=9).for_each(|seat| drop(room.guess(seat, 1, "sting")));
        room.guess(1, 2, "rain");
        room.end()["players"][0]["points"].as_u64().unwrap()
    };
    assert_eq!([points(Some("keep"), None), points(None, Some("keep"))], [3, 4]);
}

#[test]
fn team_mates_never_cancel_each_other_and_their_word_counts_once() {
    let mut room = class(4, json!({"board": RICH}));
    room.host(json!({"type": "teams", "count": 2}));
    let mut teams: Vec<_> = (1..=4).map(|seat| room.last(0, "state")["seats"][seat]["team"].as_u64()).collect();
    teams.sort();
    assert_eq!(teams, [0, 0, 1, 1].map(Some));
    (1..=4).for_each(|seat| room.host(json!({"type": "team", "seat": seat, "team": (seat - 1) / 2})));
    assert_eq!(room.send(0, json!({"type": "team", "seat": 1, "team": 2})), Err(Cause::BadRequest));
    room.begin();
    for (id, (seat, word)) in (0..).zip([(1, "sting"), (2, "sting"), (2, "rain"), (3, "rain"), (4, "pose")]) {
        room.guess(seat, id, word);
    }
    let result = room.end();
    assert_eq!(
        (each(&result["players"], "points"), each(&result["teams"], "points")),
        (json!([2, 2, 0, 1]), json!([2, 1]))
    );
    assert_eq!(room.last(3, "state")["teams"], json!([2, 1]));
}

#[test]
fn only_the_host_locks_renames_or_reads_the_results() {
    let mut room = class(2, json!({}));
    for request in [
        json!({"type": "lock", "on": true}),
        json!({"type": "rename", "seat": 2, "name": "Zed"}),
        json!({"type": "teams", "count": 2}),
        json!({"type": "spelling", "words": ["cat"]}),
        json!({"type": "results"}),
    ] {
        assert_eq!(room.send(1, request.clone()), Err(Cause::Forbidden), "{request}");
        room.host(request);
    }
    assert_eq!(room.last(1, "state")["seats"][2]["name"], "Zed");
    assert_eq!(room.send(0, json!({"type": "rename", "seat": 1, "name": "zed"})), Err(Cause::BadRequest));
    assert_eq!(room.knock_as("Late"), Err(Cause::Forbidden));
    room.host(json!({"type": "lock", "on": false}));
    assert_eq!(room.knock_as("Late"), Ok(()));
}

#[test]
fn a_rude_name_is_refused_only_in_a_clean_room() {
    assert_eq!(
        [true, false].map(|clean| class(0, json!({"clean": clean})).knock_as("Mr Sh1t")),
        [Err(Cause::BadRequest), Ok(())]
    );
}

#[test]
fn a_spelling_list_is_played_through_and_its_words_always_count() {
    let words = "class grass hello don't go Monday zorble butter rabbit kitten summer yellow little because friend";
    let mut left: Vec<&str> = words.split(' ').collect();
    let mut room = class(1, json!({}));
    room.host(json!({"type": "spelling", "words": left}));
    assert!(!json!(room.told[&1]).to_string().contains("zorble"));
    for round in 1..=2 {
        room.begin();
        for (id, word) in left.iter().enumerate() {
            room.send(1, json!({"type": "guess", "round": round, "id": id, "word": word})).unwrap();
        }
        let spelled = room.end()["spelling"].as_array().unwrap().clone();
        assert!(spelled.iter().all(|word| word["finders"] == json!([1])), "{spelled:?}");
        left.retain(|word| spelled.iter().all(|other| other["word"] != *word));
        assert_eq!(room.last(0, "state")["spelling"]["left"], left.len());
    }
    assert_eq!(left, [""; 0]);
}

#[test]
fn the_results_have_a_row_for_each_player_and_no_formula() {
    let mut room = class(2, json!({"board": RICH}));
    room.host(json!({"type": "rename", "seat": 1, "name": "=1+1, \"A\""}));
    room.begin();
    room.guess(2, 1, "sting");
    room.guess(2, 2, "rain");
    room.end();
    room.host(json!({"type": "results"}));
    let header = "Name,Team,Total,Round 1 points,Round 1 words,Found in round 1";
    let expected = format!("{header}\nP2,,3,3,2,sting rain\n\"'=1+1, \"\"A\"\"\",,0,0,0,\n");
    assert_eq!(room.last(0, "results")["csv"], expected);
}

#[test]
fn a_stored_class_comes_back_with_its_teams_its_list_and_its_marks() {
    let mut stored: Value = serde_json::from_str(include_str!("../../../tests/fixtures/class-room.json")).unwrap();
    upgrade_table(&mut stored["table"]).unwrap();
    let stored = stored.to_string();
    let mut room = class(0, json!({}));
    room.session = Session::restore("BCDFG".into(), parse(stored.as_bytes()).unwrap(), DAY, &DEALER, DAY).unwrap();
    room.connect(0);
    let state = room.last(0, "state");
    assert_eq!((&state["locked"], &state["teams"]), (&json!(true), &json!([2, 0])));
    assert_eq!(each(&state["seats"], "watching"), json!([true, false, false]));
    assert_eq!(each(&state["round"]["result"]["spelling"], "finders"), json!([[1], []]));
    room.host(json!({"type": "results"}));
    assert!(room.last(0, "results")["csv"].as_str().unwrap().contains("P1,1,2,,2,1,1,class"));
}

#[test]
fn a_newcomer_joins_the_smallest_team_until_there_are_none() {
    let mut room = class(2, json!({}));
    let teams = |room: &Driver| each(&room.last(0, "state")["seats"], "team");
    assert_eq!(room.send(0, json!({"type": "teams", "count": 1})), Err(Cause::BadRequest));
    room.host(json!({"type": "teams", "count": 2}));
    (1..=2).for_each(|seat| room.host(json!({"type": "team", "seat": seat, "team": 0})));
    room.join(3);
    room.host(json!({"type": "watch", "on": false}));
    assert_eq!(teams(&room), json!([1, 0, 0, 1]));
    room.host(json!({"type": "teams", "count": 0}));
    assert_eq!(teams(&room), json!([null, null, null, null]));
}

#[test]
fn a_new_name_shows_in_the_round_and_holds_when_its_player_is_let_back_in() {
    let mut room = class(2, json!({"clean": true}));
    room.begin();
    room.host(json!({"type": "rename", "seat": 2, "name": "Mr Sh1t"}));
    room.host(json!({"type": "rename", "seat": 0, "name": "Host"}));
    assert_eq!(each(&room.end()["players"], "name"), json!(["P1", "Mr Sh1t"]));
    room.host(json!({"type": "readmit", "seat": 2}));
    assert_eq!(room.knock_as("Mr Sh1t"), Ok(()));
}

#[test]
fn a_spelling_list_has_limits_and_can_be_dropped_but_is_only_for_a_room() {
    let (mut room, list) = (class(1, json!({})), |words: Vec<&str>| json!({"type": "spelling", "words": words}));
    for words in [vec!["a"; 101], vec!["abcdefghijklmnopqrst"; 90]] {
        assert_eq!(room.send(0, list(words)), Err(Cause::TooLarge));
    }
    room.host(list(vec!["cat"]));
    room.host(list(Vec::new()));
    assert!(room.last(0, "state")["spelling"].is_null());
    assert_eq!(Driver::solo(json!({})).send(0, list(vec!["cat"])), Err(Cause::NotNow));
}

#[test]
fn a_round_takes_eighty_players_counting_those_who_left() {
    let mut room = class(1, json!({"board": "ca/ts", "min_length": 3}));
    room.begin();
    for seat in 2..=80 {
        room.join(seat);
        room.send(seat, json!({"type": "leave"})).unwrap();
    }
    assert_eq!(room.knock_as("Late"), Err(Cause::Full));
}

#[test]
fn only_a_page_that_opens_is_sent_the_whole_state() {
    let mut room = class(2, json!({}));
    room.feed(Input::Connect(99, "1".into())).unwrap();
    assert_eq!([99, 2].map(|page| room.told[&page].last().unwrap()["type"].clone()), ["state", "seats"]);
}

#[test]
fn a_player_who_keeps_rude_words_off_is_shown_none_in_a_room_that_allows_them() {
    let mut room = class(1, json!({}));
    room.feed(Input::Join { name: "Child".into(), token: "2".into(), is_clean: true }).unwrap();
    room.connect(2);
    room.begin_rich(json!({"clean": false}));
    room.find(1, "arse");
    room.end();
    let result = |page| room.round(page)["result"].to_string();
    assert!(result(1).matches("\"arse\"").count() == 4 && !result(2).contains("\"arse\""), "{}", result(2));
}

#[test]
fn a_word_shows_its_doubled_points_in_the_result() {
    let mut room = class(2, json!({"board": RICH, "shared": "double"}));
    room.begin();
    room.guess(1, 1, "sting");
    assert_eq!(room.end()["players"][0]["words"][0]["points"], 4);
}
