<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Empires</expansion_title>
  <card id="archive">
    <title>Archive</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="capital">
    <title>Capital</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="castles">
    <title>Castles</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
  </card>
  <card id="catapult-rocks">
    <title>Catapult / Rocks</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="chariot-race">
    <title>Chariot Race</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="charm">
    <title>Charm</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="city-quarter">
    <title>City Quarter</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crown">
    <title>Crown</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
  </card>
  <card id="encampment-plunder">
    <title>Encampment / Plunder</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="enchantress">
    <title>Enchantress</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="engineer">
    <title>Engineer</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="farmers-market">
    <title>Farmers' Market</title>
    <price>3</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
  <card id="forum">
    <title>Forum</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gladiator-fortune">
    <title>Gladiator / Fortune</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groundskeeper">
    <title>Groundskeeper</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="legionary">
    <title>Legionary</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="overlord">
    <title>Overlord</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="patrician-emporium">
    <title>Patrician / Emporium</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="royal-blacksmith">
    <title>Royal Blacksmith</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sacrifice">
    <title>Sacrifice</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="settlers-bustling-village">
    <title>Settlers / Bustling Village</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="temple">
    <title>Temple</title>
    <price>4</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
  <card id="villa">
    <title>Villa</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wild-hunt">
    <title>Wild Hunt</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
</expansion>
