<?xml version="1.0" encoding="UTF-8"?>
<expansion id="the-bigger-geekier-box" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1120</preference>
  <expansion_title>The Bigger Geekier Box</expansion_title>
  <card id="geeks">
    <title>Geeks</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="smash-up-all-stars">
    <title>Smash Up All Stars</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
