<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="1" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Alliés</expansion_title>
  <card id="augurs">
    <title>Augures</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
  </card>
  <card id="barbarian">
    <title>Barbare</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="bauble">
    <title>Babiole</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
  </card>
  <card id="broker">
    <title>Courtier</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="capital-city">
    <title>Capitale</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="carpenter">
    <title>Charpentière</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="clashes">
    <title>Affrontements</title>
    <price>3</price>
    <sb:types>Action, Clash</sb:types>
  </card>
  <card id="contract">
    <title>Contrat</title>
    <price>5</price>
    <sb:types>Treasure, Duration, Liaison</sb:types>
  </card>
  <card id="courier">
    <title>Courrier Rapide</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="emissary">
    <title>Émissaire</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="forts">
    <title>Fortifications</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
  </card>
  <card id="galleria">
    <title>Marché Couvert</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="guildmaster">
    <title>Maître de Guilde</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="highwayman">
    <title>Bandit de Grand Chemin</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="hunter">
    <title>Chasseuse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="importer">
    <title>Importateur</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
  </card>
  <card id="innkeeper">
    <title>Aubergiste</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="marquis">
    <title>Marquis</title>
    <price>6</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="merchant-camp">
    <title>Camp de Marchands</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="modify">
    <title>Modification</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="odysseys">
    <title>Odyssées</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
  </card>
  <card id="royal-galley">
    <title>Galère Royale</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="sentinel">
    <title>Guetteur</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="skirmisher">
    <title>Tirailleur</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="specialist">
    <title>Spécialiste</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="swap">
    <title>Troc</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sycophant">
    <title>Sycophante</title>
    <price>2</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="town">
    <title>Bourg</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="townsfolk">
    <title>Citoyens</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
  </card>
  <card id="underling">
    <title>Subalterne</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="wizards">
    <title>Magiciens</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
  </card>
</expansion>
