<?xml version="1.0" encoding="UTF-8"?>
<expansion id="that-70s-expansion" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>That ’70s Expansion</expansion_title>
  <card id="disco-dancers">
    <title>Disco Dancers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="kung-fu-fighters">
    <title>Kung Fu Fighters</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="truckers">
    <title>Truckers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="vigilantes">
    <title>Vigilantes</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
