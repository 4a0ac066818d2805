# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A cantina
favours: [Streetwise, Skulduggery, Deception, Charm, Coordination]

where:
  - in a cantina behind the docks
  - in the worst bar in the port
  - three steps down from the street, in a cantina with no sign
  - between the bar and the card tables
  - in a low-roofed drinking hole at the edge of town
  - in a cantina where the furniture was bought cheap, and often
  - in a dockside cantina
  - in a crowded bar
  - beside the bandstand of a cheap bar
  - among a cantina's tables
  - in a smugglers' bar
ground: [the sticky floor, the sawdust, the cracked tiles, the grimy floor]

openings:
  - A notice over the bar asked customers to settle up before settling anything else.
  - The place was dim, low and full, and it smelled of frying.
  - Two freighters had paid off that afternoon, and most of the money was already behind the bar.
  - No two chairs matched, and every one had been mended.
  - The bartender took one look at the door and started moving the good bottles to a lower shelf.
  - It was the hour when the day drinkers were handing over to the night drinkers.
  - In the corner, a three-piece band was working through the only six tunes it knew.
  - There were scorch marks on the ceiling, some with dates written alongside.
  - Every booth had its back to a wall and a view of the exit.
  - The card game by the stairs had been running for nine years, with changes of personnel.
  - Outside it was blazing noon, but the bar had no windows.
  - The doorman had gone to have a tooth seen to, and so anybody could get in.
  - The bar advertised forty kinds of drink, and had two barrels.

details:
  - A tap dripped into a tin tray.
  - The floor sucked at every step.
  - Something was burning in the kitchen, and nobody was seeing to it.
  - A bottle rolled out from under a table, in no particular hurry.
  - Glasses chattered on the shelf as a freighter lifted from the docks.
  - Under one of the benches, a regular slept on.
  - The air was two parts smoke to one part onions.
  - From behind the bar came the scratch of a pencil, adding things to a bill.
  - Nutshells crunched underfoot.
  - The house lizard moved a little higher up the wall.
  - A hand came up from behind a table, found its drink, and withdrew.
  - The bead curtain clicked in the draught.
  - Upstairs, somebody thumped on the floor for quiet.
  - A playing card lay face up in a puddle. It was the fifth ace of the evening.
  - Ice shifted in an abandoned glass.
  - A coin spun on a tabletop, wobbled and lay down.
  - The ceiling fan ticked round with a sock on one blade.
  - Something in a tank behind the bar pressed its face to the glass.
  - A dart fell out of the wall.
  - A customer opened the street door, looked, and closed it again.

closings:
  - After the fight the bartender came round with a broom and a bill.
  - Someone stood a chair back on its legs and sat in it.
  - In a minute or two, the talk picked up where the fight had interrupted it.
  - By closing time, half the port would claim to have seen the fight.
  - The bartender put down fresh sawdust where the fight had been.
  - Around the room, money changed hands.
  - With the fight over, the customers came out from under the tables.
  - Nobody in the room had seen a thing, as the patrol would shortly be told.
  - The regulars went back to drinking.

features:
  - name: a bar stool
    skills: [Brawl, Melee]
    uses:
      - swung a bar stool by one leg
      - charged behind a bar stool, legs foremost
      - brought a stool round at shoulder height
      - hooked a stool off the floor and swung
      - jabbed with the legs of a stool
      - brought a bar stool down with both hands
      - snatched a stool from under a drinker and swung it
      - rammed forward with the seat of a stool
      - hooked a stool with one foot, caught it and swung
      - rammed a stool forward, seat first
      - heaved a stool round in a flat arc
      - jabbed with all three legs of a stool
      - lifted somebody's stool overhead and struck
      - scythed a stool along at shin height
      - grabbed the nearest stool and let fly backhand
      - drove a stool in under the elbow
  - name: a bottle
    skills: [Ranged (Light), Brawl, Skulduggery]
    uses:
      - plucked a bottle off the nearest table and threw it
      - sent a full bottle end over end across the room
      - reached behind the bar and let fly with the first bottle there
      - hurled a bottle of somebody's best brandy
      - threw a bottle, neck first
      - grabbed a bottle by the neck and flung it
      - whipped an empty off a passing tray and threw
      - pitched a flagon across the room
  - name: the bar
    skills: [Athletics, Coordination, Fitness]
    uses:
      - went over the bar on one hand
      - slid the length of the wet counter
      - jumped up on the bar and ran along it, scattering glasses
      - rolled across the counter and came up further along
      - swung both legs over the counter
      - dived over the bar and out through the hatch
      - sprang off the brass rail of the bar
      - hurdled the end of the counter
  - name: a card table
    skills: [Brawl, Athletics, Resilience]
    uses:
      - heaved a card table forward, stakes and all
      - kicked a card table across the floor
      - got behind an upturned table and charged
      - stamped on the edge of a card table to flip it at the enemy
      - rammed a card table forward
      - flipped a card table over and drove it forward
      - swung a small table by one leg, showering chips
  - name: the regulars
    skills: [Leadership, Streetwise, Charm, Courtesy]
    uses:
      - called on the regulars, by name, to take a side
      - promised a round to anyone who felt like helping
      - got the regulars on to the tables and shouting for a surrender
      - got the whole room chanting for a surrender
      - told the regulars to block the door, and demanded a surrender
      - ordered a halt, with half the bar growling agreement
      - rallied the dockers at the back tables
  - name: the mirror behind the bar
    skills: [Perception, Vigilance, Cool]
    uses:
      - kept one eye on the mirror behind the bar
      - turned half away, and watched in the mirror
      - looked for the next move in the spotted mirror behind the bottles
      - used the bar mirror to study the fight from behind
      - checked the enemy's hands in the bar mirror
      - watched the enemy's reflection in the bar mirror
      - found an angle in the mirror that showed the enemy's blind side
  - name: somebody's drink
    skills: [Deception, Cool, Skulduggery]
    uses:
      - picked up somebody's drink as if to call a truce
      - raised a stranger's glass in a toast, guard wide open
      - held up one finger and made a show of finishing somebody's drink
      - held out a brimming mug like a peace offering
      - lifted a stranger's mug and seemed to forget the fight
      - reached lazily for another customer's glass, as if the fight were over
      - pretended to choke on a borrowed drink
  - name: a curtained booth
    skills: [Stealth, Deception]
    uses:
      - slipped into a curtained booth and out of its other side
      - twitched the curtain of one booth and waited in the next
      - yanked a booth's curtain off its rings and threw it
      - went in at one booth and out at the next
      - dragged a curtain across and moved behind it
      - ducked into the dark of the corner booth
      - left a coat showing in one booth and crept round from another
  - name: the wanted posters
    skills: [Coercion, Underworld, Negotiation]
    uses:
      - jerked a thumb at a familiar face among the wanted posters
      - read a bounty off one of the wanted posters and threatened to collect it
      - pointed to the wanted posters and threatened to call a bounty hunter
      - tore down a wanted poster and pointed to the words about dead or alive
      - pointed to a wanted poster and promised to collect the bounty
      - slapped a wanted poster and asked who would be next on that wall
      - read out the crimes on a wanted poster, and boasted of having done worse

shifts:
  - name: band-plays-louder
    title: The band plays louder
    modifiers:
      - {setback: 1, tn: 1, skills: [Charm, Negotiation, Coercion, Perception]}
      - {boost: 1, tn: -1, skills: Coordination}
    lasts: 2
    look: {darkness: 0.3, lights: true}
    words:
      - The band, which had standing orders for these occasions, played louder.
      - Over in the corner the drummer counted four, and the band tore into something fast.
      - The band's horn player chose this moment to stand up and take a solo.
      - Coloured lamps began to spin, and the music doubled in speed.
    called: [the music, the racket from the band]
    ending:
      - The tune fell apart, one player at a time.
      - A flying mug ended the number.
  - name: keg-bursts
    title: A keg bursts
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Melee, Lightsaber, Brawl]}
    lasts: stage
    look: {particles: rain}
    words:
      - A keg blew its bung and hosed the room with something green.
      - The tap snapped off the big barrel, and foam spread over the floor.
      - Forty gallons of the house ale got loose.
      - Behind the bar a pipe let go, and the tiles were suddenly as slick as soap.
    called: [the spilled ale, the foam]
    ending:
      - The sawdust soaked up the worst of the spill.
      - Most of the ale found its way down to the cellar.
  - name: bets-are-laid
    title: The room starts betting
    modifiers:
      - {boost: 1, tn: -1, skills: [Charm, Leadership, Streetwise]}
      - {setback: 1, tn: 1, skills: [Stealth, Discipline]}
    lasts: 3
    look: {darkness: 0.2}
    words:
      - Someone climbed on a chair and started calling odds.
      - Money appeared on the tables, and the customers shuffled into a ring.
      - The card players turned round, having found something better to bet on.
      - A hat went from hand to hand, filling with wagers, and advice began coming from all sides.
    called: [the betting, the ring of gamblers]
    ending:
      - The man holding the stakes was found to have left.
      - Betting closed, amid some bitterness.
  - name: lamp-smashes
    title: The big lamp is smashed
    modifiers:
      - {setback: 1, tn: 1, skills: [Ranged, Perception, Vigilance]}
      - {boost: 1, skills: [Stealth, Skulduggery]}
    lasts: stage
    look: {darkness: 0.7, lights: false}
    words:
      - Something thrown from the back took out the big lamp.
      - With a pop and a tinkle, the room lost most of its light.
      - The lamp over the tables swung once too far, met a beam, and went out.
      - A customer with reasons of his own put out the lights.
    called: [the gloom, the half-dark]
    ending:
      - The bartender lit a lantern and hung it on a nail.
      - Somebody kicked the street door open and let some light in.
  - name: kitchen-smoke
    title: Smoke pours from the kitchen
    modifiers: {setback: 1, tn: 1, skills: [Perception, Resilience, Ranged]}
    lasts: 2
    look: {darkness: 0.4, weather: fog}
    words:
      - The cook had left the stove to watch, and now black smoke poured from the kitchen.
      - Greasy smoke began rolling through the kitchen hatch.
      - A forgotten pan of peppers made itself known, and eyes streamed all over the room.
      - The extractor gave a rattle and started running backwards.
    called: [the smoke, the reek from the kitchen]
    ending:
      - A lid clanged down in the kitchen, and the smoke thinned.
      - Someone broke a window, which helped.
  - name: bartender-arms
    title: The bartender produces a gun
    after: [keg-bursts, lamp-smashes, brawl]
    modifiers:
      - {setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl, Ranged]}
      - {boost: 1, tn: -1, skills: [Negotiation, Cool]}
    lasts: 2
    look: {lights: true}
    words:
      - The bartender laid a very large gun on the counter and mentioned the cost of the fittings.
      - From behind the bar came the sound of something heavy being cocked.
      - That was one breakage too many. The bartender reached under the till and put a shot through the ceiling.
      - Two barrels rose over the edge of the counter and began following the proceedings.
    called: [the bartender's gun, the gun on the counter]
    ending:
      - The bartender thought better of it and sank out of sight.
      - Somebody ordered a drink, and from habit the bartender put down the gun to pour it.
  - name: brawl
    title: The whole room starts fighting
    scale: dramatic
    replaces: [bets-are-laid, band-plays-louder]
    range: short
    harm: {strain: 1, dice: 1d4, type: bludgeoning, save: dexterity}
    modifiers: [{upgrade_difficulty: 1}, {boost: 1, skills: [Brawl, Skulduggery, Streetwise]}]
    lasts: stage
    look: {darkness: 0.35, particles: clouds}
    words:
      - The whole bar joined in.
      - Fists flew at every table.
      - A brawl swept the room.
      - The regulars fell on each other.
      - A docker was jogged, hit the wrong man, and in ten seconds the whole room was at it.
      - Somebody spilled a drink, and in a moment the whole room was brawling.
      - Two freighter crews rose from the benches and went for each other.
      - A chair crossed the room at head height, and soon the whole bar was brawling.
      - Somebody threw a mug, somebody threw it back, and the room joined in.
      - A brawl spread from table to table until nobody was left sitting down.
      - A bench went over, and the regulars started swinging at each other.
      - A shove at the bar turned into a brawl that filled the room.
    called: [the brawl, the free-for-all]
    ending:
      - The brawl rolled out through the door and carried on in the street.
      - By degrees the room ran out of people who wanted to get up.
  - name: bar-catches-fire
    title: The bar catches fire
    scale: dramatic
    after: [kitchen-smoke, lamp-smashes, brawl]
    replaces: [lamp-smashes, bets-are-laid, band-plays-louder, bartender-arms]
    harm: {strain: 1, dice: 1d6, type: fire, save: dexterity}
    modifiers: {setback: 2}
    lasts: stage
    look: {darkness: 0.2, particles: [embers, fog]}
    words:
      - Spilled spirits burst into flame.
      - The bottle shelves went up.
      - Flames leapt along the counter.
      - A flame found the spilled spirits and ran the length of the bar, blue and quick.
      - The top shelf caught fire, bottle after bottle, each in a different colour.
      - A spilled jug of spirits caught light, and set the bar on fire.
      - Fire climbed the curtain of the end booth and spread out along the ceiling.
      - The counter caught fire with a soft thump, and the drinkers along it ran.
      - Years of spilled liquor finally met a spark, and the bar burst into flame.
      - Fire ran along the bar and started on the shelves.
      - A keg behind the counter burst, alight, and the whole back wall flickered blue.
    called: [the fire, the burning bar]
    ending:
      - An ancient extinguisher in the roof woke up and buried the fire in foam.
      - The cook put out the last of the flames with the soup.
  - name: wall-comes-in
    title: A speeder comes through the wall
    scale: dramatic
    replaces: [lamp-smashes, kitchen-smoke, band-plays-louder]
    range: medium
    harm: {strain: 1, dice: 2d6, type: bludgeoning, save: dexterity}
    modifiers:
      - {setback: 1, tn: 1, skills: [Athletics, Coordination, Ranged]}
      - {boost: 1, skills: [Stealth, Mechanics]}
    look: {darkness: 0, particles: clouds}
    words:
      - The wall burst, and a speeder slid in.
      - A runaway speeder ploughed indoors.
      - Bricks flew as a speeder crashed in.
      - The street wall burst inward, and a delivery speeder parked itself in the middle of the room.
      - A horn sounded outside, getting rapidly louder. Then there were bricks everywhere and a speeder between the tables.
      - A runaway speeder crashed through the wall and scattered everyone to the corners.
      - Plaster, street light and the front half of a speeder all came in together.
      - A speeder came through the front wall sideways and stopped where the good tables had been.
      - The front of the building fell in, followed by most of a speeder.
      - Headlamps swelled in the window, and a speeder came through it, bringing most of the wall.
      - With a long scream of brakes, somebody's speeder arrived through the brickwork.
    called: [the wrecked speeder, the rubble]
