<?xml version="1.0" encoding="UTF-8"?>
<expansion id="BTBPromo" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:singly="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1290</preference>
  <expansion_title>Promos for Beyond the Breach</expansion_title>
  <card id="comet-scrap">
    <title>Comet Scrap</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="bell-of-gravehold">
    <title>Bell of Gravehold</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="obsolescence">
    <title>Obsolescence</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
