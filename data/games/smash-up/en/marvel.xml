<?xml version="1.0" encoding="UTF-8"?>
<expansion id="marvel" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Marvel</expansion_title>
  <card id="avengers">
    <title>Avengers</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="hydra">
    <title>Hydra</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="kree">
    <title>Kree</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="masters-of-evil">
    <title>Masters of Evil</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="s-h-i-e-l-d">
    <title>S.H.I.E.L.D.</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="sinister-six">
    <title>Sinister Six</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="spider-verse">
    <title>Spider-Verse</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="ultimates">
    <title>Ultimates</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
