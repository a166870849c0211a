<?xml version="1.0" encoding="UTF-8"?>
<expansion id="captain-america" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>Captain America 75th Anniversary</expansion_title>
  <card id="agent-x-13">
    <title>Agent X-13</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="captain-america-falcon">
    <title>Captain America (Falcon)</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="captain-america-1941">
    <title>Captain America 1941</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="steve-rogers-director-of-s-h-i-e-l-d">
    <title>Steve Rogers, Director of S.H.I.E.L.D.</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="winter-soldier">
    <title>Winter Soldier</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="arnim-zola" kind="mastermind">
    <title>Arnim Zola</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="baron-heinrich-zemo" kind="mastermind">
    <title>Baron Heinrich Zemo</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="brainwash-the-military" kind="scheme">
    <title>Brainwash the Military</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="change-the-outcome-of-wwii" kind="scheme">
    <title>Change the Outcome of WWII</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="go-back-in-time-to-slay-heroes-ancestors" kind="scheme">
    <title>Go Back in Time to Slay Heroes’ Ancestors</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="the-unbreakable-enigma-code" kind="scheme">
    <title>The Unbreakable Enigma Code</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="zolas-creations" kind="villains">
    <title>Zola’s Creations</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="masters-of-evil-wwii" kind="villains">
    <title>Masters of Evil (WWII)</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
