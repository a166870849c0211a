<?xml version="1.0" encoding="UTF-8"?>
<expansion id="alchemy" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>Alchemy</expansion_title>
  <card id="alchemist">
    <title>Alchemist</title>
    <price>3P</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="apothecary">
    <title>Apothecary</title>
    <price>2P</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="apprentice">
    <title>Apprentice</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="familiar">
    <title>Familiar</title>
    <price>3P</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="golem">
    <title>Golem</title>
    <price>4P</price>
    <sb:types>Action</sb:types>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="herbalist">
    <title>Herbalist</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="philosophers-stone">
    <title>Philosopher's Stone</title>
    <price>3P</price>
    <sb:types>Treasure</sb:types>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="possession">
    <title>Possession</title>
    <price>6P</price>
    <sb:types>Action</sb:types>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="scrying-pool">
    <title>Scrying Pool</title>
    <price>2P</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="transmute">
    <title>Transmute</title>
    <price>0P</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="university">
    <title>University</title>
    <price>2P</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="vineyard">
    <title>Vineyard</title>
    <price>0P</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
</expansion>
