//! Every phrase, beside its English. `web/text/en.json` repeats these for translators, and a test holds it to them.

use std::fmt;

use serde::{Serialize, Serializer};

use super::declare::phrases;
use super::value::{Filled, LanguageName, Value};

phrases! {
    // What joins other phrases
    Sentence { reason: Box<Phrase> } => "{reason}.",
    Both { first: Box<Phrase>, second: Box<Phrase> } => "{first}; {second}",
    OnLine { line: usize, reason: Box<Phrase> } => "line {line}: {reason}",

    // Verdicts
    TimeIsUp => "time is up",
    TooShort { count: usize } =>
        "too short; a word needs {count} letter or more" | "too short; a word needs {count} letters or more",
    AlreadyFound => "already found",
    NotInDictionary => "not in the dictionary",
    NotAWord { reason: Box<Phrase> } => "not in the dictionary; {reason}",
    NotOnBoard { reason: Box<Phrase> } => "not on the board; {reason}",
    TracedSoFar { letters: String, reason: Box<Phrase> } => "you can trace {letters}, but {reason}",
    NoSuchDie { letter: String } => "no die shows {letter}",
    OnlyWithinFace { letter: String, face: String } => "{letter} comes only as {face}",
    DieIsUsed { letter: String } => "the {letter} is used already",
    DieIsApart { letter: String } => "no {letter} touches its end",
    Cancelled { names: String } => "cancelled; {names} found it too",
    CancelledByMany { names: String } => "cancelled; {names} and others found it too",

    // A step of the search
    WordsBeginSo { count: usize } => "{count} word begins so" | "{count} words begin so",
    StepToNoDie => "there is no die here, so turn back",
    StepToUsedDie => "the path has used this die, so turn back",
    StepIsPruned => "no word begins so; turn back",
    StepIsNotPruned => "no word begins so, but go on regardless",
    StepToShortWord => "a word, but too short",
    StepToOldWord => "a word, but found before",
    StepToNewWord => "a new word",

    // The mistakes of a solver
    SolverNeverSteps { directions: Box<Phrase> } =>
        "Your solver never steps {directions}. A die has up to eight neighbours.",
    Nor { first: Box<Phrase>, second: Box<Phrase> } => "{first}, nor {second}",
    Diagonally => "diagonally",
    UpLeft => "up and to the left",
    StraightUp => "straight up",
    UpRight => "up and to the right",
    StraightLeft => "straight to the left",
    StraightRight => "straight to the right",
    DownLeft => "down and to the left",
    StraightDown => "straight down",
    DownRight => "down and to the right",
    SolverReuses => "Your solver uses a die twice in one word. Mark each die while the path holds it, the first one too.",
    SolverNeverFrees =>
        "Your solver does not free a die when it returns, so later paths cannot use it. Unmark it before every return.",
    SolverStopsAtWord => "Your solver does not go on past a whole word. Keep the word, and still try the neighbours.",
    SolverWraps =>
        "Your solver steps across the edge of the board. Check the row and the column apart, against both their ends.",
    SolverSkipsStart { row: usize, column: usize } =>
        "Your solver does not start from every cell. It finds no word that starts in row {row}, column {column}.",
    SolverReadsPlainQ => "Your solver reads the Q die as Q alone. Under these rules it is QU.",
    SolverReadsQu => "Your solver reads the Q die as QU. Under these rules it is Q alone.",
    SolverMinLength { its: usize, ours: usize } =>
        "Your solver takes words from a length of {its}. Under these rules they count from a length of {ours}.",
    SolverRepeats => "Your solver prints a word more than once. A word counts once, however many paths spell it.",
    SolverPrintsNonWords =>
        "Your solver prints something that is not in the word list. It must print only words, from the same list.",
    SolverFindsNothing =>
        "Your solver finds no word at all. Check how it reads the board and the list, and their letter case.",
    NoMistakeExplains => "The words are wrong, and none of the usual mistakes explains how.",
    MoreIsWrong => "Something else is wrong too, which none of the usual mistakes explains.",
    MissingWord { word: String } => "It misses \"{word}\".",
    ExtraWord { word: String } => "It prints \"{word}\", which does not count.",
    RepeatedWord { word: String } => "It prints \"{word}\" more than once.",

    // Rulings
    CountsAsCommon => "counts, and is a common word",
    CountsAsRare => "counts, and is a rare word",
    DoesNotCount { reason: Box<Phrase> } => "does not count: {reason}",
    IsTooShort { count: usize } =>
        "it is too short; a word needs {count} letter or more" | "it is too short; a word needs {count} letters or more",
    IsName => "it is a name",
    IsAbbreviation => "it is an abbreviation",
    IsSlur => "it is a slur",
    IsBanned => "it is banned here",
    IsRude => "it is rude, and banned here",
    IsUnknown => "it is unknown to this word list",

    // Hints
    HintOfStart { count: usize, letters: String, row: usize, column: usize } =>
        "A word of {count} letter starts at the {letters} in row {row}, column {column}."
        | "A word of {count} letters starts at the {letters} in row {row}, column {column}.",
    HintOfLetters { count: usize, letters: String } =>
        "The word of {count} letter starts with {letters}." | "The word of {count} letters starts with {letters}.",
    HintOfWord { letters: String } => "The word is {letters}.",
    NoHintLeft => "No common word is left to hint at.",

    // Rules, clocks and boards
    PlainRules => "Plain",
    ClassicRules => "Classic",
    BigRules => "Big",
    SuperBigRules => "Super big",
    StanfordRules => "Stanford",
    WordHuntRules => "Word hunt",
    PuzzleRules => "Puzzle",
    PointsByLength { length: usize, count: u32, shortest: usize, most: u32, longest: usize } =>
        "Words of {length} letters or more: {count} point for {shortest} letters, {most} for {longest}."
        | "Words of {length} letters or more: {count} points for {shortest} letters, {most} for {longest}.",
    PointsByWord { length: usize, count: u32 } =>
        "Words of {length} letters or more: {count} point a word."
        | "Words of {length} letters or more: {count} points a word.",
    PuzzleTask { length: usize } => "Find every common word of {length} letters or more.",
    PuzzleBonus => "Rare and borderline words are a bonus.",
    QHasNoU => "Q has no U.",
    SharedCancels => "A word that two players find scores for neither.",
    SharedCancelsButSpelling => "A word that two players find scores for neither, unless it is a spelling word.",
    ComputerTakesTheRest => "The computer scores only the words that you miss.",
    AllKeep => "Everyone keeps all their words.",
    UniqueDoubles => "Everyone keeps all their words, and one that no rival found scores double.",
    SteadyClock => "Steady",
    BonusClock => "Bonus time",
    RefillClock => "Refill",
    StrikesClock => "Three strikes",
    WordsAddTime { count: u64 } => "Each word adds {count} seconds a letter.",
    WordsRefill => "Each word fills the clock again.",
    StrikesEndTurn => "Three wrong guesses end your turn.",
    EasyBoard => "Many common words.",
    MediumBoard => "As many common words as most rolls.",
    HardBoard => "Few common words.",
    AnyRoll => "The dice as they fall.",
    EasyPuzzle => "A few words to find.",
    MediumPuzzle => "About twice as many words as an easy puzzle.",
    HardPuzzle => "Many words to find.",

    // What sets some games apart from the usual ones of their rule set
    LettersOrMore { count: usize } => "{count}+ letters",
    PointsByLetter => "Points by letter",
    PointsOfRules { rules: Value } => "Points: {rules}",
    PlainQ => "Q without U",
    NoClock => "no clock",
    Drill => "Drill",
    WithOthers => "with others",

    // Names that the game gives
    You => "You",
    BeginnerBot => "Beginner bot",
    CasualBot => "Casual bot",
    ExpertBot => "Expert bot",
    PerfectBot => "Perfect bot",
    MatchedBot => "Matched bot",
    Numbered { name: Box<Phrase>, number: usize } => "{name} {number}",
    Team { number: usize } => "Team {number}",

    // Outcomes. A browser's history keeps these, so their keys and values must stay.
    NoWordsOnBoard => "No words on this board",
    NobodyPlayed => "Nobody played this round",
    GoalReached => "Goal reached!",
    PuzzleCleared => "Puzzle cleared!",
    WordsOfGoal { found: usize, count: usize } => "{found} of {count} word" | "{found} of {count} words",
    Points { count: u64 } => "{count} point" | "{count} points",
    YouWin => "You win!",
    YouWinRound { round: u32 } => "You win round {round}",
    Wins { names: Vec<Value> } => "{names} wins",
    WinsRound { names: Vec<Value>, round: u32 } => "{names} wins round {round}",
    Tie { names: Vec<Value> } => "{names} tie",
    TieInRound { names: Vec<Value>, round: u32 } => "{names} tie in round {round}",
    ManyTie { count: usize } => "{count} players tie",
    ManyTieInRound { count: usize, round: u32 } => "{count} players tie in round {round}",

    // Standings
    Lead { names: Vec<Value>, count: usize } => "{names} leads" | "{names} lead",
    ManyLead { count: usize } => "{count} players lead",
    AllAreLevel => "All are level",

    // Lessons
    LessonOfEnding { letters: String, count: usize } =>
        "Look for the ending -{letters}. You missed {count} word with it."
        | "Look for the ending -{letters}. You missed {count} words with it.",
    LessonOfNearWords { count: usize } =>
        "Add to the words that you find. A letter or an ending would have given you {count} more.",
    LessonOfAnagrams { count: usize } =>
        "Try the same letters in another order. That would have given you {count} more.",
    LessonOfCorner { corner: Box<Phrase>, count: usize } =>
        "Spend time in the {corner} corner. You missed {count} words there.",
    TopLeft => "top left",
    TopRight => "top right",
    BottomLeft => "bottom left",
    BottomRight => "bottom right",
    LessonOfFamily { letters: String, count: usize } => "Build on {letters}. You missed {count} words on those tiles.",
    LessonOfKnownWords => "These were the best of the well-known words.",
    Pace { count: usize, last: usize } =>
        "You found {count} word in the first third of the round, and {last} in the last."
        | "You found {count} words in the first third of the round, and {last} in the last.",

    // Refusals in a room
    NoRoom => "There is no room with that code. Check it, or ask the host for a new one.",
    NoSeat => "This game is over or has expired.",
    SeatIsElsewhere => "This seat is now in use on another device.",
    TooManyTabs => "This seat is open in too many tabs. Reload to play here.",
    NoLongerInRoom => "You are no longer in this room.",
    RoomIsEnded => "The host has ended this room.",
    RoomIsLocked => "The host has locked this room. Ask them to open it.",
    RoomIsFull { count: usize } => "The room is full: it seats {count} people.",
    RoundIsFull => "This round is full. Join when it is over.",
    OnlyHost => "Only the host can do that.",
    OnlyStartAndEnd => "While the host is away, you can only start and end rounds.",
    OnlyInRoom => "That can be done only in a room.",
    RoundIsUnderWay => "A round is under way.",
    NoRoundUnderWay => "No round is under way.",
    NotPlaying => "You are not playing a round just now.",
    NotOfThisRound => "That word is not part of this round.",
    NoHintsAmongRivals => "There are no hints when people play against each other.",
    OneDailyBoard => "There is one daily board a day.",
    NotToday => "That is not today's board. Check this device's date.",
    NobodyToPlay => "Nobody is here to play yet.",
    NameLength { count: usize } => "Give a name of 1 to {count} characters.",
    NameIsTaken => "Someone in the room has that name. Choose another.",
    NameIsKept => "Someone with that name was here before. Ask the host to let you back in, or choose another.",
    NameIsRude => "That name cannot be used here. Choose another; the host can change it.",
    ChooseHeir => "Choose who takes the room over, or end it for everyone.",
    HeirHasGone => "That player is no longer in the room.",
    TooManyComputers { count: usize } => "A room seats {count} computer players at most.",
    TooManyRounds { count: usize } => "A room plays {count} rounds at most. Save its results, and open a new one.",
    TeamCount { count: usize } => "A room has 2 to {count} teams, or none.",
    NoSuchTeam => "There is no such team.",
    RoomListTooLong { words: usize, bytes: usize } => "A room's list may have {words} words and {bytes} bytes at most.",
    NoFittingBoard => "No board fits these settings. Try another size or difficulty.",

    // Refusals of a server, of the site and of the tools
    TooManyGames => "Too many games were opened from this address. Wait a little.",
    TooManyWrongCodes => "Too many wrong codes were tried. Wait a minute.",
    TooManyMessages => "Too many messages at once. Slow down a little.",
    TooManyLookUps => "Too many look-ups at once. Wait a moment.",
    TooManyDeals => "That is a lot of new boards. Wait a moment.",
    ServerHasAllRooms => "The server has all the rooms that it can hold. Try again later.",
    ServerFailed => "The server could not do that. Try again.",
    ServerCannotStore => "The server could not store that. Try again in a moment.",
    ServerLacksMeanings => "The server cannot read the meanings of its word list.",
    RequestTookTooLong => "The request took too long. Try again.",
    RequestTooLong { limit: usize } => "A request may have {limit} bytes at most.",
    MessageTooLong { limit: usize } => "A message may have {limit} bytes at most.",
    TooMuchText { limit: usize } => "That is too much text: the limit is {limit} KiB.",
    UnreadableMessage { detail: String } => "The message cannot be read: {detail}. Reload the page.",
    NewerRound => "This round is from a newer version of the game. Reload the page.",
    NoPlayersWords => "Give the words of at least one player.",
    // What the page never asks, and so only another program can be told
    Unforeseen { detail: String } => "{detail}",

    // Errors of settings
    UnknownName { detail: &'static str, found: String, choices: String } =>
        "there is no {detail} called \"{found}\"; choose from {choices}",
    RoundTooLong { limit: u64 } => "a round may last {limit} seconds at most",
    BadOpponentSeed => "the opponent's seed must be a number",
    NoShelf { language: LanguageName } => "this server has no {language} word list. Choose another language",
    TitleTooLong { limit: usize } => "the title is past the limit of {limit} characters; use a smaller one",

    // Errors of boards
    EmptyBoard => "the board is empty; give its letters row by row, such as stng/eiae/drls/sepo",
    SeveralBoards { count: usize } =>
        "holds {count} boards, but only one was expected; give only one, or give the size if they are the rows of one",
    NotALetter { text: String, language: LanguageName } =>
        "'{text}' is not a letter in {language}; use its letters, and . for a blocked cell",
    EmptyCell { row: usize } => "row {row} has an empty cell; write . for a blocked cell",
    EmptyDie => "a die has no letter yet; fill in every die, with . for a blocked cell",
    NotSquare { count: usize, smaller: usize, larger: usize } =>
        "found {count} tiles, which do not fill a square; give {smaller} or {larger} tiles, or separate the rows with /",
    RaggedRow { row: usize, count: usize, expected: usize } =>
        "row {row} has {count} tile, not {expected}; make all rows the same length, with . for a blocked cell"
        | "row {row} has {count} tiles, not {expected}; make all rows the same length, with . for a blocked cell",
    OddTile { text: String } =>
        "the tile \"{text}\" cannot be played, since a tile has only letters, which count anywhere in a word; \
         give it one face, such as A or ED",
    TileTooLong { limit: usize } => "a tile is past the limit of {limit} letters; use a smaller one",
    TooManyCells { limit: usize } => "the board is past the limit of {limit} cells; use a smaller one",
    BoardTooWide { detail: &'static str, limit: usize } =>
        "{detail} is past the limit of {limit} rows and columns; use a smaller one",
    TooManyPaths { steps: u64 } =>
        "this board has too many paths that begin words, so the search gave up after {steps} steps; \
         use more varied letters, a smaller board or a list without long runs of one letter",

    // Errors of texts, lists and histories
    NotText => "is not a text file, or is UTF-16 without a byte order mark; save it as UTF-8 text or CSV",
    BadJson { detail: String } =>
        "starts as JSON, but is not valid JSON ({detail}); correct it, or save it as plain text",
    UnknownJson { detail: &'static str } => "is JSON of a kind that cannot be read; {detail}",
    NoWords { language: LanguageName } => "holds no words; write one {language} word a line",
    NoWordsKept { reason: Box<Phrase>, language: LanguageName } =>
        "holds no words ({reason}); write one {language} word a line",
    NoRoomForWords { size: String } => "no word of the list fits on a {size} board; use a larger size",
    TooManyWords { limit: usize } => "the spelling list is past the limit of {limit} words; use a smaller one",
    TooManyLines { limit: usize } => "the spelling list is past the limit of {limit} lines; use a smaller one",
    LineTooLong { limit: usize } => "a line is past the limit of {limit} characters; use a smaller one",
    TooManyGuesses { limit: usize } => "a player's list is past the limit of {limit} words; use a smaller one",
    TooManyPlayers { limit: usize } => "the game is past the limit of {limit} players; use a smaller one",
    TableTooLarge { limit: usize } => "the table is past the limit of {limit} rows and columns; use a smaller one",
    NoPlayers => "holds no players; start with a row such as Name,Words, and give each player a row",
    OtherFormat { name: &'static str } => "is {name}, not plain text; copy the words from it, or save it as plain text",
    GarbledText { name: &'static str, letter: String, language: LanguageName } =>
        "is not UTF-8, and read as {name} it has {letter}, which is no letter in {language}; save it as UTF-8",
    NoSuchColumn { text: String, count: usize } =>
        "has no column \"{text}\"; give the name in its header, or a number up to {count}",
    DamagedLink => "This link is damaged, or was cut short. Ask for it again, and copy all of it.",
    NewerLink => "This link is from a newer version of the game. Reload the page.",
    LinkTooLong { limit: usize } => "A link may have {limit} characters at most. Use a shorter list, or shorter clues.",
    DamagedHistory { detail: String } => "it is damaged ({detail}); export the history again",

    // Questions on how to read a text
    AsksFirstLine { text: String, line: usize } => "is \"{text}\" on line {line} a title, a header or neither?",
    AsksColumn { choices: String } => "which column holds the words: {choices}?",
    AsksSpaces { text: String } => "is \"{text}\" one entry, or two words?",
    AmbiguousTable => "does each player have a row, or a column?",

    // Notes on how a text was read
    GuessedEncoding { name: &'static str } =>
        "is not all UTF-8, and was read as {name}; if letters look wrong, save it as UTF-8",
    SkippedTitle { text: String, line: usize } => "skipped \"{text}\" on line {line} as a title",
    ReadAsOneBoard { size: String } => "was read as one board of {size}; an empty line would separate two boards",
    FoldedLetter { letter: String, letters: String } => "{letter} is read as {letters}",
    ReadAsUneven { size: String } => "the board is read as {size}; check that no row or column is missing",
    SpacesAsHoles => "the spaces at the ends of the rows are read as blocked cells",
    TilesInRows { size: String } => "the tiles stand one a line, and are read row by row as a {size} board",
    NamelessWords { text: String } => "the words from \"{text}\" on have no name, and are read as a player of their own",
    SeveralRows { text: String } => "\"{text}\" has several rows, which are read as different players",
    ListTitle { text: String } => "\"{text}\" is read as the title",
    ListHeading { text: String } => "\"{text}\" is read as a heading",
    LeftOut { text: String } => "left out: {text}",
    ForeignLetter { letter: String, language: LanguageName } =>
        "the boards’ language has no {letter}; is this list in {language}?",
    FewerOnPage { count: usize } =>
        "a page holds only {count} board, so that the type is large enough to read"
        | "a page holds only {count} boards, so that the type is large enough to read",
    StraySentence { text: String } => "\"{text}\" is left out, as a sentence with none of the words",
    CannotBeSpelled { text: String, language: LanguageName } =>
        "\"{text}\" is left out, since {language} tiles cannot spell it",
    EntryTooLong { text: String, count: usize } =>
        "\"{text}\" is left out, since it is past the limit of {count} characters",
    SentenceTooLong { text: String, count: usize } =>
        "\"{text}\" has a sentence past the limit of {count} characters, which is not used",
    SpelledOtherwise { text: String, letters: String } => "\"{text}\" is on the board as {letters}",
    HasBareQ { text: String } => "\"{text}\" has a Q with no U, so every Q is plain",
    TooLongForBoard { text: String, size: String } => "\"{text}\" is left out, since it is too long for a {size} board",
    SkippedEntries { count: usize, reason: Box<Phrase> } =>
        "skipped {count} entry: {reason}" | "skipped {count} entries: {reason}",
    SkippedAsHeading { count: usize, text: String, line: usize } =>
        "{count} as a title or header (\"{text}\", line {line})",
    SkippedAsNotLetters { count: usize, text: String, line: usize } =>
        "{count} with more than the alphabet's letters (\"{text}\", line {line})",
    SkippedAsNotOneWord { count: usize, text: String, line: usize } =>
        "{count} with several words or none (\"{text}\", line {line})",
    SkippedAsMeaning { count: usize, text: String, line: usize } =>
        "{count} as the meaning of a word (\"{text}\", line {line})",
    SkippedAsName { count: usize, text: String, line: usize } =>
        "{count} capitalised as a proper name (\"{text}\", line {line})",
    SkippedAsTooLong { count: usize, limit: usize, text: String, line: usize } =>
        "{count} past the limit of {limit} letters (\"{text}\", line {line})",
    IsHunspell =>
        "this is a Hunspell dictionary, which lacks most forms of its words, so use a full list, \
         such as one made from it by unmunch",
}

impl Phrase {
    /// What only a program can be told, since the page never asks for it.
    pub fn unforeseen(english: impl Into<String>) -> Self {
        Self::Unforeseen { detail: english.into() }
    }

    /// This, and after a semicolon another.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self::Both { first: self.into(), second: other.into() }
    }
}

impl From<Box<Phrase>> for Value {
    fn from(phrase: Box<Phrase>) -> Self {
        Self::from(*phrase)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Value::from(self.clone()).fmt(f)
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Value::from(self.clone()).serialize(to)
    }
}
