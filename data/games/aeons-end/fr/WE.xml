<?xml version="1.0" encoding="UTF-8"?>
<expansion id="WE" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>War Eternal</expansion_title>
  <card id="bloodstone-jewel">
    <title>Bloodstone Jewel</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="breach-ore">
    <title>Breach Ore</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="dread-diamond">
    <title>Dread Diamond</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="erratic-ingot">
    <title>Erratic Ingot</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="frozen-magmite">
    <title>Frozen Magmite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="scoria-slag">
    <title>Scoria Slag</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="volcanic-glass">
    <title>Volcanic Glass</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="dezmodia-we" kind="mage">
    <title>Dezmodia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="garu" kind="mage">
    <title>Garu</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="gex" kind="mage">
    <title>Gex</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="mazahaedron-we" kind="mage">
    <title>Mazahaedron</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="mist-we" kind="mage">
    <title>Mist</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="quilius-we" kind="mage">
    <title>Quilius</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="ulgimor" kind="mage">
    <title>Ulgimor</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="yan-magda-we" kind="mage">
    <title>Yan Magda</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="gate-witch" kind="nemesis">
    <title>Gate Witch</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <sb:extra id="hollow-crown" kind="nemesis">
    <title>Hollow Crown</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="magus-of-cloaks" kind="nemesis">
    <title>Magus Of Cloaks</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <sb:extra id="umbra-titan" kind="nemesis">
    <title>Umbra Titan</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <card id="cairn-compass">
    <title>Cairn Compass</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="conclave-scroll">
    <title>Conclave Scroll</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="fiend-catcher">
    <title>Fiend Catcher</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="mages-totem">
    <title>Mage's Totem</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="primordial-fetish">
    <title>Primordial Fetish</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="vortex-gauntlet">
    <title>Vortex Gauntlet</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="aurora">
    <title>Aurora</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="carbonize">
    <title>Carbonize</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="celestial-spire">
    <title>Celestial Spire</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="conjure-the-lost">
    <title>Conjure The Lost</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="convection-field">
    <title>Convection Field</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="crystallize">
    <title>Crystallize</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="equilibrium">
    <title>Equilibrium</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fiery-torrent">
    <title>Fiery Torrent</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="jagged-lightning">
    <title>Jagged Lightning</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="kindle">
    <title>Kindle</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="nova-forge">
    <title>Nova Forge</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pyrotechnic-surge">
    <title>Pyrotechnic Surge</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="reduce-to-ash">
    <title>Reduce To Ash</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thoughtform-familiar">
    <title>Thoughtform Familiar</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
