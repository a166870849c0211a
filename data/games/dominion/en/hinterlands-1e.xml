<?xml version="1.0" encoding="UTF-8"?>
<expansion id="hinterlands-1e" game_id="dominion" revision="3" format_version="1" language="en" country="" sb:family="hinterlands" xmlns:sb="urn:sideboard:randomizer">
  <preference>1120</preference>
  <expansion_title>Hinterlands (1st edition)</expansion_title>
  <card id="border-village">
    <title>Border Village</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="cache">
    <title>Cache</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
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
  <card id="duchess">
    <title>Duchess</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="embassy">
    <title>Embassy</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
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
  <card id="ill-gotten-gains">
    <title>Ill-Gotten Gains</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>curser</sb:tags>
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
  <card id="mandarin">
    <title>Mandarin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="margrave">
    <title>Margrave</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>buy, draw, attack</sb:tags>
  </card>
  <card id="noble-brigand">
    <title>Noble Brigand</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="nomad-camp">
    <title>Nomad Camp</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="oasis">
    <title>Oasis</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="oracle">
    <title>Oracle</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="scheme">
    <title>Scheme</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silk-road">
    <title>Silk Road</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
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
</expansion>
