<?xml version="1.0" encoding="UTF-8"?>
<expansion id="SD" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1100</preference>
  <expansion_title>Shattered Dreams</expansion_title>
  <card id="cache-glass">
    <title>Verre à Facettes</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="olivinite">
    <title>Olivinite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="nook-sd" kind="mage">
    <title>Nook</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="the-wailing" kind="nemesis">
    <title>La Lamentation</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <card id="reflective-conduit">
    <title>Conduit de Réflexion</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="will-weaver">
    <title>Tisse-Volonté</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="breach-seeker">
    <title>Cherche-Brèche</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="crescendo-ray">
    <title>Rayon Crescendo</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="embody-flame">
    <title>Flamme Incarnée</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="mantra-of-strength">
    <title>Mantra de Force</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="snap-ritual">
    <title>Rituel Éclair</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="storm-vapors">
    <title>Vapeur d'Orage</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
