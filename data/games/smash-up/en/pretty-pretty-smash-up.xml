<?xml version="1.0" encoding="UTF-8"?>
<expansion id="pretty-pretty-smash-up" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>Pretty Pretty Smash Up</expansion_title>
  <card id="fairies">
    <title>Fairies</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="kitty-cats">
    <title>Kitty Cats</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="mythic-horses">
    <title>Mythic Horses</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="princesses">
    <title>Princesses</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
