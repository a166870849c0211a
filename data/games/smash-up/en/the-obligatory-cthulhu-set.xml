<?xml version="1.0" encoding="UTF-8"?>
<expansion id="the-obligatory-cthulhu-set" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>The Obligatory Cthulhu Set</expansion_title>
  <card id="elder-things">
    <title>Elder Things</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="innsmouth">
    <title>Innsmouth</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="minions-of-cthulhu">
    <title>Minions of Cthulhu</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="miskatonic-university">
    <title>Miskatonic University</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
