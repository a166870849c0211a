<?xml version="1.0" encoding="UTF-8"?>
<expansion id="fantastic-four" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>Fantastic Four</expansion_title>
  <card id="human-torch">
    <title>Human Torch</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="invisible-woman">
    <title>Invisible Woman</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="mr-fantastic">
    <title>Mr. Fantastic</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="silver-surfer">
    <title>Silver Surfer</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="thing">
    <title>Thing</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="galactus" kind="mastermind">
    <title>Galactus</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="mole-man" kind="mastermind">
    <title>Mole Man</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="bathe-the-earth-in-cosmic-rays" kind="scheme">
    <title>Bathe the Earth in Cosmic Rays</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="flood-the-planet-with-melted-glaciers" kind="scheme">
    <title>Flood the Planet with Melted Glaciers</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="invincible-force-field" kind="scheme">
    <title>Invincible Force Field</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="pull-reality-into-the-negative-zone" kind="scheme">
    <title>Pull Reality Into the Negative Zone</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="heralds-of-galactus" kind="villains">
    <title>Heralds of Galactus</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="subterranea" kind="villains">
    <title>Subterranea</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
