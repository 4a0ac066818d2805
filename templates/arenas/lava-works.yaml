# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A lava works
favours: [Resilience, Coordination, Athletics, Mechanics]

where:
  - on the gantries of a lava works
  - forty feet above a river of molten rock
  - in a smelter built on the flank of a volcano
  - on the pouring deck of an ore plant
  - among the crucibles of a lava mine
  - over the main channel of the lava works
  - above a lava river
  - on a smelter's gantry
  - beside a lava channel
  - among smoking crucibles
  - in a volcano foundry
ground: [the hot deck plates, the grating, the sooty steel, the gantry floor]

openings:
  - The smelter stood in the lava on six black legs, skimming metal from the current.
  - Heat came up through the grating hard enough to lift a hem.
  - The crew had gone off shift and left the machines to get on with it.
  - Below the gantry the river went by at walking pace, orange under a wrinkled black skin.
  - Nobody was meant to stay on that deck for more than ten minutes.
  - The lava lit everything from underneath.
  - Buckets as big as rooms rose dripping out of the channel, tipped, and went down for more.
  - One handrail ran along the edge of the pouring deck, and it was too hot to hold.
  - The mountain had been erupting for three hundred years, and somebody had found a way to make it pay.
  - Sulphur had furred every bolt and ladder with yellow.
  - From the landing pad, a single catwalk led out over the fire.
  - The lift doors opened on a wall of heat and an orange sky.

details:
  - Sweat dried before it could run.
  - A bubble swelled in the channel below and burst with a thick slap.
  - The deck plates pinged and creaked in the heat.
  - Flakes of soot drifted upward.
  - Paint was lifting off the nearest girder in long curls.
  - The air tasted of matches and hot iron.
  - A raft of cooled crust sailed under the gantry, tilted and sank.
  - Across the river, the far bank wobbled in the haze.
  - There was a smell of scorching boot leather.
  - Deep in the mountain something turned over.
  - A dropped rivet fell through the grating and made a brief, small flame.
  - Red light slid about on the undersides of the pipes.
  - Threads of spun glass, fine as hair, had collected along the rail.
  - Breathing had to be done in sips.
  - Slag cracked off a bucket's lip and clattered away down the chute.
  - Grease ran out of a bearing and caught fire on the way down.
  - A work glove lay on the plates, slowly curling its fingers.
  - Every buckle and button had become too hot to touch.
  - Downstream, the lava slid over a fall with a thick, slow roar.

closings:
  - Far below, the river went on by at the same walking pace.
  - Soot was already covering the marks that the fight had left on the deck.
  - With the fight over, the heat was suddenly unbearable.
  - Where the blows had fallen, the metal ticked as it cooled.
  - It would be days before anything stopped tasting of sulphur.
  - The mountain rumbled on, as it had all through the fight.
  - It was time to get off that deck, while there was still a deck to get off.
  - The way back to the landing pad shimmered in the heat, and looked a long way.
  - A flake of ash settled where the last blow had fallen, glowed, and went grey.

features:
  - name: a hanging chain
    skills: [Athletics, Coordination, Fitness]
    uses:
      - caught a hanging chain and swung out over the lava
      - went hand over hand up a chain and dropped from the top
      - swung across the gap on a hoist chain
      - swung out with a chain looped round one wrist
      - jumped for a hanging chain and rode it along its rail
      - swung round in a wide circle on a dangling chain
      - ran up a chain out of reach and slid down again
      - leapt from one hoist chain to the next
  - name: a steam valve
    skills: [Mechanics, Skulduggery]
    uses:
      - spun the wheel of a valve and loosed a jet of steam
      - kicked a relief valve open, so that steam screamed across the deck
      - reached back and wrenched open a steam valve
      - knocked the cap off a steam line at head height
      - cracked a valve and let the scalding steam out
      - stamped on a pressure release and sent up a geyser of steam
      - broke a gauge off its pipe to let the steam out
      - hauled on a red lever that vented the boiler
  - name: a narrow pipe
    skills: [Coordination, Cool, Fitness]
    uses:
      - ran out along a pipe no wider than a boot
      - took the feed pipe at a run
      - dropped from the gantry to a pipe below and climbed back further on
      - danced along a hot pipe with nothing under it but fire
      - crossed to the next deck by a narrow pipe
      - hopped from pipe to pipe above the channel
      - slid down a sloping conduit
      - swung under a pipe and up on its far side
  - name: a slag rake
    skills: [Melee, Brawl]
    uses:
      - snatched a slag rake from its rack and swept it round
      - thrust with the glowing end of a slag rake
      - kicked a slag rake up off the deck and swung it
      - hooked out with a furnace rake, still smoking
      - brought a slag rake down like a hoe
      - swung eight feet of hot iron rake
      - grabbed a slag rake and jabbed with its teeth
      - pulled a red-hot rake from the furnace mouth and swung
      - hooked with the teeth of a slag rake
      - rammed a long rake forward, still smoking
      - brought a furnace rake down overhand
      - dragged a rake out of the slag and swung
      - scythed a hot rake along at shin height
      - jabbed with the butt of a rake
      - heaved ten feet of iron rake round
      - flicked a crusted rake at face height
      - kicked a rake upright, caught it and struck
      - swung a rake that dripped sparks
  - name: the crane controls
    skills: [Computers, Mechanics]
    uses:
      - slapped the crane controls and brought the boom swinging round
      - threw the crane into reverse, load and all
      - found the release on the crane's panel and dropped its load
      - jabbed at the crane controls to send a hook down the bay
      - jammed the hoist lever over, setting a ton of ore swinging
      - punched the crane's emergency drop
      - sent the crane's bucket sweeping across the deck
  - name: the furnace door
    skills: [Resilience, Athletics]
    uses:
      - dragged the furnace door open and stood in the blast
      - made a stand by the furnace door, where the heat was worst
      - drew the fight toward the open furnace, to see who could bear the heat longer
      - threw the furnace door wide and refused to move from it
      - held firm in the breath of the open furnace
      - stood close to the furnace and dared the heat to do its worst
      - held the ground before the furnace door, clothes smoking
      - backed right up to the open furnace and stayed there
  - name: the long drop
    skills: [Coercion, Deception, Cool, Command]
    uses:
      - nodded toward the edge and described what the lava would do to a body
      - nudged a bolt over the side and promised the same fall to whoever lost
      - remarked on how long the fall to the lava would take
      - pointed, without a word, to the long drop
      - asked whether it was better to burn or to be beaten
      - kicked a glove off the edge and pointed as it flared
      - promised a short fall and a hot landing
      - counted aloud the feet between the deck and the lava
  - name: the heat haze
    skills: [Stealth, Deception, Perception]
    uses:
      - sidestepped into the heat haze
      - feinted where the hot air bent every outline
      - slipped behind a column of rippling air
      - used the shimmer of the heat to seem a yard further off
      - drifted behind a wall of rippling heat
      - melted into the shimmer above the grating
      - crept round where the haze was thickest
      - moved where the heat haze blurred every movement
  - name: a tray of cinders
    skills: [Ranged (Light), Skulduggery]
    uses:
      - kicked a tray of live cinders into the air
      - swept a shelf of cinders off at face height
      - flung a shovelful of hot cinders
      - sent a pan of hot ash flying
      - tossed a scoop of glowing cinders
      - scooped cinders from a tray and let fly
      - booted a heap of clinker into the air
      - pitched the sweepings of the furnace across the gap

shifts:
  - name: steam-bursts
    title: A steam line bursts
    modifiers: [{setback: 1, tn: 1, skills: [Perception, Ranged, Vigilance]}, {boost: 1, skills: Stealth}]
    lasts: 2
    look: {weather: fog}
    words:
      - A coolant line split along its seam, and steam shrieked across the deck.
      - Rivets popped off a pipe one after another, and the gantry disappeared in white.
      - With a bang, a gasket blew, and there was steam everywhere.
      - Steam came up through the grating in a solid, scalding sheet.
    called: [the steam, the burst line]
    ending:
      - A valve slammed shut upstream, and the steam sank to a dribble.
      - The broken line whistled itself empty.
  - name: sparks-rain
    title: Sparks rain down
    modifiers: {setback: 1, tn: 1}
    lasts: 1
    look: {particles: embers}
    words:
      - A bucket slopped as it passed overhead, and it rained sparks.
      - Drops of white metal began bouncing on the deck like hail.
      - High up, a cutting arm bit into an ingot and sent down a curtain of fire.
      - Sparks poured off the level above and skated across the plates.
    called: [the shower of sparks, the falling fire]
    ending:
      - The last sparks dulled to red and went out.
      - All over the deck, spilled metal cooled into grey beads.
  - name: lava-rises
    title: The lava rises
    modifiers: {setback: 1, tn: 1, skills: [Brawn, Discipline]}
    look: {darkness: 0.2, particles: embers}
    words:
      - Below, the lava was rising, and had already swallowed the lowest ladder.
      - A surge came down the channel and stayed, and the light on everything went from red to yellow.
      - One by one, the depth marks on the nearest leg went under.
      - Upstream a sluice had failed, and the lava came climbing toward the deck.
    called: [the rising lava, the swollen river]
  - name: fumes
    title: Fumes roll in
    modifiers: {setback: 1, tn: 1, skills: [Resilience, Athletics, Charm, Coercion, Leadership, Negotiation]}
    lasts: stage
    look: {darkness: 0.4, particles: fog}
    words:
      - The extractor fans ran down, and yellow fumes crept in along the deck.
      - A change of wind laid the smoke from the stacks right across the works.
      - Up from the channel came a belch of gas that caught in the throat like a fishbone.
      - The air thickened and turned the colour of mustard.
    called: [the yellow smoke, the foul air]
    ending:
      - The fans caught again and dragged the fumes away.
      - A hot gust cleared the deck of smoke.
  - name: conveyor-starts
    title: The conveyor starts
    modifiers: [{setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl]}, {boost: 1, tn: -1, skills: Coordination}]
    lasts: 2
    look: {lights: true}
    words:
      - A bell rang, and half the floor turned out to be a conveyor.
      - The plates underfoot jerked and set off toward the furnace.
      - Green lamps lit along the ore belt, which began to move with everything that was on it.
      - Right on schedule, the ore belt started up.
    called: [the conveyor, the moving belt]
    ending:
      - The belt clanked to a halt.
      - Another bell rang, and the floor stood still.
  - name: shields-flicker
    title: The heat shields flicker
    after: [lava-rises, steam-bursts]
    harm: {strain: 1, dice: 1d6, type: fire, save: constitution}
    modifiers: {setback: 1, tn: 1, skills: [Willpower, Presence]}
    lasts: 2
    look: {darkness: 0.3, particles: embers}
    words:
      - The blue film of the heat shield stuttered, and each gap was like an oven door opening.
      - Overworked, a shield emitter began to buzz and spit.
      - For a second the shields dropped, and every rag and label on the deck turned brown.
      - A warning lamp lit on the shield housing, and then melted.
    called: [the failing shield, the raw heat]
    ending:
      - A spare emitter cut in, and the heat drew back a step.
      - The shield steadied.
  - name: gantry-tears-loose
    title: The gantry tears loose
    scale: dramatic
    after: [lava-rises, shields-flicker]
    replaces: conveyor-starts
    modifiers: [{upgrade_difficulty: 1}, {boost: 1, skills: Coordination}]
    lasts: stage
    look: {darkness: 0.3, particles: embers}
    words:
      - Bolts sheared, and the gantry drifted off.
      - The gantry broke from its moorings.
      - The lava carried the gantry away.
      - Softened at last, the legs of the gantry bent at the knee, and the whole span came down on the river and floated.
      - Bolts sheared with a sound like gunfire. The deck dropped, hit the lava flat, and began to drift.
      - The gantry parted from the rest of the works and swung out into the current.
      - With a long groan of steel the gantry tore loose, and rode out on the lava like a raft.
      - The last support parted, and the gantry slid into the river with everything on it.
      - The span tore free at both ends and sailed off downstream on the lava.
      - The gantry broke loose, dropped ten feet and began to drift on the lava.
      - Rivets popped all down one side, and the gantry was adrift.
    called: [the drifting gantry, the loose gantry]
    ending:
      - The wreck ground against a pier of the works and stuck fast.
      - With a lurch, the gantry ran aground on a bar of slag.
  - name: crucible-spills
    title: A crucible spills
    scale: dramatic
    range: medium
    harm: {strain: 1, dice: 2d6, type: fire, save: dexterity}
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Melee, Lightsaber, Brawl]}
    lasts: stage
    look: {darkness: 0.1, particles: embers}
    words:
      - Molten metal splashed across the deck.
      - A crucible tipped and poured.
      - White-hot metal spilled from overhead.
      - A crucible jumped its track and emptied ten tons of metal down the middle of the deck.
      - Overhead, a ladle tipped where there was no mould to catch it, and everyone ran from the splash.
      - White-hot metal came across the plates in a wave and cut the deck in two.
      - One chain of the great crucible snapped. It swung, rolled over, and laid a burning stream across the walkway.
      - A chain parted overhead, and a full crucible swung down and emptied itself across the deck.
      - White-hot metal came over the lip of a crucible and ran across the gantry.
      - One of the great ladles overturned, and molten metal ran across the deck.
      - A hook failed, and a full crucible emptied itself over the plates.
    called: [the spill, the molten metal]
    ending:
      - The spill dulled to cherry red, then to a grey that would bear weight.
      - What was left of the metal drained away through the hole it had made.
  - name: eruption
    title: The mountain erupts
    scale: dramatic
    harm: {strain: 2, dice: 3d6, type: fire, save: dexterity}
    modifiers: {setback: 2}
    lasts: stage
    look: {darkness: 0.75, particles: [embers, clouds]}
    words:
      - The crater blew.
      - The volcano hurled fire into the sky.
      - An eruption shook the works.
      - The top of the mountain came off. The sound took three seconds to arrive, and broke every window in the works.
      - A pillar of ash stood up out of the crater, with lightning in it, and stones began to fall.
      - The volcano stopped grumbling and blew, and the sky over the works went black.
      - Fire fountained a thousand feet above the stacks, and came down in lumps.
      - Then the volcano erupted, with a bang that was felt more than heard, and ash began to fall.
      - Behind the stacks the summit blew out, and it began to rain cinders.
      - The volcano let go, and ash turned the day to dusk.
      - Red light leapt up the sky as the crater burst.
    called: [the eruption, the falling ash]
    ending:
      - The mountain subsided into muttering.
      - Stones stopped falling, and a dirty light came back.
