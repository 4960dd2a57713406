//! Joins Wordnik's words and SCOWL's into one list with levels.

use super::Levels;

/// SCOWL's words above this level get in only if Wordnik has them too.
const MAX_SCOWL_LEVEL: u8 = 60;

/// The level of a word that SCOWL lacks.
const NO_LEVEL: u8 = 99;

/// All of Wordnik and the better-known part of SCOWL, each word at its SCOWL level.
pub fn merge<'a>(wordnik: impl Iterator<Item = &'a str>, scowl: Levels) -> Levels {
    let mut words: Levels =
        wordnik.map(|word| (word.to_owned(), scowl.get(word).copied().unwrap_or(NO_LEVEL))).collect();
    words.extend(scowl.into_iter().filter(|&(_, level)| level <= MAX_SCOWL_LEVEL));
    words
}

/// The text of `english.tsv`: a word, a tab and a two-digit level on each line.
pub fn to_tsv(words: &Levels) -> String {
    words.iter().map(|(word, level)| format!("{word}\t{level:02}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rare_scowl_words_need_wordnik_too() {
        let scowl = [("colour", 10), ("awn", 60), ("zoa", 70), ("zel", 70)];
        let scowl = scowl.map(|(word, level)| (word.to_owned(), level)).into();
        let words = merge(["zoa", "vlog"].into_iter(), scowl);
        assert_eq!(to_tsv(&words), "awn\t60\ncolour\t10\nvlog\t99\nzoa\t70\n");
    }
}
