<?xml version="1.0" encoding="UTF-8"?>
<expansion id="SV" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>Southern Village</expansion_title>
  <card id="jeweled-urup">
    <title>Jeweled Urup</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="quickening-qitite">
    <title>Quickening Qitite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="lucien" kind="mage">
    <title>Lucien</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="reth" kind="mage">
    <title>Reth</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="the-burning-kor" kind="nemesis">
    <title>The Burning Kor</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <card id="cats-eye">
    <title>Cat's Eye</title>
    <price>1</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="energized-conduit">
    <title>Energized Conduit</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="volt-replicator">
    <title>Volt Replicator</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="cinder-shower">
    <title>Cinder Shower</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="erasure-of-mind">
    <title>Erasure Of Mind</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="flame-jab">
    <title>Flame Jab</title>
    <price>1</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="gathering-winds">
    <title>Gathering Winds</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="reapers-flame">
    <title>Reaper's Flame</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
