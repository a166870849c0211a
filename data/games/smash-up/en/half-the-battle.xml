<?xml version="1.0" encoding="UTF-8"?>
<expansion id="half-the-battle" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Half the Battle</expansion_title>
  <card id="adolescent-epic-geckos">
    <title>Adolescent Epic Geckos</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="g-i-gerald">
    <title>G.I. Gerald</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="pearl-and-the-images">
    <title>Pearl and the Images</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="rulers-of-the-cosmos">
    <title>Rulers of the Cosmos</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
