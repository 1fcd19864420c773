-- The timing of each run that has been on a board, by which a near copy of it is known. See `trace.rs`.
CREATE TABLE traces (
  play INTEGER PRIMARY KEY REFERENCES plays ON DELETE CASCADE,
  -- Of the chart's hash, so that the shows of one chart share their traces.
  chart INTEGER NOT NULL,
  key0 INTEGER NOT NULL,
  key1 INTEGER NOT NULL,
  key2 INTEGER NOT NULL,
  key3 INTEGER NOT NULL,
  key4 INTEGER NOT NULL,
  key5 INTEGER NOT NULL,
  key6 INTEGER NOT NULL,
  key7 INTEGER NOT NULL,
  errors BLOB NOT NULL
) STRICT;
-- Two opposite keys hold all the bits, so a search reads only the index.
CREATE INDEX traces_by_key0 ON traces (chart, key0, key4);
CREATE INDEX traces_by_key1 ON traces (chart, key1, key5);
CREATE INDEX traces_by_key2 ON traces (chart, key2, key6);
CREATE INDEX traces_by_key3 ON traces (chart, key3, key7);
CREATE INDEX traces_by_key4 ON traces (chart, key4, key0);
CREATE INDEX traces_by_key5 ON traces (chart, key5, key1);
CREATE INDEX traces_by_key6 ON traces (chart, key6, key2);
CREATE INDEX traces_by_key7 ON traces (chart, key7, key3);

-- One row, which the health check writes.
CREATE TABLE trial (
  key INTEGER PRIMARY KEY,
  filler BLOB NOT NULL
) STRICT;
