<?xml version="1.0" encoding="UTF-8"?>
<expansion id="OD" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Outer Dark</expansion_title>
  <card id="alien-element">
    <title>Élément Extraterrestre</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="haunted-berylite">
    <title>Berylite Hantée</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="pain-stone">
    <title>Pierre de Douleur</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="indira-od" kind="mage">
    <title>Indira</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="remnant-od" kind="mage">
    <title>Vestige</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="thrice-dead-prophet" kind="nemesis">
    <title>Prophète aux Trois Trépas</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="wraithmonger" kind="nemesis">
    <title>Maître des Spectres</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <card id="astral-cube">
    <title>Cube Astral</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="riddlesphere">
    <title>Sphère des Secrets</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="catalyst">
    <title>Catalyseur</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="char">
    <title>Carboniser</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="feedback-aura">
    <title>Aura de Réaction</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="nether-conduit">
    <title>Conduit du Néant</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pyromancy">
    <title>Pyromancie</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="scorch">
    <title>Calciner</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
