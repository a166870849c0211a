<?xml version="1.0" encoding="UTF-8"?>
<game id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Dominion</game_title>
  <selection_size>10</selection_size>
  <sb:playbook noun="kingdom" players="2..6" bgg="36218">
    <sb:switch id="village" title="+2 Actions">
      <sb:rule>tag=village:1..</sb:rule>
    </sb:switch>
    <sb:switch id="buy" title="+Buy">
      <sb:rule>tag=buy:1..</sb:rule>
    </sb:switch>
    <sb:switch id="draw" title="Draw">
      <sb:rule>tag=draw:1..</sb:rule>
    </sb:switch>
    <sb:switch id="trashing" title="Trashing">
      <sb:rule>tag=trasher:1..</sb:rule>
    </sb:switch>
    <sb:switch id="no-attacks" title="No attacks">
      <sb:rule>tag=attack:..0</sb:rule>
    </sb:switch>
    <sb:switch id="reaction" title="A reaction if there is an attack">
      <sb:rule>tag=attack:..0 or tag=reaction:1..</sb:rule>
    </sb:switch>
    <sb:switch id="alchemy" title="Alchemy: none or 3 to 5">
      <sb:rule>expansion=alchemy:..0 or expansion=alchemy:3..5</sb:rule>
    </sb:switch>
    <sb:switch id="spread" title="Costs of 2, 3, 4 and 5">
      <sb:rule>price=2:1..</sb:rule>
      <sb:rule>price=3:1..</sb:rule>
      <sb:rule>price=4:1..</sb:rule>
      <sb:rule>price=5:1..</sb:rule>
    </sb:switch>
    <sb:preset title="Engine" switches="village, buy, draw, trashing" />
    <sb:preset title="Balanced" switches="village, buy, draw, trashing, reaction, alchemy, spread" />
    <sb:preset title="Peaceful" switches="no-attacks, spread" />
    <sb:shuffle id="landscapes" title="Landscapes" from="kind=event,landmark,project,way,trait" limit="kind=way:..1" count="2" />
    <sb:pick id="ally" title="Ally" when="needs=ally" from="kind=ally" />
    <sb:pick id="prophecy" title="Prophecy" when="needs=prophecy" from="kind=prophecy" />
    <sb:pick id="mouse" title="Way of the Mouse card" when="needs=mouse-card" from="kind=main and price=2,3 and type=Action and type!=Duration" />
    <sb:pick id="bane" title="Bane" when="needs=bane" from="kind=main and price=2,3" place="supply" />
    <sb:pick id="ferryman" title="Ferryman pile" when="needs=ferryman-pile" from="kind=main and price=3,4" />
    <sb:pick id="riverboat" title="Riverboat card" when="needs=riverboat-card" from="kind=main and price=5 and type=Action and type!=Duration" />
    <sb:pick id="approaching-army" title="Approaching Army pile" when="needs=attack-pile" from="kind=main and type=Attack" place="supply" />
    <sb:pick id="black-market" title="Black Market deck" when="needs=black-market-deck" from="kind=main" place="deck" count="15" />
    <sb:mark id="obelisk" title="Pile" when="needs=obelisk-pile" from="type=Action" also="ruins" />
    <sb:mark id="trait-pile" title="Pile" when="needs=trait-pile" from="type=Action,Treasure" />
    <sb:chance id="colonies" title="Colonies and Platinum" when="expansion=prosperity-1e,prosperity-2e" />
    <sb:chance id="shelters" title="Shelters" when="expansion=dark-ages" />
    <sb:item id="treasures" title="Copper, Silver and Gold" />
    <sb:item id="estates" title="Estates" count="8, 12" />
    <sb:item id="duchies" title="Duchies" count="8, 12" />
    <sb:item id="provinces" title="Provinces" count="8, 12, 12, 15, 18" />
    <sb:item id="curses" title="Curses" count="10, 20, 30, 40, 50" />
    <sb:item id="colony-pile" title="Colonies" with="colonies" count="8, 12" />
    <sb:item id="platinum-pile" title="Platinum" with="colonies" count="12" />
    <sb:item id="victory-piles" title="Cards in each Victory pile" when="type=Victory" place="supply" count="8, 12" />
    <sb:item id="start-estates" title="Each player: 7 Coppers and 3 Estates" without="shelters" />
    <sb:item id="start-shelters" title="Each player: 7 Coppers and 3 Shelters" with="shelters" />
    <sb:item id="heirloom:haunted-mirror" title="Each player: Haunted Mirror in place of a Copper" when="needs=heirloom:haunted-mirror" />
    <sb:item id="heirloom:lucky-coin" title="Each player: Lucky Coin in place of a Copper" when="needs=heirloom:lucky-coin" />
    <sb:item id="heirloom:goat" title="Each player: Goat in place of a Copper" when="needs=heirloom:goat" />
    <sb:item id="heirloom:cursed-gold" title="Each player: Cursed Gold in place of a Copper" when="needs=heirloom:cursed-gold" />
    <sb:item id="heirloom:magic-lamp" title="Each player: Magic Lamp in place of a Copper" when="needs=heirloom:magic-lamp" />
    <sb:item id="heirloom:pasture" title="Each player: Pasture in place of a Copper" when="needs=heirloom:pasture" />
    <sb:item id="heirloom:pouch" title="Each player: Pouch in place of a Copper" when="needs=heirloom:pouch" />
    <sb:item id="favor" title="Each player: a Favors mat and 1 Favor" when="needs=ally" unless="card=importer" />
    <sb:item id="five-favors" title="Each player: a Favors mat and 5 Favors" when="card=importer" />
    <sb:item id="sun-tokens" title="Sun tokens on the Prophecy" when="needs=prophecy" count="5, 8, 10, 12, 13" />
    <sb:item id="potion" title="Potions" when="needs=potion" count="16" />
    <sb:item id="ruins" title="Ruins" when="needs=ruins" count="10, 20, 30, 40, 50" />
    <sb:item id="rewards" title="Of each Reward" when="needs=rewards" count="1, 2" />
    <sb:item id="prizes" title="Prizes" when="needs=prizes" />
    <sb:item id="spoils" title="Spoils" when="needs=spoils" />
    <sb:item id="madman" title="Madman pile" when="needs=madman" />
    <sb:item id="mercenary" title="Mercenary pile" when="needs=mercenary" />
    <sb:item id="page-line" title="Treasure Hunter, Warrior, Hero and Champion" when="needs=page-line" />
    <sb:item id="peasant-line" title="Soldier, Fugitive, Disciple and Teacher" when="needs=peasant-line" />
    <sb:item id="boons" title="Boons" when="needs=boons" />
    <sb:item id="three-boons" title="Boons set aside" when="needs=three-boons" count="3" />
    <sb:item id="hexes" title="Hexes, and their States" when="needs=hexes" />
    <sb:item id="will-o-wisp" title="Will-o’-Wisps" when="needs=will-o-wisp" />
    <sb:item id="imp" title="Imps" when="needs=imp" />
    <sb:item id="ghost" title="Ghosts" when="needs=ghost" />
    <sb:item id="wish" title="Wishes" when="needs=wish" />
    <sb:item id="bat" title="Bats" when="needs=bat" />
    <sb:item id="zombies" title="Zombies, in the trash" when="needs=zombies" />
    <sb:item id="lost-in-the-woods" title="Lost in the Woods" when="needs=lost-in-the-woods" />
    <sb:item id="artifacts" title="Artifacts" when="needs=artifacts" />
    <sb:item id="horses" title="Horses" when="needs=horses" />
    <sb:item id="loot" title="Loot" when="needs=loot" />
    <sb:item id="debt" title="Debt tokens" when="needs=debt" />
    <sb:item id="coffers" title="Coffers mats and tokens" when="needs=coffers" />
    <sb:item id="villagers" title="Villagers mats and tokens" when="needs=villagers" />
    <sb:item id="tavern-mat" title="Tavern mats" when="needs=tavern-mat" />
    <sb:item id="exile-mat" title="Exile mats" when="needs=exile-mat" />
    <sb:item id="victory-tokens" title="Victory tokens" when="needs=victory-tokens" />
    <sb:item id="landmark-tokens" title="Victory tokens on each of these Landmarks" when="needs=landmark-tokens" count="12, 18, 24, 30, 36" />
    <sb:item id="aqueduct-tokens" title="Victory tokens on Silver, and as many on Gold" when="needs=aqueduct-tokens" count="8" />
    <sb:item id="shrine-tokens" title="Victory tokens on each Action pile that is no Gathering" when="needs=shrine-tokens" count="2" />
    <sb:item id="tax-debt" title="Debt on each supply pile" when="needs=tax-debt" count="1" />
    <sb:item id="start-coffers" title="Each player: 1 Coffers to begin with" when="needs=start-coffers" />
    <sb:item id="start-inherited" title="Each player: a card of the Inherited pile in place of a starting card" when="needs=start-inherited" />
    <sb:item id="embargo-tokens" title="Embargo tokens" when="needs=embargo-tokens" />
    <sb:item id="trade-route-mat" title="The Trade Route mat, and a token on each Victory pile" when="needs=trade-route-mat" />
    <sb:item id="pirate-ship-mat" title="Pirate Ship mats and coin tokens" when="needs=pirate-ship-mat" />
    <sb:item id="island-mat" title="Island mats" when="needs=island-mat" />
    <sb:item id="native-village-mat" title="Native Village mats" when="needs=native-village-mat" />
    <sb:item id="journey-token" title="Each player: a Journey token, face up" when="needs=journey-token" />
    <sb:item id="minus-card-token" title="Each player: a −1 Card token" when="needs=minus-card-token" />
    <sb:item id="minus-coin-token" title="Each player: a −1 Coin token" when="needs=minus-coin-token" />
    <sb:item id="cost-token" title="Each player: a −2 cost token" when="needs=cost-token" />
    <sb:item id="trashing-token" title="Each player: a Trashing token" when="needs=trashing-token" />
    <sb:item id="estate-token" title="Each player: an Estate token" when="needs=estate-token" />
    <sb:item id="card-token" title="Each player: a +1 Card token" when="needs=card-token" />
    <sb:item id="action-token" title="Each player: a +1 Action token" when="needs=action-token" />
    <sb:item id="buy-token" title="Each player: a +1 Buy token" when="needs=buy-token" />
    <sb:item id="coin-token" title="Each player: a +1 Coin token" when="needs=coin-token" />
    <sb:item id="counters" title="Coin tokens, to count with" when="needs=counters" />
    <sb:item id="sorted-piles" title="Sort these piles, the cheapest on top" when="needs=sorted-piles" />
    <sb:item id="shuffled-knights" title="Shuffle this pile, and turn up its top card" when="needs=shuffled-knights" />
    <sb:item id="second-kingdom" title="Ten more piles, to draw when the Prophecy comes true" when="needs=second-kingdom" />
    <sb:item id="project-cubes" title="Each player: 2 Project cubes" when="kind=project" />
  </sb:playbook>
</game>
