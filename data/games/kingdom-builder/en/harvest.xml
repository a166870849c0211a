<?xml version="1.0" encoding="UTF-8"?>
<expansion id="harvest" game_id="kingdom-builder" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Harvest</expansion_title>
  <card id="palisade">
    <title>Palisade</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="scout-cabin">
    <title>Scout Cabin</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="watchtower">
    <title>Watchtower</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="water-mill">
    <title>Water Mill</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <sb:extra id="chainers" kind="goal">
    <title>Chainers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="homesteaders" kind="goal">
    <title>Homesteaders</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="mayors" kind="goal">
    <title>Mayors</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="rangers" kind="goal">
    <title>Rangers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="rovers" kind="goal">
    <title>Rovers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="travellers" kind="goal">
    <title>Travellers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
</expansion>
