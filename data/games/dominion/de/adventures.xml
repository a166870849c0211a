<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Abenteuer</expansion_title>
  <card id="amulet">
    <title>Amulett</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="artificer">
    <title>Kunsthandwerker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="bridge-troll">
    <title>Brückentroll</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="caravan-guard">
    <title>Karawanenwächter</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="coin-of-the-realm">
    <title>Königliche Münzen</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
  </card>
  <card id="distant-lands">
    <title>Ferne Lande</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
  </card>
  <card id="dungeon">
    <title>Verlies</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="duplicate">
    <title>Duplikat</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="gear">
    <title>Ausrüstung</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="giant">
    <title>Riese</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="guide">
    <title>Kundschafter</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="haunted-woods">
    <title>Geisterwald</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="hireling">
    <title>Gefolgsmann</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lost-city">
    <title>Verlorene Stadt</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="magpie">
    <title>Elster</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="messenger">
    <title>Kurier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="miser">
    <title>Geizhals</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="page">
    <title>Page</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="peasant">
    <title>Kleinbauer</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="port">
    <title>Hafenstadt</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ranger">
    <title>Wildhüter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ratcatcher">
    <title>Rattenfänger</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="raze">
    <title>Zerstörung</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="relic">
    <title>Relikt</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
  </card>
  <card id="royal-carriage">
    <title>Königliche Kutsche</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="storyteller">
    <title>Geschichtenerzähler</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="swamp-hag">
    <title>Sumpfhexe</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="transmogrify">
    <title>Transformation</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="treasure-trove">
    <title>Schatz</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="wine-merchant">
    <title>Weinhändler</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
</expansion>
