<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="1" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Empires</expansion_title>
  <card id="archive">
    <title>Archives</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="capital">
    <title>Capital</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="castles">
    <title>Châteaux</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
  </card>
  <card id="catapult-rocks">
    <title>Catapulte / Rocher</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="chariot-race">
    <title>Course de chars</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="charm">
    <title>Sort</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="city-quarter">
    <title>Faubourg</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="crown">
    <title>Couronne</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
  </card>
  <card id="encampment-plunder">
    <title>Camp / Saccage</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="enchantress">
    <title>Magicienne</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
  </card>
  <card id="engineer">
    <title>Ingénieur</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="farmers-market">
    <title>Marché agricole</title>
    <price>3</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
  <card id="forum">
    <title>Forum</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gladiator-fortune">
    <title>Gladiateur / Fortune</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groundskeeper">
    <title>Jardinière</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="legionary">
    <title>Légionnaire</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="overlord">
    <title>Seigneur</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="patrician-emporium">
    <title>Patricien / Emporium</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="royal-blacksmith">
    <title>Forgeron royal</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sacrifice">
    <title>Sacrifice</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="settlers-bustling-village">
    <title>Colons / Village en effervescence</title>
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
    <title>Chasse fantastique</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
  </card>
</expansion>
