-- Version 3 times the rooms by a clock of its own, which stands still while no server runs. `touched` follows it.
CREATE TABLE clock (
    now INTEGER NOT NULL,                    -- milliseconds; the one row has the last reading that was stored
    date INTEGER NOT NULL                    -- when that was, in seconds since 1970
) STRICT;
-- Until now the calendar was the clock, and the last change is the last sign that the server ran.
INSERT INTO clock SELECT last, last / 1000 FROM (SELECT coalesce(max(touched), unixepoch() * 1000) AS last FROM rooms);
