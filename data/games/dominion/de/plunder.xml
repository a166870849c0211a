<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Plünderer</expansion_title>
  <card id="abundance">
    <title>Überfluss</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="buried-treasure">
    <title>Vergrabener Schatz</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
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
    <sb:tags>draw</sb:tags>
  </card>
  <card id="crucible">
    <title>Schmelztiegel</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="cutthroat">
    <title>Meuchlerin</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="enlarge">
    <title>Vergrößerung</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="figurine">
    <title>Figurine</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="first-mate">
    <title>Erste Maatin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="flagship">
    <title>Flaggschiff</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
    <sb:tags>throne</sb:tags>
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
    <sb:tags>attack</sb:tags>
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
    <sb:tags>village</sb:tags>
  </card>
  <card id="jewelled-egg">
    <title>Juwelen-Ei</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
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
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="longship">
    <title>Langschiff</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="mapmaker">
    <title>Kartenzeichnerin</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="maroon">
    <title>Ausgesetzter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="mining-road">
    <title>Bergbaustraße</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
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
    <sb:tags>trasher</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="pilgrim">
    <title>Pilger</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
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
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="sack-of-loot">
    <title>Sack voll Kostbarkeiten</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="search">
    <title>Suche</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="secluded-shrine">
    <title>Einsamer Schrein</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="shaman">
    <title>Schamanin</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>draw, trasher, attack, curser</sb:tags>
  </card>
  <card id="stowaway">
    <title>Blinder Passagier</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="swamp-shacks">
    <title>Sumpfhütten</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="wealthy-village">
    <title>Wohlhabendes Dorf</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <sb:extra id="avoid" kind="event">
    <title>Ausweichen</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="bury" kind="event">
    <title>Vergraben</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="deliver" kind="event">
    <title>Zustellung</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="foray" kind="event">
    <title>Brandschatzung</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="invasion" kind="event">
    <title>Invasion</title>
    <price>10</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="journey" kind="event">
    <title>Reise</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="launch" kind="event">
    <title>In See stechen</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="looting" kind="event">
    <title>Plünderung</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="maelstrom" kind="event">
    <title>Mahlstrom</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="mirror" kind="event">
    <title>Spiegeln</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="peril" kind="event">
    <title>Riskieren</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="prepare" kind="event">
    <title>Vorbereitung</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="prosper" kind="event">
    <title>Aufblühen</title>
    <price>10</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="rush" kind="event">
    <title>Beeilung</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scrounge" kind="event">
    <title>Herumsuchen</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="cheap" kind="trait">
    <title>Billig</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="cursed" kind="trait">
    <title>Verflucht</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, loot</sb:needs>
  </sb:extra>
  <sb:extra id="fated" kind="trait">
    <title>Vorherbestimmt</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="fawning" kind="trait">
    <title>Aufdringlich</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="friendly" kind="trait">
    <title>Freundlich</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="hasty" kind="trait">
    <title>Eilig</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="inherited" kind="trait">
    <title>Geerbt</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, start-inherited</sb:needs>
  </sb:extra>
  <sb:extra id="inspiring" kind="trait">
    <title>Inspirierend</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="nearby" kind="trait">
    <title>Benachbart</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="patient" kind="trait">
    <title>Geduldig</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="pious" kind="trait">
    <title>Fromm</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="reckless" kind="trait">
    <title>Waghalsig</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="rich" kind="trait">
    <title>Reich</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="shy" kind="trait">
    <title>Scheu</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="tireless" kind="trait">
    <title>Unermüdlich</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
</expansion>
