<?xml version="1.0" encoding="UTF-8"?>
<expansion id="Depths" game_id="aeons-end" revision="2" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>The Depths</expansion_title>
  <card id="banishing-topaz">
    <title>Banishing Topaz</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="nym" kind="mage">
    <title>Nym</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="reeve" kind="mage">
    <title>Reeve</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="zhana-depths" kind="mage">
    <title>Z'hana</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="horde-crone" kind="nemesis">
    <title>Horde-Crone</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <card id="transmogrifier">
    <title>Transmogrifier</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="vim-dynamo">
    <title>Vim Dynamo</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="combustion">
    <title>Combustion</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="devouring-shadow">
    <title>Devouring Shadow</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="disintegrating-scythe">
    <title>Disintegrating Scythe</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="monstrous-inferno">
    <title>Monstrous Inferno</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="void-bond">
    <title>Void Bond</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
