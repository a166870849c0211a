<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="1" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Pillage</expansion_title>
  <card id="abundance">
    <title>Abondance</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="buried-treasure">
    <title>Trésor enfoui</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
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
  </card>
  <card id="crucible">
    <title>Creuset</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="cutthroat">
    <title>Coupe-gorge</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="enlarge">
    <title>Élargissement</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="figurine">
    <title>Figurine</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="first-mate">
    <title>Seconde</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flagship">
    <title>Navire Amiral</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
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
  </card>
  <card id="jewelled-egg">
    <title>Œuf précieux</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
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
  </card>
  <card id="longship">
    <title>Drakkar</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="mapmaker">
    <title>Cartographe Marine</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="maroon">
    <title>Abandon</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mining-road">
    <title>Chemin minier</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="pilgrim">
    <title>Pèlerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="sack-of-loot">
    <title>Sac à trophées</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="search">
    <title>Chasse au trésor</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="secluded-shrine">
    <title>Sanctuaire Isolé</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="shaman">
    <title>Chamane</title>
    <price>2</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="stowaway">
    <title>Clandestine</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="swamp-shacks">
    <title>Cabane des marais</title>
    <price>4</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="wealthy-village">
    <title>Village prospère</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
