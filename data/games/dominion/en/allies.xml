<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Allies</expansion_title>
  <card id="augurs">
    <title>Augurs</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
    <sb:tags>buy, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="barbarian">
    <title>Barbarian</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="bauble">
    <title>Bauble</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="broker">
    <title>Broker</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="capital-city">
    <title>Capital City</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="carpenter">
    <title>Carpenter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="clashes">
    <title>Clashes</title>
    <price>3</price>
    <sb:types>Action, Clash</sb:types>
    <sb:tags>draw, attack, victory, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="contract">
    <title>Contract</title>
    <price>5</price>
    <sb:types>Treasure, Duration, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="courier">
    <title>Courier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="emissary">
    <title>Emissary</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="forts">
    <title>Forts</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>counters, sorted-piles</sb:needs>
  </card>
  <card id="galleria">
    <title>Galleria</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="guildmaster">
    <title>Guildmaster</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="highwayman">
    <title>Highwayman</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hunter">
    <title>Hunter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="importer">
    <title>Importer</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="innkeeper">
    <title>Innkeeper</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="marquis">
    <title>Marquis</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="merchant-camp">
    <title>Merchant Camp</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="modify">
    <title>Modify</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="odysseys">
    <title>Odysseys</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="royal-galley">
    <title>Royal Galley</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="sentinel">
    <title>Sentinel</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="skirmisher">
    <title>Skirmisher</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="specialist">
    <title>Specialist</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="swap">
    <title>Swap</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sycophant">
    <title>Sycophant</title>
    <price>2</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="town">
    <title>Town</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="townsfolk">
    <title>Townsfolk</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
    <sb:tags>draw, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="underling">
    <title>Underling</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="wizards">
    <title>Wizards</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
    <sb:tags>village, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>ally, sorted-piles</sb:needs>
  </card>
  <sb:extra id="architects-guild" kind="ally">
    <title>Architects' Guild</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="band-of-nomads" kind="ally">
    <title>Band of Nomads</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="cave-dwellers" kind="ally">
    <title>Cave Dwellers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="circle-of-witches" kind="ally">
    <title>Circle of Witches</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="city-state" kind="ally">
    <title>City-state</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="coastal-haven" kind="ally">
    <title>Coastal Haven</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="crafters-guild" kind="ally">
    <title>Crafters' Guild</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="desert-guides" kind="ally">
    <title>Desert Guides</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="family-of-inventors" kind="ally">
    <title>Family of Inventors</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="fellowship-of-scribes" kind="ally">
    <title>Fellowship of Scribes</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="forest-dwellers" kind="ally">
    <title>Forest Dwellers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="gang-of-pickpockets" kind="ally">
    <title>Gang of Pickpockets</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="island-folk" kind="ally">
    <title>Island Folk</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-bankers" kind="ally">
    <title>League of Bankers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-shopkeepers" kind="ally">
    <title>League of Shopkeepers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="market-towns" kind="ally">
    <title>Market Towns</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="mountain-folk" kind="ally">
    <title>Mountain Folk</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-astrologers" kind="ally">
    <title>Order of Astrologers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-masons" kind="ally">
    <title>Order of Masons</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="peaceful-cult" kind="ally">
    <title>Peaceful Cult</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="plateau-shepherds" kind="ally">
    <title>Plateau Shepherds</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="trappers-lodge" kind="ally">
    <title>Trappers' Lodge</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="woodworkers-guild" kind="ally">
    <title>Woodworkers' Guild</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
</expansion>
