<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Plunder</expansion_title>
  <card id="abundance">
    <title>Abundance</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="buried-treasure">
    <title>Buried Treasure</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="cabin-boy">
    <title>Cabin Boy</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="cage">
    <title>Cage</title>
    <price>2</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="crew">
    <title>Crew</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="crucible">
    <title>Crucible</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="cutthroat">
    <title>Cutthroat</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="enlarge">
    <title>Enlarge</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="figurine">
    <title>Figurine</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="first-mate">
    <title>First Mate</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flagship">
    <title>Flagship</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
  </card>
  <card id="fortune-hunter">
    <title>Fortune Hunter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="frigate">
    <title>Frigate</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="gondola">
    <title>Gondola</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="grotto">
    <title>Grotto</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="harbor-village">
    <title>Harbor Village</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="jewelled-egg">
    <title>Jewelled Egg</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="kings-cache">
    <title>King's Cache</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="landing-party">
    <title>Landing Party</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="longship">
    <title>Longship</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="mapmaker">
    <title>Mapmaker</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="maroon">
    <title>Maroon</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mining-road">
    <title>Mining Road</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pendant">
    <title>Pendant</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="pickaxe">
    <title>Pickaxe</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="pilgrim">
    <title>Pilgrim</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="quartermaster">
    <title>Quartermaster</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="rope">
    <title>Rope</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="sack-of-loot">
    <title>Sack of Loot</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="search">
    <title>Search</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="secluded-shrine">
    <title>Secluded Shrine</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="shaman">
    <title>Shaman</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silver-mine">
    <title>Silver Mine</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="siren">
    <title>Siren</title>
    <price>3</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="stowaway">
    <title>Stowaway</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="swamp-shacks">
    <title>Swamp Shacks</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="taskmaster">
    <title>Taskmaster</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="tools">
    <title>Tools</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="trickster">
    <title>Trickster</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="wealthy-village">
    <title>Wealthy Village</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
