<?xml version="1.0" encoding="UTF-8"?>
<expansion id="big-in-japan" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1100</preference>
  <expansion_title>Big in Japan</expansion_title>
  <card id="itty-critters">
    <title>Itty Critters</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="kaiju">
    <title>Kaiju</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="magical-girls">
    <title>Magical Girls</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="mega-troopers">
    <title>Mega Troopers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
