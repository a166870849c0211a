<?xml version="1.0" encoding="UTF-8"?>
<expansion id="single-packs" game_id="smash-up" revision="1" format_version="1" language="en" country="" sb:singly="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Single packs</expansion_title>
  <card id="goblins">
    <title>Goblins</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="knights-of-the-round-table">
    <title>Knights of the Round Table</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="penguins">
    <title>Penguins</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="teens">
    <title>Teens</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
