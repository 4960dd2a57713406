//! Holds a kernel against the recursive search. The tests of every processor and the fuzzer all call this.

use super::{Kernel, Score, Scorer};
use crate::board::{Board, Dice, Size, Tile};
use crate::random::Random;
use crate::rules::Rules;
use crate::solve::{Word, find_words};
use crate::words::{Language, Lexicon};

/// The first and the last letter are here, since they take the top and the lowest bit of a node.
const TILES: [&str; 12] = ["a", "b", "c", "d", "e", "z", "q", "u", ".", "a", "ab", "aq"];
/// A byte from this one up ends a word.
const WORD_END: u8 = 200;
/// A count from this one up asks for many boards near the first.
const NEAR_BOARDS_FROM: u8 = 240;

/// Panics unless a kernel is right on odd boards with random lists, on real boards, and past the bound of a queue.
pub fn check_kernel(kernel: Kernel) {
    let mut random = Random::new(1);
    let mut case = |_| (0..random.below(3000)).map(|_| random.bits() as u8).collect::<Vec<_>>();
    let words: usize = (0..300).map(|number| check_kernel_on(kernel, &case(number))).sum();
    assert!(words > 20_000, "the random boards hold only {words} words");

    let shapes = [(20, 31, 1), (6, 6, 2), (3, 9, 2), (5, 5, 9), (4, 5, 9), (4, 4, 40), (2, 2, 9)];
    let roll = |(rows, columns, count)| {
        (0..count).map(move |seed| Dice::default().roll(Size::new(rows, columns).expect("a small size"), seed))
    };
    check(kernel, &shapes.into_iter().flat_map(roll).collect::<Vec<_>>(), &Lexicon::english(), Rules::CLASSIC);

    for rich in ["perslatgsineters", "deslatper", "rdgassentmliteicarsdseper"] {
        let near = near_boards(&rich.parse().expect("a square"), 250, &mut random);
        check(kernel, &near, &Lexicon::english(), Rules::CLASSIC);
    }

    let runs = Lexicon::from_words(Language::default(), (1..=7).map(|length| "a".repeat(length)));
    let scorer = Scorer::new(&runs, Rules::CLASSIC).expect("a short list").with_kernel(kernel);
    let boards = [25, 25, 16, 49].map(|cells| "a".repeat(cells).parse::<Board>().expect("a square"));
    let points: Vec<_> = scorer.score_all(boards).flatten().map(Score::points).collect();
    assert_eq!(points, [1 + 1 + 2 + 3 + 5; 4]);
}

/// Panics unless a kernel is right on the boards and the list that any bytes stand for. It gives the words found.
pub fn check_kernel_on(kernel: Kernel, bytes: &[u8]) -> usize {
    let Some((&[shape, options, count], rest)) = bytes.split_first_chunk() else { return 0 };
    let (rows, columns) = (usize::from(shape % 7 + 1), usize::from(shape / 7 % 7 + 1));
    let Some((cells, list)) = rest.split_at_checked(rows * columns * usize::from(count % 10 + 1)) else { return 0 };
    let kinds = if options & 5 == 5 { TILES.len() } else { TILES.len() - 2 };
    let row =
        |row: &[u8]| row.iter().map(|&byte| TILES[usize::from(byte) % kinds]).collect::<Vec<_>>().join(",") + ",/";
    let board = |cells: &[u8]| cells.chunks(columns).map(row).collect::<String>().parse().expect("these are tiles");
    let mut boards: Vec<Board> = cells.chunks(rows * columns).map(board).collect();
    if count >= NEAR_BOARDS_FROM {
        boards = near_boards(&boards[0], 200, &mut Random::new(count.into()));
    }
    // With one tile nearly everywhere, the recursive search would take most of the time.
    boards.retain(|board| {
        board.tiles().iter().all(|tile| board.tiles().iter().filter(|&other| other == tile).count() <= 12)
    });

    let letters = |word: &[u8]| word.iter().take(7).map(|&byte| TILES[usize::from(byte % 8)]).collect::<String>();
    let lexicon = Lexicon::from_words(Language::default(), list.split(|&byte| byte >= WORD_END).map(letters));
    let rules = Rules::WORD_HUNT.with_plain_q(options & 2 == 0).with_min_length(usize::from(options >> 6));
    check(kernel, &boards, &lexicon, rules)
}

/// So many boards that each differ from one in at most two cells, which is when the search shares its work.
fn near_boards(board: &Board, count: usize, random: &mut Random) -> Vec<Board> {
    let near = |_| {
        let mut tiles = board.tiles().to_vec();
        for _ in 0..random.below(3) {
            let (cell, tile) = (random.below(tiles.len()), TILES[random.below(TILES.len() - 2)]);
            tiles[cell] = Tile::parse(tile, board.language()).expect("a tile");
        }
        Board::from_tiles(board.size(), board.language(), tiles)
    };
    (0..count).map(near).collect()
}

/// Checks the scores, the words and the paths of some boards, and gives the number of words.
fn check(kernel: Kernel, boards: &[Board], lexicon: &Lexicon, rules: Rules) -> usize {
    let scorer = Scorer::new(lexicon, rules).expect("the list is within the limit").with_kernel(kernel);
    let mut pass = scorer.pass();
    boards.iter().for_each(|board| pass.add_text(&board.to_string(), None));
    let mut words = 0;
    for ((board, score), score_of_text) in boards.iter().zip(scorer.score_all(boards)).zip(pass.scores()) {
        let Ok(expected) = find_words(board, lexicon, rules) else { continue };
        assert_eq!([score.ok(), score_of_text.ok()], [Some(Score::from(&expected)); 2], "{board}");
        assert_eq!(scorer.solve_depth_first(board).ok().as_ref(), Some(&expected), "{board}");
        let solution = scorer.solve(board).expect("it was scored");
        assert!(solution.words().iter().map(Word::letters).eq(expected.words().iter().map(Word::letters)), "{board}");
        for path in solution.words().iter().map(Word::path) {
            assert!(path.windows(2).all(|step| step[0].touches(step[1])), "{path:?} jumps on {board}");
            assert!((1..path.len()).all(|end| !path[..end].contains(&path[end])), "{path:?} crosses itself on {board}");
        }
        words += expected.words().len();
    }
    words
}
