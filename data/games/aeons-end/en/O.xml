<?xml version="1.0" encoding="UTF-8"?>
<expansion id="O" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1120</preference>
  <expansion_title>Outcasts</expansion_title>
  <card id="duplicating-sazite">
    <title>Duplicating Sazite</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="elongated-looq">
    <title>Elongated Looq</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="galvanized-sapphire">
    <title>Galvanized Sapphire</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="helix-of-amber">
    <title>Helix Of Amber</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="molten-peridot">
    <title>Molten Peridot</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="petrified-phoenixium">
    <title>Petrified Phoenixium</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="unstable-pyrite">
    <title>Unstable Pyrite</title>
    <price>2</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="vigorous-sunstone">
    <title>Vigorous Sunstone</title>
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
    <title>Experiment 153</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="fountain-of-souls" kind="nemesis">
    <title>Fountain Of Souls</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="risen-thrall" kind="nemesis">
    <title>Risen Thrall</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="thief-of-dreams" kind="nemesis">
    <title>Thief Of Dreams</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <card id="bottled-sun">
    <title>Bottled Sun</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="carnivorous-roox">
    <title>Carnivorous Roox</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="chain-of-retrieval">
    <title>Chain Of Retrieval</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="destiny-forger">
    <title>Destiny Forger</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="orb-of-the-deep">
    <title>Orb Of The Deep</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="reconstituting-circuit">
    <title>Reconstituting Circuit</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="rift-dagger">
    <title>Rift Dagger</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="transmuters-lens">
    <title>Transmuter's Lens</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="unhinged-vortex">
    <title>Unhinged Vortex</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="arcane-relay">
    <title>Arcane Relay</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="dizzying-burst">
    <title>Dizzying Burst</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fortified-frost">
    <title>Fortified Frost</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="gathered-will">
    <title>Gathered Will</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="hasted-intellect">
    <title>Hasted Intellect</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="infused-ignition">
    <title>Infused Ignition</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="lightning-arrow">
    <title>Lightning Arrow</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="paired-storm">
    <title>Paired Storm</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="radiant-conflux">
    <title>Radiant Conflux</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="shattering-bolt">
    <title>Shattering Bolt</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="swarm-of-flame">
    <title>Swarm Of Flame</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="tornado-of-insight">
    <title>Tornado Of Insight</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="twisted-fang">
    <title>Twisted Fang</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="unstable-rift">
    <title>Unstable Rift</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
