<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Pillage</expansion_title>
  <card id="abundance">
    <title>Abondance</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="buried-treasure">
    <title>Trésor enfoui</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="cabin-boy">
    <title>Mousse</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="cage">
    <title>Cage</title>
    <price>2</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="crew">
    <title>Équipage</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="crucible">
    <title>Creuset</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="cutthroat">
    <title>Coupe-gorge</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="enlarge">
    <title>Élargissement</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="figurine">
    <title>Figurine</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="first-mate">
    <title>Seconde</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="flagship">
    <title>Navire Amiral</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="fortune-hunter">
    <title>Aventurière</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="frigate">
    <title>Frégate</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="gondola">
    <title>Gondole</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="grotto">
    <title>Grotte</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="harbor-village">
    <title>Village Portuaire</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="jewelled-egg">
    <title>Œuf précieux</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="kings-cache">
    <title>Cache du roi</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="landing-party">
    <title>Débarquement</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="longship">
    <title>Drakkar</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="mapmaker">
    <title>Cartographe Marine</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="maroon">
    <title>Abandon</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="mining-road">
    <title>Chemin minier</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="pendant">
    <title>Pendentif</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="pickaxe">
    <title>Pioche</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="pilgrim">
    <title>Pèlerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="quartermaster">
    <title>Quartier-maître</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="rope">
    <title>Corde</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="sack-of-loot">
    <title>Sac à trophées</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="search">
    <title>Chasse au trésor</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="secluded-shrine">
    <title>Sanctuaire Isolé</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="shaman">
    <title>Chamane</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="silver-mine">
    <title>Mine d'argent</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="siren">
    <title>Sirène</title>
    <price>3</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, trasher, attack, curser</sb:tags>
  </card>
  <card id="stowaway">
    <title>Clandestine</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="swamp-shacks">
    <title>Cabane des marais</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="taskmaster">
    <title>Surveillant</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="tools">
    <title>Outils</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="trickster">
    <title>Bonneteur</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="wealthy-village">
    <title>Village prospère</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <sb:extra id="avoid" kind="event">
    <title>Évitement</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="bury" kind="event">
    <title>Enterrement</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="deliver" kind="event">
    <title>Livraison</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="foray" kind="event">
    <title>Incursion</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="invasion" kind="event">
    <title>Invasion</title>
    <price>10</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="journey" kind="event">
    <title>Traversée</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="launch" kind="event">
    <title>Embarquement</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="looting" kind="event">
    <title>Chasse aux trophées</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="maelstrom" kind="event">
    <title>Maelstrom</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="mirror" kind="event">
    <title>Imitation</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="peril" kind="event">
    <title>Péril</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="prepare" kind="event">
    <title>Préparation</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="prosper" kind="event">
    <title>Prospérité</title>
    <price>10</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="rush" kind="event">
    <title>Précipitation</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scrounge" kind="event">
    <title>Maraude</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="cheap" kind="trait">
    <title>Abordable</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="cursed" kind="trait">
    <title>Maudit</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, loot</sb:needs>
  </sb:extra>
  <sb:extra id="fated" kind="trait">
    <title>Destiné</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="fawning" kind="trait">
    <title>Servile</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="friendly" kind="trait">
    <title>Amical</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="hasty" kind="trait">
    <title>Impatient</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="inherited" kind="trait">
    <title>Hérité</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, start-inherited</sb:needs>
  </sb:extra>
  <sb:extra id="inspiring" kind="trait">
    <title>Exaltant</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="nearby" kind="trait">
    <title>Proche</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="patient" kind="trait">
    <title>Patient</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="pious" kind="trait">
    <title>Pieux</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="reckless" kind="trait">
    <title>Téméraire</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="rich" kind="trait">
    <title>Riche</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="shy" kind="trait">
    <title>Timide</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="tireless" kind="trait">
    <title>Infatigable</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
</expansion>
