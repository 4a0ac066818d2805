# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A Rokugani battlefield
favours: [Athletics, Discipline, Leadership, Coercion, Perception]

where:
  - on a battlefield in Rokugan
  - in the open ground between two armies
  - in a trampled barley field below the castle
  - beside a roadside shrine, in the thick of the battle
  - at the ford that both clans had come to take
  - under the banners of two great clans
  - between two armies
  - in a muddy barley field
  - below the castle walls
  - beside an old cherry tree
  - at a contested ford
ground: [the churned mud, the trampled barley, the wet grass, the torn earth]

openings:
  - The armies had been at it since the Hour of the Hare, and the ford had changed hands twice.
  - Yesterday this had been a barley field, ten days short of harvest.
  - Without any order being given, the spearmen on both sides drew back and left a space.
  - Banners stood along both ridges, as thick as reeds.
  - On the hill a general sat on a camp stool, with an iron fan closed on one knee.
  - A stone Fortune stood by the road in a red bib, with an arrow lodged in its offering bowl.
  - Three clerks had been sent to write down who did what, and sat with brushes ready.
  - The dew was not yet off the grass, and the ground was already bristling with arrows.
  - One old cherry tree had been left standing in the middle of the field.
  - A conch sounded from the castle, and another answered from across the river.
  - The farmers had gone up into the hills with the seed rice, to wait until it was over.
  - Both heralds had read out the grievances, which went back eleven generations.
  - A scarecrow still stood at its post in the barley, between forty thousand spears.

details:
  - A riderless horse trotted by with its reins trailing.
  - Crows had begun to gather in the cherry tree.
  - The mud smelled of crushed green barley.
  - Away on the left wing, a shout went up and was cut short.
  - Silk cracked on a banner pole.
  - Spent arrows snapped underfoot like stubble.
  - The river ran on over the stones of the ford.
  - A straw sandal stood upright in the mud, where its owner had run out of it.
  - In the ditch a frog started up, and stopped.
  - The paper streamers on the shrine rope twisted and untwisted.
  - A courier galloped along the ridge, cloak ballooning.
  - From a temple up the valley came the bell for the hour, the same as on any day.
  - Water was seeping into the hoofprints.
  - Someone out in the barley kept calling one name.
  - A lacquered helmet rocked on its crown.
  - Armour cords creaked.
  - A dragonfly settled on the nock of a standing arrow.
  - The smell of cooking rice drifted over from the baggage lines.
  - A heron stood motionless in the shallows.
  - An abandoned war fan opened and shut in the breeze.

closings:
  - Up on the hill, a clerk wet his brush and wrote down how the fight had ended.
  - The ranks, which had stood silent to watch, took up arms again.
  - By nightfall there would be a poem about the fight in each camp, and the two would not agree.
  - A conch blew, a long way off, and the war went on.
  - Where the fight had been, the trampled barley was slowly standing up again.
  - A sigh went along the watching ranks.
  - The battle closed in again round the place of the fight.
  - A runner set off for the general's hill with the news.
  - Both armies had seen, and neither would forget.

features:
  - name: a fallen banner
    skills: [Melee, Leadership, Command]
    uses:
      - swept a fallen banner round, pole and all
      - caught up a fallen banner and drove its pole forward
      - swung a muddy banner by its pole
      - lashed out with the staff of a torn standard
      - whirled a fallen banner overhead and struck
      - snatched a clan banner from the mud and thrust with its finial
      - brought a banner pole down like a staff
      - jabbed with the butt of a trampled standard
      - swung a banner so that the wet silk cracked
      - hooked low with a standard's crossbar
      - dragged a flag from the mud and struck
      - rammed a banner pole forward, colours trailing
      - scythed a torn standard along at knee height
  - name: a broken spear
    skills: [Melee, Ranged (Light), Martial Arts]
    uses:
      - pulled half a spear from the mud and jabbed with it
      - swung the butt of a broken spear
      - snatched up half a spear and thrust
      - struck with a splintered spear shaft
      - jabbed with a dead soldier's broken yari
      - kicked a broken spear up into one hand and stabbed
      - wrenched a spearhead from the ground and slashed with it
      - stabbed upward with a splintered shaft
      - clubbed with three feet of somebody's spear
      - kicked up a spearhead, caught it and thrust
      - whipped a snapped yari across backhand
      - drove a jagged shaft straight in
      - chopped down with the stump of a spear
  - name: the roadside shrine
    skills: [Discipline, Lore, Meditation, Theology]
    uses:
      - bowed a fraction toward the roadside shrine and grew still
      - called on the Fortune of the road to witness, and waited
      - breathed once, slowly, in the shadow of the shrine
      - murmured a prayer to the roadside shrine, guard unmoving
      - stood before the shrine as calmly as its stone Fortune
      - fixed on the shrine and let everything else go quiet
      - recalled the verse cut over the shrine, and waited
      - drew calm from the little stone Fortune
  - name: the watching ranks
    skills: [Coercion, Leadership, Charm, Command, Performance]
    uses:
      - recited five generations of warlike ancestors for the ranks to hear
      - turned to the watching spearmen and raised a war cry
      - asked, in a carrying voice, how this defeat would be told at home
      - called on the ranks to witness what was about to happen
      - drew a roar from the nearest company
      - named, for both armies to hear, the champions already slain
      - raised a shout that a thousand spearmen took up
      - swore before the ranks to take a head that day
  - name: a riderless horse
    skills: [Athletics, Survival, Riding, Fitness]
    uses:
      - caught the stirrup of a passing horse and ran with it
      - ducked under the neck of a loose horse
      - swung onto an empty saddle and off the other side
      - ran alongside a bolting horse, using it for cover
      - vaulted the back of a stray charger
      - rolled under the belly of a loose horse
      - let a galloping horse pass between, and followed it round
      - seized a trailing rein and was whirled to the flank
  - name: the irrigation ditch
    skills: [Coordination, Athletics, Fitness, Tactics]
    uses:
      - sprang across the irrigation ditch
      - ran along the narrow bank of the ditch
      - dropped into the ditch and came up further along
      - jumped the ditch and turned
      - crossed the ditch by a plank
      - leapt the ditch and leapt back further down
      - slid along the wet bank of the ditch
      - splashed through the ditch at a run
  - name: a bamboo palisade
    skills: [Stealth, Resilience, Mechanics, Tactics]
    uses:
      - slid through a gap in the bamboo palisade
      - slipped behind a row of bamboo stakes
      - bent a stake of the palisade back and let it spring
      - vanished behind the palisade and came out at its other end
      - doubled back behind the bamboo fence
      - kicked a loose panel of the palisade into the way
      - rattled the stakes on one side and came round the other
  - name: the old cherry tree
    skills: [Cool, Deception, Coordination, Meditation]
    uses:
      - paused under the cherry tree to offer a line of verse
      - waited, motionless, under the old cherry tree
      - set one shoulder to the cherry tree and waited
      - stood among the falling petals as though no enemy were near
      - watched one cherry petal all the way to the ground
      - took a calm stance with the old tree behind
      - let the quiet of the cherry tree slow every movement
  - name: the rise of the ground
    skills: [Perception, Warfare, Vigilance, Tactics]
    uses:
      - read the lie of the field from two paces uphill
      - took the top of a low bank to watch from there
      - found the one yard of rising ground, and studied the enemy from it
      - edged up the slope, watching for a weakness
      - climbed a hummock for a clearer view of the enemy's guard
      - looked down from the road bank, measuring
      - used the height of a dyke to study the enemy's footwork

# `tn` is the change to a check's TN in Legend of the Five Rings.
shifts:
  - name: arrows-fall
    title: A volley falls
    modifiers: {setback: 1, tn: 1}
    lasts: 1
    look: {particles: hail}
    words:
      - A humming-bulb arrow wailed overhead, and three hundred plain ones came after it.
      - Some captain had lost patience, and a volley dropped across the open ground.
      - The light flickered. Arrows began thudding into the mud on every side.
      - From behind the palisade came a sound like a flock taking off, and then the shafts arrived.
    called: [the volley, the rain of arrows]
    ending:
      - An officer's shout stopped the archers.
      - One late arrow stuck quivering in the bank.
  - name: war-drums
    title: The war drums begin
    modifiers: {boost: 1, tn: -1, skills: [Coercion, Leadership, Melee, Lightsaber, Brawl]}
    lasts: 1
    look: {darkness: 0.1}
    words:
      - The great drums began on the ridge, slow enough to count.
      - Ten thousand spear butts started striking the ground in time.
      - A drum spoke from one army, and the other army's drums answered it.
      - Drumming came up through the earth and shook rings into the puddles.
    called: [the drumming, the beat of the drums]
    ending:
      - On a single stroke, the drums stopped.
      - The drummers let the beat die away.
  - name: rain-begins
    title: The rain begins
    modifiers: {setback: 1, tn: 1, skills: [Ranged, Perception]}
    lasts: 3
    look: {darkness: 0.35, weather: rain}
    words:
      - Rain began to tick on helmets all over the field.
      - The hills went grey, and a steady plum rain came walking across the barley.
      - It came on to rain, and the banners drooped on the poles.
      - A few drops dimpled the ditch, and soon it was pouring.
    called: [the rain, the steady drizzle]
    ending:
      - The rain passed on down the valley.
      - A gap opened in the cloud, and the field began to steam.
  - name: mud-deepens
    title: The field turns to mire
    after: [rain-begins, cavalry-charge, dyke-breaks]
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination]}
    look: {particles: fog}
    words:
      - What was left of the field had been trodden into a bog.
      - The mud was over the ankle now, and clung to every step.
      - The mud spread, until firm ground had shrunk to a few tussocks.
      - Each step had begun to sink, and had to be dragged free.
    called: [the mire, the deep mud]
  - name: river-mist
    title: Mist rolls off the river
    modifiers:
      - {setback: 1, tn: 1, skills: [Perception, Ranged, Leadership]}
      - {boost: 1, skills: [Stealth, Skulduggery]}
    lasts: 2
    look: {weather: fog}
    words:
      - Mist slid up from the ford and took away both armies.
      - White vapour filled the low ground, until only the tips of the banners showed.
      - The river breathed out, and the battle became a thing of noises.
      - A wall of mist crossed the road and closed round the shrine.
    called: [the mist, the river fog]
    ending:
      - The mist lifted, and the armies were not where either had been left.
      - A breeze combed the fog out of the barley.
  - name: blossoms-fall
    title: The blossoms fall
    modifiers: {boost: 1, tn: -1, skills: [Discipline, Cool, Charm]}
    lasts: 2
    look: {weather: leaves}
    words:
      - A gust shook the cherry tree, and it let go of half its blossom.
      - Petals came drifting over the mud, and even the sergeants stopped shouting.
      - The air turned pink and white with cherry blossom.
      - Blossom blew across the field and stuck to wet armour.
    called: [the falling blossom, the drift of petals]
    ending:
      - The last petals settled, and were trodden in.
      - The breeze failed, and the tree kept what it had left.
  - name: cavalry-charge
    title: Cavalry sweeps the field
    scale: dramatic
    range: medium
    harm: {strain: 2, dice: 2d8, type: bludgeoning, save: dexterity}
    modifiers: {upgrade_difficulty: 1, tn: 1}
    lasts: 1
    look: {particles: clouds}
    words:
      - Horsemen swept the field.
      - A mounted charge burst past.
      - Lancers galloped across the barley.
      - A signal flashed on the hill, and five hundred horse charged down the slope.
      - First the puddles shivered. Then the cavalry was there, stirrup to stirrup, and there was nothing to do but dive.
      - A wedge of riders burst out of the trees and split the open ground in two.
      - Hooves, lances and flying clods filled the field from hedge to hedge.
      - Conches blew, and the horsemen of one clan came through the field at a gallop.
      - The ground began to drum, and a line of lances swept through the barley.
      - Riders burst out of the smoke, fifty abreast, stopping for nobody.
      - A cavalry charge went by on both sides, close enough to smell.
    called: [the charge, the cavalry]
    ending:
      - The last rider thundered past and on into the river.
      - The charge went by, leaving a road ploughed through the barley.
  - name: field-burns
    title: Fire takes the field
    scale: dramatic
    after: [arrows-fall, war-drums]
    replaces: [river-mist, blossoms-fall, rain-begins]
    harm: {strain: 1, dice: 1d6, type: fire, save: dexterity}
    modifiers: {setback: 2, tn: 1}
    lasts: 3
    look: {darkness: 0.4, particles: [embers, fog]}
    words:
      - The barley caught fire.
      - Fire swept the field.
      - Burning arrows set the crop alight.
      - The whole field blazed up.
      - A shugenja on the ridge finished a long prayer, and the fire kami came down into the barley.
      - Fire arrows fell in a line, and the palisade went up, each joint of bamboo bursting like a shot.
      - Somebody had put a torch to the supply carts, and the wind brought the flames across the field.
      - Smoke rose at the edge of the barley, and under it a red line came on at a run.
      - A torch had been put to the barley, and the wind drove the fire straight up the field.
      - Flame ran across the field as fast as a horse.
      - The dry stubble caught, and smoke rolled over the open ground.
      - A line of fire crept out from the palisade and flared up in the barley.
    called: [the fire, the burning barley]
    ending:
      - The flames reached the ditch and died there, hissing.
      - Having eaten the barley, the fire went out.
  - name: dyke-breaks
    title: The dyke is cut
    scale: dramatic
    replaces: field-burns
    range: short
    modifiers: {setback: 2, tn: 1, skills: [Brawn, Agility]}
    lasts: 2
    look: {darkness: 0.25, particles: rain}
    words:
      - Floodwater swept the field.
      - Somebody had cut the dyke, and the river came.
      - The river poured over the barley.
      - Upstream, sappers had cut the dyke, and the river came over the field with fences in it.
      - A brown wave, thigh high, rolled through the barley and knocked the ranks apart.
      - The ditch brimmed, spilled, and vanished under a sheet of moving water.
      - A dyke burst at the head of the valley, and the flood came down carrying shields and drums.
      - The dyke went with a long wet rumble, and the field became a river.
      - Water came through the barley, ankle deep and then knee deep, carrying helmets.
      - Somewhere upstream the bank gave way, and the flood arrived before the warning did.
      - The river burst its banks and poured across the battlefield.
    called: [the flood, the floodwater]
    ending:
      - The flood spread out over the lower paddies and sank away.
      - Bit by bit, the field came up out of the water.
  - name: night-falls
    title: Night falls on the field
    scale: dramatic
    modifiers:
      - {setback: 2, tn: 1, skills: [Perception, Vigilance, Ranged]}
      - {boost: 2, skills: [Stealth, Skulduggery]}
    look: {darkness: 0.8}
    words:
      - Darkness settled on the field.
      - The last daylight failed.
      - Dusk thickened into night.
      - Lady Sun went down behind the castle, and no one sounded the recall.
      - The sun went down. Torches were lit along both ridges, and the ground between went black.
      - Dusk came on, until one clan's colours could not be told from the other's.
      - Night fell over the river and the field.
      - The last light drained off the ridge, and the armies became a noise in the dark.
      - Night came down on the field with nothing settled.
      - The sun set. Here and there a lantern rose on a pole.
      - It grew too dark to read a banner.
    called: [the dark, the night]
