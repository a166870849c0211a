<?xml version="1.0" encoding="UTF-8"?>
<expansion id="seaside-2e" game_id="dominion" revision="3" format_version="1" language="en" country="" sb:family="seaside" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>Seaside (2nd edition)</expansion_title>
  <card id="bazaar">
    <title>Bazaar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="caravan">
    <title>Caravan</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="cutpurse">
    <title>Cutpurse</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="fishing-village">
    <title>Fishing Village</title>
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
    <title>Island</title>
    <price>4</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>island-mat</sb:needs>
  </card>
  <card id="lighthouse">
    <title>Lighthouse</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lookout">
    <title>Lookout</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="merchant-ship">
    <title>Merchant Ship</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="native-village">
    <title>Native Village</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>native-village-mat</sb:needs>
  </card>
  <card id="outpost">
    <title>Outpost</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="salvager">
    <title>Salvager</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="smugglers">
    <title>Smugglers</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="tactician">
    <title>Tactician</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="treasure-map">
    <title>Treasure Map</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasury">
    <title>Treasury</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="warehouse">
    <title>Warehouse</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wharf">
    <title>Wharf</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="astrolabe">
    <title>Astrolabe</title>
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
    <title>Corsair</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="monkey">
    <title>Monkey</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="pirate">
    <title>Pirate</title>
    <price>5</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="sailor">
    <title>Sailor</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="sea-chart">
    <title>Sea Chart</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sea-witch">
    <title>Sea Witch</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="tide-pools">
    <title>Tide Pools</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
</expansion>
