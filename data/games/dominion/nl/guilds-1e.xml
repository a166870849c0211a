<?xml version="1.0" encoding="UTF-8"?>
<expansion id="guilds-1e" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1100</preference>
  <expansion_title>De Gilden (1e editie)</expansion_title>
  <card id="advisor">
    <title>Adviseur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="baker">
    <title>Bakker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="butcher">
    <title>Slager</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="candlestick-maker">
    <title>Kandelaarmaker</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="doctor">
    <title>Arts</title>
    <price>3+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="herald">
    <title>Heraut</title>
    <price>4+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="journeyman">
    <title>Gezel</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="masterpiece">
    <title>Meesterwerk</title>
    <price>3+</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="merchant-guild">
    <title>Koopmansgilde</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="plaza">
    <title>Plaza</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="soothsayer">
    <title>Helderziende</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="stonemason">
    <title>Steenhouwer</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="taxman">
    <title>Belastinginner</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
  </card>
</expansion>
