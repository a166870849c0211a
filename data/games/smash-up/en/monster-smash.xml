<?xml version="1.0" encoding="UTF-8"?>
<expansion id="monster-smash" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Monster Smash</expansion_title>
  <card id="giant-ants">
    <title>Giant Ants</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="mad-scientists">
    <title>Mad Scientists</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="vampires">
    <title>Vampires</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="werewolves">
    <title>Werewolves</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
