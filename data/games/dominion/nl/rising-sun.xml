<?xml version="1.0" encoding="UTF-8"?>
<expansion id="rising-sun" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1220</preference>
  <expansion_title>Rising Sun</expansion_title>
  <card id="alley">
    <title>Alley</title>
    <price>4</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="aristocrat">
    <title>Aristocrat</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="artist">
    <title>Artist</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="change">
    <title>Change</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="craftsman">
    <title>Craftsman</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="daimyo">
    <title>Daimyo</title>
    <price>6D</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="fishmonger">
    <title>Fishmonger</title>
    <price>2</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="gold-mine">
    <title>Gold Mine</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="imperial-envoy">
    <title>Imperial Envoy</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="kitsune">
    <title>Kitsune</title>
    <price>5</price>
    <sb:types>Action, Attack, Omen</sb:types>
  </card>
  <card id="litter">
    <title>Litter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mountain-shrine">
    <title>Mountain Shrine</title>
    <price>5D</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="ninja">
    <title>Ninja</title>
    <price>4</price>
    <sb:types>Action, Attack, Shadow</sb:types>
  </card>
  <card id="poet">
    <title>Poet</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="rice">
    <title>Rice</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="rice-broker">
    <title>Rice Broker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="river-shrine">
    <title>River Shrine</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="riverboat">
    <title>Riverboat</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ronin">
    <title>Ronin</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="root-cellar">
    <title>Root Cellar</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rustic-village">
    <title>Rustic Village</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
  </card>
  <card id="samurai">
    <title>Samurai</title>
    <price>6</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="snake-witch">
    <title>Snake Witch</title>
    <price>2</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="tanuki">
    <title>Tanuki</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
  </card>
  <card id="tea-house">
    <title>Tea House</title>
    <price>5</price>
    <sb:types>Action, Omen</sb:types>
  </card>
</expansion>
