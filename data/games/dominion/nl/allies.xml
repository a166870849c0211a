<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Bondgenoten</expansion_title>
  <card id="augurs">
    <title>Voorspellers</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
  </card>
  <card id="barbarian">
    <title>Barbaar</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="bauble">
    <title>Kerstbal</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
  </card>
  <card id="broker">
    <title>Zaakwaarnemer</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="capital-city">
    <title>Hoofdstad</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="carpenter">
    <title>Houtwerker</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="clashes">
    <title>Conflicten</title>
    <price>3</price>
    <sb:types>Action, Clash</sb:types>
  </card>
  <card id="contract">
    <title>Contract</title>
    <price>5</price>
    <sb:types>Treasure, Duration, Liaison</sb:types>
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
  </card>
  <card id="forts">
    <title>Forten</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
  </card>
  <card id="galleria">
    <title>Kunstmuseum</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="guildmaster">
    <title>Gildenmeester</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="highwayman">
    <title>Struikrover</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="hunter">
    <title>Jager</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="importer">
    <title>Importeur</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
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
  </card>
  <card id="merchant-camp">
    <title>Handelaarskamp</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="modify">
    <title>Bijwerken</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="odysseys">
    <title>Zwerftochten</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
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
  </card>
  <card id="skirmisher">
    <title>Tirailleur</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="specialist">
    <title>Specialist</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="town">
    <title>Nederzetting</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="townsfolk">
    <title>Stedelingen</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
  </card>
  <card id="underling">
    <title>Ondergeschikte</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="wizards">
    <title>Tovenaars</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
  </card>
</expansion>
