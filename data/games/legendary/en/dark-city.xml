<?xml version="1.0" encoding="UTF-8"?>
<expansion id="dark-city" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>Dark City</expansion_title>
  <card id="angel">
    <title>Angel</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="bishop">
    <title>Bishop</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="blade">
    <title>Blade</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="cable">
    <title>Cable</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="colossus">
    <title>Colossus</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="daredevil">
    <title>Daredevil</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="domino">
    <title>Domino</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="elektra">
    <title>Elektra</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="forge">
    <title>Forge</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="ghost-rider">
    <title>Ghost Rider</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="iceman">
    <title>Iceman</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="iron-fist">
    <title>Iron Fist</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="jean-grey">
    <title>Jean Grey</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="nightcrawler">
    <title>Nightcrawler</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="professor-x">
    <title>Professor X</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="punisher">
    <title>Punisher</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="wolverine-dark-city">
    <title>Wolverine</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="apocalypse" kind="mastermind">
    <title>Apocalypse</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="kingpin" kind="mastermind">
    <title>Kingpin</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="mephisto" kind="mastermind">
    <title>Mephisto</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="mr-sinister" kind="mastermind">
    <title>Mr. Sinister</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="stryfe" kind="mastermind">
    <title>Stryfe</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="capture-baby-hope" kind="scheme">
    <title>Capture Baby Hope</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="detonate-the-helicarrier" kind="scheme">
    <title>Detonate the Helicarrier</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="massive-earthquake-generator" kind="scheme">
    <title>Massive Earthquake Generator</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="organized-crime-wave" kind="scheme">
    <title>Organized Crime Wave</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="save-humanity" kind="scheme">
    <title>Save Humanity</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="steal-the-weaponized-plutonium" kind="scheme">
    <title>Steal the Weaponized Plutonium</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="transform-citizens-into-demons" kind="scheme">
    <title>Transform Citizens Into Demons</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="x-cutioners-song" kind="scheme">
    <title>X-Cutioner’s Song</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="emissaries-of-evil" kind="villains">
    <title>Emissaries of Evil</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="four-horsemen" kind="villains">
    <title>Four Horsemen</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="marauders" kind="villains">
    <title>Marauders</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="mutant-liberation-front" kind="villains">
    <title>Mutant Liberation Front</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="streets-of-new-york" kind="villains">
    <title>Streets of New York</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="underworld" kind="villains">
    <title>Underworld</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="maggia-goons" kind="henchmen">
    <title>Maggia Goons</title>
    <price />
    <sb:types>Henchmen</sb:types>
  </sb:extra>
  <sb:extra id="phalanx" kind="henchmen">
    <title>Phalanx</title>
    <price />
    <sb:types>Henchmen</sb:types>
  </sb:extra>
</expansion>
