<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Allies</expansion_title>
  <card id="augurs">
    <title>Augurs</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
  </card>
  <card id="barbarian">
    <title>Barbarian</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="bauble">
    <title>Bauble</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
  </card>
  <card id="broker">
    <title>Broker</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="capital-city">
    <title>Capital City</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="carpenter">
    <title>Carpenter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="clashes">
    <title>Clashes</title>
    <price>3</price>
    <sb:types>Action, Clash</sb:types>
  </card>
  <card id="contract">
    <title>Contract</title>
    <price>5</price>
    <sb:types>Treasure, Duration, Liaison</sb:types>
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
  </card>
  <card id="forts">
    <title>Forts</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
  </card>
  <card id="galleria">
    <title>Galleria</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="guildmaster">
    <title>Guildmaster</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="highwayman">
    <title>Highwayman</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="hunter">
    <title>Hunter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="importer">
    <title>Importer</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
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
  </card>
  <card id="merchant-camp">
    <title>Merchant Camp</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="modify">
    <title>Modify</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="odysseys">
    <title>Odysseys</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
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
  </card>
  <card id="skirmisher">
    <title>Skirmisher</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="specialist">
    <title>Specialist</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="town">
    <title>Town</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="townsfolk">
    <title>Townsfolk</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
  </card>
  <card id="underling">
    <title>Underling</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="wizards">
    <title>Wizards</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
  </card>
</expansion>
