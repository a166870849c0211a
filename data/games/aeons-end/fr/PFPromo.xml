<?xml version="1.0" encoding="UTF-8"?>
<expansion id="PFPromo" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:singly="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Promos for Past and Future</expansion_title>
  <card id="citrine-shrapnel">
    <title>Citrine Shrapnel</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="cataclysm-seed">
    <title>Cataclysm Seed</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
</expansion>
