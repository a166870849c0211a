<?xml version="1.0" encoding="UTF-8"?>
<expansion id="RTG" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1130</preference>
  <expansion_title>Return To Gravehold</expansion_title>
  <sb:extra id="cairna" kind="mage">
    <title>Cairna</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="ohat-and-ulgimor" kind="mage">
    <title>Ohat And Ulgimor</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="burrower" kind="nemesis">
    <title>Burrower</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="fortress" kind="nemesis">
    <title>Fortress</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <card id="glass-eyed-oracle">
    <title>Glass-Eyed Oracle</title>
    <price>1</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="cleanse">
    <title>Cleanse</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="memory-break">
    <title>Memory Break</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
