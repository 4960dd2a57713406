//! Spelling lists: their boards, held to a search of the tests' own, and their sheets.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::support::*;
use crate::table::pages;

const TRICKY: &str = "because,friend,people,school,night,light,should,would,could,through,thought,enough";
const SCREENED: [&str; 2] = [include_str!("../../data/words/rude.txt"), include_str!("../../data/words/slurs.txt")];

/// A board's tiles, row by row, and its width.
struct Grid(Vec<String>, usize);

impl Grid {
    fn of(line: &str) -> Self {
        let tile = |letter| if letter == 'q' { "qu".to_owned() } else { String::from(letter) };
        Self(line.chars().filter(|&c| c != '/').map(tile).collect(), line.find('/').unwrap())
    }

    /// Every path that goes on from a start and spells some more letters.
    fn paths(&self, start: Vec<usize>, letters: &str) -> Vec<Vec<usize>> {
        if letters.is_empty() {
            return vec![start];
        }
        let touch = |a: usize, b: usize| (a / self.1).abs_diff(b / self.1) < 2 && (a % self.1).abs_diff(b % self.1) < 2;
        let onwards = |cell: usize| {
            let rest = letters.strip_prefix(&self.0[cell])?;
            let is_open = !start.contains(&cell) && start.last().is_none_or(|&last| touch(last, cell));
            is_open.then(|| self.paths([&start[..], &[cell]].concat(), rest))
        };
        (0..self.0.len()).filter_map(onwards).flatten().collect()
    }
}

/// Checks that each word is on one of the boards, and that any screened word lies within such a word. Gives the boards.
#[track_caller]
fn check_boards(lines: &str, words: &[&str]) -> Vec<Grid> {
    let grids: Vec<Grid> = lines.lines().map(Grid::of).collect();
    for word in words {
        assert!(grids.iter().any(|grid| !grid.paths(vec![], word).is_empty()), "{word} is not on {lines}");
    }
    let screened: Vec<&str> = SCREENED.iter().flat_map(|list| list.lines()).filter(|line| !line.is_empty()).collect();
    for grid in &grids {
        let mut own: HashSet<_> = words.iter().flat_map(|word| grid.paths(vec![], word)).collect();
        own.extend(own.clone().into_iter().map(|path| path.into_iter().rev().collect()));
        for word in &screened {
            let is_within = |path: &Vec<usize>| own.iter().any(|own| own.windows(path.len()).any(|part| part == path));
            assert!(grid.paths(vec![], word).iter().all(is_within), "{word} is on {lines}");
        }
    }
    grids
}

/// Checks so many seeded lists of 5 to 30 everyday words.
fn check_school_lists(count: usize) {
    let levels = include_str!("../../data/words/english.tsv").lines().filter_map(|line| line.split_once('\t'));
    let is_plain = |word: &str| (3..=11).contains(&word.len()) && !word.replace("qu", "").contains('q');
    let pool: Vec<&str> = levels
        .filter(|&(word, level)| ["10", "15", "20"].contains(&level) && is_plain(word))
        .map(|(word, _)| word)
        .collect();
    let (sandbox, mut state) = (Sandbox::new(), 1_u64);
    for seed in 0..count {
        let mut pick = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            pool[(state >> 33) as usize % pool.len()]
        };
        let words: Vec<&str> = (0..5 + seed * 7 % 26).map(|_| pick()).collect();
        let boards = sandbox.run(&format!("generate --spelling - --seed {seed}"), words.join("\n")).ok();
        let grids = check_boards(&boards, &words);
        assert!(grids.len() <= words.len().div_ceil(5) && grids.iter().all(|grid| grid.0.len() <= 36), "{words:?}");
    }
}

#[test]
fn school_lists_get_few_small_clean_boards() {
    check_school_lists(8);
}

#[test]
#[ignore = "slow"]
fn two_hundred_school_lists_do() {
    check_school_lists(200);
}

#[test]
fn a_word_that_holds_a_rude_one_is_allowed() {
    let words = ["class", "grass", "hello", "title", "cocktail", "analyse"];
    let sandbox = Sandbox::new();
    for seed in 0..4 {
        check_boards(&sandbox.run(&format!("generate --spelling {} --seed {seed}", words.join(",")), "").ok(), &words);
        let included = sandbox.run(&format!("generate --include class,hello --clean --seed {seed}"), "").ok();
        check_boards(&included, &["class", "hello"]);
    }
}

#[test]
fn twelve_tricky_words_can_be_included_in_one_board() {
    for seed in 0..6 {
        let board = Sandbox::new().run(&format!("generate --size 7 --clean --include {TRICKY} --seed {seed}"), "").ok();
        assert_eq!(check_boards(&board, &Vec::from_iter(TRICKY.split(','))).len(), 1);
    }
}

#[test]
fn no_entry_is_dropped_without_a_note() {
    let list = "don't\nice cream\nwell-known\nMonday\ncafé\nI\n1066\nnaïve\nмир\n";
    let run = Sandbox::new().run("generate --spelling - --seed 1", list);
    assert!(run.err.contains("1066") && run.err.contains("мир"), "{run:?}");
    check_boards(&run.ok(), &["dont", "icecream", "wellknown", "monday", "cafe", "i", "naive"]);
    Sandbox::new().run("generate --spelling - --size 2", "elephant\n").refused("2x2");
}

#[test]
fn a_sheet_shows_the_words_as_text() {
    let sandbox = Sandbox::new().with("list", "Word,Sentence\ndon't,I <b>don't</b> & won't.\ncat,The cat sat.\n");
    let sheet = |hints: &str| {
        sandbox.run(&format!("print --spelling list --hints {hints} -o out.svg"), "").ok();
        fs::read_to_string(sandbox.path("out.svg")).unwrap()
    };
    let (bank, clues, none) = (sheet("bank"), sheet("clues"), sheet("none"));
    assert!(bank.contains("☐ cat<") && !clues.contains("cat") && !none.contains("cat") && !none.contains(" sat"));
    assert!(clues.contains(" sat") && clues.contains("&lt;b&gt;") && !clues.contains("<b>"));
}

#[test]
#[ignore = "needs pdftotext"]
fn three_levels_cover_one_list_and_the_key_leads_with_it() {
    let list = "Week 6 spelling\n\n1. class\n2. grass\n3. rabbit\n";
    let pages = pages(&Sandbox::new(), "--spelling - --levels --seed 1", list);
    assert!(pages.len() >= 4 && pages[..3].iter().all(|page| page.contains("Week 6 spelling")), "{pages:?}");
    assert_eq!([0, 2].map(|level| pages[level].contains("rabbit")), [true, false]);
    let key = &pages[3];
    assert!(
        ["class", "grass", "rabbit"].iter().all(|word| key.find(word).is_some_and(|at| Some(at) < key.find("Common"))),
        "{key}"
    );
}

#[test]
#[ignore = "needs the reference lists"]
fn the_reference_lists_give_sheets() {
    let folder = Path::new(&std::env::var_os("BOGGLE_REFERENCE").unwrap()).join("spelling");
    for (file, words) in [
        ("awkward.txt", "dont its icecream wellknown monday cafe i go"),
        ("demons.txt", "ache again always among answer any been beginning"),
        ("tricky-words.txt", &TRICKY.replace(',', " ")),
        ("week-6.txt", "class grass hello sleep butter rabbit kitten summer yellow little"),
        (
            "twenty-with-sentences.csv",
            "accident believe bicycle breathe calendar century decide difficult earth exercise favourite grammar \
             height island knowledge library medicine natural quarter question",
        ),
    ] {
        let sandbox = Sandbox::new().with("list", fs::read(folder.join(file)).unwrap());
        check_boards(&sandbox.run("generate --spelling list --seed 1", "").ok(), &Vec::from_iter(words.split(' ')));
        sandbox.run("print --spelling list --levels -o out.pdf", "").ok();
    }
}
