//! The server's rooms, through its routes and its socket.

use std::fs;

use serde_json::{Value, json};

use crate::client::*;
use crate::support::*;

pub fn serve(sandbox: &Sandbox) -> Server {
    Server::start(sandbox.command("serve"))
}

pub fn error(page: &mut Page) -> Value {
    page.until(|message| message["type"] == "error")["cause"].clone()
}

fn untimed() -> Value {
    json!({"board": RICH, "seconds": 0})
}

/// A room whose first round has begun.
fn playing<const PEOPLE: usize>(server: &Server, settings: Value) -> (Vec<Value>, [Page; PEOPLE]) {
    // A lone host gets no countdown, so the others come late.
    let mut tickets = server.room(1, settings);
    let mut host = server.page(&tickets[0]);
    host.send(json!({"type": "start"}));
    host.phase("playing");
    tickets
        .extend((1..PEOPLE).map(|number| server.join(&tickets[0], &format!("P{number}")).json()).collect::<Vec<_>>());
    let pages = std::array::from_fn(|number| server.page(&tickets[number]));
    (tickets, pages)
}

#[test]
#[ignore = "needs libfaketime"]
fn the_server_wakes_a_room_when_its_clock_runs_out() {
    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.on_given_clock(sandbox.command("serve")));
    let (_, [mut page]) = playing(&server, json!({"board": RICH}));
    // Until the server has read the hello, a jump of its clock would make that too late.
    page.phase("playing");
    sandbox.skip_to(180);
    // Any request makes the server look at its timers, and this one reaches no room.
    server.request("GET /health", "Host: localhost", "");
    assert_eq!(page.phase("over")["round"]["left_ms"], 0);
}

#[test]
fn a_class_of_forty_plays_a_round_from_one_address() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let (tickets, mut pages) = playing::<40>(&server, untimed());
    assert_eq!(server.join(&tickets[0], "One more").status, 409);
    for (seat, page) in pages.iter_mut().enumerate() {
        assert_eq!(page.guess(1, "sting")["score"], 2);
        if seat == 39 {
            assert_eq!(page.guess(2, "rain")["score"], 3);
        }
        page.send(json!({"type": "done"}));
    }
    for page in &mut pages {
        let result = &page.phase("over")["round"]["result"];
        assert_eq!((&result["winners"], &result["players"][0]["points"]), (&json!([39]), &json!(2)));
    }
}

#[test]
fn only_the_host_changes_a_round_and_the_room_outlives_the_host() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let (tickets, [mut host, mut guest]) = playing(&server, untimed());
    for request in [
        json!({"type": "start"}),
        json!({"type": "end"}),
        json!({"type": "settings", "settings": {}}),
        json!({"type": "handicap", "seat": 1, "on": true}),
        json!({"type": "add_computer", "opponent": "casual"}),
        json!({"type": "remove", "seat": 0}),
    ] {
        guest.send(request);
        assert_eq!(error(&mut guest), "forbidden");
    }
    host.send(json!({"type": "leave"}));
    assert_eq!((error(&mut host), error(&mut server.page(&tickets[0]))), (json!("no_seat"), json!("no_seat")));
    guest.until(|state| state["host"] == 1);
    guest.send(json!({"type": "end"}));
    guest.phase("over");
}

#[test]
fn after_a_kill_rooms_go_on_with_every_confirmed_word() {
    let (sandbox, words) = (Sandbox::new(), ["sting", "rain", "pose", "relating", "tie", "sale"]);
    let mut server = serve(&sandbox);
    let (tickets, _) = playing::<2>(&server, untimed());
    for confirmed in 0..words.len() - 1 {
        let mut page = server.page(&tickets[1]);
        assert!(page.phase("playing")["round"]["words"].as_array().unwrap().len() >= confirmed);
        // This is the guess that was in flight at the last kill, sent again.
        assert_eq!(page.guess(confirmed, words[confirmed])["good"]["word"], words[confirmed]);
        page.send(json!({"type": "guess", "round": 1, "id": confirmed + 1, "word": words[confirmed + 1]}));
        drop(server);
        server = serve(&sandbox);
    }
    assert_eq!(server.page(&tickets[1]).guess(5, "sale")["score"], 17);
}

#[cfg(unix)]
#[test]
fn sigterm_stops_it_cleanly_and_a_second_server_is_refused() {
    let sandbox = Sandbox::new();
    let mut server = serve(&sandbox);
    let (_, [mut page]) = playing(&server, untimed());
    page.guess(1, "sting");
    sandbox.run("serve --port 0", "").refused("close the other program");
    sandbox.run(&format!("serve --port {}", server.address.split_once(':').unwrap().1), "").refused("--port");
    std::process::Command::new("kill").arg(server.process.id().to_string()).status().unwrap();
    assert!(server.process.wait().unwrap().success() && !sandbox.path("data/rooms.sqlite-wal").exists());
}

/// A server whose file is the sample of a format, last touched so many hours ago.
fn with_sample(sandbox: &Sandbox, version: u32, hours_ago: i64) -> Server {
    fs::create_dir_all(sandbox.path("data")).unwrap();
    let sample = fs::read(format!("tests/fixtures/rooms-{version}.sqlite")).unwrap();
    fs::write(sandbox.path("data/rooms.sqlite"), sample).unwrap();
    let file = rusqlite::Connection::open(sandbox.path("data/rooms.sqlite")).unwrap();
    let ageing = match version {
        1 | 2 => "UPDATE rooms SET touched = 1000 * (unixepoch() - 3600 * ?)",
        _ => "UPDATE clock SET date = unixepoch() - 3600 * ?",
    };
    file.execute(ageing, [hours_ago]).unwrap();
    drop(file);
    serve(sandbox)
}

#[test]
fn the_first_format_still_opens_whole_and_idle_rooms_expire() {
    let ticket: Value = serde_json::from_str(include_str!("../fixtures/rooms-1.ticket.json")).unwrap();
    let sandbox = Sandbox::new();
    let state = with_sample(&sandbox, 1, 1).page(&ticket).phase("playing");
    let seats: Vec<_> = state["seats"]
        .as_array()
        .unwrap()
        .iter()
        .map(|seat| json!([seat["name"], seat["handicap"], seat["total"]]))
        .collect();
    assert_eq!(json!(seats), json!([["Parent", false, 2], ["Child", true, 0], ["Beginner bot", false, 0]]));
    assert_eq!((&state["round"]["number"], &state["round"]["words"][0]["word"]), (&json!(2), &json!("at")));

    let sandbox = Sandbox::new();
    assert_eq!(error(&mut with_sample(&sandbox, 1, 7).page(&ticket)), "no_seat");
}

#[test]
fn the_second_format_keeps_its_strikes_and_its_scoring() {
    let ticket: Value = serde_json::from_str(include_str!("../fixtures/rooms-2.ticket.json")).unwrap();
    let sandbox = Sandbox::new();
    let round = &with_sample(&sandbox, 2, 1).page(&ticket).phase("playing")["round"];
    assert_eq!((&round["words"][0]["word"], &round["strikes_left"]), (&json!("sting"), &json!(2)));
    assert_eq!(round["challenge"]["scoring"], "letters");
}

#[test]
fn the_third_format_keeps_its_ledger_and_its_clock_and_still_grows_old() {
    let ticket: Value = serde_json::from_str(include_str!("../fixtures/rooms-3.ticket.json")).unwrap();
    let state = with_sample(&Sandbox::new(), 3, 5).page(&ticket).phase("playing");
    assert_eq!((&state["teams"], &state["round"]["counts"][0]["words"]), (&json!([2, 1]), &json!(1)));
    assert!(state["csv"].as_str().unwrap().contains("P2,2,1,1,1,2,,left"), "{state}");
    assert_eq!(error(&mut with_sample(&Sandbox::new(), 3, 7).page(&ticket)), "no_seat");
}

#[test]
fn the_daily_board_is_the_same_on_every_server_and_only_for_today() {
    let sandboxes = [(); 2].map(|()| Sandbox::new());
    let today = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let daily =
        |server: &Server, day| server.post("rooms", json!({"kind": "daily", "day": day, "settings": {"board": RICH}}));
    let board = |server: &Server, day| {
        server.page(&daily(server, day).json()).phase("playing")["round"]["challenge"]["board"].clone()
    };
    let [one, other] = sandboxes.each_ref().map(serve);
    assert!(board(&one, today) == board(&other, today) && board(&one, today) != board(&one, today + 1));
    let solved = sandboxes[0].run(&format!("solve {} --format json", board(&one, today).as_str().unwrap()), "").ok();
    assert!(solved.matches("\"common\":true").count() >= 60);
    assert_eq!(daily(&one, today + 3).status, 400);
}

#[cfg(unix)]
#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let sandbox = Sandbox::new();
    let mut server = Server::start(sandbox.shell("trap '' HUP; exec \"$0\" serve \"$@\""));
    let id = server.process.id().to_string();
    let signal = |name: &str| std::process::Command::new("kill").args([name, &id]).status().unwrap();
    signal("-HUP");
    let (_, [mut page]) = playing(&server, untimed());
    assert_eq!(page.guess(1, "sting")["score"], 2);
    signal("-TERM");
    assert!(server.process.wait().unwrap().success());
}

#[test]
#[ignore = "needs libfaketime"]
fn a_host_whose_link_goes_silent_is_away_after_ten_seconds() {
    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.on_given_clock(sandbox.command("serve")));
    let (_, [mut silent, mut guest]) = playing(&server, untimed());
    silent.phase("playing");
    guest.phase("playing");
    let mut host = json!(0);
    let second = (1..20).find(|&second| {
        sandbox.skip_to(second);
        for _ in 0..2 {
            guest.send(json!({"type": "ping"}));
            guest.until(|message| {
                host = message.get("host").unwrap_or(&host).clone();
                message["type"] == "pong"
            });
        }
        host == 1
    });
    assert!(matches!(second, Some(7..=13)), "{second:?}");
}

#[test]
#[ignore = "needs libfaketime"]
fn a_rounds_clock_does_not_run_while_the_server_is_down() {
    let sandbox = Sandbox::new();
    let command = || sandbox.on_given_clock(sandbox.command("serve"));
    let (server, later) = (Server::start(command()), command());
    let (tickets, [mut page]) = playing(&server, json!({"board": RICH}));
    page.phase("playing");
    sandbox.skip_to(156);
    // The jump may have cost the page its link.
    assert_eq!(server.page(&tickets[0]).guess(1, "rain")["score"], 1);
    drop(server);
    sandbox.skip_to(3600);
    let server = Server::start(later);
    let mut page = server.page(&tickets[0]);
    let left = page.phase("playing")["round"]["left_ms"].as_u64().unwrap();
    assert!((1..=24_000).contains(&left), "{left}");
    assert_eq!(page.guess(2, "sting")["score"], 3);
}

#[test]
#[ignore = "needs libfaketime"]
fn a_running_round_takes_no_notice_when_the_calendar_is_set() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.on_given_clock(sandbox.command("serve"));
    command.env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    let server = Server::start(command);
    let (tickets, [mut page]) = playing(&server, json!({"board": RICH, "seconds": 900}));
    page.phase("playing");
    for (id, (seconds, word)) in [(-3600, "rain"), (3600, "pose"), (200_000, "tie")].into_iter().enumerate() {
        sandbox.skip_to(seconds);
        assert_eq!(server.page(&tickets[0]).guess(id, word)["score"], id + 1);
    }
}

#[test]
fn the_maker_gets_the_room_back_with_its_first_token_alone() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let tickets = server.room(2, json!({}));
    let mut maker = server.page(&tickets[0]);
    maker.send(json!({"type": "leave", "heir": 1}));
    assert_eq!(error(&mut maker), "no_seat");
    let ask =
        |ticket: &Value| server.post(&format!("rooms/{}/maker", ticket["code"].as_str().unwrap()), ticket.clone());
    assert_eq!(ask(&tickets[1]).status, 404);
    assert_eq!(server.page(&ask(&tickets[0]).json()).until(|message| message["type"] == "state")["owner"], 0);
}

#[test]
fn a_hundred_and_fifty_pupils_behind_one_address_all_get_their_review() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let history: Value = serde_json::from_str(include_str!("../fixtures/history-export-2.json")).unwrap();
    let request = json!({"game": history["games"][0], "earlier": history["games"]});
    std::thread::scope(|scope| {
        for _ in 0..150 {
            scope.spawn(|| assert!(server.post("tools/review", request.clone()).json()["review"].is_object()));
        }
    });
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_bounded_however_many_long_histories_wait() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let history: Value = serde_json::from_str(include_str!("../fixtures/history-export-2.json")).unwrap();
    // Most of it is blank, since it is the waiting that is tested.
    let request = json!({"games": history["games"], "now": 0}).to_string() + &" ".repeat(20 << 20);
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| server.request("POST /api/v1/tools/progress", "Host: localhost", &request).json());
        }
    });
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() < 150 << 10, "{peak}");
}

#[test]
fn a_chosen_address_is_offered_and_accepted_and_the_credits_are_served() {
    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.command("serve --address laptop.test"));
    let port = server.address.rsplit(':').next().unwrap();
    let options = server.request("GET /api/v1/options", &format!("Host: laptop.test:{port}"), "").json();
    assert_eq!(options["lan_url"], format!("http://laptop.test:{port}"));
    assert_eq!(server.request("GET /web/credits.txt", "Host: localhost", "").body, sandbox.run("credits", "").ok());
    for address in ["a/b", "user@host", "host:port", ":80"] {
        assert_eq!(sandbox.run(&format!("serve --address {address}"), "").status, Some(2), "{address}");
    }
}

#[test]
fn a_seat_has_the_token_that_was_asked_for_if_that_is_a_sound_one() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let seats = format!("rooms/{}/seats", server.room(1, json!({}))[0]["code"].as_str().unwrap());
    let join = |token: &str| server.post(&seats, json!({"name": "Ann", "token": token}));
    assert_eq!(server.request(&format!("GET /api/v1/{seats}"), "Host: localhost", "").status, 204);
    assert_eq!(["", "7", &"g".repeat(32)].map(|token| join(token).status), [400; 3]);
    let token = "0123456789abcdef".repeat(2);
    assert_eq!([join(&token).json()["token"].clone(), join(&token).json()["token"].clone()], [&*token; 2]);
    assert_eq!(server.post(&seats, json!({"name": "x".repeat(3000)})).status, 413);
}

#[test]
fn a_puzzle_that_was_taken_up_keeps_its_words_and_hints_through_a_restart() {
    let sandbox = Sandbox::new();
    let resume = json!({"id": "elsewhere", "words": ["cats", "cast"], "hinted": ["cast"]});
    let request = json!({"kind": "solo", "settings": {"rules": "puzzle", "board": "ca/ts"}, "resume": resume});
    let ticket = serve(&sandbox).post("rooms", request).json();
    let server = serve(&sandbox);
    let round = server.page(&ticket).until(|message| message["type"] == "state")["round"].clone();
    let hinted = [0, 1].map(|place| round["words"][place]["hinted"].clone());
    assert_eq!(json!([round["game_id"], round["score"], hinted]), json!(["elsewhere", 2, [false, true]]));
}
