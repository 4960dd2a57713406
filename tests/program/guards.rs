//! What the server refuses.

use serde_json::json;

use crate::client::*;
use crate::rooms::{error, serve};
use crate::support::*;

#[path = "../../web/files.rs"]
mod web;

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.command("serve --host boggle.example"));
    let own = &server.address;
    for (headers, status) in [
        (format!("Host: {own}"), 200),
        ("Host: localhost:1\r\nOrigin: http://localhost:1".into(), 200),
        ("Host: Boggle.example\r\nOrigin: https://boggle.example".into(), 200),
        (format!("Host: {own}\r\nOrigin: https://boggle.example"), 200),
        ("Host: other.example".into(), 403),
        ("Host: localhost.other.example".into(), 403),
        ("Host: 192.0.2.1".into(), 403),
        ("Accept: */*".into(), 403),
        (format!("Host: {own}\r\nOrigin: http://other.example"), 403),
        (format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {own}\r\nOrigin: null"), 403),
    ] {
        let response = server.request("GET /health", &headers, "");
        assert!(response.status == status && response.head.contains("default-src 'none'"), "{headers}: {response:?}");
        assert_eq!(server.request("GET /api/v1/socket", &headers, "").status == 403, status == 403);
    }
}

#[test]
fn every_file_of_the_page_is_served_and_all_are_sent_in_under_200_kb() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let get = |path: &str| server.request(&format!("GET {path}"), "Host: localhost", "");
    let mut bytes = get("/r/BCDFG").body.len();
    let web = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/web"));
    for name in web::files(web).unwrap().into_iter().chain(["index.html", "types.d.ts", "files.rs"].map(String::from)) {
        let response = get(&format!("/web/{name}"));
        let is_served = [".js", ".json", ".css", ".svg"].iter().any(|ending| name.ends_with(ending));
        assert_eq!(response.status, if is_served && !name.starts_with("site/") { 200 } else { 404 }, "{name}");
        if response.status == 200 {
            assert_eq!(response.body, web::without_comments(&std::fs::read_to_string(web.join(&name)).unwrap()));
        }
        let packed =
            server.request(&format!("HEAD /web/{name}"), "Host: localhost\r\nAccept-Encoding: br, gzip", "").head;
        assert_eq!(
            (packed.contains("content-encoding: gzip"), response.head.contains("gzip")),
            (response.status == 200, false)
        );
        // A visitor gets one catalogue.
        if !name.ends_with(".json") || name.ends_with("fr.json") {
            bytes += packed.split("content-length: ").nth(1).unwrap().lines().next().unwrap().parse::<usize>().unwrap();
        }
    }
    let page = get("/").body;
    let run = page.split('"').nth(1).unwrap();
    assert_eq!(page, web::page(web).unwrap().replacen("<html", &format!("<html data-run=\"{run}\""), 1));
    assert!((20_000..200_000).contains(&bytes), "{bytes}");
    assert!(get("/api/v1/qr?url=x").body.contains("<svg") && get("/web/..%2FCargo.toml").status == 404);
}

#[test]
fn bad_requests_get_a_sentence() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    for (settings, status, cause) in [
        (json!({"size": "9"}), 413, "limit of 8 rows"),
        (json!({"seconds": 3601}), 413, "3600 seconds"),
        (json!({"board": "a".repeat(33_000)}), 413, "32768 bytes"),
        (json!({"board": "abc"}), 400, "3 tiles"),
        (json!({"rules": "chess"}), 400, "choose from solo"),
        (json!({"language": "xx"}), 400, "choose from en"),
        (json!({"seconds": "soon"}), 400, "cannot be read"),
    ] {
        let response = server.post("rooms", json!({"kind": "solo", "settings": settings}));
        assert!(response.status == status && response.body.contains(cause), "{response:?}");
    }
}

#[test]
fn a_request_that_fits_no_route_is_refused_in_the_same_form() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    for (line, cause) in [
        ("GET /api/v1/define", "missing field `word`"),
        ("GET /api/v1/rooms", "Method Not Allowed"),
        ("GET /api/v1/socket", "upgrade"),
        ("POST /api/v1/rooms/%FF/seats", "UTF-8"),
    ] {
        let response = server.request(line, "Host: localhost", "");
        let refusal: serde_json::Value = serde_json::from_str(&response.body).unwrap();
        assert_eq!((response.status, &refusal["cause"]), (400, &json!("bad_request")), "{line}");
        assert!(refusal["message"].as_str().unwrap().contains(cause), "{refusal}");
    }
}

#[test]
fn headers_are_refused_just_past_their_limit() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let with_cookie =
        |bytes| server.request("GET /health", &format!("Host: localhost\r\nCookie: {}", "a".repeat(bytes)), "");
    assert_eq!([65_400, 65_536].map(|bytes| with_cookie(bytes).status), [200, 431]);
}

#[test]
fn a_room_has_forty_seats_with_names_of_their_own() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let tickets = server.room(39, json!({}));
    let statuses =
        ["p3", " ", &"x".repeat(21), "Last", "One too many"].map(|name| server.join(&tickets[0], name).status);
    assert_eq!(statuses, [400, 400, 400, 200, 409]);
    let mut first = server.page(&tickets[0]);
    (0..5).for_each(|_| first.send(json!({"type": "add_computer", "opponent": "expert"})));
    assert_eq!(error(&mut first), "full");
    let _more = [(); 4].map(|()| server.page(&tickets[0]));
    assert_eq!(error(&mut first), "replaced");
}

#[test]
fn guessing_codes_is_cut_short_and_seated_players_go_on() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let ticket = server.room(1, json!({})).remove(0);
    assert_eq!(error(&mut server.page(&json!({"code": ticket["code"], "token": "0".repeat(32)}))), "no_seat");
    let statuses: Vec<u16> = (0..220).map(|_| server.join(&json!({"code": "AAAAA"}), "Name").status).collect();
    assert!(statuses[..200].iter().all(|&status| status == 404) && statuses.contains(&429));
    assert_eq!(server.page(&ticket).until(|_| true)["type"], "state");
}

#[test]
fn a_forwarded_address_has_its_own_limits_only_behind_a_named_proxy() {
    for (options, others_may_go_on) in [("--proxy 127.0.0.1", true), ("--proxy 192.0.2.9", false), ("", false)] {
        let sandbox = Sandbox::new();
        let server = Server::start(sandbox.command(&format!("serve {options}")));
        let is_refused = |forwarded: String| {
            let headers = format!("Host: localhost\r\nX-Forwarded-For: {forwarded}");
            server.request("GET /api/v1/rooms/AAAAA", &headers, "").status == 429
        };
        assert!((0..250).any(|made_up| is_refused(format!("198.51.100.{made_up}, 192.0.2.1"))));
        assert_eq!((0..20).any(|_| is_refused("192.0.2.2".into())), !others_may_go_on, "{options}");
    }
}

#[test]
fn a_socket_that_sends_too_much_is_told_so_and_stalls_nobody() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let tickets = server.room(2, json!({}));
    let (mut page, _never_reads) = (server.page(&tickets[0]), server.page(&tickets[1]));
    page.send(json!({"type": "dance"}));
    assert_eq!(error(&mut page), "bad_request");
    page.send(json!({"type": "guess", "round": 1, "id": 1, "word": "a".repeat(2048)}));
    assert_eq!(error(&mut page), "too_large");

    let mut page = server.page(&tickets[0]);
    (0..100).for_each(|_| page.send(json!({"type": "ping"})));
    assert_eq!(error(&mut page), "too_fast");
    let mut page = server.page(&tickets[0]);
    page.send(json!({"type": "start"}));
    page.phase("countdown");
}

#[test]
fn a_code_is_checked_before_a_name_is_asked_and_a_class_may_mistype_it() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let (ticket, solo) = (server.room(1, json!({})).remove(0), server.post("rooms", json!({"kind": "solo"})).json());
    let knock = |code: &str| server.request(&format!("GET /api/v1/rooms/{code}"), "Host: localhost", "").status;
    assert!((0..70).all(|_| knock("AAAAA") == 404) && knock(solo["code"].as_str().unwrap()) == 404);
    assert_eq!((knock(ticket["code"].as_str().unwrap()), server.join(&ticket, "Pupil").status), (204, 200));
    assert!((0..150).any(|_| knock("AAAAA") == 429));
}

#[test]
fn any_address_that_a_person_types_gets_the_page_and_the_policy_names_the_socket() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    for (path, status) in [("/r/BCDFG/", 200), ("/R/bcdfg", 200), ("/BCDFG", 200), ("/past/", 200), ("/about", 404)] {
        let response = server.request(&format!("GET {path}"), "Host: localhost:81", "");
        assert!(response.status == status && response.body.starts_with("<!doctype html>"), "{path}");
        assert!(response.head.contains("connect-src 'self' ws://localhost:81 wss://localhost:81;"));
    }
    assert!(server.request("GET /api/v2/rooms", "Host: localhost", "").body.contains("not_found"));
}

#[test]
fn what_cannot_work_is_refused_at_the_start() {
    let sandbox = Sandbox::new();
    sandbox.run("serve --port 0 --host example.org/boggle", "").refused("cannot be served under a path");
    // This byte makes SQLite treat a file as read-only, even for the superuser.
    let mut file = include_bytes!("../fixtures/rooms-3.sqlite").to_vec();
    file[18] = 3;
    std::fs::create_dir_all(sandbox.path("data")).unwrap();
    sandbox.with("data/rooms.sqlite", file).run("serve --port 0", "").refused("rooms.sqlite: it is read-only");
}

#[test]
#[ignore = "needs IPv6"]
fn on_the_home_network_it_listens_on_ipv6_too() {
    let sandbox = Sandbox::new();
    let mut server = Server::start(sandbox.command("serve --lan"));
    server.address = server.address.replace("127.0.0.1", "[::1]");
    assert_eq!(server.post("rooms", json!({"kind": "solo"})).status, 200);
}
