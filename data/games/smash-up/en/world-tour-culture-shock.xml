<?xml version="1.0" encoding="UTF-8"?>
<expansion id="world-tour-culture-shock" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>World Tour: Culture Shock</expansion_title>
  <card id="anansi-tales">
    <title>Anansi Tales</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="ancient-incas">
    <title>Ancient Incas</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="grimms-fairy-tales">
    <title>Grimms’ Fairy Tales</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="polynesian-voyagers">
    <title>Polynesian Voyagers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="russian-fairy-tales">
    <title>Russian Fairy Tales</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
