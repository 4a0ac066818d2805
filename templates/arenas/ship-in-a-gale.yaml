# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: A ship in a gale
favours: [Coordination, Athletics, Leadership, Resilience, Vigilance]

where:
  - on the deck of a ship in a gale
  - in the waist of a merchantman, three days from any harbour
  - on a quarterdeck that would not keep still
  - aboard a carrack running before the storm
  - between the mainmast and the lee rail
  - on a wet deck, somewhere off a bad coast
  - aboard a ship in a storm
  - on a pitching deck
  - beside the mainmast
  - far out at sea
  - on a storm-tossed quarterdeck
ground: [the deck, the wet planks, the streaming boards]

openings:
  - The cook had put out the galley fire at noon, which the old hands took as a forecast.
  - The ship had been built for rivers, and was leaking at every seam.
  - It had been blowing for two days, and the sea was still rising.
  - There was one scrap of sail still set, and it was too much.
  - Nobody had seen the sun since the last port, or the navigator since breakfast.
  - Every wave stood higher than the ship's rail.
  - Lifelines had been rigged from bow to stern, and were already in use.
  - Somewhere to leeward there was a coast, and the chart gave it an unfriendly name.
  - The pumps had been going since midnight, and were roughly holding even.
  - Two men were lashed to the helm, and both were praying, to different gods.
  - The figurehead went under, came up streaming, and went under again.
  - Sky and sea were both the colour of slate.

details:
  - Every timber in the hull had something to say.
  - The ship's bell rang by itself.
  - A bucket crossed the deck, paused, and went back.
  - Spray came over the bow like thrown gravel.
  - The wind found a new note in the rigging.
  - Water ran out of the scuppers as fast as it could, which was not fast enough.
  - Below decks, all the crockery moved to the other side.
  - A rope's end cracked like a whip.
  - The horizon showed for a moment, at a surprising angle.
  - Salt stung in every cut.
  - A hen went by in its coop, looking straight ahead.
  - The stern lifted, and the rudder thumped at nothing.
  - Somebody's hat left for the mainland.
  - A storm petrel skimmed the trough alongside, quite at home.
  - The clank of the pumps came up through the planks.
  - Foam blew across the deck in lumps.

closings:
  - The next sea came aboard and washed the deck clean.
  - The gale blew on, and there was still a ship to save.
  - Somebody shouted for hands to the pumps, and meant everybody.
  - The ship's log for that day would mention only the weather.
  - The bow came up, shook itself, and went at the next wave.
  - Far to windward, there was a thin yellow line under the cloud.
  - The crew found things to haul on, and did not look round.
  - By the next port the whole crew would be telling the story.

features:
  - name: a loose halyard
    skills: [Athletics, Coordination, Fitness]
    uses:
      - caught a loose halyard and swung out over the sea and back
      - looped a rope round one wrist and swung with the roll of the ship
      - crossed the deck on the end of a halyard, boots first
      - cut a halyard and rode it up the mast
      - dropped down a rope from the yard
      - swung round the mast on a flying line
  - name: a belaying pin
    skills: [Melee, Brawl, Ranged (Light)]
    uses:
      - plucked a belaying pin from the rail and swung it
      - lashed out with a belaying pin
      - snatched up a belaying pin and jabbed with it
      - grabbed a belaying pin and clubbed with it
      - chopped down with a belaying pin
      - backhanded with a pin snatched from the rack
      - jerked a pin from its rack and struck backhand
      - jabbed with the handle of a belaying pin
      - brought a wet oak pin down overhand
      - whipped a belaying pin across at jaw height
      - scooped a loose pin off the planks and swung
      - hooked upward with an iron pin
      - rapped out hard with a belaying pin
      - tugged a pin free, rope and all, and swung
      - drove a belaying pin in like a dagger
      - flailed out with a tarry pin
  - name: the shrouds
    skills: [Athletics, Coordination]
    uses:
      - ran up the rigging to fight from above
      - hung from the ratlines by one arm
      - swung round the outside of the shrouds, over the water
      - climbed six rungs of rigging and jumped
      - hooked a knee through the ratlines and leaned out
      - went up the weather rigging with the wind behind
  - name: the roll of the ship
    skills: [Vigilance, Perception, Cool]
    uses:
      - counted the waves and waited for the biggest
      - watched the bow, and moved as it dropped
      - waited for the roll of the deck to unbalance the enemy
      - felt the next roll coming through the planks
      - waited for the still moment at the top of the swell
      - kept one eye on the sea behind the enemy's shoulder
  - name: a water cask
    skills: [Brawl, Athletics, Resilience]
    uses:
      - kicked the chock from under a water cask
      - set a cask rolling down the slope of the deck
      - put a shoulder to a barrel as the ship heeled
      - slashed the lashing on a row of casks
      - heaved a half-empty keg overhead and let fly
      - drove a barrel forward like a ram
  - name: the crew
    skills: [Leadership, Coercion, Command]
    uses:
      - bellowed for the watch to stand by
      - asked the crew, at the top of a gale, whose ship this was
      - promised a double ration to every hand who took the right side
      - called the bosun by name and gave an order
      - pointed out to all hands who had brought the bad luck aboard
      - started the crew stamping on the planks
  - name: a torn sail
    skills: [Stealth, Deception]
    uses:
      - stepped behind a flogging sheet of canvas
      - let a torn sail blow across the gap and moved with it
      - ducked under a heap of fallen canvas and out at the other side
      - showed a shadow on the sail and came from elsewhere
      - flung a fold of wet sailcloth
      - waited for the canvas to belly out, and was gone when it fell
  - name: the helm
    skills: [Mechanics, Survival, Skulduggery]
    uses:
      - threw the helm hard over
      - knocked the lashing off the helm
      - leaned on the helm and put the bow across the sea
      - let the ship fall off a point at just the wrong moment
      - gave the helm a spin and held on to something
      - brought the ship up into the wind without warning

shifts:
  - name: squall
    title: A squall hits
    modifiers: {setback: 1, tn: 1, skills: [Ranged, Perception, Leadership]}
    lasts: 3
    look: {darkness: 0.55, weather: rainStorm}
    words:
      - A black squall came across the water and hit like a door.
      - The rain arrived sideways, and the bow vanished from the stern.
      - The wind went up a full tone, and took the words out of every mouth.
      - Sea and sky ran together, and it was hard to say which was coming aboard.
    called: [the squall, the driving rain]
    ending:
      - The squall went hissing off to leeward.
      - The rain lifted, and the ship had two ends again.
  - name: deck-heels
    title: The ship heels over
    modifiers: {setback: 1, tn: 1, skills: [Athletics, Coordination, Melee, Lightsaber, Brawl]}
    lasts: 2
    look: {weather: rain}
    words:
      - The ship lay over until the lee rail went under, and stayed there.
      - A gust leaned on the masts, and the deck became a roof.
      - Something heavy shifted in the hold, and everything else followed it downhill.
      - The deck tilted, went on tilting, and showed no sign of having finished.
    called: [the slope of the deck, the list]
    ending:
      - The ship groaned and stood up again.
      - Slowly, the masts swung back towards the sky.
  - name: lanterns-drown
    title: The lanterns are drowned
    modifiers: [{setback: 2, skills: [Ranged, Perception]}, {boost: 1, skills: Stealth}]
    lasts: stage
    look: {darkness: 0.85, lights: false}
    words:
      - A sheet of spray took every lantern on deck.
      - The stern lamp swung, smashed, and left the ship in the dark.
      - The last lantern went over the side, still burning, and lit a little of the sea.
      - The lamps hissed out, and nothing showed but the white of the waves.
    called: [the dark, the blind night]
    ending:
      - Somebody got a lantern lit inside a coat.
      - A hatch slid back, and lamplight fell across the deck.
  - name: sail-splits
    title: The mainsail splits
    after: [squall, deck-heels]
    modifiers: [{setback: 1, tn: 1, skills: [Ranged, Vigilance]}, {boost: 1, skills: [Stealth, Deception]}]
    lasts: 2
    look: {particles: clouds}
    words:
      - The mainsail split from head to foot with a bang.
      - A seam let go aloft, and half an acre of canvas came flogging down across the deck.
      - The sail blew out into ribbons, each as long as a street.
      - A sheet parted, and the corner of the mainsail began thrashing the deck.
    called: [the flogging canvas, the ruined sail]
    ending:
      - The last of the sail tore free and flew off ahead of the ship.
      - Somebody got a knife to the canvas, and the wind took it.
  - name: cargo-loose
    title: The deck cargo breaks loose
    after: [deck-heels, green-sea]
    harm: {strain: 1, dice: 1d6, type: bludgeoning, save: dexterity}
    modifiers: [{setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl]}, {boost: 1, tn: -1, skills: Vigilance}]
    lasts: 2
    look: {weather: rain}
    words:
      - A lashing parted, and twelve barrels set off across the deck.
      - The longboat jumped its chocks and began charging from rail to rail.
      - Crates came down the deck in a body, like cattle through a gate.
      - The spare anchor got loose and went looking for ankles.
    called: [the loose cargo, the runaway freight]
    ending:
      - The cargo found a gap in the rail and left by it.
      - Everything that was loose fetched up in one corner and jammed.
  - name: witchfire
    title: Witchfire lights the rigging
    modifiers: [{boost: 1, tn: -1, skills: [Perception, Coercion]}, {setback: 1, tn: 1, skills: [Stealth, Discipline]}]
    lasts: 2
    look: {darkness: 0.35, particles: embers}
    words:
      - Blue flames stood up on the end of every yard, and burned nothing.
      - A pale fire crept down the rigging, and the crew stopped swearing.
      - Every point of iron aboard began to glow and hum.
      - A ball of cold light settled on the masthead and looked down.
    called: [the witchfire, the blue glow]
    ending:
      - The blue flames went out, from the lowest to the highest.
      - The glow lifted off the masthead and was blown away.
  - name: green-sea
    title: A great wave comes aboard
    scale: dramatic
    replaces: witchfire
    range: medium
    harm: {strain: 2, dice: 2d6, type: bludgeoning, save: strength}
    modifiers: {setback: 2, skills: [Brawn, Agility]}
    lasts: 1
    look: {weather: rainStorm, particles: rain}
    words:
      - Green water swept the deck.
      - A huge sea broke over the rail.
      - A wave crashed across the waist.
      - A wave rose high enough to block the wind, and then it came aboard.
      - A hill of green water stood over the rail for a moment, and fell.
      - The bow plunged into a great wave, and it swept the deck.
      - The lookout screamed, and a great wave buried the deck.
      - A wave as tall as the mast reared up and crashed aboard.
      - The ship rolled into a trough, and the next wave broke right over it.
      - A wave came from the wrong quarter and swept the ship from end to end.
      - A wave broke over the stern and swept everything loose out over the bow.
    called: [the great wave, the flood on deck]
    ending:
      - The ship staggered up, pouring water from every port.
      - The deck came back to the surface, a good deal tidier.
  - name: mast-falls
    title: The mainmast goes
    scale: dramatic
    replaces: [sail-splits, deck-heels, witchfire]
    range: medium
    harm: {wounds: 2, dice: 2d8, type: bludgeoning, save: dexterity}
    modifiers: [{setback: 1, tn: 1, skills: [Athletics, Coordination, Ranged]}, {boost: 1, skills: Stealth}]
    look: {weather: rainStorm}
    words:
      - The mainmast came down in a tangle of rope.
      - Stays parted, and the mainmast toppled.
      - The gale snapped the mainmast.
      - The stays parted like harp strings, and the mainmast came down across the deck.
      - Lightning split the mainmast, and the wind finished the job.
      - The mast bent, cracked at head height, and brought a mile of rope down with it.
      - The mainmast snapped and fell like a tree.
      - A gust tore the mainmast out by the roots, and rigging rained down.
      - With a splintering crack, the mainmast toppled across the rail.
      - The topmast went first, then the yard, then everything else that had been overhead.
      - The mainmast leaned, cracked, and went over the side.
    called: [the fallen mast, the tangle of rigging]
  - name: strikes-the-reef
    title: The ship strikes a reef
    scale: dramatic
    after: [mast-falls, green-sea, lanterns-drown]
    replaces: [deck-heels, cargo-loose]
    range: engaged
    harm: {strain: 2, dice: 2d6, type: bludgeoning, save: dexterity}
    modifiers: {upgrade_difficulty: 1}
    look: {darkness: 0.6, weather: rainStorm, particles: fog}
    words:
      - The keel ground onto rock.
      - Timbers split on a hidden reef.
      - With a crash, the ship ran aground.
      - The ship hit a reef, and everything aboard flew forward.
      - White water showed dead ahead, and the keel struck rock.
      - A black rock came up through the bows like a tooth.
      - The hull struck, lifted, and struck again, and planks began to float up from below.
      - With a long splintering groan, the ship ran onto a reef.
      - The ship drove onto hidden rocks, and the deck split across.
      - There was a grinding crash below as a reef tore the hull open.
      - A wave picked the ship up and set it down on a reef, and its back broke.
    called: [the wreck, the breaking hull]
