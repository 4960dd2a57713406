CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    started INTEGER NOT NULL,                -- Unix time
    board TEXT NOT NULL,                     -- the written form
    shape TEXT NOT NULL,                     -- the same for a board and its turns and mirror images
    variant TEXT NOT NULL,                   -- the games whose scores compare, such as "classic, 5x5"
    setup TEXT NOT NULL,                     -- JSON: language, rules, opponent, seed and word options
    elapsed_ms INTEGER NOT NULL DEFAULT 0,
    -- The rest is null until the answers are shown.
    points INTEGER,
    opponent_points INTEGER,                 -- null with no opponent
    words TEXT,                              -- parted by spaces, in the order found
    common_found INTEGER,
    common_total INTEGER,
    can_set_record INTEGER
) STRICT;
CREATE INDEX games_by_shape ON games (shape);

-- What has happened in each unfinished game, in rowid order.
CREATE TABLE moves (
    game INTEGER NOT NULL REFERENCES games,
    kind TEXT NOT NULL CHECK (kind IN ('word', 'hint', 'allow', 'ban')),
    word TEXT NOT NULL,
    at_ms INTEGER NOT NULL
) STRICT;

-- How often each word was found without a hint, and each common word missed.
CREATE TABLE word_counts (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    letters INTEGER NOT NULL,
    found INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    PRIMARY KEY (language, word)
) STRICT, WITHOUT ROWID;

CREATE TABLE house_words (
    language TEXT NOT NULL,
    letters TEXT NOT NULL,
    word TEXT NOT NULL,
    is_allowed INTEGER NOT NULL,
    PRIMARY KEY (language, letters)
) STRICT, WITHOUT ROWID;
