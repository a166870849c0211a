<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Menagerie</expansion_title>
  <card id="animal-fair">
    <title>Viehmarkt</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="barge">
    <title>Lastkahn</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="black-cat">
    <title>Schwarze Katze</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
    <sb:tags>draw, attack, reaction, curser</sb:tags>
  </card>
  <card id="bounty-hunter">
    <title>Kopfgeldjägerin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="camel-train">
    <title>Kamelzug</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="cardinal">
    <title>Kardinal</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="cavalry">
    <title>Kavallerie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="coven">
    <title>Hexenzirkel</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="destrier">
    <title>Schlachtross</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="displace">
    <title>Vertreibung</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="falconer">
    <title>Falknerin</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="fisherman">
    <title>Fischer</title>
    <price>5*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gatekeeper">
    <title>Wache</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="goatherd">
    <title>Ziegenhirtin</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="groom">
    <title>Stallbursche</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hostelry">
    <title>Herberge</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hunting-lodge">
    <title>Jagdhütte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="kiln">
    <title>Brennofen</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="livery">
    <title>Pferdestall</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="mastermind">
    <title>Drahtzieher</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="paddock">
    <title>Koppel</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sanctuary">
    <title>Zufluchtsort</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="scrap">
    <title>Schrott</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sheepdog">
    <title>Hirtenhund</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="sleigh">
    <title>Schlitten</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="snowy-village">
    <title>Verschneites Dorf</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="stockpile">
    <title>Depot</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="supplies">
    <title>Nachschub</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="village-green">
    <title>Dorfanger</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>village, reaction</sb:tags>
  </card>
  <card id="wayfarer">
    <title>Wanderin</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <sb:extra id="alliance" kind="event">
    <title>Bündnis</title>
    <price>10</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="banish" kind="event">
    <title>Verbannung</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="bargain" kind="event">
    <title>Gutes Geschäft</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="commerce" kind="event">
    <title>Kommerz</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="delay" kind="event">
    <title>Verzögerung</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="demand" kind="event">
    <title>Forderung</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="desperation" kind="event">
    <title>Verzweiflung</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="enclave" kind="event">
    <title>Enklave</title>
    <price>8</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="enhance" kind="event">
    <title>Verbesserung</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="gamble" kind="event">
    <title>Wagnis</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="invest" kind="event">
    <title>Investition</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="march" kind="event">
    <title>Fußmarsch</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="populate" kind="event">
    <title>Besiedlung</title>
    <price>10</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="pursue" kind="event">
    <title>Verfolgung</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="reap" kind="event">
    <title>Reiche Ernte</title>
    <price>7</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ride" kind="event">
    <title>Ausritt</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="seize-the-day" kind="event">
    <title>Nutze den Tag</title>
    <price>4</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="stampede" kind="event">
    <title>Stampede</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="toil" kind="event">
    <title>Plackerei</title>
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
    <title>Weg des Schmetterlings</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-camel" kind="way">
    <title>Weg des Kamels</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-chameleon" kind="way">
    <title>Weg des Chamäleons</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-frog" kind="way">
    <title>Weg des Frosches</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-goat" kind="way">
    <title>Weg der Ziege</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-horse" kind="way">
    <title>Weg des Pferdes</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mole" kind="way">
    <title>Weg des Maulwurfs</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-monkey" kind="way">
    <title>Weg des Affen</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mouse" kind="way">
    <title>Weg der Maus</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>mouse-card</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-mule" kind="way">
    <title>Weg des Maultiers</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-otter" kind="way">
    <title>Weg des Otters</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-owl" kind="way">
    <title>Weg der Eule</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-ox" kind="way">
    <title>Weg des Ochsen</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-pig" kind="way">
    <title>Weg des Schweins</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-rat" kind="way">
    <title>Weg der Ratte</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-seal" kind="way">
    <title>Weg der Robbe</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-sheep" kind="way">
    <title>Weg des Schafes</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-squirrel" kind="way">
    <title>Weg des Eichhörnchens</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-turtle" kind="way">
    <title>Weg der Schildkröte</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-worm" kind="way">
    <title>Weg des Wurms</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
</expansion>
