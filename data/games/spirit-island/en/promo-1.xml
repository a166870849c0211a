<?xml version="1.0" encoding="UTF-8"?>
<expansion id="promo-1" game_id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1030</preference>
  <expansion_title>Promo Pack 1</expansion_title>
  <card id="heart-of-the-wildfire">
    <title>Heart of the Wildfire</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
  <card id="serpent-slumbering-beneath-the-island">
    <title>Serpent Slumbering Beneath the Island</title>
    <price />
    <sb:types>High complexity</sb:types>
    <sb:tags>high</sb:tags>
  </card>
</expansion>
