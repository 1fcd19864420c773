-- `state` is the room as JSON. See `rooms/hall/`.
CREATE TABLE rooms (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  code TEXT NOT NULL UNIQUE,
  opener INTEGER REFERENCES players ON DELETE SET NULL,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_by_opener ON rooms (opener);

-- The shows that a room has picked, which are not swept meanwhile.
CREATE TABLE room_shows (
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  PRIMARY KEY (room, show)
) STRICT, WITHOUT ROWID;
CREATE INDEX room_shows_by_show ON room_shows (show);

-- A room's own show is `published` when it was last used.
CREATE TRIGGER room_drops_show AFTER DELETE ON room_shows BEGIN
  UPDATE shows SET published = unixepoch() WHERE key = OLD.show AND kind = 'room';
END;
CREATE INDEX room_shows_by_age ON shows (published) WHERE kind = 'room';

-- Who was to play what in each take, and as JSON what came of it. `show` is an id, since it may be gone.
CREATE TABLE entrants (
  room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
  take INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  show TEXT NOT NULL,
  part TEXT NOT NULL,
  is_contest INTEGER NOT NULL,
  finish TEXT,
  PRIMARY KEY (room, take, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);
