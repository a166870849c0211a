<?xml version="1.0" encoding="UTF-8"?>
<expansion id="riverfolk" game_id="root" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1010</preference>
  <expansion_title>Riverfolk</expansion_title>
  <card id="riverfolk-company">
    <title>Riverfolk Company</title>
    <price>5</price>
    <sb:types>Faction</sb:types>
  </card>
  <card id="lizard-cult">
    <title>Lizard Cult</title>
    <price>2</price>
    <sb:types>Faction</sb:types>
  </card>
  <card id="second-vagabond">
    <title>Second Vagabond</title>
    <price>2</price>
    <sb:types>Faction</sb:types>
  </card>
</expansion>
