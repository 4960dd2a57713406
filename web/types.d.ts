// Generated from src/session/protocol by: UPDATE_TYPES=1 cargo test --lib typescript

/**
 * The best game of one variant of the rules.
 */
type BestGame = { rules: string, points: number, started: number, board: string,
/**
 * The game's.
 */
id: string, };

/**
 * What kind of refusal it is, for programs.
 */
type Cause = "bad_request" | "forbidden" | "not_found" | "no_seat" | "replaced" | "not_now" | "full" | "too_large" | "too_fast" | "unavailable";

/**
 * A kind of clock.
 */
type ClockOffer = { name: string,
/**
 * What it starts with unless the settings say, or null for the rule set's time. Zero is untimed.
 */
seconds: number | null,
/**
 * What it does, as a sentence.
 */
about: string, };

/**
 * How many words a player has so far.
 */
type Count = { seat: number, words: number, done: boolean, };

/**
 * A round whose board is not yet shown.
 */
type Countdown = { number: number, starts_in_ms: number, };

/**
 * All that is said of a string that someone looks up.
 */
type Definition = {
/**
 * As the word list spells it, or else as it was typed.
 */
word: string,
/**
 * Whether it is a word here.
 */
counts: boolean,
/**
 * Whether it is one that most players know.
 */
common: boolean,
/**
 * The ruling for programs: `common`, `rare`, `too_short`, `name`, `abbreviation`, `slur`, `banned`, `rude` or
 * `unknown`.
 */
reason: string,
/**
 * The ruling for people, as the rest of a sentence that starts with the word.
 */
ruling: string,
/**
 * One line for each sense.
 */
meanings: Array<string>, };

/**
 * The settings that say which words a drill can have.
 */
type DrillSettings = { language?: string | null, clean?: boolean | null, };

/**
 * A word of a drill.
 */
type Drilled = { length: number, found: boolean,
/**
 * Null until it is found, or the round is over.
 */
word: string | null, };

/**
 * Everyone's words and points, and all the answers.
 */
type Ending = { players: Array<Player>, winners: Array<number>, answers: Array<Word>,
/**
 * The teams that played, in order.
 */
teams: Array<Team>, spelling: Array<SpellingFind>, };

/**
 * A missed word in a lesson.
 */
type Example = {
/**
 * The player's own word that leads to it.
 */
from: string | null,
/**
 * Its usual meaning, where one was looked up.
 */
meaning: string | null, word: string,
/**
 * As the tiles spell it, which is the same for `côte` and `côté`.
 */
letters: string, points: number,
/**
 * Each cell as its row and its column.
 */
path: Array<[number, number]>, common: boolean, };

/**
 * What a file says.
 */
type FileText = { text: string, notes: Array<string>, };

/**
 * A word that a seat found.
 */
type Find = { hinted: boolean,
/**
 * Who found it, in a round's list of words.
 */
seat?: number,
/**
 * In a result, whether it was lost to another seat.
 */
cancelled?: boolean,
/**
 * In a result, whether nobody else found it.
 */
unique?: boolean, word: string,
/**
 * As the tiles spell it, which is the same for `côte` and `côté`.
 */
letters: string, points: number,
/**
 * Each cell as its row and its column.
 */
path: Array<[number, number]>, common: boolean, };

/**
 * One player's finished game. Its words and scores are kept as they were, whatever becomes of the word list.
 */
type Game = {
/**
 * The same in every copy of a history, so that an import adds no game twice.
 */
id: string,
/**
 * In seconds since 1970.
 */
started: number,
/**
 * The day of a daily board or puzzle, since 1970.
 */
day: number | null,
/**
 * The round, without its players.
 */
spec: { board: string, language: string, rules: { name: string }, drill?: Array<string> },
/**
 * The computer's level, `none`, or `people`.
 */
opponent: string,
/**
 * The final score.
 */
points: number,
/**
 * That of the best rival, if there was one.
 */
opponent_points: number | null,
/**
 * In the order found.
 */
words: Array<string>,
/**
 * The milliseconds into the round of each. A game from an older history may have none.
 */
times: Array<number>,
/**
 * How long the round lasted.
 */
elapsed_ms: number,
/**
 * Those of the words that a hint led to.
 */
hinted: Array<string>,
/**
 * The common words that were not found.
 */
missed: Array<string>,
/**
 * How many common words were found.
 */
common_found: number,
/**
 * How many there were.
 */
common_total: number,
/**
 * Whether it was played with no hint, and with no word allowed on the way.
 */
is_unaided: boolean,
/**
 * The rating that this game alone earns, if it is of a kind that is rated.
 */
performance: number | null, };

/**
 * What a page asks for when it joins a room.
 */
type Join = {
/**
 * What the others see.
 */
name: string,
/**
 * Whether the player keeps rude words off. They are then shown none but their own, even if the room allows them.
 */
clean?: boolean, };

/**
 * One word of a list.
 */
type Judged = {
/**
 * As the word list spells it, or else as it was typed.
 */
word: string,
/**
 * What it earns.
 */
points: number,
/**
 * `good`, `cancelled` or the phrase of a refusal.
 */
verdict: string,
/**
 * The same as a sentence, for any but a good word.
 */
reason?: string, };

/**
 * What a page sends to give a room back to its maker.
 */
type Key = {
/**
 * The token that the room was opened with.
 */
token: string, };

/**
 * What a room is for.
 */
type Kind = "solo" | "daily" | "room";

/**
 * A language that has a word list.
 */
type LanguageOffer = { code: string, name: string,
/**
 * Whether it has a list of rude words, without which no round is clean.
 */
screened: boolean,
/**
 * Whether its words have built-in meanings.
 */
has_meanings: boolean,
/**
 * For each run of tile letters, the characters that stand for it.
 */
folding: { [key in string]: string }, };

/**
 * One thing to learn.
 */
type Lesson = {
/**
 * `ending`, `near`, `anagram`, `corner`, `family` or `known`.
 */
kind: string,
/**
 * The lesson as a sentence or two.
 */
text: string,
/**
 * The cells that it is about, if any.
 */
cells: Array<[number, number]>,
/**
 * Missed words that show it.
 */
words: Array<Example>, };

/**
 * A string to rule on and to define, and the kind of round that it is meant for.
 */
type LookUp = {
/**
 * As it was typed.
 */
word: string,
/**
 * The usual language, if this is missing.
 */
language?: string,
/**
 * True, if this is missing.
 */
clean?: boolean,
/**
 * That of the usual rules, if this is missing.
 */
min_length?: number, };

/**
 * A message to a page.
 */
type Message = { "type": "state" } & State | { "type": "seats", seats: Array<Seat>, } | { "type": "results", csv: string, } | { "type": "verdict" } & Verdict | { "type": "counts", counts: Array<Count>, } | { "type": "hint", text: string, path: Array<[number, number]>, } | { "type": "pong" } | { "type": "error" } & Refused;

/**
 * A word that all missed.
 */
type Missed = { word: string, points: number, };

/**
 * What a page asks for when it opens a room.
 */
type NewRoom = { kind: Kind, name?: string,
/**
 * The player's date, in days since 1970.
 */
day?: number, settings?: Settings, };

/**
 * A common word, and how often it was missed.
 */
type OftenMissed = {
/**
 * As it is spelled.
 */
word: string,
/**
 * In how many games.
 */
times: number, };

/**
 * What can be played here.
 */
type Options = {
/**
 * The language of a round that names none.
 */
language: string,
/**
 * Whether the server was told to play that one, so that a page should not start in its browser's.
 */
language_is_set: boolean, languages: Array<LanguageOffer>, rules: Array<RulesOffer>, clocks: Array<ClockOffer>,
/**
 * Whether every round is clean, whatever its settings.
 */
always_clean: boolean,
/**
 * Where phones reach the server.
 */
lan_url: string | null, };

/**
 * When the words were found.
 */
type Pace = {
/**
 * How long the round lasted.
 */
elapsed_ms: number,
/**
 * How many words each sixth of it had.
 */
words: [number, number, number, number, number, number],
/**
 * The same as a sentence.
 */
text: string, };

/**
 * A message from a page.
 */
type PageRequest = { "type": "hello" } & Ticket | { "type": "guess", round: number, id: number, word: string, } | { "type": "hint" } | { "type": "done" } | { "type": "leave", heir?: number, } | { "type": "ping" } | { "type": "start" } | { "type": "end" } | { "type": "close" } | { "type": "settings", settings: Settings, } | { "type": "handicap", seat: number, on: boolean, } | { "type": "add_computer", opponent: string, } | { "type": "remove", seat: number, } | { "type": "readmit", seat: number, } | { "type": "reset_totals" } | { "type": "watch", on: boolean, } | { "type": "lock", on: boolean, } | { "type": "rename", seat: number, name: string, } | { "type": "teams", count: number, } | { "type": "team", seat: number, team: number, } | { "type": "spelling", words: Array<string>, } | { "type": "results" };

/**
 * How one player ended a round.
 */
type Player = { seat: number, name: string, handicap: boolean, points: number, words: Array<Find>, };

/**
 * Where a player stands.
 */
type Progress = { stats: Stats,
/**
 * The `drill` of the settings of a drill.
 */
drill: Array<string>, };

/**
 * A history to sum up.
 */
type ProgressRequest = {
/**
 * Oldest first.
 */
games: Array<Game>,
/**
 * In seconds since 1970.
 */
now: number, settings: DrillSettings, };

/**
 * A puzzle as one seat sees it.
 */
type Puzzle = {
/**
 * How many of the common words are found.
 */
found: number,
/**
 * How many there are.
 */
total: number,
/**
 * How many rare words are found.
 */
bonus: number,
/**
 * Each length that still has common words, shortest first, with their number.
 */
left: Array<[number, number]>,
/**
 * For each cell, row by row, how many of them start there. It is null until `starts_after` words are found.
 */
starts: Array<number> | null,
/**
 * How many words that takes.
 */
starts_after: number,
/**
 * For each cell, whether one of them passes through it. All can be traced on those cells.
 */
needed: Array<boolean>, };

/**
 * The rating after a game.
 */
type Rated = { started: number, rating: number, };

/**
 * A round to judge.
 */
type RefereeRequest = {
/**
 * In any way of typing one.
 */
board: string, players: Array<TypedPlayer>,
/**
 * More players, as a spreadsheet with a row or a column for each.
 */
table?: string, settings: Settings, };

/**
 * A round that has been judged.
 */
type Refereed = { report: TableReport, faces: Array<Array<string>>,
/**
 * Every word of the board, with its path. With a handicap, those a letter too short are here too.
 */
answers: Array<Word>, notes: Array<string>, };

/**
 * Why a request changes nothing.
 */
type Refused = {
/**
 * For programs.
 */
cause: Cause,
/**
 * A sentence for the player.
 */
message: string,
/**
 * The id of a guess that it is no use sending again.
 */
id?: number, };

/**
 * A game's lessons, and then all its words.
 */
type Review = {
/**
 * In the written form.
 */
board: string,
/**
 * What each die shows, row by row.
 */
faces: Array<Array<string>>,
/**
 * The most worth learning first.
 */
lessons: Array<Lesson>,
/**
 * Null for a puzzle, and for a game whose times were not kept.
 */
pace: Pace | null,
/**
 * The player's words, in the order found.
 */
found: Array<Word>,
/**
 * The others: the common ones first, and of each kind the longest.
 */
missed: Array<Word>, };

/**
 * A game to review.
 */
type ReviewRequest = { game: Game,
/**
 * The games before it, oldest first. Only the latest 30 matter.
 */
earlier: Array<Game>,
/**
 * Whether the player now keeps rude words off, even if that game allowed them.
 */
clean: boolean, };

/**
 * A review, with the settings that play its board again.
 */
type Reviewed = { review: Review, challenge: Settings, };

/**
 * A round, as one seat sees it.
 */
type Round = { number: number,
/**
 * What each die shows, row by row. A blocked cell's is empty.
 */
faces: Array<Array<string>>, language: string,
/**
 * The settings that play this round again.
 */
challenge: Settings,
/**
 * What the seat's words score under those settings. Null until the round is over.
 */
challenge_score: number | null,
/**
 * The seat's own time, or for someone who only watches, the most that anyone has.
 */
left_ms: number | null,
/**
 * How many more wrong guesses end the seat's turn, if they are counted.
 */
strikes_left: number | null,
/**
 * What each tile is worth, row by row, if letters score.
 */
tile_points: Array<number> | null, puzzle: Puzzle | null,
/**
 * The words that the board was made to drill.
 */
drill: Array<Drilled>,
/**
 * Null for someone who came after the round.
 */
min_length: number | null, can_hint: boolean,
/**
 * How many words a team aims for.
 */
goal: number | null,
/**
 * The seat's own words, or all of a team's.
 */
words: Array<Find>, score: number, counts: Array<Count>,
/**
 * What becomes of a shared word, as a sentence.
 */
rule: string,
/**
 * How many words of a spelling list the board was made to hold.
 */
spelling_words: number,
/**
 * Null until the round is over.
 */
result: Ending | null,
/**
 * What the seat's history should keep. Null until the round is over.
 */
game: Game | null, };

/**
 * The latest round, by its phase.
 */
type RoundState = { "phase": "countdown" } & Countdown | { "phase": "playing" } & Round | { "phase": "over" } & Round;

/**
 * A rule set.
 */
type RulesOffer = { name: string, size: string, min_length: number,
/**
 * Zero is untimed.
 */
seconds: number,
/**
 * The usual opponent.
 */
opponent: string,
/**
 * The rules in a few sentences.
 */
about: string,
/**
 * The one of them that says what becomes of a shared word.
 */
rule: string, };

/**
 * One player's result.
 */
type Scored = { name: string, points: number, handicap: boolean, words: Array<Judged>, };

/**
 * A seat in a room.
 */
type Seat = { id: number, name: string,
/**
 * The computer's level.
 */
opponent: string | null, handicap: boolean,
/**
 * The points of the finished rounds since the last reset, but for those of co-op.
 */
total: number, online: boolean,
/**
 * Whether the host has said that it may be joined again by name.
 */
readmitted: boolean,
/**
 * Whether they sit out of the rounds.
 */
watching: boolean,
/**
 * Counted from zero.
 */
team: number | null, };

/**
 * The choices for the next round, named as on the command line. What is left out is the rule set's, or the server's.
 */
type Settings = { rules?: string | null, language?: string | null, size?: string | null, seconds?: number | null, min_length?: number | null, scoring?: string | null, plain_q?: boolean | null, difficulty?: string | null, clean?: boolean | null, coop?: boolean,
/**
 * Who plays against a lone player.
 */
opponent?: string | null,
/**
 * The board of the next round only.
 */
board?: string | null,
/**
 * Makes the boards and the computer's play the same every time.
 */
seed?: number | null,
/**
 * With `board`, makes the opponent find the words that it found before. It is text, since it has 64 bits.
 */
opponent_seed?: string | null,
/**
 * What becomes of a shared word in a room: `cancel`, `keep` or `double`.
 */
shared?: string | null, clock?: string | null,
/**
 * The rating that the matched opponent follows.
 */
rating?: number | null,
/**
 * Words for the next board only, the most wanted first. It holds the first few that fit.
 */
drill?: Array<string> | null, };

/**
 * Pages as SVG, whose units are points.
 */
type Sheets = { title: string, pages: Array<string>,
/**
 * The pages of the answer key.
 */
key: Array<string>,
/**
 * In the written form.
 */
boards: Array<string>, notes: Array<string>, };

/**
 * Which sheets to make. The keys mean what the options of `print` do.
 */
type SheetsRequest = {
/**
 * A spelling list, as a teacher keeps it.
 */
list?: string,
/**
 * Their `difficulty` is that of the boards, or with a list, the level of the sheets.
 */
settings: Settings,
/**
 * How many boards, if there is no list.
 */
count?: number,
/**
 * Whether to make a list's sheets at all three levels.
 */
levels?: boolean,
/**
 * `bank`, `clues` or `none`.
 */
hints?: string, title?: string,
/**
 * `a4` or `letter`.
 */
paper?: string,
/**
 * 1, 2 or 4.
 */
per_page?: number, };

/**
 * A board to solve.
 */
type SolveRequest = {
/**
 * In any way of typing one.
 */
board: string, settings: Settings, };

/**
 * A board with its words.
 */
type Solved = {
/**
 * In the written form.
 */
board: string, faces: Array<Array<string>>,
/**
 * Whether no rude word can be spelled on it.
 */
clean: boolean, points: number,
/**
 * The common words first, and of each kind those with the most points.
 */
words: Array<SolvedWord>, notes: Array<string>, };

/**
 * A word of a solved board.
 */
type SolvedWord = {
/**
 * As many more paths as it takes to pass through every tile that the word can use.
 */
other_paths: Array<Array<[number, number]>>, word: string,
/**
 * As the tiles spell it, which is the same for `côte` and `côté`.
 */
letters: string, points: number,
/**
 * Each cell as its row and its column.
 */
path: Array<[number, number]>, common: boolean, };

/**
 * A spelling word at the end of its round. It is shown as it is written.
 */
type SpellingFind = { finders: Array<number>, word: string,
/**
 * As the tiles spell it, which is the same for `côte` and `côté`.
 */
letters: string, points: number,
/**
 * Each cell as its row and its column.
 */
path: Array<[number, number]>, common: boolean, };

/**
 * A list to read.
 */
type SpellingRequest = {
/**
 * As a teacher keeps it.
 */
list: string, settings: Settings, };

/**
 * A room's spelling list, without its words.
 */
type SpellingState = { words: number,
/**
 * How many of them have not yet been on a board. After the last, the list starts again.
 */
left: number, };

/**
 * What a list holds.
 */
type SpellingWords = {
/**
 * As they are written. They fit in one message.
 */
words: Array<string>, notes: Array<string>, };

/**
 * All that one member may know of a room.
 */
type State = { code: string, kind: Kind,
/**
 * The day of a daily board, since 1970.
 */
day: number | null, you: number, host: number,
/**
 * Who opened the room.
 */
maker: number,
/**
 * Who runs the room: its maker, unless they have handed it over. They are its host whenever they are there.
 */
owner: number, settings: Settings, seats: Array<Seat>,
/**
 * Those who have left or were removed, and can be let back in.
 */
departed: Array<Seat>,
/**
 * Who has a place in the standings, of the seats and the departed, the highest total first.
 */
standings: Array<number>,
/**
 * For the owner, once a round is over, everyone's results as a spreadsheet.
 */
csv: string | null, round: RoundState | null,
/**
 * Whether newcomers are kept out.
 */
locked: boolean,
/**
 * The total of each team. There may be none.
 */
teams: Array<number>,
/**
 * What will become of a shared word in the next round, as a sentence.
 */
rule: string, spelling: SpellingState | null, };

/**
 * The sums of some games.
 */
type Stats = {
/**
 * How many there are.
 */
game_count: number,
/**
 * How many ended with more points than any rival's.
 */
won: number,
/**
 * The rating after each rated game, oldest first.
 */
ratings: Array<Rated>,
/**
 * One for each variant of the rules, the most played first.
 */
records: Array<BestGame>,
/**
 * The same.
 */
trends: Array<Trend>,
/**
 * Of those found without a hint.
 */
longest_words: Array<string>,
/**
 * Of the common words.
 */
most_missed: Array<OftenMissed>,
/**
 * For each game, whether it could set a record and move the rating.
 */
are_fair: Array<boolean>, };

/**
 * The result of a table game.
 */
type TableReport = { board: string,
/**
 * What becomes of a shared word, as a sentence.
 */
rule: string,
/**
 * In the order of their lists.
 */
players: Array<Scored>,
/**
 * The names of those with the most points.
 */
winners: Array<string>,
/**
 * The best words that nobody found.
 */
missed: Array<Missed>, };

/**
 * How a team ended a round.
 */
type Team = {
/**
 * Counted from zero.
 */
team: number,
/**
 * Each word counts once, however many of the team found it.
 */
points: number, seats: Array<number>, };

/**
 * A file to read.
 */
type TextRequest = { bytes: Array<number>,
/**
 * Their language helps to tell one code page from another.
 */
settings: Settings, };

/**
 * All that it takes to sit in a seat.
 */
type Ticket = {
/**
 * Names the room.
 */
code: string,
/**
 * The seat's secret.
 */
token: string, };

/**
 * How much of each board was found, in the latest games of one variant.
 */
type Trend = {
/**
 * The variant's name.
 */
rules: string,
/**
 * The percentage of the common words, oldest first.
 */
shares: Array<number>, };

/**
 * One player, with their words as they were typed up.
 */
type TypedPlayer = { name: string, handicap: boolean, words: string, };

/**
 * What a guess came to. `id` is the one that the page gave it.
 */
type Verdict = { id: number, good: Find, score: number, } | { id: number, refusal: string, reason: string, };

/**
 * A word on the board.
 */
type Word = { word: string,
/**
 * As the tiles spell it, which is the same for `côte` and `côté`.
 */
letters: string, points: number,
/**
 * Each cell as its row and its column.
 */
path: Array<[number, number]>, common: boolean, };
