//! Opens the link of a duel for its reader, and writes theirs.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::deal::{Dealer, Settings};
use crate::duel::{Bout, Challenge, Duel, Finds, Reply, Tally};
use crate::game::{Answer, Player, Spec, answer, faces};
use crate::phrase::Phrase;
use crate::rules::Rules;
use crate::session::{Cause, OrRefused, tidied_name};
use crate::solve::{Word, sort_best_first};
use crate::words::Vocabulary;

/// The most words of one player on one board.
const MAX_WORDS: usize = 2000;
/// What stands for a rude word.
const MASK: &str = "•••";

/// A link that someone has been sent, and what they have made of it.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct Received {
    data: String,
    /// Their words on its next board, once they have played that.
    words: Option<Vec<String>>,
    /// Whether it answers someone else. Its result and its tally are then not theirs.
    is_newcomer: Option<bool>,
    /// Whether they keep rude words off, as they do unless this is false.
    clean: Option<bool>,
}

/// A duel, as its reader sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenedDuel {
    /// Tells the link from any other.
    key: u32,
    from: String,
    /// The link that it answers, if any.
    answers: Option<Answered>,
    /// What deals another board by its rules.
    settings: Settings,
    /// The result that it brings.
    last: Option<Compared>,
    /// The board that it asks the reader to play.
    next: Option<NextBoard>,
    /// The result on that board, once the reader has.
    played: Option<Compared>,
    /// With both those results.
    tally: Tally,
}

/// The key of an earlier link, and its sender.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Answered {
    key: u32,
    name: String,
}

/// A board to play. Nothing is said of the sender's words.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NextBoard {
    board: String,
    /// Its day since 1970, if it is that day's board or puzzle here too, and is not yet played.
    day: Option<u64>,
}

/// The lists of both on one board.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Compared {
    faces: Vec<Vec<String>>,
    own: DuelList,
    theirs: DuelList,
    /// What both found.
    cancelled: Vec<Answer>,
}

/// The words that only one found, the best first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DuelList {
    points: u64,
    words: Vec<Answer>,
}

/// What to send. It needs a link that it answers, or a board, or both.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct DuelRequest {
    name: String,
    answering: Option<Received>,
    next: Option<OwnRound>,
}

/// A round that the sender has played.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnRound {
    /// With its board. In a reply, the rules are those of the link that it answers.
    settings: Settings,
    day: Option<u64>,
    words: Vec<String>,
}

/// What a link carries, and its key.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DuelLink {
    data: String,
    key: u32,
}

/// A duel from its reader's side.
struct Reading {
    duel: Duel,
    key: u32,
    last: Option<Bout>,
    /// After that bout.
    tally: Tally,
    played: Option<Bout>,
}

/// The paths of some words, unless they are too many.
fn finds_of(board: &Board, words: &[String]) -> OrRefused<Finds> {
    Cause::TooLarge.unless(words.len() <= MAX_WORDS, Phrase::TooManyGuesses { limit: MAX_WORDS })?;
    Ok(Finds::of(board, words))
}

impl Received {
    /// Reads the link, and turns it round.
    fn read(&self) -> OrRefused<Reading> {
        let (duel, key) = Duel::decode(&self.data).map_err(|why| Cause::BadRequest.because(why))?;
        let reply = duel.reply.clone().filter(|_| self.is_newcomer != Some(true));
        let before = reply.as_ref().map(|reply| reply.tally.turned()).unwrap_or_default();
        let last = reply.and_then(|reply| reply.bout).map(Bout::turned);
        let played = match (&duel.next, &self.words) {
            (Some(Challenge { board, finds, .. }), Some(words)) => {
                Some(Bout { board: board.clone(), finds: [finds_of(board, words)?, finds.clone()] })
            }
            _ => None,
        };
        Ok(Reading { tally: before.after(last.as_ref(), duel.rules), duel, key, last, played })
    }
}

/// Opens a link.
pub(super) fn open(received: Received, dealer: &Dealer) -> OrRefused<OpenedDuel> {
    let Reading { duel, key, last, tally, played } = received.read()?;
    let Duel { from, language, rules, reply, next, .. } = duel;
    let vocabulary = dealer.vocabulary(language, received.clean.unwrap_or(true) || duel.is_clean)?;
    let board = next.as_ref().map(|next| &next.board).or(reply
        .iter()
        .flat_map(|reply| &reply.bout)
        .map(|bout| &bout.board)
        .next());
    let board = board.expect("a link has a board or a result").clone();
    let spec = Spec { is_clean: vocabulary.is_clean(), ..Spec::<Player>::new(board, rules, Vec::new()) };
    let next = next.map(|Challenge { board, day, .. }| {
        let daily_rules = if rules.is_puzzle() { Rules::PUZZLE } else { Rules::default() };
        let is_ours = |&day: &u64| {
            played.is_none() && dealer.daily(daily_rules, language, day).is_ok_and(|dealt| dealt.spec.board == board)
        };
        NextBoard { day: day.filter(is_ours), board: board.to_string() }
    });
    Ok(OpenedDuel {
        key,
        from,
        answers: reply.map(|Reply { key, to, .. }| Answered { key, name: to }),
        settings: Settings { board: None, ..Settings::challenge(&spec, None) },
        last: last.map(|bout| compared(&bout, rules, vocabulary)),
        next,
        tally: tally.after(played.as_ref(), rules),
        played: played.map(|bout| compared(&bout, rules, vocabulary)),
    })
}

/// A bout to show. A word is spelled as today's list has it. One that the reader keeps off still scores, but is masked.
fn compared(bout: &Bout, rules: Rules, vocabulary: &Vocabulary) -> Compared {
    let shown = |word: &Word| match vocabulary.lexicon().entry(word.letters()) {
        Some(entry) => Answer { word: entry.spelling.into(), common: entry.level.is_common(), ..answer(word) },
        None if vocabulary.bars(word.letters()) => {
            Answer { word: MASK.into(), letters: String::new(), path: Vec::new(), common: false, ..answer(word) }
        }
        None => Answer { common: false, ..answer(word) },
    };
    let listed = |words: Vec<Word>| {
        let mut words: Vec<&Word> = words.iter().collect();
        sort_best_first(&mut words);
        words.into_iter().map(shown).collect()
    };
    let [own, theirs] = bout.sides(rules);
    Compared {
        faces: faces(&bout.board),
        own: DuelList { points: own.points, words: listed(own.kept) },
        theirs: DuelList { points: theirs.points, words: listed(theirs.kept) },
        cancelled: listed(own.cancelled),
    }
}

/// Writes a link.
pub(super) fn write(DuelRequest { name, answering, next }: DuelRequest, dealer: &Dealer) -> OrRefused<DuelLink> {
    let nothing = || Cause::BadRequest.because(Phrase::unforeseen("A duel's link needs a board, or a result."));
    let from = tidied_name(&name)?;
    let choices = next.as_ref().map(|next| next.settings.choices(dealer.usual_language())).transpose()?;
    let mut duel = match (answering, &choices) {
        (Some(received), _) => {
            let Reading { duel, key, tally, played, .. } = received.read()?;
            Duel { from, reply: Some(Reply { key, to: duel.from, tally, bout: played }), next: None, ..duel }
        }
        (None, Some(choices)) => {
            let (language, rules, is_clean) = (choices.language, choices.rules, choices.is_clean);
            Duel { from, language, rules, is_clean, reply: None, next: None }
        }
        (None, None) => return Err(nothing()),
    };
    if let Some((OwnRound { day, words, .. }, choices)) = next.zip(choices) {
        let board = choices.board.filter(|board| board.language() == duel.language).ok_or_else(nothing)?;
        let board = board.with_plain_q(duel.rules.plain_q());
        duel.next = Some(Challenge { finds: finds_of(&board, &words)?, board, day });
    }
    if !duel.says_something() {
        return Err(nothing());
    }
    let (data, key) = duel.encode().map_err(|why| Cause::TooLarge.because(why))?;
    Ok(DuelLink { data, key })
}
