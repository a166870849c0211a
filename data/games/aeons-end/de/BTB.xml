<?xml version="1.0" encoding="UTF-8"?>
<expansion id="BTB" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1260</preference>
  <expansion_title>Beyond the Breach</expansion_title>
  <card id="atomized-ash">
    <title>Atomized Ash</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="hewn-gravitite">
    <title>Hewn Gravitite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="irradiax-lump">
    <title>Irradiax Lump</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="luminous-facet">
    <title>Luminous Facet</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="phosphor-nugget">
    <title>Phosphor Nugget</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="dezmodia-btb" kind="mage">
    <title>Dezmodia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="indira-btb" kind="mage">
    <title>Indira</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="nook-btb" kind="mage">
    <title>Nook</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="remnant-btb" kind="mage">
    <title>Remnant</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="stake" kind="mage">
    <title>Stake</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="wolf" kind="mage">
    <title>Wolf</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="crooked-mask-btb" kind="nemesis">
    <title>Crooked Mask</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="oracle-of-filth" kind="nemesis">
    <title>Oracle of Filth</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <sb:extra id="the-terror-in-brass" kind="nemesis">
    <title>The Terror in Brass</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="twice-dead-prophet" kind="nemesis">
    <title>Twice-Dead Prophet</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <sb:extra id="wayward-reflection" kind="nemesis">
    <title>Wayward Reflection</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <card id="chronoid">
    <title>Chronoid</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="omen-loop">
    <title>Omen Loop</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="rift-ring">
    <title>Rift Ring</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="tearstone-amulet">
    <title>Tearstone Amulet</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="thought-totem">
    <title>Thought Totem</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="deadly-accord">
    <title>Deadly Accord</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="descent-of-destruction">
    <title>Descent of Destruction</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="ember-gale">
    <title>Ember Gale</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="eternitys-echo">
    <title>Eternity's Echo</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="frostfire-maelstrom">
    <title>Frostfire Maelstrom</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="inundate">
    <title>Inundate</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="jeweled-shrapnel">
    <title>Jeweled Shrapnel</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="megaflux-slice">
    <title>Megaflux Slice</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="stonefury-eruption">
    <title>Stonefury Eruption</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="vitrification">
    <title>Vitrification</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="worldshift">
    <title>Worldshift</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
