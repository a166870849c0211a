<?xml version="1.0" encoding="UTF-8"?>
<setting id="1">
  <name>The Drowned Bell</name>
  <clock>412-7-13-18:30:0</clock>
  <groups>
    <group id="1">
      <name>The party</name>
    </group>
    <group id="2">
      <name>Fen wolves</name>
    </group>
    <group id="3">
      <name>In the abbey</name>
    </group>
  </groups>
  <entities>
    <entity id="1">
      <kind>pc</kind>
      <name>Mira Vale</name>
      <number>1</number>
      <groupId>1</groupId>
      <hp>21</hp>
      <maxHp>24</maxHp>
      <initiativeDice>d20+3</initiativeDice>
      <movement>onland:12,swim:4</movement>
      <location>out:/0,0,0,0,1,Reedwick</location>
      <fields>[Calling]=Ranger [Armour]=14 [Attack]=+5 [Damage]=d8+3</fields>
      <notes>Grew up on the fen, and knows which lights not to follow.</notes>
    </entity>
    <entity id="2">
      <kind>pc</kind>
      <name>Brother Osk</name>
      <number>2</number>
      <groupId>1</groupId>
      <hp>27</hp>
      <maxHp>27</maxHp>
      <initiativeDice>d20</initiativeDice>
      <movement>onland:9</movement>
      <location>out:/0,0,0,0,1,Reedwick</location>
      <fields>[Calling]=Cleric [Armour]=17 [Attack]=+4 [Damage]=d6+2</fields>
      <notes>The last of the abbey’s order. He cannot swim.</notes>
    </entity>
    <entity id="3">
      <kind>pc</kind>
      <name>Tansy</name>
      <number>3</number>
      <groupId>1</groupId>
      <size>S</size>
      <hp>15</hp>
      <maxHp>16</maxHp>
      <initiativeDice>d20+4</initiativeDice>
      <movement>onland:9,swim:3</movement>
      <location>out:/0,0,0,0,1,Reedwick</location>
      <fields>[Calling]=Thief [Armour]=13 [Attack]=+5 [Damage]=d6+3</fields>
      <notes>Owes money in Eel Hollow.</notes>
    </entity>
    <entity id="4">
      <kind>monster</kind>
      <name>Fen wolf 1</name>
      <number>1</number>
      <groupId>2</groupId>
      <hp>11</hp>
      <maxHp>11</maxHp>
      <initiativeDice>d20+2</initiativeDice>
      <movement>onland:18,swim:6</movement>
      <location>out:/0,0,0,0,1,Reedwick</location>
      <fields>[Armour]=12 [Attack]=+4 [Damage]=2d4+1</fields>
      <notes>Comes up the boardwalk at dusk.</notes>
    </entity>
    <entity id="5">
      <kind>monster</kind>
      <name>Fen wolf 2</name>
      <number>1</number>
      <groupId>2</groupId>
      <hp>9</hp>
      <maxHp>9</maxHp>
      <initiativeDice>d20+2</initiativeDice>
      <movement>onland:18,swim:6</movement>
      <location>out:/0,0,0,0,1,Reedwick</location>
      <fields>[Armour]=12 [Attack]=+4 [Damage]=2d4+1</fields>
    </entity>
    <entity id="6">
      <kind>monster</kind>
      <name>The Ringer</name>
      <number>2</number>
      <groupId>3</groupId>
      <size>L</size>
      <hp>48</hp>
      <maxHp>48</maxHp>
      <initiativeDice>d20-1</initiativeDice>
      <movement>onland:6,swim:12</movement>
      <location>in:/7.5,2.59808,0,0,4,Sunken Abbey/4;Sunken Abbey;0;Crypt/0,0,15,2.5,0</location>
      <fields>[Armour]=15 [Attack]=+6 [Damage]=2d8</fields>
      <notes>Stops if it is told that the flood is over.</notes>
      <secret>true</secret>
    </entity>
    <entity id="7">
      <kind>device</kind>
      <name>Lantern of Still Water</name>
      <number>1</number>
      <groupId>3</groupId>
      <size>S</size>
      <location>in:/7.5,2.59808,0,0,4,Sunken Abbey/4;Sunken Abbey;0;Vestry/0,0,3,-2,0</location>
      <fields>[Charges]=3</fields>
      <notes>Water in its light bears weight.</notes>
      <secret>true</secret>
    </entity>
    <entity id="8">
      <kind>phenomenon</kind>
      <name>The tolling</name>
      <number>1</number>
      <groupId>3</groupId>
      <location>out:/7.5,2.59808,0,0,4,Sunken Abbey</location>
      <fields>[When]=Midnight</fields>
      <notes>Heard for ten miles.</notes>
    </entity>
    <entity id="9">
      <kind>vendor</kind>
      <name>Widow Crake</name>
      <number>1</number>
      <location>out:/0,0,0,0,1,Reedwick</location>
      <fields>[Rope]=1 gp [Lamp oil]=2 sp [Punt]=30 gp</fields>
      <notes>Chandler. Gives no credit.</notes>
    </entity>
  </entities>
  <effects>
    <effect id="1">
      <name>Blessing</name>
      <number>1</number>
      <source>The shrine at Reedwick</source>
      <casterId>2</casterId>
      <affectedIds>1 2 3</affectedIds>
      <begins>412-7-13-18:0:0</begins>
      <seconds>3600</seconds>
      <changes>[Attack]=+1</changes>
    </effect>
    <effect id="2">
      <name>Night fog</name>
      <number>2</number>
      <states>Sight is ten paces</states>
      <begins>412-7-13-22:0:0</begins>
      <seconds>28800</seconds>
    </effect>
  </effects>
  <hoards>
    <hoard id="1">
      <name>The wolves’ den</name>
      <booty>(4d6x10)cp (3d6x5)sp (4d6+20)gp (d3)gem:10gp misc:silver_whistle:5gp</booty>
    </hoard>
    <hoard id="2">
      <name>The abbey’s offerings</name>
      <booty>(2d4x100)sp (3d6x10)gp (d6)pp (d4)gem:(d6x10)gp jewelry:120gp possession:1</booty>
    </hoard>
  </hoards>
  <purses>
    <purse id="1">
      <name>Mira Vale</name>
      <ownerId>1</ownerId>
      <money>gp:0,8,0,13,0</money>
    </purse>
    <purse id="2">
      <name>Brother Osk</name>
      <ownerId>2</ownerId>
      <money>gp:0,0,0,15,0</money>
    </purse>
    <purse id="3">
      <name>Tansy</name>
      <ownerId>3</ownerId>
      <money>gp:0,0,0,15,0</money>
      <goods>gem:10gp</goods>
    </purse>
  </purses>
  <ledger>
    <payment id="1">
      <at>412-7-13-11:0:0</at>
      <purse>Mira Vale</purse>
      <text>The reeve’s advance</text>
      <standard>gold</standard>
      <amount>3000</amount>
    </payment>
    <payment id="2">
      <at>412-7-13-11:0:0</at>
      <purse>Brother Osk</purse>
      <text>The reeve’s advance</text>
      <standard>gold</standard>
      <amount>3000</amount>
    </payment>
    <payment id="3">
      <at>412-7-13-11:0:0</at>
      <purse>Tansy</purse>
      <text>The reeve’s advance</text>
      <standard>gold</standard>
      <amount>3000</amount>
    </payment>
    <payment id="4">
      <at>412-7-13-15:30:0</at>
      <purse>Mira Vale</purse>
      <text>Rope and lamp oil</text>
      <standard>gold</standard>
      <amount>-320</amount>
    </payment>
  </ledger>
  <journal>
    <entry id="1">
      <at>412-7-11-17:0:0</at>
      <text>Sheltered at Alder Mill. The miller swears that he has heard a bell under the water.</text>
    </entry>
    <entry id="2">
      <at>412-7-13-11:0:0</at>
      <text>The reeve of Reedwick offers 200 gp to silence the bell, and pays 45 in advance.</text>
    </entry>
    <entry id="3">
      <at>412-7-13-18:30:0</at>
      <text>Something is howling on the boardwalk.</text>
    </entry>
  </journal>
  <places>
    <place id="1">
      <name>Reedwick</name>
      <x>0</x>
      <y>0</y>
      <notes>A market town on stilts. The reeve pays for news of the bell.</notes>
      <visited>true</visited>
    </place>
    <place id="2">
      <name>Heron Ferry</name>
      <x>3.5</x>
      <y>0.86603</y>
      <notes>The ferrywoman takes a silver a head, and will not cross after dark.</notes>
    </place>
    <place id="3">
      <name>Alder Mill</name>
      <x>1</x>
      <y>3.4641</y>
      <notes>The miller heard the bell twice last week.</notes>
      <visited>true</visited>
    </place>
    <place id="4">
      <name>Sunken Abbey</name>
      <x>7.5</x>
      <y>2.59808</y>
      <notes>Half under water. The bell hangs in the crypt, not in the tower.</notes>
    </place>
    <place id="5">
      <name>Gallows Hill</name>
      <x>4.5</x>
      <y>4.33013</y>
      <notes>Dry ground, and a view of the whole fen.</notes>
    </place>
    <place id="6">
      <name>Eel Hollow</name>
      <x>6.5</x>
      <y>-0.86603</y>
      <notes>Where the smugglers keep their boats.</notes>
      <secret>true</secret>
    </place>
  </places>
  <routes>
    <route id="1">
      <fromId>1</fromId>
      <toId>2</toId>
    </route>
    <route id="2">
      <fromId>1</fromId>
      <toId>3</toId>
    </route>
    <route id="3">
      <fromId>3</fromId>
      <toId>5</toId>
    </route>
    <route id="4">
      <fromId>5</fromId>
      <toId>4</toId>
    </route>
    <route id="5">
      <fromId>2</fromId>
      <toId>5</toId>
    </route>
    <route id="6">
      <fromId>2</fromId>
      <toId>4</toId>
      <mode>swim</mode>
      <speed>4</speed>
    </route>
    <route id="7">
      <fromId>2</fromId>
      <toId>6</toId>
      <secret>true</secret>
    </route>
  </routes>
  <shapes>
    <shape id="1">
      <kind>polygon</kind>
      <points>4.1 0.9 4.6 0.1 5.8 -0.1 7.2 0.3 8.3 1.1 8.6 2.1 8 2.3 6.9 2.1 6.2 2.7 5.2 2.5 4.4 1.8</points>
      <colour>#2f6690</colour>
      <fill>true</fill>
    </shape>
    <shape id="2">
      <kind>polyline</kind>
      <points>0.6 4.5 1.5 3.9 1.9 2.9 2.6 2.3 3.5 2.1 4.4 1.8</points>
      <colour>#2f6690</colour>
    </shape>
    <shape id="3">
      <kind>polygon</kind>
      <points>-0.9 1.5 -0.2 1.1 0.9 1.3 1.5 2 1.2 2.7 0.2 3 -0.7 2.5</points>
      <colour>#3d6b35</colour>
      <fill>true</fill>
    </shape>
    <shape id="4">
      <kind>arc</kind>
      <points>4.5 4.1 5.3 4.3 3.7 4.3</points>
      <colour>#7a5a2e</colour>
    </shape>
    <shape id="5">
      <kind>text</kind>
      <points>6 0.9</points>
      <colour>#2f6690</colour>
      <text>The Mere</text>
    </shape>
    <shape id="6">
      <kind>text</kind>
      <points>-0.75 1.9</points>
      <colour>#3d6b35</colour>
      <text>Alder Carr</text>
    </shape>
    <shape id="7">
      <placeId>4</placeId>
      <kind>box</kind>
      <points>0 0 12 5</points>
      <colour>#7a5a2e</colour>
      <fill>true</fill>
      <text>Nave</text>
    </shape>
    <shape id="8">
      <placeId>4</placeId>
      <kind>box</kind>
      <points>1 -3.5 5 0</points>
      <colour>#7a5a2e</colour>
      <fill>true</fill>
      <text>Vestry</text>
    </shape>
    <shape id="9">
      <placeId>4</placeId>
      <kind>box</kind>
      <points>12 -1 18 6</points>
      <colour>#2f6690</colour>
      <fill>true</fill>
      <text>Crypt</text>
      <secret>true</secret>
    </shape>
    <shape id="10">
      <placeId>4</placeId>
      <kind>circle</kind>
      <points>8 2.5 9 2.5</points>
      <colour>#2f6690</colour>
      <fill>true</fill>
    </shape>
    <shape id="11">
      <placeId>4</placeId>
      <kind>text</kind>
      <points>7.4 0.7</points>
      <colour>#2a2319</colour>
      <text>Font</text>
    </shape>
  </shapes>
  <pictures>
    <picture id="1">
      <name>Seal of Reedwick</name>
      <category>Seals</category>
      <data>
iVBORw0KGgoAAAANSUhEUgAAAIAAAACACAMAAAD04JH5AAAAOVBMVEWcOhmcOhmcOxqcOxmcOhqdOxucOhqdOxqmTi62bk+/gGPW
rpLYspffwKXky7Ds3MLy6M/Gj3KvX0CWLmW8AAAAB3RSTlMBK3eZxt9SAyWFEgAABvtJREFUeNrtW+vWqygMPdZqQQXE93/YQVQI
EUmw9sxasyY/vku1ZpPshAjhz5//5ZY0r7Z9d133ceJ+tW37apq/pLtv28+FtG3/84F3H0La9meWYGjfpPsFhqZnat8xPO2LOvWb
GR5U31arf9QT7R3tOyMfUN9knyzkME5KazPPRms1WSvFT7jQZIYvrZqzoqw83/3+yg8n54tBmVWXVuMgxSLcsIUQi7Sj0h7ENJws
8bo/fKxeTqt2fWFuIa0HMWI73DUC8r4YTX6EqYUmd5Ox6U33mIC879QbbYvag5dWM6R33giH1PzjOviF1r7JspohBfv+Sv9gatRv
/lohJG64T7/FUWti2P5sBQVBdxVUTPS7sWhZq34VqZER2Agg/QV+So0frDMCNB0TARy/NLOucj7yg57NUO0FoN9yvF+6QUyJAVkI
gP7xvvnhGEaAoEb/iv4W+5AbnBXjf2Q+iPnP0c9UB18WgYFUJHIiCAA160f0+6Go+F/D1D85/Q8BWBEAL5QQRAeMif2vkAzOTXr4
UCKEAUzsOPoddxnhP22V0ETfucB4uqxQogMGFv+HoxZjxKqET2woAzif0Xb9fHQoBhk3W+DTi0jog37FsernE8tRzt2O1eHvfIUU
UpBlBmAdAGewQMSu6ICFRcB6AI4GRScApJwJQFgdAbCKRWfZSJaCASzw1bX4EhkKA4IAQzuH4sEAwYlAidWvQgfOAMZWMAAdAWP+
1Yz23BR5+Lo2AGnLi1dDRj4QIBlc5IARlg9V42chmKKZ+rwBNBmCo7kGQHphiQZOckGYBWgGyLkoFHxggiZDQTdtUk8o6ydDeIks
eGU8IMkHEAagY1iHO7qMBybSiYoCQI0AODn64HV4gCxDF0o/yQIQ5zEO3vsnA0lBSwOgbDiFlBlL9PO1aw+SQrMojPKUhcgsKGj9
nGccfzYoCOkYGDgAaCseNGkRAEv6j0EBmgRRzRtlAUUG8cgBQOfSY8roUBYw5ETI4CDNQkCClIOCrkUfAeCekmaCA4CkZ1PDAUCW
qDEb95UcpGYiJoAxKGr/HQAWAej2KKCDgJWH6Jou5ELRVkbhQwAWFIcHAM345iMAYrixAIAPyWpkE9qQIVKTuZCGzsrEdC52ZccF
AOKLx4oIJWQ6uQ2Ap598Ds7Fxz/kVMAMApIEVy4gAbDmwlWIlytMQm4Ysg0QB5iX6zxQLmiZMUDHwWJSAMdcMJV9xzfATFT3sSyt
moyYMchgwRAu1wBg1aNRSpXpGK62yXtRsSARvFokOqHAJ4UKkqMmFKViilWMQSk+66BI84ebCNgpgEEDkIcQAMVZId43Ebaf0r0s
q82eC3tz4VSW19RkqVgG5XPWPNRgAPSrGR7KTri6rS1cFNe8nOIn7cJZrg8CKBAWCI4P6NfzRCLhar41nF/Pw2zAWSXNATA138ot
UByp6GOqdgrDelENbJFbJmviI2vi4BYJbQwasFAYlulMVRzcCcPsMl1cqKRXalMbKGNUVRCCUIe7JhVLtV8KWInML1ZfzQdysMP1
UKVcG6sY+sXFYjWxXC8PvmfN7a+uXW0T7Ywpbu2grbvChoWAU7HCO9oLXLyl2j1ADOKdu7BlM2IWbFTXox03VTZzVa1XzfnqgDKr
ut6ygVsWiSV9KbbbTVgzJ40xwmPa27a2ZjN0FT0r5Mzz1iXYtUrSoQOgscaAx6dBdNUcbWQeT2ICsG2X2bnsMrd5BCm1do9YO+qC
R0ab8Zct7NpBExAbZwnrFGaduL4qwVJ+toWAvXnNiMrVFegq3DfNN1H04FaqxHB5ycrS1XNeorfvkwaGrxuYsDAaGEALh7x6xxfy
3MC7fjbQS3OMFo5YmKxsziAQR9eKSD8zM9VzthjDaGKBfVxjhojg/dyWPjvPWovmtfGATj5xbqTyOVHt8e8TntiCTlkbP/OBiDKw
m2Njfu+4rVQaI5BQhc//KlXr4fnfKYA1quKjiI4+0Mym8CtunFoyhhc5Z+z+r2hmS9qJC+18YszTcT7TUUL71zUUFhsafUCePxtw
QNq0pZLWX9/SWRLf0hmfwGsuTppa9c2e3k3Wplb4dW5bLRyCYnXo5Idv5zSS+I3FuLG56p31kOF2YzNCIG61dq+mS3oya1q7/+Dm
dudKVQVhDVPzRXM7RuDDXv3V9n58wMEXxLwDDj5DoztvnffBRzz8jHPviMfdkzbpKQvxkdNWEedBCOknyvMb2hcnfV4nLXZL+NrN
hXIRTtycvJSP+Xx13Cp30Gmx/i3svHischT5+sBZ/pxdOOq1UvOXR71WaW9PR48d+evv6X/yxCH3tOcPRh+sUHXs8P2L47cN9+Dl
Tw697hhoV3T9rw9AN6/3FYofnjnG0vfJ0e+uffW/PnT9n5V/AITvp+oofSUdAAAAAElFTkSuQmCC
      </data>
    </picture>
  </pictures>
  <handouts>
    <handout id="1">
      <name>Character sheet</name>
      <template>
# The parameter "who" names the character.
set hero $find(characters, who)
if $not(hero)
  paragraph "The campaign has no character called " who "."
else
  title hero.name
  heading 1 hero.name
  paragraph
  italic $campaign ", " $date

  table "Hit points" "Size" "Speed" "Where"
  row hero.hp
  text " of " hero.maxHp
  cell hero.size
  cell hero.speeds
  cell hero.where

  heading 2 "Traits"
  for trait in hero.fields
    row
    cell
    bold trait.name
    cell trait.value
  end

  if hero.effects
    heading 2 "Under the effect of"
    for effect in hero.effects
      item effect.name ": " effect.status
    end
  end

  if hero.purse
    heading 2 "Belongings"
    item hero.purse.coins
    for thing in hero.purse.goods
      item thing
    end
  end

  heading 2 "Notes"
  paragraph hero.notes
end
      </template>
      <params>[who]=Mira Vale</params>
    </handout>
    <handout id="2">
      <name>Treasure report</name>
      <template>
heading 1 "Treasure report"
region "summary"
contents

heading 2 "Purses"
table "Purse" "Coins" "Valuables"
for purse in purses
  row purse.name purse.coins purse.goods
  key "names" purse.name
end

heading 2 "Still to share"
set unshared "no"
for hoard in hoards
  if hoard.rolled
    if hoard.items
      item hoard.name ": " hoard.items
      set unshared "yes"
    end
  end
end
if $not(unshared)
  paragraph "Nothing."
end

heading 2 "Ledger"
bookmark "ledger"
table "When" "Purse" "For" "Amount"
for line in ledger
  row line.when line.purse line.text line.amount
  key "names" line.purse
end

heading 2 "Index"
index "names"

into "summary"
  paragraph "On " $date " the purses hold "
  bold $wealth
  text " in coin. The "
  link "ledger" "ledger"
  text " says how it came and went."
end
      </template>
    </handout>
    <handout id="3">
      <name>The reeve’s letter</name>
      <template>
heading 1 "To whoever has dry boots"
paragraph "A bell rings under the fen at night, and the water stands higher each time. The town will pay "
bold "two hundred in gold"
text " to those who silence it."
paragraph "Take the ferry if it runs. If it does not, go round by the mill and keep to the causeway."
paragraph
italic "The Reeve of Reedwick"
picture "Seal of Reedwick"
heading 2 "The way there"
map
      </template>
    </handout>
  </handouts>
  <savedRolls>
    <savedRoll id="1">
      <name>Mira’s bow</name>
      <dice>d20+5</dice>
    </savedRoll>
    <savedRoll id="2">
      <name>Wolf bite</name>
      <dice>2d4+1</dice>
    </savedRoll>
    <savedRoll id="3">
      <name>With advantage</name>
      <dice>2d20kh1</dice>
    </savedRoll>
    <savedRoll id="4">
      <name>A new ability</name>
      <dice>4d6kh3</dice>
    </savedRoll>
  </savedRolls>
  <rollTables>
    <rollTable id="1">
      <name>On the fen</name>
      <dice>2d6</dice>
    </rollTable>
    <rollTable id="2">
      <name>In the reeds</name>
    </rollTable>
  </rollTables>
  <tableRows>
    <tableRow id="1">
      <tableId>1</tableId>
      <low>2</low>
      <high>3</high>
      <text>A den in the bank, with d2 wolves at home</text>
      <monsterId>4</monsterId>
      <count>d2</count>
      <hoardId>1</hoardId>
    </tableRow>
    <tableRow id="2">
      <tableId>1</tableId>
      <low>4</low>
      <high>6</high>
      <text>d4+1 fen wolves, 3d6x10 paces behind</text>
      <monsterId>4</monsterId>
      <count>d4+1</count>
    </tableRow>
    <tableRow id="3">
      <tableId>1</tableId>
      <low>7</low>
      <high>7</high>
      <text>Nothing but wind and water</text>
    </tableRow>
    <tableRow id="4">
      <tableId>1</tableId>
      <low>8</low>
      <high>9</high>
      <text>An eel catcher, who will talk for d6 silver</text>
    </tableRow>
    <tableRow id="5">
      <tableId>1</tableId>
      <low>10</low>
      <high>12</high>
      <text>Something is caught in the reeds</text>
      <nextTableId>2</nextTableId>
    </tableRow>
    <tableRow id="6">
      <tableId>2</tableId>
      <weight>3</weight>
      <text>A boot, with 2d6 coppers in its toe</text>
    </tableRow>
    <tableRow id="7">
      <tableId>2</tableId>
      <weight>2</weight>
      <text>A punt with a hole in it</text>
    </tableRow>
    <tableRow id="8">
      <tableId>2</tableId>
      <weight>1</weight>
      <text>A bell rope, still wet</text>
    </tableRow>
  </tableRows>
  <messages>
    <message id="1">
      <from>dm:/1/0/1/console</from>
      <to>pc:/0/1/1/console/order</to>
      <content>[shown]=true</content>
    </message>
  </messages>
</setting>
