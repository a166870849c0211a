<?xml version="1.0" encoding="UTF-8"?>
<expansion id="prosperity-1e" game_id="dominion" revision="3" format_version="1" language="de" country="" sb:family="prosperity" xmlns:sb="urn:sideboard:randomizer">
  <preference>1070</preference>
  <expansion_title>Blütezeit (1. Edition)</expansion_title>
  <card id="bank">
    <title>Bank</title>
    <price>7</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="bishop">
    <title>Bischof</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="city">
    <title>Stadt</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
  <card id="contraband">
    <title>Schmuggelware</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="counting-house">
    <title>Leihhaus</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="expand">
    <title>Ausbau</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="forge">
    <title>Kunstschmiede</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="goons">
    <title>Halsabschneider</title>
    <price>6</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>buy, attack</sb:tags>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="grand-market">
    <title>Großer Markt</title>
    <price>6</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy</sb:tags>
  </card>
  <card id="hoard">
    <title>Hort</title>
    <price>6</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="kings-court">
    <title>Königshof</title>
    <price>7</price>
    <sb:types>Action</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="loan">
    <title>Lohn</title>
    <price>3</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="mint">
    <title>Münzer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="monument">
    <title>Denkmal</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>victory-tokens</sb:needs>
  </card>
  <card id="mountebank">
    <title>Quacksalber</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack, curser</sb:tags>
  </card>
  <card id="peddler">
    <title>Hausierer</title>
    <price>8*</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="quarry">
    <title>Steinbruch</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="rabble">
    <title>Gesindel</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack</sb:tags>
  </card>
  <card id="royal-seal">
    <title>Königliches Siegel</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="talisman">
    <title>Talisman</title>
    <price>4</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="trade-route">
    <title>Handelsroute</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>trade-route-mat</sb:needs>
  </card>
  <card id="vault">
    <title>Gewölbe</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="venture">
    <title>Abenteuer</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="watchtower">
    <title>Wachturm</title>
    <price>3</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>draw, trasher, reaction</sb:tags>
  </card>
  <card id="workers-village">
    <title>Arbeiterdorf</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy</sb:tags>
  </card>
</expansion>
