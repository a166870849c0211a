<?xml version="1.0" encoding="UTF-8"?>
<expansion id="Nameless" game_id="aeons-end" revision="2" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>The Nameless</expansion_title>
  <card id="leeching-agate">
    <title>Blutsauger-Achat</title>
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
    <title>Lord des Verderbens</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="wayward-one" kind="nemesis">
    <title>Der Wegbereiter</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <card id="molten-hammer">
    <title>Flüssig-Hammer</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="temporal-helix">
    <title>Zeitspirale</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="blaze">
    <title>Feuerbrunst</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="radiance">
    <title>Ausstrahlung</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sages-brand">
    <title>Mal des Weisen</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="scrying-bolt">
    <title>Blitz der Vorsehung</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
