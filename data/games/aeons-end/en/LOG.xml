<?xml version="1.0" encoding="UTF-8"?>
<expansion id="LOG" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1150</preference>
  <expansion_title>Legacy of Gravehold</expansion_title>
  <card id="aether-dust">
    <title>Aether Dust</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="cobalt-clump">
    <title>Cobalt Clump</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="darklite-sample">
    <title>Darklite Sample</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="frozen-light">
    <title>Frozen Light</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="glint-splinter">
    <title>Glint Splinter</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="nebula-shard">
    <title>Nebula Shard</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="scrying-sugilite">
    <title>Scrying Sugilite</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="shattered-rupix">
    <title>Shattered Rupix</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="starglass">
    <title>Starglass</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="sunken-onyx">
    <title>Sunken Onyx</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="voidsteel-vein">
    <title>Voidsteel Vein</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="arachnos-log" kind="mage">
    <title>Arachnos</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="claudia-log" kind="mage">
    <title>Claudia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="dezmodia-log" kind="mage">
    <title>Dezmodia</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="gygar-log" kind="mage">
    <title>Gygar</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="ilya-log" kind="mage">
    <title>Ilya</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="inco-log" kind="mage">
    <title>Inco</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="indira-log" kind="mage">
    <title>Indira</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="kadir-log" kind="mage">
    <title>Kadir</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="kel-log" kind="mage">
    <title>Kel</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="lost-log" kind="mage">
    <title>Lost</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="malastar-log" kind="mage">
    <title>Malastar</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="mazra-log" kind="mage">
    <title>Mazra</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="nook-log" kind="mage">
    <title>Nook</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="qu-log" kind="mage">
    <title>Qu</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="razra-log" kind="mage">
    <title>Razra</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="soskel-log" kind="mage">
    <title>Soskel</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="talix-log" kind="mage">
    <title>Talix</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="taqren-log" kind="mage">
    <title>Taqren</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="thraxir-log" kind="mage">
    <title>Thraxir</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="xaxos-log" kind="mage">
    <title>Xaxos</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="yan-magda-log" kind="mage">
    <title>Yan Magda</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="bishop-of-scrolls" kind="nemesis">
    <title>Bishop of Scrolls</title>
    <price />
    <sb:types>Nemesis, Difficulty 2</sb:types>
  </sb:extra>
  <sb:extra id="bishop-returned" kind="nemesis">
    <title>Bishop: Returned</title>
    <price />
    <sb:types>Nemesis, Difficulty 7</sb:types>
  </sb:extra>
  <sb:extra id="fate-shepherd" kind="nemesis">
    <title>Fate Shepherd</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="griefweaver" kind="nemesis">
    <title>Griefweaver</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="mist-revealed" kind="nemesis">
    <title>Mist Revealed</title>
    <price />
    <sb:types>Nemesis, Difficulty 10</sb:types>
  </sb:extra>
  <sb:extra id="mother-of-rust" kind="nemesis">
    <title>Mother of Rust</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="paradox-of-bone" kind="nemesis">
    <title>Paradox of Bone</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="paradox-of-myth" kind="nemesis">
    <title>Paradox of Myth</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="paradox-of-myth-and-bone" kind="nemesis">
    <title>Paradox of Myth and Bone</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="rust-amalgam" kind="nemesis">
    <title>Rust Amalgam</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <sb:extra id="rust-superion" kind="nemesis">
    <title>Rust Superion</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <card id="chaos-charm">
    <title>Chaos Charm</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="echo-rune">
    <title>Echo Rune</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="electrum-rod">
    <title>Electrum Rod</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="lightbringer-staff">
    <title>Lightbringer Staff</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="martyrs-bone">
    <title>Martyr's Bone</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="phoenix-quill">
    <title>Phoenix Quill</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="summoners-horn">
    <title>Summoner's Horn</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="void-anchor">
    <title>Void Anchor</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="aether-ripple">
    <title>Aether Ripple</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="backfire">
    <title>Backfire</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="cascade">
    <title>Cascade</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="crystal-carapace">
    <title>Crystal Carapace</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="douse">
    <title>Douse</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="entwined-tremor">
    <title>Entwined Tremor</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="evaporating-ray">
    <title>Evaporating Ray</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="flamequake">
    <title>Flamequake</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="galvanize">
    <title>Galvanize</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="grassblade">
    <title>Grassblade</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="magnetic-burst">
    <title>Magnetic Burst</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="paradigm-flux">
    <title>Paradigm Flux</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="parallel-self">
    <title>Parallel Self</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="temporal-strike">
    <title>Temporal Strike</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="volcanic-shrapnel">
    <title>Volcanic Shrapnel</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
