<?xml version="1.0" encoding="UTF-8"?>
<expansion id="base-1e" game_id="dominion" revision="3" format_version="1" language="en" country="" sb:family="base" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Dominion (1st edition)</expansion_title>
  <card id="adventurer">
    <title>Adventurer</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="bureaucrat">
    <title>Bureaucrat</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="cellar">
    <title>Cellar</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="chancellor">
    <title>Chancellor</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="chapel">
    <title>Chapel</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="council-room">
    <title>Council Room</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="feast">
    <title>Feast</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="festival">
    <title>Festival</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="gardens">
    <title>Gardens</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="laboratory">
    <title>Laboratory</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="library">
    <title>Library</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="market">
    <title>Market</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="militia">
    <title>Militia</title>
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
    <title>Moat</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="moneylender">
    <title>Moneylender</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="remodel">
    <title>Remodel</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="smithy">
    <title>Smithy</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="spy">
    <title>Spy</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="thief">
    <title>Thief</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="throne-room">
    <title>Throne Room</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="village">
    <title>Village</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="witch">
    <title>Witch</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="woodcutter">
    <title>Woodcutter</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="workshop">
    <title>Workshop</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
