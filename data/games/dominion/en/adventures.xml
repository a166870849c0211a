<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Adventures</expansion_title>
  <card id="amulet">
    <title>Amulet</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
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
  </card>
  <card id="caravan-guard">
    <title>Caravan Guard</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="coin-of-the-realm">
    <title>Coin of the Realm</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
  </card>
  <card id="distant-lands">
    <title>Distant Lands</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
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
  </card>
  <card id="gear">
    <title>Gear</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="giant">
    <title>Giant</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="guide">
    <title>Guide</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="haunted-woods">
    <title>Haunted Woods</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="hireling">
    <title>Hireling</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lost-city">
    <title>Lost City</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="miser">
    <title>Miser</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="page">
    <title>Page</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="peasant">
    <title>Peasant</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="port">
    <title>Port</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ranger">
    <title>Ranger</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ratcatcher">
    <title>Ratcatcher</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="raze">
    <title>Raze</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="relic">
    <title>Relic</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
  </card>
  <card id="royal-carriage">
    <title>Royal Carriage</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="storyteller">
    <title>Storyteller</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="swamp-hag">
    <title>Swamp Hag</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="transmogrify">
    <title>Transmogrify</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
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
  </card>
</expansion>
