<?xml version="1.0" encoding="UTF-8"?>
<expansion id="new-mutants" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1130</preference>
  <expansion_title>The New Mutants</expansion_title>
  <card id="karma">
    <title>Karma</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="mirage">
    <title>Mirage</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="sunspot">
    <title>Sunspot</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="warlock">
    <title>Warlock</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="wolfsbane">
    <title>Wolfsbane</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="belasco-demon-lord-of-limbo" kind="mastermind">
    <title>Belasco, Demon Lord of Limbo</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="emma-frost-the-white-queen" kind="mastermind">
    <title>Emma Frost, The White Queen</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="the-demon-bear-saga" kind="scheme">
    <title>The Demon Bear Saga</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="crash-the-moon-into-the-sun" kind="scheme">
    <title>Crash the Moon into the Sun</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="trapped-in-the-insane-asylum" kind="scheme">
    <title>Trapped in the Insane Asylum</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="superhuman-baseball-game" kind="scheme">
    <title>Superhuman Baseball Game</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="demons-of-limbo" kind="villains">
    <title>Demons of Limbo</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="hellions" kind="villains">
    <title>Hellions</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
