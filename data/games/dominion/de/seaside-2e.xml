<?xml version="1.0" encoding="UTF-8"?>
<expansion id="seaside-2e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="seaside" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>Seaside (2. Edition)</expansion_title>
  <card id="bazaar">
    <title>Bazar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="caravan">
    <title>Karawane</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="cutpurse">
    <title>Beutelschneider</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="fishing-village">
    <title>Fischerdorf</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="haven">
    <title>Hafen</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="island">
    <title>Insel</title>
    <price>4</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>island-mat</sb:needs>
  </card>
  <card id="lighthouse">
    <title>Leuchtturm</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lookout">
    <title>Ausguck</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="merchant-ship">
    <title>Handelsschiff</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="native-village">
    <title>Eingeborenendorf</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>native-village-mat</sb:needs>
  </card>
  <card id="outpost">
    <title>Außenposten</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="salvager">
    <title>Müllverwerter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="smugglers">
    <title>Schmuggler</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="tactician">
    <title>Taktiker</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="treasure-map">
    <title>Schatzkarte</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasury">
    <title>Schatzkammer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="warehouse">
    <title>Lagerhaus</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wharf">
    <title>Werft</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="astrolabe">
    <title>Astrolabium</title>
    <price>3</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="blockade">
    <title>Blockade</title>
    <price>4</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="corsair">
    <title>Korsarenschiff</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="monkey">
    <title>Affe</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="pirate">
    <title>Piratin</title>
    <price>5</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="sailor">
    <title>Seefahrerin</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="sea-chart">
    <title>Seekarte</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sea-witch">
    <title>Meerhexe</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="tide-pools">
    <title>Gezeitenbecken</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
</expansion>
