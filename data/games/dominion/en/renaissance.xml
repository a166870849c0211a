<?xml version="1.0" encoding="UTF-8"?>
<expansion id="renaissance" game_id="dominion" revision="3" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1180</preference>
  <expansion_title>Renaissance</expansion_title>
  <card id="acting-troupe">
    <title>Acting Troupe</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="border-guard">
    <title>Border Guard</title>
    <price>2</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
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
    <title>Flag Bearer</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="hideout">
    <title>Hideout</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, trasher</sb:tags>
  </card>
  <card id="improve">
    <title>Improve</title>
    <price>3</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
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
    <sb:tags>village, draw</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="mountain-village">
    <title>Mountain Village</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
  </card>
  <card id="old-witch">
    <title>Old Witch</title>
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
    <title>Priest</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
  </card>
  <card id="recruiter">
    <title>Recruiter</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, draw, trasher</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="research">
    <title>Research</title>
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
    <title>Scholar</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="sculptor">
    <title>Sculptor</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>village</sb:tags>
    <sb:needs>villagers</sb:needs>
  </card>
  <card id="seer">
    <title>Seer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
  </card>
  <card id="silk-merchant">
    <title>Silk Merchant</title>
    <price>4</price>
    <sb:types>Action</sb:types>
    <sb:tags>village, buy, draw</sb:tags>
    <sb:needs>villagers, coffers</sb:needs>
  </card>
  <card id="spices">
    <title>Spices</title>
    <price>5</price>
    <sb:types>Treasure</sb:types>
    <sb:tags>buy</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <card id="swashbuckler">
    <title>Swashbuckler</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>draw</sb:tags>
    <sb:needs>coffers, artifacts</sb:needs>
  </card>
  <card id="treasurer">
    <title>Treasurer</title>
    <price>5</price>
    <sb:types>Action</sb:types>
    <sb:tags>trasher</sb:tags>
    <sb:needs>artifacts</sb:needs>
  </card>
  <card id="villain">
    <title>Villain</title>
    <price>5</price>
    <sb:types>Action, Attack</sb:types>
    <sb:tags>attack</sb:tags>
    <sb:needs>coffers</sb:needs>
  </card>
  <sb:extra id="academy" kind="project">
    <title>Academy</title>
    <price>5</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers</sb:needs>
  </sb:extra>
  <sb:extra id="barracks" kind="project">
    <title>Barracks</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="canal" kind="project">
    <title>Canal</title>
    <price>7</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="capitalism" kind="project">
    <title>Capitalism</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="cathedral" kind="project">
    <title>Cathedral</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="citadel" kind="project">
    <title>Citadel</title>
    <price>8</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="city-gate" kind="project">
    <title>City Gate</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="crop-rotation" kind="project">
    <title>Crop Rotation</title>
    <price>6</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="exploration" kind="project">
    <title>Exploration</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>villagers, coffers</sb:needs>
  </sb:extra>
  <sb:extra id="fair" kind="project">
    <title>Fair</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="fleet" kind="project">
    <title>Fleet</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="guildhall" kind="project">
    <title>Guildhall</title>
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
    <title>Pageant</title>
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
    <title>Road Network</title>
    <price>5</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sewers" kind="project">
    <title>Sewers</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="silos" kind="project">
    <title>Silos</title>
    <price>4</price>
    <sb:types>Project</sb:types>
  </sb:extra>
  <sb:extra id="sinister-plot" kind="project">
    <title>Sinister Plot</title>
    <price>4</price>
    <sb:types>Project</sb:types>
    <sb:needs>counters</sb:needs>
  </sb:extra>
  <sb:extra id="star-chart" kind="project">
    <title>Star Chart</title>
    <price>3</price>
    <sb:types>Project</sb:types>
  </sb:extra>
</expansion>
