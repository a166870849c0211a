<?xml version="1.0" encoding="UTF-8"?>
<expansion id="dark-ages" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>Dark Ages</expansion_title>
  <card id="altar">
    <title>Altar</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>village</sb:tags>
    <sb:needs>spoils</sb:needs>
  </card>
  <card id="beggar">
    <title>Beggar</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="catacombs">
    <title>Catacombs</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="count">
    <title>Count</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="counterfeit">
    <title>Counterfeit</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="cultist">
    <title>Cultist</title>
    <price>5</price>
    <sb:types>Action, Attack, Looter</sb:types>
    <sb:tags>draw, attack</sb:tags>
    <sb:needs>ruins</sb:needs>
  </card>
  <card id="death-cart">
    <title>Death Cart</title>
    <price>4</price>
    <sb:types>Action, Looter</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>ruins</sb:needs>
  </card>
  <card id="feodum">
    <title>Feodum</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="forager">
    <title>Forager</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="fortress">
    <title>Fortress</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="graverobber">
    <title>Graverobber</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="hermit">
    <title>Hermit</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>madman</sb:needs>
  </card>
  <card id="hunting-grounds">
    <title>Hunting Grounds</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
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
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="knights">
    <title>Knights</title>
    <price>5</price>
    <sb:types>Action, Attack, Knight</sb:types>
    <sb:tags>village, buy, draw, trasher, attack, victory, mixed-pile</sb:tags>
    <sb:needs>shuffled-knights</sb:needs>
  </card>
  <card id="marauder">
    <title>Marauder</title>
    <price>4</price>
    <sb:types>Action, Attack, Looter</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>ruins, spoils</sb:needs>
  </card>
  <card id="market-square">
    <title>Market Square</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>buy, reaction</sb:tags>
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
    <sb:tags>attack</sb:tags>
    <sb:needs>spoils</sb:needs>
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
    <sb:tags>trasher, throne</sb:tags>
  </card>
  <card id="rats">
    <title>Rats</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="rebuild">
    <title>Rebuild</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="rogue">
    <title>Rogue</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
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
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="storeroom">
    <title>Storeroom</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="urchin">
    <title>Urchin</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>mercenary</sb:needs>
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
    <sb:tags>village</sb:tags>
  </card>
</expansion>
