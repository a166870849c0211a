<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="1" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Aventures</expansion_title>
  <card id="amulet">
    <title>Amulette</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="artificer">
    <title>Maître artisan</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="bridge-troll">
    <title>Pont aux trolls</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="caravan-guard">
    <title>Escorte</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="coin-of-the-realm">
    <title>Monnaie royale</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
  </card>
  <card id="distant-lands">
    <title>Terres lointaines</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
  </card>
  <card id="dungeon">
    <title>Donjon</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="duplicate">
    <title>Copie</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="gear">
    <title>Équipement</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="giant">
    <title>Géant</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="guide">
    <title>Guide</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="haunted-woods">
    <title>Bois hantés</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="hireling">
    <title>Recrue</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="lost-city">
    <title>Cité perdue</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="magpie">
    <title>Pie voleuse</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="messenger">
    <title>Courrier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="miser">
    <title>Miséreux</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="page">
    <title>Page</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="peasant">
    <title>Paysan</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
  </card>
  <card id="port">
    <title>Ville portuaire</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ranger">
    <title>Forestier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ratcatcher">
    <title>Chasseur de rats</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="raze">
    <title>Démolition</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="relic">
    <title>Relique</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
  </card>
  <card id="royal-carriage">
    <title>Cortège royal</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="storyteller">
    <title>Conteuse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="swamp-hag">
    <title>Sorcière des marais</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="transmogrify">
    <title>Transfiguration</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
  <card id="treasure-trove">
    <title>Pierres précieuses</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="wine-merchant">
    <title>Marchand de vin</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
  </card>
</expansion>
