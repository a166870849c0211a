<?xml version="1.0" encoding="UTF-8"?>
<expansion id="science-fiction-double-feature" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>Science Fiction Double Feature</expansion_title>
  <card id="cyborg-apes">
    <title>Cyborg Apes</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="shapeshifters">
    <title>Shapeshifters</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="super-spies">
    <title>Super Spies</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="time-travelers">
    <title>Time Travelers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
