<?xml version="1.0" encoding="UTF-8"?>
<expansion id="Nameless" game_id="aeons-end" revision="2" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>The Nameless</expansion_title>
  <card id="leeching-agate">
    <title>Leeching Agate</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="malastar-nameless" kind="mage">
    <title>Malastar</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="blight-lord" kind="nemesis">
    <title>Blight Lord</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="wayward-one" kind="nemesis">
    <title>Wayward One</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <card id="molten-hammer">
    <title>Molten Hammer</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="temporal-helix">
    <title>Temporal Helix</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="blaze">
    <title>Blaze</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="radiance">
    <title>Radiance</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sages-brand">
    <title>Sages Brand</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="scrying-bolt">
    <title>Scrying Bolt</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
