<?xml version="1.0" encoding="UTF-8"?>
<expansion id="ant-man" game_id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1090</preference>
  <expansion_title>Ant-Man</expansion_title>
  <card id="ant-man">
    <title>Ant-Man</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="black-knight">
    <title>Black Knight</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="jocasta">
    <title>Jocasta</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="wasp">
    <title>Wasp</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <card id="wonder-man">
    <title>Wonder Man</title>
    <price />
    <sb:types>Hero</sb:types>
  </card>
  <sb:extra id="morgan-le-fay" kind="mastermind">
    <title>Morgan Le Fay</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="ultron" kind="mastermind">
    <title>Ultron</title>
    <price />
    <sb:types>Mastermind</sb:types>
  </sb:extra>
  <sb:extra id="age-of-ultron" kind="scheme">
    <title>Age of Ultron</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="pull-earth-into-medieval-times" kind="scheme">
    <title>Pull Earth into Medieval Times</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="transform-commuters-into-giant-ants" kind="scheme">
    <title>Transform Commuters into Giant Ants</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="trap-heroes-in-the-microverse" kind="scheme">
    <title>Trap Heroes in the Microverse</title>
    <price />
    <sb:types>Scheme</sb:types>
  </sb:extra>
  <sb:extra id="ultrons-legacy" kind="villains">
    <title>Ultron’s Legacy</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
  <sb:extra id="queens-vengeance" kind="villains">
    <title>Queen’s Vengeance</title>
    <price />
    <sb:types>Villains</sb:types>
  </sb:extra>
</expansion>
