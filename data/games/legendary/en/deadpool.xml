<?xml version="1.0" encoding="UTF-8"?>
<expansion id="deadpool" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>Deadpool</expansion_title>
  <card id="bob-agent-of-hydra">
    <title>Bob, Agent of HYDRA</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="deadpool-deadpool">
    <title>Deadpool</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="slapstick">
    <title>Slapstick</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="solo">
    <title>Solo</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="stingray">
    <title>Stingray</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="evil-deadpool" kind="mastermind">
    <title>Evil Deadpool</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="macho-gomez" kind="mastermind">
    <title>Macho Gomez</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="deadpool-kills-the-marvel-universe" kind="scheme">
    <title>Deadpool Kills the Marvel Universe</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="deadpool-wants-a-chimichanga" kind="scheme">
    <title>Deadpool Wants a Chimichanga</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="deadpool-writes-a-scheme" kind="scheme">
    <title>Deadpool Writes a Scheme</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="everybody-hates-deadpool" kind="scheme">
    <title>Everybody Hates Deadpool</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="deadpools-friends" kind="villains">
    <title>Deadpool’s “Friends”</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="evil-deadpool-corpse" kind="villains">
    <title>Evil Deadpool Corpse</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
