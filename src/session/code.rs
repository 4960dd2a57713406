//! The codes of rooms.

use crate::random::Random;

/// With no vowel, a code spells nothing.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 5;

/// A code for a room.
pub fn room_code(seed: u64) -> String {
    let mut random = Random::new(seed);
    (0..LENGTH).map(|_| char::from(LETTERS[random.below(LETTERS.len())])).collect()
}

/// Whether a text could be a code, in any letter case.
pub fn is_room_code(text: &str) -> bool {
    text.len() == LENGTH && text.bytes().all(|letter| LETTERS.contains(&letter.to_ascii_uppercase()))
}
