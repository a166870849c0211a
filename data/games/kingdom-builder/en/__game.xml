<?xml version="1.0" encoding="UTF-8"?>
<game id="kingdom-builder" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Kingdom Builder</game_title>
  <selection_size>4</selection_size>
  <sb:playbook noun="map" players="2..5" bgg="107529">
    <sb:pick id="goal" title="Goal" from="kind=goal" count="3" />
    <sb:pick id="task" title="Task" when="kind=main and expansion=crossroads" from="kind=task" count="0" />
    <sb:item id="location-tiles" title="Location tiles on each location hex" count="2" />
    <sb:item id="settlements" title="Settlements for each player" count="40" />
    <sb:item id="nomad-tiles" title="Nomad tiles" when="kind=main and expansion=nomads" count="0" />
    <sb:change when="kind=main and expansion=crossroads" step="task" by="1" />
    <sb:change when="card=quarry" step="nomad-tiles" by="3" />
    <sb:change when="card=caravan,village,garden" step="nomad-tiles" by="1" />
  </sb:playbook>
</game>
