<?xml version="1.0" encoding="UTF-8"?>
<expansion id="alchemy" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>De Alchemisten</expansion_title>
  <card id="alchemist">
    <title>Alchemist</title>
    <price>3P</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="apothecary">
    <title>Apotheker</title>
    <price>2P</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="apprentice">
    <title>Leerling</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="familiar">
    <title>Oude bekende</title>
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
    <title>Kruidenexpert</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="philosophers-stone">
    <title>Steen der wijzen</title>
    <price>3P</price>
    <sb:types>Treasure</sb:types>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="possession">
    <title>Bezeten</title>
    <price>6P</price>
    <sb:types>Action</sb:types>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="scrying-pool">
    <title>Visioen</title>
    <price>2P</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="transmute">
    <title>Transformatie</title>
    <price>0P</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="university">
    <title>Universiteit</title>
    <price>2P</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
  <card id="vineyard">
    <title>Wijnberg</title>
    <price>0P</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>potion</sb:needs>
  </card>
</expansion>
