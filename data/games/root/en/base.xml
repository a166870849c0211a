<?xml version="1.0" encoding="UTF-8"?>
<expansion id="base" game_id="root" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1000</preference>
  <expansion_title>Root</expansion_title>
  <card id="marquise-de-cat">
    <title>Marquise de Cat</title>
    <price>10</price>
    <sb:types>Faction</sb:types>
  </card>
  <card id="eyrie-dynasties">
    <title>Eyrie Dynasties</title>
    <price>7</price>
    <sb:types>Faction</sb:types>
  </card>
  <card id="woodland-alliance">
    <title>Woodland Alliance</title>
    <price>3</price>
    <sb:types>Faction</sb:types>
  </card>
  <card id="vagabond">
    <title>Vagabond</title>
    <price>5</price>
    <sb:types>Faction</sb:types>
  </card>
  <sb:extra id="fall" kind="map">
    <title>Fall</title>
    <price />
    <sb:types>Map</sb:types>
  </sb:extra>
  <sb:extra id="winter" kind="map">
    <title>Winter</title>
    <price />
    <sb:types>Map</sb:types>
  </sb:extra>
</expansion>
