<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Menagerie</expansion_title>
  <card id="animal-fair">
    <title>Dierenmarkt</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="barge">
    <title>Aak</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="black-cat">
    <title>Zwarte kat</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
    <sb:tags>draw, attack, reaction, curser</sb:tags>
  </card>
  <card id="bounty-hunter">
    <title>Premiejager</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="camel-train">
    <title>Kamelenkaravaan</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="cardinal">
    <title>Kardinaal</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="cavalry">
    <title>Cavalerie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="coven">
    <title>Heksenkring</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="destrier">
    <title>Krijgsros</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="displace">
    <title>Verplaatsing</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="falconer">
    <title>Valkenier</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="fisherman">
    <title>Visser</title>
    <price>5*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gatekeeper">
    <title>Poortwachter</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="goatherd">
    <title>Geitenhoeder</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="groom">
    <title>Rijknecht</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hostelry">
    <title>Pension</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hunting-lodge">
    <title>Jachthuis</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="kiln">
    <title>Oven</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="livery">
    <title>Stalhouderij</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="mastermind">
    <title>Meesterbrein</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="paddock">
    <title>Omheind veld</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sanctuary">
    <title>Gewijde plek</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="scrap">
    <title>Schroot</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sheepdog">
    <title>Herdershond</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="sleigh">
    <title>Slede</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="snowy-village">
    <title>Besneeuwd dorp</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="stockpile">
    <title>Reserve</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="supplies">
    <title>Voorraden</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="village-green">
    <title>Dorpsweide</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>village, reaction</sb:tags>
  </card>
  <card id="wayfarer">
    <title>Voetreiziger</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <sb:extra id="alliance" kind="event">
    <title>Bondgenootschap</title>
    <price>10</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="banish" kind="event">
    <title>Verbannen</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="bargain" kind="event">
    <title>Koopje</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="commerce" kind="event">
    <title>Commercie</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="delay" kind="event">
    <title>Vertraging</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="demand" kind="event">
    <title>Vraag</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="desperation" kind="event">
    <title>Wanhoop</title>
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
    <title>Verhoging</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="gamble" kind="event">
    <title>Gokken</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="invest" kind="event">
    <title>Investeren</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="march" kind="event">
    <title>Mars</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="populate" kind="event">
    <title>Bevolken</title>
    <price>10</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="pursue" kind="event">
    <title>Nastreven</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="reap" kind="event">
    <title>Maaien</title>
    <price>7</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ride" kind="event">
    <title>Rit</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="seize-the-day" kind="event">
    <title>Pluk de Dag</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="stampede" kind="event">
    <title>Stormloop</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="toil" kind="event">
    <title>Gezwoeg</title>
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
    <title>Spoor van de Vlinder</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-camel" kind="way">
    <title>Spoor van de Kameel</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-chameleon" kind="way">
    <title>Spoor van de Kameleon</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-frog" kind="way">
    <title>Spoor van de Kikker</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-goat" kind="way">
    <title>Spoor van de Geit</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-horse" kind="way">
    <title>Spoor van het Paard</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mole" kind="way">
    <title>Spoor van de Mol</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-monkey" kind="way">
    <title>Spoor van de Aap</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mouse" kind="way">
    <title>Spoor van de Muis</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>mouse-card</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-mule" kind="way">
    <title>Spoor van de Ezel</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-otter" kind="way">
    <title>Spoor van de Otter</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-owl" kind="way">
    <title>Spoor van de Uil</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-ox" kind="way">
    <title>Spoor van de Os</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-pig" kind="way">
    <title>Spoor van het Varken</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-rat" kind="way">
    <title>Spoor van de Rat</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-seal" kind="way">
    <title>Spoor van de Zeehond</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-sheep" kind="way">
    <title>Spoor van het Schaap</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-squirrel" kind="way">
    <title>Spoor van de Eekhoorn</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-turtle" kind="way">
    <title>Spoor van de Schildpad</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-worm" kind="way">
    <title>Spoor van de Worm</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
</expansion>
