<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Avonturen</expansion_title>
  <card id="amulet">
    <title>Amulet</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>minus-coin-token</sb:needs>
  </card>
  <card id="caravan-guard">
    <title>Karavaanescorte</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="coin-of-the-realm">
    <title>Koninklijke munt</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="distant-lands">
    <title>Verre landen</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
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
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="gear">
    <title>Uitrusting</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="giant">
    <title>Reus</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="guide">
    <title>Gids</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="haunted-woods">
    <title>Spookbos</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hireling">
    <title>Huursoldaat</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="lost-city">
    <title>Verloren stad</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
    <sb:tags>buy</sb:tags>
  </card>
  <card id="miser">
    <title>Vrek</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="page">
    <title>Wapenknecht</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
    <sb:needs>page-line</sb:needs>
  </card>
  <card id="peasant">
    <title>Boer</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>peasant-line, tavern-mat, card-token, action-token, buy-token, coin-token</sb:needs>
  </card>
  <card id="port">
    <title>Zeehaven</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="ranger">
    <title>Woudloper</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="ratcatcher">
    <title>Rattenvanger</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="raze">
    <title>Afbraak</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="relic">
    <title>Relikwie</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>minus-card-token</sb:needs>
  </card>
  <card id="royal-carriage">
    <title>Koninklijke koets</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>throne</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="storyteller">
    <title>Verteller</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="swamp-hag">
    <title>Heks uit het moeras</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="transmogrify">
    <title>Metamorfose</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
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
    <sb:tags>buy</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <sb:extra id="alms" kind="event">
    <title>Aalmoes</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ball" kind="event">
    <title>Bal</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-coin-token</sb:needs>
  </sb:extra>
  <sb:extra id="bonfire" kind="event">
    <title>Vreugdevuur</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="borrow" kind="event">
    <title>Lenen</title>
    <price>0</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-card-token</sb:needs>
  </sb:extra>
  <sb:extra id="expedition" kind="event">
    <title>Expeditie</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ferry" kind="event">
    <title>Veerboot</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>cost-token</sb:needs>
  </sb:extra>
  <sb:extra id="inheritance" kind="event">
    <title>Erfenis</title>
    <price>7</price>
    <sb:types>Event</sb:types>
    <sb:needs>estate-token</sb:needs>
  </sb:extra>
  <sb:extra id="lost-arts" kind="event">
    <title>Verloren Kunst</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>action-token</sb:needs>
  </sb:extra>
  <sb:extra id="mission" kind="event">
    <title>Missie</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="pathfinding" kind="event">
    <title>Woudlopen</title>
    <price>8</price>
    <sb:types>Event</sb:types>
    <sb:needs>card-token</sb:needs>
  </sb:extra>
  <sb:extra id="pilgrimage" kind="event">
    <title>Bedevaart</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>journey-token</sb:needs>
  </sb:extra>
  <sb:extra id="plan" kind="event">
    <title>Plan</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>trashing-token</sb:needs>
  </sb:extra>
  <sb:extra id="quest" kind="event">
    <title>Queeste</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="raid" kind="event">
    <title>Overval</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-card-token</sb:needs>
  </sb:extra>
  <sb:extra id="save" kind="event">
    <title>Sparen</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scouting-party" kind="event">
    <title>Verkennerseenheid</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="seaway" kind="event">
    <title>Zeeroute</title>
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
    <title>Kermis</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
</expansion>
