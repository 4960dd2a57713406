//! Deals the English daily puzzles ahead of time, each around a showpiece, in the shape of its day of the week.

use std::collections::HashSet;
use std::fs;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use boggle::internal::{HouseWords, PUZZLES_HEADING, Vocabulary, with_holes};
use boggle::{Conditions, Dice, Generator, Lexicon, Rules, Size, Word, find_words};

use crate::generated::repository;

const PUZZLES: &str = "data/puzzles/english.tsv";
const SHOWPIECES: &str = "data/puzzles/showpieces.txt";
/// Monday, 28 December 2026.
const FIRST_DAY: u64 = 20_815;
/// How many weeks one run adds.
const WEEKS: u64 = 15;
/// How many boards are made for a showpiece before it is passed over.
const TRIES: u64 = 6;

/// What the puzzles of one day of the week are like.
struct Shape {
    /// One for each week in turn. A dot is a hole.
    outlines: &'static [&'static str],
    /// How many words are required.
    words: RangeInclusive<u64>,
    /// How many letters the showpiece has.
    letters: RangeInclusive<usize>,
}

const SQUARE: &[&str] = &["oooo/oooo/oooo/oooo"];
/// From Monday to Sunday.
const WEEK: [Shape; 7] = [
    Shape { outlines: &["ooo/ooo/ooo"], words: 8..=12, letters: 7..=7 },
    Shape { outlines: &["oooo/oooo/oooo"], words: 13..=18, letters: 7..=7 },
    Shape { outlines: SQUARE, words: 19..=25, letters: 8..=8 },
    Shape { outlines: SQUARE, words: 26..=32, letters: 8..=8 },
    Shape { outlines: &["ooooo/ooooo/ooooo/ooooo"], words: 33..=39, letters: 9..=9 },
    Shape {
        outlines: &[".ooo./ooooo/ooooo/ooooo/.ooo.", "oo.oo/ooooo/.ooo./ooooo/oo.oo", ".o.o./ooooo/ooooo/ooooo/.ooo."],
        words: 40..=46,
        letters: 9..=9,
    },
    Shape {
        outlines: &["ooooo/ooooo/oo.oo/ooooo/ooooo", "ooooo/o.o.o/ooooo/ooooo/ooooo", ".oooo/ooooo/oo.oo/ooooo/oooo."],
        words: 47..=56,
        letters: 10..=13,
    },
];

/// The line of each puzzle that has been dealt, with its day.
pub fn dealt() -> Result<Vec<(u64, String)>> {
    let text = fs::read_to_string(repository().join(PUZZLES))?;
    let lines = text.strip_prefix(PUZZLES_HEADING).with_context(|| format!("{PUZZLES} lacks its first line"))?.lines();
    lines.map(|line| Ok((line.split('\t').next().unwrap_or_default().parse()?, line.into()))).collect()
}

/// Adds the puzzles of the next weeks.
pub fn extend() -> Result<()> {
    let (dealt, lexicon) = (dealt()?, Lexicon::english());
    let rude = Vocabulary::new(&lexicon, HouseWords::default()).cleaned().screened();
    let first = dealt.last().map_or(FIRST_DAY, |(day, _)| day + 1);
    let mut lines: Vec<String> = dealt.into_iter().map(|(_, line)| line).collect();
    let used: HashSet<&str> = lines.iter().filter_map(|line| line.split(['\t', ' ']).nth(2)).collect();
    let listed = fs::read_to_string(repository().join(SHOWPIECES))?;
    let words = listed.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let mut unused: Vec<&str> = words.filter(|word| !used.contains(word)).collect();

    for day in first..first + 7 * WEEKS {
        let shape = &WEEK[((day - FIRST_DAY) % 7) as usize];
        let line = loop {
            let place = unused.iter().position(|word| shape.letters.contains(&word.len()));
            let lacking = || format!("add more words of {} letters to {SHOWPIECES}", shape.letters.start());
            let showpiece = unused.remove(place.with_context(lacking)?);
            match puzzle(day, shape, showpiece, &lexicon, &rude)? {
                Some(line) => break line,
                None => {
                    println!("{showpiece} is passed over, since no clean board had it as its one longest required word")
                }
            }
        };
        lines.push(line);
    }
    fs::write(repository().join(PUZZLES), format!("{PUZZLES_HEADING}{}\n", lines.join("\n")))?;
    println!("{PUZZLES}: {} puzzles", lines.len());
    Ok(())
}

/// The line of a day's puzzle, if a clean board is found on which the showpiece is longer than any other required word.
fn puzzle(day: u64, shape: &Shape, showpiece: &str, lexicon: &Lexicon, rude: &Lexicon) -> Result<Option<String>> {
    let outline = shape.outlines[(day / 7) as usize % shape.outlines.len()];
    let rows: Vec<&str> = outline.split('/').collect();
    let size: Size = format!("{}x{}", rows.len(), rows[0].len()).parse()?;
    let holes = rows.concat().match_indices('.').map(|(cell, _)| cell).collect();
    let conditions = with_holes(Conditions::new().include([showpiece]).common_words(shape.words.clone()), holes);
    let rules = Rules::PUZZLE.with_size(size);
    let Ok(generator) = Generator::new(lexicon, rules, &Dice::default(), &conditions) else { return Ok(None) };
    for attempt in 0..TRIES {
        let Ok(generated) = generator.board(day * TRIES + attempt) else { break };
        let solution = find_words(generated.board(), lexicon, rules)?;
        let required = solution.words().iter().filter(|word| word.is_common()).map(Word::letters);
        let (longest, others): (Vec<&str>, Vec<&str>) = required.partition(|word| word.len() >= showpiece.len());
        // The generator excuses a rude word that lies within the showpiece.
        let is_clean = find_words(generated.board(), rude, rules.with_min_length(1))?.words().is_empty();
        if is_clean && longest == [showpiece] {
            return Ok(Some(format!("{day}\t{}\t{showpiece} {}", generated.board(), others.join(" "))));
        }
        if !longest.contains(&showpiece) {
            break;
        }
    }
    Ok(None)
}
