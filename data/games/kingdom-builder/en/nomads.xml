<?xml version="1.0" encoding="UTF-8"?>
<expansion id="nomads" game_id="kingdom-builder" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>Nomads</expansion_title>
  <card id="caravan">
    <title>Caravan</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="garden">
    <title>Garden</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="quarry">
    <title>Quarry</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="village">
    <title>Village</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <sb:extra id="ambassadors" kind="goal">
    <title>Ambassadors</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="families" kind="goal">
    <title>Families</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="shepherds" kind="goal">
    <title>Shepherds</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
</expansion>
