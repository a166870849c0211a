<?xml version="1.0" encoding="UTF-8"?>
<expansion id="prosperity-1e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="prosperity" xmlns:sb="urn:sideboard:randomizer">
  <preference>1070</preference>
  <expansion_title>Prospérité (1re édition)</expansion_title>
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
  <card id="contraband">
    <title>Contrebande</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="counting-house">
    <title>Bureau de comptabilité</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  <card id="goons">
    <title>Fiers-à-bras</title>
    <price>6</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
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
  <card id="loan">
    <title>Prêt</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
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
  <card id="mountebank">
    <title>Charlatan</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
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
  <card id="royal-seal">
    <title>Sceau royal</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="talisman">
    <title>Talisman</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="trade-route">
    <title>Route commerciale</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>trade-route-mat</sb:needs>
  </card>
  <card id="vault">
    <title>Chambre forte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="venture">
    <title>Entreprise risquée</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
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
</expansion>
