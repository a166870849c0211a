<?xml version="1.0" encoding="UTF-8"?>
<expansion id="empires" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>Empires</expansion_title>
  <card id="archive">
    <title>Archives</title>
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
    <title>Châteaux</title>
    <price>3</price>
    <sb:types>Victory, Castle</sb:types>
    <sb:tags>victory, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="catapult-rocks">
    <title>Catapulte / Rocher</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="chariot-race">
    <title>Course de chars</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="charm">
    <title>Sort</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="city-quarter">
    <title>Faubourg</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="crown">
    <title>Couronne</title>
    <price>5</price>
    <sb:types>Action, Treasure</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="encampment-plunder">
    <title>Camp / Saccage</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="enchantress">
    <title>Magicienne</title>
    <price>3</price>
    <sb:types>Action, Attack, Duration</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="engineer">
    <title>Ingénieur</title>
    <price>4D</price>
    <sb:types>Action</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="farmers-market">
    <title>Marché agricole</title>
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
    <title>Gladiateur / Fortune</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, mixed-pile</sb:tags>
    <sb:needs>debt, sorted-piles</sb:needs>
  </card>
  <card id="groundskeeper">
    <title>Jardinière</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="legionary">
    <title>Légionnaire</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="overlord">
    <title>Seigneur</title>
    <price>8D</price>
    <sb:types>Action, Command</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="patrician-emporium">
    <title>Patricien / Emporium</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>mixed-pile</sb:tags>
    <sb:needs>victory-tokens, sorted-piles</sb:needs>
  </card>
  <card id="royal-blacksmith">
    <title>Forgeron royal</title>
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
    <title>Colons / Village en effervescence</title>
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
    <title>Chasse fantastique</title>
    <price>5</price>
    <sb:types>Action, Gathering</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <sb:extra id="advance" kind="event">
    <title>Adoubement</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="annex" kind="event">
    <title>Annexion</title>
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
    <title>Conquête</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="delve" kind="event">
    <title>Trouée</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="dominate" kind="event">
    <title>Domination</title>
    <price>14</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="donate" kind="event">
    <title>Donation</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="ritual" kind="event">
    <title>Rituel</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="salt-the-earth" kind="event">
    <title>Épandage de sel</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="tax" kind="event">
    <title>Taxe</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, tax-debt</sb:needs>
  </sb:extra>
  <sb:extra id="triumph" kind="event">
    <title>Triomphe</title>
    <price>5D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="wedding" kind="event">
    <title>Mariage</title>
    <price>4+3D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="windfall" kind="event">
    <title>Manne</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="aqueduct" kind="landmark">
    <title>Aqueduc</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, aqueduct-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="arena" kind="landmark">
    <title>Arène</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="bandit-fort" kind="landmark">
    <title>Fort des bandits</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="basilica" kind="landmark">
    <title>Basilique</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="baths" kind="landmark">
    <title>Bains</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="battlefield" kind="landmark">
    <title>Champ de bataille</title>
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
    <title>Profanation</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, shrine-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="fountain" kind="landmark">
    <title>Fontaine</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="keep" kind="landmark">
    <title>Fort</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="labyrinth" kind="landmark">
    <title>Labyrinthe</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>victory-tokens, landmark-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="mountain-pass" kind="landmark">
    <title>Col</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>debt, victory-tokens</sb:needs>
  </sb:extra>
  <sb:extra id="museum" kind="landmark">
    <title>Musée</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="obelisk" kind="landmark">
    <title>Obélisque</title>
    <price />
    <sb:types>Landmark</sb:types>
    <sb:needs>obelisk-pile</sb:needs>
  </sb:extra>
  <sb:extra id="orchard" kind="landmark">
    <title>Verger</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="palace" kind="landmark">
    <title>Palais</title>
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
    <title>Tour</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="triumphal-arch" kind="landmark">
    <title>Arc de triomphe</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wall" kind="landmark">
    <title>Remparts</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
  <sb:extra id="wolf-den" kind="landmark">
    <title>Tanière des loups</title>
    <price />
    <sb:types>Landmark</sb:types>
  </sb:extra>
</expansion>
