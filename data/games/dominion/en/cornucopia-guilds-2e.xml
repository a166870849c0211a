<?xml version="1.0" encoding="UTF-8"?>
<expansion id="cornucopia-guilds-2e" game_id="dominion" revision="3" format_version="1" language="en" country="" sb:family="cornucopia-guilds" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>Cornucopia &amp; Guilds (2nd edition)</expansion_title>
  <card id="fairgrounds">
    <title>Fairgrounds</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="hamlet">
    <title>Hamlet</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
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
    <sb:tags>draw</sb:tags>
  </card>
  <card id="jester">
    <title>Jester</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="menagerie">
    <title>Menagerie</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="remake">
    <title>Remake</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="young-witch">
    <title>Young Witch</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>bane</sb:needs>
  </card>
  <card id="advisor">
    <title>Advisor</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="baker">
    <title>Baker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>coffers, start-coffers</sb:needs>
  </card>
  <card id="butcher">
    <title>Butcher</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="candlestick-maker">
    <title>Candlestick Maker</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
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
    <sb:tags>draw</sb:tags>
  </card>
  <card id="merchant-guild">
    <title>Merchant Guild</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="plaza">
    <title>Plaza</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="soothsayer">
    <title>Soothsayer</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="stonemason">
    <title>Stonemason</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="carnival">
    <title>Carnival</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="farmhands">
    <title>Farmhands</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="farrier">
    <title>Farrier</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="ferryman">
    <title>Ferryman</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>ferryman-pile</sb:needs>
  </card>
  <card id="footpad">
    <title>Footpad</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="infirmary">
    <title>Infirmary</title>
    <price>3+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="joust">
    <title>Joust</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>rewards, coffers</sb:needs>
  </card>
  <card id="shop">
    <title>Shop</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
