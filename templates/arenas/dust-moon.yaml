# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A dusty moon
favours: [Survival, Athletics, Coordination, Perception, Stealth]

where:
  - on a small grey moon
  - on the floor of a nameless crater
  - on a moon that the charts gave only a number
  - at the edge of an abandoned mining claim
  - in the dust below a crater wall
  - on a bare moon, a long walk from the ship
  - among the spoil heaps of a worked-out moon
  - on a dusty moon
  - beside a wrecked crawler
  - in a moon crater
  - outside an empty mining camp
  - below a dead drill rig
ground: [the dust, the grey grit, the crater floor, the loose shale]

openings:
  - The dust lay ankle deep and as fine as flour, and it held every footprint made since the miners left.
  - A banded planet filled a third of the sky. Under it there was rock, more rock, and one dead crawler.
  - It had not rained here in a million years.
  - The last prospector had gone home long ago, leaving a drill rig, a row of marker stakes and a boot.
  - Every step raised a grey puff that took its time coming down.
  - The horizon was so near that the ground seemed to stop just past the next boulder.
  - Thin, cold air came down off the crater rim, tasting of struck flint.
  - Tracks led out from the landing ground, over a low ridge and into a bowl of broken stone.
  - Nothing grew here. Boulders the size of huts sat where some old impact had thrown each one.
  - Half a century of grit had scoured the paint from the mining camp and buried its huts to the windows.
  - There was one level patch in all that country, about forty paces across, with a gully along the side.
  - A cairn on the ridge marked somebody's grave, or somebody's claim.
  - From orbit the moon had looked smooth. Underfoot it was all edges.

details:
  - Grit worked into every seam and collar.
  - A loose panel on the crawler banged twice and hung still.
  - Pebbles trickled down the crater wall.
  - The thin air made every sound small and flat.
  - By now the ground was scuffed into one wide, untidy circle.
  - Cold came up out of the rock and through the soles of any boot.
  - A strip of orange tape fluttered on a marker stake.
  - The whole place smelled like spent fireworks.
  - Something under the crust ticked as it cooled.
  - Kicked stones went a surprisingly long way in that gravity, and bounced when at last the ground came up.
  - Dust hung at knee height, too light to settle.
  - Over by the huts, a cable tapped against its mast.
  - Each breath dried the tongue a little more.
  - An empty water can rolled a few feet and fetched up against a stone.
  - Flakes of black glass crunched underfoot, left over from whatever had dug the crater.
  - A heel broke through the crust and came up white with salt.
  - Static snapped between sleeve and skin.
  - Far off on the plain, a thread of dust stood up, wandered and lay down again.
  - The door of an empty hut swung in and stuck.
  - Grit squeaked between the teeth.

closings:
  - The dust that the fight had raised was a long time settling.
  - By morning the marks of the fight would have soft edges, and in a week there would be none.
  - A last pebble, kicked loose in the struggle, clicked down the slope and stopped.
  - It was still a long walk back to the ship.
  - Grey powder sifted down over everything.
  - The whole fight was written in the dust, heel mark by heel mark, with nobody to read it.
  - Now that the fighting had stopped, the cold came creeping back.
  - Quiet returned to the crater.
  - The echo of the last blow came back from the far rim, and then there was nothing.

features:
  - name: a handful of dust
    skills: [Ranged (Light), Skulduggery, Deception]
    uses:
      - scooped up a handful of dust and flung it
      - clawed up a fistful of grit and threw it at eye level
      - opened one fist and sent a spray of dust across the gap
      - raked up dust with one hand and hurled it
      - flung a fistful of grey dust at face height
      - kicked up a fan of dust
      - swept a hand through the dust and threw
      - let a palmful of grit go at close range
  - name: a leaning boulder
    skills: [Athletics, Stealth, Fitness]
    uses:
      - ducked round a leaning boulder
      - ran three steps up the side of a boulder and sprang off
      - dodged behind a boulder and out on its far side
      - went up and over a tilted rock
      - sprang off the face of a great stone
      - vaulted the low end of a leaning boulder
      - used a boulder as a springboard
      - dodged round behind a house-sized rock
  - name: the scree slope
    skills: [Coordination, Survival, Fitness]
    uses:
      - took the scree slope at a slide
      - scrambled for the top of the scree
      - ran a wide curve across the loose scree
      - came down the slope in a rattle of stones
      - bounded up the scree to come at the fight from above
      - skidded sideways down the scree
      - leapt from stone to stone across the slope
      - rode a sliding slab down the scree
  - name: the wrecked crawler
    skills: [Mechanics, Athletics, Stealth]
    uses:
      - hauled on the brake lever of the wrecked crawler, and set the hulk rolling
      - tripped the catch that held the crawler's heavy hatch
      - yanked a lever in the crawler's cab, dropping its scoop
      - started the wrecked crawler and sent it lurching forward
      - pulled the pin from the crawler's track and let the links spill
      - kicked the chock from under the crawler's tread
      - blew the crawler's last air tank in a roar of dust
  - name: a marker stake
    skills: [Melee, Brawl]
    uses:
      - wrenched a marker stake out of the ground and swung it
      - jabbed low with a marker stake
      - whipped a marker stake round, orange tape and all
      - lashed out with a surveyor's stake
      - thrust with a yard of steel marker stake
      - broke off a marker stake and struck with the stump
      - pulled up a marker stake and drove its point forward
      - brought a steel stake down from overhead
      - kicked a stake loose, caught it and swung
      - stabbed with a bent survey stake
      - scythed a marker stake along at shin height
      - tugged a stake free and struck backhand
      - rammed the blunt end of a stake forward
      - chopped down with somebody's claim marker
      - flicked a taped stake at face height
      - hooked upward with a rusty marker stake
      - swung a stake with a clod still on it
      - uprooted a stake and clubbed with it
  - name: the crater's echo
    skills: [Coercion, Deception, Leadership, Command]
    uses:
      - shouted a curse, and let the crater shout it back
      - bellowed until the rocks repeated every word
      - made a promise of death, waited out the echo, and made it again
      - let out a war cry that went three times round the crater
      - growled a warning that the rock walls made enormous
      - roared a challenge that the cliffs gave back twice over
      - laughed until the whole crater seemed to be laughing
      - hurled an insult at the crater wall to make it louder
  - name: a patch of thin crust
    skills: [Deception, Survival, Perception, Tactics]
    uses:
      - backed invitingly towards a patch where the crust rang hollow
      - circled so that the thin crust lay in between, and beckoned
      - pretended to tire on the far side of a patch of thin crust
      - gave ground, to lure the enemy onto crust that would not bear weight
      - stepped lightly over a sunken patch, as if it were solid
      - faked a limp across the edge of the thin crust
      - left a tempting way open, straight over the hollow ground
      - retreated round a patch of crust that was ready to cave in
  - name: the old drill rig
    skills: [Mechanics, Computers, Coordination]
    uses:
      - knocked the pin out of the drill rig's boom to bring it swinging round
      - thumped the starter of the old drill rig, which spat gravel
      - set the rig's counterweight swinging
      - threw off the drill rig's brake and sent its cable lashing out
      - let the rig's counterweight drop
      - slapped the drill rig's clutch and set its chain flailing
      - released the rig's winch, dropping a length of pipe
  - name: the weak gravity
    skills: [Athletics, Coordination, Lightsaber]
    uses:
      - sprang ten feet up in the weak gravity
      - crossed ten paces in one long, floating stride
      - sprang off a rock to come in from overhead
      - trusted the weak gravity and leapt
      - sailed overhead in one slow, weightless bound
      - let the low gravity turn a hop into a flight
      - sailed sideways in a leap that no planet would have allowed
      - pushed off hard and floated overhead in the weak gravity
      - turned a slow somersault in the thin air
      - bounded high enough to clear a hut

shifts:
  - name: wind-rises
    title: The wind rises
    modifiers: {setback: 1, tn: 1, skills: [Ranged, Perception]}
    lasts: stage
    look: {particles: clouds}
    words:
      - A wind got up from nowhere and began to move the dust about.
      - Long grey ribbons started snaking over the ground, all one way.
      - The tape on the marker stakes stood straight out. Then the grit arrived.
      - Over the rim came a wind, thick with sand.
    called: [the wind, the blowing grit]
    ending:
      - The wind dropped, and what it had been carrying came slowly down.
      - One more gust went through, and the air was still.
  - name: sun-clears-the-rim
    title: The sun clears the rim
    modifiers: {setback: 1, tn: 1, skills: [Perception, Vigilance, Ranged, Stealth]}
    lasts: 2
    look: {darkness: 0}
    words:
      - The sun came through a notch in the rim, white and small and far too bright.
      - Light struck across the crater floor, and every fleck of glass in it flashed.
      - Without any warning the grey ground turned to glare.
      - A blade of sunlight slid down the crater wall and reached eye level.
    called: [the glare, the low sun]
    ending:
      - The sun slid behind a crag.
      - A spur of the rim cut off the glare, leaving green spots on everything.
  - name: tremor
    title: A tremor
    modifiers: {setback: 1, tn: 1, skills: [Brawn, Agility]}
    lasts: 1
    look: {particles: clouds}
    words:
      - The ground twitched like a horse's hide.
      - Pebbles began to hop. A moment later the whole crater floor was shaking.
      - A groan came up through the rock, too low to hear properly.
      - All over the plain the dust jumped an inch into the air and shivered there.
    called: [the tremor, the shaking]
    ending:
      - The shaking ran down and stopped.
      - After a last shrug, the ground held still.
  - name: gas-vents
    title: Gas vents from the ground
    modifiers: [{setback: 1, tn: 1, skills: [Perception, Resilience]}, {boost: 1, tn: -1, skills: [Stealth, Deception]}]
    lasts: 2
    look: {weather: fog}
    words:
      - A crack in the ground coughed, and blew a plume of freezing gas twenty feet high.
      - White vapour came hissing up between the stones.
      - Some buried pocket of ice let go, and the hollow filled with fog that stank of eggs.
      - Three jets of gas burst from the ground in a row, each louder than the last.
    called: [the vapour, the venting gas]
    ending:
      - The vents sputtered out, leaving rings of frost.
      - Little by little the vapour thinned to nothing.
  - name: scree-slides
    title: The scree slides
    after: tremor
    modifiers: [{setback: 1, tn: 1, skills: [Athletics, Coordination]}, {boost: 1, tn: -1, skills: Survival}]
    lasts: stage
    look: {particles: clouds}
    words:
      - Shaken loose, a whole face of scree came rattling down and spread across the level ground.
      - The slope let go with a noise like a cart being emptied.
      - One stone rolled, then ten, and then the hillside.
      - Shale poured off the crater wall in plates, and went on sliding underfoot.
    called: [the sliding scree, the rockslide]
    ending:
      - The scree found its angle and lay quiet.
      - A few late stones bounded down, and the slide was over.
  - name: beacon-wakes
    title: The old beacon wakes
    modifiers: [{setback: 1, tn: 1, skills: [Discipline, Cool, Charm]}, {boost: 1, tn: -1, skills: Perception}]
    lasts: 3
    look: {lights: true}
    words:
      - On its mast above the huts, the old beacon woke and began to flash.
      - A hooter started up in the empty camp, calling a shift that had left fifty years ago.
      - Some relay closed in the mining camp, and an amber lamp swept the crater, honking as it turned.
      - The camp's beacon found a little charge left in its cells, and spent it on noise.
    called: [the beacon, the flashing lamp]
    ending:
      - The beacon gave half a honk and died.
      - Its cells drained, the lamp on the mast faded to brown.
  - name: dust-storm
    title: The dust storm breaks
    scale: dramatic
    after: wind-rises
    replaces: [wind-rises, sun-clears-the-rim, gas-vents]
    modifiers: [{setback: 2}, {boost: 2, skills: [Stealth, Survival]}]
    lasts: stage
    look: {darkness: 0.6, weather: fog, particles: clouds}
    words:
      - A gale of grit swept the crater.
      - Dust blotted out the sky.
      - The storm arrived, thick and grey.
      - A wall of dust a mile high came over the rim and fell into the crater.
      - The far boulders vanished, then the near ones. The storm had arrived.
      - All the loose ground on that side of the moon took to the air at once.
      - Blue sparks crawled up the beacon mast, and a dust storm came roaring in behind it.
      - The wind rose to a howl, and filled the air with driving dust.
      - A brown wall of dust rolled over the ridge and blotted out the sky.
      - Grit came across the crater sideways, thick enough to lean on.
      - A dust storm hit all at once, and hid everything more than two yards off.
    called: [the storm, the driving dust]
    ending:
      - The storm blew through and went off across the plain, dragging its skirts of sand.
      - Shapes came back out of the dust one at a time as the storm wore itself out.
  - name: eclipse
    title: The planet eclipses the sun
    scale: dramatic
    replaces: sun-clears-the-rim
    modifiers: [{setback: 2, skills: [Melee, Lightsaber, Brawl, Ranged, Perception]}, {boost: 2, skills: Stealth}]
    lasts: stage
    look: {darkness: 0.9}
    words:
      - An eclipse darkened the crater.
      - The sun slid behind the planet.
      - The planet's shadow swept over everything.
      - The planet slid across the sun, and its shadow crossed the plain faster than any ship.
      - The planet covered the sun, and night fell in the space of four breaths.
      - Overhead the sun shrank to a bead, then to a thin red ring, and frost began to whiten the stones.
      - Darkness ran down the crater wall and over the floor. The eclipse had begun.
      - The sun touched the edge of the planet and went out.
      - Darkness swept in from the horizon, and the stars came on.
      - The light thinned, turned copper, and was gone behind the planet.
      - The planet's shadow arrived, and the cold came with it.
    called: [the eclipse, the darkness]
    ending:
      - A bead of sun showed at the planet's edge, and the rocks had shadows again.
      - Daylight returned as abruptly as it had gone.
  - name: ground-opens
    title: The ground splits open
    scale: dramatic
    range: medium
    harm: {strain: 1, dice: 1d6, type: bludgeoning, save: dexterity}
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination]}
    look: {particles: clouds}
    words:
      - A chasm tore across the crater.
      - The crust caved in.
      - A fissure yawned underfoot.
      - An old mine gallery gave way below, and a trench unzipped across the crater from rim to rim.
      - With a thump, the middle of the level ground dropped out of sight.
      - Dust began draining into a crack. The crack widened to a yard, then to five, and drove everyone back.
      - The crust broke and fell in, leaving a black gap to be jumped or gone round.
      - The crust cracked from rim to rim and swallowed a row of marker stakes.
      - Dust began pouring away into a crack, and the crack kept widening.
      - The old workings caved in underfoot, leaving a gap too wide to step over.
      - A fissure ran across the crater floor, faster than anyone could run.
    called: [the fissure, the broken ground]
  - name: meteors
    title: Meteors fall
    scale: dramatic
    harm: {strain: 2, dice: 3d6, type: bludgeoning, save: dexterity}
    modifiers: {upgrade_difficulty: 1}
    lasts: 2
    look: {darkness: 0.4, particles: embers}
    words:
      - Burning rocks pounded the crater.
      - A meteor shower struck.
      - Fireballs slammed into the dust.
      - Something hit the ridge hard enough to turn it white, and the sky behind was scratched with more.
      - Stones began arriving from space, each in its own fountain of dust.
      - A streak of fire took the roof off the nearest hut. It was only the first.
      - Meteors began to land. The moon was getting new craters, and some were very close.
      - Streaks of white crossed the sky, and meteors began to hit the far slope.
      - A stone the size of a fist punched into the ground, and more were behind it.
      - The first meteor took the top off the drill rig.
    called: [the meteor shower, the falling rock]
    ending:
      - One straggler burst far out on the plain, and the sky was empty.
      - The impacts walked away over the horizon.
