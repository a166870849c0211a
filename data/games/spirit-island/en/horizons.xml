<?xml version="1.0" encoding="UTF-8"?>
<expansion id="horizons" game_id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1050</preference>
  <expansion_title>Horizons</expansion_title>
  <card id="devouring-teeth-lurk-underfoot">
    <title>Devouring Teeth Lurk Underfoot</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="eyes-watch-from-the-trees">
    <title>Eyes Watch from the Trees</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="fathomless-mud-of-the-swamp">
    <title>Fathomless Mud of the Swamp</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="rising-heat-of-stone-and-sand">
    <title>Rising Heat of Stone and Sand</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
  <card id="sun-bright-whirlwind">
    <title>Sun-Bright Whirlwind</title>
    <price />
    <sb:types>Low complexity</sb:types>
    <sb:tags>low</sb:tags>
  </card>
</expansion>
