//! Undoes the changes of spelling that an English ending brings.

/// What a word may be, before a suffix. If the suffix starts with a vowel, an `e` may have gone or a letter doubled.
pub fn bases(word: &str, suffix: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix(suffix).filter(|stem| stem.contains(is_vowel)) else { return Vec::new() };
    let with_y = stem.strip_suffix('i').filter(|_| !suffix.starts_with('i')).map(|start| format!("{start}y"));
    if !suffix.starts_with(is_vowel) {
        return with_y.into_iter().chain([stem.to_owned()]).collect();
    }
    let keeps_ending = !(would_double(stem) || stem.ends_with('e') && suffix.starts_with('e'));
    let undoubled = match stem.as_bytes() {
        [.., before, last]
            if before == last || [*before, *last] == *b"ck" && stem.ends_with("ick") && stem.len() > 5 =>
        {
            Some(stem[..stem.len() - 1].to_owned()).filter(|base| !base.ends_with(is_vowel))
        }
        _ => None,
    };
    [keeps_ending.then(|| stem.to_owned()), Some(format!("{stem}e")), with_y, undoubled].into_iter().flatten().collect()
}

/// What a word may be, before the `s` or `es` of a plural or a verb.
pub fn bases_before_s(word: &str) -> Vec<String> {
    let plain = word.strip_suffix('s').filter(|base| !base.ends_with('s'));
    let takes_es = |base: &&str| ["s", "x", "z", "ch", "sh", "o"].iter().any(|end| base.ends_with(end));
    let with_y = word.strip_suffix("ies").map(|start| format!("{start}y"));
    let others = [plain, word.strip_suffix("es").filter(takes_es)];
    with_y.into_iter().chain(others.into_iter().flatten().map(String::from)).collect()
}

/// Whether a word has one vowel and then one consonant, as `hop` has, so that `hoped` cannot come from it.
fn would_double(word: &str) -> bool {
    let tail = word.trim_start_matches("squ").trim_start_matches("qu").trim_start_matches('y').split_once(is_vowel);
    tail.is_some_and(|(_, tail)| tail.len() == 1 && !tail.contains(|last| "aeiouwxy".contains(last)))
}

/// Whether a letter can be a vowel.
fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suffix_comes_off_with_its_change_of_spelling() {
        assert_eq!(bases("hoped", "ed"), ["hope"]);
        assert_eq!(bases("hopped", "ed"), ["hopp", "hoppe", "hop"]);
        assert_eq!(bases("tried", "ed"), ["tri", "trie", "try"]);
        assert_eq!(bases("syphoned", "ed"), ["syphon", "syphone"]);
        assert_eq!(bases("freed", "ed"), ["free"]);
        assert_eq!(bases("panicking", "ing"), ["panick", "panicke", "panic"]);
        assert_eq!(bases("happiness", "ness"), ["happy", "happi"]);
        assert!(bases("thing", "ing").is_empty());
    }

    #[test]
    fn an_s_comes_off_but_not_half_of_a_pair() {
        assert_eq!(bases_before_s("dolls"), ["doll"]);
        assert_eq!(bases_before_s("flies"), ["fly", "flie"]);
        assert_eq!(bases_before_s("boxes"), ["boxe", "box"]);
        assert_eq!(bases_before_s("hopes"), ["hope"]);
        assert!(bases_before_s("caress").is_empty());
    }
}
