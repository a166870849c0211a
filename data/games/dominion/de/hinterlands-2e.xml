<?xml version="1.0" encoding="UTF-8"?>
<expansion id="hinterlands-2e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="hinterlands" xmlns:sb="urn:sideboard:randomizer">
  <preference>1130</preference>
  <expansion_title>Hinterland (2. Edition)</expansion_title>
  <card id="border-village">
    <title>Grenzdorf</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="cartographer">
    <title>Kartograph</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crossroads">
    <title>Wegkreuzung</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="develop">
    <title>Aufbau</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="farmland">
    <title>Fruchtbares Land</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
    <sb:tags>trasher, victory</sb:tags>
  </card>
  <card id="fools-gold">
    <title>Katzengold</title>
    <price>2</price>
    <sb:types>Treasure, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="haggler">
    <title>Feilscher</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="highway">
    <title>Fernstraße</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="inn">
    <title>Gasthaus</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="jack-of-all-trades">
    <title>Lebenskünstler</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="margrave">
    <title>Markgraf</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>buy, draw, attack</sb:tags>
  </card>
  <card id="oasis">
    <title>Oase</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scheme">
    <title>Komplott</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="spice-merchant">
    <title>Gewürzhändler</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw, trasher</sb:tags>
  </card>
  <card id="stables">
    <title>Stallungen</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="trader">
    <title>Fahrender Händler</title>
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
    <title>Hexenkessel</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
    <sb:tags>buy, attack, curser</sb:tags>
  </card>
  <card id="guard-dog">
    <title>Wachhund</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="nomads">
    <title>Nomaden</title>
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
    <title>Pfad</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="weaver">
    <title>Weberin</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="wheelwright">
    <title>Radmacherin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="witchs-hut">
    <title>Hexenhütte</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
</expansion>
