<?xml version="1.0" encoding="UTF-8"?>
<expansion id="intrigue-1e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="intrigue" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>L'Intrigue (1re édition)</expansion_title>
  <card id="baron">
    <title>Baron</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="bridge">
    <title>Pont</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="conspirator">
    <title>Conspirateur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="coppersmith">
    <title>Chaudronnier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="courtyard">
    <title>Cour</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="duke">
    <title>Duc</title>
    <price>5</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="great-hall">
    <title>Grand hall</title>
    <price>3</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="harem">
    <title>Ferme</title>
    <price>6</price>
    <sb:types>Treasure, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:aliases>Farm</sb:aliases>
  </card>
  <card id="ironworks">
    <title>Fonderie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="masquerade">
    <title>Mascarade</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="mining-village">
    <title>Village minier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="minion">
    <title>Larbin</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="nobles">
    <title>Nobles</title>
    <price>6</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>village, draw, victory</sb:tags>
  </card>
  <card id="pawn">
    <title>Pion</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="saboteur">
    <title>Saboteur</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="scout">
    <title>Éclaireur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="secret-chamber">
    <title>Chambre secrète</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="shanty-town">
    <title>Taudis</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="steward">
    <title>Intendant</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="swindler">
    <title>Escroc</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="torturer">
    <title>Bourreau</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="trading-post">
    <title>Comptoir</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="tribute">
    <title>Hommage</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="upgrade">
    <title>Mise à niveau</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="wishing-well">
    <title>Puits aux souhaits</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
