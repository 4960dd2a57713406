-- In version 2 `games.setup` is {"spec": ..., "files": ...}: the round's spec, and the files that its words come from.
-- A game keeps its moves when it is over, so there are many to search.
CREATE INDEX moves_by_game ON moves (game);
