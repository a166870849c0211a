<?xml version="1.0" encoding="UTF-8"?>
<expansion id="prosperity-2e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="prosperity" xmlns:sb="urn:sideboard:randomizer">
  <preference>1080</preference>
  <expansion_title>Prospérité (2e édition)</expansion_title>
  <card id="bank">
    <title>Banque</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="bishop">
    <title>Évêque</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="city">
    <title>Ville</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="expand">
    <title>Agrandissement</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="forge">
    <title>Forge</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="grand-market">
    <title>Grand marché</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="hoard">
    <title>Magot</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="kings-court">
    <title>Cour du roi</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="mint">
    <title>Hôtel de la monnaie</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="monument">
    <title>Monument</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="peddler">
    <title>Colporteur</title>
    <price>8*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="quarry">
    <title>Carrière</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="rabble">
    <title>Foule</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="vault">
    <title>Chambre forte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="watchtower">
    <title>Mirador</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, trasher, reaction</sb:tags>
  </card>
  <card id="workers-village">
    <title>Village ouvrier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="anvil">
    <title>Enclume</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="charlatan">
    <title>Charlatane</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="clerk">
    <title>Comptable</title>
    <price>4</price>
    <sb:types>Action, Reaction, Attack</sb:types>
    <sb:tags>attack, reaction</sb:tags>
  </card>
  <card id="collection">
    <title>Collection</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="crystal-ball">
    <title>Boule de cristal</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="investment">
    <title>Placement</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="magnate">
    <title>Magnat</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="tiara">
    <title>Couronne de mariée</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="war-chest">
    <title>Trésor de guerre</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
</expansion>
