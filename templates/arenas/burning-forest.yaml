# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A burning forest
favours: [Survival, Athletics, Resilience, Stealth, Perception]

where:
  - in a burning forest
  - in a clearing with fire on three sides
  - under pines that were already alight
  - on a logging track, just ahead of the flames
  - among old cedars, on the day of the great fire
  - on a wooded ridge with the valley burning below
  - beside a creek, with the fire closing in
  - at a woodcutters' camp
  - under a sky full of smoke
  - among burning pines
  - on the last unburnt ground
ground: [the ash, the pine needles, the scorched earth, the blackened moss]

openings:
  - The fire had been moving up the valley since dawn, and now it had reached the big trees.
  - Deer had come through an hour ago, all running one way.
  - At noon the sun was a dull red coin that anyone could look at.
  - No rain had fallen since spring, and the needles underfoot snapped like glass.
  - The track ended in a clearing, with a woodpile, a creek, and smoke standing between the trunks.
  - Some of these cedars were nine hundred years old and had about an hour left.
  - A low line of flame was working through the bracken, in no hurry.
  - The fire was close enough now to roar.
  - Ash was coming down on the woodcutters' camp, softly, covering the plates on the table.
  - There was still one way out of the wood, and it was getting narrower.
  - Every bird in the wood had left before breakfast.
  - A fire warden's tower stood above the trees, with its bell rope swinging and nobody in it.

details:
  - Pine cones burst in the heat, one here, one there.
  - Resin ran down the trunks and bubbled.
  - A scrap of burnt fern floated past, perfect to the last frond.
  - The smoke got into everything, sweet and tarry.
  - Off down the slope, a tree fell with a long tearing noise.
  - Beetles were pouring out of a rotten stump.
  - The ground was warm even where nothing had burned.
  - Sap whistled in a green log.
  - A hare broke cover, crossed the clearing and was gone.
  - Little threads of smoke rose from the moss, where roots were smouldering underneath.
  - Bark peeled from a birch and curled up black.
  - Each footfall left a print with a red rim.
  - High above the smoke, crows were complaining.
  - The creek ran grey with ash.
  - A hollow trunk had begun to draw like a chimney.
  - A spark settled on the woodpile, brightened, and went out.
  - Toadstools were shrivelling along a log.
  - One side of every face was hotter than the other.
  - A stone in the old fire ring split with a crack.

closings:
  - Ash settled on the trampled ground until there was no telling where the fight had been.
  - The fire had come closer during the fight, and it was time to go.
  - The logging track could still be followed, by anyone who went now.
  - With the fighting over, the roar of the fire seemed twice as loud.
  - That smell of smoke would bring the fight back for years.
  - By next summer the place where the fight had been would be pink with fireweed.
  - Within the hour the flames would have the clearing.
  - Smoke drifted in over the clearing.

features:
  - name: a burning branch
    skills: [Melee, Coercion, Brawl]
    uses:
      - snatched up a burning branch and thrust it out
      - swept a burning branch round in a ring of sparks
      - broke off a branch that was well alight and jabbed with it
      - swung a flaming bough
      - lunged with a branch of burning pine
      - tore down a blazing limb and struck with it
      - caught up a brand from the fire and whirled it
      - stabbed with the glowing end of a bough
      - tore a flaming bough loose and swung it
      - jabbed with a smouldering limb
      - drove a lit branch forward like a lance
      - whipped a blazing switch across
      - caught up a brand and struck
      - brought a glowing bough down hard
      - flailed out with an armful of burning pine
      - poked a fistful of fire at face height
      - swung a charred limb, shedding embers
      - hooked a burning bough round at knee height
  - name: a fallen trunk
    skills: [Athletics, Coordination, Fitness]
    uses:
      - vaulted a fallen trunk
      - ran up the slant of a fallen cedar and jumped
      - rolled under a fallen trunk and out the far side
      - sprang from the top of a smoking log
      - ran the length of a fallen trunk
      - hurdled a smouldering log
      - dived through the roots of a fallen tree
      - sprang off a dead trunk
  - name: the smoke
    skills: [Stealth, Deception]
    uses:
      - took one step back into the smoke and vanished
      - waited for the smoke to thicken, and moved with it
      - coughed on one side of a tree and came round the other
      - went in low, under the smoke
      - circled unseen where the smoke was thickest
      - crept sideways behind a bank of smoke
      - threw a stick into the smoke and moved the other way
      - let a billow of smoke hide the next step
  - name: a bed of embers
    skills: [Ranged (Light), Skulduggery, Resilience]
    uses:
      - kicked a bed of embers into the air
      - scuffed up a spray of live coals
      - sent a shower of embers across the gap
      - flung a scoop of red ash
      - swept a heap of embers up into the air
      - pitched a clod of glowing ash
      - raked up hot coals and sent the lot flying
  - name: the creek
    skills: [Coordination, Survival, Resilience]
    uses:
      - crossed the creek on its slippery stones
      - slid down the bank of the creek and up again further on
      - jumped the creek
      - splashed through the shallows of the creek at a run
      - leapt from rock to rock up the creek
      - cleared the creek in one bound
      - doubled back along the bed of the stream
  - name: a half-burnt pine
    skills: [Athletics, Perception, Survival, Tactics]
    uses:
      - darted under a half-burnt pine just before it fell
      - ran round the foot of a charred and leaning tree
      - sprang off the trunk of a half-burnt pine
      - dodged behind a pine that was nearly burnt through
      - swung round the stump of a charred pine
      - sprinted past a pine as it began to topple
      - slipped between two blackened trunks
  - name: the woodpile
    skills: [Mechanics, Athletics, Skulduggery]
    uses:
      - knocked out the wedge that held the woodpile
      - dragged a log from the bottom of the stack and brought the rest down
      - sent the top of the woodpile rolling
      - kicked out a stake and let the logs go
      - cut the rope that bound the woodpile
      - levered a ton of logs off the stack
      - started an avalanche of timber from the woodpile
  - name: the closing fire
    skills: [Coercion, Negotiation, Cool, Courtesy]
    uses:
      - pointed to the last gap in the flames and promised to block it
      - asked how it would feel to burn
      - observed, over the noise, that the loser would be left to the fire
      - counted aloud the minutes until the fire closed in
      - swore to leave the loser's body to the fire
      - laughed, and stepped between the enemy and the only way out
      - described what the flames would do in five more minutes
  - name: a springy sapling
    skills: [Skulduggery, Survival, Coordination]
    uses:
      - bent a sapling back and let it go
      - trod a young birch flat, waited, and stepped off
      - pushed through the saplings and let the branches whip back
      - loosed a springy branch at face height
      - hauled a young birch over and released it
      - ducked under a bent sapling and let it whip
      - snapped a low branch back at eye level

shifts:
  - name: smoke-thickens
    title: The smoke thickens
    modifiers: [{setback: 1, tn: 1, skills: [Perception, Vigilance, Ranged]}, {boost: 1, skills: Stealth}]
    lasts: stage
    look: {darkness: 0.5, weather: fog}
    words:
      - The fire got into green wood, and the smoke turned thick and yellow.
      - Smoke came down to head height and stayed there.
      - Ten paces off, the trees faded into the smoke.
      - A brown bank of smoke rolled over the clearing like a rug.
    called: [the smoke, the choking haze]
    ending:
      - An updraught lifted the smoke off the clearing.
      - The smoke tore open, and there were trees again.
  - name: wind-turns
    title: The wind turns
    modifiers: {setback: 1, tn: 1, skills: [Ranged, Discipline, Cool]}
    lasts: 2
    look: {weather: leaves, particles: embers}
    words:
      - The wind swung round, and all the flames leaned the other way.
      - A hot gust came through the trees, full of burning leaves.
      - Sparks that had been blowing away began blowing in.
      - The treetops hissed and bent. The wind had changed sides.
    called: [the hot wind, the stream of sparks]
    ending:
      - The gusts slackened, and the flames stood upright.
      - For the moment, the wind had blown itself out.
  - name: undergrowth-catches
    title: The undergrowth catches
    after: [wind-turns, burning-boughs]
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Stealth]}
    look: {darkness: 0.2, particles: embers}
    words:
      - A dozen small fires sprang up in the bracken and joined hands.
      - Flame ran across the needles, quick as spilled water, and halved the room there was to stand.
      - The brambles went up with a whoosh.
      - Wherever a spark had landed there was now a bush on fire.
    called: [the burning bracken, the ground fire]
  - name: burning-boughs
    title: Burning boughs fall
    modifiers: [{setback: 1, tn: 1}, {boost: 1, skills: Vigilance}]
    lasts: 1
    look: {particles: embers}
    words:
      - A bough as long as a boat came down in flames and burst on the ground.
      - Overhead something cracked, and burning wood began to drop through the branches.
      - The nearest cedar started shedding its limbs, all alight.
      - Lumps of blazing bark thumped down all round the clearing.
    called: [the falling timber, the rain of branches]
    ending:
      - The tree had nothing left to drop.
      - A last few twigs came down, trailing smoke.
  - name: animals-bolt
    title: Animals stampede through
    range: short
    modifiers: [{setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl, Ranged]}, {boost: 1, tn: -1, skills: Survival}]
    lasts: 1
    look: {particles: autumnleaves}
    words:
      - A herd of deer exploded out of the thicket and went straight through the middle of everything.
      - Boar came down the track, a whole family, stopping for nobody.
      - The bushes shook, and out poured every creature that had been hiding there.
      - An elk with smoking antlers crashed across the clearing, and the rest of the herd followed.
    called: [the stampede, the rush of animals]
    ending:
      - The drumming of feet faded downhill.
      - One late straggler bounded through, and the track was empty.
  - name: ash-falls
    title: Ash falls like snow
    modifiers:
      - {setback: 1, tn: 1, skills: [Resilience, Charm, Leadership]}
      - {boost: 1, tn: -1, skills: [Perception, Survival]}
    lasts: 3
    look: {darkness: 0.35, particles: snow}
    words:
      - Ash began to fall in big soft flakes, and took the print of every step.
      - A warm grey snow came down through the branches.
      - What had been the next valley started landing on this one, as ash.
      - The air filled with white flakes that did not melt.
    called: [the falling ash, the grey snow]
    ending:
      - The ashfall thinned to a few specks.
      - Ash stopped coming down, and lay an inch deep on every branch.
  - name: crown-fire
    title: The fire leaps to the treetops
    scale: dramatic
    after: [wind-turns, undergrowth-catches, giant-falls]
    replaces: [smoke-thickens, ash-falls]
    harm: {strain: 2, dice: 3d6, type: fire, save: dexterity}
    modifiers: {upgrade_difficulty: 1}
    lasts: stage
    look: {darkness: 0.1, particles: embers}
    words:
      - The treetops caught.
      - Fire raced along the canopy overhead.
      - Suddenly every crown was ablaze.
      - The flames climbed into the high branches.
      - The fire climbed a dead pine like a ladder and took the whole canopy in one breath.
      - From ridge to ridge the treetops went up, and the clearing had a roof of flame.
      - With a noise like surf, the fire swept through the upper branches.
      - All the air rushed inward and upward, and every treetop caught together.
      - Overhead, the fire jumped from crown to crown with a noise like tearing canvas.
      - The canopy caught all at once, and burning needles came down like snow.
      - Fire roared through the treetops, and it was suddenly brighter than noon.
      - The flames reached the high branches and took off along the ridge.
    called: [the firestorm, the blazing canopy]
    ending:
      - The crown fire raced on over the ridge, leaving bare black poles.
      - Overhead there was nothing left to burn.
  - name: giant-falls
    title: A giant tree falls
    scale: dramatic
    range: medium
    harm: {strain: 1, dice: 2d6, type: bludgeoning, save: dexterity}
    modifiers:
      - {setback: 1, tn: 1, skills: [Ranged, Melee, Lightsaber]}
      - {boost: 1, tn: -1, skills: [Athletics, Stealth]}
    look: {particles: [embers, autumnleaves]}
    words:
      - A burning cedar toppled.
      - One of the great trees crashed down.
      - A huge trunk split and fell.
      - The tallest pine keeled over, blazing.
      - The oldest cedar in the wood leaned, groaned, and came down across the clearing.
      - Roots tore up out of the earth, and two hundred feet of burning tree landed across the track.
      - A shadow swung over the ground, and everyone scattered. The trunk of a burning cedar crashed down and bounced once.
      - Eaten through at the foot, a giant toppled and took three of its neighbours along.
      - A trunk as wide as a cart cracked at the base and fell across the clearing.
      - Something groaned high up, and a burning cedar came down across the path.
      - The ground jumped as the biggest tree in sight hit it, throwing sparks for fifty yards.
      - One of the old giants had burned through, and it cut the clearing in two as it fell.
    called: [the fallen giant, the fallen tree]
  - name: cloudburst
    title: The smoke cloud bursts
    scale: dramatic
    replaces: [crown-fire, undergrowth-catches, smoke-thickens, ash-falls, wind-turns]
    modifiers: {setback: 2, skills: [Agility, Athletics, Perception]}
    lasts: stage
    look: {darkness: 0.65, weather: rainStorm, particles: fog}
    words:
      - Black rain poured down.
      - The smoke cloud broke into a downpour.
      - Sooty rain hammered the forest.
      - A cloudburst hit the fire.
      - The fire had built its own thundercloud, and now the cloud split and let down black rain.
      - One fat drop hissed on a log. Then the rain came all together, and the forest vanished in steam.
      - Thunder broke right overhead, and in a minute the ash had turned to running mud.
      - Rain hit the burning wood with a hiss that drowned every other sound.
      - Thunder broke over the smoke, and rain fell black with ash.
      - The sky opened. Every burning thing hissed at once.
      - A downpour hit the fire and turned the air to steam and soot.
      - Rain came through the canopy in sheets, the colour of ink.
    called: [the black rain, the downpour]
    ending:
      - The rain stopped, and under the wet logs the fire began to pick itself up.
      - Having put out very little, the storm moved east.
