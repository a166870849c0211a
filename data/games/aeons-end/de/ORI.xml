<?xml version="1.0" encoding="UTF-8"?>
<expansion id="ORI" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Origins</expansion_title>
  <card id="rhodonix">
    <title>Rhodonix</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="kiri-and-phoenix" kind="mage">
    <title>Kiri and Phoenix</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="the-endless-decay" kind="nemesis">
    <title>The Endless Decay</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <card id="lashing-sinew">
    <title>Lashing Sinew</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="propel">
    <title>Propel</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="starfall">
    <title>Starfall</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
