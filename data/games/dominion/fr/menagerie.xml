<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="1" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Ménagerie</expansion_title>
  <card id="animal-fair">
    <title>Foire aux bestiaux</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="barge">
    <title>Chaland</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="black-cat">
    <title>Chat noir</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
  </card>
  <card id="bounty-hunter">
    <title>Chasseur de primes</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="camel-train">
    <title>Caravane de chameaux</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cardinal">
    <title>Cardinal</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="cavalry">
    <title>Cavalière</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="coven">
    <title>Clan de sorciers</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="destrier">
    <title>Destrier</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="displace">
    <title>Déplacement</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="falconer">
    <title>Fauconnière</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="fisherman">
    <title>Pêcheur</title>
    <price>5*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gatekeeper">
    <title>Garde</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="goatherd">
    <title>Chevrière</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groom">
    <title>Palefrenier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hostelry">
    <title>Hôtel</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hunting-lodge">
    <title>Pavillon de chasse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="kiln">
    <title>Four</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="livery">
    <title>Pension</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mastermind">
    <title>Génie</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="paddock">
    <title>Enclos</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sanctuary">
    <title>Sanctuaire</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scrap">
    <title>Ferraille</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sheepdog">
    <title>Chien de berger</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="sleigh">
    <title>Traîneau</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="snowy-village">
    <title>Village enneigé</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="stockpile">
    <title>Stocks</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="supplies">
    <title>Réserves</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="village-green">
    <title>Espace vert</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="wayfarer">
    <title>Voyageuse</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
