<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Troupe de théâtre</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="border-guard">
    <title>Garde-frontière</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="cargo-ship">
    <title>Cargo</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ducat">
    <title>Ducat</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="experiment">
    <title>Expérience</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="flag-bearer">
    <title>Porte-drapeau</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="hideout">
    <title>Planque</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, trasher</sb:tags>
  </card>
  <card id="improve">
    <title>Amélioration</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="inventor">
    <title>Inventeur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="lackeys">
    <title>Laquais</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="mountain-village">
    <title>Village de montagne</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="old-witch">
    <title>Vieille sorcière</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="patron">
    <title>Mécène</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>village, reaction</sb:tags>
    <sb:needs>villagers, coffers</sb:needs>
  </card>
  <card id="priest">
    <title>Prêtre</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="recruiter">
    <title>Recruteur</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="research">
    <title>Recherche</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="scepter">
    <title>Sceptre</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="scholar">
    <title>Érudite</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="sculptor">
    <title>Sculptrice</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="seer">
    <title>Prophète</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="silk-merchant">
    <title>Marchande de soie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy, draw</sb:tags>
    <sb:needs>villagers, coffers</sb:needs>
  </card>
  <card id="spices">
    <title>Épices</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="swashbuckler">
    <title>Bretteuse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>coffers, artifacts</sb:needs>
  </card>
  <card id="treasurer">
    <title>Trésorière</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="villain">
    <title>Scélérat</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <sb:extra id="academy" kind="project">
    <title>Académie</title>
    <price>5</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers</sb:needs>
  </sb:extra>
  <sb:extra id="barracks" kind="project">
    <title>Caserne</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="canal" kind="project">
    <title>Canal</title>
    <price>7</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="capitalism" kind="project">
    <title>Capitalisme</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="cathedral" kind="project">
    <title>Cathédrale</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="citadel" kind="project">
    <title>Citadelle</title>
    <price>8</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="city-gate" kind="project">
    <title>Porte</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="crop-rotation" kind="project">
    <title>Assolement</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="exploration" kind="project">
    <title>Exploration</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers, coffers</sb:needs>
  </sb:extra>
  <sb:extra id="fair" kind="project">
    <title>Foire</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="fleet" kind="project">
    <title>Flotte</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="guildhall" kind="project">
    <title>Hôtel de ville</title>
    <price>5</price>
    <sb:types>Project</sb:types>
    <sb:needs>coffers</sb:needs>
  </sb:extra>
  <sb:extra id="innovation" kind="project">
    <title>Innovation</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="pageant" kind="project">
    <title>Spectacle</title>
    <price>3</price>
    <sb:types>Project</sb:types>
    <sb:needs>coffers</sb:needs>
  </sb:extra>
  <sb:extra id="piazza" kind="project">
    <title>Piazza</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="road-network" kind="project">
    <title>Réseau routier</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sewers" kind="project">
    <title>Égouts</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="silos" kind="project">
    <title>Silos</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sinister-plot" kind="project">
    <title>Machination</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>counters</sb:needs>
  </sb:extra>
  <sb:extra id="star-chart" kind="project">
    <title>Carte céleste</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
</expansion>
