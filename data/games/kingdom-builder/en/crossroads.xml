<?xml version="1.0" encoding="UTF-8"?>
<expansion id="crossroads" game_id="kingdom-builder" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1020</preference>
  <expansion_title>Crossroads</expansion_title>
  <card id="barracks-crossroads">
    <title>Barracks / Crossroads</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="city-hall-fort">
    <title>City Hall / Fort</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="lighthouse-foresters-lodge">
    <title>Lighthouse / Forester’s Lodge</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <card id="monastery-wagon">
    <title>Monastery / Wagon</title>
    <price />
    <sb:types>Board</sb:types>
  </card>
  <sb:extra id="advance" kind="task">
    <title>Advance</title>
    <price />
    <sb:types>Task</sb:types>
  </sb:extra>
  <sb:extra id="compass-point" kind="task">
    <title>Compass Point</title>
    <price />
    <sb:types>Task</sb:types>
  </sb:extra>
  <sb:extra id="fortress" kind="task">
    <title>Fortress</title>
    <price />
    <sb:types>Task</sb:types>
  </sb:extra>
  <sb:extra id="home-country" kind="task">
    <title>Home Country</title>
    <price />
    <sb:types>Task</sb:types>
  </sb:extra>
  <sb:extra id="place-of-refuge" kind="task">
    <title>Place of Refuge</title>
    <price />
    <sb:types>Task</sb:types>
  </sb:extra>
  <sb:extra id="road" kind="task">
    <title>Road</title>
    <price />
    <sb:types>Task</sb:types>
  </sb:extra>
</expansion>
