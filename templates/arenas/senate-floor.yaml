# To change this arena, copy it into templates/arenas in your data folder. docs/reference/arenas.md explains every key.
title: The senate floor
favours: [Leadership, Negotiation, Charm, Deception, Education, Cool]

where:
  - on the floor of the Senate
  - under the great dome of the Senate
  - in the well of the Senate chamber
  - before the Speaker's chair
  - at the foot of a thousand tiered seats
  - in the chamber where the laws were made
  - before the whole Senate
  - below the Senate rostrum
  - in the Senate chamber
  - beneath the founders' statues
  - under the public gallery
ground: [the marble, the inlaid floor, the polished stone, the worn red carpet]

openings:
  - The Senate chamber had been built to make a speaker feel small.
  - The session was in its eleventh hour, and the water jugs had been filled three times.
  - Tier above tier, the seats climbed until the highest were lost in the curve of the dome.
  - According to the order paper, the next item was fishing rights.
  - Two red lines were woven into the carpet, and by custom nobody crossed either.
  - Word had gone round the corridors, and for once the benches were full.
  - A whisper on that floor could be heard in the back row. The architect had been very proud of it.
  - Twelve stone founders looked down from the wall, each with a hand on a book.
  - The clerks had just laid out fresh pens.
  - Wars had been started from this patch of marble, and one or two prevented.
  - Daylight fell from the eye of the dome in a single column, with dust turning in it.
  - The ushers had searched everyone at the door, politely and not very well.
  - Portraits of dead Speakers lined the way to the Senate floor.

details:
  - Each sound went up into the dome and came back a second later.
  - A sheet of paper slid off a high desk and took a long time coming down.
  - The place smelled of wax and old cloth.
  - Over the Speaker's chair, the clock moved on a minute.
  - On the clerks' table, the recorder was still taking everything down.
  - A draught stirred the banners along the upper tier.
  - Somebody's abandoned earpiece went on translating, tinnily.
  - Water trembled in a glass on the rostrum.
  - A seat tipped up by itself with a thud.
  - The stone founders kept a straight face.
  - A pen rolled to the edge of a desk and hung there.
  - Beyond the walls the city's traffic droned on.
  - A pigeon that had got in years ago shifted on its ledge.
  - Centuries of feet had worn a shallow dip in front of the rostrum, and it caught the heel.
  - On one of the desks, a call was buzzing unanswered.
  - Heels squeaked on the polish.
  - A fleck of gold leaf spun down from the ceiling.
  - Someone's spectacles lay folded on a half-written speech.
  - The ventilation sighed, like a member with a long evening ahead.
  - A tassel on the Speaker's canopy had begun to swing.

closings:
  - The minutes would record that there had been an interruption.
  - The last sound echoed round the dome.
  - By evening there would be six versions of it, all from people who had been there.
  - A clerk came in, looked at the floor, and began picking up paper.
  - The clock over the chair struck the quarter.
  - The rest of the day's business was held over.
  - Out on the steps, the reporters were already running.
  - The clerks put down the pens and closed the minutes.
  - The Senate would set up a committee to look into it.
  - A pigeon flew one lap of the dome and settled on a ledge.
  - Cleaners were waiting at the side door, as at the end of any sitting.
  - Years later, every guided tour would stop on that spot.

features:
  - name: the rostrum
    skills: [Leadership, Charm, Athletics, Command]
    uses:
      - ran up the rostrum steps and called for order
      - brought a fist down on the rostrum
      - claimed the rostrum without waiting to be called
      - leaned over the rail of the rostrum and addressed the whole chamber
      - spoke from the rostrum, without notes
      - gripped the rostrum and appealed to the benches
      - called for order from the Speaker's step
      - rapped on the lectern for silence
      - walked up to the rostrum uninvited and demanded to be heard
  - name: the public gallery
    skills: [Charm, Leadership, Performance]
    uses:
      - turned and appealed to the public gallery
      - called up to the public gallery for support
      - flung out an arm and appealed to the gallery
      - played shamelessly to the gallery
      - put a question straight to the gallery
      - won a cheer from the public gallery
      - made a plea to the back of the gallery
      - picked one face in the gallery and spoke to it
      - invited the public to judge
  - name: the standing orders
    skills: [Education, Core Worlds, Negotiation, Government]
    uses:
      - cited a standing order that had slept for two centuries
      - raised a point of order
      - quoted the rules of the house, by paragraph
      - reached for the book of standing orders and opened it at the ribbon
      - invoked an obscure rule of the house
      - asked the clerk to read out a certain paragraph
      - found a procedure that nobody had thought to repeal
      - objected on a point of form
      - quoted the rule book from memory
  - name: a sealed dossier
    skills: [Deception, Coercion, Skulduggery, Streetwise]
    uses:
      - held up a sealed dossier, and did not open it
      - waved a dossier and claimed that it proved everything
      - opened a dossier and pretended to read something damning
      - tapped a thick grey file, as if it held something damning
      - produced a thick folder and hinted at what was in it
      - tapped a sealed file, thoughtfully
      - began, very slowly, to untie a dossier
      - hinted at some damning papers that had come to hand
      - held out an envelope, as if it held a confession
  - name: the voting board
    skills: [Computers, Negotiation, Perception]
    uses:
      - overloaded the great voting board, and it blew out in sparks
      - shorted the voting board, so that its lamps burst overhead
      - keyed a desk to make the whole voting board flash white
      - released the winch of the voting board and let it drop
      - set the voting board swinging on its cables
      - sent a surge through the voting board that blew its panels off
      - jammed the controls of the voting board until it spat fire
      - tripped the lift that carried the voting board, and brought it rushing down
      - blew a row of lamps out of the voting board
  - name: the tiered benches
    skills: [Athletics, Coordination, Stealth, Fitness]
    uses:
      - went up the benches from desk to desk
      - vaulted the front bench
      - dropped out of sight between two rows of seats
      - leapt from the third tier
      - ran along the back of the third bench
      - dropped two tiers at a jump
      - ducked between the desks
      - climbed over a row of startled members
  - name: the ceremonial mace
    skills: [Melee, Brawl, Coercion]
    uses:
      - snatched the ceremonial mace off its cushion and swung it
      - swung the Senate's own mace
      - swept the ceremonial mace round
      - jabbed with the gilded mace
      - brought the ceremonial mace down hard
      - swung the ancient mace in both hands
      - charged with the ceremonial mace
      - heaved the gilded mace round two-handed
      - jabbed with the crown of the Speaker's mace
      - brought three centuries of ceremony down overhand
      - swept the state mace along at knee height
      - tore the mace from its bearer and struck
      - rammed the jewelled mace forward
      - lashed out backhand with the mace of office
      - hooked upward with the silver mace
      - dragged the mace off the table and swung
      - clubbed away with the Senate's mace
  - name: a hanging banner
    skills: [Coordination, Athletics, Skulduggery]
    uses:
      - swung out on the banner of some outlying province
      - swung down from the benches on a long silk banner
      - stepped behind a hanging banner
      - swung round behind a hanging banner
      - swung down on a provincial flag
      - slid down a hanging banner
      - climbed the hangings
      - swung across the chamber on a banner
  - name: the founders' statues
    skills: [Lore, Discipline, Cool, Culture]
    uses:
      - named the stone founders, one after another
      - took a stand beneath the oldest of the statues
      - recited the words cut under the founders' feet
      - called on the stone founders to witness
      - asked what the founders would have said
      - quoted the words under the nearest statue
      - stood beneath the first Speaker's statue and waited
      - pointed up at the marble faces
      - told the old story of the founding

shifts:
  - name: uproar
    title: The benches erupt
    replaces: hush
    modifiers:
      - {setback: 1, tn: 1, skills: [Charm, Negotiation, Discipline, Perception]}
      - {boost: 1, tn: -1, skills: Coercion}
    lasts: 2
    look: {lights: true}
    words:
      - The benches erupted, and four hundred people began shouting for order.
      - A growl started on the back benches and rolled down to the floor.
      - Desk lids began to bang, first on the left and then everywhere.
      - Somebody yelled "Shame!" and after that no single word could be made out.
    called: [the uproar, the din]
    ending:
      - The shouting wore down to coughs and mutters.
      - By breaking a gavel, the Speaker got something like quiet.
  - name: hush
    title: The chamber falls silent
    replaces: uproar
    modifiers:
      - {boost: 1, tn: -1, skills: [Charm, Leadership, Perception, Discipline]}
      - {setback: 1, skills: [Deception, Stealth]}
    lasts: 2
    look: {darkness: 0.3}
    words:
      - The chamber went so quiet that the clock could be heard.
      - Row by row, the talk died.
      - The oldest member had woken up and raised one hand, and a hush spread outward from it.
      - Silence fell, so completely that even the clerks stopped writing.
    called: [the hush, the silence]
    ending:
      - A murmur crept back along the benches.
      - Someone coughed, and the house breathed again.
  - name: cameras
    title: The broadcast goes live
    modifiers:
      - {boost: 1, tn: -1, skills: [Charm, Leadership]}
      - {setback: 1, skills: [Coercion, Skulduggery, Stealth, Cool]}
    lasts: stage
    look: {darkness: 0, lights: true}
    words:
      - Red lamps lit on the cameras. Whatever happened next would happen in every home.
      - A flock of camera drones dropped from the dome and jostled for the angle.
      - The public feed, which nobody ever watched, had suddenly been picked up by every channel.
      - The cameras swung round, and faces thirty feet high appeared on the screens above the chair.
    called: [the broadcast, the live feed]
    ending:
      - Somebody senior had the feed cut.
      - The red lamps winked out.
  - name: papers-fly
    title: Papers rain from the gallery
    after: [uproar, cameras]
    modifiers: {setback: 1, tn: 1, skills: [Perception, Vigilance, Ranged, Cool]}
    lasts: 1
    look: {weather: leaves}
    words:
      - Someone in the gallery emptied a sack of leaflets over the rail.
      - Order papers came sailing down from the upper tiers, followed by a shoe.
      - The air filled with torn-up copies of the bill.
      - It began to snow pamphlets.
    called: [the blizzard of paper, the falling paper]
    ending:
      - The last leaflet seesawed to the floor.
      - Paper lay in drifts, and the air was clear.
  - name: division-bell
    title: The division bell rings
    modifiers: [{setback: 1, tn: 1, skills: [Discipline, Education, Cool]}, {boost: 1, tn: -1, skills: Negotiation}]
    lasts: 2
    look: {lights: true}
    words:
      - The division bell began to ring, and time was suddenly short.
      - All through the building, bells started calling members to vote.
      - A clerk turned over the great sandglass and pulled the bell rope.
      - Over every door a green lamp flashed, and the bell set up its clatter.
    called: [the bell, the clamour of the bell]
    ending:
      - The bell stopped, and left a hole in the air.
      - With one extra clank, the ringing ended.
  - name: guards-close-in
    title: The guards ring the floor
    after: [uproar, papers-fly, lockdown]
    modifiers:
      - {setback: 1, tn: 1, skills: [Melee, Lightsaber, Brawl, Ranged, Coercion]}
      - {boost: 1, skills: Leadership}
    lasts: stage
    look: {darkness: 0.15}
    words:
      - Senate guards filed down the aisles and made a ring round the floor, waiting for an order.
      - The sergeant-at-arms nodded, and twenty pikes came off twenty shoulders.
      - Boots sounded on every stair at once. The guards had been sent for.
      - Plumed helmets appeared at the ends of the benches, and began edging inward.
    called: [the ring of guards, the cordon]
    ending:
      - No order came, and the guards drew back to the doors.
      - At a sign from the chair, the cordon opened.
  - name: lockdown
    title: The chamber is sealed
    scale: dramatic
    replaces: [cameras, division-bell]
    modifiers: [{setback: 2, skills: [Presence, Perception, Ranged]}, {boost: 1, skills: [Coercion, Stealth]}]
    lasts: stage
    look: {darkness: 0.8, lights: false}
    words:
      - Steel shutters slammed down.
      - Every door locked at once.
      - Blast doors closed off the exits.
      - Steel shutters dropped over every door, and the lights went down to a dull red.
      - Somebody had pressed the button under the Speaker's desk. The doors locked, and shutters closed over the dome.
      - Bolts shot home all round the chamber, and the lamps died tier by tier.
      - A calm recorded voice announced that the Senate was sealed, and then it was dark.
      - A siren whooped, and every exit sealed itself.
      - Blast doors slammed all round the chamber, one after another.
      - The guards had sealed the building, and the emergency lamps came on.
      - Bolts shot home in every door. Nobody would be leaving.
    called: [the lockdown, the sealed doors]
    ending:
      - The shutters rattled up, and light fell in from the corridors.
      - Someone found the right key, and the chamber was unsealed.
  - name: floor-rises
    title: The floor rises into the dome
    scale: dramatic
    range: engaged
    modifiers: [{upgrade_difficulty: 1, skills: [Brawn, Agility]}, {boost: 1, tn: -1, skills: [Leadership, Coercion]}]
    lasts: stage
    look: {darkness: 0.4, lights: true}
    words:
      - The floor began to rise.
      - The speaking floor climbed towards the dome.
      - The floor lurched upward.
      - Machinery groaned, and the floor ascended.
      - The centre of the floor unlocked and rose on its column, rostrum and all, a hundred feet into the dome.
      - Machinery meant for coronations woke underfoot, and lifted the floor high above the benches.
      - With a shudder the middle of the floor rose into the air, leaving very little room and no rail.
      - The middle of the marble floor rose into the air, with everyone on it.
      - The floor shuddered and began to climb, leaving the benches below.
      - Someone had thrown the ceremonial lever, and the middle of the chamber went up.
      - With a hum, the speaking floor lifted clear of the tiers.
      - The rostrum and everything near it rose slowly towards the dome.
    called: [the raised floor, the rising floor]
    ending:
      - The floor sank back into its socket with a sigh.
      - Slowly the column let the floor down again.
  - name: dome-shatters
    title: A blast shatters the dome
    scale: dramatic
    replaces: [hush, lockdown]
    range: medium
    harm: {strain: 2, dice: 2d6, type: slashing, save: dexterity}
    modifiers: {setback: 1, tn: 1}
    look: {darkness: 0.5, weather: rain, particles: fog}
    words:
      - The dome exploded.
      - Glass crashed down from the dome.
      - An explosion tore the roof open.
      - A blast outside lifted the top off the dome, and glass and gilding came down across the floor.
      - The windows flashed white. A moment later a piece of the ceiling the size of a barge landed in the well.
      - Something struck the roof, and everyone ran as the dome came down.
      - A crack ran round the painted dome, and half of it fell in.
      - The dome cracked across and came down in glittering slabs.
      - An explosion outside brought half the roof into the chamber.
      - The dome shattered overhead, and several tons of glass came down.
      - There was a flat bang, and the painted ceiling fell on the empty front benches.
    called: [the broken dome, the wreckage]
  - name: crowd-breaks-in
    title: The crowd breaks in
    scale: dramatic
    after: [cameras, uproar]
    replaces: [hush, guards-close-in, lockdown]
    range: short
    modifiers: [{upgrade_difficulty: 1}, {boost: 2, skills: [Leadership, Streetwise]}]
    lasts: stage
    look: {darkness: 0.2, particles: fog}
    words:
      - A mob stormed the chamber.
      - Protesters burst through the doors.
      - Demonstrators flooded the aisles.
      - The great doors bowed, and burst, and an angry crowd poured into the chamber.
      - The crowd that had been chanting outside all day was suddenly inside.
      - Down every aisle poured people with placards, flares and no intention of sitting.
      - The crowd from the square had got past the gates, and it spilled over the benches and across the floor.
      - The doors gave, and the crowd from the square poured in.
      - Protesters poured down the aisles, placards first.
      - The line of ushers broke, and a thousand citizens came over the rail.
      - A roar swelled in the lobby, and the crowd burst in.
    called: [the crowd, the mob]
    ending:
      - The crowd drained off into the corridors, looking for ministers.
      - Yard by yard, the ushers won back the floor.
