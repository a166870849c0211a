<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TV" game_id="aeons-end" revision="2" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>The Void</expansion_title>
  <card id="fossilized-scarab">
    <title>Bernstein-Skarabäus</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="sparrow" kind="mage">
    <title>Sparrow</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="xaxos-tv" kind="mage">
    <title>Xaxos</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="knight-of-shackles" kind="nemesis">
    <title>Ritter des Schreckens</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="maiden-of-thorns" kind="nemesis">
    <title>Dornen-Maid</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <card id="dimensional-key">
    <title>Dimensions-Schlüssel</title>
    <price>8</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="eternity-charm">
    <title>Amulett der Ewigkeit</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="conflagration">
    <title>Feuersbrunst</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fulminate">
    <title>Feuerstoss</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="inner-fire">
    <title>Inneres Feuer</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="resonate">
    <title>Widerhall</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thermal-dart">
    <title>Thermalpfeil</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
