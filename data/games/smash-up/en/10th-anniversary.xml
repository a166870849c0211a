<?xml version="1.0" encoding="UTF-8"?>
<expansion id="10th-anniversary" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>10th Anniversary</expansion_title>
  <card id="mermaids">
    <title>Mermaids</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="sheep">
    <title>Sheep</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="skeletons">
    <title>Skeletons</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="world-champs">
    <title>World Champs</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
