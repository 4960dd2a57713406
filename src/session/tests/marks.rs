//! A round's result is a record, and nothing that happens later loses it.

use super::*;

/// A class whose pupils have each found some words in a round that is over.
fn after_a_round(words: &[&str]) -> Driver {
    let mut room = class(words.len() as PageId, json!({}));
    room.begin_rich(json!({}));
    for (page, words) in (1..).zip(words) {
        room.find(page, words);
    }
    room.end();
    room
}

impl Driver {
    /// Joins under a pupil's name, on a new page.
    fn rejoin(&mut self, seat: PageId, page: PageId) -> Result<(), Cause> {
        let join = Input::Join { name: format!("P{seat}"), token: page.to_string(), is_clean: false };
        self.feed(join).map_err(|refused| refused.cause)?;
        self.connect(page);
        Ok(())
    }
}

#[test]
fn a_pupil_who_is_removed_in_mid_round_is_out_of_it_until_they_are_let_back_in() {
    for is_let_back in [false, true] {
        let mut room = class(3, json!({}));
        room.host(json!({"type": "teams", "count": 2}));
        for (seat, team) in [(1, 0), (2, 1), (3, 1)] {
            room.host(json!({"type": "team", "seat": seat, "team": team}));
        }
        room.begin_rich(json!({}));
        room.find(2, "sting relating");
        room.find(1, "sting");
        room.host(json!({"type": "remove", "seat": 2}));
        room.find(3, "rain");
        if is_let_back {
            room.host(json!({"type": "readmit", "seat": 2}));
            room.rejoin(2, 9).unwrap();
        }
        let result = room.end();
        let told = json!([each(&result["players"], "points"), each(&result["teams"], "points"), result["winners"]]);
        assert_eq!(told, if is_let_back { json!([[0, 1, 11], [0, 12], [2]]) } else { json!([[2, 1], [2, 1], [1]]) });
        assert_eq!(room.csv().contains("P2"), is_let_back);
        room.restart();
        room.connect(0);
        assert_eq!(room.round(0)["result"], result);
    }
}

#[test]
fn a_pupil_who_leaves_keeps_their_marks_and_only_the_host_can_give_them_back() {
    let mut room = after_a_round(&["sting", "rain"]);
    room.send(1, json!({"type": "leave"})).unwrap();
    let header = "Name,Team,Total,Round 1 points,Round 1 words,Found in round 1";
    assert_eq!(room.csv(), format!("{header},Note\nP1,,2,2,1,sting,left\nP2,,1,1,1,rain,\n"));
    assert_eq!(json!([room.state(2)["standings"], room.state(2)["departed"][0]["total"]]), json!([[1, 2], 2]));
    assert_eq!(room.rejoin(1, 9), Err(Cause::BadRequest));
    room.host(json!({"type": "readmit", "seat": 1}));
    room.rejoin(1, 9).unwrap();
    assert_eq!(json!([room.state(9)["you"], room.state(9)["seats"][1]["total"]]), json!([1, 2]));
    assert_eq!(room.csv(), format!("{header}\nP1,,2,2,1,sting\nP2,,1,1,1,rain\n"));
}

#[test]
fn the_results_have_each_teams_points_and_the_team_that_a_pupil_then_had() {
    let mut room = class(4, json!({}));
    room.host(json!({"type": "teams", "count": 2}));
    for seat in 1..=4 {
        room.host(json!({"type": "team", "seat": seat, "team": seat / 4}));
    }
    room.begin_rich(json!({}));
    (1..=3).for_each(|page| room.find(page, "rain pose"));
    room.find(4, "sting tie");
    room.end();
    room.host(json!({"type": "team", "seat": 1, "team": 1}));
    assert_eq!(
        room.csv(),
        "Name,Team,Total,Round 1 points,Round 1 words,Round 1 team,Round 1 team points,Found in round 1,Note\n\
         P4,2,3,3,2,2,,sting tie,\nP1,2,2,2,2,1,,rain pose,\nP2,1,2,2,2,1,,rain pose,\nP3,1,2,2,2,1,,rain pose,\n\
         Team 1,1,2,,,,2,,team\nTeam 2,2,3,,,,3,,team\n"
    );
}

#[test]
fn a_reset_keeps_the_marks_and_what_is_not_in_the_total_says_so() {
    let mut room = after_a_round(&["sting"]);
    room.host(json!({"type": "reset_totals"}));
    for (is_coop, word) in [(true, "relating"), (false, "rain")] {
        room.begin_rich(json!({"coop": is_coop}));
        room.find(1, word);
        room.end();
    }
    assert_eq!(
        room.csv(),
        "Name,Team,Total,Round 1 points (not in Total),Round 1 words,Round 2 points (co-op: not in Total),\
         Round 2 words,Round 3 points,Round 3 words,Found in round 3\nP1,,1,2,1,11,1,1,1,rain\n"
    );
}

#[test]
fn a_stand_in_can_only_keep_the_game_going() {
    let mut room = Driver::playing(3);
    room.disconnect(0);
    room.wait(AWAY_AFTER);
    room.send(1, json!({"type": "end"})).unwrap();
    for request in [
        json!({"type": "reset_totals"}),
        json!({"type": "results"}),
        json!({"type": "close"}),
        json!({"type": "remove", "seat": 2}),
        json!({"type": "teams", "count": 2}),
        json!({"type": "settings", "settings": {"clean": false}}),
    ] {
        assert_eq!(room.send(1, request.clone()), Err(Cause::Forbidden), "{request}");
    }
    assert!(room.state(1)["csv"].is_null() && room.send(1, json!({"type": "start"})).is_ok());
}

#[test]
fn a_teacher_hands_the_room_over_only_by_choice_and_can_always_take_it_back() {
    let mut room = after_a_round(&["sting", "rain"]);
    let csv = room.csv();
    assert_eq!(json!([room.state(0)["csv"], room.state(1)["csv"]]), json!([csv, null]));
    assert_eq!(room.send(0, json!({"type": "leave"})), Err(Cause::NotNow));
    assert_eq!(room.send(0, json!({"type": "leave", "heir": 7})), Err(Cause::BadRequest));
    room.host(json!({"type": "leave", "heir": 2}));
    assert_eq!(json!([room.state(2)["owner"], room.state(2)["csv"]]), json!([2, csv]));
    room.send(2, json!({"type": "watch", "on": true})).unwrap();

    assert_eq!(room.feed(Input::Return("2".into())).unwrap_err().cause, Cause::NotFound);
    room.feed(Input::Return("0".into())).unwrap();
    room.connect(0);
    assert_eq!(each(&room.state(0)["seats"], "watching"), json!([true, false, false]));
    assert!(room.csv() == csv && room.state(2)["csv"].is_null());
}

#[test]
fn a_room_is_ended_for_all_only_between_rounds() {
    let mut room = Driver::playing(2);
    assert_eq!(room.send(0, json!({"type": "close"})), Err(Cause::NotNow));
    room.end();
    room.host(json!({"type": "close"}));
    assert!(room.record.is_none() && room.last(1, "error")["cause"] == "no_seat");
}

#[test]
fn a_room_waits_for_an_owner_who_has_not_seen_its_last_marks() {
    let mut room = class(1, json!({}));
    room.begin_rich(json!({}));
    room.find(1, "sting");
    [0, 1].into_iter().for_each(|page| room.disconnect(page));
    room.wait(7 * DAY);
    room.connect(0);
    assert!(room.state(0)["csv"].as_str().unwrap().contains("P1,,2"));
    room.disconnect(0);
    room.wait(EMPTY_ROOM);
    assert!(room.record.is_none());
}

#[test]
fn spelling_words_never_cancel_though_other_words_do() {
    let mut room = class(2, json!({}));
    room.host(json!({"type": "spelling", "words": ["planet"]}));
    assert!(room.state(1)["rule"].as_str().unwrap().ends_with("unless it is a spelling word."));
    room.begin();
    (1..=2).for_each(|page| room.find(page, "planet plan"));
    let players = room.end()["players"].clone();
    assert_eq!(
        json!([each(&players, "points"), each(&players[0]["words"], "cancelled")]),
        json!([[3, 3], [false, true]])
    );
}

#[test]
fn a_room_keeps_the_marks_of_all_the_rounds_that_it_may_play() {
    let mut room = class(1, json!({}));
    for _ in 0..limits::ROUNDS {
        room.host(json!({"type": "settings", "settings": {"board": "ca/ts"}}));
        room.begin();
        room.end();
        room.told.clear();
    }
    assert_eq!(room.send(0, json!({"type": "start"})), Err(Cause::Full));
    assert_eq!(room.csv().matches(" points").count(), limits::ROUNDS);
}

#[test]
fn old_totals_stay_as_they_were_whether_or_not_their_marks_explain_them() {
    for (total, row) in [(2, "P1,1,2,,2,1,1"), (9, "P1,1,9,7,,2,1,1"), (0, "P1,1,0,,2,1,1")] {
        let mut stored: Value = serde_json::from_str(include_str!("../../../tests/fixtures/class-room.json")).unwrap();
        stored["table"]["members"][1]["total"] = total.into();
        upgrade_table(&mut stored["table"]).unwrap();
        let mut room = class(0, json!({}));
        room.record = serde_json::from_value(stored).unwrap();
        room.restart();
        room.connect(0);
        let csv = room.csv();
        assert!(csv.contains(row) && csv.contains("(not in Total)") == (total == 0), "{csv}");
    }
}

#[test]
fn a_late_comer_who_made_a_crowd_and_is_removed_leaves_the_rule_as_it_was() {
    let mut room = class(8, json!({}));
    room.begin_rich(json!({}));
    (1..=2).for_each(|page| room.find(page, "sting"));
    room.join(9);
    assert!(room.round(1)["rule"].as_str().unwrap().ends_with("double."));
    room.host(json!({"type": "remove", "seat": 9}));
    assert_eq!(room.end()["players"][0]["points"], 0);
}

#[test]
fn a_round_that_a_restart_caught_at_its_end_waits_for_the_pages() {
    for (played, left) in [(179_000, limits::RECONNECTING), (100_000, 80_000)] {
        let mut room = class(1, json!({}));
        room.begin_rich(json!({}));
        room.wait(played);
        room.restart();
        room.session.allow_for_reconnecting(room.now);
        room.wait(left - 1);
        room.connect(1);
        assert_eq!(json!([room.round(1)["left_ms"], room.guess(1, 1, "sting")["score"]]), json!([1, 2]));
    }
}
