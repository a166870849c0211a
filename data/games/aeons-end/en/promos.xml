<?xml version="1.0" encoding="UTF-8"?>
<expansion id="promos" game_id="aeons-end" revision="2" format_version="1" language="en" country="" sb:singly="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1300</preference>
  <expansion_title>Promos</expansion_title>
  <card id="coruscating-sapal">
    <title>Coruscating Sapal</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="echo-stone">
    <title>Echo Stone</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="fractured-quartz">
    <title>Fractured Quartz</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="talusoid-clod">
    <title>Talusoid Clod</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="abacus-of-ignition">
    <title>Abacus of Ignition</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="chronophage-coil">
    <title>Chronophage Coil</title>
    <price>8</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="humming-shell">
    <title>Humming Shell</title>
    <price>7</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="rock-launcher">
    <title>Rock Launcher</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="chronal-arc">
    <title>Chronal Arc</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="drown-in-flames">
    <title>Drown in Flames</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="fleeting-vision">
    <title>Fleeting Vision</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="force-catalyst">
    <title>Force Catalyst</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="illuminating-flame">
    <title>Illuminating Flame</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="parasitic-force">
    <title>Parasitic Force</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="splinter-missile">
    <title>Splinter Missile</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="thieving-spirit">
    <title>Thieving Spirit</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
