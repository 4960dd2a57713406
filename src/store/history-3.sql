-- In version 3 a finished game is one JSON value, the same that the page keeps and that an exported file holds.
CREATE TABLE finished (
    id TEXT PRIMARY KEY,
    started INTEGER NOT NULL,                -- Unix time
    game TEXT NOT NULL                       -- JSON: `Game` in src/learn/game.rs
) STRICT;

-- The games that are not over. An id is never used again, since it names a lock file.
CREATE TABLE unfinished (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started INTEGER NOT NULL,
    setup TEXT NOT NULL,                     -- as in version 2
    elapsed_ms INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO unfinished SELECT id, started, setup, elapsed_ms FROM games WHERE points IS NULL;

-- What has happened in each of those, in rowid order.
CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES unfinished,
    kind TEXT NOT NULL,                      -- word, hint, allow, ban or strike
    word TEXT NOT NULL,
    at_ms INTEGER NOT NULL
) STRICT;
INSERT INTO events SELECT * FROM moves WHERE game IN (SELECT id FROM unfinished) ORDER BY rowid;
