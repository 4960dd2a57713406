//! The files of `data/languages`, which `build.rs` lists. A program carries only the kinds that it uses.

/// The files of one name, each with its language's code. English is first, and the rest are in order.
type Files<T> = &'static [(&'static str, &'static T)];

pub(super) const ALPHABETS: Files<str> = include!(concat!(env!("OUT_DIR"), "/language.txt"));
/// These two are abridged, as `build.rs` describes.
pub(super) const RUDE: Files<str> = include!(concat!(env!("OUT_DIR"), "/rude.txt"));
pub(super) const SLURS: Files<str> = include!(concat!(env!("OUT_DIR"), "/slurs.txt"));
pub(super) static PACKS: Files<[u8]> = include!(concat!(env!("OUT_DIR"), "/words.pack"));
/// The codes of those packs, by which a program can offer them without carrying them.
pub(super) const PACKED: &[&str] = &include!(concat!(env!("OUT_DIR"), "/packed"));
pub(super) static MEANINGS: Files<[u8]> = include!(concat!(env!("OUT_DIR"), "/meanings.pack"));
/// The codes of those packs.
pub(super) const DEFINED: &[&str] = &include!(concat!(env!("OUT_DIR"), "/defined"));
const NOTICES: Files<str> = include!(concat!(env!("OUT_DIR"), "/NOTICE.txt"));
/// The licences of word lists that ask for their whole text to be passed on.
const LICENCES: [(&str, &str); 3] = [
    ("MPL-1.1", include_str!("../../data/licences/MPL-1.1.txt")),
    ("MPL-2.0", include_str!("../../data/licences/MPL-2.0.txt")),
    ("SISSL", include_str!("../../data/licences/SISSL.txt")),
];

/// One language's file, if it has one.
pub(super) fn file<T: ?Sized>(files: Files<T>, code: &str) -> Option<&'static T> {
    files.iter().find(|(other, _)| *other == code).map(|&(_, content)| content)
}

/// The credits and licences of all the built-in words and meanings.
pub fn word_notices() -> String {
    let english = include_str!("../../data/words/LICENSES.md");
    let meanings = include_str!("../../data/meanings/NOTICE.txt");
    let mut all = format!("{english}\n{meanings}");
    for (_, notice) in NOTICES {
        all += &format!("\n{notice}");
    }
    for (name, text) in LICENCES {
        all += &format!("\n# The licence {name}\n\n```text\n{text}```\n");
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_under_the_mpl_or_the_sissl_has_its_exhibit_its_changes_and_its_licences_text() {
        let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut covered = 0;
        for (code, notice) in NOTICES.iter().map(|(code, notice)| (code, one_line(notice))) {
            if notice.contains("Used under the Mozilla") || notice.contains("Used under the Sun") {
                let (_, text) = LICENCES.iter().find(|(name, _)| notice.contains(&format!("{name}.txt"))).expect(code);
                assert!(word_notices().contains(text) && text.to_uppercase().contains("EXHIBIT A"), "{code}");
                assert!(notice.contains("subject to the") && notice.contains(&format!("languages/{code}/")), "{code}");
                covered += 1;
            }
        }
        assert_eq!(covered, 10);
    }
}
