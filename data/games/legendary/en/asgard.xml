<?xml version="1.0" encoding="UTF-8"?>
<expansion id="asgard" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1120</preference>
  <expansion_title>Heroes of Asgard</expansion_title>
  <card id="beta-ray-bill">
    <title>Beta Ray Bill</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="lady-sif">
    <title>Lady Sif</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="thor-asgard">
    <title>Thor</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="valkyrie">
    <title>Valkyrie</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="the-warriors-three">
    <title>The Warriors Three</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="hela-goddess-of-death" kind="mastermind">
    <title>Hela, Goddess of Death</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="malekith-the-accursed" kind="mastermind">
    <title>Malekith the Accursed</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="asgardian-test-of-worth" kind="scheme">
    <title>Asgardian Test of Worth</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="the-dark-world-of-svartalfheim" kind="scheme">
    <title>The Dark World of Svartalfheim</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="war-of-the-frost-giants" kind="scheme">
    <title>War of the Frost Giants</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="ragnarok-twilight-of-the-gods" kind="scheme">
    <title>Ragnarok, Twilight of the Gods</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="dark-council" kind="villains">
    <title>Dark Council</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="omens-of-ragnarok" kind="villains">
    <title>Omens of Ragnarok</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
