<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Verbündete</expansion_title>
  <card id="augurs">
    <title>Augurinnen</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
    <sb:tags>buy, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="barbarian">
    <title>Barbar</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="bauble">
    <title>Tand</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="broker">
    <title>Mittelsmann</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="capital-city">
    <title>Hauptstadt</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw</sb:tags>
  </card>
  <card id="carpenter">
    <title>Schreinerin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="clashes">
    <title>Konflikte</title>
    <price>3</price>
    <sb:types>Action, Clash</sb:types>
    <sb:tags>draw, attack, victory, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="contract">
    <title>Vertrag</title>
    <price>5</price>
    <sb:types>Treasure, Duration, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="courier">
    <title>Botin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="emissary">
    <title>Unterhändlerin</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="forts">
    <title>Bastionen</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>counters, sorted-piles</sb:needs>
  </card>
  <card id="galleria">
    <title>Markthalle</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="guildmaster">
    <title>Gildemeisterin</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="highwayman">
    <title>Wegelagerer</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="hunter">
    <title>Jägerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="importer">
    <title>Importeurin</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="innkeeper">
    <title>Wirtin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="marquis">
    <title>Marquis</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, draw</sb:tags>
  </card>
  <card id="merchant-camp">
    <title>Händlerlager</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="modify">
    <title>Umgestaltung</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="odysseys">
    <title>Irrfahrten</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
    <sb:tags>draw, victory, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="royal-galley">
    <title>Königliche Galeere</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="sentinel">
    <title>Wächter</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="skirmisher">
    <title>Aufwiegler</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
  </card>
  <card id="specialist">
    <title>Spezialistin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="swap">
    <title>Tausch</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sycophant">
    <title>Schmeichler</title>
    <price>2</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="town">
    <title>Ortschaft</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="townsfolk">
    <title>Bürger</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
    <sb:tags>draw, mixed-pile</sb:tags>
    <sb:needs>sorted-piles</sb:needs>
  </card>
  <card id="underling">
    <title>Untergebener</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
    <sb:needs>ally</sb:needs>
  </card>
  <card id="wizards">
    <title>Zauberer</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
    <sb:tags>village, draw, trasher, attack, curser, mixed-pile</sb:tags>
    <sb:needs>ally, sorted-piles</sb:needs>
  </card>
  <sb:extra id="architects-guild" kind="ally">
    <title>Architektengilde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="band-of-nomads" kind="ally">
    <title>Nomadenstamm</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="cave-dwellers" kind="ally">
    <title>Höhlenbewohner</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="circle-of-witches" kind="ally">
    <title>Hexenbund</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="city-state" kind="ally">
    <title>Stadtstaat</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="coastal-haven" kind="ally">
    <title>Höhlenhafen</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="crafters-guild" kind="ally">
    <title>Handwerkergilde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="desert-guides" kind="ally">
    <title>Wüstenführer</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="family-of-inventors" kind="ally">
    <title>Erfinderfamilie</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="fellowship-of-scribes" kind="ally">
    <title>Gefolgschaft der Schreiber</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="forest-dwellers" kind="ally">
    <title>Waldbewohner</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="gang-of-pickpockets" kind="ally">
    <title>Taschendiebe</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="island-folk" kind="ally">
    <title>Inselvolk</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-bankers" kind="ally">
    <title>Bankiersverbund</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="league-of-shopkeepers" kind="ally">
    <title>Bund der Ladenbesitzer</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="market-towns" kind="ally">
    <title>Marktstädte</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="mountain-folk" kind="ally">
    <title>Bergvolk</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-astrologers" kind="ally">
    <title>Sterndeuterorden</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="order-of-masons" kind="ally">
    <title>Freimaurerloge</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="peaceful-cult" kind="ally">
    <title>Friedlicher Kult</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="plateau-shepherds" kind="ally">
    <title>Schäfer der Hochebene</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="trappers-lodge" kind="ally">
    <title>Hütte der Fallensteller</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
  <sb:extra id="woodworkers-guild" kind="ally">
    <title>Holzarbeitergilde</title>
    <price />
    <sb:types>Ally</sb:types>
  </sb:extra>
</expansion>
