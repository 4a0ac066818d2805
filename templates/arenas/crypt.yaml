# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A crypt
favours: [Discipline, Perception, Stealth, Lore, Athletics]

where:
  - in a crypt under a ruined chapel
  - forty steps below the graveyard
  - among the tombs of a family that had died out
  - in a burial vault that had been sealed from the inside
  - between two rows of stone coffins
  - in the oldest part of the catacombs
  - in a family vault
  - among old tombs
  - deep in a crypt
  - by candlelight, in a crypt
  - beneath a graveyard
ground: [the flagstones, the grave dust, the worn slabs, the cold floor]

openings:
  - The crypt had been shut for two hundred years, and the air was stale and cold.
  - Eleven generations lay here in order of rank, and there was room on the end for a twelfth.
  - The steps to the crypt had been worn hollow by pallbearers.
  - Somebody had been keeping the candles lit, and it was not clear who.
  - Over the arch, a mason had carved a request not to be disturbed.
  - Robbers had been in the crypt once, and the bones of one still lay by the door.
  - It was summer in the graveyard, but the vault below was as cold as a well.
  - The roof of the vault was low enough to make a tall mourner stoop.
  - There were nine tombs in the vault, and eight lids.
  - Roots had come through the ceiling and were feeling along it for a way down.
  - The skulls had been stacked by somebody with a gift for pattern.
  - A line of salt lay across the threshold, scuffed through in the middle.

details:
  - Water dripped somewhere, keeping slow time.
  - A thread of dust ran down from the vaulting.
  - Every sound went off down the passage and came back changed.
  - Something small ran along a ledge, clicking.
  - The air tasted of lime and old cloth.
  - A finger bone rolled a little way and stopped.
  - Cobweb came away from the arch in one grey sheet.
  - A draught went by at ankle height, from no door that anyone knew of.
  - A dry wreath slid off its hook and fell to powder.
  - The cold came up through the soles of the boots.
  - Far overhead, a cart went along the road.
  - A coin that had lain on an eyelid for a century rang on the floor.
  - The walls were furred with white salt.
  - In one of the niches, something settled.
  - A spider let itself down, considered, and went back up.
  - A scrap of shroud stirred and lay flat.

closings:
  - The echoes took some time to die.
  - The dust began covering the footprints, as it had covered all the others.
  - The candles steadied, and the crypt was quiet again.
  - It was forty steps back up to the air, and nobody wanted to be last.
  - Somewhere in the dark, the drip took up its count again.
  - Dust settled on the tombs.
  - A candle guttered on the nearest tomb and went out.
  - The vault fell silent.

features:
  - name: a stone coffin
    skills: [Athletics, Coordination, Fitness]
    uses:
      - vaulted a stone coffin
      - ran the length of a tomb, over a marble knight from feet to face
      - rolled across a coffin lid and dropped on the far side
      - sprang from one tomb to the next
      - sprang off the corner of a coffin
      - slid across a tomb on one hip
  - name: an iron candlestand
    skills: [Melee, Brawl]
    uses:
      - swung an iron candlestand, trailing wax
      - levelled a candlestand like a pike and charged
      - swept low with a black iron candlestand
      - toppled a candlestand forward, spikes first
      - jabbed with the clawed foot of a candlestand
      - brought a candlestand round in both hands
      - hauled a candlestand off its step and swung
      - jabbed with six feet of iron candlestand
      - brought a candlestand down, flames and all
      - swept a candlestand along at ankle height
      - heaved a candlestand round in a spray of tallow
      - rammed the foot of a candlestand forward
      - caught a toppling candlestand and struck with it
      - thrust a branch of lit candles at eye level
      - hooked with the spikes of a candlestand
      - wrenched a candlestand round backhand
  - name: a burial urn
    skills: [Ranged (Light), Skulduggery]
    uses:
      - snatched an urn from its niche and threw it
      - flung the contents of an urn at eye level
      - hurled a burial urn across the vault
      - lobbed a burial jar over the tombs
      - skimmed the lid of an urn like a plate
      - swept a whole shelf of urns forward
  - name: the burial niches
    skills: [Stealth, Deception]
    uses:
      - backed into a burial niche and stood still
      - lay down on a shelf among the bones
      - slipped from one alcove to the next
      - tossed a knucklebone into one niche and waited in another
      - drew a rotten shroud across the mouth of an alcove
      - crept round behind the stacked skulls
  - name: the epitaphs
    skills: [Lore, Coercion, Theology]
    uses:
      - read out the curse on the nearest tomb, with feeling
      - pointed to a blank slab and asked how the name was spelled
      - recited what had become of the last person to draw steel here
      - called on the dead, by name, to bear witness
      - traced a warning cut in the wall and translated it aloud
      - quoted an epitaph about pride
  - name: the iron gate
    skills: [Brawl, Athletics, Mechanics]
    uses:
      - swung the iron gate with a full shoulder behind it
      - kicked the gate of a side vault open, hard
      - hauled the rusty gate across the gap
      - rode the gate round on its hinges, boots first
      - wrenched at a loose bar of the gate
      - knocked the pin out of the gate's top hinge
  - name: the little altar
    skills: [Discipline, Cool, Meditation]
    uses:
      - laid one hand on the altar and took a breath
      - backed up to the altar and stood firm
      - murmured the first line of the prayer for the dead
      - fixed on the worn face of the saint above the altar
      - touched the altar stone, as mourners had for centuries
      - knelt for one heartbeat on the altar step
  - name: the dust on the floor
    skills: [Perception, Vigilance, Survival]
    uses:
      - read the scuffs in the dust
      - watched the dust for a sign of the enemy's next step
      - studied the footprints in the dust
      - listened for the grit under the enemy's heel
      - studied the enemy's tracks for a favoured foot
      - followed a fresh smear in the dust round the end of a tomb

shifts:
  - name: candles-gutter
    title: The candles go out
    modifiers: [{setback: 2, skills: [Ranged, Perception]}, {boost: 1, skills: Stealth}]
    lasts: stage
    look: {darkness: 0.9, lights: false}
    words:
      - One after another, from the far end, the candles went out.
      - Every flame in the vault leaned the same way, turned blue, and died.
      - Something breathed out, and there was no more light.
      - The wicks drowned all together, and the dark came in from the niches.
    called: [the dark, the blackness of the vault]
    ending:
      - A single wick caught again, with nobody near it.
      - The candles came back, burning a little lower.
  - name: grave-mist
    title: Mist seeps from the tombs
    modifiers: [{setback: 1, tn: 1, skills: [Perception, Vigilance, Ranged]}, {boost: 1, skills: Stealth}]
    lasts: 3
    look: {weather: fog}
    words:
      - A white mist slid out from under the coffin lids and spread across the floor.
      - Vapour rose between the flagstones, smelling of wet earth.
      - The tombs began to smoke with cold.
      - Mist poured from the niches like milk from a row of jugs.
    called: [the grave mist, the vapour]
    ending:
      - The mist drew back under the lids.
      - The vapour sank into the floor and left it wet.
  - name: whispers
    title: The dead start whispering
    modifiers: [{setback: 1, tn: 1, skills: [Discipline, Cool]}, {boost: 1, tn: -1, skills: Coercion}]
    lasts: 2
    look: {darkness: 0.6}
    words:
      - A whisper started in the wall, and was passed along from niche to niche.
      - Dry voices began reciting names, and the last few belonged to the living.
      - From inside the nearest tomb, somebody asked what year it was.
      - The echo said something that nobody had said first.
    called: [the whispering, the muttering in the walls]
    ending:
      - The voices stopped, as if somebody had come into the room.
      - The whispering sank until it might have been the draught.
  - name: bats
    title: Bats pour out
    modifiers: {setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl, Ranged]}
    lasts: 1
    look: {particles: autumnleaves}
    words:
      - Part of the ceiling came loose and turned out to be bats.
      - A thousand bats left a crack in the vaulting, all at head height.
      - There was a rustle like a dropped book, and the air was full of wings.
      - Bats came boiling out of the side passage and through the middle of everything.
    called: [the cloud of bats, the flurry of wings]
    ending:
      - The last bat found the stairs.
      - The wings rattled away up some chimney in the rock.
  - name: bones-spill
    title: The bone stacks give way
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Stealth]}
    look: {particles: clouds}
    words:
      - A shelf cracked, and three centuries of parishioners slid across the floor.
      - One skull rolled out from the bottom of the stack, and the rest came after it.
      - The wall of bones bulged and let go with a noise like a shingle beach.
      - Thighbones came down like spilled firewood, and there was nowhere flat to stand.
    called: [the litter of bones, the fallen ossuary]
  - name: grave-cold
    title: A deathly cold falls
    after: [whispers, grave-mist, candles-gutter]
    harm: {strain: 1, dice: 1d6, type: cold, save: constitution}
    modifiers: {setback: 1, tn: 1, skills: [Resilience, Coordination, Skulduggery]}
    lasts: 2
    look: {darkness: 0.55, particles: snow}
    words:
      - Frost ran across the lids of the tombs, picking out the lettering.
      - The warmth went out of the vault as if a plug had been pulled.
      - Breath turned white, and fingers stuck to steel.
      - A cold came up out of the floor that had nothing to do with weather.
    called: [the grave cold, the frost]
    ending:
      - The frost on the tombs turned to beads of water.
      - Feeling came back into fingers, and was not welcome.
  - name: dead-rise
    title: The dead rise
    scale: dramatic
    replaces: whispers
    range: short
    harm: {strain: 2, dice: 2d6, type: necrotic, save: wisdom}
    modifiers: {upgrade_difficulty: 1}
    lasts: stage
    look: {darkness: 0.7, particles: fog}
    words:
      - Corpses clambered from the tombs.
      - The coffins opened from inside.
      - Skeletons lurched out of the niches.
      - All down the vault, stone lids slid aside and the dead climbed out.
      - A hand came over the edge of the nearest coffin and felt about for a grip.
      - The dead sat up in the coffins.
      - Coffin lids crashed to the floor, and skeletons crawled out.
      - Dry hands reached from every niche as the dead woke.
      - The corpses in the wall tombs stirred, and began to climb down.
      - Bones drew together in the niches, and climbed down.
      - Something knocked inside one tomb after another, and the dead began to climb out.
      - The floor heaved, and arms came up between the slabs.
    called: [the risen dead, the walking dead]
    ending:
      - The dead stopped where each one stood, and fell in heaps.
      - One by one, the lids ground shut again.
  - name: vault-falls
    title: The vaulting caves in
    scale: dramatic
    replaces: bats
    range: medium
    harm: {wounds: 2, dice: 2d6, type: bludgeoning, save: dexterity}
    modifiers: [{setback: 1, tn: 1, skills: [Athletics, Coordination, Ranged]}, {boost: 1, skills: Stealth}]
    look: {particles: clouds}
    words:
      - The roof caved in.
      - Masonry rained down.
      - An arch collapsed in a roar of dust.
      - Part of the vaulting gave way.
      - A pillar split from top to bottom, and the roof it had been holding came down.
      - The keystone dropped out of the arch, and the arch followed.
      - Earth, roots and a headstone came through the ceiling together.
      - A crack ran the length of the vault, and stone fell all along it.
      - With a long grinding noise, part of the roof fell in.
      - Mortar trickled from above, and then half the ceiling collapsed.
      - An arch buckled, and tons of masonry thundered down between the tombs.
      - The vault shook, and great blocks dropped out of its roof.
      - The ribs of the roof gave way one after another, like a hand opening.
    called: [the roof fall, the rubble]
  - name: ward-wakes
    title: The old ward blazes
    scale: dramatic
    after: [dead-rise, grave-cold, whispers]
    replaces: [dead-rise, candles-gutter, grave-mist, grave-cold, whispers]
    modifiers: [{boost: 2, skills: [Discipline, Cool, Perception]}, {setback: 2, skills: [Stealth, Deception]}]
    lasts: 3
    look: {darkness: 0, lights: true, particles: embers}
    words:
      - White light flooded the vault.
      - The altar flared like noon.
      - Holy light burst from the carvings.
      - The letters round the altar filled with white fire, and the vault had no shadows left.
      - Light broke from the hands of the stone saint.
      - An old ward woke in the walls and blazed white.
      - Every holy sign on every tomb lit at once.
      - A blinding light poured from the altar and filled the crypt.
      - The prayers carved in the walls began to glow, and then to blaze.
      - Holy fire ran round the vault, too bright to look at.
      - A note like a struck bell came from the altar, and brightness came with it.
      - Lines of gold raced along the joints of the floor and met in a ring.
    called: [the holy light, the blazing ward]
    ending:
      - The light sank back into the stone.
      - The carved letters dulled to red, and then to nothing.
