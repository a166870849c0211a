<?xml version="1.0" encoding="UTF-8"?>
<expansion id="awesome-level-9000" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>Awesome Level 9000</expansion_title>
  <card id="bear-cavalry">
    <title>Bear Cavalry</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="ghosts">
    <title>Ghosts</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="killer-plants">
    <title>Killer Plants</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="steampunks">
    <title>Steampunks</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
