-- Only a `hosted` show is in the lists. The `album`'s and the `daily` ones are the club's own, and a `room`'s is for that alone.
ALTER TABLE shows ADD COLUMN kind TEXT NOT NULL DEFAULT 'hosted' CHECK (kind IN ('hosted', 'album', 'daily', 'room'));
