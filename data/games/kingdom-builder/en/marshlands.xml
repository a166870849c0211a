<?xml version="1.0" encoding="UTF-8"?>
<expansion id="marshlands" game_id="kingdom-builder" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>Marshlands</expansion_title>
  <card id="canoe">
    <title>Canoe</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="fountain">
    <title>Fountain</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="refuge">
    <title>Refuge</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="temple">
    <title>Temple</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <sb:extra id="captains" kind="goal">
    <title>Captains</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="geologists" kind="goal">
    <title>Geologists</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="messengers" kind="goal">
    <title>Messengers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="noblewomen" kind="goal">
    <title>Noblewomen</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="scouts" kind="goal">
    <title>Scouts</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="vassals" kind="goal">
    <title>Vassals</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
</expansion>
