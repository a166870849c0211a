-- What the games, players and plays of other apps' files became, so that importing again adds only what is new.

CREATE TABLE imported_games (
  key TEXT PRIMARY KEY,
  game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
  -- JSON: the facts as the files gave them. Where the game's own differ, the user has corrected them.
  facts TEXT NOT NULL
) STRICT;

CREATE INDEX imported_games_by_game ON imported_games (game_id);

CREATE TABLE imported_players (
  key TEXT PRIMARY KEY,
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT;

CREATE INDEX imported_players_by_player ON imported_players (player_id);

-- The keys of a play besides its `source`, for one that was logged in two places.
CREATE TABLE imported_plays (
  key TEXT PRIMARY KEY,
  play_id INTEGER NOT NULL REFERENCES play_log ON DELETE CASCADE
) STRICT;

CREATE INDEX imported_plays_by_play ON imported_plays (play_id);
