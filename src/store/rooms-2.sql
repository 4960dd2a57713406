-- Version 2 also keeps the wrong guesses that a clock counts. Like a hint, such a move has no guess id.
ALTER TABLE moves ADD COLUMN is_strike INTEGER NOT NULL DEFAULT 0;
