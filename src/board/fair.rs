//! Dice for a language that has no published set.

use super::Tile;
use super::tile::{Die, FACES};
use crate::words::Lexicon;

const DICE: usize = 16;
/// Longer words seldom fit on a board, and their endings would skew the counts.
const LONGEST_COUNTED: usize = 7;
/// A letter with this share of the letters gets a face, even if its share rounds to none.
const LEAST_SHARE: f64 = 0.002;

/// Sixteen dice whose faces follow the letters of a lexicon's short words.
///
/// Vowels share dice with vowels, so that every roll has about as many, and few rolls are nearly empty of words.
pub(super) fn dice_for(lexicon: &Lexicon) -> Vec<Die> {
    let letters = lexicon.language().letters();
    // The small start keeps a list of only long words from dividing by zero.
    let mut counts = vec![1e-6; letters.len()];
    for entry in lexicon.entries().filter(|entry| entry.length() <= LONGEST_COUNTED) {
        let places = entry.letters.chars().filter_map(|letter| letters.iter().position(|&other| other == letter));
        for place in places {
            counts[place] += 1.0;
        }
    }
    let total: f64 = counts.iter().sum();
    let mut faces: Vec<usize> = counts.iter().map(|count| usize::from(count / total >= LEAST_SHARE)).collect();
    while faces.iter().sum::<usize>() < DICE * FACES {
        let claim = |&place: &usize| counts[place] / (faces[place] as f64 + 0.5);
        let neediest = (0..letters.len()).max_by(|one, other| claim(one).total_cmp(&claim(other))).unwrap_or(0);
        faces[neediest] += 1;
    }

    let is_vowel = |letter| lexicon.language().is_vowel(letter);
    let mut faces: Vec<char> = letters.iter().zip(faces).flat_map(|(&letter, count)| vec![letter; count]).collect();
    faces.sort_by_key(|&letter| !is_vowel(letter));
    let vowel_dice = faces.iter().filter(|&&letter| is_vowel(letter)).count() / FACES;
    let (vowel_faces, other_faces) = faces.split_at(vowel_dice * FACES);
    // Dealing the sorted faces round a group puts the copies of a letter on different dice.
    let deal = |faces: &[char]| {
        let dice = faces.len() / FACES;
        (0..dice).map(|die| std::array::from_fn(|face| Tile::of_letter(faces[face * dice + die]))).collect::<Vec<_>>()
    };
    [deal(vowel_faces), deal(other_faces)].concat()
}
