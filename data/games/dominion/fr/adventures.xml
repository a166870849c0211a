<?xml version="1.0" encoding="UTF-8"?>
<expansion id="adventures" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Aventures</expansion_title>
  <card id="amulet">
    <title>Amulette</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>minus-coin-token</sb:needs>
  </card>
  <card id="caravan-guard">
    <title>Escorte</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="coin-of-the-realm">
    <title>Monnaie royale</title>
    <price>2</price>
    <sb:types>Treasure, Reserve</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="distant-lands">
    <title>Terres lointaines</title>
    <price>5</price>
    <sb:types>Action, Reserve, Victory</sb:types>
    <sb:tags>victory</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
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
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="gear">
    <title>Équipement</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="giant">
    <title>Géant</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="guide">
    <title>Guide</title>
    <price>3</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="haunted-woods">
    <title>Bois hantés</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hireling">
    <title>Recrue</title>
    <price>6</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="lost-city">
    <title>Cité perdue</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
    <sb:tags>buy</sb:tags>
  </card>
  <card id="miser">
    <title>Miséreux</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="page">
    <title>Page</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
    <sb:needs>page-line</sb:needs>
  </card>
  <card id="peasant">
    <title>Paysan</title>
    <price>2</price>
    <sb:types>Action, Traveller</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>peasant-line, tavern-mat, card-token, action-token, buy-token, coin-token</sb:needs>
  </card>
  <card id="port">
    <title>Ville portuaire</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="ranger">
    <title>Forestier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>journey-token</sb:needs>
  </card>
  <card id="ratcatcher">
    <title>Chasseur de rats</title>
    <price>2</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="raze">
    <title>Démolition</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="relic">
    <title>Relique</title>
    <price>5</price>
    <sb:types>Treasure, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>minus-card-token</sb:needs>
  </card>
  <card id="royal-carriage">
    <title>Cortège royal</title>
    <price>5</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>throne</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <card id="storyteller">
    <title>Conteuse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="swamp-hag">
    <title>Sorcière des marais</title>
    <price>5</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="transmogrify">
    <title>Transfiguration</title>
    <price>4</price>
    <sb:types>Action, Reserve</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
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
    <sb:tags>buy</sb:tags>
    <sb:needs>tavern-mat</sb:needs>
  </card>
  <sb:extra id="alms" kind="event">
    <title>Aumône</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ball" kind="event">
    <title>Bal</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-coin-token</sb:needs>
  </sb:extra>
  <sb:extra id="bonfire" kind="event">
    <title>Feu de joie</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="borrow" kind="event">
    <title>Emprunt</title>
    <price>0</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-card-token</sb:needs>
  </sb:extra>
  <sb:extra id="expedition" kind="event">
    <title>Expédition</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ferry" kind="event">
    <title>Bac</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>cost-token</sb:needs>
  </sb:extra>
  <sb:extra id="inheritance" kind="event">
    <title>Héritage</title>
    <price>7</price>
    <sb:types>Event</sb:types>
    <sb:needs>estate-token</sb:needs>
  </sb:extra>
  <sb:extra id="lost-arts" kind="event">
    <title>Arts anciens</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>action-token</sb:needs>
  </sb:extra>
  <sb:extra id="mission" kind="event">
    <title>Mission</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="pathfinding" kind="event">
    <title>Reconnaissance</title>
    <price>8</price>
    <sb:types>Event</sb:types>
    <sb:needs>card-token</sb:needs>
  </sb:extra>
  <sb:extra id="pilgrimage" kind="event">
    <title>Pèlerinage</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>journey-token</sb:needs>
  </sb:extra>
  <sb:extra id="plan" kind="event">
    <title>Plan de bataille</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>trashing-token</sb:needs>
  </sb:extra>
  <sb:extra id="quest" kind="event">
    <title>Quête</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="raid" kind="event">
    <title>Raid</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>minus-card-token</sb:needs>
  </sb:extra>
  <sb:extra id="save" kind="event">
    <title>Resserre</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scouting-party" kind="event">
    <title>Pistage</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="seaway" kind="event">
    <title>Route maritime</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>buy-token</sb:needs>
  </sb:extra>
  <sb:extra id="trade" kind="event">
    <title>Commerce</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="training" kind="event">
    <title>Entraînement</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>coin-token</sb:needs>
  </sb:extra>
  <sb:extra id="travelling-fair" kind="event">
    <title>Forains</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
</expansion>
