<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="1" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Troupe de théâtre</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="border-guard">
    <title>Garde-frontière</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="cargo-ship">
    <title>Cargo</title>
    <price>3</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="ducat">
    <title>Ducat</title>
    <price>2</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="experiment">
    <title>Expérience</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="flag-bearer">
    <title>Porte-drapeau</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="hideout">
    <title>Planque</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="improve">
    <title>Amélioration</title>
    <price>3</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="inventor">
    <title>Inventeur</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="lackeys">
    <title>Laquais</title>
    <price>2</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="mountain-village">
    <title>Village de montagne</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="old-witch">
    <title>Vieille sorcière</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
  <card id="patron">
    <title>Mécène</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
  </card>
  <card id="priest">
    <title>Prêtre</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="recruiter">
    <title>Recruteur</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="research">
    <title>Recherche</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
  </card>
  <card id="scepter">
    <title>Sceptre</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="scholar">
    <title>Érudite</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="sculptor">
    <title>Sculptrice</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="seer">
    <title>Prophète</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="silk-merchant">
    <title>Marchande de soie</title>
    <price>4</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="spices">
    <title>Épices</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
  </card>
  <card id="swashbuckler">
    <title>Bretteuse</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="treasurer">
    <title>Trésorière</title>
    <price>5</price>
    <sb:types>Action</sb:types>
  </card>
  <card id="villain">
    <title>Scélérat</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
  </card>
</expansion>
