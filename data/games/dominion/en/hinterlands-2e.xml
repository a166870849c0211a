<?xml version="1.0" encoding="UTF-8"?>
<expansion id="hinterlands-2e" game_id="dominion" revision="3" format_version="1" language="en" country="" sb:family="hinterlands" xmlns:sb="urn:sideboard:randomizer">
  <preference>1130</preference>
  <expansion_title>Hinterlands (2nd edition)</expansion_title>
  <card id="border-village">
    <title>Border Village</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="cartographer">
    <title>Cartographer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crossroads">
    <title>Crossroads</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="develop">
    <title>Develop</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="farmland">
    <title>Farmland</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
    <sb:tags>trasher, victory</sb:tags>
  </card>
  <card id="fools-gold">
    <title>Fool's Gold</title>
    <price>2</price>
    <sb:types>Treasure, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="haggler">
    <title>Haggler</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="highway">
    <title>Highway</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="inn">
    <title>Inn</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="jack-of-all-trades">
    <title>Jack of All Trades</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="margrave">
    <title>Margrave</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>buy, draw, attack</sb:tags>
  </card>
  <card id="oasis">
    <title>Oasis</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scheme">
    <title>Scheme</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="spice-merchant">
    <title>Spice Merchant</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw, trasher</sb:tags>
  </card>
  <card id="stables">
    <title>Stables</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="trader">
    <title>Trader</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>trasher, reaction</sb:tags>
  </card>
  <card id="tunnel">
    <title>Tunnel</title>
    <price>3</price>
    <sb:types>Victory, Reaction</sb:types>
    <sb:tags>reaction, victory</sb:tags>
  </card>
  <card id="berserker">
    <title>Berserker</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="cauldron">
    <title>Cauldron</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
    <sb:tags>buy, attack, curser</sb:tags>
  </card>
  <card id="guard-dog">
    <title>Guard Dog</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="nomads">
    <title>Nomads</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="souk">
    <title>Souk</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="trail">
    <title>Trail</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="weaver">
    <title>Weaver</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="wheelwright">
    <title>Wheelwright</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="witchs-hut">
    <title>Witch's Hut</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
</expansion>
