<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TS" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1270</preference>
  <expansion_title>The Surface</expansion_title>
  <card id="chromia-sphere">
    <title>Chromia Sphere</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="nebulae-fragment">
    <title>Nebulae Fragment</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="inco-ts" kind="mage">
    <title>Inco</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="qu-ts" kind="mage">
    <title>Qu</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="the-timeless" kind="nemesis">
    <title>The Timeless</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <card id="dreamers-crown">
    <title>Dreamer's Crown</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="stormspinner-wand">
    <title>Stormspinner Wand</title>
    <price>8</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="boundless-fire">
    <title>Boundless Fire</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="cosmic-pulse">
    <title>Cosmic Pulse</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="obliterating-arc">
    <title>Obliterating Arc</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
