# The nouns whose gender is known. Any other goes without an article, as a name does.
#
#   Ghul+e:ghoul      The plural is Ghule, and a card's "Ghoul" is told as one.
#   Wolf/Wölfe        A plural that is no mere ending.
#   Sand              It has no plural, and takes no "ein".
#   Riese+n           Under `weak`, the plural is also the form of every case but the nominative.
#
# A compound goes by its last part, so Kriegshammer needs no entry. An English name of several words stays as it is,
# and takes the gender of its noun: das Frost Giant Skeleton.

creatures:
  m: >
    Allip+s:allip Pavian+e:baboon Barghest+e:barghest Bodak+s:bodak Boggard+s:boggard Verschlinger+:devourer Gazer+:gazer
    Flammenschädel+:flameskull Gremlin+s:gremlin Schlüpfling+e:hatchling Höllenhund+e:hellhound Hulk+s:hulk Schakal+e:jackal
    Lauerer+:lurker Mykonid+s:myconid Schnitter+:reaper Strauch/Sträucher:shrub Spectator+s:spectator Tentakel+:tentacle
    Archon+s:archon Cambion+s:cambion Deva+s:deva Jünger+:disciple Dragoner+:dragoon Schinder+:flayer Grimlock+s:grimlock
    Legionär+e:legionnaire Bergarbeiter+:miner Häftling+e:prisoner Reaver+:reaver Sklavenhändler+:slaver Knecht+e:thrall
    Aboleth+s:aboleth Ankheg+s:ankheg Dachs+e:badger Käfer+:beetle Behemoth+s:behemoth Behir+e:behir
    Betrachter+:beholder Eber+:boar Keiler+ Bomber+:bomber Landhai+e:bulette Hundertfüßer+:centipede Kriecher+:crawler
    Kreuzer+:cruiser Würfel+:cube Decimator+s:decimator Demilich+s:demilich Teufel+:devil Dinosaurier+:dinosaur
    Hund+e:dog,hound Drake+s:drake Dretch+s:dretch Drider+:drider Adler+:eagle Aal+e:eel Elementar+e:elemental
    Elch+e:elk Ettercap+s:ettercap Unhold+e:fiend Frachter+:freighter Pilz+e:fungus Gargoyle+s:gargoyle Grul+e:ghast
    Geist+er:ghost,spirit Ghul+e:ghoul Golem+s:golem Grick+s:grick Greif+e:griffon Wächter+:guardian,sentinel
    Habicht+e:hawk Schrecken+:horror Imp+s:imp Abfangjäger+:interceptor Egel+:leech Magen+s:magen Mantikor+e:manticore
    Mastiff+s:mastiff Mech+s:mech Mephit+s:mephit Mimic+s:mimic Mimik+s Nothic+s:nothic Schlick+e:ooze Otyugh+s:otyugh
    Panther+:panther Pudding+s:pudding Quasit+s:quasit Rakshasa+s:rakshasa Rancor+s:rancor Raptor+en:raptor
    Wiedergänger+:revenant Roboter+:robot Roc+s:roc Roper+:roper Skorpion+e:scorpion Schemen+:shade Schatten+:shadow
    Schlurfer+:shambler Hai+e:shark Schleim+e:slime Gleiter+:speeder Pirscher+:stalker Sternenjäger+:starfighter
    Schwarm/Schwärme:swarm Panzer+:tank Tiger+:tiger Transporter+:transport Baumhirte+n:treant Troll+e:troll
    Läufer+:walker Wolf/Wölfe:wolf Worg+e:worg Warg+e Wurm/Würmer:worm Wyrm+e:wyrm Nestling+e:wyrmling Wyvern+:wyvern
    Yeti+s:yeti Zombie+s:zombie Wight+s:wight Todesalb+e:wraith Moderhügel+:mound Vogel/Vögel:bird Stier+e:bull
    Erzmagier+:archmage Berserker+:berserker Boss+e:boss Rohling+e:brute Grottenschrat+e:bugbear Captain+s:captain
    Kapitän+e Hauptmann/Hauptleute Champion+s:champion Häuptling+e:chief,chieftain Bürger+:citizen,commoner
    Commander+:commander Commando+s:commando Deserteur+e:deserter Drow+:drow Duergar+:duergar Zwerg+e:dwarf
    Vollstrecker+:enforcer Ettin+s:ettin Fanatiker+:fanatic Kämpfer+:fighter Gladiator+en:gladiator Gnoll+e:gnoll
    Gnom+e:gnome Goblin+s:goblin Halbling+e:halfling Hobgoblin+s:hobgoblin Jäger+:hunter Inquisitor+en:inquisitor
    Ritter+:knight Kobold+e:kobold Anführer+:leader Leshy+s:leshy Lich+s:lich Lord+s:lord Magier+:mage,wizard
    Mann/Männer:man Plünderer+:marauder,raider Marine+s:marine Sanitäter+:medic Söldner+:mercenary Händler+:merchant
    Handlanger+:minion Mönch+e:monk Ninja+s:ninja Edelmann/Edelleute:noble Offizier+e:officer Oger+:ogre Ork+s:orc
    Priester+:priest Ronin+:ronin Raufbold+e:ruffian Sahuagin+:sahuagin Samurai+:samurai Späher+:scout
    Wachposten+:sentry Sergeant+s:sergeant Schmuggler+:smuggler Zauberer+:sorcerer Spion+e:spy Trupp+s:squad
    Sturmtruppler+:stormtrooper Sukkubus/Sukkubi:succubus Dieb+e:thief Schläger+:thug Trooper+:trooper Vampir+e:vampire
    Dorfbewohner+:villager Hexenmeister+:warlock Krieger+:warrior Werwolf/Werwölfe:werewolf Eiferer+:zealot NSC+s:npc
    Räuber+:robber Truppler+ Gegner+ Feind+e Meister+ Schüler+ Diener+:servant Mörder+ Henker+:executioner Reiter+
    Wärter+ Schmied+e König+e Kaiser+ Senator+en Jedi+ Sith+ Wirt+e Gauner+ Gangster+ Wanderer+ Fechter+ Schlächter+
    Verräter+ Eintreiber+ Hexer+ Paladin+e:paladin Kleriker+:cleric Sohn/Söhne Vater/Väter Bruder/Brüder Freund+e
    General/Generäle Gott/Götter Engel+ Drachling+e Alligator+en:alligator Allosaurus/Allosaurier:allosaurus
    Lehrling+e:apprentice Azer+:azer Balor+e:balor Barlgura+s:barlgura Blackguard+s:blackguard Bullywug+s:bullywug
    Chuul+s:chuul Cloaker+:cloaker Couatl+s:couatl Düstermantel/Düstermäntel:darkmantle Hirsch+e:deer
    Verwüster+:devastator Doppelgänger+:doppelganger Flumph+s:flumph Fuchs/Füchse:fox Frosch/Frösche:frog
    Glabrezu+s:glabrezu Grell+s:grell Gunslinger+:gunslinger Hezrou+s:hezrou Hippogreif+e:hippogriff
    Homunkulus/Homunkuli:homunculus Kenku+s:kenku Kruthik+s:kruthik Magmin+s:magmin Magus/Magi:magus Merrow+s:merrow
    Mouther+:mouther Mystiker+:mystic Oktopus+se:octopus Oni+s:oni Pegasus/Pegasi:pegasus Peryton+s:peryton
    Pixie+s:pixie Plesiosaurus/Plesiosaurier:plesiosaurus Poltergeist+er:poltergeist Waldläufer+:ranger
    Remorhaz+e:remorhaz Salamander+:salamander Satyr+n:satyr Skarabäus/Skarabäen:scarab Kreischer+:shrieker
    Slaad+i:slaad Feengeist+er:sprite Haudegen+:swashbuckler Baum/Bäume:tree Tyke+s:tyke
    Tyrannosaurus/Tyrannosaurier:tyrannosaurus Vrock+s:vrock Geier+:vulture Weird+s:weird Wereber+:wereboar
    Wertiger+:weretiger Wal+e:whale Xorn+e:xorn Abenteurer+:adventurer Wegelagerer+:highwayman Schinder+:flayer Schrat+e Dschinn+e:djinni
    Ifrit+e:efreeti Knecht+e Nachtmahr+e:nightmare Tausendfüßler+ Gargyl+e Wirbelwind+e:whirlwind Fährtenleser+:tracker
    Bändiger+:tamer Schmetterling+e:butterfly Lauerer+:lurker Verschlinger+:devourer Beschwörer+:conjurer,summoner
    Verteidiger+:defender Angreifer+:attacker Reißer+:ripper Arbeiter+:worker Wilderer+:poacher
    Bettler+ Bewohner+ Fischer+ Heiler+ Kutscher+ Verfolger+ Aufseher+:overseer Kommandeur+e Leutnant+s:lieutenant Doktor+en Professor+en Baron+e:baron Herzog/Herzöge
  weak: >
    Leopard+en:leopard Welpe+n:whelp Novize+n:initiate Rekrut+en:recruit
    Affe+n:ape Basilisk+en:basilisk Bär+en:bear Dämon+en:demon Drache+n:dragon Droide+n:droid Krake+n:kraken Löwe+n:lion
    Eulenbär+en:owlbear Rabe+n:raven Akolyth+en:acolyte Adept+en:adept Agent+en:agent Bogenschütze+n:archer
    Assassine+n:assassin Bandit+en:bandit Brigant+en:brigand Zentaur+en:centaur Korsar+en:corsair Kultist+en:cultist
    Zyklop+en:cyclops Druide+n:druid Elf+en:elf Riese+n:giant Schütze+n:gunner Echsenmensch+en:lizardfolk
    Minotaurus/Minotauren:minotaur Nekromant+en:necromancer Bauer+n:peasant Pilot+en:pilot Pirat+en:pirate
    Matrose+n:sailor Schamane+n:shaman Scharfschütze+n:sniper Soldat+en:soldier Troglodyt+en:troglodyte
    Veteran+en:veteran Kriegsfürst+en:warlord Held+en Mensch+en Fürst+en Graf+en Prinz+en Barbar+en Barde+n:bard
    Gardist+en Kommandant+en Tyrann+en Duellant+en Falke+n Scherge+n Schurke+n:rogue Diplomat+en Rebell+en Herr+en
    Narr+en Automat+en:automaton Lemure+n:lemure Meermensch+en:merfolk Okkultist+en:occultist Ochse+n:ox
    Pseudodrache+n:pseudodragon Mutant+en:mutant Ganove+n Polizist+en Novize+n:novice Alchemist+en:alchemist Knappe+n:squire
    Bote+n Sklave+n:slave Hirte+n Titan+en:titan Elefant+en:elephant Leopard+en:leopard Parasit+en:parasite
  f: >
    Biene+n:bee Muschel+n:clam Larve+n:grub Hornisse+n:hornet Heuschrecke+n:locust Made+n:maggot Milbe+n:mite Motte+n:moth
    Naga+s:naga Schabe+n:roach Sphinx+e:sphinx Statue+n:statue Zecke+n:tick Ranke+n:vine
    Fledermaus/Fledermäuse:bat Bestie+n Plage+n:blight Katze+n:cat Chimäre+n:chimera Cockatrice+s:cockatrice
    Korvette+n:corvette Krabbe+n:crab Kreatur+en:creature Halbebene+n:demiplane Drohne+n:drone Fregatte+n:frigate
    Gorgone+n:gorgon Hydra/Hydren:hydra Hyäne+n:hyena Gallerte+n:jelly Echse+n:lizard Mumie+n:mummy Eule+n:owl
    Ratte+n:rat Vogelscheuche+n:scarecrow Einheit+en:series Schlange+n:serpent,snake Ausgeburt+en:spawn Spinne+n:spider
    Blutmücke+n:stirge Tarraske+n:tarrasque Kröte+n:toad Wespe+n:wasp Wache+n:guard Vettel+n:hag Harpyie+n:harpy
    Matrone+n:matron Medusa/Medusen:medusa Priesterin+nen:priestess Hexe+n:witch Frau+en:woman Gestalt+en:form Gruppe+n
    Bande+n Horde+n Meute+n Patrouille+n Garde+n Truppe+n Mannschaft+en Dame+n Tochter/Töchter Mutter/Mütter Schwester+n
    Familie+n Geisel+n Abscheulichkeit+en:abomination Ameise+n:ant Todesfee+n:banshee Kuh/Kühe:cow Krähe+n:crow
    Dryade+n:dryad Ziege+n:goat Monstrosität+en:monstrosity Nymphe+n:nymph Spore+n:spore Forelle+n:trout
    Schildkröte+n:turtle Viper+n:viper Werratte+n:wererat Menge+n Brut+en Assel+n Dogge+n Aberration+en:aberration
    Königin+nen:queen Fee+n:fairy Sirene+n:siren Naga+s:naga Sphinx+e:sphinx Motte+n:moth Made+n:maggot Pflanze+n:plant Magd/Mägde
  n: >
    Konstrukt+e:construct Krokodil+e:crocodile Pferd+e:horse Mammut+s:mammoth Monster+:monster Phantom+e:phantom
    Shuttle+s:shuttle Skelett+e:skeleton Gespenst+er:specter,spectre Geschütz+e:turret Wiesel+:weasel Irrlicht+er:wisp
    Tier+e Biest+er:beast Wesen+ Ungeheuer+ Schwein+e Rudel+ Kind+er Mädchen+ Gerippe+ Scheusal+e Kamel+e:camel
    Insekt+en:insect Maultier+e:mule Pony+s:pony Nashorn/Nashörner:rhinoceros Einhorn/Einhörner:unicorn

things:
  m: >
    Degen+ Säbel+:saber,sabre Krummsäbel+:scimitar Dolch+e:dagger,dirk Zweihänder+:greatsword Streitkolben+:mace Kolben+
    Hammer/Hämmer:hammer Stock/Stöcke:stick,cane Schlagstock/Schlagstöcke:baton,truncheon Knüppel+:cudgel Flegel+:flail
    Morgenstern+e:morningstar Schraubenschlüssel+:wrench Vorschlaghammer/Vorschlaghämmer:maul,sledgehammer
    Tetsubo+s:tetsubo Stab/Stäbe:staff Kampfstab/Kampfstäbe:quarterstaff Zauberstab/Zauberstäbe:wand Speer+e:spear
    Dreizack+e:trident Yari+s:yari Spieß+e Schlagring+e:knuckle,knuckler Handschuh+e:glove,gauntlet Huf+e:hoof
    Stachel+n:sting,stinger Schwanz/Schwänze:tail Tentakel+:tentacle Hauer+:tusk Schnabel/Schnäbel:beak Zahn/Zähne:tooth
    Fangzahn/Fangzähne:fang Kiefer+:mandible Wedel+:frond Revolver+:revolver Karabiner+:carbine Blaster+:blaster
    Disruptor+en:disruptor Werfer+:launcher,thrower Turbolaser+:turbolaser Laser+:laser Torpedo+s:torpedo
    Bogen/Bögen:bow Yumi+s:yumi Detonator+en:detonator Pfeil+e:arrow Wurfpfeil+e:dart Wurfspeer+e:javelin
    Wurfstern+e:shuriken Stein+e:rock,stone Felsbrocken+:boulder Schild+e:shield Tritt+e:kick
    Faustschlag/Faustschläge:punch Stoß/Stöße:shove Kopfstoß/Kopfstöße:headbutt Fußtritt+e:stomp Bolzen+ Anderthalbhänder+ Pseudopod+en:pseudopod Schädel+:skull Flammenschädel+:flameskull Zweig+e:branch Dorn+en:spike,thorn
    Biss+e:bite Töter+ Spalter+
    Bo+s:bo Kanabo+s:kanabo Repetierer+:repeater Derringer+:derringer Bogenspanner+:bowcaster Ring+e:ring
    Trank/Tränke:potion Schlüssel+:key Helm+e:helm,helmet Umhang/Umhänge:cloak,cape Mantel/Mäntel:coat Gürtel+:belt
    Beutel+:bag,pouch Edelstein+e:gem,gemstone Smaragd+e:emerald Rubin+e:ruby Saphir+e:sapphire
    Kristall+e:crystal Diamant+en:diamond Schal+s:scarf Armreif+e:bracelet Brief+e:letter Kelch+e:goblet Spiegel+:mirror
    Talisman+e:talisman Anhänger+:pendant Rucksack/Rucksäcke:backpack
  f: >
    Waffe+n:weapon Klinge+n:blade Machete+n:machete Sichel+n:sickle Axt/Äxte:axe,ax Keule+n:club Pike+n:pike
    Lanze+n:lance Glefe+n:glaive Hellebarde+n:halberd Guisarme+n:guisarme Naginata+s:naginata Sense+n:scythe Stangenwaffe+n:polearm
    Peitsche+n:whip Kette+n:chain Faust/Fäuste:fist Klaue+n:claw Kralle+n:talon Schere+n:pincer Ranke+n:tendril Pranke+n
    Berührung+en:touch Pistole+n:pistol,handgun Muskete+n:musket Schrotflinte+n:shotgun Flinte+n Schusswaffe+n:gun
    Kanone+n:cannon Balliste+n:ballista Rakete+n:missile,rocket Armbrust/Armbrüste:crossbow Schleuder+n:sling,slingshot
    Donnerbüchse+n:blunderbuss Arkebuse+n:arquebus Granate+n:grenade Bombe+n:bomb Rüstung+en:armor,armour Truhe+n:chest
    Schriftrolle+n:scroll Rute+n:rod Kugel+n:orb Phiole+n:vial Flasche+n:bottle,flask Krone+n:crown Maske+n:mask
    Robe+n:robe Perle+n:pearl Halskette+n:necklace Laterne+n:lantern Fackel+n:torch Karte+n:map Münze+n:coin
    Seele+n:soul Brustplatte+n:breastplate Ladung+en:charge Feder+n:feather Figur+en:figurine Phase+n:phase,stage
    Stange+n Picke+n:pick Hacke+n Statuette+n:statuette Brosche+n:brooch Notiz+en:note Schatulle+n Tasche+n Flöte+n:flute Laute+n:lute
    Zunge+n:tongue Nadel+n:needle
  n: >
    Schwert+er:sword Lichtschwert+er:lightsaber,lightsabre Rapier+e:rapier Entermesser+:cutlass Florett+e:foil
    Falchion+s:falchion Bokken+:bokken Katana+s:katana Tachi+s:tachi Wakizashi+s:wakizashi Nodachi+s:nodachi,odachi
    Shoto+s:shoto Chakram+s:chakram Claymore+s:claymore Messer+:knife Stilett+e:stiletto Tanto+s:tanto Beil+e:hatchet
    Hackbeil+e:cleaver Rohr+e:pipe Maul/Mäuler:jaws Horn/Hörner:horn Gewehr+e:rifle Amulett+e:amulet Buch/Bücher:book,tome
    Tagebuch/Tagebücher:diary Seil+e:rope Hemd+en:shirt Notizbuch/Notizbücher:notebook Ei+er:egg Elixier+e:elixir
    Medaillon+s:medallion Zepter+:scepter,sceptre Netz+e:net Medpac+s:medpac Datapad+s:datapad Werkzeug+e:toolkit Symbol+e:symbol Siegel+:seal Diadem+e:circlet
    Pergament+e Fläschchen+ Kästchen+ Fernrohr+e:spyglass

# Places keep their names, and an English noun gives only its gender. "in", "auf" and "an" say where one is.
places:
  in:
    m: >
      Keller+:basement,cellar Canyon+s:canyon Korridor+e:corridor Hof/Höfe:court,courtyard Bezirk+e:district
      Dungeon+s:dungeon Wald/Wälder:forest,wood Garten/Gärten:garden Hain+e:grove Flur+e:hallway Hangar+s:hangar
      Dschungel+:jungle Sumpf/Sümpfe:swamp,marsh,bog Palast/Paläste:palace Park+s:park Gang/Gänge:passage
      Raum/Räume:room Tempel+:temple Turm/Türme:tower,spire Tunnel+:tunnel Saal/Säle Kerker+ Stollen+ Schacht/Schächte
      Unterschlupf+e Außenposten+:outpost Laden/Läden:shop Schrein+e:shrine Hafen/Häfen:harbor,harbour,port
      Bergfried+e:keep Senat+e Ratssaal/Ratssäle:council Reaktor+en Raumhafen/Raumhäfen
      Leuchtturm/Leuchttürme:lighthouse Hinterhalt+e Hort+e Forst+e Steinbruch/Steinbrüche:quarry Krater+:crater Salon+s Bau+ten
    f: >
      Abtei+en:abbey Gasse+n:alley Arena/Arenen:arena Waffenkammer+n:armory,armoury Kaserne+n:barracks Bucht+en:bay,cove
      Katakombe+n:catacomb Kathedrale+n:cathedral Höhle+n:cave,cavern,den Zelle+n:cell Kammer+n:chamber Kapelle+n:chapel
      Kirche+n:church Stadt/Städte:city,town Krypta/Krypten:crypt Wüste+n:desert Schlucht+en:gorge,gully,ravine
      Grotte+n:grotto Halle+n:hall Senke+n:hollow Küche+n:kitchen Bibliothek+en:library Mine+n:mine Grube+n:pit
      Ruine+n:ruin Kanalisation+en:sewer Taverne+n:tavern Gruft/Grüfte:tomb Wildnis+se:wild,wilderness
      Werkstatt/Werkstätten:workshop Akademie+n:academy Hütte+n:cabin,hut Zitadelle+n:citadel
      Festung+en:fortress,stronghold Mühle+n:mill Oase+n:oasis Siedlung+en:settlement Station+en:station
      Villa/Villen:mansion Burg+en Altstadt/Altstädte Unterstadt/Unterstädte Hauptstadt/Hauptstädte Schenke+n Kneipe+n
      Schmiede+n Herberge+n Cantina+s Basis/Basen Stube+n Scheune+n Unterwelt+en Universität+en Schänke+n Feste+n Kajüte+n
      Zuflucht/Zuflüchte Steppe+n Tundra/Tundren:tundra Gilde+n:guild Schule+n:school Fabrik+en:factory Kantine+n
    n: >
      Gebäude+:building Versteck+e:hideout,lair Hochland/Hochländer:highland Haus/Häuser:house Labor+e:lab,laboratory
      Labyrinth+e:labyrinth,maze Museum/Museen:museum Gefängnis+se:prison Viertel+:quarter Reliquiar+e:reliquary
      Heiligtum/Heiligtümer:sanctum Arbeitszimmer+:study Unterreich:underdark Tal/Täler:valley Gewölbe+:vault
      Dorf/Dörfer:village Lagerhaus/Lagerhäuser:warehouse Ödland:wasteland Lager+:camp Schloss/Schlösser:castle
      Anwesen+:estate,manor Fort+s:fort Gasthaus/Gasthäuser:inn Kloster/Klöster:monastery Zimmer+ Verlies+e Gebirge+
      Observatorium/Observatorien:observatory Moor+e:moor Grab/Gräber Archiv+e Erdgeschoss+e
      Obergeschoss+e Untergeschoss+e Dachgeschoss+e Stockwerk+e Bergwerk+e Theater+ Hotel+s Büro+s Gemach/Gemächer Nest+er:nest
  auf:
    m: >
      Dachboden/Dachböden:attic Basar+e:bazaar Friedhof/Friedhöfe:cemetery,graveyard Hügel+:hill Berg+e:mountain
      Platz/Plätze:square Damm/Dämme:causeway Boden/Böden:floor Pfad+e:path,pathway,trail Markt/Märkte:market
      Pass/Pässe:pass Gipfel+:summit Weg+e Bauernhof/Bauernhöfe:farm,homestead Mond+e
    f: >
      Lichtung+en:glade Straße+n:street,road,highway Brücke+n:bridge Insel+n:island,isle Ebene+n:plain Wiese+n
      Plattform+en
    n: Deck+s:deck Dach/Dächer:roof Schiff+e:ship Feld+er Schlachtfeld+er Meer+e
  an:
    m: >
      Strand/Strände:beach Fluss/Flüsse:river Altar/Altäre:altar Eingang/Eingänge:entrance,entry See+n:lake
      Brunnen+:well Wasserfall/Wasserfälle Kai+s
    f: Küste+n:coast Klippe+n:cliff Kreuzung+en:crossing,crossroads
    n: Ufer+:shore Dock+s:dock Tor+e:gate Portal+e
# A word that ends in one of these may be no compound, such as a town's name.
ends_a_name: berg burg dorf feld hafen hain lich moor mond stadt

# What is typed at the table, and what the phrases and arenas speak of.
others:
  m: >
    Sand Staub Rauch Qualm Nebel Regen Schnee Dampf Wind+e Sturm/Stürme Schlamm Kies Ruß Lärm Frost Hagel Blitz+e Donner
    Schutt Fels+en Felsen+ Grund Stuhl/Stühle Tisch+e Hocker+ Krug/Krüge Becher+ Eimer+ Leuchter+ Vorhang/Vorhänge
    Balken+ Ast/Äste Stamm/Stämme Mast+en Thron+e Sarg/Särge Knochen+ Hebel+ Haken+ Teppich+e Marmor Ruf Ruhm
    Sieg+e Preis+e Schatz/Schätze Vertrag/Verträge Plan/Pläne Klan+s Clan+s Arm+e Fuß/Füße Kopf/Köpfe Hals/Hälse Rücken+
    Schenkel+ Oberarm+e Unterarm+e Hieb+e Schlag/Schläge Stich+e Schnitt+e Schuss/Schüsse Streich+e Schwung/Schwünge
    Angriff+e Kampf/Kämpfe Blick+e Atem Griff+e Schmerz+en Schritt+e Stahl Zorn Fall/Fälle Großteil+e Strahl+en Kegel+
    Odem Schrei+e Ball/Bälle Tag+e Abend+e Jubel Beifall Alarm+e Strom/Ströme Treffer+ Funken+ Splitter+ Schweiß Charme
    Stil+e Schaum Sog Riss+e Wein+e Aufruhr Ausbruch/Ausbrüche Abbruch/Abbrüche Einsturz/Einstürze Hang/Hänge Bach/Bäche
    Graben/Gräben Abgrund/Abgründe Rand/Ränder Apfel/Äpfel Pfahl/Pfähle Nagel/Nägel Schlauch/Schläuche Haufen+
    Gast/Gäste Hinweis+e Höfling+e Sprung/Sprünge Block/Blöcke Stand Tonfall Einwand/Einwände Spott Kontakt+e Konter+
  f: >
    Gliedmaße+n Gegenseite Handvoll Asche Glut Erde Luft Hitze Kälte Dunkelheit Finsternis Lava Gischt Stille Ehre
    Freiheit Rache Macht Wahrheit Herrschaft Beute Fracht Zukunft Schuld+en Flamme+n Welle+n Woge+n Böe+n Wolke+n
    Säule+n Mauer+n Treppe+n Stufe+n Leiter+n Tür+en Kiste+n Bank/Bänke Theke+n Lampe+n Kerze+n Planke+n Platte+n
    Fliese+n Diele+n Konsole+n Leitung+en Fahne+n Statue+n Urne+n Reling+s Hand/Hände Schulter+n Hüfte+n Wade+n Seite+n
    Schläfe+n Wange+n Rippe+n Brust Kehle+n Wunde+n Stimme+n Deckung Abwehr Parade+n Finte+n Lücke+n Spitze+n
    Nacht/Nächte Kraft/Kräfte Antwort+en Frage+n Ruhe List Härte Ausdauer Musik Wette+n Leiche+n Flut+en Lawine+n
    Trommel+n Glocke+n Höhe+n Schräge+n Kruste+n Akte+n Tafel+n Nische+n Inschrift+en Anzeige+n Galerie+n Want+en
    Schneide+n Schlägerei+en Würde Liebe Treue Krone+n Stirn Miene+n Geduld Fassung Reihe+n Sache+n Rede+n Wand/Wände Eiche+n Linde+n Sonne+n Rose+n
  n: >
    Wasser Feuer+ Eis Blut Gold Öl Bier Licht+er Geröll Gras Laub Holz Metall Gestein Pflaster Gitter+ Kabel+ Ventil+e
    Fass/Fässer Glas/Gläser Tau+e Segel+ Banner+ Geländer+ Fenster+ Pult+e Becken+ Beben+ Leben+ Recht+e Erbe Reich+e
    Schicksal+e Ende Knie+ Bein+e Gelenk+e Auge+n Gesicht+er Herz+en Wort+e Argument+e Duell+e Gefecht+e Lächeln
    Schweigen Geschoss+e Geschick Blech+e Echo+s Flüstern Gedränge Wrack+s Band/Bänder Rad/Räder Ruder+ Glück Pech
    Gewicht Gleichgewicht Brett+er Gesetz+e Relikt+e Artefakt+e

# Without their endings. These are declined where they start a name: ein Großer Wolf, dem Großen Wolf.
adjectives: >
  alt:old jung:young schwer:heavy leicht:light zweit:second dritt:third viert:fourth letzt:final,last wahr:true
  blau:blue rot:red grün:green gelb:yellow weiß:white schwarz:black violett:violet,purple golden:gold silbern:silver
  blutrot:crimson scharlachrot:scarlet orangefarben:orange bernsteinfarben:amber gebogen:curved bloß:bare groß klein hoh
  tief lang kurz neu grau braun dunkl hell finster wild bös gut edl stark schwach frei still kalt heiß tot untot uralt
  ewig blind bleich eisern steinern hölzern ober unter inner äußer hinter vorder mittler erst imperial arkan minder
  höher nieder kräftig mächtig fremd wirr irr krank faul scharf stumpf einfach geheim königlich sanft
  kupfern bronzen gläsern knöchern ledern steil eng schmal breit grell grob lahm rasch schnell schlau stolz
  antik elementar spektral astral infernal nobel düster bitter
# These stand for a person by themselves: ein Adliger, dem Adligen, drei Adlige.
described_people: adlig adelig untot gemein geweiht besessen gefangen verbannt ausgestoßen fremd gelehrt gesandt abtrünnig
# English words that are written solid with a weapon in German: a hand crossbow is a Handarmbrust.
prefixes: >
  Hand:hand Kriegs:war Streit:battle Kurz:short Lang:long Groß:great Breit:broad Blaster:blaster Eis:ice Feuer:fire
  Flammen:flame Laser:laser Vibro:vibro Elektro:electro Doppel:double Zwillings:twin Jagd:hunting Sturm:assault
  Scharfschützen:sniper Thermal:thermal Ionen:ion Schock:shock Kampf:combat Eisen:iron Stahl:steel Übungs:training
  Betäubungs:stun Splitter:frag Puls:pulse Repetier:repeating Ahnen:ancestral Bronze:bronze Ketten:chain
  Energie:force,power
# A fighter has one sword, but many of these: mit dem Schwert, but mit einem Pfeil.
used_up: pfeil wurfspeer wurfstern granate rakete bombe torpedo detonator stein brocken tritt stoß schlag trank ^biss
english_small_words: a against an and for from in into of on the to with without

prepositions: >
  an am ans auf aus bei beim durch für gegen hinter im in ins mit nach neben ohne über um unter vom von vor voll voller
  zu zum zur zwischen

# What is typed at the table is put into the past if its verb is here, alone or after be-, ent-, er-, ver- and the like.
# An irregular verb has its past, and before that its present if that is irregular too: treten:tritt:trat.
verbs: >
  sein:ist:war haben:hat:hatte werden:wird:wurde können:kann:konnte müssen:muss:musste wollen:will:wollte tun:tat
  beißen:biss bergen:birgt:barg bersten:birst:barst biegen:bog bieten:bot binden:band bitten:bat blasen:bläst:blies
  bleiben:blieb brechen:bricht:brach brennen:brannte bringen:brachte denken:dachte dringen:drang dreschen:drischt:drosch
  fahren:fährt:fuhr fallen:fällt:fiel fangen:fängt:fing finden:fand fliegen:flog fliehen:floh fließen:floss frieren:fror
  geben:gibt:gab gehen:ging gießen:goss gleiten:glitt graben:gräbt:grub greifen:griff halten:hält:hielt heben:hob
  hauen:hieb helfen:hilft:half klingen:klang kommen:kam kriechen:kroch laden:lädt:lud lassen:lässt:ließ laufen:läuft:lief
  liegen:lag lügen:log nehmen:nimmt:nahm nennen:nannte pfeifen:pfiff quellen:quillt:quoll reißen:riss reiten:ritt
  rennen:rannte ringen:rang rufen:rief scheinen:schien schieben:schob schießen:schoss schlagen:schlägt:schlug
  schleichen:schlich schließen:schloss schmeißen:schmiss schmelzen:schmilzt:schmolz schneiden:schnitt schreien:schrie
  schreiten:schritt schweigen:schwieg schwimmen:schwamm schwinden:schwand schwingen:schwang schwören:schwor
  sehen:sieht:sah singen:sang sinken:sank sitzen:saß sprechen:spricht:sprach springen:sprang stechen:sticht:stach
  stehen:stand stehlen:stiehlt:stahl steigen:stieg sterben:stirbt:starb stoßen:stößt:stieß tragen:trägt:trug
  treffen:trifft:traf treiben:trieb treten:tritt:trat trinken:trank wachsen:wächst:wuchs weichen:wich weisen:wies
  wenden:wandte werfen:wirft:warf winden:wand ziehen:zog zwingen:zwang beginnen:begann gewinnen:gewann verlieren:verlor
  befehlen:befiehlt:befahl geraten:gerät:geriet erlöschen:erlischt:erlosch gefrieren:gefror
  atmen attackieren beben beleidigen beten blenden blicken blitzen blocken bluffen bluten bohren brüllen decken
  deuten donnern drängen drehen drohen drücken ducken entwaffnen explodieren fassen fegen fesseln flanken feuern fintieren
  flackern fluchen flüchten flüstern fluten folgen fordern fragen führen füllen grinsen hacken hechten heilen heulen
  hoffen höhnen holen hören jagen kämpfen kehren kippen klammern klettern klirren knien knurren kontern krachen lächeln
  lachen landen legen lehnen lenken locken lösen machen mustern nähern neigen nicken nutzen öffnen packen parieren
  platzen prallen pressen provozieren rammen reden regnen reichen richten rollen rutschen sagen sammeln schauen
  schicken schleudern schmettern schnappen schneien schonen schütteln schütten schützen schwanken schweben schwenken senken setzen
  spalten spannen sperren splittern spotten spucken starren stecken stellen stemmen stolpern stören strecken streuen
  strömen stürmen stürzen suchen tauchen taumeln täuschen töten trennen zertrümmern wanken warnen warten wechseln
  wehen wehren winken wirbeln wirken würgen zaubern zeigen zerren zielen zittern zucken zücken zünden zwinkern
# Nobody "versucht" to do these.
no_aim: sein haben werden können müssen wollen versuchen hoffen scheinen
# At the end of a typed deed, these belong to its verb.
particles: >
  ab an auf aus bei beiseite davon dazwischen durch ein empor entgegen fest fort her herab heran herauf heraus herbei
  herein herum herunter hin hinab hinauf hinaus hindurch hinein hinterher hinüber hinunter hinweg hoch los mit nach nieder
  raus rein rüber runter stand um umher vor voran vorbei vorwärts weg weiter zu zurück zusammen
# Besides a noun or a name, these may stand before an event's verb.
start_an_event: es alles etwas jemand plötzlich dann draußen überall ringsum
