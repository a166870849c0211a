<?xml version="1.0" encoding="UTF-8"?>
<expansion id="rising-sun" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1220</preference>
  <expansion_title>Rising Sun</expansion_title>
  <card id="alley">
    <title>Gasse</title>
    <price>4</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="aristocrat">
    <title>Aristokratin</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="artist">
    <title>Künstlerin</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="change">
    <title>Wandel</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="craftsman">
    <title>Handwerker</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="daimyo">
    <title>Daimyo</title>
    <price>6D</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="fishmonger">
    <title>Fischhändlerin</title>
    <price>2</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="gold-mine">
    <title>Goldmine</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="imperial-envoy">
    <title>Kaiserlicher Gesandter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="kitsune">
    <title>Kitsune</title>
    <price>5</price>
    <sb:types>Action, Attack, Omen</sb:types>
  </card>
  <card id="litter">
    <title>Sänfte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mountain-shrine">
    <title>Bergschrein</title>
    <price>5D</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="ninja">
    <title>Ninja</title>
    <price>4</price>
    <sb:types>Action, Attack, Shadow</sb:types>
  </card>
  <card id="poet">
    <title>Dichterin</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="rice">
    <title>Reis</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="rice-broker">
    <title>Reismakler</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="river-shrine">
    <title>Flussschrein</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="riverboat">
    <title>Flussboot</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ronin">
    <title>Ronin</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="root-cellar">
    <title>Erdkeller</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rustic-village">
    <title>Rustikales Dorf</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="samurai">
    <title>Samurai</title>
    <price>6</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="snake-witch">
    <title>Schlangenhexe</title>
    <price>2</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="tanuki">
    <title>Tanuki</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="tea-house">
    <title>Teehaus</title>
    <price>5</price>
    <sb:types>Action, Omen</sb:types>
  </card>
</expansion>
