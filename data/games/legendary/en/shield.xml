<?xml version="1.0" encoding="UTF-8"?>
<expansion id="shield" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>S.H.I.E.L.D.</expansion_title>
  <card id="agent-phil-coulson">
    <title>Agent Phil Coulson</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="deathlok">
    <title>Deathlok</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="mockingbird">
    <title>Mockingbird</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="quake">
    <title>Quake</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="hydra-high-council" kind="mastermind">
    <title>Hydra High Council</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="hydra-super-adaptoid" kind="mastermind">
    <title>Hydra Super-Adaptoid</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="s-h-i-e-l-d-vs-hydra-war" kind="scheme">
    <title>S.H.I.E.L.D. vs. HYDRA War</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="hail-hydra" kind="scheme">
    <title>Hail Hydra</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="hydra-helicarriers-hunt-heroes" kind="scheme">
    <title>Hydra Helicarriers Hunt Heroes</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="secret-empire-of-betrayal" kind="scheme">
    <title>Secret Empire of Betrayal</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="a-i-m-hydra-offshoot" kind="villains">
    <title>A.I.M., Hydra Offshoot</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="hydra-elite" kind="villains">
    <title>Hydra Elite</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
