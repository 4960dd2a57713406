//! Phrases as English, as JSON, and in the page's catalogue.

use serde_json::{Map, json};

use super::value::key_of;
use super::{LanguageName, Phrase, Value};

#[test]
fn a_phrase_is_english_and_a_key_with_the_same_values() {
    let reason =
        Box::new(Phrase::NotALetter { text: "{row}".into(), language: LanguageName { code: "fr", name: "French" } });
    let phrase = Phrase::OnLine { line: 1234, reason };
    assert!(phrase.to_string().starts_with("line 1234: '{row}' is not a letter in French; "));
    let reason = json!({"key": "not_a_letter", "text": "{row}", "language": {"code": "fr", "name": "French"}});
    assert_eq!(json!(phrase), json!({"key": "on_line", "line": 1234, "reason": reason}));
}

#[test]
fn counts_and_lists_read_as_english() {
    assert_eq!([1, 2, 1079].map(|count| Phrase::Points { count }.to_string()), ["1 point", "2 points", "1,079 points"]);
    let names: [Value; 3] = ["Ann".into(), Phrase::CasualBot.into(), "Cy".into()];
    let tie = |count: usize| Phrase::Tie { names: names[..count].into() }.to_string();
    assert_eq!([tie(2), tie(3)], ["Ann and Casual bot tie", "Ann, Casual bot, and Cy tie"]);
}

#[test]
fn each_text_has_a_placeholder_for_each_value_and_no_other() {
    for (name, texts, values) in Phrase::ALL {
        for text in *texts {
            let mut placeholders: Vec<&str> = text.split(['{', '}']).skip(1).step_by(2).collect();
            // A count may only choose between two texts.
            placeholders.extend((texts.len() == 2).then_some("count"));
            let has_all = values.iter().all(|value| placeholders.contains(value));
            assert!(has_all && placeholders.iter().all(|placeholder| values.contains(placeholder)), "{name}");
        }
    }
}

#[test]
fn the_english_catalogue_has_these_phrases_and_no_others() {
    let mut catalogue: Map<_, _> = serde_json::from_str(include_str!("../../web/text/en.json")).unwrap();
    let mut wrong = Vec::new();
    for (name, texts, _) in Phrase::ALL {
        let entry = match texts {
            [one, other] => json!({"one": one, "other": other}),
            _ => json!(texts[0]),
        };
        if catalogue.remove(&key_of(name)).as_ref() != Some(&entry) {
            wrong.push(format!("\"{}\": {entry},", key_of(name)));
        }
    }
    assert!(wrong.is_empty(), "web/text/en.json needs:\n{}", wrong.join("\n"));
    // The page's own keys have a dot.
    assert_eq!(catalogue.keys().find(|key| !key.contains('.')), None);
}
