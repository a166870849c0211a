<?xml version="1.0" encoding="UTF-8"?>
<game id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Dominion</game_title>
  <selection_size>10</selection_size>
  <sb:playbook noun="kingdom" players="2..6" bgg="36218">
    <sb:switch id="village" title="+2 Aktionen">
      <sb:rule>tag=village:1..</sb:rule>
    </sb:switch>
    <sb:switch id="buy" title="+Kauf">
      <sb:rule>tag=buy:1..</sb:rule>
    </sb:switch>
    <sb:switch id="draw" title="Karten ziehen">
      <sb:rule>tag=draw:1..</sb:rule>
    </sb:switch>
    <sb:switch id="trashing" title="Entsorgen">
      <sb:rule>tag=trasher:1..</sb:rule>
    </sb:switch>
    <sb:switch id="no-attacks" title="Keine Angriffe">
      <sb:rule>tag=attack:..0</sb:rule>
    </sb:switch>
    <sb:switch id="reaction" title="Eine Reaktion, wenn es einen Angriff gibt">
      <sb:rule>tag=attack:..0 or tag=reaction:1..</sb:rule>
    </sb:switch>
    <sb:switch id="alchemy" title="Die Alchemisten: keine oder 3 bis 5">
      <sb:rule>expansion=alchemy:..0 or expansion=alchemy:3..5</sb:rule>
    </sb:switch>
    <sb:switch id="spread" title="Kosten von 2, 3, 4 und 5">
      <sb:rule>price=2:1..</sb:rule>
      <sb:rule>price=3:1..</sb:rule>
      <sb:rule>price=4:1..</sb:rule>
      <sb:rule>price=5:1..</sb:rule>
    </sb:switch>
    <sb:preset title="Engine" switches="village, buy, draw, trashing" />
    <sb:preset title="Ausgewogen" switches="village, buy, draw, trashing, reaction, alchemy, spread" />
    <sb:preset title="Friedlich" switches="no-attacks, spread" />
    <sb:shuffle id="landscapes" title="Querformatkarten" from="kind=event,landmark,project,way,trait" limit="kind=way:..1" count="2" />
    <sb:pick id="ally" title="Verbündeter" when="needs=ally" from="kind=ally" />
    <sb:pick id="prophecy" title="Prophezeiung" when="needs=prophecy" from="kind=prophecy" />
    <sb:pick id="mouse" title="Karte für den Weg der Maus" when="needs=mouse-card" from="kind=main and price=2,3 and type=Action and type!=Duration" />
    <sb:pick id="bane" title="Bannstapel" when="needs=bane" from="kind=main and price=2,3" place="supply" />
    <sb:pick id="ferryman" title="Stapel für den Fährmann" when="needs=ferryman-pile" from="kind=main and price=3,4" />
    <sb:pick id="riverboat" title="Karte für das Flussboot" when="needs=riverboat-card" from="kind=main and price=5 and type=Action and type!=Duration" />
    <sb:pick id="approaching-army" title="Stapel für Approaching Army" when="needs=attack-pile" from="kind=main and type=Attack" place="supply" />
    <sb:pick id="black-market" title="Schwarzmarkt-Stapel" when="needs=black-market-deck" from="kind=main" place="deck" count="15" />
    <sb:mark id="obelisk" title="Stapel" when="needs=obelisk-pile" from="type=Action" also="ruins" />
    <sb:mark id="trait-pile" title="Stapel" when="needs=trait-pile" from="type=Action,Treasure" />
    <sb:chance id="colonies" title="Kolonien und Platin" when="expansion=prosperity-1e,prosperity-2e" />
    <sb:chance id="shelters" title="Unterschlüpfe" when="expansion=dark-ages" />
    <sb:item id="treasures" title="Kupfer, Silber und Gold" />
    <sb:item id="estates" title="Anwesen" count="8, 12" />
    <sb:item id="duchies" title="Herzogtümer" count="8, 12" />
    <sb:item id="provinces" title="Provinzen" count="8, 12, 12, 15, 18" />
    <sb:item id="curses" title="Flüche" count="10, 20, 30, 40, 50" />
    <sb:item id="colony-pile" title="Kolonien" with="colonies" count="8, 12" />
    <sb:item id="platinum-pile" title="Platin" with="colonies" count="12" />
    <sb:item id="victory-piles" title="Karten in jedem Punktestapel" when="type=Victory" place="supply" count="8, 12" />
    <sb:item id="start-estates" title="Pro Person: 7 Kupfer und 3 Anwesen" without="shelters" />
    <sb:item id="start-shelters" title="Pro Person: 7 Kupfer und 3 Unterschlüpfe" with="shelters" />
    <sb:item id="heirloom:haunted-mirror" title="Pro Person: Zauberspiegel statt eines Kupfers" when="needs=heirloom:haunted-mirror" />
    <sb:item id="heirloom:lucky-coin" title="Pro Person: Glückstaler statt eines Kupfers" when="needs=heirloom:lucky-coin" />
    <sb:item id="heirloom:goat" title="Pro Person: Ziege statt eines Kupfers" when="needs=heirloom:goat" />
    <sb:item id="heirloom:cursed-gold" title="Pro Person: Verfluchtes Gold statt eines Kupfers" when="needs=heirloom:cursed-gold" />
    <sb:item id="heirloom:magic-lamp" title="Pro Person: Wunderlampe statt eines Kupfers" when="needs=heirloom:magic-lamp" />
    <sb:item id="heirloom:pasture" title="Pro Person: Weideland statt eines Kupfers" when="needs=heirloom:pasture" />
    <sb:item id="heirloom:pouch" title="Pro Person: Beutel statt eines Kupfers" when="needs=heirloom:pouch" />
    <sb:item id="favor" title="Pro Person: ein Gefallen-Tableau und 1 Gefallen" when="needs=ally" unless="card=importer" />
    <sb:item id="five-favors" title="Pro Person: ein Gefallen-Tableau und 5 Gefallen" when="card=importer" />
    <sb:item id="sun-tokens" title="Sonnenmarker auf der Prophezeiung" when="needs=prophecy" count="5, 8, 10, 12, 13" />
    <sb:item id="potion" title="Tränke" when="needs=potion" count="16" />
    <sb:item id="ruins" title="Ruinen" when="needs=ruins" count="10, 20, 30, 40, 50" />
    <sb:item id="rewards" title="Von jeder Belohnung" when="needs=rewards" count="1, 2" />
    <sb:item id="prizes" title="Preise" when="needs=prizes" />
    <sb:item id="spoils" title="Beute" when="needs=spoils" />
    <sb:item id="madman" title="Stapel „Verrückter“" when="needs=madman" />
    <sb:item id="mercenary" title="Stapel „Söldner“" when="needs=mercenary" />
    <sb:item id="page-line" title="Schatzsucher, Krieger, Held und Champion" when="needs=page-line" />
    <sb:item id="peasant-line" title="Soldat, Flüchtling, Schüler und Lehrer" when="needs=peasant-line" />
    <sb:item id="boons" title="Gaben" when="needs=boons" />
    <sb:item id="three-boons" title="Beiseitegelegte Gaben" when="needs=three-boons" count="3" />
    <sb:item id="hexes" title="Plagen und ihre Zustände" when="needs=hexes" />
    <sb:item id="will-o-wisp" title="Irrlichter" when="needs=will-o-wisp" />
    <sb:item id="imp" title="Teufelchen" when="needs=imp" />
    <sb:item id="ghost" title="Geister" when="needs=ghost" />
    <sb:item id="wish" title="Wünsche" when="needs=wish" />
    <sb:item id="bat" title="Fledermäuse" when="needs=bat" />
    <sb:item id="zombies" title="Zombies, im Müll" when="needs=zombies" />
    <sb:item id="lost-in-the-woods" title="Im Wald verirrt" when="needs=lost-in-the-woods" />
    <sb:item id="artifacts" title="Artefakte" when="needs=artifacts" />
    <sb:item id="horses" title="Pferde" when="needs=horses" />
    <sb:item id="loot" title="Kostbarkeiten" when="needs=loot" />
    <sb:item id="debt" title="Schuldenmarker" when="needs=debt" />
    <sb:item id="coffers" title="Taler-Tableaus und Marker" when="needs=coffers" />
    <sb:item id="villagers" title="Dorfbewohner-Tableaus und Marker" when="needs=villagers" />
    <sb:item id="tavern-mat" title="Wirtshaus-Tableaus" when="needs=tavern-mat" />
    <sb:item id="exile-mat" title="Exil-Tableaus" when="needs=exile-mat" />
    <sb:item id="victory-tokens" title="Siegpunktmarker" when="needs=victory-tokens" />
    <sb:item id="landmark-tokens" title="Siegpunktmarker auf jeder dieser Landmarken" when="needs=landmark-tokens" count="12, 18, 24, 30, 36" />
    <sb:item id="aqueduct-tokens" title="Siegpunktmarker auf Silber, und ebenso viele auf Gold" when="needs=aqueduct-tokens" count="8" />
    <sb:item id="shrine-tokens" title="Siegpunktmarker auf jedem Aktionsstapel ohne den Typ Sammlung" when="needs=shrine-tokens" count="2" />
    <sb:item id="tax-debt" title="Schulden auf jedem Vorratsstapel" when="needs=tax-debt" count="1" />
    <sb:item id="start-coffers" title="Pro Person: 1 Taler zu Beginn" when="needs=start-coffers" />
    <sb:item id="start-inherited" title="Pro Person: eine Karte des Stapels „Geerbt“ statt einer Startkarte" when="needs=start-inherited" />
    <sb:item id="embargo-tokens" title="Embargomarker" when="needs=embargo-tokens" />
    <sb:item id="trade-route-mat" title="Das Handelsroute-Tableau, und ein Marker auf jedem Punktestapel" when="needs=trade-route-mat" />
    <sb:item id="pirate-ship-mat" title="Piratenschiff-Tableaus und Geldmarker" when="needs=pirate-ship-mat" />
    <sb:item id="island-mat" title="Insel-Tableaus" when="needs=island-mat" />
    <sb:item id="native-village-mat" title="Eingeborenendorf-Tableaus" when="needs=native-village-mat" />
    <sb:item id="journey-token" title="Pro Person: ein Reisemarker, aufgedeckt" when="needs=journey-token" />
    <sb:item id="minus-card-token" title="Pro Person: ein Marker „−1 Karte“" when="needs=minus-card-token" />
    <sb:item id="minus-coin-token" title="Pro Person: ein Marker „−1 Geld“" when="needs=minus-coin-token" />
    <sb:item id="cost-token" title="Pro Person: ein Marker „−2 Kosten“" when="needs=cost-token" />
    <sb:item id="trashing-token" title="Pro Person: ein Entsorgungsmarker" when="needs=trashing-token" />
    <sb:item id="estate-token" title="Pro Person: ein Anwesenmarker" when="needs=estate-token" />
    <sb:item id="card-token" title="Pro Person: ein Marker „+1 Karte“" when="needs=card-token" />
    <sb:item id="action-token" title="Pro Person: ein Marker „+1 Aktion“" when="needs=action-token" />
    <sb:item id="buy-token" title="Pro Person: ein Marker „+1 Kauf“" when="needs=buy-token" />
    <sb:item id="coin-token" title="Pro Person: ein Marker „+1 Geld“" when="needs=coin-token" />
    <sb:item id="counters" title="Geldmarker zum Zählen" when="needs=counters" />
    <sb:item id="sorted-piles" title="Diese Stapel sortieren, die billigste Karte oben" when="needs=sorted-piles" />
    <sb:item id="shuffled-knights" title="Diesen Stapel mischen und die oberste Karte aufdecken" when="needs=shuffled-knights" />
    <sb:item id="second-kingdom" title="Zehn weitere Stapel, wenn die Prophezeiung eintritt" when="needs=second-kingdom" />
    <sb:item id="project-cubes" title="Pro Person: 2 Projektsteine" when="kind=project" />
  </sb:playbook>
</game>
