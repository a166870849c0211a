<?xml version="1.0" encoding="UTF-8"?>
<expansion id="RU" game_id="aeons-end" revision="2" format_version="1" language="fr" country="" sb:spoiler="true" xmlns:sb="urn:sideboard:randomizer">
  <preference>1160</preference>
  <expansion_title>The Ruins</expansion_title>
  <card id="allaying-shell">
    <title>Allaying Shell</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="pulsyrium-globe">
    <title>Pulsyrium Globe</title>
    <price>5</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="rainbow-fluorite">
    <title>Rainbow Fluorite</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="shimmerbead">
    <title>Shimmerbead</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="witchglass">
    <title>Witchglass</title>
    <price>2</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="aether-widget">
    <title>Aether Widget</title>
    <price>2</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="contingency-kit">
    <title>Contingency Kit</title>
    <price>4</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="element-convertor">
    <title>Element Convertor</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="ghost-harness">
    <title>Ghost Harness</title>
    <price>6</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="vim-infusor">
    <title>Vim Infusor</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="accelerating-field">
    <title>Accelerating Field</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="bestowing-light">
    <title>Bestowing Light</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="dawn-barrage">
    <title>Dawn Barrage</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="force-bubble">
    <title>Force Bubble</title>
    <price>4</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="harmonize">
    <title>Harmonize</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="magnify">
    <title>Magnify</title>
    <price>2</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="phantasmagoria">
    <title>Phantasmagoria</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="reverse-gravity">
    <title>Reverse Gravity</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="rune-tutor">
    <title>Rune Tutor</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="stupefy">
    <title>Stupefy</title>
    <price>3</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
