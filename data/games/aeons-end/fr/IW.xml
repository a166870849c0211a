<?xml version="1.0" encoding="UTF-8"?>
<expansion id="IW" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1090</preference>
  <expansion_title>Into The Wild</expansion_title>
  <card id="jeweled-brain">
    <title>Jeweled Brain</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="inco-iw" kind="mage">
    <title>Inco</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="razra-iw" kind="mage">
    <title>Razra</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="necroswarm" kind="nemesis">
    <title>Necroswarm</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <card id="blast-sphere">
    <title>Blast Sphere</title>
    <price>8</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="wound-mender">
    <title>Wound Mender</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
