<?xml version="1.0" encoding="UTF-8"?>
<expansion id="dark-ages" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>Dark Ages</expansion_title>
  <card id="altar">
    <title>Altar</title>
    <price>6</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="armory">
    <title>Armory</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="band-of-misfits">
    <title>Band of Misfits</title>
    <price>5</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="bandit-camp">
    <title>Bandit Camp</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="beggar">
    <title>Beggar</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="catacombs">
    <title>Catacombs</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="count">
    <title>Count</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="counterfeit">
    <title>Counterfeit</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="cultist">
    <title>Cultist</title>
    <price>5</price>
    <sb:types>Action, Attack, Looter</sb:types>
  </card>
  <card id="death-cart">
    <title>Death Cart</title>
    <price>4</price>
    <sb:types>Action, Looter</sb:types>
  </card>
  <card id="feodum">
    <title>Feodum</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
  </card>
  <card id="forager">
    <title>Forager</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="fortress">
    <title>Fortress</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="graverobber">
    <title>Graverobber</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hermit">
    <title>Hermit</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hunting-grounds">
    <title>Hunting Grounds</title>
    <price>6</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="ironmonger">
    <title>Ironmonger</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="junk-dealer">
    <title>Junk Dealer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="knights">
    <title>Knights</title>
    <price>5</price>
    <sb:types>Action, Attack, Knight</sb:types>
  </card>
  <card id="marauder">
    <title>Marauder</title>
    <price>4</price>
    <sb:types>Action, Attack, Looter</sb:types>
  </card>
  <card id="market-square">
    <title>Market Square</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="mystic">
    <title>Mystic</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pillage">
    <title>Pillage</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="poor-house">
    <title>Poor House</title>
    <price>1</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="procession">
    <title>Procession</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rats">
    <title>Rats</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rebuild">
    <title>Rebuild</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rogue">
    <title>Rogue</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="sage">
    <title>Sage</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scavenger">
    <title>Scavenger</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="squire">
    <title>Squire</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="storeroom">
    <title>Storeroom</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="urchin">
    <title>Urchin</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="vagrant">
    <title>Vagrant</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wandering-minstrel">
    <title>Wandering Minstrel</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
