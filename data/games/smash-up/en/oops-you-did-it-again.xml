<?xml version="1.0" encoding="UTF-8"?>
<expansion id="oops-you-did-it-again" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1130</preference>
  <expansion_title>Oops, You Did It Again</expansion_title>
  <card id="ancient-egyptians">
    <title>Ancient Egyptians</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="cowboys">
    <title>Cowboys</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="samurai">
    <title>Samurai</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="vikings">
    <title>Vikings</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
