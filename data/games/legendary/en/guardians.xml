<?xml version="1.0" encoding="UTF-8"?>
<expansion id="guardians" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Guardians of the Galaxy</expansion_title>
  <card id="drax-the-destroyer">
    <title>Drax the Destroyer</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="gamora">
    <title>Gamora</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="groot">
    <title>Groot</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="rocket-raccoon">
    <title>Rocket Raccoon</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="star-lord">
    <title>Star-Lord</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="supreme-intelligence-of-the-kree" kind="mastermind">
    <title>Supreme Intelligence of the Kree</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="thanos" kind="mastermind">
    <title>Thanos</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="forge-the-infinity-gauntlet" kind="scheme">
    <title>Forge the Infinity Gauntlet</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="intergalactic-kree-nega-bomb" kind="scheme">
    <title>Intergalactic Kree Nega-Bomb</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="the-kree-skrull-war" kind="scheme">
    <title>The Kree-Skrull War</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="unite-the-shards" kind="scheme">
    <title>Unite the Shards</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="kree-starforce" kind="villains">
    <title>Kree Starforce</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="infinity-gems" kind="villains">
    <title>Infinity Gems</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
