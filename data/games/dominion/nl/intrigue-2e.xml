<?xml version="1.0" encoding="UTF-8"?>
<expansion id="intrigue-2e" game_id="dominion" revision="3" format_version="1" language="nl" country="" sb:family="intrigue" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>Intrige (2e editie)</expansion_title>
  <card id="baron">
    <title>Baron</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="bridge">
    <title>Brug</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="conspirator">
    <title>Samenzweerder</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="courtyard">
    <title>Binnenplaats</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="duke">
    <title>Hertog</title>
    <price>5</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="harem">
    <title>Harem</title>
    <price>6</price>
    <sb:types>Treasure, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:aliases>Farm</sb:aliases>
  </card>
  <card id="ironworks">
    <title>IJzergieterij</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="masquerade">
    <title>Maskerade</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="mining-village">
    <title>Mijndorp</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="minion">
    <title>Dienaar</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="nobles">
    <title>Adel</title>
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
    <title>Sloppenwijk</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="steward">
    <title>Lakei</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="swindler">
    <title>Oplichter</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="torturer">
    <title>Folteraar</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="trading-post">
    <title>Handelspost</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="upgrade">
    <title>Opwaardering</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="wishing-well">
    <title>Wensput</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="courtier">
    <title>Makelaar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="diplomat">
    <title>Diplomaat</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>village, draw, reaction</sb:tags>
  </card>
  <card id="lurker">
    <title>Voyeur</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mill">
    <title>Molen</title>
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
    <title>Vervanging</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack, curser</sb:tags>
  </card>
  <card id="secret-passage">
    <title>Geheime Doorgang</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
</expansion>
