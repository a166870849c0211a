<?xml version="1.0" encoding="UTF-8"?>
<expansion id="cease-and-desist" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1080</preference>
  <expansion_title>Cease and Desist</expansion_title>
  <card id="astroknights">
    <title>Astroknights</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="changerbots">
    <title>Changerbots</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="ignobles">
    <title>Ignobles</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="star-roamers">
    <title>Star Roamers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
