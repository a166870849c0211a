<?xml version="1.0" encoding="UTF-8"?>
<expansion id="world-tour-international-incident" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>World Tour: International Incident</expansion_title>
  <card id="luchadors">
    <title>Luchadors</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="mounties">
    <title>Mounties</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="musketeers">
    <title>Musketeers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="sumo-wrestlers">
    <title>Sumo Wrestlers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
