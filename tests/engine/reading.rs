//! Random lists and classes in every layout are read rightly or asked about, and no sheet shows an answer.

use std::cell::RefCell;
use std::sync::LazyLock;

use boggle::Lexicon;
use boggle::internal::{Dealer, Glossary, HouseWords, Toolbox, Vocabulary};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::*;

/// Words that also label columns and make titles, and some that do not.
const WORDS: &str = "word words name list week answer number spelling term level note class first last date score \
                     sentence meaning example team player found planet garden window rabbit friend because school";
const TITLES: [&str; 9] = [
    "Week 6",
    "Spelling list",
    "Spelling words for the week of October 6, 2025",
    "Year 3, Week 6",
    "Unit 4: Farm animals",
    "Words to learn:",
    "Semaine 6",
    "Our topic words",
    "Week 6 spellings: -tion, -sion",
];
/// It has word, words, name, team, list, last and term.
const BOARD: &str = "wosil/drtet/lsamn/enema";
const FOUND: &str = "word words name team list last term mean sort rat eat tea seat mate meat";
const NAMES: [&str; 8] = ["Red", "Blue", "Green table", "Pupil 1", "Lee, A", "Team 2", "Mat", "Rose"];

fn ask(tool: &str, request: Value) -> Value {
    static DEALER: LazyLock<Dealer> =
        LazyLock::new(|| Dealer::new(Vocabulary::new(&Lexicon::english(), HouseWords::default())));
    let meanings_of = |letters: &str, language| Glossary::built_in(language).unwrap().meanings(letters);
    let answer =
        Toolbox { dealer: &DEALER, meanings_of: &meanings_of, seed: 1 }.answer(tool, request.to_string().as_bytes());
    serde_json::from_str(&answer.unwrap_or_else(|refused| panic!("{request}: {refused:?}"))).unwrap()
}

fn strings(value: &Value) -> Vec<&str> {
    value.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// The title and each word with any clue, or `?` for a question.
fn read_list(text: &str) -> String {
    let answer = ask("reading", json!({"list": text}));
    let title = answer["title"].as_str().map(|title| format!("[{title}]"));
    let read: Vec<&str> = title.as_deref().into_iter().chain(strings(&answer["words"])).collect();
    if answer["reading"]["question"].is_null() { read.join("|") } else { "?".into() }
}

/// Each player with their words, or `?` for a question.
fn read_class(text: &str, board: &str) -> String {
    let answer = ask("table", json!({"table": text, "board": board}));
    let player = |player: &Value| format!("{}={}", player[0].as_str().unwrap(), strings(&player[1]).join("+"));
    let players: Vec<String> = answer["players"].as_array().unwrap().iter().map(player).collect();
    if answer["reading"]["question"].is_null() { players.join("|") } else { "?".into() }
}

/// A list in each layout, and whether that has a header.
fn list_layouts(words: &[&str]) -> Vec<(String, bool)> {
    let lines = |write: &dyn Fn(usize, &str) -> String| -> String {
        words.iter().zip(1..).map(|(word, number)| write(number, word) + "\n").collect()
    };
    let rows = |width, between| words.chunks(width).map(|row| row.join(between) + "\n").collect::<String>();
    let bare = [
        rows(1, ""),
        rows(99, ", "),
        rows(4, ", "),
        rows(4, "\t"),
        rows(3, ","),
        rows(5, " "),
        lines(&|number, word| format!("{number}. {word}")),
        lines(&|number, word| format!("{number}\t{word}")),
        lines(&|_, word| format!("• {word}")),
        lines(&|_, word| format!("{word} - We wrote {word} on the board.")),
        lines(&|_, word| format!("{word}: a thing that we use")),
        lines(&|_, word| format!("{word}\tWe wrote {word}, and then left.")),
        lines(&|_, word| format!("{word},\"We wrote {word}, and then left.\"")),
        lines(&|number, word| format!("{number}. {word}\nWe wrote {word} on the board.")),
    ];
    let headed = [
        format!("Word\n{}", rows(1, "")),
        format!("Word,Sentence\n{}", lines(&|_, word| format!("{word},We wrote {word} twice."))),
        format!("word,meaning\n{}", lines(&|_, word| format!("{word},a thing that we use"))),
        format!("No;Sentence;Word\n{}", lines(&|number, word| format!("{number};We wrote {word} twice.;{word}"))),
        format!("Level\tSpelling\n{}", lines(&|_, word| format!("hard\t{word}"))),
        format!("Look\tSay\tCover\tWrite\tCheck\n{}", lines(&|_, word| format!("{word}\t\t\t\t"))),
        format!("Week 1,Week 2\n{}", rows(2, ",")),
    ];
    bare.map(|text| (text, false)).into_iter().chain(headed.map(|text| (text, true))).collect()
}

/// A class in each layout, and whether that has a header.
fn class_layouts(class: &[(&str, Vec<&str>)]) -> Vec<(String, bool)> {
    let rows = |write: &dyn Fn(usize, &str, &[&str]) -> String| -> String {
        class.iter().zip(1..).map(|((name, words), number)| write(number, name, words) + "\n").collect()
    };
    let each_word = |write: &dyn Fn(usize, &str, &str) -> String| {
        rows(&|_, name, words| {
            words.iter().enumerate().map(|(at, word)| write(at, name, word)).collect::<Vec<_>>().join("\n")
        })
    };
    let across = |at: usize| {
        class.iter().map(|(_, words)| words.get(at).copied().unwrap_or("")).collect::<Vec<_>>().join("\t") + "\n"
    };
    let names = class.iter().map(|(name, _)| *name).collect::<Vec<_>>().join("\t");
    let bare = [
        rows(&|_, name, words| format!("{name}\t{}", words.join("\t"))),
        rows(&|_, name, words| format!("{name};{}", words.join(" "))),
        rows(&|number, name, words| format!("{number},\"{name}\",{}", words.join(","))),
        format!("{names}\n{}", (0..6).map(across).collect::<String>()),
    ];
    let headed = [
        format!("Name,Words\n{}", rows(&|_, name, words| format!("\"{name}\",{}", words.join(" ")))),
        format!("Student\tFound\n{}", rows(&|_, name, words| format!("{name}\t{}", words.join(", ")))),
        format!("name;answers\n{}", rows(&|_, name, words| format!("{name};{}", words.join(";")))),
        format!(
            "Time\tWords found\tYour name\n{}",
            rows(&|_, name, words| format!("10:31\t{}\t{name}", words.join(" ")))
        ),
        format!("Pupil\tWord\n{}", each_word(&|_, name, word| format!("{name}\t{word}"))),
        format!("Name\tWord\n{}", each_word(&|at, name, word| format!("{}\t{word}", if at == 0 { name } else { "" }))),
    ];
    bare.map(|text| (text, false)).into_iter().chain(headed.map(|text| (text, true))).collect()
}

/// What came of some texts.
#[derive(Default)]
struct Tally {
    /// For each with a title or a header, whether it was asked about.
    asked: RefCell<Vec<bool>>,
    misread: RefCell<Vec<String>>,
}

impl Tally {
    fn check(&self, text: &str, read: &str, expected: &str, has_top: bool) {
        self.misread.borrow_mut().extend((read != expected && read != "?").then(|| format!("{text:?} gave {read}")));
        self.asked.borrow_mut().extend(has_top.then_some(read == "?"));
    }

    fn none_was_misread_and_few_were_asked(self) {
        let (mut misread, asked) = (self.misread.into_inner(), self.asked.into_inner());
        let (count, all) = (asked.iter().filter(|&&is| is).count(), asked.len());
        println!("{count} of {all} were asked about");
        misread.sort_by_key(String::len);
        assert!(
            misread.is_empty(),
            "{count} asked; {} misread:\n{}",
            misread.len(),
            misread[..misread.len().min(12)].join("\n")
        );
        assert!(all > 1000 && count * 20 <= all, "{count} of {all}");
    }
}

#[test]
fn a_list_is_never_misread() {
    let words = subsequence(Vec::from_iter(WORDS.split(' ')), 3..14).prop_shuffle();
    let (tally, tops) = (Tally::default(), (select(&TITLES[..]), select(&["\n", "\n\n"][..])));
    let check = |(words, (title, gap)): (Vec<&str>, (&str, &str))| {
        for (text, has_header) in list_layouts(&words) {
            tally.check(&text, &read_list(&text), &words.join("|"), has_header);
            let titled = format!("{title}{gap}{text}");
            tally.check(&titled, &read_list(&titled), &format!("[{title}]|{}", words.join("|")), true);
        }
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&(words, tops), check).unwrap();
    tally.none_was_misread_and_few_were_asked();
}

#[test]
fn a_class_is_never_misread() {
    let words = subsequence(Vec::from_iter(FOUND.split(' ')), 1..6).prop_shuffle();
    let names = subsequence(&NAMES[..], 2..6).prop_shuffle();
    let (tally, titles) = (Tally::default(), select(&["Class 4B", "Round 2", "Results:", "Class: 4B"][..]));
    let check = |(names, words, title): (Vec<&str>, Vec<Vec<&str>>, &str)| {
        let class: Vec<(&str, Vec<&str>)> = names.into_iter().zip(words).collect();
        let expected =
            Vec::from_iter(class.iter().map(|(name, words)| format!("{name}={}", words.join("+")))).join("|");
        for (text, has_header) in class_layouts(&class) {
            tally.check(&text, &read_class(&text, BOARD), &expected, has_header);
            let titled = format!("{title}\n{text}");
            tally.check(&titled, &read_class(&titled, BOARD), &expected, true);
        }
        Ok(())
    };
    TestRunner::new(seeded(300)).run(&(names, prop::collection::vec(words, 6), titles), check).unwrap();
    tally.none_was_misread_and_few_were_asked();
}

#[test]
fn words_are_read_however_they_are_laid_out() {
    for (text, expected) in [
        ("cat\ndog\ncat\n", "cat|dog"),
        ("ache, again, always.", "ache|again|always"),
        ("cat dog pig", "cat|dog|pig"),
        ("cat dog pig\nhen cow fox\n", "cat|dog|pig|hen|cow|fox"),
        ("cat, dog\nhen, cow\n", "cat|dog|hen|cow"),
        ("1. cat   3. pig\n2. dog   4. hen\n", "cat|pig|dog|hen"),
        ("don't\nice cream\nwell-known\nMonday\nI\n", "don't|ice cream|well-known|Monday|I"),
        ("ice cream, hot dog, pie", "ice cream|hot dog|pie"),
        ("Week 6: double letters\n\n1. class\n2. grass\n", "[Week 6: double letters]|class|grass"),
        ("• cat\n• dog\nBonus words\n• because\nExtra: pig, hen\n", "cat|dog|because|pig|hen"),
        ("Word\ncat\ndog\n", "cat|dog"),
        ("a. cat ______\nb. dog ______\n", "cat|dog"),
        ("```csv\ncat\ndog\n```", "cat|dog"),
        ("word,sentence", "?"),
        ("night\nlight\nright\nChallenge: knight\n", "night|light|right|knight"),
        ("□ cat\n□ dog\n", "cat|dog"),
        ("abate (v.) to lessen\nbrisk (adj.) quick and lively\n", "abate|brisk"),
        ("big - bigger - biggest\nold - older - oldest\n", "big|bigger|biggest|old|older|oldest"),
        (r#"["cat", "ice cream", "dog"]"#, "cat|ice cream|dog"),
        ("cat\ndog\nThis one is lost.\nR2D2\n", "cat|dog"),
        ("cat: a small animal\nbig = large\n", "cat|big"),
    ] {
        assert_eq!(read_list(text), expected, "{text}");
    }
}

#[test]
fn a_sentence_stays_with_its_word() {
    for text in [
        "Word,Sentence\nbus,\"Ride a bus, not a bike.\"\nbreathe,Breathe in.\n",
        "No;Sentence;Word\n1;Ride a bus, not a bike.;bus\n2;Breathe in.;breathe\n",
        "bus,\"Ride a bus, not a bike.\"\nbreathe,Breathe in.\n",
        "bus\tRide a bus, not a bike.\nbreathe\tBreathe in.\n",
        "1. bus - Ride a bus, not a bike.\n2. breathe – Breathe in.\n",
        "bus: Ride a bus, not a bike.\nbreathe (Breathe in.)\n",
        "bus\nRide a bus, not a bike.\nbreathe\nBreathe in.\n",
    ] {
        let page = ask("sheets", json!({"list": text, "hints": "clues"}))["pages"][0].to_string();
        assert!(page.contains(">Ride a _______, not a bike. (3)<") && page.contains(">_______ in. (7)<"), "{text}");
    }
}

#[test]
fn a_row_or_a_column_for_each_player_reads_the_same() {
    for text in [
        "Name;Words\nAnn;cat, dog\nBo;hen\n",
        "Class 4 on Friday,,\nPupil,Word 1,Word 2\nAnn,cat,dog\nBo,hen,\n",
        "Name,Words\nAnn,cat,dog\nBo,hen\n",
        "Class: 4B\nDate: 1 May\n\nName,Words\nAnn,cat dog\nBo,hen\n",
        "# Exported on May 1, 2026\n# Source: X\nName,Words\nAnn,cat dog\nBo,hen\n",
        "Values;\nClass:;4B\nName;Words\nAnn;cat dog\nBo;hen\n",
        "1. Ann: cat, dog\n2) Bo: hen\n",
        "Time,Words found,Your name\n10:31,\"cat\ndog\",Ann\n10:32,hen,Bo\n",
        "Name\tWord\nAnn\tcat\nBo\then\nAnn\tdog\n",
        "Ann: cat, dog\nBo: hen\n",
        "Ann,Bo\ncat,hen\ndog,\n",
        ",Ann,Bo\n1,cat,hen\n2,dog,\n",
        "Name,Ann,Bo\nWords,cat,hen\n,dog,\n",
    ] {
        assert_eq!(read_class(text, "cat/dog/hen"), "Ann=cat+dog|Bo=hen", "{text}");
    }
    for (text, expected) in [
        ("Name,Words\n1 Red,cat\n2 Red,dog\n", "1 Red=cat|2 Red=dog"),
        ("Words\ncat dog\nhen\n", "?"),
        ("Team 1,Team 2,Team 3\ncat,dog,hen\n", "Team 1=cat|Team 2=dog|Team 3=hen"),
        ("Team Red, Team Blue\ncat, dog\n", "Team Red=cat|Team Blue=dog"),
        ("Name,Word\nAnn,cat\nAnn,hot dog\nBo,hen\nBo,dog\n", "Ann=cat+hot+dog|Bo=hen+dog"),
        ("ANN,BO\nCAT,HEN\n", "ANN=CAT|BO=HEN"),
        ("First name,Surname,Words\nAnn,Lee,cat\nBo,Ray,\n", "Ann Lee=cat|Bo Ray="),
        ("Name,Words,Extra\nAnn,cat,dog\n", "?"),
    ] {
        assert_eq!(read_class(text, "cat/dog/hen"), expected, "{text}");
    }
}

/// A word with each regular ending.
fn forms_of(word: &str) -> Vec<String> {
    let (start, last) = word.split_at(word.len() - 1);
    let changed = match last {
        "y" => vec![format!("{start}ies"), format!("{start}ied")],
        "e" => vec![format!("{start}ing"), format!("{word}d")],
        _ => vec![format!("{word}{last}ing"), format!("{word}{last}ed")],
    };
    ["", "s", "es", "ed", "ing", "er", "ly"].iter().map(|ending| format!("{word}{ending}")).chain(changed).collect()
}

/// Half of each list has sentences, which name other words of it too. The rest get meanings.
#[test]
fn no_hard_sheet_of_two_hundred_lists_shows_an_answer() {
    let levels = include_str!("../../data/words/english.tsv").lines().filter_map(|line| line.split_once('\t'));
    let is_plain = |word: &str| (3..=9).contains(&word.len()) && word.chars().all(|c| c.is_ascii_lowercase());
    let pool: Vec<&str> =
        levels.filter(|&(word, level)| level == "10" && is_plain(word)).map(|(word, _)| word).collect();
    let check = |picks: Vec<(&str, usize)>| {
        let form = |at: usize| {
            let (word, choice) = picks[at % picks.len()];
            forms_of(word).swap_remove(choice)
        };
        let line = |at: usize| match at % 2 {
            0 => format!("{} - Yes, {} and {} came up.\n", picks[at].0, form(at), form(at + 1).to_uppercase()),
            _ => format!("{}\n", picks[at].0),
        };
        let list = format!("Week 6 with {}\n\n{}", form(0), (0..picks.len()).map(line).collect::<String>());
        let sheets = ask("sheets", json!({"list": list, "settings": {"difficulty": "hard"}}));
        let answers: Vec<String> = picks.iter().flat_map(|(word, _)| forms_of(word)).collect();
        for page in strings(&sheets["pages"]) {
            let texts: Vec<&str> =
                page.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect();
            // The rules and the goals are the same on every sheet, so a word of theirs gives nothing away.
            let clues = &texts[texts.iter().position(|text| *text == "1.").unwrap()..texts.len() - 1];
            let shown = format!("{} {}", texts[0], clues.join(" ")).to_lowercase();
            let given_away =
                shown.split(|c: char| !c.is_alphabetic()).find(|word| answers.iter().any(|answer| answer == word));
            prop_assert_eq!(given_away, None, "{}", shown);
        }
        Ok(())
    };
    let config = ProptestConfig { max_shrink_iters: 0, ..seeded(200) };
    TestRunner::new(config).run(&prop::collection::vec((select(pool), 0..9_usize), 6..14), check).unwrap();
}
