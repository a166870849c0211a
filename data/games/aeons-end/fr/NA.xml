<?xml version="1.0" encoding="UTF-8"?>
<expansion id="NA" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1080</preference>
  <expansion_title>The New Age</expansion_title>
  <card id="energized-rubidium">
    <title>Energized Rubidium</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="exogranite">
    <title>Exogranite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="lurking-sionite">
    <title>Lurking Sionite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="recurring-jasper">
    <title>Recurring Jasper</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="resonant-pearl">
    <title>Resonant Pearl</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="unrefined-blaststone">
    <title>Unrefined Blaststone</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="claudia-na" kind="mage">
    <title>Claudia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="gygar-na" kind="mage">
    <title>Gygar</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="lost-na" kind="mage">
    <title>Lost</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="rhia" kind="mage">
    <title>Rhia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="sahala" kind="mage">
    <title>Sahala</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="soskel-na" kind="mage">
    <title>Soskel</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="talix-na" kind="mage">
    <title>Talix</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="taqren-na" kind="mage">
    <title>Taqren</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="ageless-walker" kind="nemesis">
    <title>Ageless Walker</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="arachnos-na" kind="nemesis">
    <title>Arachnos</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="fenrix" kind="nemesis">
    <title>Fenrix</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <sb:extra id="maggoth" kind="nemesis">
    <title>Maggoth</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <card id="aether-conduit">
    <title>Aether Conduit</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="caged-fire">
    <title>Caged Fire</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="galvanized-bauble">
    <title>Galvanized Bauble</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="link-conduit">
    <title>Link Conduit</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="marble-galaxy">
    <title>Marble Galaxy</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="pain-conduit">
    <title>Pain Conduit</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="well-of-energy">
    <title>Well of Energy</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="bouncing-boom">
    <title>Bouncing Boom</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="deluge-of-power">
    <title>Deluge of Power</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fatal-harmony">
    <title>Fatal Harmony</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="force-amplifier">
    <title>Force Amplifier</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="imbued-smash">
    <title>Imbued Smash</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pattern-strike">
    <title>Pattern Strike</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="reverberating-shock">
    <title>Reverberating Shock</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="spirit-lift">
    <title>Spirit Lift</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="tethered-darts">
    <title>Tethered Darts</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
