<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Acting Troupe</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="border-guard">
    <title>Border Guard</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cargo-ship">
    <title>Cargo Ship</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ducat">
    <title>Ducat</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="experiment">
    <title>Experiment</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flag-bearer">
    <title>Flag Bearer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hideout">
    <title>Hideout</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="improve">
    <title>Improve</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="inventor">
    <title>Inventor</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="lackeys">
    <title>Lackeys</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mountain-village">
    <title>Mountain Village</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="old-witch">
    <title>Old Witch</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="patron">
    <title>Patron</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="priest">
    <title>Priest</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="recruiter">
    <title>Recruiter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="research">
    <title>Research</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="scepter">
    <title>Scepter</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="scholar">
    <title>Scholar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sculptor">
    <title>Sculptor</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="seer">
    <title>Seer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silk-merchant">
    <title>Silk Merchant</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="spices">
    <title>Spices</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="swashbuckler">
    <title>Swashbuckler</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasurer">
    <title>Treasurer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="villain">
    <title>Villain</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
</expansion>
