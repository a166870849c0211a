<?xml version="1.0" encoding="UTF-8"?>
<expansion id="intrigue-1e" game_id="dominion" revision="3" format_version="1" language="nl" country="" sb:family="intrigue" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>Intrige (1e editie)</expansion_title>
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
  <card id="coppersmith">
    <title>Kopersmid</title>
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
  <card id="great-hall">
    <title>Grote Zaal</title>
    <price>3</price>
    <sb:types>Action, Victory</sb:types>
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
  <card id="saboteur">
    <title>Saboteur</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="scout">
    <title>Verkenner</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="secret-chamber">
    <title>Geheime Kamer</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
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
  <card id="tribute">
    <title>Tolheffing</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
</expansion>
