<?xml version="1.0" encoding="UTF-8"?>
<expansion id="Nameless" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>The Nameless</expansion_title>
  <card id="leeching-agate">
    <title>Agate sangsue</title>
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
    <title>Seigneur de la Désolation</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="wayward-one" kind="nemesis">
    <title>L'Egaré</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <card id="molten-hammer">
    <title>Marteau en fusion</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="temporal-helix">
    <title>Spirale temporelle</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="blaze">
    <title>Flamber</title>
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
    <title>La marque du sage</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="scrying-bolt">
    <title>Eclair de prophétie</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
