<?xml version="1.0" encoding="UTF-8"?>
<expansion id="dark-ages" game_id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>Dark Ages</expansion_title>
  <card id="altar">
    <title>Altar</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="armory">
    <title>Waffenkammer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="band-of-misfits">
    <title>Vogelfreie</title>
    <price>5</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="bandit-camp">
    <title>Banditenlager</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>spoils</sb:needs>
  </card>
  <card id="beggar">
    <title>Bettler</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="catacombs">
    <title>Katakomben</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="count">
    <title>Graf</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="counterfeit">
    <title>Falschgeld</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="cultist">
    <title>Kultist</title>
    <price>5</price>
    <sb:types>Action, Attack, Looter</sb:types>
    <sb:tags>draw, attack</sb:tags>
    <sb:needs>ruins</sb:needs>
  </card>
  <card id="death-cart">
    <title>Leichenkarren</title>
    <price>4</price>
    <sb:types>Action, Looter</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>ruins</sb:needs>
  </card>
  <card id="feodum">
    <title>Lehen</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="forager">
    <title>Mundraub</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="fortress">
    <title>Festung</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="graverobber">
    <title>Grabräuber</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="hermit">
    <title>Eremit</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>madman</sb:needs>
  </card>
  <card id="hunting-grounds">
    <title>Jagdgründe</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="ironmonger">
    <title>Eisenhändler</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="junk-dealer">
    <title>Schrotthändler</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="knights">
    <title>Ritter</title>
    <price>5</price>
    <sb:types>Action, Attack, Knight</sb:types>
    <sb:tags>village, buy, draw, trasher, attack, victory, mixed-pile</sb:tags>
    <sb:needs>shuffled-knights</sb:needs>
  </card>
  <card id="marauder">
    <title>Marodeur</title>
    <price>4</price>
    <sb:types>Action, Attack, Looter</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>ruins, spoils</sb:needs>
  </card>
  <card id="market-square">
    <title>Marktplatz</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>buy, reaction</sb:tags>
  </card>
  <card id="mystic">
    <title>Medium</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="pillage">
    <title>Raubzug</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>spoils</sb:needs>
  </card>
  <card id="poor-house">
    <title>Armenhaus</title>
    <price>1</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="procession">
    <title>Prozession</title>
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
    <title>Neubau</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="rogue">
    <title>Schurke</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="sage">
    <title>Weiser</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scavenger">
    <title>Lumpensammler</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="squire">
    <title>Knappe</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="storeroom">
    <title>Lagerraum</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="urchin">
    <title>Gassenjunge</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>mercenary</sb:needs>
  </card>
  <card id="vagrant">
    <title>Landstreicher</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wandering-minstrel">
    <title>Barde</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
</expansion>
