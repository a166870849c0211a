<?xml version="1.0" encoding="UTF-8"?>
<expansion id="AE" game_id="aeons-end" revision="2" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Aeon’s End</expansion_title>
  <card id="burning-opal">
    <title>Burning Opal</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="clouded-sapphire">
    <title>Clouded Sapphire</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="diamond-cluster">
    <title>Diamond Cluster</title>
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
    <title>Searing Ruby</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="sifters-pearl">
    <title>Sifters Pearl</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="vriswood-amber">
    <title>Vriswood Amber</title>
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
    <title>Carapace Queen</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="crooked-mask-ae" kind="nemesis">
    <title>Crooked Mask</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="prince-of-gluttons" kind="nemesis">
    <title>Prince Of Gluttons</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="rageborne" kind="nemesis">
    <title>Rageborne</title>
    <price />
    <sb:types>Nemesis, Difficulty 2</sb:types>
  </sb:extra>
  <card id="blasting-staff">
    <title>Blasting Staff</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="bottled-vortex">
    <title>Bottled Vortex</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="flexing-dagger">
    <title>Flexing Dagger</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="focusing-orb">
    <title>Focusing Orb</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="mages-talisman">
    <title>Mage's Talisman</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="unstable-prism">
    <title>Unstable Prism</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="amplify-vision">
    <title>Amplify Vision</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="arcane-nexus">
    <title>Arcane Nexus</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="chaos-arc">
    <title>Chaos Arc</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="consuming-void">
    <title>Consuming Void</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="dark-fire">
    <title>Dark Fire</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="essence-theft">
    <title>Essence Theft</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="feral-lightning">
    <title>Feral Lightning</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="ignite">
    <title>Ignite</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="lava-tendril">
    <title>Lava Tendril</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="oblivion-swell">
    <title>Oblivion Swell</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="phoenix-flame">
    <title>Phoenix Flame</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="planar-insight">
    <title>Planar Insight</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="spectral-echo">
    <title>Spectral Echo</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="wildfire-whip">
    <title>Wildfire Whip</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
