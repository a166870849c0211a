<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TC" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1220</preference>
  <expansion_title>The Caverns</expansion_title>
  <card id="electinium">
    <title>Electinium</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="alcheia" kind="mage">
    <title>Alcheia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="quilius-tc" kind="mage">
    <title>Quilius</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="absorbing-wraith" kind="nemesis">
    <title>Absorbing Wraith</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <card id="elemental-conduit">
    <title>Elemental Conduit</title>
    <price>8</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="magnetic-conduit">
    <title>Magnetic Conduit</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="archaic-discharge">
    <title>Archaic Discharge</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="combust-legend">
    <title>Combust Legend</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="expunge-essence">
    <title>Expunge Essence</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="memory-allocator">
    <title>Memory Allocator</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
