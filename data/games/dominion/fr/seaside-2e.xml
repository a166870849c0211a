<?xml version="1.0" encoding="UTF-8"?>
<expansion id="seaside-2e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="seaside" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>Rivages (2e édition)</expansion_title>
  <card id="bazaar">
    <title>Bazar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="caravan">
    <title>Caravane</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="cutpurse">
    <title>Coupeur de bourse</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="fishing-village">
    <title>Village de pêcheurs</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="haven">
    <title>Havre</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="island">
    <title>Île</title>
    <price>4</price>
    <sb:types>Action, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>island-mat</sb:needs>
  </card>
  <card id="lighthouse">
    <title>Phare</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lookout">
    <title>Vigie</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="merchant-ship">
    <title>Navire marchand</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="native-village">
    <title>Village indigène</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>native-village-mat</sb:needs>
  </card>
  <card id="outpost">
    <title>Avant-poste</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="salvager">
    <title>Sauveteur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="smugglers">
    <title>Contrebandiers</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="tactician">
    <title>Tacticien</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="treasure-map">
    <title>Carte aux trésors</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasury">
    <title>Trésorerie</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="warehouse">
    <title>Entrepôt</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wharf">
    <title>Quai</title>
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
    <title>Blocus</title>
    <price>4</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="corsair">
    <title>Corsaire</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="monkey">
    <title>Singe</title>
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
    <title>Navigatrice</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="sea-chart">
    <title>Carte Maritime</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sea-witch">
    <title>Sorcière Marine</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="tide-pools">
    <title>Marée</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
</expansion>
