<?xml version="1.0" encoding="UTF-8"?>
<expansion id="cornucopia-guilds-2e" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>De Gilden / Overvloed (2e editie)</expansion_title>
  <card id="fairgrounds">
    <title>Kermisterrein</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
  </card>
  <card id="hamlet">
    <title>Gehucht</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="horn-of-plenty">
    <title>Hoorn des overvloeds</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="hunting-party">
    <title>Jachtgezelschap</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="jester">
    <title>Nar</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="menagerie">
    <title>Menagerie</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="remake">
    <title>Nieuwe versie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="young-witch">
    <title>Jonge heks</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
  </card>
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
  <card id="carnival">
    <title>Carnival</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="farmhands">
    <title>Farmhands</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="farrier">
    <title>Farrier</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ferryman">
    <title>Ferryman</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="footpad">
    <title>Footpad</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="infirmary">
    <title>Infirmary</title>
    <price>3+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="joust">
    <title>Joust</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="shop">
    <title>Shop</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
