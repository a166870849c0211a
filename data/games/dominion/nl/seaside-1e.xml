<?xml version="1.0" encoding="UTF-8"?>
<expansion id="seaside-1e" game_id="dominion" revision="3" format_version="1" language="nl" country="" sb:family="seaside" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Hijs de Zeilen (1e editie)</expansion_title>
  <card id="ambassador">
    <title>Boodschapper</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="bazaar">
    <title>Bazaar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="caravan">
    <title>Karavaan</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="cutpurse">
    <title>Beurzensnijder</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="embargo">
    <title>Embargo</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>curser</sb:tags>
    <sb:needs>embargo-tokens</sb:needs>
  </card>
  <card id="explorer">
    <title>Ontdekkingsreiziger</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="fishing-village">
    <title>Vissersdorp</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="ghost-ship">
    <title>De Vliegende Hollander</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="haven">
    <title>Haven</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="island">
    <title>Eiland</title>
    <price>4</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>island-mat</sb:needs>
  </card>
  <card id="lighthouse">
    <title>Vuurtoren</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lookout">
    <title>Uitkijk</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="merchant-ship">
    <title>Handelsschip</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="native-village">
    <title>Inheems Dorp</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>native-village-mat</sb:needs>
  </card>
  <card id="navigator">
    <title>Navigator</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="outpost">
    <title>Voorpost</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="pearl-diver">
    <title>Parelduiker</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pirate-ship">
    <title>Piratenschip</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>pirate-ship-mat</sb:needs>
  </card>
  <card id="salvager">
    <title>Afvalverwerker</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="sea-hag">
    <title>Zeeheks</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="smugglers">
    <title>Smokkelaar</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="tactician">
    <title>Strateeg</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="treasure-map">
    <title>Schatkaart</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasury">
    <title>Schatkamer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="warehouse">
    <title>Pakhuis</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wharf">
    <title>Scheepswerf</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
</expansion>
