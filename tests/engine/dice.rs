//! Dice files, and fair shakes.

use boggle::{Dice, ErrorKind, Language, Size};

fn dice(text: &str) -> boggle::Result<Dice> {
    Dice::parse(text, Language::default())
}

#[test]
fn a_die_reads_the_same_however_it_is_typed() {
    for text in
        ["HIMNQU", "himnqu", "HIMNQu", "HIMNQUU", "himnquu", "H I M N Qu U", "h,i,m,n,q,u,,", "\n \"HIMNQU\" \r\n\n"]
    {
        assert_eq!(dice(text).unwrap(), dice("HIMNQuU").unwrap(), "{text:?}");
    }
    assert_eq!(dice("AnErHeInQuTh\nEIO###").unwrap(), dice("an er he in q th\ne i o . _ #").unwrap());
}

#[test]
fn a_bad_die_is_named_by_its_line() {
    let message = |text| dice(text).unwrap_err().to_string();
    assert!(message("AAEEGN\n\nABBJO\n").starts_with("line 3: this die has 5 faces"));
    assert!(message("Aaeegnx").starts_with("line 1: this die has 7 faces"));
    assert!(message("AAEEG1").starts_with("line 1: '1' is not a letter"));
    assert!(message("\n").contains("no dice"));
}

#[test]
fn whatever_is_wrong_with_dice_is_an_error_about_dice() {
    for text in ["", "ABBJO", "AAEEG1", r#"["AAEEGN""#, r#"{"dice": 16}"#, r#"["AAEEG1"]"#] {
        assert_eq!(dice(text).unwrap_err().kind(), ErrorKind::Dice, "{text}");
    }
    assert_eq!(dice("A A E E G NNNNNNNNN").unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_title_is_no_die_and_a_die_with_a_remark_is_no_title() {
    for text in ["Boggle\n\nAAEEGN\nABBJOO", "Values,,,,,\nA,A,E,E,G,N\nA,B,B,J,O,O", "Aaeegn\nAbbjoo"] {
        assert_eq!(dice(text).unwrap(), dice("AAEEGN\nABBJOO").unwrap(), "{text}");
    }
    let message = dice("A,A,E,E,G,N,checked\nA,B,B,J,O,O,").unwrap_err().to_string();
    assert!(message.starts_with("line 1: this die has 7 faces"), "{message}");
}

#[test]
fn each_published_set_fills_its_board() {
    for name in ["new-4x4", "classic-4x4", "big-5x5", "master-5x5", "super-big-6x6", "french-german-4x4", "italian-4x4"]
    {
        assert!(name.ends_with(&Dice::named(name, Language::default()).unwrap().size().unwrap().to_string()));
    }
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    assert_eq!(Dice::default().roll(Size::new(4, 4).unwrap(), 1).to_string(), "rncu/ttta/edbe/ytwr");
}

/// Whether four dice pass a chi-squared test over each face in each cell. `load` may change the face that a seed gave.
fn seem_fair(load: impl Fn(usize, u64) -> usize) -> bool {
    const ROLLS: u64 = 240_000;
    let set = dice("ABCDEF\nGHIJKL\nMNOPQR\nSTUVWX").unwrap();
    let mut counts = [[0.0_f64; 24]; 4];
    for seed in 0..ROLLS {
        let board = set.roll(set.size().unwrap(), seed);
        let faces: Vec<usize> =
            board.rows().flatten().map(|tile| usize::from(tile.letters().as_bytes()[0] - b'a')).collect();
        assert_eq!(faces.iter().map(|face| 1 << (face / 6)).sum::<u32>(), 0b1111, "each die once: {board}");
        faces.iter().enumerate().for_each(|(cell, &face)| counts[cell][load(face, seed)] += 1.0);
    }
    let expected = ROLLS as f64 / 24.0;
    // Fair dice pass 145 about once in a thousand tries.
    counts.as_flattened().iter().map(|count| (count - expected).powi(2) / expected).sum::<f64>() < 145.0
}

#[test]
fn every_face_of_every_die_is_as_likely_in_every_cell() {
    assert!(seem_fair(|face, _| face));
}

#[test]
fn that_test_catches_one_face_that_is_a_tenth_too_likely() {
    assert!(!seem_fair(|face, seed| if face < 6 && seed % 50 == 0 { 0 } else { face }));
}
