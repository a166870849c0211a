<?xml version="1.0" encoding="UTF-8"?>
<expansion id="dark-ages" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>De Donkere Middeleeuwen</expansion_title>
  <card id="altar">
    <title>Altaar</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="armory">
    <title>Wapenkamer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="band-of-misfits">
    <title>Groep Mislukkelingen</title>
    <price>5</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="bandit-camp">
    <title>Bandietenkamp</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>spoils</sb:needs>
  </card>
  <card id="beggar">
    <title>Bedelaar</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="catacombs">
    <title>Gewelven</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="count">
    <title>Graaf</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="counterfeit">
    <title>Vals Geld</title>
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
    <title>Dodenkar</title>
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
    <title>Jager-Verzamelaar</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="fortress">
    <title>Vesting</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="graverobber">
    <title>Grafrover</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="hermit">
    <title>Kluizenaar</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>madman</sb:needs>
  </card>
  <card id="hunting-grounds">
    <title>Jachtvelden</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="ironmonger">
    <title>Metaalhandelaar</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="junk-dealer">
    <title>Opkoper</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="knights">
    <title>Ridders</title>
    <price>5</price>
    <sb:types>Action, Attack, Knight</sb:types>
    <sb:tags>village, buy, draw, trasher, attack, victory, mixed-pile</sb:tags>
    <sb:needs>shuffled-knights</sb:needs>
  </card>
  <card id="marauder">
    <title>Stroper</title>
    <price>4</price>
    <sb:types>Action, Attack, Looter</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>ruins, spoils</sb:needs>
  </card>
  <card id="market-square">
    <title>Marktplein</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>buy, reaction</sb:tags>
  </card>
  <card id="mystic">
    <title>Toverfeeks</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pillage">
    <title>Plundering</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>spoils</sb:needs>
  </card>
  <card id="poor-house">
    <title>Armenhuis</title>
    <price>1</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="procession">
    <title>Optocht</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher, throne</sb:tags>
  </card>
  <card id="rats">
    <title>Ratten</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="rebuild">
    <title>Wederopbouw</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="rogue">
    <title>Schurk</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="sage">
    <title>Wijsgeer</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scavenger">
    <title>Scharrelaar</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="squire">
    <title>Schildknaap</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="storeroom">
    <title>Berghok</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="urchin">
    <title>Straatjongen</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>mercenary</sb:needs>
  </card>
  <card id="vagrant">
    <title>Landloper</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wandering-minstrel">
    <title>Reizende Minstreel</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
</expansion>
