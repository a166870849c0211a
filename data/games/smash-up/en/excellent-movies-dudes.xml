<?xml version="1.0" encoding="UTF-8"?>
<expansion id="excellent-movies-dudes" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Excellent Movies, Dudes!</expansion_title>
  <card id="action-heroes">
    <title>Action Heroes</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="backtimers">
    <title>Backtimers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="extramorphs">
    <title>Extramorphs</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="wraithrustlers">
    <title>Wraithrustlers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
