<?xml version="1.0" encoding="UTF-8"?>
<expansion id="marauder" game_id="root" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>Marauder</expansion_title>
  <card id="lord-of-the-hundreds">
    <title>Lord of the Hundreds</title>
    <price>9</price>
    <sb:types>Faction</sb:types>
  </card>
  <card id="keepers-in-iron">
    <title>Keepers in Iron</title>
    <price>8</price>
    <sb:types>Faction</sb:types>
  </card>
</expansion>
