<?xml version="1.0" encoding="UTF-8"?>
<game id="legendary" revision="1" format_version="1" language="en" country="" xmlns:sb="urn:sideboard:randomizer">
  <game_title>Marvel Legendary</game_title>
  <selection_size>5</selection_size>
  <sb:playbook noun="hero deck" players="1..5" sizes="3, 5, 5, 5, 6" cooperative="true" bgg="129437">
    <sb:pick id="mastermind" title="Mastermind" from="kind=mastermind" first="true" logs="scenario" />
    <sb:pick id="scheme" title="Scheme" from="kind=scheme" first="true" logs="scenario" />
    <sb:pick id="drained" title="Drained mastermind" from="kind=mastermind and card!=dr-doom" first="true" when="card=symbiotic-absorption" />
    <sb:pick id="demons" title="Hero in the villain deck" from="card=jean-grey" first="true" when="card=transform-citizens-into-demons" />
    <sb:pick id="monster-pit" title="Monster Pit" from="card=monsters-unleashed" when="card=clash-of-the-monsters-unleashed" />
    <sb:pick id="villains" title="Villains" from="kind=villains" count="1, 2, 3, 3, 4" />
    <sb:pick id="henchmen" title="Henchmen" from="kind=henchmen" count="1, 1, 1, 2, 2" />
    <sb:pick id="hero-deck-henchmen" title="6 henchmen in the hero deck" from="kind=henchmen" when="card=invade-the-daily-bugle-news-hq" />
    <sb:pick id="villain-deck-hero" title="Hero in the villain deck" from="kind=main" when="card=x-cutioners-song,trap-heroes-in-the-microverse" />
    <sb:pick id="dark-loyalty" title="Hero for Dark Loyalty" from="kind=main" when="card=secret-empire-of-betrayal" />
    <sb:item id="twists" title="Scheme Twists" count="8" />
    <sb:item id="strikes" title="Master Strikes" count="1, 5" />
    <sb:item id="bystanders" title="Bystanders in the villain deck" count="1, 2, 8, 8, 12" />
    <sb:item id="solo-henchmen" title="Cards of the henchman group" count="3, 0" />
    <sb:item id="wounds" title="Wounds in the stack" when="card=the-legacy-virus,clash-of-the-monsters-unleashed,maximum-carnage-venom" count="6, 12, 18, 24, 30" />
    <sb:item id="scheme-setup" title="Whatever else the scheme’s set-up says" />
    <sb:condition title="Dr. Doom always leads Doombot Legion" when="card=dr-doom" players="2..">card=doombot-legion:1..</sb:condition>
    <sb:condition title="Loki always leads Enemies of Asgard" when="card=loki" players="2..">card=enemies-of-asgard:1..</sb:condition>
    <sb:condition title="Magneto always leads Brotherhood" when="card=magneto" players="2..">card=brotherhood:1..</sb:condition>
    <sb:condition title="Red Skull always leads HYDRA" when="card=red-skull" players="2..">card=hydra:1..</sb:condition>
    <sb:condition title="Apocalypse always leads Four Horsemen" when="card=apocalypse" players="2..">card=four-horsemen:1..</sb:condition>
    <sb:condition title="Kingpin always leads Streets of New York" when="card=kingpin" players="2..">card=streets-of-new-york:1..</sb:condition>
    <sb:condition title="Mephisto always leads Underworld" when="card=mephisto" players="2..">card=underworld:1..</sb:condition>
    <sb:condition title="Mr. Sinister always leads Marauders" when="card=mr-sinister" players="2..">card=marauders:1..</sb:condition>
    <sb:condition title="Stryfe always leads Mutant Liberation Front" when="card=stryfe" players="2..">card=mutant-liberation-front:1..</sb:condition>
    <sb:condition title="Galactus always leads Heralds of Galactus" when="card=galactus" players="2..">card=heralds-of-galactus:1..</sb:condition>
    <sb:condition title="Mole Man always leads Subterranea" when="card=mole-man" players="2..">card=subterranea:1..</sb:condition>
    <sb:condition title="Carnage always leads Maximum Carnage" when="card=carnage" players="2..">card=maximum-carnage:1..</sb:condition>
    <sb:condition title="Mysterio always leads Sinister Six" when="card=mysterio" players="2..">card=sinister-six:1..</sb:condition>
    <sb:condition title="Supreme Intelligence of the Kree always leads Kree Starforce" when="card=supreme-intelligence-of-the-kree" players="2..">card=kree-starforce:1..</sb:condition>
    <sb:condition title="Thanos always leads Infinity Gems" when="card=thanos" players="2..">card=infinity-gems:1..</sb:condition>
    <sb:condition title="Arnim Zola always leads Zola’s Creations" when="card=arnim-zola" players="2..">card=zolas-creations:1..</sb:condition>
    <sb:condition title="Baron Heinrich Zemo always leads Masters of Evil (WWII)" when="card=baron-heinrich-zemo" players="2..">card=masters-of-evil-wwii:1..</sb:condition>
    <sb:condition title="Evil Deadpool always leads Evil Deadpool Corpse" when="card=evil-deadpool" players="2..">card=evil-deadpool-corpse:1..</sb:condition>
    <sb:condition title="Macho Gomez always leads Deadpool’s “Friends”" when="card=macho-gomez" players="2..">card=deadpools-friends:1..</sb:condition>
    <sb:condition title="Charles Xavier, Professor of Crime always leads X-Men Noir" when="card=charles-xavier-professor-of-crime" players="2..">card=x-men-noir:1..</sb:condition>
    <sb:condition title="The Goblin, Underworld Boss always leads Goblin’s Freak Show" when="card=the-goblin-underworld-boss" players="2..">card=goblins-freak-show:1..</sb:condition>
    <sb:condition title="Fin Fang Foom always leads Monsters Unleashed" when="card=fin-fang-foom" players="2..">card=monsters-unleashed:1..</sb:condition>
    <sb:condition title="Pagliacci always leads Wrecking Crew" when="card=pagliacci" players="2..">card=wrecking-crew:1..</sb:condition>
    <sb:condition title="Morgan Le Fay always leads Queen’s Vengeance" when="card=morgan-le-fay" players="2..">card=queens-vengeance:1..</sb:condition>
    <sb:condition title="Ultron always leads Ultron’s Legacy" when="card=ultron" players="2..">card=ultrons-legacy:1..</sb:condition>
    <sb:condition title="Hybrid always leads Life Foundation" when="card=hybrid" players="2..">card=life-foundation:1..</sb:condition>
    <sb:condition title="Poison Thanos always leads Poisons" when="card=poison-thanos" players="2..">card=poisons:1..</sb:condition>
    <sb:condition title="Hydra High Council always leads Hydra Elite" when="card=hydra-high-council" players="2..">card=hydra-elite:1..</sb:condition>
    <sb:condition title="Hydra Super-Adaptoid always leads A.I.M., Hydra Offshoot" when="card=hydra-super-adaptoid" players="2..">card=a-i-m-hydra-offshoot:1..</sb:condition>
    <sb:condition title="Hela, Goddess of Death always leads Omens of Ragnarok" when="card=hela-goddess-of-death" players="2..">card=omens-of-ragnarok:1..</sb:condition>
    <sb:condition title="Malekith the Accursed always leads Dark Council" when="card=malekith-the-accursed" players="2..">card=dark-council:1..</sb:condition>
    <sb:condition title="Belasco, Demon Lord of Limbo always leads Demons of Limbo" when="card=belasco-demon-lord-of-limbo" players="2..">card=demons-of-limbo:1..</sb:condition>
    <sb:condition title="Emma Frost, The White Queen always leads Hellions" when="card=emma-frost-the-white-queen" players="2..">card=hellions:1..</sb:condition>
    <sb:condition title="Two schemes are not for one player" players="1">card=super-hero-civil-war,negative-zone-prison-breakout:..0</sb:condition>
    <sb:condition title="Secret Invasion of the Skrull Shapeshifters needs Skrulls" when="card=secret-invasion-of-the-skrull-shapeshifters">card=skrulls:1..</sb:condition>
    <sb:condition title="Organized Crime Wave needs Maggia Goons" when="card=organized-crime-wave">card=maggia-goons:1..</sb:condition>
    <sb:condition title="Splice Humans with Spider DNA needs Sinister Six" when="card=splice-humans-with-spider-dna">card=sinister-six:1..</sb:condition>
    <sb:condition title="Forge the Infinity Gauntlet needs Infinity Gems" when="card=forge-the-infinity-gauntlet">card=infinity-gems:1..</sb:condition>
    <sb:condition title="The Kree-Skrull War needs Kree Starforce" when="card=the-kree-skrull-war">card=kree-starforce:1..</sb:condition>
    <sb:condition title="The Kree-Skrull War needs Skrulls" when="card=the-kree-skrull-war">card=skrulls:1..</sb:condition>
    <sb:condition title="The Demon Bear Saga needs Demons of Limbo" when="card=the-demon-bear-saga">card=demons-of-limbo:1..</sb:condition>
    <sb:condition title="The scheme needs Deadpool" when="card=deadpool-kills-the-marvel-universe,deadpool-writes-a-scheme">card=deadpool,deadpool-deadpool:1..</sb:condition>
    <sb:condition title="The scheme needs one of the Mercs for Money" when="card=everybody-hates-deadpool">card=deadpool-deadpool,slapstick,solo,stingray:1..</sb:condition>
    <sb:condition title="The scheme needs Hydra Elite or A.I.M., and not both" when="card=s-h-i-e-l-d-vs-hydra-war">card=hydra-elite,a-i-m-hydra-offshoot:1</sb:condition>
    <sb:change when="card=secret-invasion-of-the-skrull-shapeshifters,detonate-the-helicarrier" count="6" />
    <sb:change when="card=divide-and-conquer" count="7" />
    <sb:change when="card=go-back-in-time-to-slay-heroes-ancestors" count="8" />
    <sb:change when="card=super-hero-civil-war,deadpool-kills-the-marvel-universe" players="2" count="4" />
    <sb:change when="card=age-of-ultron" players="4.." by="1" />
    <sb:change when="card=hydra-helicarriers-hunt-heroes" by="1" />
    <sb:change when="card=steal-the-weaponized-plutonium,change-the-outcome-of-wwii,symbiotic-absorption,superhuman-baseball-game" step="villains" by="1" />
    <sb:change when="card=deadpool-wants-a-chimichanga" players="3.." step="villains" by="1" />
    <sb:change when="card=five-families-of-crime" step="villains" by="2" />
    <sb:change when="card=negative-zone-prison-breakout,hypnotize-every-human,invasion-of-the-venom-symbiotes" step="henchmen" by="1" />
    <sb:change when="card=midtown-bank-robbery,deadpool-wants-a-chimichanga" step="bystanders" count="12" />
    <sb:change when="card=replace-earths-leaders-with-killbots" step="bystanders" count="18" />
    <sb:change when="card=transform-citizens-into-demons,x-cutioners-song,hypnotize-every-human" step="bystanders" count="0" />
    <sb:change when="card=replace-earths-leaders-with-killbots" step="twists" count="5" />
    <sb:change when="card=bathe-the-earth-in-cosmic-rays,the-unbreakable-enigma-code,deadpool-wants-a-chimichanga,deadpool-writes-a-scheme,everybody-hates-deadpool,silence-the-witnesses,paralyzing-venom" step="twists" count="6" />
    <sb:change when="card=portals-to-the-dark-dimension,invincible-force-field,weave-a-web-of-lies,brainwash-the-military,change-the-outcome-of-wwii,s-h-i-e-l-d-vs-hydra-war" step="twists" count="7" />
    <sb:change when="card=go-back-in-time-to-slay-heroes-ancestors,pull-earth-into-medieval-times,war-of-the-frost-giants,superhuman-baseball-game" step="twists" count="9" />
    <sb:change when="card=clash-of-the-monsters-unleashed,maximum-carnage-venom,the-dark-world-of-svartalfheim" step="twists" count="10" />
    <sb:change when="card=age-of-ultron,trap-heroes-in-the-microverse,symbiotic-absorption,hail-hydra,secret-empire-of-betrayal,asgardian-test-of-worth,ragnarok-twilight-of-the-gods,crash-the-moon-into-the-sun" step="twists" count="11" />
    <sb:change when="card=super-hero-civil-war" step="twists" count="8, 8, 8, 5" />
    <sb:change when="card=deadpool-kills-the-marvel-universe" step="twists" count="6, 6, 6, 5" />
    <sb:change when="card=unite-the-shards" step="twists" count="6, 7, 8, 9, 10" />
    <sb:change when="card=transform-commuters-into-giant-ants" step="twists" count="7, 8, 9, 10, 11" />
    <sb:change when="card=trapped-in-the-insane-asylum" step="twists" count="3, 5, 7, 9, 11" />
  </sb:playbook>
</game>
