<?xml version="1.0" encoding="UTF-8"?>
<expansion id="Legacy" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1060</preference>
  <expansion_title>Legacy</expansion_title>
  <card id="ancient-cyanolith">
    <title>Cyanolithe Ancien</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="arcing-silicate">
    <title>Silicate Électrostatique</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="branching-radite">
    <title>Radite Ramifiée</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="conductive-grit">
    <title>Poussière Conductrice</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="crumbling-compound">
    <title>Composé Friable</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="entangled-shard">
    <title>Orgues Cristallins</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="fulmite-slab">
    <title>Bloc de Fulminate</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="gilded-marble">
    <title>Marbre Doré</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="phased-portalite">
    <title>Portalithe Cristallisée</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="refined-lumenium">
    <title>Luménium Raffiné</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="soothing-torporene">
    <title>Torporene Apaisante</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="legacy-blue" kind="mage">
    <title>Bleu Legacy</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-green" kind="mage">
    <title>Vert Legacy</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-orange" kind="mage">
    <title>Orange Legacy</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="legacy-yellow" kind="mage">
    <title>Jaune Legacy</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="bladius" kind="nemesis">
    <title>Bladius</title>
    <price />
    <sb:types>Nemesis, Difficulty 1</sb:types>
  </sb:extra>
  <sb:extra id="deathmind" kind="nemesis">
    <title>Esprit de la Mort</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <sb:extra id="fungal-mesh" kind="nemesis">
    <title>Moisissure Rampante</title>
    <price />
    <sb:types>Nemesis, Difficulty 4</sb:types>
  </sb:extra>
  <sb:extra id="maelstrom-risen" kind="nemesis">
    <title>Maelstrom: Évolué</title>
    <price />
    <sb:types>Nemesis, Difficulty 8</sb:types>
  </sb:extra>
  <sb:extra id="spawning-horror" kind="nemesis">
    <title>Horreur Pondeuse</title>
    <price />
    <sb:types>Nemesis, Difficulty 3</sb:types>
  </sb:extra>
  <sb:extra id="xaxos-ascended" kind="nemesis">
    <title>Xaxos: Élevé</title>
    <price />
    <sb:types>Nemesis, Difficulty 9</sb:types>
  </sb:extra>
  <card id="adrenal-batteries">
    <title>Batteries Surrénales</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="brane-knife">
    <title>Lame de Brane</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="ethereal-hand">
    <title>Main Éthérée</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="geophage">
    <title>Gemmophage</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="infernal-mirror">
    <title>Miroir Infernal</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="neural-wreath">
    <title>Couronne Neurale</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="prophetic-lens">
    <title>Jumelles de Prophétie</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="reality-stabilizer">
    <title>Stabilisateur de Réalité</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="void-mill">
    <title>Moulin du Néant</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="voltaic-relay">
    <title>Relais Voltaïque</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="arcane-salvo">
    <title>Salve des Arcanes</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="bending-beam">
    <title>Rayon Courbé</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-collision">
    <title>Collision de Brèches</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-communion">
    <title>Communion des Brèches</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="breach-flare">
    <title>Flamboiement de Brèche</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fiery-conclusion">
    <title>Conclusion Ardente</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fire-chakram">
    <title>Chakra de Feu</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="force-transfusion">
    <title>Transfusion de Force</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="gravity-node">
    <title>Nœud Gravitationnel</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="incinerating-fist">
    <title>Poing Incinérateur</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pyro-geist">
    <title>Double de Feu</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sparking-siphon">
    <title>Siphon Étincelant</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="sphere-of-inversion">
    <title>Sphère d'Inversion</title>
    <price>9</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="starfire-frenzy">
    <title>Frénésie Stellaire</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thunderous-oath">
    <title>Serment Implacable</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="warping-haze">
    <title>Brouillard Déformant</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
