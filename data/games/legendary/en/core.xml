<?xml version="1.0" encoding="UTF-8"?>
<expansion id="core" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Core Set</expansion_title>
  <card id="black-widow">
    <title>Black Widow</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="captain-america">
    <title>Captain America</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="cyclops">
    <title>Cyclops</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="deadpool">
    <title>Deadpool</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="emma-frost">
    <title>Emma Frost</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="gambit">
    <title>Gambit</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="hawkeye">
    <title>Hawkeye</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="hulk">
    <title>Hulk</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="iron-man">
    <title>Iron Man</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="nick-fury">
    <title>Nick Fury</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="rogue">
    <title>Rogue</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="spider-man">
    <title>Spider-Man</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="storm">
    <title>Storm</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="thor">
    <title>Thor</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="wolverine">
    <title>Wolverine</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="dr-doom" kind="mastermind">
    <title>Dr. Doom</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="loki" kind="mastermind">
    <title>Loki</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="magneto" kind="mastermind">
    <title>Magneto</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="red-skull" kind="mastermind">
    <title>Red Skull</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="midtown-bank-robbery" kind="scheme">
    <title>Midtown Bank Robbery</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="secret-invasion-of-the-skrull-shapeshifters" kind="scheme">
    <title>Secret Invasion of the Skrull Shapeshifters</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="the-legacy-virus" kind="scheme">
    <title>The Legacy Virus</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="negative-zone-prison-breakout" kind="scheme">
    <title>Negative Zone Prison Breakout</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="portals-to-the-dark-dimension" kind="scheme">
    <title>Portals to the Dark Dimension</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="replace-earths-leaders-with-killbots" kind="scheme">
    <title>Replace Earth’s Leaders with Killbots</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="super-hero-civil-war" kind="scheme">
    <title>Super Hero Civil War</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="unleash-the-power-of-the-cosmic-cube" kind="scheme">
    <title>Unleash the Power of the Cosmic Cube</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="brotherhood" kind="villains">
    <title>Brotherhood</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="enemies-of-asgard" kind="villains">
    <title>Enemies of Asgard</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="hydra" kind="villains">
    <title>HYDRA</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="masters-of-evil" kind="villains">
    <title>Masters of Evil</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="radiation" kind="villains">
    <title>Radiation</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="skrulls" kind="villains">
    <title>Skrulls</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="spider-foes" kind="villains">
    <title>Spider-Foes</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="doombot-legion" kind="henchmen">
    <title>Doombot Legion</title>
    <price />
    <sb:types>Henchmen</sb:types>
  </sb:extra>
  <sb:extra id="hand-ninjas" kind="henchmen">
    <title>Hand Ninjas</title>
    <price />
    <sb:types>Henchmen</sb:types>
  </sb:extra>
  <sb:extra id="savage-land-mutates" kind="henchmen">
    <title>Savage Land Mutates</title>
    <price />
    <sb:types>Henchmen</sb:types>
  </sb:extra>
  <sb:extra id="sentinel" kind="henchmen">
    <title>Sentinel</title>
    <price />
    <sb:types>Henchmen</sb:types>
  </sb:extra>
</expansion>
