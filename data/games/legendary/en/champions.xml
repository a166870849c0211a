<?xml version="1.0" encoding="UTF-8"?>
<expansion id="champions" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1080</preference>
  <expansion_title>Champions</expansion_title>
  <card id="gwenpool">
    <title>Gwenpool</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="ms-marvel">
    <title>Ms. Marvel</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="nova">
    <title>Nova</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="totally-awesome-hulk">
    <title>Totally Awesome Hulk</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="viv-vision">
    <title>Viv Vision</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="fin-fang-foom" kind="mastermind">
    <title>Fin Fang Foom</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="pagliacci" kind="mastermind">
    <title>Pagliacci</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="clash-of-the-monsters-unleashed" kind="scheme">
    <title>Clash of the Monsters Unleashed</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="divide-and-conquer" kind="scheme">
    <title>Divide and Conquer</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="hypnotize-every-human" kind="scheme">
    <title>Hypnotize Every Human</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="steal-all-oxygen-on-earth" kind="scheme">
    <title>Steal All Oxygen on Earth</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="monsters-unleashed" kind="villains">
    <title>Monsters Unleashed</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="wrecking-crew" kind="villains">
    <title>Wrecking Crew</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
