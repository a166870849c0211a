<?xml version="1.0" encoding="UTF-8"?>
<expansion id="its-your-fault" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1070</preference>
  <expansion_title>It’s Your Fault!</expansion_title>
  <card id="dragons">
    <title>Dragons</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="mythic-greeks">
    <title>Mythic Greeks</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="sharks">
    <title>Sharks</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="superheroes">
    <title>Superheroes</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="tornados">
    <title>Tornados</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
