# What Spanish alone needs, to bend a name from the log or to read what somebody typed.
# `espada=sword/blade` is a noun and its English names. A list's name ends in its gender.
# A name is put into Spanish only if every word of it is here. Otherwise its main word gives its gender, if that is here.

beings_m: >
  allip=allip, babuino=baboon, barghest=barghest, bodak=bodak, boggard=boggard, devorador=devourer, gazer=gazer, gremlin=gremlin,
  cráneo llameante=flameskull, perro infernal=hellhound, chacal=jackal, leopardo=leopard, acechante=lurker, ácaro=mite,
  micónido=myconid, segador=reaper, arbusto=shrub, espectador=spectator, tentáculo=tentacle, cachorro=whelp, arconte=archon,
  cambion=cambion, deva=deva, discípulo=disciple, dragoon=dragoon, azotador=flayer, grimlock=grimlock, iniciado=initiate,
  legionario=legionnaire, minero=miner, prisionero=prisoner, saqueador=reaver, recluta=recruit, esclavista=slaver, siervo=thrall,
  avispón=hornet,
  acólito=acolyte, adepto=adept, agente=agent, alienígena, ankheg=ankheg, aboleth=aboleth, archimago=archmage,
  arquero=archer, asesino=assassin, autómata=automaton, bandido=bandit, bandolero=brigand, basilisco=basilisk, berserker=berserker, bicho,
  bombardero=bomber, brujo=warlock, bruto=brute, búho=owl, caballero=knight, caballo=horse, cacique=chieftain, campeón=champion,
  campesino=peasant, cangrejo=crab, capitán=captain, carguero=freighter, caudillo=warlord, caza=starfighter, cazador=hunter,
  cazarrecompensas=bounty hunter, centauro=centaur, centinela=sentinel/sentry, chamán=shaman, cíclope=cyclops,
  ciempiés=centipede, ciudadano=citizen, cocodrilo=crocodile, comandante=commander, combatiente=fighter, comando=commando, constructo=construct,
  contemplador=beholder, contrabandista=smuggler, corsario=corsair, crucero=cruiser, cubo=cube, cuervo=raven, demonio=demon,
  desertor=deserter, deslizador=speeder, diablillo=imp, diablo=devil, dinosaurio=dinosaur, draco=drake, dragón=dragon,
  droide=droid, dron=drone, drow=drow, druida=druid, duende, duergar=duergar, elemental=elemental, elfo=elf, enano=dwarf,
  enemigo, engendro=spawn, enjambre=swarm, esbirro=minion, escarabajo=beetle/scarab, escorpión=scorpion, escuadrón=squad,
  espantapájaros=scarecrow, espectro=specter/spectre, espía=spy, espíritu=spirit, esqueleto=skeleton, ettin=ettin,
  explorador=scout, fanático=fanatic/zealot, fantasma=ghost/phantom, francotirador=sniper, gato=cat, ghast=ghast,
  gigante=giant, gladiador=gladiator, gnoll=gnoll, gnomo=gnome, goblin=goblin, gólem=golem, grifo=griffon, guardia=guard,
  guardián=guardian, guerrero=warrior, gusano=worm, halcón=hawk, hechicero=sorcerer, hobgoblin=hobgoblin, hombre=man,
  hombre lagarto=lizardfolk, hombre lobo=werewolf, hongo=fungus, horror=horror, huargo=worg, incursor=raider, infernal=fiend,
  inquisidor=inquisitor, interceptor=interceptor, jabalí=boar, jefe=boss/chief, jinete, kobold=kobold, kraken=kraken,
  ladrón=thief, lagarto=lizard, león=lion, líder=leader, liche=lich, limo=slime, cieno=ooze, lobo=wolf, lobo terrible=dire wolf,
  mago=mage/wizard, mamut=mammoth, marinero=sailor, mastín=mastiff, matón=thug/enforcer, mediano=halfling, médico=medic,
  méfit=mephit, mercader=merchant, mercenario=mercenary, merodeador=marauder, mímico=mimic, minotauro=minotaur, monje=monk,
  monstruo=monster, montículo=mound, murciélago=bat, necrófago=ghoul, nigromante=necromancer, ninja=ninja, noble=noble,
  oficial=officer, ogro=ogre, orco=orc, osgo=bugbear, oso=bear, oso lechuza=owlbear, pandillero, perro=dog, piloto=pilot,
  pirata=pirate, plebeyo=commoner, aldeano=villager, artillero=gunner, rancor=rancor, rey, robot=robot, ronin=ronin,
  rufián=ruffian, sabueso=hound, sacerdote=priest, sahuagin=sahuagin, samurái=samurai, sapo=toad, sargento=sergeant,
  sectario=cultist, cultista, simio=ape, soldado=soldier/trooper, soldado de asalto=stormtrooper, súcubo=succubus, superdroide,
  tanque=tank, tejón=badger, tiburón=shark, tigre=tiger, transporte=transport, trasgo, troglodita=troglodyte, trol=troll,
  tumulario=wight, vampiro=vampire, veterano=veteran, wyvern=wyvern, yeti=yeti, zombi=zombie, zombie, troll, andador=walker,
  acechador=stalker, mech=mech, fuego fatuo=wisp/will o' wisp, clon=clone, alce=elk, pudin=pudding, ent=treant,
  behemot=behemoth, behir=behir, decimator=decimator, demiliche=demilich, semiplano=demiplane, dretch=dretch, ettercap=ettercap,
  grick=grick, leshy=leshy, señor=lord, magen=magen, marine=marine, nótico=nothic, personaje=npc, otyugh=otyugh, quásit=quasit,
  rakshasa=rakshasa, raptor=raptor, retornado=revenant, roc=roc, lacero=roper, reptador=crawler, wyrm=wyrm,
  caimán=alligator, alosaurio=allosaurus, aprendiz=apprentice, azer=azer, balor=balor, bardo=bard, barlgura=barlgura,
  pájaro=bird, guardia negro=blackguard, bullywug=bullywug, camello=camel, chuul=chuul, clérigo=cleric,
  cloaker=cloaker, couatl=couatl, mantoscuro=darkmantle, ciervo=deer, devastador=devastator,
  doppelganger=doppelganger, verdugo=executioner, flumph=flumph, zorro=fox, glabrezu=glabrezu, grell=grell,
  pistolero=gunslinger, hezrou=hezrou, hipogrifo=hippogriff, homúnculo=homunculus, insecto=insect, kenku=kenku,
  kruthik=kruthik, lémur=lemure, magmin=magmin, magus=magus, merrow=merrow, bocón=mouther, místico=mystic,
  ocultista=occultist, pulpo=octopus, oni=oni, buey=ox, paladín=paladin, pegaso=pegasus, peritio=peryton, pixie=pixie,
  plesiosaurio=plesiosaurus, poltergeist=poltergeist, poni=pony, pseudodragón=pseudodragon, montaraz=ranger,
  remorhaz=remorhaz, rinoceronte=rhinoceros, pícaro=rogue, sátiro=satyr, sirviente=servant, chillón=shrieker,
  slaad=slaad, duendecillo=sprite, espadachín=swashbuckler, árbol=tree, chiquillo=tyke, tiranosaurio=tyrannosaurus,
  unicornio=unicorn, vrock=vrock, buitre=vulture, extraño=weird, hombre jabalí=wereboar, hombre rata=wererat, hombre
  tigre=weretiger, xorn=xorn,
  alabardero=halberdier, custodio=warden, domador=tamer, lancero=lancer, rastreador=tracker, tabernero=innkeeper,
  torbellino=whirlwind, vargouille=vargouille, tótem=totem, megalocero=megaloceros, hienodonte=hyaenodon
beings_f: >
  abeja=bee, almeja=clam, larva=grub/maggot, cría=hatchling, mole=hulk, langosta=locust, polilla=moth, naga=naga, cucaracha=roach,
  esfinge=sphinx, estatua=statue, garrapata=tick, enredadera=vine,
  águila=eagle, anguila=eel, aparición=wraith, araña=spider, arpía=harpy, avispa=wasp, babosa, bestia=beast, bruja=hag/witch,
  cocatriz=cockatrice, comadreja=weasel, corbeta=corvette, cría, cría de dragón=wyrmling/dragon wyrmling, criatura=creature,
  estirge=stirge, fragata=frigate, gárgola=gargoyle, gorgona=gorgon, guerrera, hada, hidra=hydra, hiena=hyena, lancera,
  lanzadera=shuttle, mantícora=manticore, matrona=matron, medusa=medusa, momia=mummy, mujer=woman, nave, pantera=panther,
  planta, quimera=chimera, rana=frog, rata=rat, reina, sacerdotisa=priestess, sanguijuela=leech, serpiente=snake/serpent,
  sombra=shadow/shade, torreta=turret, arquera, asesina, bandida, cazadora, hechicera, ladrona, maga, sirena, gelatina=jelly,
  plaga=blight, bulette=bulette, draña=drider, broza=shambler, tarasca=tarrasque,
  aberración=aberration, abominación=abomination, hormiga=ant, banshee=banshee, vaca=cow, corneja=crow, dríade=dryad, cabra=goat,
  monstruosidad=monstrosity, mula=mule, ninfa=nymph, salamandra=salamander, espora=spore, trucha=trout,
  tortuga=turtle, víbora=viper, ballena=whale, esfinge=sphinx, ginoesfinge=gynosphinx

weapons_m: >
  aguijón=sting/stinger, arcabuz=arquebus, arco=bow, arco corto=shortbow, arco largo=longbow, bastón=staff/quarterstaff/baton/cane,
  bastón gaffi=gaffi stick, bláster=blaster, bokken=bokken, cañón=cannon, cohete=rocket, colmillo=fang/tusk, cuchillo=knife,
  cuerno=horn, dardo=dart, detonador=detonator, diente=tooth, disruptor=disruptor, espadón=greatsword/claymore, mandoble,
  estilete=stiletto, estoque=rapier, florete=foil, fusil=rifle, rifle, garrote=club/cudgel, garrote pesado=greatclub,
  guantelete=gauntlet, lanzallamas=flamethrower, látigo=whip, lucero del alba=morningstar, machete=machete, mangual=flail,
  martillo=hammer, martillo de guerra=warhammer, mazo=maul, misil=missile, mosquete=musket, nodachi=nodachi, palo=stick,
  pico=beak/pick, puñal=dirk, puño=fist, revólver=revolver, sable=saber/sabre, alfanje=cutlass/falchion,
  sable de luz=lightsaber/lightsabre/light saber, shuriken=shuriken, tanto=tanto, tentáculo=tentacle/tendril, tetsubo=tetsubo,
  toque=touch, torpedo=torpedo, trabuco=blunderbuss, tridente=trident, turboláser=turbolaser, wakizashi=wakizashi, yari=yari,
  yumi=yumi, casco=hoof, lanzador=launcher, nudillo=knuckle, miembro=limb, chakram=chakram,
  sable oscuro=darksaber/darksabre, tachi=tachi, odachi=odachi, otsuchi=otsuchi, daikyu=daikyu, tubo=pipe, pincho=shiv,
  repetidor=repeater, tirachinas=slingshot
weapons_f: >
  alabarda=halberd, ballesta=crossbow, balista=ballista, bomba=bomb, cadena=chain, carabina=carbine, cimitarra=scimitar,
  cola=tail, daga=dagger, escopeta=shotgun, espada=sword/broadsword, espada corta=shortsword, espada larga=longsword,
  extremidad, garra=claw/talon, granada=grenade, guadaña=scythe, guja=glaive, hacha=axe/ax/hatchet, hacha de batalla=battleaxe,
  hacha de mano=handaxe, hacha a dos manos=greataxe, hoja=blade, hoja de luz=lightblade, honda=sling, hoz=sickle, jabalina=javelin, katana=katana,
  katana de luz=lightkatana, lanza=spear/lance, mandíbula=jaw/mandible, maza=mace, naginata=naginata, pica=pike,
  pinza=pincer, pistola=pistol/handgun, porra=truncheon, roca=rock/boulder, zarpa, ballesta wookiee=bowcaster,
  cuchilla=cleaver, fronda=frond
blows_m: cabezazo=headbutt, empujón=shove, pisotón=stomp, puñetazo=punch, mordisco, golpe, zarpazo
blows_f: patada=kick, cornada, dentellada

things_m: >
  amuleto=amulet, anillo=ring, barril, brazalete=bracelet, cetro=rod/scepter, cinturón=belt, cofre=chest, collar=necklace,
  cristal=crystal, diamante=diamond, diario=journal/diary, documento, elixir=elixir, escudo=shield, frasco=flask/vial, grimorio,
  guante=glove, libro=book/tome, manto=mantle, mapa=map, medallón=medallion, orbe=orb, pergamino=scroll, rubí=ruby,
  talismán=talisman, yelmo=helm/helmet, cartucho=cartridge, botiquín=medkit/medpac, colgante=pendant, taburete, honor, trono,
  hombro, brazo, antebrazo, muslo, pie, costado, póster, virote, tesoro,
  abalorio=trinket, mandil, pañuelo=scarf, silbato=whistle, símbolo=symbol, símbolo sagrado=holy symbol, velo=veil
things_f: >
  arma=weapon/gun, arma de asta=polearm, armadura=armor/armour, antorcha=torch, bolsa=bag, bota=boot, botella, capa=cloak/cape, carga=charge, carta=letter,
  corona=crown, cuerda=rope, flecha=arrow, gema=gem, llave=key, máscara=mask, mesa, mina=mine, moneda=coin, perla=pearl,
  piedra=stone, placa, poción=potion, silla, túnica=robe, vara, varita=wand, lista, arena, verdad, figura,
  niebla, lluvia, tormenta, oscuridad, lámpara, libertad, vida, venganza,
  alma=soul, camisa de malla=chain shirt, cota de malla=chain mail, esmeralda=emerald, lágrima, marca=mark, muñeca, mano, rodilla, cadera, pantorrilla, pierna, sien, mejilla

# These take an article in a sentence: «en la Bodega de suministros».
places_m: >
  almacén, altar, aparcamiento, barco, barracón, bosque, callejón, camino, campamento, campo, castillo, cementerio, cielo,
  claro, comedor, corredor, cruce, cuartel, desierto, edificio, estacionamiento, faro, fuerte, hangar, jardín, laberinto,
  laboratorio, lago, mercado, molino, monasterio, muelle, palacio, pantano, pasillo, patio, piso, poblado, pueblo, puente,
  puerto, refugio, río, salón, santuario, sendero, sótano, templo, túnel, valle, vestíbulo, exterior, interior, paisaje,
  asedio, desembarco, descanso, desfiladero, paso, reino
places_f: >
  abadía, alcantarilla, aldea, base, biblioteca, bodega, cabaña, calle, cámara, cantina, capilla, cárcel, carretera, casa,
  catacumba, catedral, caverna, ciudad, cocina, cripta, cubierta, cueva, entrada, estación, fábrica, fortaleza, granja, gruta,
  guarida, habitación, iglesia, isla, mansión, mazmorra, montaña, muralla, pirámide, playa, plaza, posada, prisión, puerta,
  afuera, profundidad, ruina, sala, selva, taberna, tienda, torre, tumba, zona

adjectives: >
  adulto=adult, alado=winged, amarillo=yellow, anciano=ancient/elder, ancestral=ancestral, animado=animated,
  antimaterial=anti-materiel, automático=auto, azul=blue, blanco=white, bláster=blaster, carmesí=crimson, corto=short, curvo=curved,
  de acero=steel, de asalto=assault, de batalla=battle, de bolsillo=holdout, de caza=hunting, de combate=combat,
  de entrenamiento=training, de fragmentación=frag/fragmentation, de fuego=fire, de fuerza=force, de guerra=war, de hielo=ice,
  de hierro=iron, de iones=ion, de la escarcha=frost, de las colinas=hill, de mano=hand, de piedra=stone, de plata=silver,
  de precisión=sniper, de pulsos=pulse, de repetición=repeating, de seguridad=security, doble=double, dorado=gold/golden,
  gemelo=twin, gigante=giant, imperial=imperial, joven=young, largo=long, láser=laser, ligero=light, morado=purple,
  naranja=orange, negro=black, pardo=brown, pesado=heavy, polar=polar, rojo=red, térmico=thermal, verde=green, violeta=violet,
  cuádruple=quad, de conmoción=concussion, esquelético=skeletal, espectral=spectral, viviente=living, gris=gray/grey,
  abominable, primordial, rebelde, grande, menor, mayor, élite
invariable: bláster láser naranja violeta carmesí élite gaffi wookiee lagarto lobo lechuza jabalí rata tigre
# Written solid with their noun: «vibrohacha».
prefixes: vibro electro
# English nouns that end a longer word, and give it their gender: «un Voidspawn».
suffixes: beast hound saber sabre spawn wolf wyrm
# Before a name these take an article: «al Capitán Mordo».
titles_m: barón caballero capitán conde doctor duque hermano maestro padre príncipe profesor sacerdote senador señor
titles_f: baronesa capitana condesa doctora duquesa hermana madre maestra princesa profesora reina sacerdotisa senadora señora
# These show no gender.
ranks: agente almirante comandante general sargento teniente
# These take «el» in place of «su»: «le clavó los dientes».
of_the_body: aguijón cola colmillos cuernos dientes extremidades garra garras mandíbulas pico pinzas puño puños tentáculos zarpas
# Feminine, but with «el» and «un».
stressed_a: águila alma arma hacha hada
irregular_plurals: >
  goblin=goblins, hobgoblin=hobgoblins, ettin=ettins, kraken=krakens, ronin=ronin, sahuagin=sahuagin, bokken=bokken,
  shuriken=shuriken, bláster=blásteres, berserker=berserkers, duergar=duergar, rancor=rancors, joven=jóvenes, ciempiés=ciempiés,
  espécimen=especímenes, gris=grises, dretch=dretches, pudin=púdines, leshy=leshys, azer=azers, balor=balors, cloaker=cloakers, doppelganger=doppelgangers,
  magmin=magmins, slaad=slaadi, chuul=chuuls, jabalí=jabalíes, magen=magen, behir=behirs, decimator=decimators

# Each is masculine, and then feminine, masculine plural and feminine plural.
determiners: >
  el=la/los/las, un=una/unos/unas, uno=una/unos/unas, otro=otra/otros/otras, último=última/últimos/últimas,
  vario=varia/varios/varias, ambo=amba/ambos/ambas, este=esta/estos/estas, ese=esa/esos/esas,
  nuestro=nuestra/nuestros/nuestras
some_weapon: el arma
before_a_noun: gran segunda tercera cuarta quinta sexta séptima octava novena décima otras
starts_a_noun_phrase: >
  el la los las un una unos unas su sus este esta estos estas ese esa esos esas otro otra varios varias algo algunos algunas
  dos tres cuatro cinco seis siete ocho nueve diez once doce
starts_a_plural: >
  los las Los Las unos unas sus otros varios varias ambos ambas todos casi
  dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte
small_words: a al con contra de del el en entre hacia la las los para por que sin sobre su sus un una y
# English words whose «i» is not said as one, and so keep «y» before them.
english_i: i ice icy icewind iron ironclad ivy ivory item island isle idol identify ion eye high highland

# Typed words with one of these are quoted whole: the first person, and English.
fits_no_phrase: yo me mi mis conmigo the his her their them him with and to of
shows_a_clause: se le les es son está están ha han no
verbs: >
  abrir acabar agarrar amenazar apagar apuntar arrojar asustar atacar bloquear cegar cerrar convencer correr cortar cubrir
  defender derribar desarmar disparar distraer empujar engañar escapar esquivar ganar golpear herir huir inmovilizar intimidar
  lanzar matar parar perdonar proteger provocar rematar robar rodear romper saltar saludar salvar sujetar tirar tumbar vencer
