<?xml version="1.0" encoding="UTF-8"?>
<expansion id="cornucopia-guilds-2e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="cornucopia-guilds" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>Die Gilden / Reiche Ernte (2. Edition)</expansion_title>
  <card id="fairgrounds">
    <title>Festplatz</title>
    <price>6</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="hamlet">
    <title>Weiler</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="horn-of-plenty">
    <title>Füllhorn</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="hunting-party">
    <title>Treibjagd</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="jester">
    <title>Harlekin</title>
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
    <title>Nachbau</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="young-witch">
    <title>Junge Hexe</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>bane</sb:needs>
  </card>
  <card id="advisor">
    <title>Berater</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="baker">
    <title>Bäcker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>coffers, start-coffers</sb:needs>
  </card>
  <card id="butcher">
    <title>Metzger</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="candlestick-maker">
    <title>Leuchtenmacher</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="herald">
    <title>Herold</title>
    <price>4+</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="journeyman">
    <title>Wandergeselle</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="merchant-guild">
    <title>Kaufmannsgilde</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="plaza">
    <title>Platz</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="soothsayer">
    <title>Hellseherin</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="stonemason">
    <title>Steinmetz</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="carnival">
    <title>Karneval</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="farmhands">
    <title>Landarbeiterinnen</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="farrier">
    <title>Hufschmied</title>
    <price>2+</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="ferryman">
    <title>Fährmann</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>ferryman-pile</sb:needs>
  </card>
  <card id="footpad">
    <title>Straßenräuber</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="infirmary">
    <title>Krankenhaus</title>
    <price>3+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="joust">
    <title>Ritterkampf</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>rewards, coffers</sb:needs>
  </card>
  <card id="shop">
    <title>Geschäft</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
