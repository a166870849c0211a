<?xml version="1.0" encoding="UTF-8"?>
<expansion id="guilds-1e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="cornucopia-guilds" xmlns:sb="urn:sideboard:randomizer">
  <preference>1100</preference>
  <expansion_title>Die Gilden (1. Edition)</expansion_title>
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
  <card id="doctor">
    <title>Arzt</title>
    <price>3+</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
  <card id="masterpiece">
    <title>Meisterstück</title>
    <price>3+</price>
    <sb:types>Treasure</sb:types>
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
  <card id="taxman">
    <title>Steuereintreiber</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>trasher, attack</sb:tags>
  </card>
</expansion>
