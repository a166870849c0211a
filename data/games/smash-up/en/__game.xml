<?xml version="1.0" encoding="UTF-8"?>
<game id="smash-up" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Smash Up</game_title>
  <selection_size>4</selection_size>
  <sb:playbook noun="line-up" players="2..4" sizes="4, 6, 8" each="2" bgg="122522">
    <sb:item id="bases" title="Bases, face up" count="3, 4, 5" />
    <sb:item id="hand" title="Cards in each starting hand" count="5" />
    <sb:item id="madness" title="The Madness deck" when="expansion=the-obligatory-cthulhu-set" />
    <sb:item id="monsters" title="The Monster and Treasure decks" when="expansion=munchkin" />
  </sb:playbook>
</game>
