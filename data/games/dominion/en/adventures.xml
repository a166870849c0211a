<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Adventures</expansion_title>
  <card id="amulet">
    <title>Amulet</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="artificer">
    <title>Artificer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="bridge-troll">
    <title>Bridge Troll</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>minus-coin-token</sb:needs>
  </card>
  <card id="caravan-guard">
    <title>Caravan Guard</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="coin-of-the-realm">
    <title>Coin of the Realm</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="distant-lands">
    <title>Distant Lands</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="dungeon">
    <title>Dungeon</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="duplicate">
    <title>Duplicate</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="gear">
    <title>Gear</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="giant">
    <title>Giant</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="guide">
    <title>Guide</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="haunted-woods">
    <title>Haunted Woods</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hireling">
    <title>Hireling</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="lost-city">
    <title>Lost City</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="magpie">
    <title>Magpie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="messenger">
    <title>Messenger</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="miser">
    <title>Miser</title>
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
    <title>Peasant</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>peasant-line, tavern-mat, card-token, action-token, buy-token, coin-token</sb:needs>
  </card>
  <card id="port">
    <title>Port</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="ranger">
    <title>Ranger</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="ratcatcher">
    <title>Ratcatcher</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="raze">
    <title>Raze</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="relic">
    <title>Relic</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>minus-card-token</sb:needs>
  </card>
  <card id="royal-carriage">
    <title>Royal Carriage</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>throne</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="storyteller">
    <title>Storyteller</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="swamp-hag">
    <title>Swamp Hag</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="transmogrify">
    <title>Transmogrify</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="treasure-trove">
    <title>Treasure Trove</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="wine-merchant">
    <title>Wine Merchant</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <sb:extra id="alms" kind="event">
    <title>Alms</title>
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
    <title>Bonfire</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="borrow" kind="event">
    <title>Borrow</title>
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
    <title>Ferry</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>cost-token</sb:needs>
  </sb:extra>
  <sb:extra id="inheritance" kind="event">
    <title>Inheritance</title>
    <price>7</price>
    <sb:types>Event</sb:types>
    <sb:needs>estate-token</sb:needs>
  </sb:extra>
  <sb:extra id="lost-arts" kind="event">
    <title>Lost Arts</title>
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
    <title>Pathfinding</title>
    <price>8</price>
    <sb:types>Event</sb:types>
    <sb:needs>card-token</sb:needs>
  </sb:extra>
  <sb:extra id="pilgrimage" kind="event">
    <title>Pilgrimage</title>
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
    <title>Quest</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="raid" kind="event">
    <title>Raid</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-card-token</sb:needs>
  </sb:extra>
  <sb:extra id="save" kind="event">
    <title>Save</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scouting-party" kind="event">
    <title>Scouting Party</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="seaway" kind="event">
    <title>Seaway</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>buy-token</sb:needs>
  </sb:extra>
  <sb:extra id="trade" kind="event">
    <title>Trade</title>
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
    <title>Travelling Fair</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
</expansion>
