<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TA" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1110</preference>
  <expansion_title>The Ancients</expansion_title>
  <card id="shining-fluorite">
    <title>Shining Fluorite</title>
    <price>7</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="mazra-ta" kind="mage">
    <title>Mazra</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="qu-ta" kind="mage">
    <title>Qu</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="the-wanderer" kind="nemesis">
    <title>The Wanderer</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <card id="breach-extractor">
    <title>Breach Extractor</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="focusing-conduit">
    <title>Focusing Conduit</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="polyphase-turbine">
    <title>Polyphase Turbine</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="dual-flash">
    <title>Dual Flash</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="dust-caller">
    <title>Dust Caller</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="symbiotic-synapse">
    <title>Symbiotic Synapse</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
