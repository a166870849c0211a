<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="3" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Schauspieltruppe</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="border-guard">
    <title>Grenzposten</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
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
    <sb:tags>buy, trasher</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="experiment">
    <title>Experiment</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="flag-bearer">
    <title>Fahnenträger</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="hideout">
    <title>Versteck</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, trasher</sb:tags>
  </card>
  <card id="improve">
    <title>Fortschritt</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>village, draw</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="mountain-village">
    <title>Bergdorf</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="old-witch">
    <title>Alte Hexe</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="patron">
    <title>Patron</title>
    <price>4</price>
    <sb:types>Action, Reaction</sb:types>
    <sb:tags>village, reaction</sb:tags>
    <sb:needs>villagers, coffers</sb:needs>
  </card>
  <card id="priest">
    <title>Priester</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="recruiter">
    <title>Anwerber</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="research">
    <title>Forscherin</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="scepter">
    <title>Zepter</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="scholar">
    <title>Gelehrte</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="sculptor">
    <title>Bildhauerin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="seer">
    <title>Seher</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="silk-merchant">
    <title>Seidenhändlerin</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy, draw</sb:tags>
    <sb:needs>villagers, coffers</sb:needs>
  </card>
  <card id="spices">
    <title>Gewürze</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="swashbuckler">
    <title>Freibeuterin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>coffers, artifacts</sb:needs>
  </card>
  <card id="treasurer">
    <title>Schatzmeisterin</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="villain">
    <title>Schwarzer Meister</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <sb:extra id="academy" kind="project">
    <title>Akademie</title>
    <price>5</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers</sb:needs>
  </sb:extra>
  <sb:extra id="barracks" kind="project">
    <title>Kaserne</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="canal" kind="project">
    <title>Kanal</title>
    <price>7</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="capitalism" kind="project">
    <title>Kapitalismus</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="cathedral" kind="project">
    <title>Kathedrale</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="citadel" kind="project">
    <title>Zitadelle</title>
    <price>8</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="city-gate" kind="project">
    <title>Stadttor</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="crop-rotation" kind="project">
    <title>Fruchtwechsel</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="exploration" kind="project">
    <title>Erkundung</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers, coffers</sb:needs>
  </sb:extra>
  <sb:extra id="fair" kind="project">
    <title>Kleiner Markt</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="fleet" kind="project">
    <title>Flotte</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="guildhall" kind="project">
    <title>Gildenhaus</title>
    <price>5</price>
    <sb:types>Project</sb:types>
    <sb:needs>coffers</sb:needs>
  </sb:extra>
  <sb:extra id="innovation" kind="project">
    <title>Innovation</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="pageant" kind="project">
    <title>Festzug</title>
    <price>3</price>
    <sb:types>Project</sb:types>
    <sb:needs>coffers</sb:needs>
  </sb:extra>
  <sb:extra id="piazza" kind="project">
    <title>Piazza</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="road-network" kind="project">
    <title>Strassennetz</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sewers" kind="project">
    <title>Abwassertunnel</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="silos" kind="project">
    <title>Speicher</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sinister-plot" kind="project">
    <title>Finsterer Plan</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>counters</sb:needs>
  </sb:extra>
  <sb:extra id="star-chart" kind="project">
    <title>Sternenkarte</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
</expansion>
