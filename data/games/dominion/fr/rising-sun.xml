<?xml version="1.0" encoding="UTF-8"?>
<expansion id="rising-sun" game_id="dominion" revision="1" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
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
  </card>
  <card id="artist">
    <title>Artiste</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="change">
    <title>Changement</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="craftsman">
    <title>Ouvrier</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="daimyo">
    <title>Daimyo</title>
    <price>6D</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="fishmonger">
    <title>Poissonnière</title>
    <price>2</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="gold-mine">
    <title>Mine d'or</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="imperial-envoy">
    <title>Délégué impérial</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="kitsune">
    <title>Kitsune</title>
    <price>5</price>
    <sb:types>Action, Attack, Omen</sb:types>
  </card>
  <card id="litter">
    <title>Chaise à porteurs</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mountain-shrine">
    <title>Sanctuaire de la montagne</title>
    <price>5D</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="ninja">
    <title>Ninja</title>
    <price>4</price>
    <sb:types>Action, Attack, Shadow</sb:types>
  </card>
  <card id="poet">
    <title>Poétesse</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="rice">
    <title>Riz</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="rice-broker">
    <title>Courtier en riz</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="river-shrine">
    <title>Sanctuaire de la rivière</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="riverboat">
    <title>Bateau fluvial</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ronin">
    <title>Ronin</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="root-cellar">
    <title>Cellier à légumes</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rustic-village">
    <title>Village rustique</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="samurai">
    <title>Samouraï</title>
    <price>6</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="snake-witch">
    <title>Sorcière aux serpents</title>
    <price>2</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="tanuki">
    <title>Tanuki</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="tea-house">
    <title>Salon de thé</title>
    <price>5</price>
    <sb:types>Action, Omen</sb:types>
  </card>
</expansion>
