<?xml version="1.0" encoding="UTF-8"?>
<expansion id="dark-ages" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>Dark Ages</expansion_title>
  <card id="altar">
    <title>Altar</title>
    <price>6</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="beggar">
    <title>Bettler</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="catacombs">
    <title>Katakomben</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="count">
    <title>Graf</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="counterfeit">
    <title>Falschgeld</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="cultist">
    <title>Kultist</title>
    <price>5</price>
    <sb:types>Action, Attack, Looter</sb:types>
  </card>
  <card id="death-cart">
    <title>Leichenkarren</title>
    <price>4</price>
    <sb:types>Action, Looter</sb:types>
  </card>
  <card id="feodum">
    <title>Lehen</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
  </card>
  <card id="forager">
    <title>Mundraub</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="fortress">
    <title>Festung</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="graverobber">
    <title>Grabräuber</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hermit">
    <title>Eremit</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hunting-grounds">
    <title>Jagdgründe</title>
    <price>6</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="knights">
    <title>Ritter</title>
    <price>5</price>
    <sb:types>Action, Attack, Knight</sb:types>
  </card>
  <card id="marauder">
    <title>Marodeur</title>
    <price>4</price>
    <sb:types>Action, Attack, Looter</sb:types>
  </card>
  <card id="market-square">
    <title>Marktplatz</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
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
  </card>
  <card id="rats">
    <title>Ratten</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rebuild">
    <title>Neubau</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="rogue">
    <title>Schurke</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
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
  </card>
  <card id="storeroom">
    <title>Lagerraum</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="urchin">
    <title>Gassenjunge</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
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
  </card>
</expansion>
