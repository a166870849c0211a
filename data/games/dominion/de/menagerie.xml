<?xml version="1.0" encoding="UTF-8"?>
<expansion id="menagerie" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1190</preference>
  <expansion_title>Menagerie</expansion_title>
  <card id="animal-fair">
    <title>Viehmarkt</title>
    <price>7*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="barge">
    <title>Lastkahn</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="black-cat">
    <title>Schwarze Katze</title>
    <price>2</price>
    <sb:types>Action, Attack, Reaction</sb:types>
  </card>
  <card id="bounty-hunter">
    <title>Kopfgeldjägerin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="camel-train">
    <title>Kamelzug</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cardinal">
    <title>Kardinal</title>
    <price>4</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="cavalry">
    <title>Kavallerie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="coven">
    <title>Hexenzirkel</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="destrier">
    <title>Schlachtross</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="displace">
    <title>Vertreibung</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="falconer">
    <title>Falknerin</title>
    <price>5</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="fisherman">
    <title>Fischer</title>
    <price>5*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="gatekeeper">
    <title>Wache</title>
    <price>5</price>
    <sb:types>Action, Duration, Attack</sb:types>
  </card>
  <card id="goatherd">
    <title>Ziegenhirtin</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="groom">
    <title>Stallbursche</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hostelry">
    <title>Herberge</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hunting-lodge">
    <title>Jagdhütte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="kiln">
    <title>Brennofen</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="livery">
    <title>Pferdestall</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mastermind">
    <title>Drahtzieher</title>
    <price>5</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="paddock">
    <title>Koppel</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sanctuary">
    <title>Zufluchtsort</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="scrap">
    <title>Schrott</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sheepdog">
    <title>Hirtenhund</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="sleigh">
    <title>Schlitten</title>
    <price>2</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="snowy-village">
    <title>Verschneites Dorf</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="stockpile">
    <title>Depot</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="supplies">
    <title>Nachschub</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="village-green">
    <title>Dorfanger</title>
    <price>4</price>
    <sb:types>Action, Duration, Reaction</sb:types>
  </card>
  <card id="wayfarer">
    <title>Wanderin</title>
    <price>6*</price>
    <sb:types>Action</sb:types>
  </card>
</expansion>
