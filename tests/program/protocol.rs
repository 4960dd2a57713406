//! Protocol 1 as the first release spoke it. Each line of the recording is a request, and all that each page was told.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::client::*;
use crate::support::*;

/// The word list of the server that was recorded.
const WORDS: &str = "at it rain sting silo pose relating zoo gore tie ean";

/// Whether a value is what was recorded. Later releases may add keys, and `*` stands for a code, a token or a time.
fn agrees(recorded: &Value, now: &Value) -> bool {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(now)) => {
            recorded.iter().all(|(key, value)| now.get(key).is_some_and(|now| agrees(value, now)))
        }
        (Value::Array(recorded), Value::Array(now)) => {
            recorded.len() == now.len() && recorded.iter().zip(now).all(|(value, now)| agrees(value, now))
        }
        // A refusal may list more choices, after the recorded ones.
        (Value::String(recorded), Value::String(now)) if recorded.contains("; choose from ") => {
            now.starts_with(recorded.trim_end_matches('.'))
        }
        _ => recorded == now || recorded == "*" && !now.is_null(),
    }
}

/// All that a page has been told since it was last asked. A room answers in order, so a pong marks the end.
fn news(page: &mut Page) -> Vec<Value> {
    let mut messages = Vec::new();
    page.send(json!({"type": "ping"}));
    page.until(|message| {
        messages.extend((message["type"] != "pong").then(|| message.clone()));
        message["type"] == "pong" || message["cause"] == "no_seat"
    });
    messages
}

#[test]
fn recorded_requests_get_the_recorded_answers() {
    let sandbox = Sandbox::new().with("list", WORDS.replace(' ', "\n"));
    let server = Server::start(sandbox.command("serve --dictionary list"));
    let (mut tickets, mut pages) = (BTreeMap::<String, Value>::new(), BTreeMap::<String, Page>::new());
    for (line, number) in include_str!("../fixtures/protocol-1.jsonl").lines().zip(1..) {
        let step: Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| step[key].as_str().unwrap_or_default().to_owned();
        if step["hello"].is_string() {
            pages.insert(text("page"), server.page(&tickets[&text("hello")]));
        } else if step["send"].is_object() {
            pages.get_mut(&text("page")).unwrap().send(step["send"].clone());
        } else {
            let with_code = |route: String, (name, ticket): (&String, &Value)| {
                route.replace(&format!("{{{name}}}"), ticket["code"].as_str().unwrap_or_default())
            };
            let response = match step["get"].as_str() {
                Some(route) => server.request(&format!("GET /api/v1/{route}"), "Host: localhost", ""),
                None => server.post(&tickets.iter().fold(text("post"), with_code), step["body"].clone()),
            };
            let mut answer: Value = serde_json::from_str(&response.body).unwrap();
            // Later releases may offer more rule sets, after the recorded ones.
            if let Some(recorded) = step["answer"]["rules"].as_array() {
                answer["rules"].as_array_mut().unwrap().truncate(recorded.len());
            }
            assert!(step["status"] == response.status && agrees(&step["answer"], &answer), "line {number}: {answer}");
            tickets.insert(text("as"), answer);
        }

        let mut names: Vec<String> = pages.keys().cloned().collect();
        names.sort_by_key(|name| *name != text("page"));
        for name in names {
            let told = json!(news(pages.get_mut(&name).unwrap()));
            let mut recorded = step["told"].get(&name).cloned().unwrap_or(json!([]));
            // When a page opens, the others are now told only the part of the state that has changed.
            if step["hello"].is_string() && name != text("page") && recorded[0].is_object() {
                recorded[0] = json!({"type": "seats", "seats": recorded[0]["seats"]});
            }
            assert!(agrees(&recorded, &told), "line {number}: {name} was told\n{told}\nand not\n{recorded}");
            if told.as_array().unwrap().iter().any(|message| message["cause"] == "no_seat") {
                pages.remove(&name);
            }
        }
    }
}
