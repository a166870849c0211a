ALTER TABLE games RENAME TO randomizer_games;
