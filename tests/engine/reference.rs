//! Published scores. These need the reference lists and boards, in the folder that `BOGGLE_REFERENCE` names.

use std::path::PathBuf;

use boggle::{Lexicon, Rules, find_words};

use crate::support::*;

fn reference(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("BOGGLE_REFERENCE").expect("set BOGGLE_REFERENCE")).join(path)
}

fn list(name: &str) -> Lexicon {
    Lexicon::read_from(reference("wordlists").join(name)).unwrap()
}

#[test]
#[ignore = "needs BOGGLE_REFERENCE"]
fn the_sample_board_has_its_known_counts() {
    let count = |name| find_words(&board("STNGEIAEDRLSSEPO"), &list(name), Rules::SOLO).unwrap().words().len();
    assert_eq!([count("enable2k.txt"), count("yawl.txt")], [1079, 1360]);
}
