// Decks of the made-up games in `game-samples.ts`, as other programs write them.

export const ARENA = `Deck
4 Ember Fox (DSK) 7
2 Tide Caller (FDN) 45
3 Sow // Reap (FDN) 20
2 Mild Miller (FDN) 30
49 Mountain (FDN) 90

Sideboard
1 Borrowed Hour (FDN) 60
`;

export const COD = `<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_deck version="1">
<deckname>Foxes</deckname>
<comments>Go fast</comments>
<zone name="main"><card number="4" name="Ember Fox" setShortName="DSK" collectorNumber="7"/></zone>
<zone name="side"><card number="1" name="Borrowed Hour"/></zone>
</cockatrice_deck>
`;

export const FORGE = '[metadata]\nName=Foxes\n[Main]\n4 Ember Fox|DSK|1\n[Sideboard]\n1 Borrowed Hour|FDN\n';

export const XMAGE =
  'NAME:Foxes\n4 [DSK:7] Ember Fox\nSB: 1 [FDN:60] Borrowed Hour\nLAYOUT MAIN:(1,1)(NONE,false,50)|([DSK:7])\n';

export const O8D = `<?xml version="1.0" encoding="utf-8" standalone="yes"?>
<deck game="aaaaaaaa-0000-4000-8000-000000000000">
<section name="Fleet" shared="False"><card qty="3" id="c1">Tug</card></section>
<section name="Flagship" shared="False"><card qty="1" id="c2">Ferry</card></section>
<notes><![CDATA[Mind the tide]]></notes>
</deck>
`;

export const DEK = `<deck version="0.8">
<meta><game>orchard</game></meta>
<superzone name="Deck">
<card><name id="sp1">Pippin</name><set>Spring</set></card>
<card><name id="sp1">Pippin</name><set>Spring</set></card>
</superzone>
<superzone name="Barn"><card><name id="au2">Cider Press</name><set>Autumn</set></card></superzone>
</deck>
`;
