<?xml version="1.0" encoding="UTF-8"?>
<game id="root" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Root</game_title>
  <selection_size>4</selection_size>
  <sb:playbook noun="line-up" players="2..6" sizes="2, 3, 4, 5, 6" each="1" price="Reach" bgg="237182">
    <sb:switch id="one-vagabond" title="No second Vagabond">
      <sb:rule>card=second-vagabond:..0</sb:rule>
    </sb:switch>
    <sb:pick id="map" title="Map" from="kind=map" logs="scenario" />
    <sb:item id="hand" title="Cards in each starting hand" count="3" />
    <sb:item id="ruins" title="Ruins on the map" count="4" />
    <sb:item id="dominance" title="Dominance cards to take out of the deck" count="4, 0" />
    <sb:condition title="A total reach of 17 or more" players="2">sum kind=main:17..</sb:condition>
    <sb:condition title="A total reach of 18 or more" players="3">sum kind=main:18..</sb:condition>
    <sb:condition title="A total reach of 21 or more" players="4">sum kind=main:21..</sb:condition>
    <sb:condition title="A total reach of 25 or more" players="5">sum kind=main:25..</sb:condition>
    <sb:condition title="A total reach of 28 or more" players="6">sum kind=main:28..</sb:condition>
    <sb:condition title="The second Vagabond needs the first" when="card=second-vagabond">card=vagabond:1..</sb:condition>
  </sb:playbook>
</game>
