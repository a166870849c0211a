<?xml version="1.0" encoding="UTF-8"?>
<expansion id="base-2e" game_id="dominion" revision="3" format_version="1" language="nl" country="" sb:family="base" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>Dominion (2e editie)</expansion_title>
  <card id="bureaucrat">
    <title>Bureaucraat</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="cellar">
    <title>Kelder</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="chapel">
    <title>Kapel</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="council-room">
    <title>Raadszaal</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="festival">
    <title>Festival</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="gardens">
    <title>Tuinen</title>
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
    <title>Bibliotheek</title>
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
    <title>Militie</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="mine">
    <title>Mijn</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="moat">
    <title>Slotgracht</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="moneylender">
    <title>Geldschieter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="remodel">
    <title>Verbouwing</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="smithy">
    <title>Smidse</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="throne-room">
    <title>Troonzaal</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="village">
    <title>Dorp</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="witch">
    <title>Heks</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="workshop">
    <title>Werkplaats</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="artisan">
    <title>Ambachtsman</title>
    <price>6</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="bandit">
    <title>Bandiet</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="harbinger">
    <title>Voorbode</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="merchant">
    <title>Koopman</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="poacher">
    <title>Wilddief</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sentry">
    <title>Cipier</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="vassal">
    <title>Vazal</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
