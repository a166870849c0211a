<?xml version="1.0" encoding="UTF-8"?>
<expansion id="base" game_id="kingdom-builder" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Kingdom Builder</expansion_title>
  <card id="barn">
    <title>Barn</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="farm">
    <title>Farm</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="harbor">
    <title>Harbor</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="oasis">
    <title>Oasis</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="oracle">
    <title>Oracle</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="paddock">
    <title>Paddock</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="tavern">
    <title>Tavern</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="tower">
    <title>Tower</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <sb:extra id="citizens" kind="goal">
    <title>Citizens</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="discoverers" kind="goal">
    <title>Discoverers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="farmers" kind="goal">
    <title>Farmers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="fishermen" kind="goal">
    <title>Fishermen</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="hermits" kind="goal">
    <title>Hermits</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="knights" kind="goal">
    <title>Knights</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="lords" kind="goal">
    <title>Lords</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="merchants" kind="goal">
    <title>Merchants</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="miners" kind="goal">
    <title>Miners</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
  <sb:extra id="workers" kind="goal">
    <title>Workers</title>
    <price />
    <sb:types>Goal</sb:types>
  </sb:extra>
</expansion>
