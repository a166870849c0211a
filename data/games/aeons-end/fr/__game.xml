<?xml version="1.0" encoding="UTF-8"?>
<game id="aeons-end" revision="2" format_version="1" language="fr" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Aeon’s End</game_title>
  <selection_size>9</selection_size>
  <sb:playbook noun="market" players="1..4" cooperative="true" bgg="191189">
    <sb:switch id="standard" title="3 gemmes, 2 reliques, 4 sorts" group="Composition du marché" on="true">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=relic:2..2</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
    </sb:switch>
    <sb:switch id="layout-1" title="Composition 1" group="Composition du marché">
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
    <sb:switch id="layout-2" title="Composition 2" group="Composition du marché">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=..2:1..</sb:rule>
      <sb:rule>tag=gem and price=4..:2..</sb:rule>
      <sb:rule>tag=relic:2..2</sb:rule>
      <sb:rule>tag=relic and price=5..:1..</sb:rule>
      <sb:rule>tag=spell:4..4</sb:rule>
      <sb:rule>tag=spell and price=..5:3..</sb:rule>
      <sb:rule>tag=spell and price=7..:1..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-3" title="Composition 3" group="Composition du marché">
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
    <sb:switch id="layout-4" title="Composition 4" group="Composition du marché">
      <sb:rule>tag=gem:3..3</sb:rule>
      <sb:rule>tag=gem and price=5..:1..</sb:rule>
      <sb:rule>tag=relic:3..3</sb:rule>
      <sb:rule>tag=relic and price=..3:1..</sb:rule>
      <sb:rule>tag=relic and price=5..:1..</sb:rule>
      <sb:rule>tag=spell:3..3</sb:rule>
      <sb:rule>tag=spell and price=..4:1..</sb:rule>
      <sb:rule>tag=spell and price=6..:1..</sb:rule>
    </sb:switch>
    <sb:switch id="layout-5" title="Composition 5" group="Composition du marché">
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
    <sb:switch id="layout-6" title="Composition 6" group="Composition du marché">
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
    <sb:pick id="nemesis" title="Némésis" from="kind=nemesis" logs="scenario" />
    <sb:pick id="mage" title="Mage" from="kind=mage" count="1, 2, 3, 4" logs="role" />
    <sb:item id="tier-1" title="Cartes Némésis de base de rang 1" count="1, 3, 5, 8" />
    <sb:item id="tier-2" title="Cartes Némésis de base de rang 2" count="3, 5, 6, 7" />
    <sb:item id="tier-3" title="Cartes Némésis de base de rang 3" count="7" />
    <sb:item id="life" title="Points de vie de chaque joueur" count="10" />
    <sb:item id="gravehold" title="Points de vie de Gravehold" count="30" />
    <sb:condition title="Brama ne joue qu’une fois">card=brama-ae,brama-atd:..1</sb:condition>
    <sb:condition title="Kadir ne joue qu’une fois">card=kadir-ae,kadir-log:..1</sb:condition>
    <sb:condition title="Mist ne joue qu’une fois">card=mist-ae,mist-we:..1</sb:condition>
    <sb:condition title="Xaxos ne joue qu’une fois">card=xaxos-ae,xaxos-tv,xaxos-log,xaxos-ab:..1</sb:condition>
    <sb:condition title="Mazahaedron ne joue qu’une fois">card=mazahaedron-atd,mazahaedron-we:..1</sb:condition>
    <sb:condition title="Thraxir ne joue qu’une fois">card=thraxir-atd,thraxir-o,thraxir-log:..1</sb:condition>
    <sb:condition title="Z'hana ne joue qu’une fois">card=zhana-depths,zhana-o:..1</sb:condition>
    <sb:condition title="Inco ne joue qu’une fois">card=inco-iw,inco-log,inco-ts:..1</sb:condition>
    <sb:condition title="Razra ne joue qu’une fois">card=razra-iw,razra-log:..1</sb:condition>
    <sb:condition title="Claudia ne joue qu’une fois">card=claudia-na,claudia-log:..1</sb:condition>
    <sb:condition title="Gygar ne joue qu’une fois">card=gygar-na,gygar-log:..1</sb:condition>
    <sb:condition title="Lost ne joue qu’une fois">card=lost-na,lost-log:..1</sb:condition>
    <sb:condition title="Soskel ne joue qu’une fois">card=soskel-na,soskel-log:..1</sb:condition>
    <sb:condition title="Talix ne joue qu’une fois">card=talix-na,talix-log:..1</sb:condition>
    <sb:condition title="Taqren ne joue qu’une fois">card=taqren-na,taqren-o,taqren-log:..1</sb:condition>
    <sb:condition title="Malastar ne joue qu’une fois">card=malastar-nameless,malastar-log:..1</sb:condition>
    <sb:condition title="Indira ne joue qu’une fois">card=indira-od,indira-log,indira-btb:..1</sb:condition>
    <sb:condition title="Remnant ne joue qu’une fois">card=remnant-od,remnant-btb:..1</sb:condition>
    <sb:condition title="Nook ne joue qu’une fois">card=nook-sd,nook-log,nook-btb:..1</sb:condition>
    <sb:condition title="Mazra ne joue qu’une fois">card=mazra-ta,mazra-log:..1</sb:condition>
    <sb:condition title="Qu ne joue qu’une fois">card=qu-ta,qu-o,qu-log,qu-ts:..1</sb:condition>
    <sb:condition title="Dezmodia ne joue qu’une fois">card=dezmodia-we,dezmodia-o,dezmodia-log,dezmodia-btb:..1</sb:condition>
    <sb:condition title="Quilius ne joue qu’une fois">card=quilius-we,quilius-tc:..1</sb:condition>
    <sb:condition title="Yan Magda ne joue qu’une fois">card=yan-magda-we,yan-magda-log,yan-magda-tr:..1</sb:condition>
    <sb:condition title="Arachnos ne joue qu’une fois">card=arachnos-o,arachnos-log:..1</sb:condition>
    <sb:condition title="Ilya ne joue qu’une fois">card=ilya-o,ilya-log:..1</sb:condition>
    <sb:condition title="Kel ne joue qu’une fois">card=kel-o,kel-log:..1</sb:condition>
    <sb:turns players="1">Joueur 1, Joueur 1, Joueur 1, Némésis, Némésis</sb:turns>
    <sb:turns players="2">Joueur 1, Joueur 1, Joueur 2, Joueur 2, Némésis, Némésis</sb:turns>
    <sb:turns players="3">Joueur 1, Joueur 2, Joueur 3, Joueur au choix, Némésis, Némésis</sb:turns>
    <sb:turns players="4">Joueur 1, Joueur 2, Joueur 3, Joueur 4, Némésis, Némésis</sb:turns>
  </sb:playbook>
</game>
