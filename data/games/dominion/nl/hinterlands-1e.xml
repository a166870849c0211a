<?xml version="1.0" encoding="UTF-8"?>
<expansion id="hinterlands-1e" game_id="dominion" revision="3" format_version="1" language="nl" country="" sb:family="hinterlands" xmlns:sb="urn:sideboard:randomizer">
  <preference>1120</preference>
  <expansion_title>Het Achterland (1e editie)</expansion_title>
  <card id="border-village">
    <title>Grensdorp</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="cache">
    <title>Bewaarplaats</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="cartographer">
    <title>Cartograaf</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crossroads">
    <title>Splitsing</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="develop">
    <title>Ontwikkelen</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="duchess">
    <title>Hertogin</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="embassy">
    <title>Ambassade</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="farmland">
    <title>Landbouwgrond</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
    <sb:tags>trasher, victory</sb:tags>
  </card>
  <card id="fools-gold">
    <title>Klatergoud</title>
    <price>2</price>
    <sb:types>Treasure, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="haggler">
    <title>Sjacheraar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="highway">
    <title>Hoofdweg</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ill-gotten-gains">
    <title>Gestolen goed</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>curser</sb:tags>
  </card>
  <card id="inn">
    <title>Herberg</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="jack-of-all-trades">
    <title>Manusje-van-alles</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="mandarin">
    <title>Mandarijn</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="margrave">
    <title>Markgraaf</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>buy, draw, attack</sb:tags>
  </card>
  <card id="noble-brigand">
    <title>Nobele bandiet</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="nomad-camp">
    <title>Nomadenkamp</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="oasis">
    <title>Oase</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="oracle">
    <title>Orakel</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="scheme">
    <title>Gekonkel</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silk-road">
    <title>Zijderoute</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="spice-merchant">
    <title>Specerijenkoopman</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw, trasher</sb:tags>
  </card>
  <card id="stables">
    <title>Stallen</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="trader">
    <title>Handelaar</title>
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
