# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A flooding reactor
favours: [Athletics, Mechanics, Computers, Resilience, Stealth]

where:
  - in the flooded hall of a reactor
  - at the bottom of a leaking power station
  - nine levels down, beside the reactor core
  - in a turbine hall that the sea was taking back
  - on the drowned floor of the reactor
  - under the dripping dome of an old power plant
  - in a flooding reactor
  - beside a humming reactor core
  - knee deep in a power station
  - in a leaking turbine hall
  - below the reactor's sea wall
ground: [the flooded floor, the wet deck, the drowned grating, the slick tiles]

openings:
  - The water was only ankle deep so far, and unpleasantly warm.
  - Whoever had left last had not stopped to shut the reactor down.
  - Stairs led down into the hall, and the bottom step was already under water.
  - The core stood in the middle of the flood, five storeys tall and humming to itself.
  - Clipboards, mugs and one white helmet were drifting slowly toward the drain.
  - A crack ran up the sea wall from floor to roof, and it was weeping along its whole length.
  - Blue light from the cooling pool wavered over the ceiling.
  - It smelled of wet concrete and thunderstorms down there.
  - Every needle on the reactor's control desk was in the red.
  - Cables hung from the roof like creepers, with the ends just clear of the water.
  - The evacuation notice had been playing for so long that the recording had worn to a mumble.
  - A tide mark ran round the walls, well above head height.
  - The last door had needed a shoulder, because of the weight of water behind it.

details:
  - Water dripped from a hundred places, no two in time.
  - Ripples ran out to the walls and came back crossed.
  - A plastic chair floated by on its side.
  - Every splash was repeated by the dome.
  - The sea leaned on the outer wall, and the wall creaked.
  - A radiation counter on a pillar clicked a little faster.
  - Bubbles wobbled up from a seam in the floor.
  - The air left a taste like a coin on the tongue.
  - In some flooded room below, a door was bumping open and shut.
  - Oil had spread over the water in a thin, slippery skin.
  - Pipes knocked overhead, passing the noise along from one to the next.
  - Something soft and sodden wrapped itself round a table leg.
  - A slow current tugged toward the north stairs.
  - Flakes of rust pattered down from the roof.
  - Pages from a safety manual had plastered the foot of the nearest pillar.
  - A desk drawer sailed past with its pencils still in it.
  - Wet cloth dragged at every movement.
  - Air glugged out of a sunken locker.
  - A crab was climbing the leg of the control desk.
  - The noise of the core could be felt in the back teeth.

closings:
  - The last ripples of the fight took a long while to reach the walls and die.
  - The water went on rising.
  - It was nine flights up to the open air.
  - When the splashing stopped, the dripping could be heard again.
  - The flood smoothed over the place where the fight had been, and left no mark at all.
  - The last blow echoed round the dome.
  - With the fighting done, the water felt suddenly cold.
  - It was time to find the stairs, while there were still stairs to find.

features:
  - name: a hanging cable
    skills: [Athletics, Coordination, Fitness]
    uses:
      - caught a hanging cable and swung
      - jumped for a cable and kicked up clear of the water
      - rode a hanging cable out over the flood and back
      - swung across the flood on a dead cable
      - pushed off from a pillar with a cable in one fist
      - ran along the wall on the end of a cable
      - climbed a loop of cable and dropped from it
      - whirled round a pillar on a trailing wire
  - name: the control desk
    skills: [Computers, Mechanics]
    uses:
      - ran a hand down the switches of the control desk, and a vent blew scalding spray
      - stabbed an override into the control desk to bring a hatch slamming down
      - pulled the biggest lever on the desk, sending a surge through the water
      - threw a switch on the desk that dropped a shower of sparks from the roof
      - hammered at the control desk until a pump kicked out a jet of water
      - slapped a red button that blew the cover off a pipe
      - reversed a turbine from the desk, churning the flood white
  - name: a sluice wheel
    skills: [Mechanics, Athletics, Resilience]
    uses:
      - hung on a sluice wheel until the gate let a wave through
      - kicked the pawl off a sluice wheel and let the water out
      - spun a sluice open, loosing a torrent across the floor
      - wrenched a rusted wheel round, and a sluice spat water at knee height
      - threw a sluice wide and let the current do the work
      - knocked the lock off a sluice gate
      - cranked a sluice until water burst across the hall
  - name: the black water
    skills: [Stealth, Skulduggery, Deception]
    uses:
      - kicked up a sheet of black water
      - slid one foot out under the water to trip the enemy
      - slapped the water on one side and moved to the other
      - slid under the surface and came up somewhere else
      - made a splash to the left, and slipped away to the right
      - sank to the chin in the black water and drifted sideways
      - grabbed at the enemy's ankle under the black water
      - scooped water at the enemy's eyes
  - name: a floating drum
    skills: [Brawl, Ranged (Light), Athletics]
    uses:
      - rammed a floating drum across the water
      - heaved up a coolant drum and threw it
      - charged in behind a bobbing drum
      - kicked a floating drum hard across the flood
      - swung an empty drum by its rim
      - shouldered a heavy drum through the water
      - brought a dripping drum down from overhead
  - name: the inspection catwalk
    skills: [Coordination, Athletics, Lightsaber, Tactics]
    uses:
      - vaulted for the inspection catwalk
      - went up on the catwalk and came off it in one jump
      - ran along the catwalk with the bolts rattling
      - swung under the catwalk's rail
      - took the ladder to the catwalk in two pulls
      - sprang up to the catwalk and doubled back along it
      - hurdled the catwalk rail
      - raced up the steps of the gangway
      - swung along beneath the walkway hand over hand
  - name: the warning gauges
    skills: [Coercion, Negotiation, Education, Deception]
    uses:
      - pointed to the gauges and promised that nobody would leave alive
      - read the core temperature aloud, with relish
      - tapped a warning gauge and told the enemy how few minutes were left
      - explained what would happen when the needle reached the red
      - smashed a warning gauge and laughed
      - asked which would be worse, the water or the core
      - promised to keep the fight going until the core blew
  - name: the ripples
    skills: [Perception, Vigilance, Discipline, Meditation]
    uses:
      - stood still and read the ripples
      - listened for the slosh that came before each step
      - watched the ripples for the enemy's next step
      - felt for the enemy's steps in the movement of the water
      - watched which way the ripples ran
      - learned the enemy's rhythm from the lapping of the water
      - kept one eye on the rings spreading from each footfall
  - name: a length of pipe
    skills: [Melee, Brawl]
    uses:
      - tore a length of pipe off the wall and swung it
      - fished up a length of pipe and lashed out
      - rammed forward with a broken pipe
      - brought a dripping length of pipe round in a flat arc
      - swung a rusty pipe two-handed
      - wrenched a yard of conduit loose and jabbed with it
      - came up out of the water swinging a pipe
      - chopped down with a length of steel pipe
      - wrenched a dripping pipe loose and struck
      - jabbed with the torn end of a pipe
      - swept a yard of conduit round, spraying water
      - brought a rusty pipe down overhand
      - hooked with an elbow of steel pipe
      - dragged a pipe out of the flood and swung
      - rammed a broken coolant pipe forward
      - whipped a thin pipe across backhand

shifts:
  - name: water-rises
    title: The water rises
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Stealth]}
    look: {particles: fog}
    words:
      - The water was knee deep now, and still climbing.
      - With a gulp, the drain stopped taking water and began giving it back.
      - Another step of the staircase went under, and then the one above it.
      - A seal let go in the wall, and the flood rose a foot in a minute.
    called: [the rising water, the flood]
  - name: lights-fail
    title: The lights fail
    after: [water-rises, sea-wall-breaks]
    modifiers: [{setback: 1, tn: 1}, {boost: 2, skills: Stealth}]
    lasts: stage
    look: {darkness: 0.85, lights: false}
    words:
      - The water reached a junction box, and the lights went out with a crack.
      - Bank by bank, from the far end of the hall, the lamps shorted and died.
      - Something fizzed under the surface. Then there was no light but the blue of the cooling pool.
      - The lamps turned brown, rallied, and failed.
    called: [the dark, the blackout]
    ending:
      - Emergency lamps stuttered on along the walls.
      - A generator coughed on an upper floor, and some of the light came back.
  - name: sprinklers
    title: The sprinklers open
    modifiers: {setback: 1, tn: 1, skills: [Perception, Ranged, Computers]}
    lasts: 2
    look: {weather: rain}
    words:
      - Some confused sensor decided that there was a fire, and turned on the sprinklers.
      - Overhead the sprinklers burst into life, and it began to rain indoors.
      - The sprinklers spat rust, and then opened up across the whole roof.
      - As though the place were not wet enough, the fire system came on.
    called: [the spray, the downpour]
    ending:
      - The sprinklers ran dry.
      - Overhead the spray slackened to a drip.
  - name: coolant-fog
    title: Coolant boils off
    modifiers:
      - {setback: 1, tn: 1, skills: [Perception, Vigilance, Ranged]}
      - {boost: 1, tn: -1, skills: [Stealth, Deception]}
    lasts: 2
    look: {weather: fog}
    words:
      - A wave slopped against the hot casing of the core, and the hall filled with steam.
      - Coolant gushed from a cracked main and rolled over the water as a thick white fog.
      - Spilled coolant reached the water, and the whole surface began to smoke.
      - Mist rose off the flood until the pillars had no feet.
    called: [the fog, the coolant mist]
    ending:
      - A vent opened in the dome and drew the fog up in a rope.
      - The mist settled back on the water.
  - name: live-cable
    title: A live cable drops
    harm: {strain: 1, dice: 1d8, type: lightning, save: constitution}
    modifiers: {setback: 1, tn: 1, skills: [Brawn, Agility]}
    lasts: 1
    look: {darkness: 0.4, particles: embers}
    words:
      - A cable tore from its bracket and fell thrashing into the water.
      - White sparks burst from the roof, and a live line came down.
      - The end of a power line touched the flood, and a shock ran through the whole floor.
      - One of the hanging cables dipped an inch too far, and blue sparks ran over the water.
    called: [the live cable, the current]
    ending:
      - A breaker tripped, and the cable lay limp.
      - The line burned through and went dead.
  - name: pumps-start
    title: The pumps kick in
    modifiers:
      - {setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl, Charm, Negotiation]}
      - {boost: 1, tn: -1, skills: Athletics}
    lasts: 2
    look: {lights: true}
    words:
      - The bilge pumps started with a roar, and all the water in the hall set off toward one corner.
      - Under the floor something huge began to turn, and the flood turned with it.
      - A whirlpool opened over the main intake and ate a chair.
      - Far too late, the emergency pumps came on.
    called: [the undertow, the pull of the pumps]
    ending:
      - The pumps choked on something and stopped.
      - With a shriek of bearings, the pumps gave up.
  - name: sea-wall-breaks
    title: The sea wall breaks
    scale: dramatic
    replaces: [water-rises, pumps-start]
    range: medium
    harm: {strain: 2, dice: 2d6, type: bludgeoning, save: strength}
    modifiers: [{setback: 1, tn: 1, skills: [Brawn, Agility]}, {boost: 1, tn: -1, skills: Survival}]
    look: {darkness: 0.5, weather: rain}
    words:
      - The ocean broke in.
      - Seawater smashed through the concrete.
      - The wall failed, and the tide roared in.
      - The crack in the wall opened like a door, and the sea rushed in and threw everyone across the hall.
      - A slab of concrete the size of a barn fell inward, with green water standing behind it.
      - The sea wall broke. One cold wave swept the floor from end to end and left it waist deep.
      - First a jet no thicker than a finger shot from the sea wall, and then the rest of the ocean followed.
      - The outer wall gave up, and the sea came through it in one piece.
      - Concrete burst inward, and a green flood swept the hall from end to end.
      - With a boom, the ocean found its way in and scattered everything that would float.
      - The sea wall split from floor to roof and let in the tide.
    called: [the inrushing sea, the floodwater]
  - name: core-overloads
    title: The core overloads
    scale: dramatic
    after: [pumps-start, coolant-fog, lights-fail, sea-wall-breaks]
    replaces: lights-fail
    harm: {strain: 1, dice: 2d6, type: radiant, save: constitution}
    modifiers: [{upgrade_difficulty: 1}, {boost: 1, skills: Coercion}]
    lasts: stage
    look: {darkness: 0, lights: true, particles: embers}
    words:
      - Sirens screamed as the core flared.
      - The reactor surged out of control.
      - White arcs leapt from the overloading core.
      - The hum of the core climbed to a scream, and light came through its casing as if the steel were paper.
      - Arcs as thick as an arm began leaping from the core to the pillars.
      - The core overloaded, and the water round its foot started to boil.
      - Every siren in the plant went off together, and the core turned the hall a hard, shadowless white.
      - Every alarm in the plant went off together, and the core turned white.
      - The core began to howl, and blue sparks crawled over every wet surface.
      - Every gauge swung into the red, and the air round the core started to glow.
      - The core overloaded, and raw current lashed the pillars.
    called: [the overload, the overloading core]
    ending:
      - The control rods dropped with a boom, and the core sank back to a growl.
      - Some last safeguard held. The glare drained out of the casing.
  - name: gravity-fails
    title: The gravity plates fail
    scale: dramatic
    range: short
    modifiers: [{difficulty: 1, skills: [Melee, Lightsaber, Brawl, Ranged]}, {boost: 2, skills: Coordination}]
    lasts: stage
    look: {darkness: 0.3, particles: fog}
    words:
      - Everything loose floated upward.
      - Suddenly nothing weighed anything.
      - The gravity plates died, and the water rose in globes.
      - The gravity plates shorted, and the floodwater lifted off the floor in one wobbling piece.
      - The gravity failed. Drips hung in the air, and boots began to leave the deck.
      - Weight went out of everything, and water rose through the hall in globes as big as carts.
      - There was a thud below the floor, and the gravity failed.
      - Weight went out of everything, and the water rose in slow, shining ropes.
      - The gravity plates died, and everything on the deck began to float.
      - The gravity failed with a bang, and the whole flood began drifting towards the ceiling.
      - The gravity cut out, and tools, chairs and water left the floor together.
    called: [the weightlessness, the floating water]
    ending:
      - Gravity came back, and so did several hundred tons of water.
      - The plates caught again, and everything landed at once.
