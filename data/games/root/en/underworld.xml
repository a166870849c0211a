<?xml version="1.0" encoding="UTF-8"?>
<expansion id="underworld" game_id="root" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>Underworld</expansion_title>
  <card id="underground-duchy">
    <title>Underground Duchy</title>
    <price>8</price>
    <sb:types>Faction</sb:types>
  </card>
  <card id="corvid-conspiracy">
    <title>Corvid Conspiracy</title>
    <price>3</price>
    <sb:types>Faction</sb:types>
  </card>
  <sb:extra id="lake" kind="map">
    <title>Lake</title>
    <price />
    <sb:types>Map</sb:types>
  </sb:extra>
  <sb:extra id="mountain" kind="map">
    <title>Mountain</title>
    <price />
    <sb:types>Map</sb:types>
  </sb:extra>
</expansion>
