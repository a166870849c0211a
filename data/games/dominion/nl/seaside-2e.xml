<?xml version="1.0" encoding="UTF-8"?>
<expansion id="seaside-2e" game_id="dominion" revision="3" format_version="1" language="nl" country="" sb:family="seaside" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>Hijs de Zeilen (2e editie)</expansion_title>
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
  <card id="fishing-village">
    <title>Vissersdorp</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village</sb:tags>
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
  <card id="outpost">
    <title>Voorpost</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="salvager">
    <title>Afvalverwerker</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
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
  <card id="astrolabe">
    <title>Sextant</title>
    <price>3</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="blockade">
    <title>Blokkade</title>
    <price>4</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="corsair">
    <title>Zeerover</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="monkey">
    <title>Aap</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="pirate">
    <title>Piraat</title>
    <price>5</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="sailor">
    <title>Matroos</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="sea-chart">
    <title>Zeekaart</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sea-witch">
    <title>Zeekol</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="tide-pools">
    <title>Getijdenpoelen</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
</expansion>
