<?xml version="1.0" encoding="UTF-8"?>
<expansion id="base-1e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="base" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Dominion (1re édition)</expansion_title>
  <card id="adventurer">
    <title>Aventurier</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="bureaucrat">
    <title>Bureaucrate</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="cellar">
    <title>Cave</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="chancellor">
    <title>Chancelier</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="chapel">
    <title>Chapelle</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="council-room">
    <title>Chambre du conseil</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="feast">
    <title>Festin</title>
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
    <title>Jardins</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="laboratory">
    <title>Laboratoire</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="library">
    <title>Bibliothèque</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="market">
    <title>Marché</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="militia">
    <title>Milice</title>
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
    <title>Douves</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="moneylender">
    <title>Prêteur sur gages</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="remodel">
    <title>Rénovation</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="smithy">
    <title>Forgeron</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="spy">
    <title>Espion</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="thief">
    <title>Voleur</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="throne-room">
    <title>Salle du trône</title>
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
    <title>Sorcière</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="woodcutter">
    <title>Bûcheron</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="workshop">
    <title>Atelier</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
