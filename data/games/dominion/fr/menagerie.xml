<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Ménagerie</expansion_title>
  <card id="animal-fair">
    <title>Foire aux bestiaux</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="barge">
    <title>Chaland</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="black-cat">
    <title>Chat noir</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
    <sb:tags>draw, attack, reaction, curser</sb:tags>
  </card>
  <card id="bounty-hunter">
    <title>Chasseur de primes</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="camel-train">
    <title>Caravane de chameaux</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="cardinal">
    <title>Cardinal</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="cavalry">
    <title>Cavalière</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="coven">
    <title>Clan de sorciers</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="destrier">
    <title>Destrier</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="displace">
    <title>Déplacement</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="falconer">
    <title>Fauconnière</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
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
    <sb:tags>attack</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="goatherd">
    <title>Chevrière</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="groom">
    <title>Palefrenier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hostelry">
    <title>Hôtel</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hunting-lodge">
    <title>Pavillon de chasse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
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
    <sb:needs>horses</sb:needs>
  </card>
  <card id="mastermind">
    <title>Génie</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="paddock">
    <title>Enclos</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sanctuary">
    <title>Sanctuaire</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="scrap">
    <title>Ferraille</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sheepdog">
    <title>Chien de berger</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="sleigh">
    <title>Traîneau</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="snowy-village">
    <title>Village enneigé</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="stockpile">
    <title>Stocks</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="supplies">
    <title>Réserves</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="village-green">
    <title>Espace vert</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>village, reaction</sb:tags>
  </card>
  <card id="wayfarer">
    <title>Voyageuse</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <sb:extra id="alliance" kind="event">
    <title>Alliance</title>
    <price>10</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="banish" kind="event">
    <title>Bannissement</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="bargain" kind="event">
    <title>Affaire</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="commerce" kind="event">
    <title>Négoce</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="delay" kind="event">
    <title>Retard</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="demand" kind="event">
    <title>Demande</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="desperation" kind="event">
    <title>Désespoir</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="enclave" kind="event">
    <title>Enclave</title>
    <price>8</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="enhance" kind="event">
    <title>Réhaussement</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="gamble" kind="event">
    <title>Pari</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="invest" kind="event">
    <title>Investissement</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="march" kind="event">
    <title>Marche</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="populate" kind="event">
    <title>Peuplement</title>
    <price>10</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="pursue" kind="event">
    <title>Poursuite</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="reap" kind="event">
    <title>Moisson</title>
    <price>7</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ride" kind="event">
    <title>Chevauchée</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="seize-the-day" kind="event">
    <title>Carpe Diem</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="stampede" kind="event">
    <title>Ruée</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="toil" kind="event">
    <title>Labeur</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="transport" kind="event">
    <title>Transport</title>
    <price>3</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-butterfly" kind="way">
    <title>Voie du papillon</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-camel" kind="way">
    <title>Voie du chameau</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-chameleon" kind="way">
    <title>Voie du caméléon</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-frog" kind="way">
    <title>Voie de la grenouille</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-goat" kind="way">
    <title>Voie de la chèvre</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-horse" kind="way">
    <title>Voie du cheval</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mole" kind="way">
    <title>Voie de la taupe</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-monkey" kind="way">
    <title>Voie du singe</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mouse" kind="way">
    <title>Voie de la souris</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>mouse-card</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-mule" kind="way">
    <title>Voie de la mule</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-otter" kind="way">
    <title>Voie de la loutre</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-owl" kind="way">
    <title>Voie du hibou</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-ox" kind="way">
    <title>Voie du bœuf</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-pig" kind="way">
    <title>Voie du porc</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-rat" kind="way">
    <title>Voie du rat</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-seal" kind="way">
    <title>Voie du phoque</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-sheep" kind="way">
    <title>Voie du mouton</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-squirrel" kind="way">
    <title>Voie de l'écureuil</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-turtle" kind="way">
    <title>Voie de la tortue</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-worm" kind="way">
    <title>Voie du ver</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
</expansion>
