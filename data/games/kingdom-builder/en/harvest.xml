<?xml version="1.0" encoding="UTF-8"?>
<expansion id="harvest" game_id="kingdom-builder" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Harvest</expansion_title>
  <card id="bazaar-water-mill">
    <title>Bazaar / Water Mill</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="cathedral-watch-tower">
    <title>Cathedral / Watch Tower</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="mountain-station-scout-cabin">
    <title>Mountain Station / Scout Cabin</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="university-palisade">
    <title>University / Palisade</title>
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
