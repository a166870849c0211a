<?xml version="1.0" encoding="UTF-8"?>
<game id="dominion" revision="3" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Dominion</game_title>
  <selection_size>10</selection_size>
  <sb:playbook noun="kingdom" players="2..6" bgg="36218">
    <sb:switch id="village" title="+2 Actions">
      <sb:rule>tag=village:1..</sb:rule>
    </sb:switch>
    <sb:switch id="buy" title="+Achat">
      <sb:rule>tag=buy:1..</sb:rule>
    </sb:switch>
    <sb:switch id="draw" title="Pioche">
      <sb:rule>tag=draw:1..</sb:rule>
    </sb:switch>
    <sb:switch id="trashing" title="Écarter">
      <sb:rule>tag=trasher:1..</sb:rule>
    </sb:switch>
    <sb:switch id="no-attacks" title="Aucune attaque">
      <sb:rule>tag=attack:..0</sb:rule>
    </sb:switch>
    <sb:switch id="reaction" title="Une réaction s’il y a une attaque">
      <sb:rule>tag=attack:..0 or tag=reaction:1..</sb:rule>
    </sb:switch>
    <sb:switch id="alchemy" title="Alchimie : aucune ou 3 à 5">
      <sb:rule>expansion=alchemy:..0 or expansion=alchemy:3..5</sb:rule>
    </sb:switch>
    <sb:switch id="spread" title="Coûts de 2, 3, 4 et 5">
      <sb:rule>price=2:1..</sb:rule>
      <sb:rule>price=3:1..</sb:rule>
      <sb:rule>price=4:1..</sb:rule>
      <sb:rule>price=5:1..</sb:rule>
    </sb:switch>
    <sb:preset title="Moteur" switches="village, buy, draw, trashing" />
    <sb:preset title="Équilibré" switches="village, buy, draw, trashing, reaction, alchemy, spread" />
    <sb:preset title="Pacifique" switches="no-attacks, spread" />
    <sb:shuffle id="landscapes" title="Paysages" from="kind=event,landmark,project,way,trait" limit="kind=way:..1" count="2" />
    <sb:pick id="ally" title="Allié" when="needs=ally" from="kind=ally" />
    <sb:pick id="prophecy" title="Prophétie" when="needs=prophecy" from="kind=prophecy" />
    <sb:pick id="mouse" title="Carte de la Voie de la souris" when="needs=mouse-card" from="kind=main and price=2,3 and type=Action and type!=Duration" />
    <sb:pick id="bane" title="Fléau" when="needs=bane" from="kind=main and price=2,3" place="supply" />
    <sb:pick id="ferryman" title="Pile du Passeur" when="needs=ferryman-pile" from="kind=main and price=3,4" />
    <sb:pick id="riverboat" title="Carte du Bateau fluvial" when="needs=riverboat-card" from="kind=main and price=5 and type=Action and type!=Duration" />
    <sb:pick id="approaching-army" title="Pile de l’Armée en approche" when="needs=attack-pile" from="kind=main and type=Attack" place="supply" />
    <sb:pick id="black-market" title="Paquet du Marché noir" when="needs=black-market-deck" from="kind=main" place="deck" count="15" />
    <sb:mark id="obelisk" title="Pile" when="needs=obelisk-pile" from="type=Action" also="ruins" />
    <sb:mark id="trait-pile" title="Pile" when="needs=trait-pile" from="type=Action,Treasure" />
    <sb:chance id="colonies" title="Colonies et Platine" when="expansion=prosperity-1e,prosperity-2e" />
    <sb:chance id="shelters" title="Refuges" when="expansion=dark-ages" />
    <sb:item id="treasures" title="Cuivre, Argent et Or" />
    <sb:item id="estates" title="Domaines" count="8, 12" />
    <sb:item id="duchies" title="Duchés" count="8, 12" />
    <sb:item id="provinces" title="Provinces" count="8, 12, 12, 15, 18" />
    <sb:item id="curses" title="Malédictions" count="10, 20, 30, 40, 50" />
    <sb:item id="colony-pile" title="Colonies" with="colonies" count="8, 12" />
    <sb:item id="platinum-pile" title="Platine" with="colonies" count="12" />
    <sb:item id="victory-piles" title="Cartes dans chaque pile Victoire" when="type=Victory" place="supply" count="8, 12" />
    <sb:item id="start-estates" title="Par joueur : 7 Cuivres et 3 Domaines" without="shelters" />
    <sb:item id="start-shelters" title="Par joueur : 7 Cuivres et 3 Refuges" with="shelters" />
    <sb:item id="heirloom:haunted-mirror" title="Par joueur : Miroir hanté à la place d’un Cuivre" when="needs=heirloom:haunted-mirror" />
    <sb:item id="heirloom:lucky-coin" title="Par joueur : Porte-bonheur à la place d’un Cuivre" when="needs=heirloom:lucky-coin" />
    <sb:item id="heirloom:goat" title="Par joueur : Chèvre à la place d’un Cuivre" when="needs=heirloom:goat" />
    <sb:item id="heirloom:cursed-gold" title="Par joueur : Or maudit à la place d’un Cuivre" when="needs=heirloom:cursed-gold" />
    <sb:item id="heirloom:magic-lamp" title="Par joueur : Lampe magique à la place d’un Cuivre" when="needs=heirloom:magic-lamp" />
    <sb:item id="heirloom:pasture" title="Par joueur : Pâturage à la place d’un Cuivre" when="needs=heirloom:pasture" />
    <sb:item id="heirloom:pouch" title="Par joueur : Pochette à la place d’un Cuivre" when="needs=heirloom:pouch" />
    <sb:item id="favor" title="Par joueur : un plateau Faveurs et 1 Faveur" when="needs=ally" unless="card=importer" />
    <sb:item id="five-favors" title="Par joueur : un plateau Faveurs et 5 Faveurs" when="card=importer" />
    <sb:item id="sun-tokens" title="Jetons Soleil sur la Prophétie" when="needs=prophecy" count="5, 8, 10, 12, 13" />
    <sb:item id="potion" title="Potions" when="needs=potion" count="16" />
    <sb:item id="ruins" title="Ruines" when="needs=ruins" count="10, 20, 30, 40, 50" />
    <sb:item id="rewards" title="De chaque Récompense" when="needs=rewards" count="1, 2" />
    <sb:item id="prizes" title="Prix" when="needs=prizes" />
    <sb:item id="spoils" title="Butins" when="needs=spoils" />
    <sb:item id="madman" title="Pile du Fou" when="needs=madman" />
    <sb:item id="mercenary" title="Pile du Mercenaire" when="needs=mercenary" />
    <sb:item id="page-line" title="Chasseuse de trésors, Guerrière, Héroïne et Championne" when="needs=page-line" />
    <sb:item id="peasant-line" title="Soldat, Fugitif, Disciple et Maître" when="needs=peasant-line" />
    <sb:item id="boons" title="Aubaines" when="needs=boons" />
    <sb:item id="three-boons" title="Aubaines mises de côté" when="needs=three-boons" count="3" />
    <sb:item id="hexes" title="Sortilèges et leurs États" when="needs=hexes" />
    <sb:item id="will-o-wisp" title="Feux follets" when="needs=will-o-wisp" />
    <sb:item id="imp" title="Farfadets" when="needs=imp" />
    <sb:item id="ghost" title="Fantômes" when="needs=ghost" />
    <sb:item id="wish" title="Vœux" when="needs=wish" />
    <sb:item id="bat" title="Chauves-souris" when="needs=bat" />
    <sb:item id="zombies" title="Zombies, dans le rebut" when="needs=zombies" />
    <sb:item id="lost-in-the-woods" title="Perdu dans les bois" when="needs=lost-in-the-woods" />
    <sb:item id="artifacts" title="Artefacts" when="needs=artifacts" />
    <sb:item id="horses" title="Chevaux" when="needs=horses" />
    <sb:item id="loot" title="Trophées" when="needs=loot" />
    <sb:item id="debt" title="Jetons Dette" when="needs=debt" />
    <sb:item id="coffers" title="Plateaux Coffres et jetons" when="needs=coffers" />
    <sb:item id="villagers" title="Plateaux Villageois et jetons" when="needs=villagers" />
    <sb:item id="tavern-mat" title="Plateaux Taverne" when="needs=tavern-mat" />
    <sb:item id="exile-mat" title="Plateaux Exil" when="needs=exile-mat" />
    <sb:item id="victory-tokens" title="Jetons Victoire" when="needs=victory-tokens" />
    <sb:item id="landmark-tokens" title="Jetons Victoire sur chacun de ces Repères" when="needs=landmark-tokens" count="12, 18, 24, 30, 36" />
    <sb:item id="aqueduct-tokens" title="Jetons Victoire sur l’Argent, et autant sur l’Or" when="needs=aqueduct-tokens" count="8" />
    <sb:item id="shrine-tokens" title="Jetons Victoire sur chaque pile Action non-Collecte" when="needs=shrine-tokens" count="2" />
    <sb:item id="tax-debt" title="Dette sur chaque pile de la réserve" when="needs=tax-debt" count="1" />
    <sb:item id="start-coffers" title="Par joueur : 1 Coffre au départ" when="needs=start-coffers" />
    <sb:item id="start-inherited" title="Par joueur : une carte de la pile Hérité à la place d’une carte de départ" when="needs=start-inherited" />
    <sb:item id="embargo-tokens" title="Jetons Embargo" when="needs=embargo-tokens" />
    <sb:item id="trade-route-mat" title="Le plateau Route commerciale, et un jeton sur chaque pile Victoire" when="needs=trade-route-mat" />
    <sb:item id="pirate-ship-mat" title="Plateaux Bateau pirate et jetons Pièce" when="needs=pirate-ship-mat" />
    <sb:item id="island-mat" title="Plateaux Île" when="needs=island-mat" />
    <sb:item id="native-village-mat" title="Plateaux Village indigène" when="needs=native-village-mat" />
    <sb:item id="journey-token" title="Par joueur : un jeton Voyage, face visible" when="needs=journey-token" />
    <sb:item id="minus-card-token" title="Par joueur : un jeton −1 Carte" when="needs=minus-card-token" />
    <sb:item id="minus-coin-token" title="Par joueur : un jeton −1 Pièce" when="needs=minus-coin-token" />
    <sb:item id="cost-token" title="Par joueur : un jeton −2 de coût" when="needs=cost-token" />
    <sb:item id="trashing-token" title="Par joueur : un jeton Écart" when="needs=trashing-token" />
    <sb:item id="estate-token" title="Par joueur : un jeton Domaine" when="needs=estate-token" />
    <sb:item id="card-token" title="Par joueur : un jeton +1 Carte" when="needs=card-token" />
    <sb:item id="action-token" title="Par joueur : un jeton +1 Action" when="needs=action-token" />
    <sb:item id="buy-token" title="Par joueur : un jeton +1 Achat" when="needs=buy-token" />
    <sb:item id="coin-token" title="Par joueur : un jeton +1 Pièce" when="needs=coin-token" />
    <sb:item id="counters" title="Jetons Pièce, pour compter" when="needs=counters" />
    <sb:item id="sorted-piles" title="Trier ces piles, la moins chère dessus" when="needs=sorted-piles" />
    <sb:item id="shuffled-knights" title="Mélanger cette pile et révéler la première carte" when="needs=shuffled-knights" />
    <sb:item id="second-kingdom" title="Dix autres piles, quand la Prophétie se réalise" when="needs=second-kingdom" />
    <sb:item id="project-cubes" title="Par joueur : 2 cubes de Projet" when="kind=project" />
  </sb:playbook>
</game>
