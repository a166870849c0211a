<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="3" format_version="1" language="nl" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Toneelgezelschap</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="border-guard">
    <title>Grenswacht</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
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
    <title>Vaandeldrager</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="hideout">
    <title>Schuilplaats</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, trasher</sb:tags>
  </card>
  <card id="improve">
    <title>Verbetering</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>village, draw</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="mountain-village">
    <title>Bergdorp</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="old-witch">
    <title>Oude heks</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>draw, attack, curser</sb:tags>
  </card>
  <card id="patron">
    <title>Beschermheer</title>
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
    <title>Ronselaar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="research">
    <title>Onderzoek</title>
    <price>4</price>
    <sb:types>Action, Duration</sb:types>
    <sb:tags>draw, trasher</sb:tags>
  </card>
  <card id="scepter">
    <title>Scepter</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>throne</sb:tags>
  </card>
  <card id="scholar">
    <title>Geleerde</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="sculptor">
    <title>Beeldhouwer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="seer">
    <title>Ziener</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="silk-merchant">
    <title>Zijdekoopman</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy, draw</sb:tags>
    <sb:needs>villagers, coffers</sb:needs>
  </card>
  <card id="spices">
    <title>Specerijen</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="swashbuckler">
    <title>Ijzervreter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>coffers, artifacts</sb:needs>
  </card>
  <card id="treasurer">
    <title>Schatbewaarder</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="villain">
    <title>Slechterik</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <sb:extra id="academy" kind="project">
    <title>Academie</title>
    <price>5</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers</sb:needs>
  </sb:extra>
  <sb:extra id="barracks" kind="project">
    <title>Kazerne</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="canal" kind="project">
    <title>Kanaal</title>
    <price>7</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="capitalism" kind="project">
    <title>Kapitalisme</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="cathedral" kind="project">
    <title>Kathedraal</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="citadel" kind="project">
    <title>Burcht</title>
    <price>8</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="city-gate" kind="project">
    <title>Stadspoort</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="crop-rotation" kind="project">
    <title>Wisselbouw</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="exploration" kind="project">
    <title>Ontdekkingsreis</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers, coffers</sb:needs>
  </sb:extra>
  <sb:extra id="fair" kind="project">
    <title>Braderie</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="fleet" kind="project">
    <title>Vloot</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="guildhall" kind="project">
    <title>Gildehuis</title>
    <price>5</price>
    <sb:types>Project</sb:types>
    <sb:needs>coffers</sb:needs>
  </sb:extra>
  <sb:extra id="innovation" kind="project">
    <title>Vernieuwing</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="pageant" kind="project">
    <title>Spektakel</title>
    <price>3</price>
    <sb:types>Project</sb:types>
    <sb:needs>coffers</sb:needs>
  </sb:extra>
  <sb:extra id="piazza" kind="project">
    <title>Plein</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="road-network" kind="project">
    <title>Wegennet</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sewers" kind="project">
    <title>Riolen</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="silos" kind="project">
    <title>Silo's</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sinister-plot" kind="project">
    <title>Duistere samenzwering</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>counters</sb:needs>
  </sb:extra>
  <sb:extra id="star-chart" kind="project">
    <title>Sterrenkaart</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
</expansion>
