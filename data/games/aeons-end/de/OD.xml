<?xml version="1.0" encoding="UTF-8"?>
<expansion id="OD" game_id="aeons-end" revision="2" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <preference>1040</preference>
  <expansion_title>Outer Dark</expansion_title>
  <card id="alien-element">
    <title>Fremdkörper</title>
    <price>4</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="haunted-berylite">
    <title>Verfluchter Beryllit</title>
    <price>3</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <card id="pain-stone">
    <title>Schmerzstein</title>
    <price>6</price>
    <sb:types>Gem</sb:types>
    <sb:tags>gem</sb:tags>
  </card>
  <sb:extra id="indira-od" kind="mage">
    <title>Indira</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="remnant-od" kind="mage">
    <title>Reliquior</title>
    <price />
    <sb:types>Mage</sb:types>
  </sb:extra>
  <sb:extra id="thrice-dead-prophet" kind="nemesis">
    <title>Dreimaltoter Prophet</title>
    <price />
    <sb:types>Nemesis, Difficulty 5</sb:types>
  </sb:extra>
  <sb:extra id="wraithmonger" kind="nemesis">
    <title>Traum-Händler</title>
    <price />
    <sb:types>Nemesis, Difficulty 6</sb:types>
  </sb:extra>
  <card id="astral-cube">
    <title>Astral-Würfel</title>
    <price>5</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="riddlesphere">
    <title>Mystische Sphäre</title>
    <price>3</price>
    <sb:types>Relic</sb:types>
    <sb:tags>relic</sb:tags>
  </card>
  <card id="catalyst">
    <title>Vernichtung</title>
    <price>6</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="char">
    <title>Karbonisieren (1. Auflage: Verkohlen)</title>
    <price>8</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="feedback-aura">
    <title>Blitz-Aura</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="nether-conduit">
    <title>Verbindung zum Nichts</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="pyromancy">
    <title>Pyromantie</title>
    <price>7</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
  <card id="scorch">
    <title>Versengen</title>
    <price>5</price>
    <sb:types>Spell</sb:types>
    <sb:tags>spell</sb:tags>
  </card>
</expansion>
