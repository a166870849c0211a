<?xml version="1.0" encoding="UTF-8"?>
<expansion id="venom" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1100</preference>
  <expansion_title>Venom</expansion_title>
  <card id="carnage-venom">
    <title>Carnage</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="venom">
    <title>Venom</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="venom-rocket">
    <title>Venom Rocket</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="venomized-dr-strange">
    <title>Venomized Dr. Strange</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="venompool">
    <title>Venompool</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="hybrid" kind="mastermind">
    <title>Hybrid</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="poison-thanos" kind="mastermind">
    <title>Poison Thanos</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="invasion-of-the-venom-symbiotes" kind="scheme">
    <title>Invasion of the Venom Symbiotes</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="maximum-carnage-venom" kind="scheme">
    <title>Maximum Carnage</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="paralyzing-venom" kind="scheme">
    <title>Paralyzing Venom</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="symbiotic-absorption" kind="scheme">
    <title>Symbiotic Absorption</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="life-foundation" kind="villains">
    <title>Life Foundation</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="poisons" kind="villains">
    <title>Poisons</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
