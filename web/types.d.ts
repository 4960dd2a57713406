// Generated from src/session/protocol by: UPDATE_TYPES=1 cargo test --lib typescript

/**
 * What kind of refusal it is, for programs.
 */
type Cause = "bad_request" | "forbidden" | "not_found" | "no_seat" | "replaced" | "not_now" | "full" | "too_large" | "too_fast" | "unavailable";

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
 * Everyone's words and points, and all the answers.
 */
type Ending = { players: Array<Player>, winners: Array<number>, answers: Array<Word>, };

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
 * What a page asks for when it joins a room.
 */
type Join = {
/**
 * What the others see.
 */
name: string, };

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
 * For each run of tile letters, the characters that stand for it.
 */
folding: { [key in string]: string }, };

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
type Message = { "type": "state" } & State | { "type": "verdict" } & Verdict | { "type": "counts", counts: Array<Count>, } | { "type": "hint", text: string, path: Array<[number, number]>, } | { "type": "pong" } | { "type": "error" } & Refused;

/**
 * What a page asks for when it opens a room.
 */
type NewRoom = { kind: Kind, name?: string,
/**
 * The player's date, in days since 1970.
 */
day?: number, settings?: Settings, };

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
language_is_set: boolean, languages: Array<LanguageOffer>, rules: Array<RulesOffer>,
/**
 * Whether every round is clean, whatever its settings.
 */
always_clean: boolean,
/**
 * Where phones reach the server.
 */
lan_url: string | null, };

/**
 * A message from a page.
 */
type PageRequest = { "type": "hello" } & Ticket | { "type": "guess", round: number, id: number, word: string, } | { "type": "hint" } | { "type": "done" } | { "type": "leave" } | { "type": "ping" } | { "type": "start" } | { "type": "end" } | { "type": "settings", settings: Settings, } | { "type": "handicap", seat: number, on: boolean, } | { "type": "add_computer", opponent: string, } | { "type": "remove", seat: number, } | { "type": "readmit", seat: number, } | { "type": "reset_totals" };

/**
 * How one player ended a round.
 */
type Player = { seat: number, name: string, handicap: boolean, points: number, words: Array<Find>, };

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
challenge_score: number | null, left_ms: number | null,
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
 * Null until the round is over.
 */
result: Ending | null, };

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
about: string, };

/**
 * A seat in a room.
 */
type Seat = { id: number, name: string,
/**
 * The computer's level.
 */
opponent: string | null, handicap: boolean,
/**
 * The points of all finished rounds.
 */
total: number, online: boolean,
/**
 * Whether the host has said that it may be joined again by name.
 */
readmitted: boolean, };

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
opponent_seed?: string | null, };

/**
 * All that one member may know of a room.
 */
type State = { code: string, kind: Kind,
/**
 * The day of a daily board, since 1970.
 */
day: number | null, you: number, host: number,
/**
 * Who opened the room. They are its host whenever they are there.
 */
maker: number, settings: Settings, seats: Array<Seat>, round: RoundState | null, };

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
