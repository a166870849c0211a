<?xml version="1.0" encoding="UTF-8"?>
<expansion id="what-were-we-thinking" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1090</preference>
  <expansion_title>What Were We Thinking?</expansion_title>
  <card id="explorers">
    <title>Explorers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="grannies">
    <title>Grannies</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="rock-stars">
    <title>Rock Stars</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="teddy-bears">
    <title>Teddy Bears</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
