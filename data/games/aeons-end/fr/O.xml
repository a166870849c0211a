<?xml version="1.0" encoding="UTF-8"?>
<expansion id="O" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1120</preference>
  <expansion_title>Outcasts</expansion_title>
  <card id="duplicating-sazite">
    <title>Sazite de Duplication</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="elongated-looq">
    <title>Cyclite Oblongue</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="galvanized-sapphire">
    <title>Saphir Galvanisé</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="helix-of-amber">
    <title>Spirale d'Ambre</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="molten-peridot">
    <title>Péridot en Fusion</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="petrified-phoenixium">
    <title>Phénixium Fossilisé</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="unstable-pyrite">
    <title>Pyrite Instable</title>
    <price>2</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="vigorous-sunstone">
    <title>Héliolite Intense</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="arachnos-o" kind="mage">
    <title>Arachnos</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="dezmodia-o" kind="mage">
    <title>Dezmodia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="ilya-o" kind="mage">
    <title>Ilya</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="kel-o" kind="mage">
    <title>Kel</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="qu-o" kind="mage">
    <title>Qu</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="taqren-o" kind="mage">
    <title>Taqren</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="thraxir-o" kind="mage">
    <title>Thraxir</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="zhana-o" kind="mage">
    <title>Z'hana</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="experiment-153" kind="nemesis">
    <title>Expérience 153</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="fountain-of-souls" kind="nemesis">
    <title>Fontaine des Âmes</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="risen-thrall" kind="nemesis">
    <title>Risen Thrall</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="thief-of-dreams" kind="nemesis">
    <title>Voleur de Rêves</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <card id="bottled-sun">
    <title>Soleil en Bouteille</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="carnivorous-roox">
    <title>Racive Carnivore</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="chain-of-retrieval">
    <title>Chaîne de Restitution</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="destiny-forger">
    <title>Altérateur de Destin</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="orb-of-the-deep">
    <title>Orbe des Profondeurs</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="reconstituting-circuit">
    <title>Circuit de Reconstitution</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="rift-dagger">
    <title>Dague de Faille</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="transmuters-lens">
    <title>Réflecteur de Transmutation</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="unhinged-vortex">
    <title>Vortex Déséquilibré</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="arcane-relay">
    <title>Relais Arcanique</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="dizzying-burst">
    <title>Explosion Étourdissante</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fortified-frost">
    <title>Givre Renforcé</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="gathered-will">
    <title>Afflux de Volonté</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="hasted-intellect">
    <title>Vivacité d'Esprit</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="infused-ignition">
    <title>Combustion Enrichie</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="lightning-arrow">
    <title>Flèche Éclair</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="paired-storm">
    <title>Orage Jumelé</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="radiant-conflux">
    <title>Confluence de Radiance</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="shattering-bolt">
    <title>Éclair Destructeur</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="swarm-of-flame">
    <title>Effusion de Flammes</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="tornado-of-insight">
    <title>Tornade de Lucidité</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="twisted-fang">
    <title>Morsure Ingénieuse</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="unstable-rift">
    <title>Faille Instable</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
