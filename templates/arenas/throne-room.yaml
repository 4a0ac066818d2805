# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A throne room
favours: [Leadership, Charm, Deception, Cool, Coordination]

where:
  - in the throne room
  - at the foot of the throne
  - before the whole court
  - in a hall built to make visitors feel small
  - on the long carpet between the doors and the dais
  - under the banners of nine conquered provinces
  - in a crowded throne room
  - below the royal dais
  - in the great hall of a palace
  - among the courtiers
  - before the throne
ground: [the marble, the long carpet, the polished floor]

openings:
  - It was a hundred paces from the doors to the throne, so that petitioners had time to think better of it.
  - Drawing a weapon in the throne room was punishable by death.
  - The whole court had been summoned, and stood waiting in rows.
  - Fourteen monarchs had sat in that chair, and three had died of old age.
  - The herald had only just finished reading out the royal titles.
  - The marble floor had been polished like a mirror.
  - Until then, the court's only business had been a dispute about eels.
  - Everyone of importance at court was present.
  - The throne was older than the palace, and had been made for somebody larger.
  - A long red carpet ran from the doors to the throne.
  - On the ceiling, the founder of the dynasty was being welcomed into heaven by relatives of the painter.
  - The foreign ambassadors had the best view in the hall.

details:
  - A pearl from somebody's collar went bouncing down the steps.
  - The old kings looked on from the walls, all with the same nose.
  - Every footfall went up to the roof and walked about there.
  - A banner stirred, and let fall a little dust from a famous battle.
  - The air smelled of beeswax and cloves.
  - Behind a screen, a pen was scratching it all down.
  - An elderly hound on the dais opened one eye.
  - A dropped petition slid across the floor.
  - A flake of gilding turned over and over on its way down.
  - Somewhere in the palace, a bell rang for a meal.
  - A page stood rigid with a tray, having had no orders to do otherwise.
  - A sparrow that lived in the rafters changed rafters.
  - A small door in the panelling closed softly.
  - The water clock let fall another drop.
  - A cushion toppled off a stool, tassels and all.
  - Out in the gardens, a peacock screamed.

closings:
  - The courtiers began to whisper.
  - Servants came to clean up after the fight.
  - The courtiers came out from behind the pillars.
  - By nightfall, six riders would have left by six gates with six versions.
  - The chronicler dipped a pen, and waited to be told what had happened.
  - The herald rapped for silence.
  - The fight had ruined the carpet.
  - Somebody coughed, and the whole hall heard it.

features:
  - name: the throne
    skills: [Coercion, Leadership, Command]
    uses:
      - laid one hand on the arm of the throne and spoke from there
      - put a boot on the seat of the throne
      - pointed at the throne and threatened its vengeance
      - gave an order from the top step, as if born there
      - sat down on the throne, briefly, to make a point
      - swore vengeance by the throne and all who had sat in it
  - name: the steps of the dais
    skills: [Athletics, Coordination, Fitness]
    uses:
      - took the steps of the dais three at a time
      - leapt from the top of the dais
      - backed up the steps to gain the height
      - turned on the edge of a step and came down sideways
      - cleared all seven steps in one stride
      - ran along the second step and cut in from the flank
  - name: a ceremonial halberd
    skills: [Melee, Brawl]
    uses:
      - pulled a gilded halberd from the wall and swung it
      - snatched a halberd from a suit of armour and swung it
      - thrust with a halberd that had only ever been carried in processions
      - swept a halberd round, tassels flying
      - hooked low with the beak of a halberd
      - drove forward with the butt of a parade halberd
      - jabbed with a guardsman's parade halberd
      - brought a gilt halberd down overhand
      - hooked low with a blunt old halberd
      - tore a halberd from its bracket and thrust
      - heaved a beribboned halberd round
      - rammed the butt of a halberd forward
      - scythed an heirloom halberd along at knee height
      - caught a toppling halberd and struck backhand
      - levelled a dusty halberd and drove in
      - chopped with a halberd made for show
  - name: a tapestry
    skills: [Stealth, Deception]
    uses:
      - slipped behind a tapestry and along the wall
      - pulled a tapestry down and slipped behind it
      - ducked behind the hangings
      - sent a ripple along the tapestry and went the other way
      - stepped out from the wrong end of the hangings
      - flung a corner of the tapestry in the enemy's face
  - name: the courtiers
    skills: [Charm, Negotiation, Courtesy]
    uses:
      - appealed to the oldest duke in the room
      - reminded the court who would be handing out offices tomorrow
      - bowed to the gallery and put the case in one sentence
      - named three lords who had promised support, and looked at each
      - appealed to the watching ambassadors for support
      - offered terms, loudly enough for the back of the hall
  - name: the long carpet
    skills: [Skulduggery, Brawl, Athletics]
    uses:
      - took hold of the long carpet and heaved
      - kicked a fold into the carpet
      - hooked a heel in the edge of the carpet and dragged
      - sent a wave down the carpet with both hands
      - stepped off the carpet and gave it a tug
      - flipped the end of the carpet up and over
  - name: the regalia
    skills: [Ranged (Light), Skulduggery]
    uses:
      - threw the orb of state, overarm
      - sent the second-best crown skimming across the hall
      - snatched the great seal off its cushion and let fly
      - flung a gold cup, with the wine still in it
      - bowled the royal orb along the floor
      - hurled the sceptre like a throwing stick
  - name: the polished floor
    skills: [Perception, Vigilance, Cool]
    uses:
      - watched the enemy's reflection in the marble
      - measured the distance by the squares of the marble floor
      - looked down, and watched the enemy in the polished floor
      - listened for the squeak of a turning heel
      - caught a movement mirrored in the floor
      - measured the enemy's stride against the tiles

shifts:
  - name: court-in-uproar
    title: The court is in uproar
    replaces: court-holds-its-breath
    modifiers:
      - {setback: 1, tn: 1, skills: [Charm, Negotiation, Discipline, Perception]}
      - {boost: 1, tn: -1, skills: Coercion}
    lasts: 2
    look: {darkness: 0.1}
    words:
      - Somebody cried treason, and everybody else asked whose.
      - Two hundred people of good family began shouting at once.
      - A duchess fainted, a bishop swore, and the noise became general.
      - The court split down the middle, and each half had things to say to the other.
    called: [the uproar, the shouting]
    ending:
      - The chamberlain's staff hit the floor until it could be heard.
      - The court ran out of breath.
  - name: court-holds-its-breath
    title: The hall falls silent
    replaces: court-in-uproar
    modifiers:
      - {boost: 1, tn: -1, skills: [Charm, Leadership, Perception, Discipline]}
      - {setback: 1, skills: Stealth}
    lasts: 2
    look: {darkness: 0.2}
    words:
      - The hall went so quiet that the candles could be heard.
      - Every fan in the room stopped moving.
      - A hush started at the dais and spread to the doors.
      - It dawned on the court that this would be in the histories, and nobody wanted to be the one who coughed.
    called: [the hush, the silence of the court]
    ending:
      - A murmur started up again behind the pillars.
      - The court let out its breath.
  - name: guards-level-pikes
    title: The guards close in
    range: engaged
    modifiers: [{setback: 1, tn: 1, skills: [Ranged, Athletics, Coordination]}, {boost: 1, tn: -1, skills: Leadership}]
    lasts: 3
    look: {lights: true}
    words:
      - The guards stepped away from the walls and made a ring of points.
      - Thirty pikes came down level, and waited to be told at whom.
      - The household guard locked shields and took one pace inward, then another.
      - Boots crashed on the marble, and the room got a good deal smaller.
    called: [the ring of pikes, the wall of shields]
    ending:
      - The captain of the guard decided to wait and see who won.
      - The pikes went up again, raggedly.
  - name: windows-blow-open
    title: The windows blow open
    modifiers: [{setback: 1, tn: 1, skills: [Ranged, Perception]}, {boost: 1, skills: Stealth}]
    lasts: stage
    look: {darkness: 0.7, lights: false, weather: leaves}
    words:
      - The tall windows burst open, and five hundred candles went out.
      - A gust got into the hall and went round it, putting out lights.
      - A casement banged, the banners rose from the walls, and it was dark.
      - The wind came in unannounced, with half the garden.
    called: [the gloom, the wind in the hall]
    ending:
      - Footmen fought the windows shut and went round with tapers.
      - Somebody brought torches from the guardroom.
  - name: feast-overturned
    title: The banquet table goes over
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Melee, Lightsaber, Brawl]}
    look: {particles: rain}
    words:
      - The side table went over, and a dinner for two hundred spread across the marble.
      - A tun of the coronation wine left its stand and burst.
      - Somebody clutched at a tablecloth, and brought down a swan, nine jellies and a lake of gravy.
      - The loving cup tipped, the fruit followed, and the floor became a matter of luck.
    called: [the spilled feast, the slick of wine]
  - name: court-flees
    title: The courtiers stampede
    after: [court-in-uproar, chandelier-falls, banners-burn]
    replaces: [court-in-uproar, court-holds-its-breath]
    range: short
    modifiers:
      - {setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl, Ranged]}
      - {boost: 1, skills: [Stealth, Skulduggery]}
    lasts: 1
    look: {particles: clouds}
    words:
      - The court made for the doors, in no order of precedence.
      - One earl began to walk briskly, and then everyone was running.
      - A tide of velvet came down the hall and through the middle of everything.
      - The nobility of the realm picked up its skirts and bolted.
    called: [the stampede, the fleeing courtiers]
    ending:
      - The last of the court squeezed out, leaving a number of shoes.
      - The crush thinned, and there was floor again.
  - name: chandelier-falls
    title: The chandelier falls
    scale: dramatic
    replaces: court-holds-its-breath
    range: medium
    harm: {wounds: 2, dice: 2d6, type: bludgeoning, save: dexterity}
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Ranged]}
    look: {darkness: 0.5, particles: embers}
    words:
      - Brass and crystal crashed to the floor.
      - The great chandelier tore free.
      - A chain snapped, dropping the chandelier.
      - A chain ran out with a scream, and half a ton of chandelier hit the floor.
      - The great chandelier dropped a foot, chimed, and dropped the rest of the way.
      - A rope parted, and the chandelier came down.
      - The chain of the chandelier snapped, and it smashed on the marble.
      - Plaster cracked overhead, and the chandelier plunged into the hall.
      - The chandelier tore loose from the ceiling and crashed to the floor.
      - The chandelier fell, and sprayed crystal and burning wax across the marble.
      - The ceiling let go of the chandelier, along with part of a painted cherub.
    called: [the fallen chandelier, the wreck of brass and crystal]
  - name: banners-burn
    title: The banners catch fire
    scale: dramatic
    after: [chandelier-falls, feast-overturned, court-in-uproar]
    replaces: [windows-blow-open, court-holds-its-breath]
    harm: {strain: 1, dice: 2d6, type: fire, save: dexterity}
    modifiers: {setback: 2}
    lasts: stage
    look: {darkness: 0.2, particles: [embers, fog]}
    words:
      - Flames ran up the banners.
      - A torch set the hangings alight.
      - Fire spread from banner to banner.
      - A flame ran up the nearest banner and crossed to the next.
      - The old battle flags caught fire, one after another.
      - A torch fell against the hangings, and flames raced to the roof.
      - The silk behind the throne caught light, and smoke filled the hall.
      - A candle rolled under the tapestry, and set the whole wall alight.
      - Fire took the canopy over the throne, and dripped from it.
      - Burning silk began to drift down from the rafters.
      - The old dry banners lit with a sound like a sail filling.
    called: [the fire, the burning silk]
    ending:
      - The last banner fell in flakes, and the stone would not burn.
      - A chain of scullions with buckets got the better of the flames.
  - name: doors-give-way
    title: The great doors are broken in
    scale: dramatic
    replaces: [guards-level-pikes, court-holds-its-breath]
    range: short
    modifiers: [{upgrade_difficulty: 1}, {boost: 2, skills: [Leadership, Coercion]}]
    lasts: stage
    look: {darkness: 0.15, particles: clouds}
    words:
      - The great doors gave way.
      - A mob broke down the doors.
      - The doors crashed inward.
      - Armed strangers burst into the hall.
      - The great doors boomed twice, and at the third blow a mob broke through.
      - The bar across the doors snapped, and the riot in the courtyard moved indoors.
      - The mob that had besieged the palace all day broke through the doors.
      - A battering ram split the doors, and a crowd came after it.
      - The guards lost hold of the doors, and rioters flooded in.
      - A shouting crowd forced the doors and surged towards the throne.
      - Both doors fell flat, and armed strangers ran in over the carving.
      - The doors tore off the hinges, and a mob filled the hall.
    called: [the mob, the rioters]
    ending:
      - The crowd swept on towards the treasury.
      - The doorway was cleared, and blocked with benches.
