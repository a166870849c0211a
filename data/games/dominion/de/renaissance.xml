<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Schauspieltruppe</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="border-guard">
    <title>Grenzposten</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cargo-ship">
    <title>Frachtschiff</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ducat">
    <title>Goldmünze</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="experiment">
    <title>Experiment</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flag-bearer">
    <title>Fahnenträger</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hideout">
    <title>Versteck</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="improve">
    <title>Fortschritt</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="inventor">
    <title>Erfinder</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="lackeys">
    <title>Diener</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mountain-village">
    <title>Bergdorf</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="old-witch">
    <title>Alte Hexe</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="patron">
    <title>Patron</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="priest">
    <title>Priester</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="recruiter">
    <title>Anwerber</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="research">
    <title>Forscherin</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="scepter">
    <title>Zepter</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="scholar">
    <title>Gelehrte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sculptor">
    <title>Bildhauerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="seer">
    <title>Seher</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silk-merchant">
    <title>Seidenhändlerin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="spices">
    <title>Gewürze</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="swashbuckler">
    <title>Freibeuterin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasurer">
    <title>Schatzmeisterin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="villain">
    <title>Schwarzer Meister</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
</expansion>
