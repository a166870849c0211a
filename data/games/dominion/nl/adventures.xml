<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Avonturen</expansion_title>
  <card id="amulet">
    <title>Amulet</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="artificer">
    <title>Kanonnengieter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="bridge-troll">
    <title>Brugtrol</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="caravan-guard">
    <title>Karavaanescorte</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="coin-of-the-realm">
    <title>Koninklijke munt</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
  </card>
  <card id="distant-lands">
    <title>Verre landen</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
  </card>
  <card id="dungeon">
    <title>Kerker</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="duplicate">
    <title>Duplicaat</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="gear">
    <title>Uitrusting</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="giant">
    <title>Reus</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="guide">
    <title>Gids</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="haunted-woods">
    <title>Spookbos</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="hireling">
    <title>Huursoldaat</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lost-city">
    <title>Verloren stad</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="magpie">
    <title>Ekster</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="messenger">
    <title>Koerier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="miser">
    <title>Vrek</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="page">
    <title>Wapenknecht</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="peasant">
    <title>Boer</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="port">
    <title>Zeehaven</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ranger">
    <title>Woudloper</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ratcatcher">
    <title>Rattenvanger</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="raze">
    <title>Afbraak</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="relic">
    <title>Relikwie</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
  </card>
  <card id="royal-carriage">
    <title>Koninklijke koets</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="storyteller">
    <title>Verteller</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="swamp-hag">
    <title>Heks uit het moeras</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="transmogrify">
    <title>Metamorfose</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="treasure-trove">
    <title>Verborgen schat</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="wine-merchant">
    <title>Wijnhandelaar</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
</expansion>
