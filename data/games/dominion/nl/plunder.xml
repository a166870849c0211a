<?xml version="1.0" encoding="UTF-8"?>
<expansion id="plunder" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1210</preference>
  <expansion_title>Plunderen</expansion_title>
  <card id="abundance">
    <title>Overvloed</title>
    <price>4</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="buried-treasure">
    <title>Begraven schat</title>
    <price>5</price>
    <sb:types>Treasure, Duration</sb:types>
    <sb:tags>buy</sb:tags>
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
    <sb:tags>draw</sb:tags>
  </card>
  <card id="crucible">
    <title>Smeltkroes</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="cutthroat">
    <title>Moordenares</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="enlarge">
    <title>Vergroten</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="figurine">
    <title>Beeldje</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="first-mate">
    <title>Eerste stuurman</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="flagship">
    <title>Vlaggenschip</title>
    <price>4</price>
    <sb:types>Action, Duration, Command</sb:types>
    <sb:tags>throne</sb:tags>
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
    <sb:tags>attack</sb:tags>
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
    <sb:tags>village</sb:tags>
  </card>
  <card id="jewelled-egg">
    <title>Gedecoreerd ei</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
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
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="longship">
    <title>Langschip</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="mapmaker">
    <title>Kaartenmaker</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="maroon">
    <title>Gestrand</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="mining-road">
    <title>Mijnweg</title>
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
    <title>Houweel</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="pilgrim">
    <title>Pelgrim</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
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
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="sack-of-loot">
    <title>Zak met buit</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="search">
    <title>Zoektocht</title>
    <price>2</price>
    <sb:types>Action, Duration</sb:types>
    <sb:needs>loot</sb:needs>
  </card>
  <card id="secluded-shrine">
    <title>Verlaten tempel</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="shaman">
    <title>Sjamaan</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>draw, trasher, attack, curser</sb:tags>
  </card>
  <card id="stowaway">
    <title>Bergruimte</title>
    <price>3</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="swamp-shacks">
    <title>Moerashutten</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="wealthy-village">
    <title>Welvarend dorp</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>loot</sb:needs>
  </card>
  <sb:extra id="avoid" kind="event">
    <title>Vermijden</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="bury" kind="event">
    <title>Begraven</title>
    <price>1</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="deliver" kind="event">
    <title>Bezorgen</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="foray" kind="event">
    <title>Binnenvallen</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="invasion" kind="event">
    <title>Invasie</title>
    <price>10</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="journey" kind="event">
    <title>Reizen</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="launch" kind="event">
    <title>Lanceren</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="looting" kind="event">
    <title>Leegroven</title>
    <price>6</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="maelstrom" kind="event">
    <title>Draaikolk</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="mirror" kind="event">
    <title>Spiegelen</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="peril" kind="event">
    <title>Bedreigen</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="prepare" kind="event">
    <title>Voorbereiden</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="prosper" kind="event">
    <title>Floreren</title>
    <price>10</price>
    <sb:types>Event</sb:types>
    <sb:needs>loot</sb:needs>
  </sb:extra>
  <sb:extra id="rush" kind="event">
    <title>Haasten</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="scrounge" kind="event">
    <title>Klaplopen</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="cheap" kind="trait">
    <title>Goedkoop</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="cursed" kind="trait">
    <title>Vervloekt</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, loot</sb:needs>
  </sb:extra>
  <sb:extra id="fated" kind="trait">
    <title>Gedoemd</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="fawning" kind="trait">
    <title>Vleiend</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="friendly" kind="trait">
    <title>Vriendelijk</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="hasty" kind="trait">
    <title>Haastig</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="inherited" kind="trait">
    <title>Geërfd</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile, start-inherited</sb:needs>
  </sb:extra>
  <sb:extra id="inspiring" kind="trait">
    <title>Inspirerend</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="nearby" kind="trait">
    <title>Nabijgelegen</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="patient" kind="trait">
    <title>Geduldig</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="pious" kind="trait">
    <title>Vroom</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="reckless" kind="trait">
    <title>Roekeloos</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="rich" kind="trait">
    <title>Rijk</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="shy" kind="trait">
    <title>Verlegen</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
  <sb:extra id="tireless" kind="trait">
    <title>Onvermoeibaar</title>
    <price />
    <sb:types>Trait</sb:types>
    <sb:needs>trait-pile</sb:needs>
  </sb:extra>
</expansion>
