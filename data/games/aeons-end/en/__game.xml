<?xml version="1.0" encoding="UTF-8"?>
<game id="aeons-end" revision="2" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Aeon’s End</game_title>
  <selection_size>9</selection_size>
  <sb:playbook noun="market" players="1..4" cooperative="true" bgg="191189">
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
    <sb:pick id="nemesis" title="Nemesis" from="kind=nemesis" logs="scenario" />
    <sb:pick id="mage" title="Mage" from="kind=mage" count="1, 2, 3, 4" logs="role" />
    <sb:item id="tier-1" title="Basic nemesis cards of tier 1" count="1, 3, 5, 8" />
    <sb:item id="tier-2" title="Basic nemesis cards of tier 2" count="3, 5, 6, 7" />
    <sb:item id="tier-3" title="Basic nemesis cards of tier 3" count="7" />
    <sb:item id="life" title="Life of each player" count="10" />
    <sb:item id="gravehold" title="Life of Gravehold" count="30" />
    <sb:condition title="Brama plays only once">card=brama-ae,brama-atd:..1</sb:condition>
    <sb:condition title="Kadir plays only once">card=kadir-ae,kadir-log:..1</sb:condition>
    <sb:condition title="Mist plays only once">card=mist-ae,mist-we:..1</sb:condition>
    <sb:condition title="Xaxos plays only once">card=xaxos-ae,xaxos-tv,xaxos-log,xaxos-ab:..1</sb:condition>
    <sb:condition title="Mazahaedron plays only once">card=mazahaedron-atd,mazahaedron-we:..1</sb:condition>
    <sb:condition title="Thraxir plays only once">card=thraxir-atd,thraxir-o,thraxir-log:..1</sb:condition>
    <sb:condition title="Z'hana plays only once">card=zhana-depths,zhana-o:..1</sb:condition>
    <sb:condition title="Inco plays only once">card=inco-iw,inco-log,inco-ts:..1</sb:condition>
    <sb:condition title="Razra plays only once">card=razra-iw,razra-log:..1</sb:condition>
    <sb:condition title="Claudia plays only once">card=claudia-na,claudia-log:..1</sb:condition>
    <sb:condition title="Gygar plays only once">card=gygar-na,gygar-log:..1</sb:condition>
    <sb:condition title="Lost plays only once">card=lost-na,lost-log:..1</sb:condition>
    <sb:condition title="Soskel plays only once">card=soskel-na,soskel-log:..1</sb:condition>
    <sb:condition title="Talix plays only once">card=talix-na,talix-log:..1</sb:condition>
    <sb:condition title="Taqren plays only once">card=taqren-na,taqren-o,taqren-log:..1</sb:condition>
    <sb:condition title="Malastar plays only once">card=malastar-nameless,malastar-log:..1</sb:condition>
    <sb:condition title="Indira plays only once">card=indira-od,indira-log,indira-btb:..1</sb:condition>
    <sb:condition title="Remnant plays only once">card=remnant-od,remnant-btb:..1</sb:condition>
    <sb:condition title="Nook plays only once">card=nook-sd,nook-log,nook-btb:..1</sb:condition>
    <sb:condition title="Mazra plays only once">card=mazra-ta,mazra-log:..1</sb:condition>
    <sb:condition title="Qu plays only once">card=qu-ta,qu-o,qu-log,qu-ts:..1</sb:condition>
    <sb:condition title="Dezmodia plays only once">card=dezmodia-we,dezmodia-o,dezmodia-log,dezmodia-btb:..1</sb:condition>
    <sb:condition title="Quilius plays only once">card=quilius-we,quilius-tc:..1</sb:condition>
    <sb:condition title="Yan Magda plays only once">card=yan-magda-we,yan-magda-log,yan-magda-tr:..1</sb:condition>
    <sb:condition title="Arachnos plays only once">card=arachnos-o,arachnos-log:..1</sb:condition>
    <sb:condition title="Ilya plays only once">card=ilya-o,ilya-log:..1</sb:condition>
    <sb:condition title="Kel plays only once">card=kel-o,kel-log:..1</sb:condition>
    <sb:turns players="1">Player 1, Player 1, Player 1, Nemesis, Nemesis</sb:turns>
    <sb:turns players="2">Player 1, Player 1, Player 2, Player 2, Nemesis, Nemesis</sb:turns>
    <sb:turns players="3">Player 1, Player 2, Player 3, Any player, Nemesis, Nemesis</sb:turns>
    <sb:turns players="4">Player 1, Player 2, Player 3, Player 4, Nemesis, Nemesis</sb:turns>
  </sb:playbook>
</game>
