-- Only a `hosted` show is in the lists. The `album`'s and the `daily` ones are the club's own, and a `room`'s is for that alone.
ALTER TABLE shows ADD COLUMN kind TEXT NOT NULL DEFAULT 'hosted' CHECK (kind IN ('hosted', 'album', 'daily', 'room'));

-- The difficulties of one of the club's own songs share a `family`, and their `place`s go from easy to hard.
ALTER TABLE shows ADD COLUMN family TEXT;
ALTER TABLE shows ADD COLUMN place INTEGER;
CREATE INDEX shows_by_family ON shows (family, place) WHERE family IS NOT NULL;

-- The host of the club's own shows. No token has this hash.
INSERT INTO players (key, id, token_hash, name, words, joined) VALUES (0, 'club', x'', 'The club', '', 0);

-- See `protocol/names.rs`. One who takes a name that is like another player's gets a tag.
ALTER TABLE players ADD COLUMN likeness TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN tag TEXT NOT NULL DEFAULT '';
CREATE INDEX players_by_likeness ON players (likeness);
UPDATE players SET likeness = 'theclub' WHERE key = 0;

CREATE TABLE follows (
  follower INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  followed INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (follower, followed)
) STRICT, WITHOUT ROWID;
CREATE INDEX follows_by_followed ON follows (followed);

-- With one, what is reported is the player's entry on the show's board.
ALTER TABLE reports ADD COLUMN score INTEGER;
