//! What only the `boggle` program, the fuzzers, the page's worker or the Python package needs. None of it is promised.
//!
//! It also exports what a smaller build would leave unused, so that a feature never has to switch off part of a module.

pub use crate::board::{SavedBoards, Template, board_on, dice_and_size, dice_in};
#[cfg(feature = "cli")]
pub use crate::cli::main;
pub use crate::deal::{Choices, DAYS_PER_VOLUME, Dealer, Dealt, PUZZLES_HEADING, Purpose, Settings, built_in_puzzles};
pub use crate::decode::LineBlocks;
pub use crate::draw::{Case, Hints, Paper, Scene, Worksheets, board_svg, missing_from_font};
pub use crate::error::failure;
pub use crate::game::{Judged, Report, Seat, Share, Spec, TypedList, guesses_on, show_path};
pub use crate::generate::{Brief, Goal, NOT_A_ROLL, Screen, check_included, with_holes};
pub use crate::grade::{Example, Marked, Mistake, Remark, diagnose, telling_boards};
pub use crate::learn::{
    Game, Lesson, MAX_HISTORY_MIB, Missed, Rated, Review, Trend, WordList, beats_record, days_played, history_file,
    rating,
};
pub use crate::phrase::Phrase;
pub use crate::prove::{
    MAX_PROVED_BOARDS, Pace, Prover, ProverMemory, Question, Searched, Shard, Unusable, too_many_boards,
};
pub use crate::reading::{Corrections, Players};
pub use crate::score::{Kernel, Pass, score_texts, solve_once};
pub use crate::session::*;
pub use crate::system::{MAX_DICE_MIB, Meanings, WordFiles, boards_while, briefed_search, fresh_seed};
pub use crate::text::is_separator;
pub use crate::tools::{Toolbox, file_text};
pub use crate::words::{
    Base, ClassTable, Definition, Fitness, GLOSSARY_HEADING, Gloss, Glossary, HouseWords, MAX_GLOSSES, Meaning,
    PACK_HEADING, Part, Standing, TypedWords, Vocabulary, is_built_in, list_notes, pack_records, ranking_note,
    read_records, tile_letters, unpack, word_notices,
};
#[cfg(feature = "play")]
pub use crate::{
    console::{Look, Tone, restore_terminal, uncommon_label},
    play::{Series, Storage, play_rounds},
    store::{Fault, History, calendar, data_folder},
};
#[cfg(feature = "fuzzing")]
pub use crate::{
    fuzzing::{
        assert_printable, grade_output, judge_list, play_messages, read_duel, read_history, read_lesson, read_link,
        text_in_some_language,
    },
    score::agreement::{check_kernel, check_kernel_on},
};
