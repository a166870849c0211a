<?xml version="1.0" encoding="UTF-8"?>
<game id="aeons-end" revision="2" format_version="1" language="de" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Aeon’s End</game_title>
  <selection_size>9</selection_size>
  <sb:playbook noun="market" players="1..4" cooperative="true" bgg="191189">
    <sb:switch id="standard" title="3 Kristalle, 2 Artefakte, 4 Zauber" group="Marktaufbau" on="true">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=relic:2..2</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
    </sb:switch>
    <sb:switch id="layout-1" title="Aufbau 1" group="Marktaufbau">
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
    <sb:switch id="layout-2" title="Aufbau 2" group="Marktaufbau">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=..2:1..</sb:rule>
      <sb:rule>tag=gem and price=4..:2..</sb:rule>
      <sb:rule>tag=relic:2..2</sb:rule>
      <sb:rule>tag=relic and price=5..:1..</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
      <sb:rule>tag=spell and price=..5:3..</sb:rule>
      <sb:rule>tag=spell and price=7..:1..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-3" title="Aufbau 3" group="Marktaufbau">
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
    <sb:switch id="layout-4" title="Aufbau 4" group="Marktaufbau">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=5..:1..</sb:rule>
      <sb:rule>tag=relic:3..3</sb:rule>
      <sb:rule>tag=relic and price=..3:1..</sb:rule>
      <sb:rule>tag=relic and price=5..:1..</sb:rule>
      <sb:rule>tag=spell:3..3</sb:rule>
      <sb:rule>tag=spell and price=..4:1..</sb:rule>
      <sb:rule>tag=spell and price=6..:1..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-5" title="Aufbau 5" group="Marktaufbau">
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
    <sb:switch id="layout-6" title="Aufbau 6" group="Marktaufbau">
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
    <sb:pick id="nemesis" title="Erzfeind" from="kind=nemesis" logs="scenario" />
    <sb:pick id="mage" title="Magier" from="kind=mage" count="1, 2, 3, 4" logs="role" />
    <sb:item id="tier-1" title="Allgemeine Erzfeindkarten der Stufe 1" count="1, 3, 5, 8" />
    <sb:item id="tier-2" title="Allgemeine Erzfeindkarten der Stufe 2" count="3, 5, 6, 7" />
    <sb:item id="tier-3" title="Allgemeine Erzfeindkarten der Stufe 3" count="7" />
    <sb:item id="life" title="Leben pro Person" count="10" />
    <sb:item id="gravehold" title="Leben der Feste" count="30" />
    <sb:condition title="Brama spielt nur einmal mit">card=brama-ae,brama-atd:..1</sb:condition>
    <sb:condition title="Kadir spielt nur einmal mit">card=kadir-ae,kadir-log:..1</sb:condition>
    <sb:condition title="Mist spielt nur einmal mit">card=mist-ae,mist-we:..1</sb:condition>
    <sb:condition title="Xaxos spielt nur einmal mit">card=xaxos-ae,xaxos-tv,xaxos-log,xaxos-ab:..1</sb:condition>
    <sb:condition title="Mazahaedron spielt nur einmal mit">card=mazahaedron-atd,mazahaedron-we:..1</sb:condition>
    <sb:condition title="Thraxir spielt nur einmal mit">card=thraxir-atd,thraxir-o,thraxir-log:..1</sb:condition>
    <sb:condition title="Z'hana spielt nur einmal mit">card=zhana-depths,zhana-o:..1</sb:condition>
    <sb:condition title="Inco spielt nur einmal mit">card=inco-iw,inco-log,inco-ts:..1</sb:condition>
    <sb:condition title="Razra spielt nur einmal mit">card=razra-iw,razra-log:..1</sb:condition>
    <sb:condition title="Claudia spielt nur einmal mit">card=claudia-na,claudia-log:..1</sb:condition>
    <sb:condition title="Gygar spielt nur einmal mit">card=gygar-na,gygar-log:..1</sb:condition>
    <sb:condition title="Lost spielt nur einmal mit">card=lost-na,lost-log:..1</sb:condition>
    <sb:condition title="Soskel spielt nur einmal mit">card=soskel-na,soskel-log:..1</sb:condition>
    <sb:condition title="Talix spielt nur einmal mit">card=talix-na,talix-log:..1</sb:condition>
    <sb:condition title="Taqren spielt nur einmal mit">card=taqren-na,taqren-o,taqren-log:..1</sb:condition>
    <sb:condition title="Malastar spielt nur einmal mit">card=malastar-nameless,malastar-log:..1</sb:condition>
    <sb:condition title="Indira spielt nur einmal mit">card=indira-od,indira-log,indira-btb:..1</sb:condition>
    <sb:condition title="Remnant spielt nur einmal mit">card=remnant-od,remnant-btb:..1</sb:condition>
    <sb:condition title="Nook spielt nur einmal mit">card=nook-sd,nook-log,nook-btb:..1</sb:condition>
    <sb:condition title="Mazra spielt nur einmal mit">card=mazra-ta,mazra-log:..1</sb:condition>
    <sb:condition title="Qu spielt nur einmal mit">card=qu-ta,qu-o,qu-log,qu-ts:..1</sb:condition>
    <sb:condition title="Dezmodia spielt nur einmal mit">card=dezmodia-we,dezmodia-o,dezmodia-log,dezmodia-btb:..1</sb:condition>
    <sb:condition title="Quilius spielt nur einmal mit">card=quilius-we,quilius-tc:..1</sb:condition>
    <sb:condition title="Yan Magda spielt nur einmal mit">card=yan-magda-we,yan-magda-log,yan-magda-tr:..1</sb:condition>
    <sb:condition title="Arachnos spielt nur einmal mit">card=arachnos-o,arachnos-log:..1</sb:condition>
    <sb:condition title="Ilya spielt nur einmal mit">card=ilya-o,ilya-log:..1</sb:condition>
    <sb:condition title="Kel spielt nur einmal mit">card=kel-o,kel-log:..1</sb:condition>
    <sb:turns players="1">Spieler 1, Spieler 1, Spieler 1, Erzfeind, Erzfeind</sb:turns>
    <sb:turns players="2">Spieler 1, Spieler 1, Spieler 2, Spieler 2, Erzfeind, Erzfeind</sb:turns>
    <sb:turns players="3">Spieler 1, Spieler 2, Spieler 3, Beliebiger Spieler, Erzfeind, Erzfeind</sb:turns>
    <sb:turns players="4">Spieler 1, Spieler 2, Spieler 3, Spieler 4, Erzfeind, Erzfeind</sb:turns>
  </sb:playbook>
</game>
