<?xml version="1.0" encoding="UTF-8"?>
<game id="spirit-island" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Spirit Island</game_title>
  <selection_size>2</selection_size>
  <sb:playbook noun="team" players="1..6" sizes="1, 2, 3, 4, 5, 6" each="1" price="Difficulty" cooperative="true" bgg="162886">
    <sb:switch id="easy" title="0 to 2" group="Difficulty">
      <sb:rule>sum kind=adversary,scenario:..2</sb:rule>
    </sb:switch>
    <sb:switch id="medium" title="3 to 5" group="Difficulty" on="true">
      <sb:rule>sum kind=adversary,scenario:3..5</sb:rule>
    </sb:switch>
    <sb:switch id="hard" title="6 to 8" group="Difficulty">
      <sb:rule>sum kind=adversary,scenario:6..8</sb:rule>
    </sb:switch>
    <sb:switch id="very-hard" title="9 to 11" group="Difficulty">
      <sb:rule>sum kind=adversary,scenario:9..11</sb:rule>
    </sb:switch>
    <sb:switch id="extreme" title="12 or more" group="Difficulty">
      <sb:rule>sum kind=adversary,scenario:12..</sb:rule>
    </sb:switch>
    <sb:switch id="no-adversary" title="No adversary">
      <sb:rule>kind=adversary and card=no-adversary:1..</sb:rule>
    </sb:switch>
    <sb:switch id="no-scenario" title="No scenario">
      <sb:rule>kind=scenario and card=no-scenario:1..</sb:rule>
    </sb:switch>
    <sb:switch id="simple" title="No spirit of high complexity">
      <sb:rule>tag=high,very-high:..0</sb:rule>
    </sb:switch>
    <sb:pick id="board" title="Board" from="kind=board" count="1, 2, 3, 4, 5, 6" />
    <sb:pick id="adversary" title="Adversary" from="kind=adversary" logs="scenario" />
    <sb:pick id="scenario" title="Scenario" from="kind=scenario" logs="scenario" />
  </sb:playbook>
</game>
