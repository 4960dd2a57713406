//! What the fuzzers check, where that takes more than the public API.

use std::sync::LazyLock;

use crate::board::Board;
use crate::deal::Dealer;
use crate::decode::read_all;
use crate::draw::Clues;
use crate::duel::{Bout, Duel, Reply};
use crate::game::{Report, TypedList};
use crate::grade::{Marked, diagnose};
use crate::homework::Sent;
use crate::learn::{Review, Stats, games_in, history_file, words_to_drill};
use crate::reading::{Corrections, LineRole, Players, Reading};
use crate::rules::Rules;
use crate::session::{Input, Join, Moment, Record, Session, Step, Ticket, parse};
use crate::solve::find_words;
use crate::text::printable;
use crate::words::{ClassTable, HouseWords, Language, Lexicon, SpellingList, TypedWords, Vocabulary, read_spelling};

/// Reads bytes as a file is read, in the language that the first of them picks.
pub fn text_in_some_language(bytes: &[u8]) -> Option<(String, Language)> {
    let (&choice, file) = bytes.split_first()?;
    let language = Language::all().nth(usize::from(choice) % Language::all().count())?;
    Some((read_all(file, 1, language.code()).ok()?.text, language))
}

/// Panics if a message could steer a terminal.
pub fn assert_printable(message: impl ToString) {
    assert_eq!(printable(&message.to_string()), message.to_string());
}

/// Judges a player's list on a small board, and panics if a verdict is unsound.
pub fn judge_list(list: &str, language: Language) {
    let typed = match TypedWords::parse(list, &corrections_for(list), |word| word.len() % 3 == 0) {
        Ok(typed) => typed,
        Err(error) => return assert_printable(error),
    };
    assert_printable(typed.report);
    let guesses: Vec<String> = typed.entries.into_iter().map(|(guess, _)| guess).collect();
    let row: String = language.letters()[..4].iter().collect();
    let board = Board::parse(&format!("{row}/{row}"), language, None).expect("these are letters");
    // Half of the guesses are words, and each comes twice, so that every refusal is reached.
    let lexicon = Lexicon::from_words(language, guesses.iter().step_by(2));
    let all = find_words(&board, &lexicon, Rules::CLASSIC.with_min_length(2)).expect("the board is small");
    let lists =
        [TypedList { name: typed.name.unwrap_or_default(), handicap: true, guesses: [&guesses[..]; 2].concat() }];
    let report = Report::new(board, &Vocabulary::new(&lexicon, HouseWords::default()), Rules::CLASSIC, &lists);
    let player = &report.expect("the board is small").players[0];
    player.words.iter().filter_map(|judged| judged.reason.as_ref()).for_each(assert_printable);
    assert_eq!(player.points, all.points());
}

/// Grades a text whose first line is a board and whose rest a solver printed, and panics if the verdict is unsound.
pub fn grade_output(text: &str, language: Language) {
    let Some((board, printed)) = text.split_once('\n') else { return };
    let Ok(board) = Board::parse(board, language, None) else { return };
    // Half of what was printed are words, and so are their starts, which were not.
    let words = printed.split_whitespace().step_by(2).take(20);
    let starts = words.clone().map(|word| word.chars().take(3).collect::<String>());
    let lexicon = Lexicon::from_words(language, words.map(String::from).chain(starts));
    let vocabulary = Vocabulary::new(&lexicon, HouseWords::default());
    let Ok(marked) = Marked::new(&board, printed, &vocabulary, Rules::CLASSIC) else { return };
    marked.extra.iter().chain(&marked.repeated).for_each(assert_printable);
    let remarks = diagnose(std::slice::from_ref(&marked), &lexicon, Rules::CLASSIC);
    assert_eq!(remarks.is_empty(), marked.is_right());
    for remark in remarks {
        assert_printable(remark.example.phrase);
        assert!(remark.example.path.iter().all(|&cell| board.get(cell).is_some()));
    }
}

/// Reads a text as a spelling list and as a class's table, and panics if what comes out is unsound.
pub fn read_lesson(text: &str, language: Language) {
    let (lexicon, corrections) = (Lexicon::from_words(language, ["cat", "word"]), corrections_for(text));
    let reading = read_spelling(text, &lexicon, &corrections).inspect(assert_sound);
    match reading.and_then(|reading| SpellingList::of_reading(&reading, language)) {
        Ok(list) => {
            let clues = Clues::new(&list.words, language, &|_| Vec::new());
            list.words.iter().map(|word| clues.clue(word)).for_each(assert_printable);
            list.notes.iter().for_each(assert_printable);
            list.title.iter().for_each(assert_printable);
            for word in list.words {
                assert_eq!(language.spelled(language.after_article(&word.written)), Some(word.letters));
                word.sentence.iter().chain([&word.written]).for_each(assert_printable);
            }
        }
        Err(error) => assert_printable(error),
    }
    match ClassTable::parse(text, &corrections, |word| word.len() % 2 == 0) {
        Ok(table) => {
            assert_sound(&table.reading);
            table.notes.iter().for_each(assert_printable);
            table.players.iter().map(|(name, _)| name).for_each(assert_printable);
        }
        Err(error) => assert_printable(error),
    }
    ClassTable::has_header(text);
}

/// Some corrections, which depend on the length of a text.
fn corrections_for(text: &str) -> Corrections {
    let choice = |step: usize, count: usize| text.len() / step % count;
    Corrections {
        first_line: [LineRole::Title, LineRole::Header, LineRole::Data].get(choice(1, 7)).copied(),
        column: ["1", "2", "all", "word"].get(choice(2, 11)).map(|&column| column.into()),
        players: [Players::Rows, Players::Columns].get(choice(3, 5)).copied(),
        lines: [LineRole::Title, LineRole::Header, LineRole::Data, LineRole::LeftOut]
            .get(choice(1, 13))
            .map(|&role| (2, role))
            .into_iter()
            .collect(),
    }
}

/// Panics if what a reading shows could steer a terminal.
fn assert_sound(reading: &Reading) {
    reading.notes().iter().chain(&reading.question).for_each(assert_printable);
    reading.rows.iter().flat_map(|row| &row.cells).map(|cell| &cell.text).for_each(assert_printable);
}

/// Reads bytes as the data of a link and as the JSON within one, and panics if what comes out does not travel whole.
pub fn read_link(bytes: &[u8]) {
    let decoded = Sent::decode(&String::from_utf8_lossy(bytes)).inspect_err(|why| assert_printable(why)).ok();
    for sent in decoded.into_iter().chain(Sent::of_json(bytes)) {
        if let Ok(data) = sent.encode() {
            assert_eq!(Sent::decode(&data), Ok(sent));
        }
    }
}

/// Reads bytes as the data of a duel's link and as what that holds, and panics unless it is scored and reads back.
pub fn read_duel(bytes: &[u8]) {
    let decoded = Duel::decode(&String::from_utf8_lossy(bytes)).inspect_err(|why| assert_printable(why)).ok();
    for duel in decoded.map(|(duel, _)| duel).into_iter().chain(Duel::of_bytes(bytes)) {
        assert_printable(&duel.from);
        if let Some(Reply { to, tally, bout, .. }) = &duel.reply {
            assert_printable(to);
            let others = tally.turned().after(bout.clone().map(Bout::turned).as_ref(), duel.rules);
            assert_eq!(tally.after(bout.as_ref(), duel.rules), others.turned());
        }
        if let Ok((data, key)) = duel.encode() {
            assert_eq!(Duel::decode(&data), Ok((duel, key)));
        }
    }
}

/// Reads a text as a history file, and panics if its games cannot be summed up, reviewed and written again.
pub fn read_history(text: &str) {
    let words_of =
        |language, _| Ok(Vocabulary::new(&Lexicon::from_words(language, ["cat", "act"]), HouseWords::default()));
    let games = match games_in(text, words_of) {
        Ok(games) => games,
        Err(error) => return assert_printable(error),
    };
    Stats::of(&games).longest_words.iter().for_each(assert_printable);
    for game in &games {
        let vocabulary = words_of(game.spec.board.language(), false).expect("it cannot fail");
        words_to_drill(&games, &vocabulary, game.started).iter().for_each(assert_printable);
        Review::of(game, &games, &vocabulary)
            .iter()
            .flat_map(|review| &review.lessons)
            .for_each(|lesson| assert_printable(&lesson.text));
    }
    assert_eq!(games_in(&history_file(&games), words_of).expect("what was written reads back").len(), games.len());
}

/// Gives a room each line, as its host's message or as a request to join, a second apart.
///
/// It panics if answers are shown early, or if what was stored does not bring the room back.
pub fn play_messages(lines: &[u8]) {
    static DEALER: LazyLock<Dealer> = LazyLock::new(|| {
        let words = ["at", "cat", "cats", "act", "tea", "toe"];
        Dealer::new(Vocabulary::new(&Lexicon::from_words(Language::default(), words), HouseWords::default()))
    });
    let (ticket, start) = (Ticket { code: "BCDFG".into(), token: "host".into() }, Moment { now: 0, date: 0, seed: 0 });
    let request = parse(br#"{"kind": "room", "name": "Host"}"#).expect("a sound request");
    let (mut session, step) = Session::open(ticket, request, &DEALER, start).expect("a room");
    let mut record = step.change.and_then(|change| change.applied_to(None));
    let input = |line: &[u8]| match parse(line) {
        Ok(request) => Some(Input::Request(0, request)),
        Err(_) => {
            parse(line).ok().map(|Join { name, clean, .. }| Input::Join { token: name.clone(), name, is_clean: clean })
        }
    };
    let inputs = lines.split(|&byte| byte == b'\n').filter_map(input).flat_map(|input| [input, Input::Wake]);
    for (input, number) in [Input::Connect(0, "host".into())].into_iter().chain(inputs).zip(0..) {
        let moment = Moment { now: number * 500, date: 0, seed: number };
        let Ok(Step { change, replies, .. }) = session.handle_now(input, &DEALER, || moment) else { continue };
        for (_, message) in replies {
            let text = message.to_json();
            assert!(text.contains(r#""phase":"over""#) || !text.contains(r#""answers":"#), "{text}");
        }
        record = change.into_iter().fold(record, |record, change| change.applied_to(record));
        let Some(record) = &record else { return };
        let stored: Record = parse(&serde_json::to_vec(record).expect("JSON")).expect("a record reads back");
        Session::restore(String::new(), stored, 0, &DEALER, moment.now).expect("the room comes back");
    }
}
