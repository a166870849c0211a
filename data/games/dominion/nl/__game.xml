<?xml version="1.0" encoding="UTF-8"?>
<game id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Dominion</game_title>
  <selection_size>10</selection_size>
  <sb:playbook noun="kingdom" players="2..6" bgg="36218">
    <sb:switch id="village" title="+2 Acties">
      <sb:rule>tag=village:1..</sb:rule>
    </sb:switch>
    <sb:switch id="buy" title="+Aanschaf">
      <sb:rule>tag=buy:1..</sb:rule>
    </sb:switch>
    <sb:switch id="draw" title="Kaarten trekken">
      <sb:rule>tag=draw:1..</sb:rule>
    </sb:switch>
    <sb:switch id="trashing" title="Vernietigen">
      <sb:rule>tag=trasher:1..</sb:rule>
    </sb:switch>
    <sb:switch id="no-attacks" title="Geen aanvallen">
      <sb:rule>tag=attack:..0</sb:rule>
    </sb:switch>
    <sb:switch id="reaction" title="Een reactie als er een aanval is">
      <sb:rule>tag=attack:..0 or tag=reaction:1..</sb:rule>
    </sb:switch>
    <sb:switch id="alchemy" title="De Alchemisten: geen of 3 tot 5">
      <sb:rule>expansion=alchemy:..0 or expansion=alchemy:3..5</sb:rule>
    </sb:switch>
    <sb:switch id="spread" title="Kosten van 2, 3, 4 en 5">
      <sb:rule>price=2:1..</sb:rule>
      <sb:rule>price=3:1..</sb:rule>
      <sb:rule>price=4:1..</sb:rule>
      <sb:rule>price=5:1..</sb:rule>
    </sb:switch>
    <sb:preset title="Engine" switches="village, buy, draw, trashing" />
    <sb:preset title="Evenwichtig" switches="village, buy, draw, trashing, reaction, alchemy, spread" />
    <sb:preset title="Vreedzaam" switches="no-attacks, spread" />
    <sb:shuffle id="landscapes" title="Liggende kaarten" from="kind=event,landmark,project,way,trait" limit="kind=way:..1" count="2" />
    <sb:pick id="ally" title="Bondgenoot" when="needs=ally" from="kind=ally" />
    <sb:pick id="prophecy" title="Profetie" when="needs=prophecy" from="kind=prophecy" />
    <sb:pick id="mouse" title="Kaart voor het Spoor van de Muis" when="needs=mouse-card" from="kind=main and price=2,3 and type=Action and type!=Duration" />
    <sb:pick id="bane" title="Banstapel" when="needs=bane" from="kind=main and price=2,3" place="supply" />
    <sb:pick id="ferryman" title="Stapel voor Ferryman" when="needs=ferryman-pile" from="kind=main and price=3,4" />
    <sb:pick id="riverboat" title="Kaart voor Riverboat" when="needs=riverboat-card" from="kind=main and price=5 and type=Action and type!=Duration" />
    <sb:pick id="approaching-army" title="Stapel voor Approaching Army" when="needs=attack-pile" from="kind=main and type=Attack" place="supply" />
    <sb:pick id="black-market" title="Stapel van de Zwarte Markt" when="needs=black-market-deck" from="kind=main" place="deck" count="15" />
    <sb:mark id="obelisk" title="Stapel" when="needs=obelisk-pile" from="type=Action" also="ruins" />
    <sb:mark id="trait-pile" title="Stapel" when="needs=trait-pile" from="type=Action,Treasure" />
    <sb:chance id="colonies" title="Kolonies en Platina" when="expansion=prosperity-1e,prosperity-2e" />
    <sb:chance id="shelters" title="Onderdakkaarten" when="expansion=dark-ages" />
    <sb:item id="treasures" title="Koper, Zilver en Goud" />
    <sb:item id="estates" title="Landgoederen" count="8, 12" />
    <sb:item id="duchies" title="Hertogdommen" count="8, 12" />
    <sb:item id="provinces" title="Provincies" count="8, 12, 12, 15, 18" />
    <sb:item id="curses" title="Vloeken" count="10, 20, 30, 40, 50" />
    <sb:item id="colony-pile" title="Kolonies" with="colonies" count="8, 12" />
    <sb:item id="platinum-pile" title="Platina" with="colonies" count="12" />
    <sb:item id="victory-piles" title="Kaarten in elke Overwinningsstapel" when="type=Victory" place="supply" count="8, 12" />
    <sb:item id="start-estates" title="Per speler: 7 Koper en 3 Landgoederen" without="shelters" />
    <sb:item id="start-shelters" title="Per speler: 7 Koper en 3 Onderdakkaarten" with="shelters" />
    <sb:item id="heirloom:haunted-mirror" title="Per speler: Spookspiegel in plaats van een Koper" when="needs=heirloom:haunted-mirror" />
    <sb:item id="heirloom:lucky-coin" title="Per speler: Geluksmunt in plaats van een Koper" when="needs=heirloom:lucky-coin" />
    <sb:item id="heirloom:goat" title="Per speler: Geit in plaats van een Koper" when="needs=heirloom:goat" />
    <sb:item id="heirloom:cursed-gold" title="Per speler: Vervloekt Goud in plaats van een Koper" when="needs=heirloom:cursed-gold" />
    <sb:item id="heirloom:magic-lamp" title="Per speler: Magische Lamp in plaats van een Koper" when="needs=heirloom:magic-lamp" />
    <sb:item id="heirloom:pasture" title="Per speler: Weide in plaats van een Koper" when="needs=heirloom:pasture" />
    <sb:item id="heirloom:pouch" title="Per speler: Buidel in plaats van een Koper" when="needs=heirloom:pouch" />
    <sb:item id="favor" title="Per speler: een gunstentableau en 1 gunst" when="needs=ally" unless="card=importer" />
    <sb:item id="five-favors" title="Per speler: een gunstentableau en 5 gunsten" when="card=importer" />
    <sb:item id="sun-tokens" title="Zonnefiches op de Profetie" when="needs=prophecy" count="5, 8, 10, 12, 13" />
    <sb:item id="potion" title="Toverdranken" when="needs=potion" count="16" />
    <sb:item id="ruins" title="Ruïnes" when="needs=ruins" count="10, 20, 30, 40, 50" />
    <sb:item id="rewards" title="Van elke Beloning" when="needs=rewards" count="1, 2" />
    <sb:item id="prizes" title="Prijzen" when="needs=prizes" />
    <sb:item id="spoils" title="Buit" when="needs=spoils" />
    <sb:item id="madman" title="Stapel Krankzinnige" when="needs=madman" />
    <sb:item id="mercenary" title="Stapel Huurling" when="needs=mercenary" />
    <sb:item id="page-line" title="Roofridder, Krijger, Held en Kampioen" when="needs=page-line" />
    <sb:item id="peasant-line" title="Landknecht, Vluchteling, Leerknecht en Leermeester" when="needs=peasant-line" />
    <sb:item id="boons" title="Gunsten" when="needs=boons" />
    <sb:item id="three-boons" title="Opzijgelegde Gunsten" when="needs=three-boons" count="3" />
    <sb:item id="hexes" title="Spreuken en hun Toestanden" when="needs=hexes" />
    <sb:item id="will-o-wisp" title="Dwaallichten" when="needs=will-o-wisp" />
    <sb:item id="imp" title="Duiveltjes" when="needs=imp" />
    <sb:item id="ghost" title="Geesten" when="needs=ghost" />
    <sb:item id="wish" title="Wensen" when="needs=wish" />
    <sb:item id="bat" title="Vleermuizen" when="needs=bat" />
    <sb:item id="zombies" title="Zombies, bij de vernietigde kaarten" when="needs=zombies" />
    <sb:item id="lost-in-the-woods" title="Verdwaald in het Bos" when="needs=lost-in-the-woods" />
    <sb:item id="artifacts" title="Artefacten" when="needs=artifacts" />
    <sb:item id="horses" title="Paarden" when="needs=horses" />
    <sb:item id="loot" title="Loot" when="needs=loot" />
    <sb:item id="debt" title="Schuldfiches" when="needs=debt" />
    <sb:item id="coffers" title="Geldkisttableaus en fiches" when="needs=coffers" />
    <sb:item id="villagers" title="Dorpelingentableaus en fiches" when="needs=villagers" />
    <sb:item id="tavern-mat" title="Herbergtableaus" when="needs=tavern-mat" />
    <sb:item id="exile-mat" title="Ballingschaptableaus" when="needs=exile-mat" />
    <sb:item id="victory-tokens" title="Overwinningsfiches" when="needs=victory-tokens" />
    <sb:item id="landmark-tokens" title="Overwinningsfiches op elk van deze Bezienswaardigheden" when="needs=landmark-tokens" count="12, 18, 24, 30, 36" />
    <sb:item id="aqueduct-tokens" title="Overwinningsfiches op Zilver, en evenveel op Goud" when="needs=aqueduct-tokens" count="8" />
    <sb:item id="shrine-tokens" title="Overwinningsfiches op elke Actiestapel die geen Verzameling is" when="needs=shrine-tokens" count="2" />
    <sb:item id="tax-debt" title="Schuld op elke voorraadstapel" when="needs=tax-debt" count="1" />
    <sb:item id="start-coffers" title="Per speler: 1 munt in de geldkist" when="needs=start-coffers" />
    <sb:item id="start-inherited" title="Per speler: een kaart van de stapel Geërfd in plaats van een startkaart" when="needs=start-inherited" />
    <sb:item id="embargo-tokens" title="Embargofiches" when="needs=embargo-tokens" />
    <sb:item id="trade-route-mat" title="Het Handelsroutetableau, en een fiche op elke Overwinningsstapel" when="needs=trade-route-mat" />
    <sb:item id="pirate-ship-mat" title="Piratenschiptableaus en munten" when="needs=pirate-ship-mat" />
    <sb:item id="island-mat" title="Eilandtableaus" when="needs=island-mat" />
    <sb:item id="native-village-mat" title="Tableaus van het Inheems Dorp" when="needs=native-village-mat" />
    <sb:item id="journey-token" title="Per speler: een reisfiche, open" when="needs=journey-token" />
    <sb:item id="minus-card-token" title="Per speler: een fiche −1 Kaart" when="needs=minus-card-token" />
    <sb:item id="minus-coin-token" title="Per speler: een fiche −1 Geld" when="needs=minus-coin-token" />
    <sb:item id="cost-token" title="Per speler: een fiche −2 kosten" when="needs=cost-token" />
    <sb:item id="trashing-token" title="Per speler: een vernietigingsfiche" when="needs=trashing-token" />
    <sb:item id="estate-token" title="Per speler: een Landgoedfiche" when="needs=estate-token" />
    <sb:item id="card-token" title="Per speler: een fiche +1 Kaart" when="needs=card-token" />
    <sb:item id="action-token" title="Per speler: een fiche +1 Actie" when="needs=action-token" />
    <sb:item id="buy-token" title="Per speler: een fiche +1 Aanschaf" when="needs=buy-token" />
    <sb:item id="coin-token" title="Per speler: een fiche +1 Geld" when="needs=coin-token" />
    <sb:item id="counters" title="Munten, om mee te tellen" when="needs=counters" />
    <sb:item id="sorted-piles" title="Sorteer deze stapels, de goedkoopste boven" when="needs=sorted-piles" />
    <sb:item id="shuffled-knights" title="Schud deze stapel en draai de bovenste kaart om" when="needs=shuffled-knights" />
    <sb:item id="second-kingdom" title="Nog tien stapels, als de Profetie uitkomt" when="needs=second-kingdom" />
    <sb:item id="project-cubes" title="Per speler: 2 projectblokjes" when="kind=project" />
  </sb:playbook>
</game>
