// The playbook's titles in English, German, French and Dutch.

export const LANGUAGES = ['en', 'de', 'fr', 'nl'] as const;
export type Language = (typeof LANGUAGES)[number];

const HEIRLOOMS = `
haunted-mirror | Haunted Mirror | Zauberspiegel | Miroir hanté | Spookspiegel
lucky-coin | Lucky Coin | Glückstaler | Porte-bonheur | Geluksmunt
goat | Goat | Ziege | Chèvre | Geit
cursed-gold | Cursed Gold | Verfluchtes Gold | Or maudit | Vervloekt Goud
magic-lamp | Magic Lamp | Wunderlampe | Lampe magique | Magische Lamp
pasture | Pasture | Weideland | Pâturage | Weide
pouch | Pouch | Beutel | Pochette | Buidel`;

const SWITCHES = `
village | +2 Actions | +2 Aktionen | +2 Actions | +2 Acties
buy | +Buy | +Kauf | +Achat | +Aanschaf
draw | Draw | Karten ziehen | Pioche | Kaarten trekken
trashing | Trashing | Entsorgen | Écarter | Vernietigen
no-attacks | No attacks | Keine Angriffe | Aucune attaque | Geen aanvallen
reaction | A reaction if there is an attack | Eine Reaktion, wenn es einen Angriff gibt | Une réaction s’il y a une attaque | Een reactie als er een aanval is
alchemy | Alchemy: none or 3 to 5 | Die Alchemisten: keine oder 3 bis 5 | Alchimie : aucune ou 3 à 5 | De Alchemisten: geen of 3 tot 5
spread | Costs of 2, 3, 4 and 5 | Kosten von 2, 3, 4 und 5 | Coûts de 2, 3, 4 et 5 | Kosten van 2, 3, 4 en 5
engine | Engine | Engine | Moteur | Engine
balanced | Balanced | Ausgewogen | Équilibré | Evenwichtig
peaceful | Peaceful | Friedlich | Pacifique | Vreedzaam`;

const DEALT = `
landscapes | Landscapes | Querformatkarten | Paysages | Liggende kaarten
ally | Ally | Verbündeter | Allié | Bondgenoot
prophecy | Prophecy | Prophezeiung | Prophétie | Profetie
mouse | Way of the Mouse card | Karte für den Weg der Maus | Carte de la Voie de la souris | Kaart voor het Spoor van de Muis
bane | Bane | Bannstapel | Fléau | Banstapel
ferryman | Ferryman pile | Stapel für den Fährmann | Pile du Passeur | Stapel voor Ferryman
riverboat | Riverboat card | Karte für das Flussboot | Carte du Bateau fluvial | Kaart voor Riverboat
approaching-army | Approaching Army pile | Stapel für Approaching Army | Pile de l’Armée en approche | Stapel voor Approaching Army
black-market | Black Market deck | Schwarzmarkt-Stapel | Paquet du Marché noir | Stapel van de Zwarte Markt
obelisk | Pile | Stapel | Pile | Stapel
trait-pile | Pile | Stapel | Pile | Stapel
colonies | Colonies and Platinum | Kolonien und Platin | Colonies et Platine | Kolonies en Platina
shelters | Shelters | Unterschlüpfe | Refuges | Onderdakkaarten`;

const CHECKLIST = `
treasures | Copper, Silver and Gold | Kupfer, Silber und Gold | Cuivre, Argent et Or | Koper, Zilver en Goud
estates | Estates | Anwesen | Domaines | Landgoederen
duchies | Duchies | Herzogtümer | Duchés | Hertogdommen
provinces | Provinces | Provinzen | Provinces | Provincies
curses | Curses | Flüche | Malédictions | Vloeken
colony-pile | Colonies | Kolonien | Colonies | Kolonies
platinum-pile | Platinum | Platin | Platine | Platina
victory-piles | Cards in each Victory pile | Karten in jedem Punktestapel | Cartes dans chaque pile Victoire | Kaarten in elke Overwinningsstapel
start-estates | Each player: 7 Coppers and 3 Estates | Pro Person: 7 Kupfer und 3 Anwesen | Par joueur : 7 Cuivres et 3 Domaines | Per speler: 7 Koper en 3 Landgoederen
start-shelters | Each player: 7 Coppers and 3 Shelters | Pro Person: 7 Kupfer und 3 Unterschlüpfe | Par joueur : 7 Cuivres et 3 Refuges | Per speler: 7 Koper en 3 Onderdakkaarten
heirloom | Each player: % in place of a Copper | Pro Person: % statt eines Kupfers | Par joueur : % à la place d’un Cuivre | Per speler: % in plaats van een Koper
favor | Each player: a Favors mat and 1 Favor | Pro Person: ein Gefallen-Tableau und 1 Gefallen | Par joueur : un plateau Faveurs et 1 Faveur | Per speler: een gunstentableau en 1 gunst
five-favors | Each player: a Favors mat and 5 Favors | Pro Person: ein Gefallen-Tableau und 5 Gefallen | Par joueur : un plateau Faveurs et 5 Faveurs | Per speler: een gunstentableau en 5 gunsten
sun-tokens | Sun tokens on the Prophecy | Sonnenmarker auf der Prophezeiung | Jetons Soleil sur la Prophétie | Zonnefiches op de Profetie
potion | Potions | Tränke | Potions | Toverdranken
ruins | Ruins | Ruinen | Ruines | Ruïnes
rewards | Of each Reward | Von jeder Belohnung | De chaque Récompense | Van elke Beloning
prizes | Prizes | Preise | Prix | Prijzen
spoils | Spoils | Beute | Butins | Buit
madman | Madman pile | Stapel „Verrückter“ | Pile du Fou | Stapel Krankzinnige
mercenary | Mercenary pile | Stapel „Söldner“ | Pile du Mercenaire | Stapel Huurling
page-line | Treasure Hunter, Warrior, Hero and Champion | Schatzsucher, Krieger, Held und Champion | Chasseuse de trésors, Guerrière, Héroïne et Championne | Roofridder, Krijger, Held en Kampioen
peasant-line | Soldier, Fugitive, Disciple and Teacher | Soldat, Flüchtling, Schüler und Lehrer | Soldat, Fugitif, Disciple et Maître | Landknecht, Vluchteling, Leerknecht en Leermeester
boons | Boons | Gaben | Aubaines | Gunsten
three-boons | Boons set aside | Beiseitegelegte Gaben | Aubaines mises de côté | Opzijgelegde Gunsten
hexes | Hexes, and their States | Plagen und ihre Zustände | Sortilèges et leurs États | Spreuken en hun Toestanden
will-o-wisp | Will-o’-Wisps | Irrlichter | Feux follets | Dwaallichten
imp | Imps | Teufelchen | Farfadets | Duiveltjes
ghost | Ghosts | Geister | Fantômes | Geesten
wish | Wishes | Wünsche | Vœux | Wensen
bat | Bats | Fledermäuse | Chauves-souris | Vleermuizen
zombies | Zombies, in the trash | Zombies, im Müll | Zombies, dans le rebut | Zombies, bij de vernietigde kaarten
lost-in-the-woods | Lost in the Woods | Im Wald verirrt | Perdu dans les bois | Verdwaald in het Bos
artifacts | Artifacts | Artefakte | Artefacts | Artefacten
horses | Horses | Pferde | Chevaux | Paarden
loot | Loot | Kostbarkeiten | Trophées | Loot
debt | Debt tokens | Schuldenmarker | Jetons Dette | Schuldfiches
coffers | Coffers mats and tokens | Taler-Tableaus und Marker | Plateaux Coffres et jetons | Geldkisttableaus en fiches
villagers | Villagers mats and tokens | Dorfbewohner-Tableaus und Marker | Plateaux Villageois et jetons | Dorpelingentableaus en fiches
tavern-mat | Tavern mats | Wirtshaus-Tableaus | Plateaux Taverne | Herbergtableaus
exile-mat | Exile mats | Exil-Tableaus | Plateaux Exil | Ballingschaptableaus
victory-tokens | Victory tokens | Siegpunktmarker | Jetons Victoire | Overwinningsfiches
landmark-tokens | Victory tokens on each of these Landmarks | Siegpunktmarker auf jeder dieser Landmarken | Jetons Victoire sur chacun de ces Repères | Overwinningsfiches op elk van deze Bezienswaardigheden
aqueduct-tokens | Victory tokens on Silver, and as many on Gold | Siegpunktmarker auf Silber, und ebenso viele auf Gold | Jetons Victoire sur l’Argent, et autant sur l’Or | Overwinningsfiches op Zilver, en evenveel op Goud
shrine-tokens | Victory tokens on each Action pile that is no Gathering | Siegpunktmarker auf jedem Aktionsstapel ohne den Typ Sammlung | Jetons Victoire sur chaque pile Action non-Collecte | Overwinningsfiches op elke Actiestapel die geen Verzameling is
tax-debt | Debt on each supply pile | Schulden auf jedem Vorratsstapel | Dette sur chaque pile de la réserve | Schuld op elke voorraadstapel
start-coffers | Each player: 1 Coffers to begin with | Pro Person: 1 Taler zu Beginn | Par joueur : 1 Coffre au départ | Per speler: 1 munt in de geldkist
start-inherited | Each player: a card of the Inherited pile in place of a starting card | Pro Person: eine Karte des Stapels „Geerbt“ statt einer Startkarte | Par joueur : une carte de la pile Hérité à la place d’une carte de départ | Per speler: een kaart van de stapel Geërfd in plaats van een startkaart
embargo-tokens | Embargo tokens | Embargomarker | Jetons Embargo | Embargofiches
trade-route-mat | The Trade Route mat, and a token on each Victory pile | Das Handelsroute-Tableau, und ein Marker auf jedem Punktestapel | Le plateau Route commerciale, et un jeton sur chaque pile Victoire | Het Handelsroutetableau, en een fiche op elke Overwinningsstapel
pirate-ship-mat | Pirate Ship mats and coin tokens | Piratenschiff-Tableaus und Geldmarker | Plateaux Bateau pirate et jetons Pièce | Piratenschiptableaus en munten
island-mat | Island mats | Insel-Tableaus | Plateaux Île | Eilandtableaus
native-village-mat | Native Village mats | Eingeborenendorf-Tableaus | Plateaux Village indigène | Tableaus van het Inheems Dorp
journey-token | Each player: a Journey token, face up | Pro Person: ein Reisemarker, aufgedeckt | Par joueur : un jeton Voyage, face visible | Per speler: een reisfiche, open
minus-card-token | Each player: a −1 Card token | Pro Person: ein Marker „−1 Karte“ | Par joueur : un jeton −1 Carte | Per speler: een fiche −1 Kaart
minus-coin-token | Each player: a −1 Coin token | Pro Person: ein Marker „−1 Geld“ | Par joueur : un jeton −1 Pièce | Per speler: een fiche −1 Geld
cost-token | Each player: a −2 cost token | Pro Person: ein Marker „−2 Kosten“ | Par joueur : un jeton −2 de coût | Per speler: een fiche −2 kosten
trashing-token | Each player: a Trashing token | Pro Person: ein Entsorgungsmarker | Par joueur : un jeton Écart | Per speler: een vernietigingsfiche
estate-token | Each player: an Estate token | Pro Person: ein Anwesenmarker | Par joueur : un jeton Domaine | Per speler: een Landgoedfiche
card-token | Each player: a +1 Card token | Pro Person: ein Marker „+1 Karte“ | Par joueur : un jeton +1 Carte | Per speler: een fiche +1 Kaart
action-token | Each player: a +1 Action token | Pro Person: ein Marker „+1 Aktion“ | Par joueur : un jeton +1 Action | Per speler: een fiche +1 Actie
buy-token | Each player: a +1 Buy token | Pro Person: ein Marker „+1 Kauf“ | Par joueur : un jeton +1 Achat | Per speler: een fiche +1 Aanschaf
coin-token | Each player: a +1 Coin token | Pro Person: ein Marker „+1 Geld“ | Par joueur : un jeton +1 Pièce | Per speler: een fiche +1 Geld
counters | Coin tokens, to count with | Geldmarker zum Zählen | Jetons Pièce, pour compter | Munten, om mee te tellen
project-cubes | Each player: 2 Project cubes | Pro Person: 2 Projektsteine | Par joueur : 2 cubes de Projet | Per speler: 2 projectblokjes
sorted-piles | Sort these piles, the cheapest on top | Diese Stapel sortieren, die billigste Karte oben | Trier ces piles, la moins chère dessus | Sorteer deze stapels, de goedkoopste boven
shuffled-knights | Shuffle this pile, and turn up its top card | Diesen Stapel mischen und die oberste Karte aufdecken | Mélanger cette pile et révéler la première carte | Schud deze stapel en draai de bovenste kaart om
second-kingdom | Ten more piles, to draw when the Prophecy comes true | Zehn weitere Stapel, wenn die Prophezeiung eintritt | Dix autres piles, quand la Prophétie se réalise | Nog tien stapels, als de Profetie uitkomt`;

function table(text: string): Map<string, string[]> {
  const rows = text
    .trim()
    .split('\n')
    .map((line) => line.split(' | '));
  return new Map(rows.map(([id = '', ...titles]) => [id, titles]));
}

const [heirlooms, switches, steps] = [table(HEIRLOOMS), table(SWITCHES), table(DEALT + CHECKLIST)];

export const HEIRLOOM_IDS = [...heirlooms.keys()];

function titleFrom(titles: Map<string, string[]>, id: string, language: Language): string {
  const title = titles.get(id)?.[LANGUAGES.indexOf(language)];
  if (!title) throw new Error(`“${id}” has no title in ${language}`);
  return title;
}

/** Of a preset too. */
export function switchTitle(id: string, language: Language): string {
  return titleFrom(switches, id, language);
}

export function stepTitle(id: string, language: Language): string {
  const [step = '', heirloom] = id.split(':');
  return titleFrom(steps, step, language).replace('%', () => titleFrom(heirlooms, heirloom ?? '', language));
}
