//! What the committed lists say about words that players have argued over.

use std::collections::HashMap;
use std::fs;

use crate::generated;
use crate::verdicts::BONUS;

/// Each line of a file in `data/words`, as its letters and whatever follows the tab.
fn read(name: &str) -> HashMap<String, String> {
    let text = fs::read_to_string(generated::repository().join("data/words").join(name)).unwrap();
    let fields = text.lines().map(|line| line.split_once('\t').unwrap_or((line, "")));
    fields.map(|(letters, rest)| (letters.to_owned(), rest.to_owned())).collect()
}

/// Those of `words` that count, and whose level passes the test.
fn with_level(words: &str, test: fn(u8) -> bool) -> String {
    let levels = read("english.tsv");
    let passes = |word: &&str| levels.get(*word).is_some_and(|level| test(level.parse().unwrap()));
    Vec::from_iter(words.split(' ').filter(passes)).join(" ")
}

#[test]
fn well_known_words_and_their_inflections_are_common() {
    let words = "oops dorm tram demo euro intro feta sorbet headset pubs";
    assert_eq!(with_level(words, |level| level <= BONUS), words);
}

#[test]
fn modern_words_are_common() {
    let words = "toolkits timezones backdoors reposts podcasters influencer";
    assert_eq!(with_level(words, |level| level <= BONUS), words);
}

#[test]
fn little_known_words_and_senses_are_rare() {
    let words = "halest wist tripos weer nites james paris texas boston";
    assert_eq!(with_level(words, |level| level > BONUS), words);
}

#[test]
fn unused_forms_clippings_slang_and_old_words_are_rare() {
    let words = "bonnies anons mads wheys hots ares hon eco nano repo innit yeet bae grr doth hath nee queso";
    assert_eq!(with_level(words, |level| level > BONUS), words);
}

#[test]
fn what_is_unfit_for_a_child_or_spelled_on_one_side_only_is_a_bonus() {
    let words = "lube meth cuckold lewd colour color";
    assert_eq!(with_level(words, |level| level == BONUS), words);
}

#[test]
fn names_and_abbreviations_are_refused_with_the_reason() {
    assert_eq!(with_level("london tetris usa ltd", |_| true), "");
    let kinds = read("non-words.tsv");
    let found = ["london", "tetris", "usa", "ltd"].map(|letters| kinds[letters].as_str());
    assert_eq!(found, ["name", "name", "abbreviation", "abbreviation"]);
}

#[test]
fn no_slur_counts() {
    let (levels, slurs) = (read("english.tsv"), read("slurs.txt"));
    for word in ["mong", "mongs", "ofay", "ofays", "sheeny", "sheenies"] {
        assert!(slurs.contains_key(word), "{word}");
    }
    assert_eq!(slurs.keys().find(|slur| levels.contains_key(*slur)), None);
}

#[test]
fn rude_words_are_screened_with_their_inflections() {
    let rude = read("rude.txt");
    for word in ["nads", "bollox", "bolloxed", "tard", "tards"] {
        assert!(rude.contains_key(word), "{word}");
    }
}
