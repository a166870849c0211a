<?xml version="1.0" encoding="UTF-8"?>
<game id="aeons-end" revision="1" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Aeon’s End</game_title>
  <selection_size>9</selection_size>
  <sb:playbook noun="market" players="1..4">
    <sb:switch id="standard" title="3 gems, 2 relics, 4 spells" group="Market layout" on="true">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=relic:2..2</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
    </sb:switch>
    <sb:switch id="layout-1" title="Layout 1" group="Market layout">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=..3:1..</sb:rule>
      <sb:rule>tag=gem and price=..4:2..</sb:rule>
      <sb:rule>tag=gem and price=4:1..</sb:rule>
      <sb:rule>tag=gem and price=4..:1..</sb:rule>
      <sb:rule>tag=relic:2..2</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
      <sb:rule>tag=spell and price=..4:2..</sb:rule>
      <sb:rule>tag=spell and price=6..:2..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-2" title="Layout 2" group="Market layout">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=..2:1..</sb:rule>
      <sb:rule>tag=gem and price=4..:2..</sb:rule>
      <sb:rule>tag=relic:2..2</sb:rule>
      <sb:rule>tag=relic and price=5..:1..</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
      <sb:rule>tag=spell and price=..5:3..</sb:rule>
      <sb:rule>tag=spell and price=7..:1..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-3" title="Layout 3" group="Market layout">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=..3:1..</sb:rule>
      <sb:rule>tag=gem and price=..5:3..</sb:rule>
      <sb:rule>tag=gem and price=4..5:2..</sb:rule>
      <sb:rule>tag=relic:1..1</sb:rule>
      <sb:rule>tag=spell:5..5</sb:rule>
      <sb:rule>tag=spell and price=3:1..</sb:rule>
      <sb:rule>tag=spell and price=3..4:2..</sb:rule>
      <sb:rule>tag=spell and price=3..:5..</sb:rule>
      <sb:rule>tag=spell and price=4:1..</sb:rule>
      <sb:rule>tag=spell and price=4..:4..</sb:rule>
      <sb:rule>tag=spell and price=6..:3..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-4" title="Layout 4" group="Market layout">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=5..:1..</sb:rule>
      <sb:rule>tag=relic:3..3</sb:rule>
      <sb:rule>tag=relic and price=..3:1..</sb:rule>
      <sb:rule>tag=relic and price=5..:1..</sb:rule>
      <sb:rule>tag=spell:3..3</sb:rule>
      <sb:rule>tag=spell and price=..4:1..</sb:rule>
      <sb:rule>tag=spell and price=6..:1..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-5" title="Layout 5" group="Market layout">
      <sb:rule>tag=gem:4..4</sb:rule>
      <sb:rule>tag=gem and price=2:1..</sb:rule>
      <sb:rule>tag=gem and price=2..3:2..</sb:rule>
      <sb:rule>tag=gem and price=2..4:3..</sb:rule>
      <sb:rule>tag=gem and price=2..5:4..</sb:rule>
      <sb:rule>tag=gem and price=3:1..</sb:rule>
      <sb:rule>tag=gem and price=3..4:2..</sb:rule>
      <sb:rule>tag=gem and price=3..5:3..</sb:rule>
      <sb:rule>tag=gem and price=4:1..</sb:rule>
      <sb:rule>tag=gem and price=4..5:2..</sb:rule>
      <sb:rule>tag=gem and price=5:1..</sb:rule>
      <sb:rule>tag=relic:1..1</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
      <sb:rule>tag=spell and price=4:1..</sb:rule>
      <sb:rule>tag=spell and price=4..5:2..</sb:rule>
      <sb:rule>tag=spell and price=4..6:3..</sb:rule>
      <sb:rule>tag=spell and price=4..:4..</sb:rule>
      <sb:rule>tag=spell and price=5:1..</sb:rule>
      <sb:rule>tag=spell and price=5..6:2..</sb:rule>
      <sb:rule>tag=spell and price=5..:3..</sb:rule>
      <sb:rule>tag=spell and price=6:1..</sb:rule>
      <sb:rule>tag=spell and price=6..:2..</sb:rule>
      <sb:rule>tag=spell and price=7..:1..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-6" title="Layout 6" group="Market layout">
      <sb:rule>tag=gem:2..2</sb:rule>
      <sb:rule>tag=gem and price=3:1..</sb:rule>
      <sb:rule>tag=gem and price=3..4:2..</sb:rule>
      <sb:rule>tag=gem and price=4:1..</sb:rule>
      <sb:rule>tag=relic:3..3</sb:rule>
      <sb:rule>tag=relic and price=..3:1..</sb:rule>
      <sb:rule>tag=relic and price=5..:1..</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
      <sb:rule>tag=spell and price=3..4:1..</sb:rule>
      <sb:rule>tag=spell and price=3..6:3..</sb:rule>
      <sb:rule>tag=spell and price=3..:4..</sb:rule>
      <sb:rule>tag=spell and price=5..6:2..</sb:rule>
      <sb:rule>tag=spell and price=5..:3..</sb:rule>
      <sb:rule>tag=spell and price=7..:1..</sb:rule>
    </sb:switch>
    <sb:pick id="nemesis" title="Nemesis" from="kind=nemesis" />
    <sb:pick id="mage" title="Mage" from="kind=mage" count="1, 2, 3, 4" />
  </sb:playbook>
</game>
