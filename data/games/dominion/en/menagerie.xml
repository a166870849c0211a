<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Menagerie</expansion_title>
  <card id="animal-fair">
    <title>Animal Fair</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="barge">
    <title>Barge</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="black-cat">
    <title>Black Cat</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
  </card>
  <card id="bounty-hunter">
    <title>Bounty Hunter</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="camel-train">
    <title>Camel Train</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cardinal">
    <title>Cardinal</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="cavalry">
    <title>Cavalry</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="coven">
    <title>Coven</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="destrier">
    <title>Destrier</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="displace">
    <title>Displace</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="falconer">
    <title>Falconer</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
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
  </card>
  <card id="goatherd">
    <title>Goatherd</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groom">
    <title>Groom</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hostelry">
    <title>Hostelry</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hunting-lodge">
    <title>Hunting Lodge</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="mastermind">
    <title>Mastermind</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="paddock">
    <title>Paddock</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sanctuary">
    <title>Sanctuary</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scrap">
    <title>Scrap</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sheepdog">
    <title>Sheepdog</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="sleigh">
    <title>Sleigh</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="snowy-village">
    <title>Snowy Village</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="stockpile">
    <title>Stockpile</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="supplies">
    <title>Supplies</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="village-green">
    <title>Village Green</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="wayfarer">
    <title>Wayfarer</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
