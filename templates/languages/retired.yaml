# What an earlier release's phrases could use, and today's can't. A GM's phrase that uses one is passed over, and
# `doctor` names it. Whatever is taken out of the shipped phrases or facts.yaml is added here.

headings: >
  act.agile act.anatomy act.bargain act.calm act.charm act.command act.feint act.flurry act.force act.force.bind
  act.force.enhance act.force.foresee act.force.harm act.force.influence act.force.lightning act.force.misdirect
  act.force.move act.force.sense act.force.unleash act.lore act.other act.prone.agile act.tech act.threat act.tough
  act.trick act.watch argument.act.bargain argument.act.calm argument.act.charm argument.act.command argument.act.feint
  argument.act.lore argument.act.other argument.act.prop argument.act.threat argument.act.tough argument.act.trick
  argument.act.watch argument.brief argument.dwell argument.failing argument.fold.edge argument.fold.edge.how
  argument.fold.even argument.fold.even.how argument.fold.gain.how argument.fold.stalled argument.fold.stalled.how
  argument.gambit argument.habit argument.hit argument.hit.last argument.link.again argument.link.answer
  argument.link.closing argument.link.desperate argument.link.first argument.link.helped argument.link.helped.later
  argument.link.hindered argument.link.hindered.later argument.link.hit argument.link.in-kind argument.link.last
  argument.link.miss argument.link.past argument.link.persist argument.link.riposte argument.link.switch argument.miss
  argument.opening.ready argument.reaction.hit argument.reaction.miss argument.result.hit argument.result.miss
  argument.tactic brief dwell dwell.blow ending.beaten.lamed failing fold.crowd fold.edge fold.even fold.habits
  fold.regardless fold.stalled fold.then.edge fold.then.even fold.then.gain fold.then.stalled habit.agile habit.bargain
  habit.brawl habit.calm habit.charm habit.command habit.feint habit.force habit.melee habit.other habit.shot
  habit.threat habit.tough habit.trick habit.watch hit.anatomy hit.flurry hit.force link.after.brawl link.after.melee
  link.after.shot link.answer link.better link.closing link.crowd link.desperate link.disarmed link.finishing-blow
  link.first link.foe-disarmed link.foe-prone link.foe-prone-disarmed link.helped link.helped.adjective
  link.helped.good-footing link.helped.high-ground link.helped.later link.helped.noun link.helped.opening link.hindered
  link.hindered.adjective link.hindered.bad-footing link.hindered.blinded link.hindered.blow-back link.hindered.cornered
  link.hindered.dazzled link.hindered.distracted link.hindered.later link.hindered.noun link.hindered.off-balance
  link.hindered.overextended link.hindered.shaken link.hindered.winded link.hurt link.last link.onward link.past.agile
  link.past.bargain link.past.brawl link.past.calm link.past.charm link.past.command link.past.feint link.past.force
  link.past.melee link.past.shot link.past.threat link.past.tough link.past.trick link.past.watch link.press link.prone
  link.prone-disarmed link.ready link.ready.later link.retry link.riposte link.shift link.still-prone miss.bargain
  miss.flurry miss.force miss.lore montage.hero montage.lost.long montage.no-harm montage.remains montage.won.long
  night.answer night.best-of night.blunder night.bystanders night.cast night.coda night.contrast night.crest
  night.did.casting night.did.run night.did.try night.double night.effort night.empty night.encore night.first
  night.foe-work night.follow night.healers night.highlight night.incident night.joined night.last night.link
  night.mainstay night.odds night.ordeal night.quelled night.ready night.relief night.scene.acrobatics
  night.scene.animal-handling night.scene.arcana night.scene.athletics night.scene.constitution night.scene.deception
  night.scene.history night.scene.insight night.scene.intimidation night.scene.investigation night.scene.lore
  night.scene.medicine night.scene.nature night.scene.nerve night.scene.perception night.scene.performance
  night.scene.persuasion night.scene.piloting night.scene.religion night.scene.sleight-of-hand night.scene.stealth
  night.scene.streetwise night.scene.survival night.scene.technology night.second-try night.sinking night.spellbound
  night.streak night.task.acrobatics night.task.animal-handling night.task.arcana night.task.athletics
  night.task.constitution night.task.deception night.task.history night.task.insight night.task.intimidation
  night.task.investigation night.task.lore night.task.medicine night.task.nature night.task.nerve night.task.perception
  night.task.performance night.task.persuasion night.task.piloting night.task.religion night.task.sleight-of-hand
  night.task.stealth night.task.streetwise night.task.survival night.task.technology night.teaser night.title.badly
  night.title.downs night.title.form night.title.own-weapon night.title.spell night.title.two-foes night.title.weapon
  night.title.well night.title.well-flight night.title.well-investigation night.title.well-perception
  night.title.well-stealth night.title.well-talk night.title.well-toil night.title.well-wits night.turned.blast
  night.turned.critical night.turned.hit night.turned.kill night.turned.miss night.withstood night.work night.worst-of
  opening.ready part.agonizing-death part.blinded part.crippled part.dead part.hamstrung part.head-ringer
  part.instant-death part.knocked-senseless part.scattered-senses part.slightly-dazed part.slowed-down part.stunned
  part.sudden-jolt part.swift-death part.temporarily-lame part.the-end-is-nigh part.winded turn.comeback turn.see-saw
  wear.even wear.one wear.uneven wound.force

facts: >
  fiercest other-spared rest-spared wiped-out
  after-fight afterwards among and astray badly-then-badly badly-then-well bided blow blows breakthrough but changed
  con critical deadly dex early fewer final flawless foe-attacked foe-scored foe-swung foremost foreseen
  from-stance gain good hit hitless last-straw lasting late later leads mid-fight middle mixed near-and-far near-thing
  none outnumbered plain repeated repeatedly reply runs-on second set-up sheltered short slipped still-down stung
  teaser third too-late twofold unmentioned untold wayward well-then-badly well-then-well wis woke

# Under headings that remain.
values:
  closing: shift
  fold.gain: times
  night.aftermath: cast
  night.fight: cast
  night.great.attack: rider
  night.left: downed
  night.magic: also other
  night.rescue: lying
  night.rest: wielded
  night.won: beaten
  wear.final: mark part
  wear.final.too-late: mark part
