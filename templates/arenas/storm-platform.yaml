# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A storm-swept platform
favours: [Coordination, Athletics, Resilience, Vigilance, Mechanics]

where:
  - on a landing platform above a wild sea
  - on a steel deck in the middle of an ocean
  - on the highest pad of a storm-bound rig
  - two hundred feet over the waves
  - on an open platform, with weather coming in
  - at the windy end of a landing stage
  - on a windswept landing pad
  - high over a stormy sea
  - beside a lashed-down shuttle
  - on an ocean rig
  - below a rig's signal mast
ground: [the wet deck, the streaming plates, the landing pad, the ribbed steel]

openings:
  - The platform stood on one leg in an ocean that went all the way round the world.
  - Nothing had been cleared to land since morning.
  - Whoever built the pad had seen no need for a railing.
  - The door slid open on wind, wet steel and a great deal of sky.
  - A shuttle crouched at the far side of the deck, straining at its tie-downs.
  - To the west the clouds had gone the colour of a bruise, and were getting taller.
  - Far below, waves as long as streets were breaking on the pylon.
  - The windsock had been torn to a fringe.
  - A painted circle, sixty paces wide, was all the level ground for a thousand miles.
  - The deck crew had lashed down what could be lashed, and gone inside.
  - Even the seabirds were sheltering, in a row, under the lip of the pad.
  - The barometer had been falling since midnight.
  - Rust streaks ran from every bolt on the pad, all in the same direction.

details:
  - The guy wires sang, each on its own note.
  - Salt stung in the corners of the eyes.
  - A wave struck the pylon, and the blow came up through the deck a moment later.
  - Water ran across the plates in fans and went over the edge.
  - A shackle was beating against the mast.
  - Clots of foam sailed up past the rim and away.
  - Thunder walked about on the horizon.
  - The whole platform swayed a few inches, and swayed back.
  - In the scuppers, the water gargled.
  - The cold made every bit of metal feel sharp.
  - Half of any shout was carried off to sea.
  - A corner of tarpaulin cracked like a whip.
  - The air smelled of kelp and spilled fuel.
  - Out in the swell something very large surfaced, breathed, and went down.
  - A gull was blown past, tail first.
  - Wet clothes slapped and clung.
  - A bell buoy tolled somewhere down in the troughs.
  - The shuttle rocked on its struts.
  - Fingers were going numb.

closings:
  - Water sluiced across the deck and washed away every trace of the fight.
  - Far below, the waves went on hitting the pylon.
  - With the fighting over, it was suddenly very cold to be standing still.
  - Behind a streaming window, someone from the deck crew who had seen it all turned away.
  - Spray blew across the pad.
  - A hatch opened across the pad, and a voice asked whether it was safe to come out.
  - The wind carried the last sound of the fight out to sea.
  - It was a long, wet way back to the door.

features:
  - name: a mooring line
    skills: [Athletics, Coordination, Skulduggery, Fitness]
    uses:
      - grabbed a mooring line and let the wind do the swinging
      - took a turn of mooring line round one arm and ran out along the rim
      - swung out over the sea on a hawser and back
      - went hand over hand along a mooring line
      - ran along a taut mooring line
      - pivoted round a bollard on a length of rope
      - caught a flailing line and rode it across the deck
  - name: the platform's edge
    skills: [Coercion, Cool, Deception, Command]
    uses:
      - pointed to the edge and promised a long swim
      - glanced over the side, and invited a guess at the height
      - mentioned that nobody who went over the edge was ever looked for
      - remarked that there was no rail, and a long way to fall
      - kicked a bolt over the edge and asked who would follow it
      - shouted over the wind about what lived in that sea
      - walked to the brink and beckoned
  - name: a cargo crate
    skills: [Athletics, Brawl, Stealth]
    uses:
      - ducked round a stack of crates
      - came over a cargo crate feet first
      - dodged in and out of the stacked freight
      - vaulted a lashed-down crate
      - ran along the top of the cargo crates
      - slid across the lid of a crate
      - sprang from one container to the next
      - squeezed between two crates and out on the flank
  - name: the signal mast
    skills: [Athletics, Coordination, Tactics]
    uses:
      - went up the rungs of the signal mast and leapt off
      - swung round the mast at arm's length
      - climbed to the mast's first crossbar and dropped
      - spun round the foot of the signal mast
      - sprang off the side of the signal mast
      - slid down one of the mast's guy wires
      - dodged round the mast and back
  - name: the parked shuttle
    skills: [Mechanics, Piloting, Computers]
    uses:
      - reached into the shuttle's hatch and fired a test burst from its thrusters
      - keyed the shuttle's ramp to drop
      - slipped under the shuttle's wing and blew a coolant vent
      - woke the shuttle's engines for one scorching second
      - tripped the release on one of the shuttle's tie-downs
      - hit a switch that swung the shuttle's wing down
      - vented the shuttle's tanks across the pad
  - name: a fuel hose
    skills: [Melee, Mechanics, Ranged (Light)]
    uses:
      - swung a fuel hose by its brass nozzle
      - lashed out with a length of fuel hose
      - cracked a fuel hose like a whip
      - whirled the heavy end of a fuel hose overhead and swung it
      - snatched up a fuel hose and swung its nozzle
      - flailed with six feet of armoured hose
      - brought the coupling of a hose round like a mace
      - whirled a hose overhead and let the nozzle fly
      - cracked a fuel line like a whip
      - swept a heavy hose along at ankle height
      - jabbed with a dripping nozzle
      - hauled a hose off its reel and swung
      - brought a steel coupling down overhand
      - flailed out with a yard of armoured hose
      - whipped a loose fuel line across backhand
  - name: the wind
    skills: [Survival, Vigilance, Perception, Lightsaber]
    uses:
      - worked round to windward, watching for the next gust
      - watched a squall come over the water, and timed it
      - watched to see how each gust shook the enemy's guard
      - studied the enemy's footwork from upwind
      - waited to see what the next gust would do
      - counted the seconds between gusts
      - stayed upwind, where it was easier to see
      - timed the lulls in the gale
      - watched which foot the enemy leaned on in the wind
      - turned away from the rain to get a clear view
  - name: the slick deck
    skills: [Coordination, Brawl, Fitness]
    uses:
      - threw both feet forward and slid across the wet deck
      - skidded in low behind a wave of spray
      - skated round in a curve on the wet plates
      - took a run and slid on the streaming steel
      - slid away across the rain-slick steel
      - shot past on both knees in a sheet of spray
      - let the wet deck turn a step into a long glide
  - name: a tie-down ring
    skills: [Resilience, Discipline, Meditation]
    uses:
      - hooked a foot through a tie-down ring and braced
      - set one heel against a tie-down ring and refused to be moved
      - wedged a boot in a tie-down and stood firm
      - anchored one foot in a ringbolt to take whatever came
      - locked an arm through a deck ring and hung on
      - braced against a cleat while the wind tore at everything
      - dug in beside a ringbolt, immovable

shifts:
  - name: rain-drives-in
    title: The rain drives in
    modifiers: {setback: 1, tn: 1, skills: [Perception, Ranged, Coordination]}
    lasts: stage
    look: {darkness: 0.4, weather: rainStorm}
    words:
      - The rain arrived sideways.
      - A grey wall crossed the sea, climbed the pylon and broke over the deck as rain.
      - It began to pour so hard that the drops bounced knee high.
      - Rain swept the pad in sheets, and the far edge went out of sight.
    called: [the rain, the downpour]
    ending:
      - The squall trailed off to leeward.
      - As if a tap had been turned, the rain quit.
  - name: gale
    title: The wind reaches gale force
    modifiers: {setback: 1, tn: 1, skills: [Agility, Charm, Negotiation, Leadership]}
    lasts: 2
    look: {weather: rain, particles: clouds}
    words:
      - The wind rose from a moan to a howl, and walking became a matter of leaning.
      - A gust tore the windsock off its pole, and then took the pole.
      - The wind doubled, and everything loose on the deck left it.
      - The gale came round the side of the tower like a shoulder through a door.
    called: [the gale, the howling wind]
    ending:
      - The wind eased enough to stand upright in.
      - There came a lull, and ears rang in it.
  - name: hail
    title: Hail
    after: [rain-drives-in, gale]
    harm: {strain: 1, dice: 1d4, type: bludgeoning, save: constitution}
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Discipline]}
    lasts: 1
    look: {darkness: 0.45, particles: hail}
    words:
      - Hail came down the size of knuckles, and rolled underfoot.
      - Something pinged off the shuttle's hull, and then the whole deck was ringing with ice.
      - The weather hardened into hail.
      - White pellets hammered across the pad and heaped up against the crates.
    called: [the hail, the rattling ice]
    ending:
      - The hail rattled away over the water.
      - A few last stones bounced, and the ice began to melt.
  - name: cargo-breaks-loose
    title: Cargo breaks loose
    after: [gale, platform-tilts, great-wave]
    modifiers:
      - {setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl]}
      - {boost: 1, tn: -1, skills: [Vigilance, Stealth]}
    lasts: 2
    look: {particles: rain}
    words:
      - A strap parted, and a ton of crates set off across the deck.
      - The cargo net split. Drums went bowling in every direction.
      - One container began to slide, slowly, with a noise that set teeth on edge.
      - The lashings on the cargo had been chafing all day, and now gave way.
    called: [the loose cargo, the sliding freight]
    ending:
      - The last crate tipped over the edge, and was a long time reaching the sea.
      - What remained of the cargo jammed against the mast.
  - name: floodlights
    title: The floodlights come on
    modifiers:
      - {setback: 2, skills: [Stealth, Skulduggery, Deception]}
      - {boost: 1, tn: -1, skills: [Perception, Ranged]}
    lasts: 3
    look: {darkness: 0, lights: true}
    words:
      - Floodlights slammed on all round the rim.
      - Someone in the tower had noticed, and turned every lamp on the pad.
      - The landing lights woke in a ring, and each thing on the deck had eight shadows.
      - A searchlight swung down from the tower and stayed.
    called: [the floodlighting, the white glare]
    ending:
      - The floodlights timed out.
      - With a clunk the big lamps went off, glowing orange for a moment after.
  - name: sea-fog
    title: Cloud swallows the deck
    replaces: gale
    modifiers: [{setback: 1, tn: 1, skills: [Ranged, Perception, Vigilance]}, {boost: 1, skills: Stealth}]
    lasts: 2
    look: {darkness: 0.3, weather: fog}
    words:
      - The cloud came down and sat on the platform.
      - Grey murk blew across the pad, until there was no telling where the edge was.
      - First the top of the mast disappeared, then the shuttle.
      - A bank of wet fog closed over the deck.
    called: [the cloud, the murk]
    ending:
      - The cloud ripped away, and the edge was nearer than it had seemed.
      - Rags of fog blew off the deck.
  - name: lightning-strikes
    title: Lightning kills the power
    scale: dramatic
    replaces: floodlights
    harm: {strain: 1, dice: 2d8, type: lightning, save: dexterity}
    modifiers: [{setback: 2}, {boost: 2, skills: Stealth}]
    lasts: stage
    look: {darkness: 0.9, lights: false, weather: rainStorm}
    words:
      - Lightning killed the power.
      - A bolt hit the mast, and the lights died.
      - Lightning blacked out the rig.
      - One blinding flash put out every lamp.
      - Lightning hit the mast with a crack that stopped the heart, and every lamp on the rig blew out.
      - The wires glowed violet, and lightning came down the signal mast. Every lamp went out.
      - One bolt found the generator house. From then on there was only lightning to see by.
      - Lightning turned the world white, and left the platform dark from top to bottom.
      - A bolt struck the rig, and when the glare faded there was no other light.
      - Lightning came down the mast and took the generator with it.
      - The sky split, the deck rang, and every lamp died.
      - One white crack of lightning left the platform in darkness.
    called: [the blackout, the dark]
    ending:
      - Red emergency lamps crept on along the rim.
      - Down in the pylon a reserve generator caught, and the deck had edges again.
  - name: great-wave
    title: A great wave breaks over the deck
    scale: dramatic
    range: medium
    harm: {strain: 2, dice: 2d6, type: bludgeoning, save: strength}
    modifiers: {setback: 1, tn: 1, skills: [Brawn, Agility]}
    lasts: 2
    look: {darkness: 0.5, weather: rainStorm}
    words:
      - The sea crashed over the platform.
      - A wall of water swept the pad.
      - One huge wave cleared the rail.
      - One wave rose above the rest, and went on rising, and fell on the platform.
      - A wave came over the pad chest deep, and swept everything loose before it.
      - The sea drew back from the pylon, and then a great wave crashed over the deck.
      - Green water burst over the edge and carried off a crane and a hut.
      - The sea stood up higher than the rail and came aboard.
      - A wave broke clean over the platform and swept the deck from side to side.
      - A wall of water rose out of the dark and broke across the pad.
      - Tons of black sea came down on the pad and flung everyone apart.
    called: [the great wave, the seawater]
    ending:
      - The last of the wave poured off the rim in a long fringe.
      - Gradually the deck shed its load of sea.
  - name: platform-tilts
    title: The platform tilts
    scale: dramatic
    after: [gale, great-wave, lightning-strikes]
    modifiers: {upgrade_difficulty: 1, skills: [Brawn, Agility]}
    look: {darkness: 0.5, particles: rain}
    words:
      - The deck lurched and stayed crooked.
      - Steel groaned, and the pad leaned.
      - The rig listed sharply.
      - A brace snapped under the pad, and the whole deck tipped toward the sea.
      - The pylon groaned, and the deck tilted until every puddle ran to one side.
      - Three guy wires parted, and the deck tilted steeply.
      - With a jolt the platform dropped at its northern edge, and stayed there.
      - One leg of the rig buckled, and the deck tipped.
      - The platform leaned, and everything loose slid off the low side.
      - With a shriek of steel the pad dropped at one corner.
      - The whole deck canted over towards the sea.
    called: [the tilting deck, the sloping deck]
