<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Abenteuer</expansion_title>
  <card id="amulet">
    <title>Amulett</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>minus-coin-token</sb:needs>
  </card>
  <card id="caravan-guard">
    <title>Karawanenwächter</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="coin-of-the-realm">
    <title>Königliche Münzen</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="distant-lands">
    <title>Ferne Lande</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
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
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="gear">
    <title>Ausrüstung</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="giant">
    <title>Riese</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="guide">
    <title>Kundschafter</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="haunted-woods">
    <title>Geisterwald</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hireling">
    <title>Gefolgsmann</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="lost-city">
    <title>Verlorene Stadt</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
    <sb:tags>buy</sb:tags>
  </card>
  <card id="miser">
    <title>Geizhals</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="page">
    <title>Page</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
    <sb:needs>page-line</sb:needs>
  </card>
  <card id="peasant">
    <title>Kleinbauer</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>peasant-line, tavern-mat, card-token, action-token, buy-token, coin-token</sb:needs>
  </card>
  <card id="port">
    <title>Hafenstadt</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="ranger">
    <title>Wildhüter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="ratcatcher">
    <title>Rattenfänger</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="raze">
    <title>Zerstörung</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="relic">
    <title>Relikt</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>minus-card-token</sb:needs>
  </card>
  <card id="royal-carriage">
    <title>Königliche Kutsche</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>throne</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="storyteller">
    <title>Geschichtenerzähler</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="swamp-hag">
    <title>Sumpfhexe</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="transmogrify">
    <title>Transformation</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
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
    <sb:tags>buy</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <sb:extra id="alms" kind="event">
    <title>Almosen</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ball" kind="event">
    <title>Ball</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-coin-token</sb:needs>
  </sb:extra>
  <sb:extra id="bonfire" kind="event">
    <title>Freudenfeuer</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="borrow" kind="event">
    <title>Leihgabe</title>
    <price>0</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-card-token</sb:needs>
  </sb:extra>
  <sb:extra id="expedition" kind="event">
    <title>Expedition</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ferry" kind="event">
    <title>Überfahrt</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>cost-token</sb:needs>
  </sb:extra>
  <sb:extra id="inheritance" kind="event">
    <title>Erbschaft</title>
    <price>7</price>
    <sb:types>Event</sb:types>
    <sb:needs>estate-token</sb:needs>
  </sb:extra>
  <sb:extra id="lost-arts" kind="event">
    <title>Verlorene Kunst</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>action-token</sb:needs>
  </sb:extra>
  <sb:extra id="mission" kind="event">
    <title>Mission</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="pathfinding" kind="event">
    <title>Wegsuche</title>
    <price>8</price>
    <sb:types>Event</sb:types>
    <sb:needs>card-token</sb:needs>
  </sb:extra>
  <sb:extra id="pilgrimage" kind="event">
    <title>Pilgerfahrt</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>journey-token</sb:needs>
  </sb:extra>
  <sb:extra id="plan" kind="event">
    <title>Planung</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>trashing-token</sb:needs>
  </sb:extra>
  <sb:extra id="quest" kind="event">
    <title>Quest</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="raid" kind="event">
    <title>Überfall</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-card-token</sb:needs>
  </sb:extra>
  <sb:extra id="save" kind="event">
    <title>Zuflucht</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scouting-party" kind="event">
    <title>Spähtrupp</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="seaway" kind="event">
    <title>Seeweg</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>buy-token</sb:needs>
  </sb:extra>
  <sb:extra id="trade" kind="event">
    <title>Handel</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="training" kind="event">
    <title>Training</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>coin-token</sb:needs>
  </sb:extra>
  <sb:extra id="travelling-fair" kind="event">
    <title>Wanderzirkus</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
</expansion>
