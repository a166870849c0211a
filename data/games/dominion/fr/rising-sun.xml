<?xml version="1.0" encoding="UTF-8"?>
<expansion id="rising-sun" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1220</preference>
  <expansion_title>Rising Sun</expansion_title>
  <card id="alley">
    <title>Ruelle</title>
    <price>4</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="aristocrat">
    <title>Aristocrate</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy, draw</sb:tags>
  </card>
  <card id="artist">
    <title>Artiste</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="change">
    <title>Changement</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="craftsman">
    <title>Ouvrier</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="daimyo">
    <title>Daimyo</title>
    <price>6D</price>
    <sb:types>Action, Command</sb:types>
    <sb:tags>throne</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="fishmonger">
    <title>Poissonnière</title>
    <price>2</price>
    <sb:types>Action, Shadow</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="gold-mine">
    <title>Mine d'or</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="imperial-envoy">
    <title>Délégué impérial</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="kitsune">
    <title>Kitsune</title>
    <price>5</price>
    <sb:types>Action, Attack, Omen</sb:types>
    <sb:tags>village, attack, curser</sb:tags>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="litter">
    <title>Chaise à porteurs</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="mountain-shrine">
    <title>Sanctuaire de la montagne</title>
    <price>5D</price>
    <sb:types>Action, Omen</sb:types>
    <sb:tags>draw, trasher</sb:tags>
    <sb:needs>prophecy, debt</sb:needs>
  </card>
  <card id="ninja">
    <title>Ninja</title>
    <price>4</price>
    <sb:types>Action, Attack, Shadow</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="poet">
    <title>Poétesse</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="rice">
    <title>Riz</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="rice-broker">
    <title>Courtier en riz</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="river-shrine">
    <title>Sanctuaire de la rivière</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="riverboat">
    <title>Bateau fluvial</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:needs>riverboat-card</sb:needs>
  </card>
  <card id="ronin">
    <title>Ronin</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="root-cellar">
    <title>Cellier à légumes</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="rustic-village">
    <title>Village rustique</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="samurai">
    <title>Samouraï</title>
    <price>6</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="snake-witch">
    <title>Sorcière aux serpents</title>
    <price>2</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="tanuki">
    <title>Tanuki</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="tea-house">
    <title>Salon de thé</title>
    <price>5</price>
    <sb:types>Action, Omen</sb:types>
    <sb:needs>prophecy</sb:needs>
  </card>
  <sb:extra id="amass" kind="event">
    <title>Amassement</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="asceticism" kind="event">
    <title>Ascèse</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="continue" kind="event">
    <title>Prolongation</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="credit" kind="event">
    <title>Crédit</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="foresight" kind="event">
    <title>Prévoyance</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="gather" kind="event">
    <title>Cueillette</title>
    <price>7</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="kintsugi" kind="event">
    <title>Kintsugi</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="practice" kind="event">
    <title>Entraînement</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="receive-tribute" kind="event">
    <title>Hommage rendu</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="sea-trade" kind="event">
    <title>Commerce maritime</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="approaching-army" kind="prophecy">
    <title>Armée en approche</title>
    <price />
    <sb:types>Prophecy</sb:types>
    <sb:needs>attack-pile</sb:needs>
  </sb:extra>
  <sb:extra id="biding-time" kind="prophecy">
    <title>Attendre son heure</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="bureaucracy" kind="prophecy">
    <title>Bureaucratie</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="divine-wind" kind="prophecy">
    <title>Vent divin</title>
    <price />
    <sb:types>Prophecy</sb:types>
    <sb:needs>second-kingdom</sb:needs>
  </sb:extra>
  <sb:extra id="enlightenment" kind="prophecy">
    <title>Illumination</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="flourishing-trade" kind="prophecy">
    <title>Commerce florissant</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="good-harvest" kind="prophecy">
    <title>Bonne récolte</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="great-leader" kind="prophecy">
    <title>Grand dirigeant</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="growth" kind="prophecy">
    <title>Croissance</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="harsh-winter" kind="prophecy">
    <title>Hiver rude</title>
    <price />
    <sb:types>Prophecy</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="kind-emperor" kind="prophecy">
    <title>Bon empereur</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="panic" kind="prophecy">
    <title>Panique</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="progress" kind="prophecy">
    <title>Progrès</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="rapid-expansion" kind="prophecy">
    <title>Expansion rapide</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="sickness" kind="prophecy">
    <title>Maladie</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
</expansion>
