<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TOG" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1240</preference>
  <expansion_title>Tales of Old Gravehold</expansion_title>
  <sb:extra id="kain" kind="mage">
    <title>Kain</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <card id="blackened-orb">
    <title>Blackened Orb</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="spiritual-infusion">
    <title>Spiritual Infusion</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
