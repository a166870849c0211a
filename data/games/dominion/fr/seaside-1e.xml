<?xml version="1.0" encoding="UTF-8"?>
<expansion id="seaside-1e" game_id="dominion" revision="3" format_version="1" language="fr" country="" sb:family="seaside" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Rivages (1re édition)</expansion_title>
  <card id="ambassador">
    <title>Ambassadeur</title>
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
  <card id="embargo">
    <title>Embargo</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>curser</sb:tags>
    <sb:needs>embargo-tokens</sb:needs>
  </card>
  <card id="explorer">
    <title>Explorateur</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="fishing-village">
    <title>Village de pêcheurs</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="ghost-ship">
    <title>Vaisseau fantôme</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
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
  <card id="navigator">
    <title>Navigateur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="outpost">
    <title>Avant-poste</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="pearl-diver">
    <title>Plongeur de perles</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pirate-ship">
    <title>Bateau pirate</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>pirate-ship-mat</sb:needs>
  </card>
  <card id="salvager">
    <title>Sauveteur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="sea-hag">
    <title>Sorcière de mer</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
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
</expansion>
