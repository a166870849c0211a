<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Plünderer</expansion_title>
  <card id="abundance">
    <title>Überfluss</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="buried-treasure">
    <title>Vergrabener Schatz</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="cabin-boy">
    <title>Schiffsjunge</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="cage">
    <title>Käfig</title>
    <price>2</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="crew">
    <title>Mannschaft</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="crucible">
    <title>Schmelztiegel</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="cutthroat">
    <title>Meuchlerin</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="enlarge">
    <title>Vergrößerung</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="figurine">
    <title>Figurine</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="first-mate">
    <title>Erste Maatin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flagship">
    <title>Flaggschiff</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
  </card>
  <card id="fortune-hunter">
    <title>Abenteurerin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="frigate">
    <title>Fregatte</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="gondola">
    <title>Gondel</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="grotto">
    <title>Grotte</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="harbor-village">
    <title>Hafendorf</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="jewelled-egg">
    <title>Juwelen-Ei</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="kings-cache">
    <title>Königstruhe</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="landing-party">
    <title>Landungstrupp</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="longship">
    <title>Langschiff</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="mapmaker">
    <title>Kartenzeichnerin</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="maroon">
    <title>Ausgesetzter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mining-road">
    <title>Bergbaustraße</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pendant">
    <title>Anhänger</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="pickaxe">
    <title>Spitzhacke</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="pilgrim">
    <title>Pilger</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="quartermaster">
    <title>Quartiermeister</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="rope">
    <title>Seil</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="sack-of-loot">
    <title>Sack voll Kostbarkeiten</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="search">
    <title>Suche</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="secluded-shrine">
    <title>Einsamer Schrein</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="shaman">
    <title>Schamanin</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silver-mine">
    <title>Silbermine</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="siren">
    <title>Sirene</title>
    <price>3</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="stowaway">
    <title>Blinder Passagier</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="swamp-shacks">
    <title>Sumpfhütten</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="taskmaster">
    <title>Vorarbeiter</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="tools">
    <title>Werkzeug</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="trickster">
    <title>Gauner</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="wealthy-village">
    <title>Wohlhabendes Dorf</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
