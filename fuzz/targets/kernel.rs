//! The fast search agrees with the recursive one, on any small boards and any list.

#![no_main]

use boggle::{Board, Language, Lexicon, Rules, Score, Scorer, Word, find_words};

/// The first and the last letter are here, since they take the top and the lowest bit of a node.
const TILES: [&str; 12] = ["a", "b", "c", "d", "e", "z", "q", "u", ".", "a", "ab", "aq"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[shape, options, count], rest)) = bytes.split_first_chunk() else { return };
    let (rows, columns) = (usize::from(shape % 7 + 1), usize::from(shape / 7 % 7 + 1));
    let Some((cells, list)) = rest.split_at_checked(rows * columns * usize::from(count % 10 + 1)) else { return };
    let kinds = if options & 1 == 0 { TILES.len() - 2 } else { TILES.len() };
    let row =
        |row: &[u8]| row.iter().map(|&byte| TILES[usize::from(byte) % kinds]).collect::<Vec<_>>().join(",") + ",/";
    let board = |cells: &[u8]| cells.chunks(columns).map(row).collect::<String>().parse().unwrap();
    let boards: Vec<Board> = cells.chunks(rows * columns).map(board).collect();

    // With one tile nearly everywhere, the recursive search would take most of the fuzzer's time.
    let copies = |board: &Board, tile| board.rows().flatten().filter(|&&other| other == tile).count();
    if boards.iter().any(|board| board.rows().flatten().any(|&tile| copies(board, tile) > 12)) {
        return;
    }

    let words =
        list.split(|&byte| byte >= 200).map(|word| word.iter().take(7).map(|&byte| TILES[usize::from(byte % 8)]));
    let lexicon = Lexicon::from_words(Language::default(), words.map(String::from_iter));
    let rules = Rules::WORD_HUNT.with_plain_q(options & 2 == 0).with_min_length(usize::from(options >> 6));
    let scorer = Scorer::new(&lexicon, rules).unwrap();
    for (board, score) in boards.iter().zip(scorer.score_all(&boards)) {
        let Ok(expected) = find_words(board, &lexicon, rules) else { return };
        assert_eq!(score.unwrap(), Score::from(&expected), "{board}");
        assert!(
            scorer.solve(board).unwrap().words().iter().map(Word::text).eq(expected.words().iter().map(Word::text))
        );
    }
});
