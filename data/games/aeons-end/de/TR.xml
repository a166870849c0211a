<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TR" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1280</preference>
  <expansion_title>The Returned</expansion_title>
  <card id="coiled-trillium">
    <title>Coiled Trillium</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="ice-dusted-jewel">
    <title>Ice-Dusted Jewel</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="tressa" kind="mage">
    <title>Tressa</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="yan-magda-tr" kind="mage">
    <title>Yan Magda</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="rampaging-vin" kind="nemesis">
    <title>Rampaging Vin</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <card id="book-of-before">
    <title>Book of Before</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="pact-prism">
    <title>Pact Prism</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="visionary-staff">
    <title>Visionary Staff</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="infernal-cascade">
    <title>Infernal Cascade</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="torrential-spike">
    <title>Torrential Spike</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
