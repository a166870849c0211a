<?xml version="1.0" encoding="UTF-8"?>
<expansion id="Legacy" game_id="aeons-end" revision="2" format_version="1" language="de" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>Legacy</expansion_title>
  <card id="ancient-cyanolith">
    <title>Antiker Cyanolit</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="arcing-silicate">
    <title>Funkenschlag-Silikat</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="branching-radite">
    <title>Verzweigter Radit</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="conductive-grit">
    <title>Statischer Sand</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="crumbling-compound">
    <title>Antimonit-Brocken</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="entangled-shard">
    <title>Schwelender Saphir</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="fulmite-slab">
    <title>Matter Fulmit</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="gilded-marble">
    <title>Vergoldeter Marmor</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="phased-portalite">
    <title>Gespaltenes Portalit</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="refined-lumenium">
    <title>Veredeltes Lumenium</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="soothing-torporene">
    <title>Besänftiger Petalit</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="legacy-blue" kind="mage">
    <title>Legacy Blau</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-green" kind="mage">
    <title>Legacy Grün</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-orange" kind="mage">
    <title>Legacy Orange</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-yellow" kind="mage">
    <title>Legacy Gelb</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="bladius" kind="nemesis">
    <title>Bladius</title>
    <price />
    <sb:types>Nemesis, Difficulty 1</sb:types>
  </sb:extra>
  <sb:extra id="deathmind" kind="nemesis">
    <title>Gedankenschlächter</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <sb:extra id="fungal-mesh" kind="nemesis">
    <title>Grosser Todling</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="maelstrom-risen" kind="nemesis">
    <title>Maelstrom: Wiederkehrer</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="spawning-horror" kind="nemesis">
    <title>Brutegel</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="xaxos-ascended" kind="nemesis">
    <title>Xaxos: Entfesselt</title>
    <price />
    <sb:types>Nemesis, Difficulty 9</sb:types>
  </sb:extra>
  <card id="adrenal-batteries">
    <title>Energieladung</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="brane-knife">
    <title>Graviton-Klinge</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="ethereal-hand">
    <title>Aetherische Hand</title>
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
    <title>Spiegel des Grauens</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="neural-wreath">
    <title>Neuronen-Kranz</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="prophetic-lens">
    <title>Linse der Prophezeiung</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="reality-stabilizer">
    <title>Gefäss der Erkenntnis</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="void-mill">
    <title>Steuerrad der Leere</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="voltaic-relay">
    <title>Impuls-Stab</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="arcane-salvo">
    <title>Arkane Salve</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="bending-beam">
    <title>Krümmstrahl</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-collision">
    <title>Riss-Kollision</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-communion">
    <title>Riss-Vereinigung</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-flare">
    <title>Riss-Feuer</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fiery-conclusion">
    <title>Feuerwirbel</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fire-chakram">
    <title>Feuer-Chakra</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="force-transfusion">
    <title>Kraft-Transfusion</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="gravity-node">
    <title>Gravitations-Knoten</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="incinerating-fist">
    <title>Flammenfaust</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pyro-geist">
    <title>Pyro-Phantom</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sparking-siphon">
    <title>Heilende Hände</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sphere-of-inversion">
    <title>Inversionssphäre</title>
    <price>9</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="starfire-frenzy">
    <title>Sternenfeuer-Raserei</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thunderous-oath">
    <title>Donnernder Schwur</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="warping-haze">
    <title>Zeiten-Schleier</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
