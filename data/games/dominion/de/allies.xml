<?xml version="1.0" encoding="UTF-8"?>
<expansion id="allies" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1200</preference>
  <expansion_title>Verbündete</expansion_title>
  <card id="augurs">
    <title>Augurinnen</title>
    <price>3</price>
    <sb:types>Action, Augur</sb:types>
  </card>
  <card id="barbarian">
    <title>Barbar</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="bauble">
    <title>Tand</title>
    <price>2</price>
    <sb:types>Treasure, Liaison</sb:types>
  </card>
  <card id="broker">
    <title>Mittelsmann</title>
    <price>4</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="capital-city">
    <title>Hauptstadt</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="carpenter">
    <title>Schreinerin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="clashes">
    <title>Konflikte</title>
    <price>3</price>
    <sb:types>Action, Clash</sb:types>
  </card>
  <card id="contract">
    <title>Vertrag</title>
    <price>5</price>
    <sb:types>Treasure, Duration, Liaison</sb:types>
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
  </card>
  <card id="forts">
    <title>Bastionen</title>
    <price>3</price>
    <sb:types>Action, Fort</sb:types>
  </card>
  <card id="galleria">
    <title>Markthalle</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="guildmaster">
    <title>Gildemeisterin</title>
    <price>5</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="highwayman">
    <title>Wegelagerer</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="hunter">
    <title>Jägerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="importer">
    <title>Importeurin</title>
    <price>3</price>
    <sb:types>Action, Duration, Liaison</sb:types>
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
  </card>
  <card id="merchant-camp">
    <title>Händlerlager</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="modify">
    <title>Umgestaltung</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="odysseys">
    <title>Irrfahrten</title>
    <price>3</price>
    <sb:types>Action, Odyssey</sb:types>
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
  </card>
  <card id="skirmisher">
    <title>Aufwiegler</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="specialist">
    <title>Spezialistin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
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
  </card>
  <card id="town">
    <title>Ortschaft</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="townsfolk">
    <title>Bürger</title>
    <price>2</price>
    <sb:types>Action, Townsfolk</sb:types>
  </card>
  <card id="underling">
    <title>Untergebener</title>
    <price>3</price>
    <sb:types>Action, Liaison</sb:types>
  </card>
  <card id="wizards">
    <title>Zauberer</title>
    <price>3</price>
    <sb:types>Action, Wizard</sb:types>
  </card>
</expansion>
