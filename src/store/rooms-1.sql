CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    state TEXT NOT NULL,                     -- JSON: the seats, the settings and the latest round's board and rules
    touched INTEGER NOT NULL                 -- milliseconds since 1970
) STRICT;

-- The good guesses and the hints of each room's latest round, in rowid order.
CREATE TABLE moves (
    code TEXT NOT NULL,
    member INTEGER NOT NULL,
    guess INTEGER,                           -- the id that the page gave a guess; null for a hint
    word TEXT NOT NULL,
    at_ms INTEGER NOT NULL                   -- since the round began
) STRICT;
CREATE INDEX moves_by_room ON moves (code);
