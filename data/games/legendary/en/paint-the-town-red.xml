<?xml version="1.0" encoding="UTF-8"?>
<expansion id="paint-the-town-red" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>Paint the Town Red</expansion_title>
  <card id="black-cat">
    <title>Black Cat</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="moon-knight">
    <title>Moon Knight</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="scarlet-spider">
    <title>Scarlet Spider</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="spider-woman">
    <title>Spider-Woman</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="symbiote-spider-man">
    <title>Symbiote Spider-Man</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="carnage" kind="mastermind">
    <title>Carnage</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="mysterio" kind="mastermind">
    <title>Mysterio</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="the-clone-saga" kind="scheme">
    <title>The Clone Saga</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="invade-the-daily-bugle-news-hq" kind="scheme">
    <title>Invade the Daily Bugle News HQ</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="splice-humans-with-spider-dna" kind="scheme">
    <title>Splice Humans with Spider DNA</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="weave-a-web-of-lies" kind="scheme">
    <title>Weave a Web of Lies</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="maximum-carnage" kind="villains">
    <title>Maximum Carnage</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="sinister-six" kind="villains">
    <title>Sinister Six</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
