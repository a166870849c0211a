<?xml version="1.0" encoding="UTF-8"?>
<expansion id="EVO" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Evolution</expansion_title>
  <card id="feeding-lichen">
    <title>Feeding Lichen</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="dorian" kind="mage">
    <title>Dorian</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="clouded-mesmer" kind="nemesis">
    <title>Clouded Mesmer</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <card id="crescent-greave">
    <title>Crescent Greave</title>
    <price>8</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="fall-lantern">
    <title>Fall Lantern</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="reflecting-current">
    <title>Reflecting Current</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
