<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Keizerrijken</expansion_title>
  <card id="archive">
    <title>Archief</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="capital">
    <title>Kapitaal</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="castles">
    <title>Kastelen</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
    <sb:tags>victory, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="catapult-rocks">
    <title>Katapult / Rotsblokken</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="chariot-race">
    <title>Strijdwagenrace</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="charm">
    <title>Geluksbrenger</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="city-quarter">
    <title>Stadswijk</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="crown">
    <title>Kroon</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="encampment-plunder">
    <title>Kampement / Plunderen</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="enchantress">
    <title>Tovenares</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="engineer">
    <title>Ingenieur</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="farmers-market">
    <title>Boerenmarkt</title>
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
    <title>Gladiator / Fortuin</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, mixed-pile</sb:tags>
    <sb:needs>debt, sorted-piles</sb:needs>
  </card>
  <card id="groundskeeper">
    <title>Kasteelhovenier</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="legionary">
    <title>Legioensoldaat</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="overlord">
    <title>Despoot</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="patrician-emporium">
    <title>Patriciër / Emporium</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="royal-blacksmith">
    <title>Koninklijke smid</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="sacrifice">
    <title>Offer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="settlers-bustling-village">
    <title>Kolonisten / Levendig dorp</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="temple">
    <title>Tempel</title>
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
    <title>Wilde jacht</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <sb:extra id="advance" kind="event">
    <title>Promotie</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="annex" kind="event">
    <title>Overname</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="banquet" kind="event">
    <title>Banket</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="conquest" kind="event">
    <title>Verovering</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="delve" kind="event">
    <title>Delven</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="dominate" kind="event">
    <title>Overheersing</title>
    <price>14</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="donate" kind="event">
    <title>Donatie</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="ritual" kind="event">
    <title>Ritueel</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="salt-the-earth" kind="event">
    <title>Zout der aarde</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="tax" kind="event">
    <title>Belasting</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, tax-debt</sb:needs>
  </sb:extra>
  <sb:extra id="triumph" kind="event">
    <title>Triomf</title>
    <price>5D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="wedding" kind="event">
    <title>Bruiloft</title>
    <price>4+3D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="windfall" kind="event">
    <title>Meevaller</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="aqueduct" kind="landmark">
    <title>Aquaduct</title>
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
    <title>Bandietenfort</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="basilica" kind="landmark">
    <title>Basiliek</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="baths" kind="landmark">
    <title>Baden</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="battlefield" kind="landmark">
    <title>Slagveld</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="colonnade" kind="landmark">
    <title>Zuilengalerij</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="defiled-shrine" kind="landmark">
    <title>Geschonden altaar</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, shrine-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="fountain" kind="landmark">
    <title>Fontein</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="keep" kind="landmark">
    <title>Hoofdtoren</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="labyrinth" kind="landmark">
    <title>Labyrint</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="mountain-pass" kind="landmark">
    <title>Bergpas</title>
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
    <title>Boomgaard</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="palace" kind="landmark">
    <title>Paleis</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="tomb" kind="landmark">
    <title>Tombe</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="tower" kind="landmark">
    <title>Toren</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="triumphal-arch" kind="landmark">
    <title>Triomfboog</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wall" kind="landmark">
    <title>Muur</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wolf-den" kind="landmark">
    <title>Wolvenhol</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
</expansion>
