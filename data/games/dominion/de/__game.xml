<?xml version="1.0" encoding="UTF-8"?>
<game id="dominion" revision="1" format_version="1" language="de" country="">
  <game_title>Dominion</game_title>
  <selection_size>10</selection_size>
</game>
