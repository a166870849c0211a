<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TDPromo" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:singly="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1250</preference>
  <expansion_title>Promos for The Descent</expansion_title>
  <card id="gluttons-jewel">
    <title>Glutton's Jewel</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="rebound-spike">
    <title>Rebound Spike</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="unveil-potential">
    <title>Unveil Potential</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
