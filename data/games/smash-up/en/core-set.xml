<?xml version="1.0" encoding="UTF-8"?>
<expansion id="core-set" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Core Set</expansion_title>
  <card id="aliens">
    <title>Aliens</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="dinosaurs">
    <title>Dinosaurs</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="ninjas">
    <title>Ninjas</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="pirates">
    <title>Pirates</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="robots">
    <title>Robots</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="tricksters">
    <title>Tricksters</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="wizards">
    <title>Wizards</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="zombies">
    <title>Zombies</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
