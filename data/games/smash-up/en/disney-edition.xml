<?xml version="1.0" encoding="UTF-8"?>
<expansion id="disney-edition" game_id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1170</preference>
  <expansion_title>Disney Edition</expansion_title>
  <card id="aladdin">
    <title>Aladdin</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="beauty-and-the-beast">
    <title>Beauty and the Beast</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="big-hero-6">
    <title>Big Hero 6</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="frozen">
    <title>Frozen</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="mulan">
    <title>Mulan</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="the-lion-king">
    <title>The Lion King</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="the-nightmare-before-christmas">
    <title>The Nightmare Before Christmas</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
  <card id="wreck-it-ralph">
    <title>Wreck-It Ralph</title>
    <price />
    <sb:types>Faction</sb:types>
  </card>
</expansion>
