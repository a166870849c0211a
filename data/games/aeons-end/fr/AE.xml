<?xml version="1.0" encoding="UTF-8"?>
<expansion id="AE" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Aeon’s End</expansion_title>
  <card id="burning-opal">
    <title>Opale brûlante</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="clouded-sapphire">
    <title>Saphir nuageux</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="diamond-cluster">
    <title>Agrégat de diamants</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="jade">
    <title>Jade</title>
    <price>2</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="searing-ruby">
    <title>Rubis fulgurant</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="sifters-pearl">
    <title>Perle filtrante</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="vriswood-amber">
    <title>Ambre de V'risbois</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="adelheim" kind="mage">
    <title>Adelheim</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="brama-ae" kind="mage">
    <title>Brama</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="jian" kind="mage">
    <title>Jian</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="kadir-ae" kind="mage">
    <title>Kadir</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="lash" kind="mage">
    <title>Lash</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="mist-ae" kind="mage">
    <title>Mist</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="phaedraxa" kind="mage">
    <title>Phaedraxa</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="xaxos-ae" kind="mage">
    <title>Xaxos</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="carapace-queen" kind="nemesis">
    <title>Reine Carapace</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="crooked-mask-ae" kind="nemesis">
    <title>Masque Tordu</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="prince-of-gluttons" kind="nemesis">
    <title>Prince des Gloutons</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="rageborne" kind="nemesis">
    <title>Rage Incarnée</title>
    <price />
    <sb:types>Nemesis, Difficulty 2</sb:types>
  </sb:extra>
  <card id="blasting-staff">
    <title>Bâton d'explosion</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="bottled-vortex">
    <title>Vortex en bouteille</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="flexing-dagger">
    <title>Dague fléchissante</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="focusing-orb">
    <title>Orbre de stabilisation</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="mages-talisman">
    <title>Talisman de mage</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="unstable-prism">
    <title>Prisme instable</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="amplify-vision">
    <title>Vision amplifiée</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="arcane-nexus">
    <title>Nexus des arcanes</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="chaos-arc">
    <title>Arc chaotique</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="consuming-void">
    <title>Vide dévorant</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="dark-fire">
    <title>Feu obscur</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="essence-theft">
    <title>Vol d'essence</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="feral-lightning">
    <title>Éclair enragé</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="ignite">
    <title>Mise à feu</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="lava-tendril">
    <title>Tentacule de lave</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="oblivion-swell">
    <title>Vague d'oubli</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="phoenix-flame">
    <title>Flamme du phénix</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="planar-insight">
    <title>Aperçu planaire</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="spectral-echo">
    <title>Écho spectral</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="wildfire-whip">
    <title>Fouet ardent</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
