"""The history database's tables, as the steps that built them. A released step never changes."""

_VERSION_1 = """
CREATE TABLE rule_sets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint BLOB NOT NULL UNIQUE,
    match TEXT NOT NULL, number INTEGER NOT NULL, deal BLOB NOT NULL, notes TEXT NOT NULL,
    played INTEGER NOT NULL, rule_set INTEGER NOT NULL, assisted INTEGER NOT NULL,
    won INTEGER NOT NULL
);
CREATE INDEX games_by_match ON games (match, number);
CREATE INDEX games_by_kind ON games (assisted, rule_set, won);
CREATE TABLE records (game INTEGER PRIMARY KEY, standings TEXT NOT NULL, record BLOB NOT NULL);
CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL, avatar TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE results (
    player TEXT NOT NULL, game INTEGER NOT NULL, assisted INTEGER NOT NULL,
    rule_set INTEGER NOT NULL, won INTEGER NOT NULL, points INTEGER NOT NULL,
    finish REAL NOT NULL, luck REAL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE running (
    player TEXT NOT NULL, assisted INTEGER NOT NULL, games INTEGER NOT NULL, game INTEGER NOT NULL,
    wins INTEGER NOT NULL, points INTEGER NOT NULL,
    streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
    rated INTEGER NOT NULL, luck REAL NOT NULL, finish REAL NOT NULL,
    PRIMARY KEY (player, assisted, games)
) WITHOUT ROWID;
CREATE TABLE tallies (
    player TEXT NOT NULL, assisted INTEGER NOT NULL, topic TEXT NOT NULL, key TEXT NOT NULL,
    games INTEGER NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL, par INTEGER NOT NULL,
    PRIMARY KEY (player, assisted, topic, key)
) WITHOUT ROWID;
CREATE TABLE unfinished (
    match TEXT PRIMARY KEY, played INTEGER NOT NULL, rule_set INTEGER NOT NULL,
    games INTEGER NOT NULL, standings TEXT NOT NULL, record BLOB NOT NULL
);
"""

MIGRATIONS = (_VERSION_1,)
"""`MIGRATIONS[n]` takes a database from version n to the next."""
