//! Links that are written, read, damaged and measured.

use super::*;
use crate::board::{Board, Cell, Dice};
use crate::phrase::Phrase;
use crate::random::Random;
use crate::rules::Rules;
use crate::solve::{Word, find_words};
use crate::words::{Language, Lexicon};

fn finds(board: &Board, words: &str) -> Finds {
    let mut finds = Finds::of(board, &words.split(' ').map(String::from).collect::<Vec<_>>());
    finds.0.sort();
    finds
}

/// A first link with 40 words, and a reply with 40 in each of its three lists.
fn links(lexicon: &Lexicon, rules: Rules, seed: u64) -> [Duel; 2] {
    let (mut random, dice) = (Random::new(seed), Dice::suited_to(rules.size(), lexicon));
    let mut rich = || loop {
        let solution = find_words(&dice.shake(rules.size(), &mut random), lexicon, rules).unwrap();
        let mut words: Vec<&str> = solution.words().iter().map(Word::text).collect();
        if words.len() >= 80 {
            let mut forty = || {
                random.shuffle(&mut words);
                finds(solution.board(), &words[..40].join(" "))
            };
            return Bout { board: solution.board().clone(), finds: [forty(), forty()] };
        }
    };
    let (last, Bout { board, finds: [finds, _] }) = (rich(), rich());
    let next = Some(Challenge { board, day: Some(20_818), finds });
    let first = Duel { from: "Zoë".into(), language: lexicon.language(), rules, is_clean: true, reply: None, next };
    let reply = Reply { key: 7, to: "Bo".into(), tally: Tally { won: 12, lost: 9, drawn: 1 }, bout: Some(last) };
    [first.clone(), Duel { reply: Some(reply), ..first }]
}

#[test]
fn a_link_reads_back_and_has_at_most_400_characters_for_40_words_in_any_language_and_rules() {
    let english = Rules::ALL.map(|rules| (Lexicon::english(), rules));
    let others = Language::all().filter_map(Lexicon::built_in).map(|lexicon| (lexicon, Rules::CLASSIC));
    for (lexicon, rules) in english.into_iter().chain(others) {
        let [first, _] = links(&lexicon, rules, 1).map(|duel| {
            let (data, key) = duel.encode().unwrap();
            assert_eq!(Duel::decode(&data), Ok((duel, key)));
            data.len()
        });
        assert!(first <= 400, "{first} in {} under {}", lexicon.language().code(), rules.name());
    }
}

#[test]
fn a_link_that_is_cut_or_has_any_character_changed_is_refused() {
    let (data, _) = links(&Lexicon::english(), Rules::CLASSIC, 2)[1].encode().unwrap();
    for place in 0..data.len() {
        assert_eq!(Duel::decode(&data[..place]), Err(Phrase::DamagedLink), "cut at {place}");
        let other = if &data[place..=place] == "A" { "B" } else { "A" };
        let changed = format!("{}{other}{}", &data[..place], &data[place + 1..]);
        assert_eq!(Duel::decode(&changed), Err(Phrase::DamagedLink), "changed at {place}");
    }
    assert_eq!(Duel::decode(&data.replacen('1', "2", 1)), Err(Phrase::NewerLink));
}

#[test]
fn shared_words_cancel_whatever_their_paths_and_a_word_that_no_list_has_still_scores() {
    let board: Board = "stng/eiae/drls/sepo".parse().unwrap();
    let mut bout = Bout { finds: [finds(&board, "sting RAIN rain stng it zoo"), finds(&board, "rain sterile")], board };
    let by_another_path = [(3, 1), (2, 1), (1, 0)].map(|(row, column)| Cell::new(row, column));
    bout.finds[0].0.push(by_another_path.into());
    bout.finds[1].0.extend(finds(&bout.board, "ere").0);
    let [own, theirs] = bout.sides(Rules::CLASSIC);
    let letters = |words: &[Word]| words.iter().map(Word::letters).collect::<Vec<_>>().join(" ");
    assert_eq!([letters(&own.kept), letters(&own.cancelled)], ["stng sting", "rain ere"]);
    assert_eq!([own.points, theirs.points], [3, 5]);
    let tally = Tally::default().after(Some(&bout), Rules::CLASSIC);
    assert_eq!(tally, Tally { won: 0, lost: 1, drawn: 0 });
    assert_eq!(Tally::default().after(Some(&bout.turned()), Rules::CLASSIC), tally.turned());
}
