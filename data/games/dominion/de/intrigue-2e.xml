<?xml version="1.0" encoding="UTF-8"?>
<expansion id="intrigue-2e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="intrigue" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>Die Intrige (2. Edition)</expansion_title>
  <card id="baron">
    <title>Baron</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="bridge">
    <title>Brücke</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="conspirator">
    <title>Verschwörer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="courtyard">
    <title>Burghof</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="duke">
    <title>Herzog</title>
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
    <title>Eisenhütte</title>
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
    <title>Bergwerk</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="minion">
    <title>Lakai</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="nobles">
    <title>Adelige</title>
    <price>6</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>village, draw, victory</sb:tags>
  </card>
  <card id="pawn">
    <title>Handlanger</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="shanty-town">
    <title>Armenviertel</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="steward">
    <title>Verwalter</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="swindler">
    <title>Trickser</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="torturer">
    <title>Kerkermeister</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="trading-post">
    <title>Handelsposten</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="upgrade">
    <title>Anbau</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="wishing-well">
    <title>Wunschbrunnen</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="courtier">
    <title>Höflinge</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="diplomat">
    <title>Diplomatin</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>village, draw, reaction</sb:tags>
  </card>
  <card id="lurker">
    <title>Herumtreiberin</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mill">
    <title>Mühle</title>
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
    <title>Austausch</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack, curser</sb:tags>
  </card>
  <card id="secret-passage">
    <title>Geheimgang</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
</expansion>
