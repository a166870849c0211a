<?xml version="1.0" encoding="UTF-8"?>
<expansion id="base-2e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="base" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>Dominion (2. Edition)</expansion_title>
  <card id="bureaucrat">
    <title>Bürokrat</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="cellar">
    <title>Keller</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="chapel">
    <title>Kapelle</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="council-room">
    <title>Ratsversammlung</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="festival">
    <title>Jahrmarkt</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="gardens">
    <title>Gärten</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="laboratory">
    <title>Laboratorium</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="library">
    <title>Bibliothek</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="market">
    <title>Markt</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="militia">
    <title>Miliz</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="mine">
    <title>Mine</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="moat">
    <title>Burggraben</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="moneylender">
    <title>Geldverleiher</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="remodel">
    <title>Umbau</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="smithy">
    <title>Schmiede</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="throne-room">
    <title>Thronsaal</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="village">
    <title>Dorf</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="witch">
    <title>Hexe</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="workshop">
    <title>Werkstatt</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="artisan">
    <title>Töpferei</title>
    <price>6</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="bandit">
    <title>Banditin</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="harbinger">
    <title>Vorbotin</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="merchant">
    <title>Händlerin</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="poacher">
    <title>Wilddiebin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sentry">
    <title>Torwächterin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="vassal">
    <title>Vasall</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
