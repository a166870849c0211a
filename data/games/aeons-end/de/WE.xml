<?xml version="1.0" encoding="UTF-8"?>
<expansion id="WE" game_id="aeons-end" revision="2" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>War Eternal</expansion_title>
  <card id="bloodstone-jewel">
    <title>Blut-Diamant</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="breach-ore">
    <title>Riss-Erz</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="dread-diamond">
    <title>Terror-Diamant</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="erratic-ingot">
    <title>Unreiner Opal</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="frozen-magmite">
    <title>Geforener Magmit</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="scoria-slag">
    <title>Vulkan-Schlacke</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="volcanic-glass">
    <title>Vulkan-Glas</title>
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
    <title>Riss-Furie</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <sb:extra id="hollow-crown" kind="nemesis">
    <title>Krone der Leere</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="magus-of-cloaks" kind="nemesis">
    <title>Schattenmantel-Magus</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <sb:extra id="umbra-titan" kind="nemesis">
    <title>Schatten-Titan</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <card id="cairn-compass">
    <title>Stein-Kompass</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="conclave-scroll">
    <title>Kodex der Konklave</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="fiend-catcher">
    <title>Teufelschnapper</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="mages-totem">
    <title>Magier-Totem</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="primordial-fetish">
    <title>Urzeitlicher Götze</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="vortex-gauntlet">
    <title>Vortex-Handschuh</title>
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
    <title>Verkohlen</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="celestial-spire">
    <title>Himmelsfeuer</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="conjure-the-lost">
    <title>Rückkehrer beschwören</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="convection-field">
    <title>Konvektions-Feld</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="crystallize">
    <title>Kristallisieren</title>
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
    <title>Feuerflut</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="jagged-lightning">
    <title>Blitz-Kaskade</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="kindle">
    <title>Entfachen</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="nova-forge">
    <title>Sternenschmiede</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pyrotechnic-surge">
    <title>Pyrotechnische Woge</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="reduce-to-ash">
    <title>Einäschern</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thoughtform-familiar">
    <title>Gedankenvertrauter</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
