<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="1" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Toneelgezelschap</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="border-guard">
    <title>Grenswacht</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cargo-ship">
    <title>Vrachtschip</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ducat">
    <title>Dukaat</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="experiment">
    <title>Experiment</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flag-bearer">
    <title>Vaandeldrager</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hideout">
    <title>Schuilplaats</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="improve">
    <title>Verbetering</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="inventor">
    <title>Uitvinder</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="lackeys">
    <title>Kamerbedienden</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mountain-village">
    <title>Bergdorp</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="old-witch">
    <title>Oude heks</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="patron">
    <title>Beschermheer</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="priest">
    <title>Priester</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="recruiter">
    <title>Ronselaar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="research">
    <title>Onderzoek</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="scepter">
    <title>Scepter</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="scholar">
    <title>Geleerde</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sculptor">
    <title>Beeldhouwer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="seer">
    <title>Ziener</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silk-merchant">
    <title>Zijdekoopman</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="spices">
    <title>Specerijen</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="swashbuckler">
    <title>Ijzervreter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasurer">
    <title>Schatbewaarder</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="villain">
    <title>Slechterik</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
</expansion>
