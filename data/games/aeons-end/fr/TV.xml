<?xml version="1.0" encoding="UTF-8"?>
<expansion id="TV" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>The Void</expansion_title>
  <card id="fossilized-scarab">
    <title>Scarabée Fossilisé</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="sparrow" kind="mage">
    <title>Moineau</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="xaxos-tv" kind="mage">
    <title>Xaxos</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="knight-of-shackles" kind="nemesis">
    <title>Chevalier des Entraves</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="maiden-of-thorns" kind="nemesis">
    <title>Demoiselle des Épines</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <card id="dimensional-key">
    <title>Clé Dimensionnelle</title>
    <price>8</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="eternity-charm">
    <title>Cachet de l'Éternité</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="conflagration">
    <title>Embrasement</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fulminate">
    <title>Fulminer</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="inner-fire">
    <title>Feu Intérieur</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="resonate">
    <title>Résonance</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thermal-dart">
    <title>Fléchette Thermique</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
