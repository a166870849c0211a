<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Menagerie</expansion_title>
  <card id="animal-fair">
    <title>Dierenmarkt</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="barge">
    <title>Aak</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="black-cat">
    <title>Zwarte kat</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
  </card>
  <card id="bounty-hunter">
    <title>Premiejager</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="camel-train">
    <title>Kamelenkaravaan</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cardinal">
    <title>Kardinaal</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="cavalry">
    <title>Cavalerie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="coven">
    <title>Heksenkring</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="destrier">
    <title>Krijgsros</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="displace">
    <title>Verplaatsing</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="falconer">
    <title>Valkenier</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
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
  </card>
  <card id="goatherd">
    <title>Geitenhoeder</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groom">
    <title>Rijknecht</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hostelry">
    <title>Pension</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hunting-lodge">
    <title>Jachthuis</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="mastermind">
    <title>Meesterbrein</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="paddock">
    <title>Omheind veld</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sanctuary">
    <title>Gewijde plek</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scrap">
    <title>Schroot</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sheepdog">
    <title>Herdershond</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="sleigh">
    <title>Slede</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="snowy-village">
    <title>Besneeuwd dorp</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="stockpile">
    <title>Reserve</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="supplies">
    <title>Voorraden</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="village-green">
    <title>Dorpsweide</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="wayfarer">
    <title>Voetreiziger</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
