// Generated from src/session/protocol by: UPDATE_TYPES=1 cargo test --lib typescript

/**
 * The key of an earlier link, and its sender.
 */
type Answered = { key: number, name: string, };

/**
 * The best game of one variant of the rules.
 */
type BestGame = { rules: string,
/**
 * The parts of that name, for a page to translate.
 */
variant: Array<Value>, points: number, started: number, board: string,
/**
 * The game's.
 */
id: string, };

/**
 * What kind of refusal it is, for programs.
 */
type Cause = "bad_request" | "forbidden" | "not_found" | "no_seat" | "replaced" | "not_now" | "full" | "too_large" | "too_fast" | "unavailable";

/**
 * What a cell is.
 */
type CellRole = "title" | "header" | "word" | "clue" | "player" | "left_out";

/**
 * A table to write.
 */
type Cells = { rows: Array<Array<string>>, };

/**
 * A kind of clock.
 */
type ClockOffer = { name: string,
/**
 * What it is called.
 */
title: Phrase,
/**
 * What it starts with unless the settings say, or null for the rule set's time. Zero is untimed.
 */
seconds: number | null,
/**
 * What it does, as a sentence. The steady clock has none.
 */
about: string, about_phrase: Phrase | null,
/**
 * Whether a good word gives more time.
 */
gains_time: boolean, };

/**
 * A column that could hold the words.
 */
type ColumnChoice = {
/**
 * From 1.
 */
number: number,
/**
 * Its header, or else its first cell.
 */
name: string,
/**
 * Whether the reading takes words from it.
 */
has_words: boolean, };

/**
 * The lists of both on one board.
 */
type Compared = { faces: Array<Array<string>>, own: DuelList, theirs: DuelList,
/**
 * What both found.
 */
cancelled: Array<Word>, };

/**
 * What a person has said of a text. It overrules every rule.
 */
type Corrections = {
/**
 * What the first line is, or below a plain title, the line that is in doubt.
 */
first_line?: LineRole | null,
/**
 * What any line is, by its number.
 */
lines?: Record<number, LineRole>,
/**
 * The column of the words: its number from 1, its name, or `all`.
 */
column?: string | null,
/**
 * Where the players of a table are.
 */
players?: PlayersIn | null, };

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
 * The same for a page to translate.
 */
phrase: Phrase,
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
 * What a link carries, and its key.
 */
type DuelLink = { data: string, key: number, };

/**
 * The words that only one found, the best first.
 */
type DuelList = { points: number, words: Array<Word>, };

/**
 * What to send. It needs a link that it answers, or a board, or both.
 */
type DuelRequest = { name: string, answering?: Received | null, next?: OwnRound | null, };

/**
 * Everyone's words and points, and all the answers.
 */
type Ending = { players: Array<Player>, winners: Array<number>,
/**
 * How the round came out, for a whole room to read.
 */
headline: Phrase,
/**
 * The same for this seat, which it may call "you".
 */
outcome: Phrase, answers: Array<Word>,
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
 * What is special about a word.
 */
type Feat = "long" | "best";

/**
 * What a file says.
 */
type FileText = { text: string,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

/**
 * A word that a seat found.
 */
type Find = { hinted: boolean,
/**
 * What is special about it, if anything is.
 */
feat?: Feat,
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
 * What one call finds in its cell.
 */
type Finding = "blocked" | "used" | "pruned" | "dead_prefix" | "prefix" | "short_word" | "old_word" | "new_word";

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
 * Whether that was begun after its day.
 */
is_late?: boolean,
/**
 * The round, without its players.
 */
spec: { board: string, language: string, is_clean: boolean, drill?: Array<string>, rules: { name: string, min_length: number, scoring: string, plain_q: boolean, time_ms: number, clock?: string } },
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
 * What a student's solver printed for a board.
 */
type GradeRequest = {
/**
 * In any way of typing one.
 */
board: string, settings: Settings, printed: string,
/**
 * The text of the course's word list, in place of the built-in words.
 */
list: string | null, };

/**
 * What is wrong with it.
 */
type Graded = { faces: Array<Array<string>>,
/**
 * How many words the board has.
 */
word_count: number, missing: Array<string>, extra: Array<string>, repeated: Array<string>,
/**
 * The likeliest mistake first. There are none if all is right.
 */
remarks: Array<ShownRemark>,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

/**
 * What one pupil found.
 */
type HandIn = {
/**
 * The homework's id, title and words, so that any of the teacher's devices can take it.
 */
homework: number, title: string, words: Array<string>,
/**
 * Tells two pupils of one name apart.
 */
pupil: number, name: string,
/**
 * The places of the words that were found, in order.
 */
found: Array<number>, };

/**
 * What a pupil is told of the words.
 */
type Help = "starts" | "bank" | "clues" | "none";

/**
 * Homework to set.
 */
type HomeworkRequest = {
/**
 * A spelling list, as a teacher keeps it.
 */
list: string, corrections: Corrections,
/**
 * For a list that has no title of its own.
 */
title: string, help: Help, lower_case: boolean, large_print: boolean, settings: Settings, };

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
clean?: boolean,
/**
 * The token that the seat is to have: 32 random hexadecimal digits. With one, asking again gives the same seat.
 */
token?: string, };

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
reason?: string,
/**
 * The same for a page to translate.
 */
phrase?: Phrase, };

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
 * A language, as a phrase names it.
 */
type LanguageName = {
/**
 * Such as `fr`.
 */
code: string,
/**
 * In English.
 */
name: string, };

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
 * The same for a page to translate.
 */
phrase: Phrase,
/**
 * The cells that it is about, if any.
 */
cells: Array<[number, number]>,
/**
 * Missed words that show it.
 */
words: Array<Example>, };

/**
 * What a line is.
 */
type LineRole = "title" | "header" | "data" | "left_out";

/**
 * What a link carries.
 */
type LinkData = { data: string, };

/**
 * How a list is proposed to be read, and what would come of that.
 */
type ListProposal = { reading: Reading, title: string | null,
/**
 * As they are written.
 */
words: Array<string>,
/**
 * Why no sheet can be made of it, such as that it has no words.
 */
problem: Phrase | null,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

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
 * A word, and how its round stands.
 */
type MeaningRequest = { word: string,
/**
 * With the board.
 */
settings: Settings,
/**
 * The words so far.
 */
found: Array<string>, };

/**
 * A message to a page.
 */
type Message = { "type": "state" } & State | { "type": "seats", seats: Array<Seat>, } | { "type": "results", csv: string, } | { "type": "verdict" } & Verdict | { "type": "counts", counts: Array<Count>, } | { "type": "hint", text: string, phrase: Phrase, path: Array<[number, number]>, } | { "type": "pong" } | { "type": "error" } & Refused;

/**
 * A word that all missed.
 */
type Missed = { word: string, points: number, };

/**
 * What a solver does wrong.
 */
type Mistake = "direction" | "reuse" | "no_backtrack" | "stops_at_word" | "wraps" | "start_cells" | "qu" | "min_length" | "repeats" | "too_slow" | "failed";

/**
 * What a page asks for when it opens a room.
 */
type NewRoom = { kind: Kind, name?: string,
/**
 * The player's date, in days since 1970.
 */
day?: number,
/**
 * Whether `day` is an earlier one instead, whose board or puzzle does not count for a streak.
 */
late?: boolean, settings?: Settings,
/**
 * A puzzle that was begun in another room, whose board the settings give.
 */
resume?: Resumed, };

/**
 * A board to play. Nothing is said of the sender's words.
 */
type NextBoard = { board: string,
/**
 * Its day since 1970, if it is that day's board or puzzle here too, and is not yet played.
 */
day: number | null, };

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
 * A duel, as its reader sees it.
 */
type OpenedDuel = {
/**
 * Tells the link from any other.
 */
key: number, from: string,
/**
 * The link that it answers, if any.
 */
answers: Answered | null,
/**
 * What deals another board by its rules.
 */
settings: Settings,
/**
 * The result that it brings.
 */
last: Compared | null,
/**
 * The board that it asks the reader to play.
 */
next: NextBoard | null,
/**
 * The result on that board, once the reader has.
 */
played: Compared | null,
/**
 * With both those results.
 */
tally: Tally, };

/**
 * What a link turns out to be.
 */
type OpenedLink = { "kind": "homework" } & Practice | { "kind": "hand_in" } & HandIn;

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
 * The levels of the computer that a room can seat.
 */
computers: Array<string>,
/**
 * The rules for shared words that can be chosen.
 */
sharings: Array<string>,
/**
 * The most teams of a room.
 */
most_teams: number,
/**
 * Whether every round is clean, whatever its settings.
 */
always_clean: boolean,
/**
 * Where phones reach the server.
 */
lan_url: string | null, };

/**
 * A round that the sender has played.
 */
type OwnRound = {
/**
 * With its board. In a reply, the rules are those of the link that it answers.
 */
settings: Settings, day: number | null, words: Array<string>, };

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
text: string,
/**
 * The same for a page to translate.
 */
phrase: Phrase, };

/**
 * A message from a page.
 */
type PageRequest = { "type": "hello" } & Ticket | { "type": "guess", round: number, id: number, word: string, } | { "type": "hint" } | { "type": "done" } | { "type": "pause", on: boolean, } | { "type": "leave", heir?: number, } | { "type": "ping" } | { "type": "start" } | { "type": "end" } | { "type": "close" } | { "type": "settings", settings: Settings, } | { "type": "handicap", seat: number, on: boolean, } | { "type": "add_computer", opponent: string, } | { "type": "remove", seat: number, } | { "type": "readmit", seat: number, } | { "type": "reset_totals" } | { "type": "watch", on: boolean, } | { "type": "lock", on: boolean, } | { "type": "rename", seat: number, name: string, } | { "type": "teams", count: number, } | { "type": "team", seat: number, team: number, } | { "type": "spelling", words: Array<string>, } | { "type": "results" };

/**
 * Something to say to a person: a `key`, and the values for the placeholders of its text.
 *
 * A value called `detail` is English for a terminal or a program, which translations leave out.
 */
type Phrase = { "key": "sentence", reason: Phrase, }
  | { "key": "both", first: Phrase, second: Phrase, }
  | { "key": "on_line", line: number, reason: Phrase, }
  | { "key": "time_is_up" }
  | { "key": "too_short", count: number, }
  | { "key": "already_found" }
  | { "key": "not_in_dictionary" }
  | { "key": "not_a_word", reason: Phrase, }
  | { "key": "not_on_board", reason: Phrase, }
  | { "key": "traced_so_far", letters: string, reason: Phrase, }
  | { "key": "no_such_die", letter: string, }
  | { "key": "only_within_face", letter: string, face: string, }
  | { "key": "die_is_used", letter: string, }
  | { "key": "die_is_apart", letter: string, }
  | { "key": "cancelled", names: string, }
  | { "key": "cancelled_by_many", names: string, }
  | { "key": "words_begin_so", count: number, }
  | { "key": "step_to_no_die" }
  | { "key": "step_to_used_die" }
  | { "key": "step_is_pruned" }
  | { "key": "step_is_not_pruned" }
  | { "key": "step_to_short_word" }
  | { "key": "step_to_old_word" }
  | { "key": "step_to_new_word" }
  | { "key": "solver_never_steps", directions: Phrase, }
  | { "key": "nor", first: Phrase, second: Phrase, }
  | { "key": "diagonally" }
  | { "key": "up_left" }
  | { "key": "straight_up" }
  | { "key": "up_right" }
  | { "key": "straight_left" }
  | { "key": "straight_right" }
  | { "key": "down_left" }
  | { "key": "straight_down" }
  | { "key": "down_right" }
  | { "key": "solver_reuses" }
  | { "key": "solver_never_frees" }
  | { "key": "solver_stops_at_word" }
  | { "key": "solver_wraps" }
  | { "key": "solver_skips_start", row: number, column: number, }
  | { "key": "solver_reads_plain_q" }
  | { "key": "solver_reads_qu" }
  | { "key": "solver_min_length", its: number, ours: number, }
  | { "key": "solver_repeats" }
  | { "key": "solver_prints_non_words" }
  | { "key": "solver_finds_nothing" }
  | { "key": "no_mistake_explains" }
  | { "key": "more_is_wrong" }
  | { "key": "missing_word", word: string, }
  | { "key": "extra_word", word: string, }
  | { "key": "repeated_word", word: string, }
  | { "key": "counts_as_common" }
  | { "key": "counts_as_rare" }
  | { "key": "does_not_count", reason: Phrase, }
  | { "key": "is_too_short", count: number, }
  | { "key": "is_name" }
  | { "key": "is_abbreviation" }
  | { "key": "is_slur" }
  | { "key": "is_banned" }
  | { "key": "is_rude" }
  | { "key": "is_unknown" }
  | { "key": "hint_of_start", count: number, letters: string, row: number, column: number, }
  | { "key": "hint_of_letters", count: number, letters: string, }
  | { "key": "hint_of_word", letters: string, }
  | { "key": "no_hint_left" }
  | { "key": "plain_rules" }
  | { "key": "classic_rules" }
  | { "key": "big_rules" }
  | { "key": "super_big_rules" }
  | { "key": "stanford_rules" }
  | { "key": "word_hunt_rules" }
  | { "key": "puzzle_rules" }
  | { "key": "points_by_length", length: number, count: number, shortest: number, most: number, longest: number, }
  | { "key": "points_by_word", length: number, count: number, }
  | { "key": "puzzle_task", length: number, }
  | { "key": "puzzle_bonus" }
  | { "key": "q_has_no_u" }
  | { "key": "shared_cancels" }
  | { "key": "shared_cancels_but_spelling" }
  | { "key": "computer_takes_the_rest" }
  | { "key": "all_keep" }
  | { "key": "unique_doubles" }
  | { "key": "steady_clock" }
  | { "key": "bonus_clock" }
  | { "key": "refill_clock" }
  | { "key": "strikes_clock" }
  | { "key": "words_add_time", count: number, }
  | { "key": "words_refill" }
  | { "key": "strikes_end_turn" }
  | { "key": "easy_board" }
  | { "key": "medium_board" }
  | { "key": "hard_board" }
  | { "key": "any_roll" }
  | { "key": "easy_puzzle" }
  | { "key": "medium_puzzle" }
  | { "key": "hard_puzzle" }
  | { "key": "letters_or_more", count: number, }
  | { "key": "points_by_letter" }
  | { "key": "points_of_rules", rules: Value, }
  | { "key": "plain_q" }
  | { "key": "no_clock" }
  | { "key": "drill" }
  | { "key": "with_others" }
  | { "key": "you" }
  | { "key": "beginner_bot" }
  | { "key": "casual_bot" }
  | { "key": "expert_bot" }
  | { "key": "perfect_bot" }
  | { "key": "matched_bot" }
  | { "key": "numbered", name: Phrase, number: number, }
  | { "key": "team", number: number, }
  | { "key": "no_words_on_board" }
  | { "key": "nobody_played" }
  | { "key": "goal_reached" }
  | { "key": "puzzle_cleared" }
  | { "key": "words_of_goal", found: number, count: number, }
  | { "key": "points", count: number, }
  | { "key": "you_win" }
  | { "key": "you_win_round", round: number, }
  | { "key": "wins", names: Array<Value>, }
  | { "key": "wins_round", names: Array<Value>, round: number, }
  | { "key": "tie", names: Array<Value>, }
  | { "key": "tie_in_round", names: Array<Value>, round: number, }
  | { "key": "many_tie", count: number, }
  | { "key": "many_tie_in_round", count: number, round: number, }
  | { "key": "lead", names: Array<Value>, count: number, }
  | { "key": "many_lead", count: number, }
  | { "key": "all_are_level" }
  | { "key": "lesson_of_ending", letters: string, count: number, }
  | { "key": "lesson_of_near_words", count: number, }
  | { "key": "lesson_of_anagrams", count: number, }
  | { "key": "lesson_of_corner", corner: Phrase, count: number, }
  | { "key": "top_left" }
  | { "key": "top_right" }
  | { "key": "bottom_left" }
  | { "key": "bottom_right" }
  | { "key": "lesson_of_family", letters: string, count: number, }
  | { "key": "lesson_of_known_words" }
  | { "key": "pace", count: number, last: number, }
  | { "key": "no_room" }
  | { "key": "no_seat" }
  | { "key": "seat_is_elsewhere" }
  | { "key": "too_many_tabs" }
  | { "key": "no_longer_in_room" }
  | { "key": "room_is_ended" }
  | { "key": "room_is_locked" }
  | { "key": "room_is_full", count: number, }
  | { "key": "round_is_full" }
  | { "key": "only_host" }
  | { "key": "only_start_and_end" }
  | { "key": "only_in_room" }
  | { "key": "round_is_under_way" }
  | { "key": "no_round_under_way" }
  | { "key": "not_playing" }
  | { "key": "not_of_this_round" }
  | { "key": "no_hints_among_rivals" }
  | { "key": "one_daily_board" }
  | { "key": "not_today" }
  | { "key": "nobody_to_play" }
  | { "key": "name_length", count: number, }
  | { "key": "name_is_taken" }
  | { "key": "name_is_kept" }
  | { "key": "name_is_rude" }
  | { "key": "choose_heir" }
  | { "key": "heir_has_gone" }
  | { "key": "too_many_computers", count: number, }
  | { "key": "too_many_rounds", count: number, }
  | { "key": "team_count", count: number, }
  | { "key": "no_such_team" }
  | { "key": "room_list_too_long", words: number, bytes: number, }
  | { "key": "no_fitting_board" }
  | { "key": "too_many_games" }
  | { "key": "too_many_wrong_codes" }
  | { "key": "too_many_messages" }
  | { "key": "too_many_look_ups" }
  | { "key": "too_many_deals" }
  | { "key": "server_has_all_rooms" }
  | { "key": "server_failed" }
  | { "key": "server_cannot_store" }
  | { "key": "server_lacks_meanings" }
  | { "key": "request_took_too_long" }
  | { "key": "request_too_long", limit: number, }
  | { "key": "message_too_long", limit: number, }
  | { "key": "too_much_text", limit: number, }
  | { "key": "unreadable_message", detail: string, }
  | { "key": "newer_round" }
  | { "key": "no_players_words" }
  | { "key": "unforeseen", detail: string, }
  | { "key": "unknown_name", detail: string, found: string, choices: string, }
  | { "key": "round_too_long", limit: number, }
  | { "key": "bad_opponent_seed" }
  | { "key": "no_shelf", language: LanguageName, }
  | { "key": "title_too_long", limit: number, }
  | { "key": "empty_board" }
  | { "key": "several_boards", count: number, }
  | { "key": "not_a_letter", text: string, language: LanguageName, }
  | { "key": "empty_cell", row: number, }
  | { "key": "empty_die" }
  | { "key": "not_square", count: number, smaller: number, larger: number, }
  | { "key": "ragged_row", row: number, count: number, expected: number, }
  | { "key": "odd_tile", text: string, }
  | { "key": "tile_too_long", limit: number, }
  | { "key": "too_many_cells", limit: number, }
  | { "key": "board_too_wide", detail: string, limit: number, }
  | { "key": "too_many_paths", steps: number, }
  | { "key": "not_text" }
  | { "key": "bad_json", detail: string, }
  | { "key": "unknown_json", detail: string, }
  | { "key": "no_words", language: LanguageName, }
  | { "key": "no_words_kept", reason: Phrase, language: LanguageName, }
  | { "key": "no_room_for_words", size: string, }
  | { "key": "too_many_words", limit: number, }
  | { "key": "too_many_lines", limit: number, }
  | { "key": "line_too_long", limit: number, }
  | { "key": "too_many_guesses", limit: number, }
  | { "key": "too_many_players", limit: number, }
  | { "key": "table_too_large", limit: number, }
  | { "key": "no_players" }
  | { "key": "other_format", name: string, }
  | { "key": "garbled_text", name: string, letter: string, language: LanguageName, }
  | { "key": "no_such_column", text: string, count: number, }
  | { "key": "damaged_link" }
  | { "key": "newer_link" }
  | { "key": "link_too_long", limit: number, }
  | { "key": "damaged_history", detail: string, }
  | { "key": "asks_first_line", text: string, line: number, }
  | { "key": "asks_column", choices: string, }
  | { "key": "asks_spaces", text: string, }
  | { "key": "ambiguous_table" }
  | { "key": "guessed_encoding", name: string, }
  | { "key": "skipped_title", text: string, line: number, }
  | { "key": "read_as_one_board", size: string, }
  | { "key": "folded_letter", letter: string, letters: string, }
  | { "key": "read_as_uneven", size: string, }
  | { "key": "spaces_as_holes" }
  | { "key": "tiles_in_rows", size: string, }
  | { "key": "nameless_words", text: string, }
  | { "key": "several_rows", text: string, }
  | { "key": "list_title", text: string, }
  | { "key": "list_heading", text: string, }
  | { "key": "left_out", text: string, }
  | { "key": "foreign_letter", letter: string, language: LanguageName, }
  | { "key": "fewer_on_page", count: number, }
  | { "key": "stray_sentence", text: string, }
  | { "key": "cannot_be_spelled", text: string, language: LanguageName, }
  | { "key": "entry_too_long", text: string, count: number, }
  | { "key": "sentence_too_long", text: string, count: number, }
  | { "key": "spelled_otherwise", text: string, letters: string, }
  | { "key": "has_bare_q", text: string, }
  | { "key": "too_long_for_board", text: string, size: string, }
  | { "key": "skipped_entries", count: number, reason: Phrase, }
  | { "key": "skipped_as_heading", count: number, text: string, line: number, }
  | { "key": "skipped_as_not_letters", count: number, text: string, line: number, }
  | { "key": "skipped_as_not_one_word", count: number, text: string, line: number, }
  | { "key": "skipped_as_meaning", count: number, text: string, line: number, }
  | { "key": "skipped_as_name", count: number, text: string, line: number, }
  | { "key": "skipped_as_too_long", count: number, limit: number, text: string, line: number, }
  | { "key": "is_hunspell" };

/**
 * How one player ended a round.
 */
type Player = { seat: number, name: string,
/**
 * The same, but as a phrase if the game gave it.
 */
title: Value, handicap: boolean, points: number,
/**
 * From one. Players who are level share a place.
 */
place: number,
/**
 * Whether it is a computer that scores only what the people left. Its cancelled words were then never its own.
 */
takes_the_rest: boolean, words: Array<Find>, };

/**
 * Whether each player of a table has a row or a column.
 */
type PlayersIn = "rows" | "columns";

/**
 * Homework as a pupil's page needs it.
 */
type Practice = { id: number, title: string, language: string,
/**
 * For each run of letters, the characters that stand for it.
 */
folding: { [key in string]: string }, help: Help, lower_case: boolean, large_print: boolean, boards: Array<PracticeBoard>, };

/**
 * One of its boards.
 */
type PracticeBoard = { faces: Array<Array<string>>, words: Array<PracticeWord>, };

/**
 * A word to find.
 */
type PracticeWord = {
/**
 * In the list, from zero.
 */
place: number, written: string, article: string, letters: string, clue: string, path: Array<[number, number]>, };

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
now: number, settings: DrillSettings,
/**
 * Leaves the drill out, which is all that needs a language's words.
 */
without_drill?: boolean, };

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
 * How many letters the longest of the common words has.
 */
showpiece: number,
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
 * Its picture.
 */
type QrPicture = {
/**
 * None if the link is too long for one.
 */
svg: string | null, };

/**
 * A link to draw.
 */
type QrRequest = { url: string, };

/**
 * Where a seat stands.
 */
type Rank = {
/**
 * From 0 at the start to 5.
 */
level: number,
/**
 * How many more words the next rank takes, if there is one.
 */
to_next: number | null, };

/**
 * The rating after a game.
 */
type Rated = {
/**
 * When the game began, in seconds since 1970.
 */
started: number,
/**
 * The player's, after it.
 */
rating: number,
/**
 * The game's.
 */
id: string, };

/**
 * A piece of a line, which is safe to show.
 */
type ReadCell = { text: string, role: CellRole, };

/**
 * One line of a reading.
 */
type ReadRow = {
/**
 * From 1.
 */
line: number, role: LineRole,
/**
 * Those that are not empty.
 */
cells: Array<ReadCell>, };

/**
 * A text with the role of all that it holds.
 */
type Reading = { rows: Array<ReadRow>,
/**
 * The columns that could hold the words, if there is a choice.
 */
columns: Array<ColumnChoice>,
/**
 * Where the players are, in a table of them.
 */
players: PlayersIn | null,
/**
 * What only a person can settle. Until they do, the roles are a proposal.
 */
question: Phrase | null, };

/**
 * A link that someone has been sent, and what they have made of it.
 */
type Received = { data: string,
/**
 * Their words on its next board, once they have played that.
 */
words?: Array<string> | null,
/**
 * Whether it answers someone else. Its result and its tally are then not theirs.
 */
is_newcomer?: boolean | null,
/**
 * Whether they keep rude words off, as they do unless this is false.
 */
clean?: boolean | null, };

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
table?: string,
/**
 * What has been said of that table.
 */
corrections?: Corrections,
/**
 * Words that count in this game, whatever the word list says.
 */
allowed?: Array<string>,
/**
 * Its number in the game, for the outcome to name.
 */
round?: number, settings: Settings, };

/**
 * A round that has been judged.
 */
type Refereed = { report: TableReport,
/**
 * Who won, if there were several players.
 */
outcome: Phrase | null,
/**
 * The report's `rule`, for a page to translate.
 */
rule_phrase: Phrase, faces: Array<Array<string>>,
/**
 * Every word of the board, with its path. With a handicap, those a letter too short are here too.
 */
answers: Array<Word>,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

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
 * The same for a page to translate. It may lack the capital.
 */
phrase: Phrase,
/**
 * The id of a guess that it is no use sending again.
 */
id?: number, };

/**
 * What a lone player has done of a puzzle.
 */
type Resumed = {
/**
 * The `game_id` that it had, and keeps.
 */
id: string, words: Array<string>,
/**
 * Those of the words that a hint led to.
 */
hinted: Array<string>, };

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
 * The others: the common ones first, and of each kind the best.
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
 * Whether a lone player has stopped the clock.
 */
paused: boolean,
/**
 * Null for someone who does not play.
 */
rank: Rank | null,
/**
 * How many more wrong guesses end the seat's turn, if they are counted.
 */
strikes_left: number | null,
/**
 * The wrong guess that has ended the seat's turn.
 */
last_strike: Strike | null,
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
rule: string, rule_phrase: Phrase,
/**
 * How many words of a spelling list the board was made to hold.
 */
spelling_words: number,
/**
 * Null until the round is over.
 */
result: Ending | null,
/**
 * The `id` that its game has, or will have.
 */
game_id: string,
/**
 * What the seat's history should keep. Null until the round is over, or a lone player has cleared its puzzle.
 */
game: Game | null, };

/**
 * The latest round, by its phase.
 */
type RoundState = { "phase": "countdown" } & Countdown | { "phase": "playing" } & Round | { "phase": "over" } & Round;

/**
 * A rule set, and what can be chosen under it. Where a list is empty, only the usual holds.
 */
type RulesOffer = { name: string,
/**
 * What it is called.
 */
title: Value, size: string, min_length: number,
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
about: string, about_phrases: Array<Phrase>,
/**
 * The one of them that says what becomes of a shared word.
 */
rule: string, rule_phrase: Phrase,
/**
 * Whether the task is to find every common word, so that the others are a bonus.
 */
is_puzzle: boolean,
/**
 * Whether it is the exercise of a course, in which the computer scores all that the player missed.
 */
is_exercise: boolean,
/**
 * Those that a lone player can face.
 */
opponents: Array<string>,
/**
 * In seconds. Zero is untimed.
 */
times: Array<number>,
/**
 * The kinds of clock, but for the steady one.
 */
clocks: Array<string>,
/**
 * Each, or null for any roll, with what it means.
 */
difficulties: Array<[string | null, Phrase]>,
/**
 * The one that holds if none is chosen.
 */
difficulty: string | null, };

/**
 * A definition without the senses that name a word which is still to be found.
 */
type SafeDefinition = {
/**
 * Whether that has left none.
 */
is_withheld: boolean,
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
 * The same for a page to translate.
 */
phrase: Phrase,
/**
 * One line for each sense.
 */
meanings: Array<string>, };

/**
 * One player's result.
 */
type Scored = { name: string, points: number, handicap: boolean, words: Array<Judged>, };

/**
 * A part of a search to show.
 */
type SearchRequest = {
/**
 * In any way of typing one.
 */
board: string, settings: Settings,
/**
 * Whether the search abandons a dead prefix.
 */
prunes: boolean,
/**
 * The number of the first step that is wanted, from zero.
 */
from: number, };

/**
 * A seat in a room.
 */
type Seat = { id: number, name: string,
/**
 * The same, but as a phrase if the game gave it.
 */
title: Value,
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
 * Homework that has been set.
 */
type SetHomework = { id: number, title: string,
/**
 * Those that are on its boards, as they are written.
 */
words: Array<string>,
/**
 * What its link carries.
 */
data: string,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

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
boards: Array<string>,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

/**
 * Which sheets to make. The keys mean what the options of `print` do.
 */
type SheetsRequest = {
/**
 * A spelling list, as a teacher keeps it.
 */
list?: string, corrections?: Corrections,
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
per_page?: number,
/**
 * `lower` or `upper`.
 */
case?: string, large_print?: boolean, };

/**
 * One thing that is said of a solver, with its example.
 */
type ShownRemark = { cause: Mistake | null, phrase: Phrase, example: Phrase, path: Array<[number, number]>, };

/**
 * One call of the recursive function.
 */
type ShownStep = {
/**
 * The cell of each call on the stack, with this call's last.
 */
stack: Array<[number, number]>,
/**
 * For each of those that has a free die, how many words start with the letters up to it.
 */
word_counts: Array<number>, finding: Finding, phrase: Phrase, };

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
words: Array<SolvedWord>,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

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
list: string, corrections?: Corrections, settings: Settings, };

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
words: Array<string>,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

/**
 * A table as text.
 */
type Spreadsheet = { csv: string, };

/**
 * All that one member may know of a room.
 */
type State = { code: string, kind: Kind,
/**
 * The day of a daily board, since 1970.
 */
day: number | null,
/**
 * Whether that was begun after its day.
 */
late: boolean, you: number, host: number,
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
 * The place of each of those, from one. Those who are level share a place.
 */
places: Array<number>,
/**
 * Who leads: a team, if there are teams.
 */
lead: Phrase,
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
 * The place of each team.
 */
team_places: Array<number>,
/**
 * What will become of a shared word in the next round, as a sentence.
 */
rule: string, rule_phrase: Phrase, spelling: SpellingState | null, };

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
 * Some steps of a search, and what all of it comes to.
 */
type Stepped = {
/**
 * In the written form.
 */
board: string, faces: Array<Array<string>>, step_count: number, path_count: number,
/**
 * Whether the counts and the words are those of its start alone, since it is too long to count.
 */
is_cut: boolean,
/**
 * Each word, after the number of the step that finds it.
 */
words: Array<[number, string]>,
/**
 * The number of the first of the steps.
 */
from: number, steps: Array<ShownStep>,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

/**
 * A player's runs of days.
 */
type Streak = {
/**
 * The run that reaches today, or yesterday, since today can still be played.
 */
current: number,
/**
 * The longest.
 */
best: number, };

/**
 * The days on which a daily board or puzzle was played, and the player's date. Each counts from 1970.
 */
type StreakRequest = { days: Array<number>, today: number, };

/**
 * A wrong guess.
 */
type Strike = { word: string,
/**
 * What is wrong with it.
 */
phrase: Phrase, };

/**
 * How a table is proposed to be read.
 */
type TableProposal = { reading: Reading,
/**
 * Each name, which may be empty, with its words.
 */
players: Array<[string, Array<string>]>,
/**
 * In English.
 */
notes: Array<string>,
/**
 * The same for a page to translate.
 */
note_phrases: Array<Phrase>, };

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
 * A class's table to read.
 */
type TableRequest = { table: string, corrections: Corrections,
/**
 * It helps to tell words from names. It need not be a board yet.
 */
board: string, settings: Settings, };

/**
 * How many bouts one has won, lost and drawn.
 */
type Tally = { won: number, lost: number, drawn: number, };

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
points: number,
/**
 * From one. Teams that are level share a place.
 */
place: number, seats: Array<number>, };

/**
 * A file to read.
 */
type TextRequest = { bytes: Array<number>,
/**
 * Whether it is a spelling list, which is refused if a guessed code page gives it letters of another language.
 */
is_list: boolean,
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
 * The parts of that name, for a page to translate.
 */
variant: Array<Value>,
/**
 * The percentage of the common words, oldest first.
 */
shares: Array<number>, };

/**
 * One player, with their words as they were typed up. All of those are judged, since none is a title or a meaning.
 */
type TypedPlayer = { name: string, handicap: boolean, words: string, };

/**
 * What stands for a placeholder.
 */
type Value = number | string | LanguageName | Phrase | Array<Value>;

/**
 * What a guess came to. `id` is the one that the page gave it.
 */
type Verdict = { id: number, good: Find, score: number, rank: Rank, } | { id: number, refusal: string, reason: string, phrase: Phrase, };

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
