<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Menagerie</expansion_title>
  <card id="animal-fair">
    <title>Animal Fair</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="barge">
    <title>Barge</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="black-cat">
    <title>Black Cat</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
    <sb:tags>draw, attack, reaction, curser</sb:tags>
  </card>
  <card id="bounty-hunter">
    <title>Bounty Hunter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="camel-train">
    <title>Camel Train</title>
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
    <title>Cavalry</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="coven">
    <title>Coven</title>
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
    <title>Displace</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="falconer">
    <title>Falconer</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="fisherman">
    <title>Fisherman</title>
    <price>5*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gatekeeper">
    <title>Gatekeeper</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="goatherd">
    <title>Goatherd</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="groom">
    <title>Groom</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hostelry">
    <title>Hostelry</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="hunting-lodge">
    <title>Hunting Lodge</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="kiln">
    <title>Kiln</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="livery">
    <title>Livery</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="mastermind">
    <title>Mastermind</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="paddock">
    <title>Paddock</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sanctuary">
    <title>Sanctuary</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="scrap">
    <title>Scrap</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="sheepdog">
    <title>Sheepdog</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, reaction</sb:tags>
  </card>
  <card id="sleigh">
    <title>Sleigh</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="snowy-village">
    <title>Snowy Village</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="stockpile">
    <title>Stockpile</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>exile-mat</sb:needs>
  </card>
  <card id="supplies">
    <title>Supplies</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
    <sb:needs>horses</sb:needs>
  </card>
  <card id="village-green">
    <title>Village Green</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
    <sb:tags>village, reaction</sb:tags>
  </card>
  <card id="wayfarer">
    <title>Wayfarer</title>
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
    <title>Banish</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="bargain" kind="event">
    <title>Bargain</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="commerce" kind="event">
    <title>Commerce</title>
    <price>5</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="delay" kind="event">
    <title>Delay</title>
    <price>0</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="demand" kind="event">
    <title>Demand</title>
    <price>5</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="desperation" kind="event">
    <title>Desperation</title>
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
    <title>Enhance</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="gamble" kind="event">
    <title>Gamble</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="invest" kind="event">
    <title>Invest</title>
    <price>4</price>
    <sb:types>Event</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="march" kind="event">
    <title>March</title>
    <price>3</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="populate" kind="event">
    <title>Populate</title>
    <price>10</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="pursue" kind="event">
    <title>Pursue</title>
    <price>2</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="reap" kind="event">
    <title>Reap</title>
    <price>7</price>
    <sb:types>Event</sb:types>
  </sb:extra>
  <sb:extra id="ride" kind="event">
    <title>Ride</title>
    <price>2</price>
    <sb:types>Event</sb:types>
    <sb:needs>horses</sb:needs>
  </sb:extra>
  <sb:extra id="seize-the-day" kind="event">
    <title>Seize the Day</title>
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
    <title>Toil</title>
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
    <title>Way of the Butterfly</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-camel" kind="way">
    <title>Way of the Camel</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-chameleon" kind="way">
    <title>Way of the Chameleon</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-frog" kind="way">
    <title>Way of the Frog</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-goat" kind="way">
    <title>Way of the Goat</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-horse" kind="way">
    <title>Way of the Horse</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mole" kind="way">
    <title>Way of the Mole</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-monkey" kind="way">
    <title>Way of the Monkey</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-mouse" kind="way">
    <title>Way of the Mouse</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>mouse-card</sb:needs>
  </sb:extra>
  <sb:extra id="way-of-the-mule" kind="way">
    <title>Way of the Mule</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-otter" kind="way">
    <title>Way of the Otter</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-owl" kind="way">
    <title>Way of the Owl</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-ox" kind="way">
    <title>Way of the Ox</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-pig" kind="way">
    <title>Way of the Pig</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-rat" kind="way">
    <title>Way of the Rat</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-seal" kind="way">
    <title>Way of the Seal</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-sheep" kind="way">
    <title>Way of the Sheep</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-squirrel" kind="way">
    <title>Way of the Squirrel</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-turtle" kind="way">
    <title>Way of the Turtle</title>
    <price />
    <sb:types>Way</sb:types>
  </sb:extra>
  <sb:extra id="way-of-the-worm" kind="way">
    <title>Way of the Worm</title>
    <price />
    <sb:types>Way</sb:types>
    <sb:needs>exile-mat</sb:needs>
  </sb:extra>
</expansion>
