-- `key` joins rows, and `id` is what the routes show. Times are seconds since 1970.

CREATE TABLE players (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  token_hash BLOB NOT NULL UNIQUE,
  name TEXT NOT NULL,
  -- The name in lower case, to search.
  words TEXT NOT NULL,
  joined INTEGER NOT NULL,
  banned INTEGER NOT NULL DEFAULT 0,
  -- The two purses.
  visiting INTEGER NOT NULL DEFAULT 0,
  hosting INTEGER NOT NULL DEFAULT 0,
  hosted_day INTEGER NOT NULL DEFAULT 0,
  hosted_that_day INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE claims (
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  purse TEXT NOT NULL,
  key TEXT NOT NULL,
  coins INTEGER NOT NULL,
  UNIQUE (player, purse, key)
) STRICT;

CREATE TABLE songs (
  name TEXT PRIMARY KEY,
  bytes INTEGER NOT NULL,
  uploader INTEGER REFERENCES players ON DELETE SET NULL,
  uploaded INTEGER NOT NULL
) STRICT;
CREATE INDEX songs_by_uploader ON songs (uploader);

CREATE TABLE song_parts (
  song TEXT NOT NULL REFERENCES songs ON DELETE CASCADE,
  part INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  UNIQUE (song, part)
) STRICT;

CREATE TABLE shows (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  host INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  rules TEXT NOT NULL,
  published INTEGER NOT NULL,
  heat REAL NOT NULL DEFAULT 0,
  visitors INTEGER NOT NULL DEFAULT 0,
  comments INTEGER NOT NULL DEFAULT 0,
  words TEXT NOT NULL,
  title TEXT NOT NULL,
  summary TEXT NOT NULL,
  band TEXT NOT NULL
) STRICT;
CREATE INDEX shows_by_host ON shows (host);
CREATE INDEX shows_by_heat ON shows (heat);

CREATE TABLE charts (
  show INTEGER PRIMARY KEY REFERENCES shows ON DELETE CASCADE,
  gzip BLOB NOT NULL
) STRICT;

CREATE TRIGGER chart_stays BEFORE UPDATE ON charts BEGIN
  SELECT RAISE(ABORT, 'a published chart never changes');
END;

CREATE TABLE show_songs (
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  song TEXT NOT NULL REFERENCES songs,
  PRIMARY KEY (show, song)
) STRICT, WITHOUT ROWID;
CREATE INDEX show_songs_by_song ON show_songs (song);

CREATE TRIGGER song_leaves AFTER DELETE ON show_songs BEGIN
  DELETE FROM songs WHERE name = OLD.song AND NOT EXISTS (SELECT 1 FROM show_songs WHERE song = OLD.song);
END;

CREATE TABLE plays (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- Of the chart and the inputs. It tells a copy, and a request that is sent again.
  print BLOB NOT NULL,
  score INTEGER NOT NULL,
  coins INTEGER NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX plays_by_print ON plays (print);
CREATE INDEX plays_by_show ON plays (show);
CREATE INDEX plays_by_player ON plays (player);

CREATE TABLE visits (
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  count INTEGER NOT NULL,
  PRIMARY KEY (show, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX visits_by_player ON visits (player);

CREATE TRIGGER visitor_comes AFTER INSERT ON visits BEGIN
  UPDATE shows SET visitors = visitors + 1 WHERE key = NEW.show;
END;
CREATE TRIGGER visitor_leaves AFTER DELETE ON visits BEGIN
  UPDATE shows SET visitors = visitors - 1 WHERE key = OLD.show;
END;

-- Stored in the board's order. A row is replaced, never updated.
CREATE TABLE bests (
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  score INTEGER NOT NULL CHECK (score < 1 << 24),
  play INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  accuracy REAL NOT NULL,
  max_combo INTEGER NOT NULL,
  PRIMARY KEY (show, score DESC, play),
  UNIQUE (player, show)
) STRICT, WITHOUT ROWID;

CREATE TABLE replays (
  play INTEGER PRIMARY KEY,
  packed BLOB NOT NULL
) STRICT;

-- How many bests have each leading 6, 12, 18 and 24 bits of score. A rank is the sum of at most 63 rows of
-- each, however long the board is.
CREATE TABLE shifts (shift INTEGER PRIMARY KEY) STRICT;
INSERT INTO shifts VALUES (0), (6), (12), (18);

CREATE TABLE tallies (
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  shift INTEGER NOT NULL,
  bits INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (show, shift, bits)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER best_comes AFTER INSERT ON bests BEGIN
  INSERT INTO tallies SELECT NEW.show, shift, NEW.score >> shift, 1 FROM shifts WHERE true
  ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER best_leaves AFTER DELETE ON bests BEGIN
  UPDATE tallies SET players = players - 1
  WHERE (show, shift, bits) IN (SELECT OLD.show, shift, OLD.score >> shift FROM shifts);
  DELETE FROM replays WHERE play = OLD.play;
END;

CREATE TABLE comments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  -- The sender's, which tells a request that is sent again.
  key TEXT,
  text TEXT NOT NULL,
  at INTEGER NOT NULL,
  UNIQUE (player, key)
) STRICT;
CREATE INDEX comments_by_show ON comments (show);

CREATE TRIGGER comment_comes AFTER INSERT ON comments BEGIN
  UPDATE shows SET comments = comments + 1 WHERE key = NEW.show;
END;
CREATE TRIGGER comment_leaves AFTER DELETE ON comments BEGIN
  UPDATE shows SET comments = comments - 1 WHERE key = OLD.show;
END;

CREATE TABLE news (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  host INTEGER NOT NULL,
  show INTEGER NOT NULL REFERENCES shows ON DELETE CASCADE,
  visitor INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  score INTEGER,
  comment INTEGER REFERENCES comments ON DELETE CASCADE,
  coins INTEGER NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX news_by_host ON news (host);
CREATE INDEX news_by_show ON news (show);
CREATE INDEX news_by_visitor ON news (visitor);
CREATE INDEX news_by_comment ON news (comment) WHERE comment IS NOT NULL;

-- `player` is whose name, show or comment is reported.
CREATE TABLE reports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  show INTEGER REFERENCES shows ON DELETE CASCADE,
  comment INTEGER REFERENCES comments ON DELETE CASCADE,
  reporter INTEGER REFERENCES players ON DELETE SET NULL,
  reason TEXT NOT NULL,
  at INTEGER NOT NULL
) STRICT;
CREATE INDEX reports_by_player ON reports (player, show, comment);
CREATE INDEX reports_by_show ON reports (show);
CREATE INDEX reports_by_comment ON reports (comment);
CREATE INDEX reports_by_reporter ON reports (reporter);
