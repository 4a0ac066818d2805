# What words in a log mean, whichever language the recap is in. None of these is ever written into a recap.

words:
  # Kinds that are called "it".
  beasts: >
    allip baboon barghest bee bodak boggard clam devourer flameskull gazer gremlin grub hatchling hellhound hornet hulk jackal
    leopard locust lurker maggot mite moth myconid naga reaper roach shrub spectator sphinx statue tentacle tick vine whelp
    aboleth abomination alligator allosaurus ankheg ant ape armor automaton badger balor banshee barlgura basilisk bat
    bear beast beetle behemoth behir beholder bird blaster blight boar bomber bulette camel cat centipede chest chimera
    chuul cloaker cockatrice construct corvette couatl cow crab crawler creature crocodile crow cruiser cube darkmantle
    decimator deer demilich demiplane demon devil dinosaur dog doppelganger dragon drake dretch drider droid drone eagle
    eel elemental elk ettercap fiend flumph fox freighter frigate frog fungus gargoyle ghast ghost ghoul glabrezu goat
    golem gorgon grell grick griffon guardian hawk hezrou hippogriff homunculus horror horse hound hydra hyena imp
    insect interceptor jelly kraken kruthik leech lemure lion lizard magen magmin mammoth manticore mastiff mech mephit
    mimic monster monstrosity mound mouther mule mummy nothic octopus ooze otyugh owl owlbear ox panther pegasus peryton
    phantom plesiosaurus poltergeist pony pseudodragon pudding quasit rakshasa rancor raptor rat raven remorhaz revenant
    rhinoceros robot roc roper salamander scarab scarecrow scorpion series serpent shade shadow shambler shark shrieker
    shuttle skeleton slaad slime snake spawn specter spectre speeder spider spirit spore stalker starfighter stirge
    swarm tank tarrasque tiger toad transport treant tree troll trout turret turtle tyrannosaurus unicorn viper vrock
    vulture walker wasp weapon weasel weird whale wight wisp wolf worg worm wraith wyrm wyrmling wyvern xorn yeti zombie
  folk: >
    archon cambion deva disciple dragoon flayer grimlock initiate legionnaire miner prisoner reaver recruit slaver thrall
    acolyte adept agent apprentice archer archmage assassin azer bandit bard berserker blackguard boss brigand brute
    bugbear bullywug captain centaur champion chief chieftain citizen cleric commander commando commoner corsair cultist
    cyclops deserter devastator drow druid dryad duergar dwarf elf enforcer ettin executioner fanatic fighter giant
    gladiator gnoll gnome goblin guard gunner gunslinger hag halfling harpy hobgoblin hunter inquisitor kenku knight
    kobold leader leshy lich lizardfolk lord mage magus man marauder marine matron medic medusa mercenary merchant
    merfolk merrow minion minotaur monk mystic necromancer ninja noble npc nymph occultist officer ogre oni orc paladin
    peasant pilot pirate pixie priest priestess raider ranger rogue ronin ruffian sahuagin sailor samurai satyr scout
    sentinel sentry sergeant servant shaman smuggler sniper soldier sorcerer sprite spy squad stormtrooper succubus
    swashbuckler thief thug troglodyte trooper tyke vampire veteran villager warlock warlord warrior wereboar wererat
    weretiger werewolf witch wizard woman zealot tamer
  # In these languages the noun comes first, and no English ending should be added to the name.
  foreign_folk: >
    bandido bandito centinela corsario droide esqueleto garde gobelin guardia guerrero guerrier krieger ladrón lobo loup
    medico médico pirata räuber skelett soldado soldat soldato squelette superdroide wache
    alabardero arquera arquero asesino cultista espectro gusano lancera lancero liche mercenario necrófago ogro orco sectario
    tabernero trasgo zombi
  # Too little to call somebody by.
  vague_kinds: blaster leader lord npc series squad weapon
  # One of these starts the name of a kind, even of one that isn't listed.
  grades: dire greater lesser zombie
  # After a code or a hyphen, one of these makes a name a make of machine.
  models: class clase einheit klasse model modell modelo serie series unidad unit
  titles: >
    admiral archmage baron baroness brother capitaine capitán captain comandante commander count countess dame darth
    doctor don doña dr elder father frau general hauptmann herr king lady lieutenant lord maestra maestro master maître
    meister mister moff mother mr mrs prince princess professor queen senator ser sergeant señor sir sister teniente
  not_first_names: a an big black das der die el la le little mad old one red the young
  # What follows one of these describes the noun before it.
  joiners: of de del los las von der du des
  # A hidden name is found without it, and it goes when the name does.
  no_part_of_a_name: the
  # The parts of a name that can't stand for it.
  particles: a an and de del der el la las le los of the van von
  determiners: >
    a all an another both each every five four her his its more my no one our several six some that the their these this
    those three two your
  foreign_articles: >
    der die das den dem ein eine einen einem einer sein seine seinen ihr ihre el la los las un una unos unas su sus le
    les une du des sa ses il lo gli uno o os um uma seu sua
  irregular_plurals: teeth feet men
  english_plurals: >
    wolf:wolves elf:elves dwarf:dwarves thief:thieves knife:knives hoof:hooves staff:staves tooth:teeth man:men drow:drow
  uncounted: >
    acid ale ammunition armor armour beer bread cloth copper dust fire food gear gold ink leather mail meat oil paper
    plate platinum poison powder puree rope salt sand silk silver soap tea water wine wood
  # A weapon whose name has only these beside its noun is no proper name: on a chat card, and on a duelist.
  plain_in_an_item: >
    anti-materiel assault auto battle bladed blaster cluster concussion double fire flame frag great hand heavy hunting
    ice ion laser light long medium nano pulse quad repeating short silver sniper thermal twin war
  plain_in_a_weapon: >
    ancestral bare basic battle bladed brass combat curved double electro force gaffi great hand handed heavy holdout
    hunting iron light long shock short sporting steel stun training twin two vibro war
  colours: amber black blue crimson gold green orange purple red scarlet silver violet white yellow
  bodily_blows: shove kick punch headbutt stomp
  # A feature that favours one of these first has words that suit an argument. The rest are written for a brawl.
  talking_skills: charm leadership coercion negotiation education courtesy command

# Regular expressions, which match in any case.
patterns:
  # Old systems roll these as damage.
  cure: '\b(?:heal|healing|cure)\b'
  has_died: '(.{1,60}?) (?:has died|is dead|dies|died|ha muerto|muere|ist tot|ist gestorben|stirbt|est morte?|morreu|è mort[oa]|murió|умер(?:ла)?|погиб(?:ла)?|мёртв|мертва?)[.!…]*'
  # A token that the GM has named for being on the party's side.
  tamed: '^(?:friendly|allied|tamed?|charmed|verbündeter?|союзн\w+|дружествен\w+) |\b(?:ally|aliad[oa]|amistos[oa]|союзник)\)?$'
  # What Foundry calls a row that was added to a sheet and never named.
  unnamed_item: '(?x) (?:(?:new|nuev[oa]|nov[oa]|neue[rs]?|nouve(?:au|l|lle)|нов(?:ый|ая|ое)) \s)?
    (?: item | weapon | equipment | tool | consumable | loot | treasure | container | gear | feat(?:ure)?
    | objeto | arma | equipo | equipamiento | herramienta | consumible | botín | equipamento | gegenstand | waffe | ausrüstung | objet | arme
    | предмет | оружие | снаряжение | инструмент | расходник | добыча ) (?:\s \(\d+\))?
    | new \s (?:armou?r|spell|ammunition|backpack)'
  # In an action that is typed in the first person, or that leads in with a clause.
  no_stage_direction: '(?x) \b(?: i | i[''’]?m | i[''’]?ve | my | me | myself | ich | meine?[nmr]? | yo | mis? | я | меня | мне | мо[йяеию] )\b
    | ^(?: as | with | when | while | assuming | because | if | after | before )\b'
  # What a name hider calls everybody.
  unknown: '(?:unknown|unidentified|неизвестн\w+) \w+$|\w+ desconocid[oa]$'
  own_cure: '^(?:second wind|regeneration)$'
  flameless: 'steam|scald|dehydrat|heat metal'
  ward: 'shield|barrier|field'
  # Extra damage that was rolled apart from its blow.
  rider: '\b(?:mark|hex|lock|sneak|quarry|foe|damage|smite|slayer|dice|bonus|technique)\b'
  conjured: '\w (?:weapon|sphere|servant|template)\b'
  # How the name of everyday kit ends: a Rope is kit, and a Rope of Climbing is not.
  everyday_kit: '\b(?:clothes|clothing|ration|pouch|torch|torche|waterskin|bedroll|blanket|rope|beer|ale|bread|stew|(?:tool)?kit|tools|supplies|(?:back)?pack|sack|case|tackle|candle|chalk|soap|piton|tent|tinderbox|flint and steel|incense|shovel|canteen|arrow|bolt)s?(?: \(.*\))?$'
  countable_spell: '(?:wall|cone|ray) of \w+|[\w ]*(?:ball|bolt|storm|ray|arrow|blast|wave)'
  implement: '(?:ring|wand|staff|rod|sword|amulet|scroll|potion|orb|horn|crystal ball|javelin) of '
  form: '\((\w+ (?:form|phase|stage))\)'
  # To name a first form would give away that there is a second.
  later_form: '\((?!first|1st)(\w+ (?:form|phase|stage))\)'
  # Stuff that scatters when it is thrown.
  loose: '\b(handful|fistful|spray|cloud) of |\b(dust|sand|dirt|ash|ashes|grit|snow|gravel|powder|mud|soot|salt|flour|embers|cinders|coals|sparks|pepper|spice|water|ale|beer|wine|drink|oil)$'
  drives: 'pilot|driv'
  band: '\b(squad|gang|mob|patrol|pack|horde|band|crew|platoon|troop|swarm|company|crowd)\b'
  pair: '\b(?:two|2|pair|couple|both)\b| and '
  counted: '(?:a few|a dozen|a couple of|some|several|\d+|an?|two|three|four|five|six|seven|eight|nine|ten) (.+)'
  group_of: '(?:an?|the) (?:[a-z]+ )+of (?:the )?(.+)'
  stakes_in_brief: '(?:an?|the) (?:[a-z]+ ){0,2}([a-z]+) (?:on|off|aboard) the |an? ([a-z ]+)$'
  # Stakes that the winner can have, unlike an insult or a friend's life.
  prize: '(?:safe passage|command of |control of |(?:an?|the) (?:(?!of )[a-z’]+ ){0,2}(?:throne|crown|title|seat|captaincy|ship|shuttle|berth|ferry|map|key|code|sword|relic|holocron|artefact|artifact|cargo|salvage|treasure|gold|prize|purse|bounty|ransom|share|inheritance|right|charter|horse|farm|mine|well|bridge|ford|crossing|way through)s?(?:$| (?:on|off|aboard|of|to) ))'
  question: '(?:who|whether|which|what)\b'
  at_somebody: '\b(?:him|her|them|at)\b'
  indefinite: 'an? '
  # Typed words that claim a death, a maiming, a fall or a lost weapon, and those that claim no result at all.
  grave: '(?x) \b(?: kill | sla(?:y|in) | slew | behead | decapitat | dismember | sever(?:s|ed|ing)?\b | maim | impal | disarm | finish(?:es|ed)?\ (?:him|her|them|it)
    | (?:cut|take|took|lop|hack|chop|slice|shear)\w*\ (?:[\w’]+\ ){0,3}(?:off|in\ half|in\ two)\b | r[au]ns?\ \w+\ through | knock\w*\ (?:\w+\ ){1,2}(?:out|down|over|flat)\b )'
  only_tries: '(?x) ^(?:\w+\ ){0,2}? (?: aim | ask | attack | bluff | call | charg | div | feint | fir | fling | hurl | insult | leap | look | lung | mock | offer
    | pretend | shout | slash | swing | taunt | tell | threaten | throw | thrust | tr[iy] | wait | watch | (?:cut|stab|strike|hack|go|kick|shoot)(?=e?s?\ (?:at|for)\b) )(?:e|es|s|ed)?\b(?!.*\band\b)'
  the_loser: '(?:\w+ ){1,2}(them)\b'
  fighting: '\b(?:fight|fought|duel|blow|blade|weapon|blood|wound|struggle|violen|combat|merc[yi])'
  # What belongs to the players' own world, in several languages. It only ever rules a line out.
  table_talk: '(?x) \b(?: discord | foundry | zoom | mic | mi[ck]ro(?:fon[eo]?|phone|s)? | micrófono | headset | audio | wi-?fi | wlan
    | internet | browser | lag(?:g\w+) | tokens? | ma[ck]ros? | spotify | youtube | playlist | pizzas? | laptop | handy | móvil | celular
    | phone | tel[eé]f[oó]no? | téléphone | toilet(?:te)?s? | bathroom | klo | wc | doorbell | session | sesión | sessão | sessione
    | gm | dm | mj | ooc | оос | afk | brb | lol | lmao | omg | wtf | (?:haha|jaja|kkk)\w* | mins? | disclaimer | guys | next\ week
    | nächste\ woche | (?:próxima\ semana|semana\ que\ v[ie]\w+) | semaine\ prochaine | дискорд\w* | токен\w* | микрофон\w* | пицц\w+
    | гм\w? | дм\w? | лол | кек | а?(?:хах|хих)\w* | афк | перерыв\w* | сесси\w+ | фаундри | фандри | интернет\w* | лага\w+ | ребята? | máster | chicos )\b'
  # The rules' own words, which a character may also use, though seldom.
  rules_talk: '(?x) \d | \b(?: sheet | dice | roll(?:s|ed|ing)?(?!\ (?:in|over|down|across|through|past)\b) | initiative | damage | dc | ac | hp | xp | crit
    | (?:bonus|free)\ actions? | reactions? | spell\ slots? | (?:dis)?advantage | level(?:s|led)? | saving\ throws? | hit\ points?
    | (?:your|my|whose|its|their|next)\ turn | (?:long|short)\ rest | (?:a|any|each|target)\ creature | bonus | modifier | minutes | conditions? | effects?
    | würfe?l\w* | \w*wurf | schaden | vorteil | nachteil | stufe | dran | minuten
    | dados | tirad[ao]s? | ficha | iniciativa | daño | (?:des)?ventaja | nivel | turno | minutos | rolagem | dano | nível
    | dés | jets? | dégâts | niveau | fiche | dadi | danni | livello | scheda | брос\w+ | урон\w* | инициатив\w+
    | куб(?:ы|ик\w*) | кида\w+ | кинь(?:те)? | хп | хит(?:ы|ов) | спасброс\w+ | проверк\w+ | модификатор\w* | бонус\w* | штраф\w* | минут\w* | (?:твой|мой|чей|ваш)\ ход | чарник\w* )\b'

# In each table, the first pattern that fits gives the meaning.
tables:
  # By the start of any word in a spell's name.
  purposes:
    shelter: '\b(?:hut|mansion|rope trick|cabin)'
    hide: '\b(?:(?<!see )invisib|camoufl|without trace|disguise|seeming|smoke|fog|darkness|silence)'
    ward: '\b(?:shield|absorb|armou?r|ward|barrier|mirror image|protect|sanctuary|reflect|blur|stoneskin|barkskin|resistance|endurance)'
    boon: '\b(?:bless|guidance|aid\b|heroism|haste|longstrider|enhance|inspir|courageous)'
    seek: '\b(?:detect|sense|know |locate|identify|scry|augury|divination|clairvoy|comprehend|see |true seeing|read )'
    move: '\b(?:dimension door|misty step|leap|teleport|fly\b|phasewalk|levitate|jump|spider climb)'
    passage: '\b(?:passwall|knock\b|stone shape)'
    summon: '\b(?:conjure|summon|find familiar|find steed|animate dead)'
    light: '\b(?:lights?\b|daylight)'
    mind: '\b(?:dominat|suggest|charm|hypno|luring|command|hallucin|mind|confus|enthral|sleep|laughter)'
    dread: '\b(?:fear|fright|terrif|horrif|turn undead|dread)'
    shove: '\b(?:push|throw|shove|trip\b)'
  # By the end of any word in a spell's name.
  shapes:
    breath: '(?:breath)\b'
    wall: '(?:^wall)\b'
    storm: '(?:(?:ice|sleet|fire|hail) ?storm)\b'
    darts: '(?:magic missile|force barrage)\b'
    ray: '(?:bolt|\bray|beam|arrow|eldritch blast)\b'
    ball: '(?:fireball|explosion|burst)\b'
    wave: '(?:wave|^cone|burning hands)\b'
    song: '(?:song)\b'
    cry: '(?:screech|scream|shriek|roar|howl|wail)\b'
    taunt: '(?:mockery)\b'
    stone: '(?:\b(?:scree|stones?|rocks?|rockfall|ground|earth))\b'
    guard: '(?:guardians?)\b'
  # By the name of a duelist's skill.
  styles:
    feint: 'deception'
    threat: 'coercion|intimidat'
    command: 'leadership|command'
    bargain: 'negotiation'
    watch: 'perception|vigilance|survival|sentiment'
    tech: 'mechanics|computers|operating|alchemy'
    anatomy: 'medicine|xenology'
  # Where typed words put a wound.
  wound_sides:
    left: '\bleft\b(?! (?:him|her|them|it|a|the)\b)'
    right: '\bright\b(?! (?:through|into|at|in|on|across)\b)'
  wound_parts:
    shoulder: '\b(?:shoulder|collarbone)s?\b'
    forearm: '\b(?:forearm|elbow)s?\b'
    wrist: '\bwrists?\b'
    hand: '(?:his|her|their|its|’s|left|right|sword) hands?\b'
    arm: '\barms?\b'
    thigh: '\bthighs?\b'
    knee: '\b(?:knee|hamstring)s?\b'
    hip: '\bhips?\b'
    calf: '\b(?:calf|shins?)\b'
    foot: '\b(?:foot|ankles?)\b'
    leg: '\blegs?\b'
    side: '\b(?:ribs|chest|heart|belly|stomach|gut|flank)\b'
    cheek: '\b(?:cheek|jaw|face|nose)\b'
    temple: '\b(?:temple|skull|head)\b'
  # Other words for what luck looked like.
  looks:
    blinded: '^(?:blind|blinding|blindness|temporarily-blinded)$'
    blow-back: '^(?:blowback|backwash|blown-back)$'
    off-balance: '^(?:unbalanced|wrong-footed)$'
    shaken: '^(?:rattled|unnerved)$'
    bad-footing: '^(?:poor-footing|loose-footing)$'
  # What a natural attack is made with.
  body_parts:
    teeth: '^bites?$'
    claws: '^claw$'
    talons: '^talon$'
    fists: '^fist$'
    great limbs: '^slam$'
