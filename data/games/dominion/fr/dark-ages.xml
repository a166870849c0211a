<?xml version="1.0" encoding="UTF-8"?>
<expansion id="dark-ages" game_id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1140</preference>
  <expansion_title>L'âge des ténèbres</expansion_title>
  <card id="altar">
    <title>Autel</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="armory">
    <title>Armurerie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="band-of-misfits">
    <title>Malfaiteurs</title>
    <price>5</price>
    <sb:types>Action, Command</sb:types>
  </card>
  <card id="bandit-camp">
    <title>Camp de bandits</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>spoils</sb:needs>
  </card>
  <card id="beggar">
    <title>Mendiant</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>reaction</sb:tags>
  </card>
  <card id="catacombs">
    <title>Catacombes</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="count">
    <title>Comte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="counterfeit">
    <title>Contrefaçon</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="cultist">
    <title>Cultiste</title>
    <price>5</price>
    <sb:types>Action, Attack, Looter</sb:types>
    <sb:tags>draw, attack</sb:tags>
    <sb:needs>ruins</sb:needs>
  </card>
  <card id="death-cart">
    <title>Charrette de cadavres</title>
    <price>4</price>
    <sb:types>Action, Looter</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>ruins</sb:needs>
  </card>
  <card id="feodum">
    <title>Fief</title>
    <price>4</price>
    <sb:types>Victory</sb:types>
    <sb:tags>victory</sb:tags>
  </card>
  <card id="forager">
    <title>Cueilleur</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
  </card>
  <card id="fortress">
    <title>Forteresse</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="graverobber">
    <title>Pilleur de tombes</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="hermit">
    <title>Ermite</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>madman</sb:needs>
  </card>
  <card id="hunting-grounds">
    <title>Territoire de chasse</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="ironmonger">
    <title>Ferronnier</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="junk-dealer">
    <title>Brocanteur</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="knights">
    <title>Chevaliers</title>
    <price>5</price>
    <sb:types>Action, Attack, Knight</sb:types>
    <sb:tags>village, buy, draw, trasher, attack, victory, mixed-pile</sb:tags>
    <sb:needs>shuffled-knights</sb:needs>
  </card>
  <card id="marauder">
    <title>Maraudeur</title>
    <price>4</price>
    <sb:types>Action, Attack, Looter</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>ruins, spoils</sb:needs>
  </card>
  <card id="market-square">
    <title>Place du marché</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>buy, reaction</sb:tags>
  </card>
  <card id="mystic">
    <title>Mystique</title>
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
    <title>Hospice</title>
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
    <title>Reconstruction</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="rogue">
    <title>Bandit</title>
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
    <title>Pilleur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="squire">
    <title>Écuyer</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="storeroom">
    <title>Salle d'entreposage</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="urchin">
    <title>Orphelin</title>
    <price>3</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>mercenary</sb:needs>
  </card>
  <card id="vagrant">
    <title>Vagabond</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="wandering-minstrel">
    <title>Ménestrel errant</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
</expansion>
