<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Empires</expansion_title>
  <card id="archive">
    <title>Archive</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="capital">
    <title>Capital</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="castles">
    <title>Castles</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
    <sb:tags>victory, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="catapult-rocks">
    <title>Catapult / Rocks</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="chariot-race">
    <title>Chariot Race</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="charm">
    <title>Charm</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="city-quarter">
    <title>City Quarter</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="crown">
    <title>Crown</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="encampment-plunder">
    <title>Encampment / Plunder</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="enchantress">
    <title>Enchantress</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="engineer">
    <title>Engineer</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="farmers-market">
    <title>Farmers' Market</title>
    <price>3</price>
    <sb:types>Action, Gathering</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="forum">
    <title>Forum</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="gladiator-fortune">
    <title>Gladiator / Fortune</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, mixed-pile</sb:tags>
    <sb:needs>debt, sorted-piles</sb:needs>
  </card>
  <card id="groundskeeper">
    <title>Groundskeeper</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="legionary">
    <title>Legionary</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="overlord">
    <title>Overlord</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="patrician-emporium">
    <title>Patrician / Emporium</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="royal-blacksmith">
    <title>Royal Blacksmith</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="sacrifice">
    <title>Sacrifice</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="settlers-bustling-village">
    <title>Settlers / Bustling Village</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="temple">
    <title>Temple</title>
    <price>4</price>
    <sb:types>Action, Gathering</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="villa">
    <title>Villa</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="wild-hunt">
    <title>Wild Hunt</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <sb:extra id="advance" kind="event">
    <title>Advance</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="annex" kind="event">
    <title>Annex</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="banquet" kind="event">
    <title>Banquet</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="conquest" kind="event">
    <title>Conquest</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="delve" kind="event">
    <title>Delve</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="dominate" kind="event">
    <title>Dominate</title>
    <price>14</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="donate" kind="event">
    <title>Donate</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="ritual" kind="event">
    <title>Ritual</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="salt-the-earth" kind="event">
    <title>Salt the Earth</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="tax" kind="event">
    <title>Tax</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, tax-debt</sb:needs>
  </sb:extra>
  <sb:extra id="triumph" kind="event">
    <title>Triumph</title>
    <price>5D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="wedding" kind="event">
    <title>Wedding</title>
    <price>4+3D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="windfall" kind="event">
    <title>Windfall</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="aqueduct" kind="landmark">
    <title>Aqueduct</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, aqueduct-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="arena" kind="landmark">
    <title>Arena</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="bandit-fort" kind="landmark">
    <title>Bandit Fort</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="basilica" kind="landmark">
    <title>Basilica</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="baths" kind="landmark">
    <title>Baths</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="battlefield" kind="landmark">
    <title>Battlefield</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="colonnade" kind="landmark">
    <title>Colonnade</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="defiled-shrine" kind="landmark">
    <title>Defiled Shrine</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, shrine-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="fountain" kind="landmark">
    <title>Fountain</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="keep" kind="landmark">
    <title>Keep</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="labyrinth" kind="landmark">
    <title>Labyrinth</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="mountain-pass" kind="landmark">
    <title>Mountain Pass</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="museum" kind="landmark">
    <title>Museum</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="obelisk" kind="landmark">
    <title>Obelisk</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>obelisk-pile</sb:needs>
  </sb:extra>
  <sb:extra id="orchard" kind="landmark">
    <title>Orchard</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="palace" kind="landmark">
    <title>Palace</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="tomb" kind="landmark">
    <title>Tomb</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="tower" kind="landmark">
    <title>Tower</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="triumphal-arch" kind="landmark">
    <title>Triumphal Arch</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wall" kind="landmark">
    <title>Wall</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wolf-den" kind="landmark">
    <title>Wolf Den</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
</expansion>
