<?xml version="1.0" encoding="UTF-8"?>
<expansion id="cornucopia-guilds-2e" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>Cornucopia &amp; Guilds (2nd edition)</expansion_title>
  <card id="fairgrounds">
    <title>Fairgrounds</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
  </card>
  <card id="hamlet">
    <title>Hamlet</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="horn-of-plenty">
    <title>Horn of Plenty</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="hunting-party">
    <title>Hunting Party</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="jester">
    <title>Jester</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="menagerie">
    <title>Menagerie</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="remake">
    <title>Remake</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="young-witch">
    <title>Young Witch</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="advisor">
    <title>Advisor</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="baker">
    <title>Baker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="butcher">
    <title>Butcher</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="candlestick-maker">
    <title>Candlestick Maker</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="herald">
    <title>Herald</title>
    <price>4+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="journeyman">
    <title>Journeyman</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="merchant-guild">
    <title>Merchant Guild</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="plaza">
    <title>Plaza</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="soothsayer">
    <title>Soothsayer</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="stonemason">
    <title>Stonemason</title>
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
