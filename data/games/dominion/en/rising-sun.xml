<?xml version="1.0" encoding="UTF-8"?>
<expansion id="rising-sun" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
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
    <sb:tags>village, buy, draw</sb:tags>
  </card>
  <card id="artist">
    <title>Artist</title>
    <price>8D</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="change">
    <title>Change</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="craftsman">
    <title>Craftsman</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="daimyo">
    <title>Daimyo</title>
    <price>6D</price>
    <sb:types>Action, Command</sb:types>
    <sb:tags>throne</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="fishmonger">
    <title>Fishmonger</title>
    <price>2</price>
    <sb:types>Action, Shadow</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="gold-mine">
    <title>Gold Mine</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="imperial-envoy">
    <title>Imperial Envoy</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="kitsune">
    <title>Kitsune</title>
    <price>5</price>
    <sb:types>Action, Attack, Omen</sb:types>
    <sb:tags>village, attack, curser</sb:tags>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="litter">
    <title>Litter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="mountain-shrine">
    <title>Mountain Shrine</title>
    <price>5D</price>
    <sb:types>Action, Omen</sb:types>
    <sb:tags>draw, trasher</sb:tags>
    <sb:needs>prophecy, debt</sb:needs>
  </card>
  <card id="ninja">
    <title>Ninja</title>
    <price>4</price>
    <sb:types>Action, Attack, Shadow</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="poet">
    <title>Poet</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="rice">
    <title>Rice</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="rice-broker">
    <title>Rice Broker</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="river-shrine">
    <title>River Shrine</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="riverboat">
    <title>Riverboat</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:needs>riverboat-card</sb:needs>
  </card>
  <card id="ronin">
    <title>Ronin</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="root-cellar">
    <title>Root Cellar</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>debt</sb:needs>
  </card>
  <card id="rustic-village">
    <title>Rustic Village</title>
    <price>4</price>
    <sb:types>Action, Omen</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>prophecy</sb:needs>
  </card>
  <card id="samurai">
    <title>Samurai</title>
    <price>6</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="snake-witch">
    <title>Snake Witch</title>
    <price>2</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="tanuki">
    <title>Tanuki</title>
    <price>5</price>
    <sb:types>Action, Shadow</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="tea-house">
    <title>Tea House</title>
    <price>5</price>
    <sb:types>Action, Omen</sb:types>
    <sb:needs>prophecy</sb:needs>
  </card>
  <sb:extra id="amass" kind="event">
    <title>Amass</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="asceticism" kind="event">
    <title>Asceticism</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="continue" kind="event">
    <title>Continue</title>
    <price>8D</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="credit" kind="event">
    <title>Credit</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="foresight" kind="event">
    <title>Foresight</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="gather" kind="event">
    <title>Gather</title>
    <price>7</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="kintsugi" kind="event">
    <title>Kintsugi</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="practice" kind="event">
    <title>Practice</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="receive-tribute" kind="event">
    <title>Receive Tribute</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="sea-trade" kind="event">
    <title>Sea Trade</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="approaching-army" kind="prophecy">
    <title>Approaching Army</title>
    <price />
    <sb:types>Prophecy</sb:types>
    <sb:needs>attack-pile</sb:needs>
  </sb:extra>
  <sb:extra id="biding-time" kind="prophecy">
    <title>Biding Time</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="bureaucracy" kind="prophecy">
    <title>Bureaucracy</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="divine-wind" kind="prophecy">
    <title>Divine Wind</title>
    <price />
    <sb:types>Prophecy</sb:types>
    <sb:needs>second-kingdom</sb:needs>
  </sb:extra>
  <sb:extra id="enlightenment" kind="prophecy">
    <title>Enlightenment</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="flourishing-trade" kind="prophecy">
    <title>Flourishing Trade</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="good-harvest" kind="prophecy">
    <title>Good Harvest</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="great-leader" kind="prophecy">
    <title>Great Leader</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="growth" kind="prophecy">
    <title>Growth</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="harsh-winter" kind="prophecy">
    <title>Harsh Winter</title>
    <price />
    <sb:types>Prophecy</sb:types>
    <sb:needs>debt</sb:needs>
  </sb:extra>
  <sb:extra id="kind-emperor" kind="prophecy">
    <title>Kind Emperor</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="panic" kind="prophecy">
    <title>Panic</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="progress" kind="prophecy">
    <title>Progress</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="rapid-expansion" kind="prophecy">
    <title>Rapid Expansion</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
  <sb:extra id="sickness" kind="prophecy">
    <title>Sickness</title>
    <price />
    <sb:types>Prophecy</sb:types>
  </sb:extra>
</expansion>
