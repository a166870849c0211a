<?xml version="1.0" encoding="UTF-8"?>
<expansion id="ATD" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>The Descent</expansion_title>
  <card id="acidic-flomite">
    <title>Acidic Flomite</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="flamium">
    <title>Flamium</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="hungry-avite">
    <title>Hungry Avite</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="infused-galvite">
    <title>Infused Galvite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="washium">
    <title>Washium</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="brama-atd" kind="mage">
    <title>Brama</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="janti" kind="mage">
    <title>Janti</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="leisan" kind="mage">
    <title>Leisan</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="mazahaedron-atd" kind="mage">
    <title>Mazahaedron</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="raven" kind="mage">
    <title>Raven</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="thraxir-atd" kind="mage">
    <title>Thraxir</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="the-blight" kind="nemesis">
    <title>The Blight</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <sb:extra id="the-coven" kind="nemesis">
    <title>The Coven</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="the-infecter" kind="nemesis">
    <title>The Infecter</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="the-wrath" kind="nemesis">
    <title>The Wrath</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <card id="coruscating-mirror">
    <title>Coruscating Mirror</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="defensive-dome">
    <title>Defensive Dome</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="redistributor">
    <title>Redistributor</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="tuned-reconstructor">
    <title>Tuned Reconstructor</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="alchemical-ignition">
    <title>Alchemical Ignition</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="boundless-engulf">
    <title>Boundless Engulf</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="endless-weave">
    <title>Endless Weave</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="flame-geyser">
    <title>Flame Geyser</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fountain-of-elements">
    <title>Fountain of Elements</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="legacy-slayer">
    <title>Legacy Slayer</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="restoration-siphon">
    <title>Restoration Siphon</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="silent-sting">
    <title>Silent Sting</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="time-rift">
    <title>Time Rift</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
