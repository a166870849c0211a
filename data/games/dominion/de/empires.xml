<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Empires</expansion_title>
  <card id="archive">
    <title>Archiv</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="capital">
    <title>Vermögen</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="castles">
    <title>Schlösser</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
    <sb:tags>victory, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="catapult-rocks">
    <title>Katapult / Felsen</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="chariot-race">
    <title>Wagenrennen</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="charm">
    <title>Zauber</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="city-quarter">
    <title>Stadtviertel</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="crown">
    <title>Krone</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="encampment-plunder">
    <title>Feldlager / Diebesgut</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="enchantress">
    <title>Zauberin</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="engineer">
    <title>Ingenieurin</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="farmers-market">
    <title>Bauernmarkt</title>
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
    <title>Gladiator / Reichtum</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, mixed-pile</sb:tags>
    <sb:needs>debt, sorted-piles</sb:needs>
  </card>
  <card id="groundskeeper">
    <title>Gärtnerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="legionary">
    <title>Legionär</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="overlord">
    <title>Lehnsherr</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="patrician-emporium">
    <title>Patrizier / Handelsplatz</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="royal-blacksmith">
    <title>Königlicher Schmied</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="sacrifice">
    <title>Opfer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="settlers-bustling-village">
    <title>Siedler / Emsiges Dorf</title>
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
    <title>Wilde Jagd</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <sb:extra id="advance" kind="event">
    <title>Aufstieg</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="annex" kind="event">
    <title>Schlacht</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="banquet" kind="event">
    <title>Bankett</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="conquest" kind="event">
    <title>Eroberung</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="delve" kind="event">
    <title>Erforschen</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="dominate" kind="event">
    <title>Beherrschen</title>
    <price>14</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="donate" kind="event">
    <title>Spende</title>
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
    <title>Versalztes Land</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="tax" kind="event">
    <title>Steuer</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, tax-debt</sb:needs>
  </sb:extra>
  <sb:extra id="triumph" kind="event">
    <title>Siegeszug</title>
    <price>5D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="wedding" kind="event">
    <title>Hochzeit</title>
    <price>4+3D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="windfall" kind="event">
    <title>Glücksfall</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="aqueduct" kind="landmark">
    <title>Aquädukt</title>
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
    <title>Räuberfestung</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="basilica" kind="landmark">
    <title>Basilika</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="baths" kind="landmark">
    <title>Badehaus</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="battlefield" kind="landmark">
    <title>Schlachtfeld</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="colonnade" kind="landmark">
    <title>Kolonnaden</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="defiled-shrine" kind="landmark">
    <title>Entweihter Schrein</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, shrine-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="fountain" kind="landmark">
    <title>Brunnen</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="keep" kind="landmark">
    <title>Bollwerk</title>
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
    <title>Gebirgspass</title>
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
    <title>Obstgarten</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="palace" kind="landmark">
    <title>Palast</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="tomb" kind="landmark">
    <title>Grabmal</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="tower" kind="landmark">
    <title>Turm</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="triumphal-arch" kind="landmark">
    <title>Triumphbogen</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wall" kind="landmark">
    <title>Mauer</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wolf-den" kind="landmark">
    <title>Wolfsbau</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
</expansion>
