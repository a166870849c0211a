<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Keizerrijken</expansion_title>
  <card id="archive">
    <title>Archief</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="capital">
    <title>Kapitaal</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="castles">
    <title>Kastelen</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
  </card>
  <card id="catapult-rocks">
    <title>Katapult / Rotsblokken</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="chariot-race">
    <title>Strijdwagenrace</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="charm">
    <title>Geluksbrenger</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="city-quarter">
    <title>Stadswijk</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crown">
    <title>Kroon</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
  </card>
  <card id="encampment-plunder">
    <title>Kampement / Plunderen</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="enchantress">
    <title>Tovenares</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="engineer">
    <title>Ingenieur</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="farmers-market">
    <title>Boerenmarkt</title>
    <price>3</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
  <card id="forum">
    <title>Forum</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gladiator-fortune">
    <title>Gladiator / Fortuin</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groundskeeper">
    <title>Kasteelhovenier</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="legionary">
    <title>Legioensoldaat</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="overlord">
    <title>Despoot</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="patrician-emporium">
    <title>Patriciër / Emporium</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="royal-blacksmith">
    <title>Koninklijke smid</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sacrifice">
    <title>Offer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="settlers-bustling-village">
    <title>Kolonisten / Levendig dorp</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="temple">
    <title>Tempel</title>
    <price>4</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
  <card id="villa">
    <title>Villa</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wild-hunt">
    <title>Wilde jacht</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
</expansion>
