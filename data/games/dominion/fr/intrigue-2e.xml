<?xml version="1.0" encoding="UTF-8"?>
<expansion id="intrigue-2e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="intrigue" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>L'Intrigue (2e édition)</expansion_title>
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
  <card id="courtier">
    <title>Courtisan</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="diplomat">
    <title>Diplomate</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>village, draw, reaction</sb:tags>
  </card>
  <card id="lurker">
    <title>Rôdeur</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mill">
    <title>Moulin</title>
    <price>4</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="patrol">
    <title>Patrouille</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="replace">
    <title>Remplacement</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack, curser</sb:tags>
  </card>
  <card id="secret-passage">
    <title>Passage secret</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
</expansion>
