# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A mountain pass
favours: [Survival, Athletics, Resilience, Coordination, Perception]

where:
  - at the top of a mountain pass
  - on a mule track with a cliff above and a cliff below
  - in the last gap before the snows closed the road
  - beside the cairn that marked the border
  - on a ledge of road, a mile above the nearest tree
  - in a notch between two white peaks
  - in a snowy pass
  - on a cliff road
  - high above the tree line
  - beside a mountain shrine
  - on a frozen mule track
ground: [the snow, the frozen track, the scree, the bare rock]

openings:
  - The road had been climbing for three days, and this was the top.
  - There was room on the track for one mule, if it was a thin one.
  - Two kingdoms met at this spot, and neither had ever sent anyone to look at it.
  - The last inn lay a day's walk below the pass.
  - Poles had been set along the way to mark it in winter. Only the tips were showing.
  - An army had crossed here once, and the thaw still turned up buckles.
  - The clouds were all below, and looked solid enough to walk on.
  - Travellers added stones to the cairn for luck, but none had come since autumn.
  - The tollhouse had lost its roof, its keeper and its door, but still had its list of charges.
  - The mountain air was thin, and clear for fifty miles.
  - A whole winter's snow hung above the road.
  - The wind blew straight through the pass, carrying ice.

details:
  - A pebble went over the edge, and was not heard to land.
  - Breath froze on collars.
  - Ice creaked in a crack of the cliff.
  - A raven went by, a long way down.
  - The far wall of the gorge repeated everything, a little late.
  - Old snow squeaked underfoot.
  - A string of faded prayer rags snapped on its pole.
  - The mountain air was thin and bitterly cold.
  - An icicle dropped and rang like a glass.
  - A wild goat looked on from a ledge that was not there.
  - Meltwater muttered somewhere under the stones.
  - Steel was cold enough to take the skin off a palm.
  - A mule's shoe lay in the track, worn thin as a leaf.
  - Loose snow snaked across the road and over the side.
  - Somewhere across the valley, a glacier cleared its throat.
  - A stone slid off the cairn.

closings:
  - Snow began to fill the footprints.
  - From here, whichever way one went, it was downhill.
  - By morning, the snow would have smoothed it all over.
  - The last echo came back from across the gorge, and there were no more to follow it.
  - A raven landed on the cairn.
  - It was four cold hours to the nearest fire.
  - The wind whistled through the stones of the cairn.
  - Far down the valley, a thread of smoke showed where people lived.

features:
  - name: the cliff edge
    skills: [Coercion, Cool, Coordination]
    uses:
      - kicked a stone over the edge and counted until it landed
      - stood with both heels over the drop, quite at ease
      - walked to the very edge of the road and beckoned
      - remarked on how long a fall it was
      - pointed over the brink and promised a long fall
      - glanced past the enemy at the drop, and smiled
  - name: the cairn
    skills: [Ranged (Light), Brawl]
    uses:
      - took a stone off the cairn and threw it
      - let fly with a stone from the cairn
      - shoved the top of the cairn over
      - snatched a rock from the cairn and hurled it
      - threw one stone after another from the cairn
      - hurled the capstone of the cairn with both hands
  - name: a ledge above the road
    skills: [Athletics, Coordination, Fitness]
    uses:
      - scrambled up to a ledge and came down from it
      - ran three steps along the face of the cliff
      - swung up on a knob of rock
      - leapt from a ledge above the road
      - ran along a goat's path above the road
      - jammed a fist in a crack and swung round on it
  - name: a snowdrift
    skills: [Stealth, Deception, Skulduggery]
    uses:
      - kicked up a sheet of powder snow and moved behind it
      - dropped flat behind a drift
      - flung a handful of snow at eye level
      - left a cloak standing in a drift and circled round
      - pretended to be stuck to the thigh in snow
      - burrowed along the back of a drift
  - name: a marker pole
    skills: [Melee, Athletics]
    uses:
      - wrenched a marker pole out of the snow and swung it
      - thrust with a frozen marker pole
      - swept a marker pole along at shin height
      - tore up a marker pole and jabbed with it
      - brought a marker pole down, ice and all
      - charged with a road marker couched like a lance
      - tugged a snow pole free and struck backhand
      - jabbed with the iron foot of a pole
      - swept a striped pole along at shin height
      - snapped a pole off short and clubbed with it
      - rammed a waymark forward like a pike
      - whipped a frosted pole across, scattering rime
      - kicked a pole loose, caught it and swung
      - chopped down with eight feet of marker pole
      - hooked upward with a splintered pole
      - heaved a leaning pole round in a flat arc
  - name: a sheet of ice
    skills: [Survival, Perception, Vigilance]
    uses:
      - noted where the track shone, and circled the other way
      - drew the fight towards a patch of black ice
      - tested the ice with one heel to find where it would hold
      - took the one strip of gravel among the ice
      - listened for the hollow note under the enemy's boots
      - waited on dry rock, so that the enemy had to cross the ice
  - name: the echo
    skills: [Leadership, Deception, Command]
    uses:
      - shouted an order that echoed like an army's
      - called a challenge that came back from three sides
      - hailed imaginary friends up the slope
      - gave a war cry and let the gorge repeat it
      - sent a warning echoing along the rock wall
      - demanded a surrender, loud enough to echo
  - name: the wayside shrine
    skills: [Discipline, Resilience, Meditation]
    uses:
      - got into the lee of the shrine and breathed
      - touched the little stone god of the pass
      - set a shoulder against the shrine and dug in
      - repeated the travellers' prayer cut over the shrine
      - counted ten slow breaths beside the shrine
      - took hold of the shrine's iron ring, worn bright by cold hands

shifts:
  - name: wind-howls
    title: The wind howls through the gap
    modifiers: {setback: 1, tn: 1, skills: [Ranged, Coordination, Leadership]}
    lasts: 2
    look: {weather: snow}
    words:
      - All the wind on one side of the mountains decided to be on the other.
      - A gust came through the gap hard enough to lean on.
      - The prayer rags stood straight out, and then left.
      - The pass began to sound one low note, like a blown jug.
    called: [the wind, the blast through the gap]
    ending:
      - The wind dropped so suddenly that everyone stumbled.
      - The gusts went off to bother another valley.
  - name: cloud-rolls-over
    title: Cloud fills the pass
    modifiers: [{setback: 1, tn: 1, skills: [Perception, Vigilance, Ranged]}, {boost: 1, skills: Stealth}]
    lasts: 3
    look: {darkness: 0.3, weather: fog}
    words:
      - A cloud came up the road like any other traveller, and stopped.
      - The peaks went, then the cliffs, then the edge of the track.
      - Grey vapour spilled through the gap, and the drop could no longer be seen, only remembered.
      - The valley breathed out, and the pass filled with wet wool.
    called: [the cloud, the grey murk]
    ending:
      - The cloud tore on the rocks and let the view back in.
      - The vapour slid off down the far side.
  - name: track-ices
    title: The track ices over
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Melee, Lightsaber, Brawl]}
    lasts: stage
    look: {darkness: 0.35, particles: hail}
    words:
      - The shadow of the peak crossed the road, and every wet stone turned to glass.
      - A thin rain fell, and froze where it landed.
      - The trampled snow had been getting harder and brighter, and now nothing would stand on it.
      - Sleet rattled through the gap and varnished the track from wall to brink.
    called: [the ice, the glaze on the track]
    ending:
      - Boots had chewed the ice to something that would hold.
      - Grit blew down from the cliff and gave the road a surface again.
  - name: sun-on-snow
    title: Sun blazes off the snow
    replaces: [cloud-rolls-over, whiteout]
    modifiers: [{setback: 1, tn: 1, skills: [Ranged, Perception]}, {boost: 1, tn: -1, skills: Discipline}]
    lasts: 2
    look: {darkness: 0}
    words:
      - The sun came round the peak, and every slope threw it back.
      - The snow lit up until it hurt through closed eyelids.
      - The sky cleared to a hard dark blue, and the glare came from all sides.
      - Sunlight struck the icefall and broke into needles.
    called: [the glare, the dazzle off the snow]
    ending:
      - The sun went behind a shoulder of the mountain.
      - A rag of cloud took the edge off the light.
  - name: stones-fall
    title: Stones rattle down
    harm: {strain: 1, dice: 1d6, type: bludgeoning, save: dexterity}
    modifiers: [{setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl, Ranged]}, {boost: 1, tn: -1, skills: Vigilance}]
    lasts: 1
    look: {particles: hail}
    words:
      - Something clicked high on the cliff, and stones began humming past.
      - A goat changed its footing, far above, and sent down a cartload of the mountain.
      - Gravel pattered on the track, followed by its larger relations.
      - The frost let go of a ledge, and the pieces came bounding across the road.
    called: [the stonefall, the hail of rock]
    ending:
      - One last pebble skipped across the track and out into the air.
      - The cliff seemed to have finished.
  - name: thin-air
    title: The thin air tells
    after: [wind-howls, track-ices, stones-fall]
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Resilience, Discipline]}
    lasts: 3
    look: {darkness: 0.25}
    words:
      - The height sent in its bill, and every breath came up short.
      - Black specks began to swim at the edges of things.
      - Arms that had been fine a minute ago were suddenly full of sand.
      - Lungs hauled at the air and found almost nothing in it.
    called: [the thin air, the mountain sickness]
    ending:
      - A second wind came, from somewhere.
      - The pounding in the ears eased off.
  - name: whiteout
    title: A blizzard closes in
    scale: dramatic
    replaces: [wind-howls, cloud-rolls-over, sun-on-snow]
    range: short
    harm: {strain: 1, dice: 1d8, type: cold, save: constitution}
    modifiers: [{setback: 2}, {boost: 2, skills: [Stealth, Survival]}]
    lasts: stage
    look: {darkness: 0.5, weather: blizzard}
    words:
      - Driving snow swallowed the pass.
      - The world went white with snow.
      - A snowstorm howled down.
      - The blizzard came over the ridge, and the world shrank to an arm's length.
      - A blizzard struck, with snow flying from every side.
      - A blizzard turned ground and sky the same white, and hid the edge of the cliff.
      - Three flakes drifted by, and then the blizzard hit.
      - A blizzard blew in without warning.
      - The wind rose to a scream, and brought blinding snow with it.
      - Snow began to fall so thickly that the peaks disappeared.
      - A wall of snow blew up the pass and over everyone in it.
    called: [the blizzard, the whiteout]
    ending:
      - The snow thinned, and the mountains were put back one at a time.
      - The blizzard moved on, leaving the road a foot higher.
  - name: avalanche
    title: Avalanche
    scale: dramatic
    replaces: [track-ices, stones-fall]
    range: medium
    harm: {wounds: 2, strain: 1, dice: 3d6, type: bludgeoning, save: strength}
    modifiers: {setback: 2, skills: [Athletics, Coordination]}
    look: {weather: snow, particles: snowstorm}
    words:
      - An avalanche swept the road.
      - The slope above let go.
      - Tons of snow thundered down.
      - The snowfield cracked and slid.
      - A crack ran across the slope above, and all the snow below it began to slide.
      - There was a soft thud, high up, and then the mountainside came down.
      - The snow that had hung over the road all winter let go.
      - The noise carried to the summit, and brought down an avalanche.
      - A wind came down the slope, and behind it a white cloud with boulders in it.
      - A rumble grew overhead, and an avalanche came down.
      - The slope above gave way, and tons of snow roared across the road.
      - With a crack like thunder, an avalanche broke loose from the peak.
    called: [the avalanche, the fallen snow]
  - name: road-gives-way
    title: The road falls away
    scale: dramatic
    after: [stones-fall, avalanche, track-ices]
    range: engaged
    modifiers: [{upgrade_difficulty: 1, skills: [Brawn, Agility]}, {boost: 1, tn: -1, skills: Coercion}]
    look: {particles: clouds}
    words:
      - Half the track dropped into the gorge.
      - The ledge crumbled away.
      - A stretch of road slid off the cliff.
      - The outer half of the road tipped, quite slowly, and went down to the valley.
      - A crack ran along the track, and what was left was as wide as a plank.
      - The old retaining wall gave up, and took twenty yards of road with it.
      - What had looked like the verge was only snow, and it dropped off in one piece.
      - The road broke away in front and behind, leaving only one shelf of rock to stand on.
      - The ground shook, and half the road dropped into the gorge.
      - A long stretch of the track crumbled and slid over the cliff.
      - The rock under the road split, and most of it fell away.
    called: [the broken road, the crumbling road]
