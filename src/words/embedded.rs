//! The files of `data/languages`, which `build.rs` lists. A program carries only the kinds that it uses.

/// The files of one name, each with its language's code. English is first, and the rest are in order.
type Files<T> = &'static [(&'static str, &'static T)];

pub(super) const ALPHABETS: Files<str> = include!(concat!(env!("OUT_DIR"), "/language.txt"));
pub(super) const RUDE: Files<str> = include!(concat!(env!("OUT_DIR"), "/rude.txt"));
pub(super) const SLURS: Files<str> = include!(concat!(env!("OUT_DIR"), "/slurs.txt"));
pub(super) static PACKS: Files<[u8]> = include!(concat!(env!("OUT_DIR"), "/words.pack"));
/// The codes of those packs, by which a program can offer them without carrying them.
pub(super) const PACKED: &[&str] = &include!(concat!(env!("OUT_DIR"), "/packed"));
const NOTICES: Files<str> = include!(concat!(env!("OUT_DIR"), "/NOTICE.txt"));

/// One language's file, if it has one.
pub(super) fn file<T: ?Sized>(files: Files<T>, code: &str) -> Option<&'static T> {
    files.iter().find(|(other, _)| *other == code).map(|&(_, content)| content)
}

/// The credits and licences of all the built-in words and meanings.
pub fn word_notices() -> String {
    let english = include_str!("../../data/words/LICENSES.md");
    let meanings = include_str!("../../data/meanings/NOTICE.txt");
    NOTICES.iter().fold(format!("{english}\n{meanings}"), |all, (_, notice)| all + "\n" + notice)
}
