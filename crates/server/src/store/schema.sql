-- A series is a set of links, and the battles that they have led to.
CREATE TABLE series (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;

CREATE TABLE seats (
    -- SHA-256 of the secret.
    hash BLOB PRIMARY KEY,
    series INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
    viewer TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_series ON seats (series);

CREATE TABLE battles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    series INTEGER NOT NULL REFERENCES series,
    bout INTEGER NOT NULL,
    state TEXT NOT NULL,
    -- In seconds since 1970.
    touched INTEGER NOT NULL,
    UNIQUE (series, bout)
) STRICT;

-- Apart from `battles`, whose rows change with every order.
CREATE TABLE saves (
    battle INTEGER PRIMARY KEY REFERENCES battles ON DELETE CASCADE,
    -- A save file, which opens under any later rules.
    file BLOB NOT NULL
) STRICT;

-- Those given since the save, in the order of their rowids.
CREATE TABLE orders (
    battle INTEGER NOT NULL REFERENCES battles ON DELETE CASCADE,
    given TEXT NOT NULL
) STRICT;
CREATE INDEX orders_by_battle ON orders (battle);
