<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Bondgenoten</expansion_title>
  <card id="augurs">
    <title>Voorspellers</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
    <sb:tags>buy, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="barbarian">
    <title>Barbaar</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="bauble">
    <title>Kerstbal</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="broker">
    <title>Zaakwaarnemer</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="capital-city">
    <title>Hoofdstad</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="carpenter">
    <title>Houtwerker</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="clashes">
    <title>Conflicten</title>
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
    <title>Renbode</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="emissary">
    <title>Afgezant</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="forts">
    <title>Forten</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>counters, sorted-piles</sb:needs>
  </card>
  <card id="galleria">
    <title>Kunstmuseum</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="guildmaster">
    <title>Gildenmeester</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="highwayman">
    <title>Struikrover</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hunter">
    <title>Jager</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="importer">
    <title>Importeur</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="innkeeper">
    <title>Waard</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="marquis">
    <title>Markies</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="merchant-camp">
    <title>Handelaarskamp</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="modify">
    <title>Bijwerken</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="odysseys">
    <title>Zwerftochten</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="royal-galley">
    <title>Koninklijk Galeischip</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="sentinel">
    <title>Schildwacht</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="skirmisher">
    <title>Tirailleur</title>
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
    <title>Ruilen</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sycophant">
    <title>Hielenlikker</title>
    <price>2</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="town">
    <title>Nederzetting</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="townsfolk">
    <title>Stedelingen</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
    <sb:tags>draw, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="underling">
    <title>Ondergeschikte</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="wizards">
    <title>Tovenaars</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
    <sb:tags>village, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>ally, sorted-piles</sb:needs>
  </card>
  <sb:extra id="architects-guild" kind="ally">
    <title>Bouwmeestersgilde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="band-of-nomads" kind="ally">
    <title>Groep Nomaden</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="cave-dwellers" kind="ally">
    <title>Holbewoners</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="circle-of-witches" kind="ally">
    <title>Heksencirkel</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="city-state" kind="ally">
    <title>Stadstaat</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="coastal-haven" kind="ally">
    <title>Kusthaven</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="crafters-guild" kind="ally">
    <title>Ambachtsgilde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="desert-guides" kind="ally">
    <title>Woestijngidsen</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="family-of-inventors" kind="ally">
    <title>Uitvindersgezin</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="fellowship-of-scribes" kind="ally">
    <title>Schrijversgenootschap</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="forest-dwellers" kind="ally">
    <title>Bosbewoners</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="gang-of-pickpockets" kind="ally">
    <title>Bende Zakkenrollers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="island-folk" kind="ally">
    <title>Eilandbewoners</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-bankers" kind="ally">
    <title>Bankiersverbond</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-shopkeepers" kind="ally">
    <title>Winkeliersverbond</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="market-towns" kind="ally">
    <title>Marktsteden</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="mountain-folk" kind="ally">
    <title>Bergbewoners</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-astrologers" kind="ally">
    <title>Astrologenorde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-masons" kind="ally">
    <title>Metselaarsorde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="peaceful-cult" kind="ally">
    <title>Vreedzame Sekte</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="plateau-shepherds" kind="ally">
    <title>Hooglandherders</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="trappers-lodge" kind="ally">
    <title>Jagershut</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="woodworkers-guild" kind="ally">
    <title>Timmermansgilde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
</expansion>
