<?xml version="1.0" encoding="UTF-8"?>
<expansion id="munchkin" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>Munchkin</expansion_title>
  <card id="clerics">
    <title>Clerics</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="dwarves">
    <title>Dwarves</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="elves">
    <title>Elves</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="halflings">
    <title>Halflings</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="mages">
    <title>Mages</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="orcs">
    <title>Orcs</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="thieves">
    <title>Thieves</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="warriors">
    <title>Warriors</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
