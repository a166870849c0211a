<?xml version="1.0" encoding="UTF-8"?>
<expansion id="PAF" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1170</preference>
  <expansion_title>Past and Future</expansion_title>
  <card id="amplifying-calcite">
    <title>Amplifying Calcite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="encased-fossil">
    <title>Encased Fossil</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="fools-gold">
    <title>Fool's Gold</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="glowstone">
    <title>Glowstone</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="mica-shard">
    <title>Mica Shard</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="splintered-garnet">
    <title>Splintered Garnet</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="auren" kind="mage">
    <title>Auren</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="bayli" kind="mage">
    <title>Bayli</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="kavoc" kind="mage">
    <title>Kavoc</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="lilly" kind="mage">
    <title>Lilly</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="nadea" kind="mage">
    <title>Nadea</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="naftir" kind="mage">
    <title>Naftir</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="ona" kind="mage">
    <title>Ona</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="rhys" kind="mage">
    <title>Rhys</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="shoshana" kind="mage">
    <title>Shoshana</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="willow" kind="mage">
    <title>Willow</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="corruptions-core" kind="nemesis">
    <title>Corruption's Core</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="erythiza-consumed" kind="nemesis">
    <title>Erythiza, Consumed</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="herald-of-the-end" kind="nemesis">
    <title>Herald Of The End</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="infested-mutation" kind="nemesis">
    <title>Infested Mutation</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <sb:extra id="stonemonger" kind="nemesis">
    <title>Stonemonger</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="the-changeling-nest" kind="nemesis">
    <title>The Changeling Nest</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <card id="imbued-pocketwatch">
    <title>Imbued Pocketwatch</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="inscrutable-artifact">
    <title>Inscrutable Artifact</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="taluna-branch">
    <title>Taluna Branch</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="tome-of-the-ancients">
    <title>Tome Of The Ancients</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="building-storm">
    <title>Building Storm</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="cavernous-maw">
    <title>Cavernous Maw</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="consume-magic">
    <title>Consume Magic</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="harbinger-descent">
    <title>Harbinger Descent</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="prismatic-flare">
    <title>Prismatic Flare</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="seers-wrath">
    <title>Seer's Wrath</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="tethered-smite">
    <title>Tethered Smite</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thistle-spear">
    <title>Thistle Spear</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
