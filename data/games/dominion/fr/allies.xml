<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Alliés</expansion_title>
  <card id="augurs">
    <title>Augures</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
    <sb:tags>buy, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="barbarian">
    <title>Barbare</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="bauble">
    <title>Babiole</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="broker">
    <title>Courtier</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="capital-city">
    <title>Capitale</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="carpenter">
    <title>Charpentière</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="clashes">
    <title>Affrontements</title>
    <price>3</price>
    <sb:types>Action, Clash</sb:types>
    <sb:tags>draw, attack, victory, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="contract">
    <title>Contrat</title>
    <price>5</price>
    <sb:types>Treasure, Duration, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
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
    <sb:tags>draw</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="forts">
    <title>Fortifications</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>counters, sorted-piles</sb:needs>
  </card>
  <card id="galleria">
    <title>Marché Couvert</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="guildmaster">
    <title>Maître de Guilde</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="highwayman">
    <title>Bandit de Grand Chemin</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hunter">
    <title>Chasseuse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="importer">
    <title>Importateur</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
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
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="merchant-camp">
    <title>Camp de Marchands</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="modify">
    <title>Modification</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="odysseys">
    <title>Odyssées</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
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
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="skirmisher">
    <title>Tirailleur</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="specialist">
    <title>Spécialiste</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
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
    <sb:needs>ally</sb:needs>
  </card>
  <card id="town">
    <title>Bourg</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="townsfolk">
    <title>Citoyens</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
    <sb:tags>draw, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="underling">
    <title>Subalterne</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="wizards">
    <title>Magiciens</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
    <sb:tags>village, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>ally, sorted-piles</sb:needs>
  </card>
  <sb:extra id="architects-guild" kind="ally">
    <title>Guilde des Architectes</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="band-of-nomads" kind="ally">
    <title>Bande de Nomades</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="cave-dwellers" kind="ally">
    <title>Troglodytes</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="circle-of-witches" kind="ally">
    <title>Cercle des Sorcières</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="city-state" kind="ally">
    <title>Cité-État</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="coastal-haven" kind="ally">
    <title>Havre-Côtier</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="crafters-guild" kind="ally">
    <title>Guilde des Artisans</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="desert-guides" kind="ally">
    <title>Guides du Désert</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="family-of-inventors" kind="ally">
    <title>Famille d'Inventeurs</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="fellowship-of-scribes" kind="ally">
    <title>Confrérie des Scribes</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="forest-dwellers" kind="ally">
    <title>Habitants des Forêts</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="gang-of-pickpockets" kind="ally">
    <title>Détrousseurs</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="island-folk" kind="ally">
    <title>Peuple des Îles</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-bankers" kind="ally">
    <title>Ligue des Banquiers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-shopkeepers" kind="ally">
    <title>Ligue des Commerçants</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="market-towns" kind="ally">
    <title>Villes Commerçantes</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="mountain-folk" kind="ally">
    <title>Montagnards</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-astrologers" kind="ally">
    <title>Ordre des Astrologues</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-masons" kind="ally">
    <title>Ordre des Maçons</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="peaceful-cult" kind="ally">
    <title>Culte Pacifique</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="plateau-shepherds" kind="ally">
    <title>Bergers du Plateau</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="trappers-lodge" kind="ally">
    <title>Cabane de Trappeurs</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="woodworkers-guild" kind="ally">
    <title>Guilde des Menuisiers</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
</expansion>
