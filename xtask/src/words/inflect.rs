//! Regular English inflections. Irregular forms are for the caller to list.

/// A noun and its plural.
pub fn noun(stem: &str) -> Vec<String> {
    vec![stem.to_owned(), with_s(stem)]
}

/// A verb and its forms in -s, -ed and -ing.
pub fn verb(stem: &str) -> Vec<String> {
    vec![stem.to_owned(), with_s(stem), with_suffix(stem, "ed"), with_suffix(stem, "ing")]
}

/// An adjective and its forms in -er and -est.
pub fn adjective(stem: &str) -> Vec<String> {
    vec![stem.to_owned(), with_suffix(stem, "er"), with_suffix(stem, "est")]
}

/// The spellings that the -s form or the plural of `stem` may have.
pub fn s_forms(stem: &str) -> Vec<String> {
    let mut forms = vec![with_s(stem)];
    if stem.ends_with('o') {
        forms.push(format!("{stem}es"));
    }
    forms.extend(stem.strip_suffix("man").map(|start| format!("{start}men")));
    forms
}

/// The spellings that `stem` may have with one of `suffixes`. Stress decides whether a long stem doubles its last
/// letter (visited, admitted), so it gets both.
pub fn suffixed(stem: &str, suffixes: &[&str]) -> Vec<String> {
    let mut ending = stem.chars().rev();
    let last = ending.next().filter(|&last| !is_vowel(last) && ending.next().is_some_and(is_vowel));
    let doubled = last
        .filter(|_| stem.len() > 4)
        .into_iter()
        .flat_map(|last| suffixes.iter().map(move |end| format!("{stem}{last}{end}")));
    suffixes.iter().map(|suffix| with_suffix(stem, suffix)).chain(doubled).collect()
}

/// Adds -s, -es or -ies.
pub fn with_s(stem: &str) -> String {
    if let Some(base) = before_consonant_y(stem) {
        format!("{base}ies")
    } else if ["s", "x", "z", "ch", "sh"].iter().any(|end| stem.ends_with(end)) {
        format!("{stem}es")
    } else {
        format!("{stem}s")
    }
}

/// Adds a suffix that starts with `e` or `i`, respelling the end of the stem to suit.
fn with_suffix(stem: &str, suffix: &str) -> String {
    let starts_with_e = suffix.starts_with('e');
    if let Some(base) = before_consonant_y(stem).filter(|_| starts_with_e) {
        format!("{base}i{suffix}")
    } else if let Some(base) = stem.strip_suffix('e').filter(|base| starts_with_e || !base.ends_with('e')) {
        format!("{base}{suffix}")
    } else if let Some(last) = doubled_consonant(stem) {
        format!("{stem}{last}{suffix}")
    } else {
        format!("{stem}{suffix}")
    }
}

/// The stem less its final `y`, if a consonant comes before that.
fn before_consonant_y(stem: &str) -> Option<&str> {
    stem.strip_suffix('y').filter(|base| !base.ends_with(is_vowel))
}

/// The last letter, if it doubles: the stem has one vowel, and one consonant after it.
fn doubled_consonant(stem: &str) -> Option<char> {
    let (_, tail) = stem.split_once(is_vowel)?;
    tail.parse().ok().filter(|&last| !is_vowel(last) && !"wxy".contains(last))
}

/// Whether `letter` is a, e, i, o or u.
fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals() {
        for (stem, plural) in [("cat", "cats"), ("box", "boxes"), ("fly", "flies"), ("key", "keys")] {
            assert_eq!(noun(stem), [stem, plural]);
        }
    }

    #[test]
    fn verbs() {
        assert_eq!(verb("hop"), ["hop", "hops", "hopped", "hopping"]);
        assert_eq!(verb("hope"), ["hope", "hopes", "hoped", "hoping"]);
        assert_eq!(verb("hoop"), ["hoop", "hoops", "hooped", "hooping"]);
        assert_eq!(verb("free"), ["free", "frees", "freed", "freeing"]);
        assert_eq!(verb("try"), ["try", "tries", "tried", "trying"]);
        assert_eq!(verb("fix"), ["fix", "fixes", "fixed", "fixing"]);
        assert_eq!(verb("visit"), ["visit", "visits", "visited", "visiting"]);
    }

    #[test]
    fn adjectives() {
        assert_eq!(adjective("happy"), ["happy", "happier", "happiest"]);
        assert_eq!(adjective("big"), ["big", "bigger", "biggest"]);
    }

    #[test]
    fn doubtful_spellings_are_all_offered() {
        assert_eq!(s_forms("hero"), ["heros", "heroes"]);
        assert_eq!(s_forms("fireman"), ["firemans", "firemen"]);
        assert_eq!(suffixed("admit", &["ed", "ing"]), ["admited", "admiting", "admitted", "admitting"]);
        assert_eq!(suffixed("paint", &["ed", "ing"]), ["painted", "painting"]);
    }
}
