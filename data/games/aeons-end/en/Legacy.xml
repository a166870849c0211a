<?xml version="1.0" encoding="UTF-8"?>
<expansion id="Legacy" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>Legacy</expansion_title>
  <card id="ancient-cyanolith">
    <title>Ancient Cyanolith</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="arcing-silicate">
    <title>Arcing Silicate</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="branching-radite">
    <title>Branching Radite</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="conductive-grit">
    <title>Conductive Grit</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="crumbling-compound">
    <title>Crumbling Compound</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="entangled-shard">
    <title>Entangled Shard</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="fulmite-slab">
    <title>Fulmite Slab</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="gilded-marble">
    <title>Gilded Marble</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="phased-portalite">
    <title>Phased Portalite</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="refined-lumenium">
    <title>Refined Lumenium</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="soothing-torporene">
    <title>Soothing Torporene</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="legacy-blue" kind="mage">
    <title>Legacy Blue</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-green" kind="mage">
    <title>Legacy Green</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-orange" kind="mage">
    <title>Legacy Orange</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-yellow" kind="mage">
    <title>Legacy Yellow</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="bladius" kind="nemesis">
    <title>Bladius</title>
    <price />
    <sb:types>Nemesis, Difficulty 1</sb:types>
  </sb:extra>
  <sb:extra id="deathmind" kind="nemesis">
    <title>Deathmind</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <sb:extra id="fungal-mesh" kind="nemesis">
    <title>Fungal Mesh</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="maelstrom-risen" kind="nemesis">
    <title>Maelstrom: Risen</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="spawning-horror" kind="nemesis">
    <title>Spawning Horror</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="xaxos-ascended" kind="nemesis">
    <title>Xaxos: Ascended</title>
    <price />
    <sb:types>Nemesis, Difficulty 9</sb:types>
  </sb:extra>
  <card id="adrenal-batteries">
    <title>Adrenal Batteries</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="brane-knife">
    <title>Brane Knife</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="ethereal-hand">
    <title>Ethereal Hand</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="geophage">
    <title>Geophage</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="infernal-mirror">
    <title>Infernal Mirror</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="neural-wreath">
    <title>Neural Wreath</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="prophetic-lens">
    <title>Prophetic Lens</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="reality-stabilizer">
    <title>Reality Stabilizer</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="void-mill">
    <title>Void Mill</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="voltaic-relay">
    <title>Voltaic Relay</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="arcane-salvo">
    <title>Arcane Salvo</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="bending-beam">
    <title>Bending Beam</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-collision">
    <title>Breach Collision</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-communion">
    <title>Breach Communion</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-flare">
    <title>Breach Flare</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fiery-conclusion">
    <title>Fiery Conclusion</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fire-chakram">
    <title>Fire Chakram</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="force-transfusion">
    <title>Force Transfusion</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="gravity-node">
    <title>Gravity Node</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="incinerating-fist">
    <title>Incinerating Fist</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pyro-geist">
    <title>Pyro Geist</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sparking-siphon">
    <title>Sparking Siphon</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sphere-of-inversion">
    <title>Sphere Of Inversion</title>
    <price>9</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="starfire-frenzy">
    <title>Starfire Frenzy</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thunderous-oath">
    <title>Thunderous Oath</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="warping-haze">
    <title>Warping Haze</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
