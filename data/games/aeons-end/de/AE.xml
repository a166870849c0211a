<?xml version="1.0" encoding="UTF-8"?>
<expansion id="AE" game_id="aeons-end" revision="2" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Aeon’s End</expansion_title>
  <card id="burning-opal">
    <title>Glühender Opal</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="clouded-sapphire">
    <title>Getrübter Saphir</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="diamond-cluster">
    <title>Rohdiamant</title>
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
    <title>Flammen-Rubin</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="sifters-pearl">
    <title>Sieber-Perle</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="vriswood-amber">
    <title>V'Riswood Bernstein</title>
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
    <title>Carapax-Königin</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="crooked-mask-ae" kind="nemesis">
    <title>König der Masken</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="prince-of-gluttons" kind="nemesis">
    <title>Der Unersättliche</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="rageborne" kind="nemesis">
    <title>Hassgeburt</title>
    <price />
    <sb:types>Nemesis, Difficulty 2</sb:types>
  </sb:extra>
  <card id="blasting-staff">
    <title>Sprengstab</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="bottled-vortex">
    <title>Vortex in Flaschen</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="flexing-dagger">
    <title>Gebogener Dolch</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="focusing-orb">
    <title>Orb der Bündelung</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="mages-talisman">
    <title>Talisman der Magier</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="unstable-prism">
    <title>Instabiles Prisma</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="amplify-vision">
    <title>Erweiterter Blick</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="arcane-nexus">
    <title>Arkaner Nexus</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="chaos-arc">
    <title>Chaosbogen</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="consuming-void">
    <title>Fressende Leere</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="dark-fire">
    <title>Dunkles Feuer</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="essence-theft">
    <title>Essenz-Diebstahl</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="feral-lightning">
    <title>Blitzsturm</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="ignite">
    <title>Entzünden</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="lava-tendril">
    <title>Lava-Takeln</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="oblivion-swell">
    <title>Bann-Welle</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="phoenix-flame">
    <title>Phoenix-Flamme</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="planar-insight">
    <title>Einblick ins Nichts</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="spectral-echo">
    <title>Spektrales Echo</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="wildfire-whip">
    <title>Feuer-Peitsche</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
