<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Empires</expansion_title>
  <card id="archive">
    <title>Archiv</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="capital">
    <title>Vermögen</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="castles">
    <title>Schlösser</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
  </card>
  <card id="catapult-rocks">
    <title>Katapult / Felsen</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="chariot-race">
    <title>Wagenrennen</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="charm">
    <title>Zauber</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="city-quarter">
    <title>Stadtviertel</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crown">
    <title>Krone</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
  </card>
  <card id="encampment-plunder">
    <title>Feldlager / Diebesgut</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="enchantress">
    <title>Zauberin</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="engineer">
    <title>Ingenieurin</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="farmers-market">
    <title>Bauernmarkt</title>
    <price>3</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
  <card id="forum">
    <title>Forum</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gladiator-fortune">
    <title>Gladiator / Reichtum</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groundskeeper">
    <title>Gärtnerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="legionary">
    <title>Legionär</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="overlord">
    <title>Lehnsherr</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="patrician-emporium">
    <title>Patrizier / Handelsplatz</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="royal-blacksmith">
    <title>Königlicher Schmied</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sacrifice">
    <title>Opfer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="settlers-bustling-village">
    <title>Siedler / Emsiges Dorf</title>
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
    <title>Wilde Jagd</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
</expansion>
