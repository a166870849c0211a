<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Plunderen</expansion_title>
  <card id="abundance">
    <title>Overvloed</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="buried-treasure">
    <title>Begraven schat</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="cabin-boy">
    <title>Scheepsjongen</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="cage">
    <title>Kooi</title>
    <price>2</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="crew">
    <title>Bemanning</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="crucible">
    <title>Smeltkroes</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="cutthroat">
    <title>Moordenares</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="enlarge">
    <title>Vergroten</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="figurine">
    <title>Beeldje</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="first-mate">
    <title>Eerste stuurman</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flagship">
    <title>Vlaggenschip</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
  </card>
  <card id="fortune-hunter">
    <title>Fortuinzoeker</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="frigate">
    <title>Fregat</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="gondola">
    <title>Gondel</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="grotto">
    <title>Spelonk</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="harbor-village">
    <title>Havendorp</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="jewelled-egg">
    <title>Gedecoreerd ei</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="kings-cache">
    <title>Koninklijke schatkamer</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="landing-party">
    <title>Landingstroepen</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="longship">
    <title>Langschip</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="mapmaker">
    <title>Kaartenmaker</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="maroon">
    <title>Gestrand</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mining-road">
    <title>Mijnweg</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pendant">
    <title>Pendant</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="pickaxe">
    <title>Houweel</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="pilgrim">
    <title>Pelgrim</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="quartermaster">
    <title>Kwartiermeester</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="rope">
    <title>Touw</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
  </card>
  <card id="sack-of-loot">
    <title>Zak met buit</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="search">
    <title>Zoektocht</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="secluded-shrine">
    <title>Verlaten tempel</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="shaman">
    <title>Sjamaan</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silver-mine">
    <title>Zilvermijn</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="siren">
    <title>Sirene</title>
    <price>3</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="stowaway">
    <title>Bergruimte</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="swamp-shacks">
    <title>Moerashutten</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="taskmaster">
    <title>Opziener</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="tools">
    <title>Gereedschappen</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="trickster">
    <title>Bedrieger</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="wealthy-village">
    <title>Welvarend dorp</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
