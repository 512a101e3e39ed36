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

# No recipe is 0, so `tallies.count_some` empties whatever was worked out and fills it again.
# A key's columns come first: otherwise SQLite 3.40's quick_check takes a sound table for damaged.
_VERSION_2 = """
CREATE TABLE abandoned (
    deal BLOB NOT NULL, player TEXT NOT NULL, assisted INTEGER NOT NULL, after INTEGER NOT NULL,
    rule_set INTEGER NOT NULL, standings TEXT NOT NULL,
    PRIMARY KEY (deal, player)
) WITHOUT ROWID;
CREATE INDEX abandoned_by_player ON abandoned (player, assisted, after);
CREATE TABLE facts (
    game INTEGER NOT NULL, player TEXT NOT NULL, fact TEXT NOT NULL, times INTEGER NOT NULL,
    PRIMARY KEY (game, player, fact)
) WITHOUT ROWID;
CREATE TABLE matches (
    game INTEGER PRIMARY KEY, match TEXT NOT NULL UNIQUE, games INTEGER NOT NULL,
    played INTEGER NOT NULL, rule_set INTEGER NOT NULL, assisted INTEGER NOT NULL,
    won INTEGER NOT NULL, standings TEXT NOT NULL
);
CREATE INDEX matches_by_kind ON matches (assisted, rule_set, won);
CREATE TABLE match_results (
    player TEXT NOT NULL, game INTEGER NOT NULL, rule_set INTEGER NOT NULL,
    assisted INTEGER NOT NULL, won INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE INDEX match_results_by_game ON match_results (game);
ALTER TABLE unfinished ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
CREATE TABLE ratings (
    player TEXT NOT NULL, games INTEGER NOT NULL, step INTEGER NOT NULL,
    value REAL NOT NULL, doubt REAL NOT NULL,
    PRIMARY KEY (player, games)
) WITHOUT ROWID;
CREATE INDEX ratings_by_step ON ratings (step, player);
CREATE TABLE steps (
    player TEXT NOT NULL, achievement TEXT NOT NULL, step TEXT NOT NULL, game INTEGER NOT NULL,
    PRIMARY KEY (player, achievement, step)
) WITHOUT ROWID;
CREATE TABLE counted (game INTEGER NOT NULL, rated INTEGER NOT NULL, recipe INTEGER NOT NULL);
INSERT INTO counted VALUES (0, 0, 0)
"""

MIGRATIONS = (_VERSION_1, _VERSION_2)
"""`MIGRATIONS[n]` takes a database from version n to the next."""
