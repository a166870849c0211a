<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Plunder</expansion_title>
  <card id="abundance">
    <title>Abundance</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="buried-treasure">
    <title>Buried Treasure</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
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
    <sb:tags>draw</sb:tags>
  </card>
  <card id="crucible">
    <title>Crucible</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="cutthroat">
    <title>Cutthroat</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="enlarge">
    <title>Enlarge</title>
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
    <title>First Mate</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="flagship">
    <title>Flagship</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
    <sb:tags>throne</sb:tags>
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
    <sb:tags>attack</sb:tags>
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
    <sb:tags>village</sb:tags>
  </card>
  <card id="jewelled-egg">
    <title>Jewelled Egg</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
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
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="longship">
    <title>Longship</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="mapmaker">
    <title>Mapmaker</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="maroon">
    <title>Maroon</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="mining-road">
    <title>Mining Road</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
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
    <sb:tags>trasher</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="pilgrim">
    <title>Pilgrim</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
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
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="sack-of-loot">
    <title>Sack of Loot</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="search">
    <title>Search</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="secluded-shrine">
    <title>Secluded Shrine</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="shaman">
    <title>Shaman</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>draw, trasher, attack, curser</sb:tags>
  </card>
  <card id="stowaway">
    <title>Stowaway</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="swamp-shacks">
    <title>Swamp Shacks</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="wealthy-village">
    <title>Wealthy Village</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <sb:extra id="avoid" kind="event">
    <title>Avoid</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="bury" kind="event">
    <title>Bury</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="deliver" kind="event">
    <title>Deliver</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="foray" kind="event">
    <title>Foray</title>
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
    <title>Journey</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="launch" kind="event">
    <title>Launch</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="looting" kind="event">
    <title>Looting</title>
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
    <title>Mirror</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="peril" kind="event">
    <title>Peril</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="prepare" kind="event">
    <title>Prepare</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="prosper" kind="event">
    <title>Prosper</title>
    <price>10</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="rush" kind="event">
    <title>Rush</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scrounge" kind="event">
    <title>Scrounge</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="cheap" kind="trait">
    <title>Cheap</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="cursed" kind="trait">
    <title>Cursed</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, loot</sb:needs>
  </sb:extra>
  <sb:extra id="fated" kind="trait">
    <title>Fated</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="fawning" kind="trait">
    <title>Fawning</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="friendly" kind="trait">
    <title>Friendly</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="hasty" kind="trait">
    <title>Hasty</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="inherited" kind="trait">
    <title>Inherited</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, start-inherited</sb:needs>
  </sb:extra>
  <sb:extra id="inspiring" kind="trait">
    <title>Inspiring</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="nearby" kind="trait">
    <title>Nearby</title>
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
    <title>Pious</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="reckless" kind="trait">
    <title>Reckless</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="rich" kind="trait">
    <title>Rich</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="shy" kind="trait">
    <title>Shy</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="tireless" kind="trait">
    <title>Tireless</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
</expansion>
