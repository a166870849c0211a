<?xml version="1.0" encoding="UTF-8"?>
<expansion id="seaside-1e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="seaside" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Seaside (1. Edition)</expansion_title>
  <card id="ambassador">
    <title>Botschafter</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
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
  <card id="embargo">
    <title>Embargo</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>curser</sb:tags>
    <sb:needs>embargo-tokens</sb:needs>
  </card>
  <card id="explorer">
    <title>Entdecker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="fishing-village">
    <title>Fischerdorf</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="ghost-ship">
    <title>Geisterschiff</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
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
  <card id="navigator">
    <title>Navigator</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="outpost">
    <title>Außenposten</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="pearl-diver">
    <title>Perlentaucher</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pirate-ship">
    <title>Piratenschiff</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>pirate-ship-mat</sb:needs>
  </card>
  <card id="salvager">
    <title>Müllverwerter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="sea-hag">
    <title>Seehexe</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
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
</expansion>
