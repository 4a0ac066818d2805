# What happens between attempts: words, deeds, shifts and lulls.
say:
  not-asks not-shouts: |
    {{speech.then}} {{who}} said.
    {{speech.then}} said {{who.name}}.
  not-asks not-shouts fighting not-it: |
    {{speech.then}} {{who}} said between breaths.
  not-asks not-shouts replies: |
    {{speech.then}} {{who}} answered.
    {{speech.then}} {{who}} replied.
  won not-it: |
    {{who}} stood breathing hard. {{speech}}
  won: |
    {{who.name}} caught {{who.own}} breath. {{speech}}
  lost: |
    It took {{who.name}} a while to speak. {{speech}}
  asks: |
    {{speech.then}} {{who}} asked.
    {{speech.then}} asked {{who.name}}.
  shouts: |
    {{speech.then}} {{who}} shouted.
    {{speech.then}} cried {{who.name}}.
    {{speech.then}} {{who}} called.

# What the winner did with a beaten foe, by the form of what was typed.
aftermath.verb:
  not-spoke not-beaten: |
    Afterwards {{who.name}} {{words}}.
  not-spoke beaten: |
    Then {{who.name}} {{words}}.
    {{who.name}} looked at {{foe.him}} for a moment, and then {{words}}.
  spoke: |
    Then {{who}} {{words}}.

aftermath.clause: |
  Afterwards {{words}}.
  In the end {{words}}.

aftermath.gerund: |
  {{who}} finished the matter by {{words}}.

aftermath.words: |
  The rest was up to {{who.name}}: {{words}}
  What came next was {{who.names}} choice: {{words}}

deed.close:
  standing: |
    {{who}} closed the distance.
    {{who}} came in to arm’s length.
    {{who}} crossed the gap in a rush.
    {{who}} ran in close.
  always: |
    {{who}} got to close quarters.

deed.move:
  standing: |
    {{who}} opened the distance.
    {{who}} shifted ground.
  always: |
    {{who}} put some space between {{who.himself}} and {{foe.name}}.
    {{who}} moved off to a range that suited {{who.him}} better.

deed.aim: |
  {{who}} took [a moment|a second|an instant] to line things up.
  {{who}} slowed down and chose {{who.own}} spot.
  {{who}} measured the next move with care.

deed.other: |
  {{who}} used the next few seconds to prepare.

deed.pass: |
  {{who}} held back.
  {{who}} let the moment [go by|pass].
  {{who}} waited, and did nothing.
  {{who}} made no move.

deed.withhold:
  not-blind: |
    {{who}} saw the chance to end it, and let it pass.
  always: |
    {{who}} could have struck then, and chose not to.

deed.lost-turn: |
  {{who}} could do nothing but try to stay in one piece.
  {{who}} {{who.was}} in no state to [answer|reply].
  The moment to act came and went, and {{who}} missed it.

deed.center:
  not-it: |
    {{who}} held back and let {{who.own}} breath settle.
  always: |
    Instead of attacking, {{who}} centred {{who.himself}}.
    {{who}} made no attack, but stood still and gathered {{who.himself}}.

deed.predict:
  not-blind: |
    {{who}} studied the set of {{foe.his}} shoulders and made a private guess at the next stance.
    Instead of striking, {{who}} watched {{foe.his}} feet for the first sign of the next stance.
  always: |
    {{who}} held {{who.own}} stroke and tried to think as {{foe}} thought.
    {{who}} held back, and fought the next exchange in {{who.own}} head first.

deed.foresaw:
  standing: |
    {{foe}} [began|started] to change stance, and found {{who.him}} already placed to meet it.
    When {{foe}} shifted stance, it was straight into the answer that {{who}} had prepared.
    {{foe}} began a new stance, found {{who.name}} expecting it, and gave it up.
  always: |
    {{who}} had guessed what {{foe}} would try next, and moved to block it before it began.
    {{foe}} gathered for an attack, saw that {{who}} had foreseen it, and faltered.
    Before {{foe}} could begin the next move, {{who}} had taken the guard that answered it.
    {{who}} had [predicted|foreseen] {{foe.his}} next [stance|move], and spoiled it before it was [made|begun].
    {{foe}} stopped short, [realising|seeing] that {{who.name}} had guessed the next move.
    {{foe}} changed stance, exactly as {{who}} had guessed, and had to change back.
    {{who}} had seen the next move coming, and {{foe}} had to [abandon|drop] it.

deed.calming-breath:
  not-it: |
    {{who}} took one long breath and let it go.
    {{who}} breathed in through the nose, slowly, until {{who.own}} hands were steady.
    {{who}} counted a breath in and a breath out.
    {{who}} loosened {{who.own}} shoulders and breathed.
    One slow breath steadied {{who.him}}.
    For [a moment|a second|an instant] {{who}} did nothing but breathe.
  always: |
    {{who}} spent the moment mastering {{who.himself}}.

deed.unmask: |
  Then {{who}} stopped pretending to be calm.
  {{who}} threw dignity away and screamed at {{foe.him}}.
  {{who}} gave up on courtesy and cursed {{foe.him}} aloud.
  {{who}} laughed wildly, past caring who heard.
  {{who.his}} face twisted with rage, and {{who}} let it.
  {{who}} spat on {{ground}}.

deed.extend:
  always: |
    {{who}} would not withdraw.
    {{who}} showed no sign of leaving it there.
  standing: |
    {{who}} might have stepped away with honour then, and stayed.

stance.air:
  always: |
    {{who.name}} turned [side on|sideways|edge on] into Air stance, [offering|showing|leaving] {{foe.name}} [little|almost nothing|hardly anything] to [hit|strike|aim at].
    {{who.name}} took the Air stance.
    {{who.name}} [chose|shifted into] Air stance.
  standing: |
    {{who.name}} [rose|lifted] into Air stance and [began|started] to [drift|circle|glide] over {{ground}}, never [quite|exactly] where {{foe.name}} [expected|looked|aimed].
    In Air stance, {{who.name}} [hardly|scarcely|barely] [touched|marked|disturbed] {{ground}}.
    {{who.name}} [shifted|rose|drifted] into Air stance, so [narrow|light|weightless] and [edgewise|restless|quick] that wherever {{foe.name}} [aimed|looked|pointed], {{who.name}} had [just|already] [left|moved|gone].

stance.earth:
  always: |
    {{who.name}} sank into Earth stance.
    {{who.name}} took the Earth stance.
  standing: |
    {{who.name}} [spread|set|planted] {{who.own}} feet on {{ground}} and [sank|settled] into Earth stance, [ready|content|prepared] to keep {{foe.name}} [waiting|there|busy] [until winter|all day|till dark].
    [Lowering|Dropping] {{who.own}} [hips|weight] into Earth stance, {{who.name}} [blocked|barred|filled] {{foe.names}} [path|way|road] like a [boulder|wall|gatepost].
    {{who.name}} [dug in|braced], in Earth stance.
    {{who.name}} [sank|settled] into Earth stance, [grinding|working|screwing] each [heel|foot|sandal] into {{ground}} while {{foe.name}} [watched|waited|looked on], until {{foe.name}} would have needed a [lever|spade|mule] to [shift|move|budge] {{who.him}}.

stance.fire:
  always: |
    {{who.name}} took the Fire stance.
    {{who.name}} [leaned|rocked|came] forward into Fire stance, [abandoning|dropping|forgetting] [all|any] [thought|pretence|idea] of [defence|caution|retreat].
    {{who.name}} [bristled|squared up], in Fire stance.
    {{who.name}} [flung|threw|tossed] [caution|defence|prudence] aside for Fire stance, [chin|chest|weight] [forward|out] and [eyes|nostrils] [wide|flaring], [meaning|intending|expecting] to [be|get] [through|past|done with] {{foe.name}} before {{foe}} could [answer|reply|blink].
  armed: |
    {{who.name}} [lifted|swung|raised] {{weapon}} [high|up], in Fire stance, [baring|opening|exposing] {{who.own}} whole [body|chest|front] and [daring|inviting|begging] {{foe.name}} to [try|come|strike].

stance.water:
  always: |
    {{who.name}} eased into Water stance.
    {{who.name}} took the Water stance.
    {{who.name}} let {{who.own}} [wrists|shoulders|knees] go [loose|soft|slack], in Water stance, ready to [go|flow|pour] wherever {{foe.name}} [left room|was not].
    {{who.name}} [eased|melted|sank] into Water stance, [swaying|shifting|drifting] a little whenever {{foe.name}} [moved|breathed|stirred], as [weed|a reed|a moored boat] [does|will] in a [current|stream|tide], and [offering|giving|showing] {{foe.name}} nothing [firm|solid|fixed] to [strike|push] against.
  armed: |
    {{who.name}} let {{weapon}} [sink|drift|trail], in Water stance, [promising|announcing|telling] {{foe.name}} nothing.

stance.void: |
  {{who.name}} took the Void stance.
  {{who.name}} [lowered|half closed|hooded] {{who.own}} eyes in Void stance, [leaving|giving] {{foe.name}} nothing to [read|watch].
  In Void stance, {{who.name}} [seemed|appeared] to have forgotten {{foe.name}} [altogether|entirely|completely].
  {{who.name}} went still, in Void stance.
  {{who.name}} [passed|sank|withdrew] into Void stance, and [anger|hurry|fear] [drained|went|faded] from {{who.names}} face until {{foe.name}} [seemed|appeared] to be [facing|fighting|consulting] a [mask|statue|pond].

# Neither bid anything.
staredown.still: |
  Neither {{who.name}} nor {{foe.name}} moved.
  For [ten|twenty|a dozen] [slow|long] breaths {{who.name}} [watched|studied] {{foe.name}} across {{ground}}, and {{foe.his}} [face|eyes|stillness] [gave away|showed|betrayed] no more than {{who.names}}.
  {{who.name}} waited. So did {{foe.name}}.

staredown.level: |
  {{who.name}} and {{foe.name}} [locked eyes|stared] across {{ground}}, both [straining|aching|itching] to [strike|begin].
  The [wait|silence|staredown] [lasted|stretched] until both {{who.name}} and {{foe.name}} were [sweating|trembling|grey].
  Neither {{who.name}} nor {{foe.name}} would [blink|look away|breathe] first.

# Here {{who}} bid more.
staredown.eager:
  always: |
    {{who.name}} [watched|faced|studied] {{foe.name}}, and {{foe.name}} {{who.name}}, until it was {{who.his}} [foot|toe|heel] that [crept|slid|inched] forward.
    In the [silence|stillness|staredown] {{foe.name}} breathed [slowly|evenly|softly], while {{who.name}}, [three|five|seven] paces [off|away], [trembled|quivered|strained] like a [leashed|tethered|held] [dog|hound|horse|hawk].
    Neither moved, though {{who.name}} [itched|longed|ached] to.
    [Nothing|Little] [showed|stirred|moved] in {{foe.names}} face, and the longer {{who.name}} [watched|searched|studied] it, the [harder|tighter|stiffer] {{who.his}} own jaw [set|clenched|grew].
    A [muscle|vein|nerve] [jumped|twitched|flickered] in {{who.names}} [cheek|neck|eyelid]. {{foe.name}} [saw|noted|watched] it.
    They stared. {{who.name}} [blinked|sweated|fidgeted] first.
    {{foe.name}} could have [waited|stood there] [all day|until dark|for hours]. {{who.name}} could not.
    A [bead|drop|thread] of sweat [ran|crept|crawled] down {{who.names}} [nose|temple|jaw] as they [waited|stared|stood], and {{foe.name}}, [unmoving|unblinking|motionless], [watched|saw] it [fall|drop].
    {{who.name}} [glared|stared|scowled]. {{foe.name}} [looked|gazed] [mildly|calmly|politely] back.
    The [wait|silence|stillness] [told|wore|dragged] on {{who.name}} more than {{foe.name}}.
    [Nothing|No one] [moved|stirred] for so long that a [fly|moth|leaf] [settled|landed|came to rest] on {{foe.names}} [sleeve|shoulder|helmet] and [stayed|remained|sat] there, while {{who.name}}, [grinding|clenching|gritting] {{who.own}} teeth, [fought|struggled|laboured] not to be the first.
    {{who.name}} [tried|meant|set out] to [outwait|outstare|outlast] {{foe.name}}, but with each [breath|heartbeat|second] {{who.names}} [shoulders|elbows|heels] [crept|rose|lifted] a little higher, and {{foe.names}} [stayed|remained] [exactly|just] where they were.
    {{foe.name}} waited. {{who.name}} [seethed|sweated].
    The longer {{foe.name}} [stood|waited|stayed] there, [hardly|scarcely|barely] [breathing|blinking], the [louder|harder|faster] {{who.names}} [pulse|heart|blood] [beat|knocked|hammered], until {{who.name}} [ached|itched|burned] to [begin|strike|move].
    {{who.name}} and {{foe.name}} [measured|weighed|read] each other across [five|seven|nine] [paces|yards] of {{surface}}, and whatever {{who.name}} [found|saw|met] in {{foe.names}} [eyes|face|stillness] made {{who.names}} [grip|jaw|throat] [tighten|close|stiffen] and {{who.his}} weight [creep|tip|slide] forward.
  armed: |
    As the [silence|staredown|wait] [stretched|lengthened|wore on], {{who.names}} knuckles [whitened|paled|tightened] on {{weapon}}. {{foe.name}} only [watched|waited].
    {{who.names}} [fingers|thumb] [worked|shifted|crept] on {{weapon}}, [tightening|flexing|gripping] and [loosening|easing|letting go], while {{foe.name}} stood [like|as still as] a [post|stone|heron].

staredown.still.again: |
  The two drew apart and waited again.
  Both returned to guard.
  A second silence fell.
  Again neither would move first.

staredown.level.again: |
  The two stepped back and locked eyes again, harder this time.
  Once more both stood still, each straining for the first stroke.
  Both returned to guard, and the contest of nerve began again.

staredown.eager.again: |
  The two faced each other again, and {{who}} {{who.was}} the more impatient.
  Another silence fell, and it was {{who.name}} who strained hardest against it.
  Both returned to guard, {{who.name}} [trembling|taut] with the need to strike first.
  In the stillness that followed, {{who}} could hardly hold {{who.himself}} back.
  When the two drew apart, {{who}} {{who.was}} already [gathering|leaning] for the next stroke.

effort.destiny: |
  {{who}} staked everything on the next move.
  {{who}} trusted to luck.

effort.void:
  always: |
    {{who}} drew on the Void.
    {{who}} called on the Void.
  not-it: |
    For one breath {{who}} {{who.was}} nobody at all.

effort.dodge: |
  {{who}} got ready to throw {{who.himself}} aside.
  {{who}} kept moving, to be a harder target.

effort.defensive-stance: |
  {{who}} closed up {{who.own}} guard.
  {{who}} gave up some reach for the sake of a tighter guard.

effort.side-step: |
  {{who}} [began|started] to weave, to spoil any aim.
  {{who}} would not stand still to be shot at.

effort.frenzied-attack: |
  {{who}} threw caution away.
  {{who}} let {{who.own}} temper off the leash.

effort: |
  {{who}} dug deep.
  {{who}} called on {{who.own}} training.

aid.assist: |
  {{who}} lent {{foe.name}} a hand from the side.
  {{who}} called out a warning to {{foe.name}}.
  {{who}} did what {{who}} could to help {{foe.name}}.

aid.join:
  standing: |
    {{who.full}} would not stay out of it, and came in on {{foe.names}} side.
  always: |
    Then {{who.full}} joined in beside {{foe.name}}.
    {{foe}} {{foe.was}} no longer alone, for {{who.full}} had joined the fight.

aid.cut-in: |
  {{who.full}} came between the two and took {{foe.names}} place.
  Then {{who.full}} claimed the fight, and {{foe}} gave place.

aid.interrupt: |
  {{who.full}} could bear it no longer and broke in to help {{foe.name}}, to the shame of both.
  Against all custom, {{who.full}} interfered on {{foe.names}} behalf.

# A shift in the GM's own words, and then who suffers it.
shift.clause:
  always: |
    Then {{words}}.
    Just then {{words}}.
    At that moment {{words}}.
  dramatic: |
    And then {{words}}.
    Without warning, {{words}}.

shift.noun: |
  Then came {{words}}.
  Now there was something new to reckon with: {{words}}.
  Then there was {{words}} to deal with.
  On top of everything came {{words}}.

shift.again: |
  Then {{shift}} came again.
  Once more there was {{shift}} to deal with.

shift.hurts-one: |
  {{who.name}} caught the worst of it.
  {{who.name}} was right in the way, and was hurt.
  {{shift}} caught {{who.name}} before {{who}} could get clear.

shift.hurts-all:
  not-crowd: |
    Neither {{who.name}} nor {{foe.name}} escaped unhurt.
    It [caught|found] {{who.name}} and {{foe.name}} in the open, and both [came out of it|emerged] [hurt|battered].
    Neither {{who.name}} nor {{foe.name}} [escaped|got clear of] {{shift}}, and it was a [hurt|battered|shaken] {{who.name}} who [went|came] [looking|groping] for {{foe.name}} afterwards.
  crowd: |
    Nobody got clear in time.
    It caught them all.

shift.apart: |
  It forced the two away from each other.
  When it was over, there was open space between {{who.name}} and {{foe.name}}.

shift.together: |
  It threw the two together.
  Suddenly {{who.name}} and {{foe.name}} were within arm’s reach.

shift.hinders:
  not-alone not-crowd: |
    {{who.name}} and {{foe.name}} both [checked|faltered|broke off], and when they [closed|came together|began] again it was with half an eye on {{shift}}.
    From then on neither {{who.name}} nor {{foe.name}} could [take|risk] a [step|move] without [allowing for|thinking about|reckoning with] {{shift}}.
    For [some|several] seconds {{shift}} [kept|had] {{who.name}} and {{foe.name}} too [busy|occupied] to [fight|strike|attack].
    For a [moment|second|breath] {{who.name}} [forgot|lost] {{foe.name}} [altogether|entirely], and {{foe.name}} was no better off.
  not-alone crowd: |
    For [a few|several] seconds [everyone|everybody] was too busy with {{shift}} to [trouble|hurt] anyone else.
    For [a moment|a second] the whole fight [stumbled|faltered].
  alone: |
    It was {{who.name}} who had to [struggle|contend] with it, and it showed in every [step|move].

shift.helps:
  not-alone not-crowd: |
    {{who.name}} saw [at once|straight away] what might be [made of|done with] that. So did {{foe.name}}.
  not-alone crowd: |
    More than one of them saw [at once|straight away] what might be [made of|done with] that.
  alone: |
    Nothing could have suited {{who.name}} better.

shift.felt:
  crowd: |
    Every head turned, though [only|just] for [a second|an instant].
  not-crowd: |
    {{who.name}} [looked|glanced] round. So did {{foe.name}}.
    {{who.name}} [turned|snapped|whipped] round to [look|see], and back again [faster|at once], in case {{foe.name}} had not.
    {{who.name}} and {{foe.name}} [sprang|drew|broke] apart, [took in|stared at] {{shift}} for [a second|a breath], and [came|crept|edged] together again more [warily|slowly|carefully].

toll:
  always: |
    {{who.his}} wound was still bleeding.
    {{who}} {{who.was}} losing blood all the while.
  standing: |
    More blood ran out of {{who.him}}.

harm: |
  {{who}} {{who.was}} hurt.
  {{who}} took a fresh hurt.

heal: |
  Some of {{who.his}} strength came back.
  {{who}} {{who.was}} in better shape for it.
  {{who}} patched up the worst of the damage.

strain: |
  The strain was telling on {{who.him}}.
  {{who}} {{who.was}} wearing down.

rally:
  not-it: |
    {{who}} got {{who.own}} breath back.
    {{who}} wiped {{who.own}} face and breathed.
    A few slow breaths did {{who.him}} some good.
  always: |
    {{who}} used the pause to steady {{who.himself}}.
    {{who}} shook out {{who.own}} arms and felt [a little|a shade|slightly] fresher.
    {{who}} made the most of the rest.

stage: |
  Then they went back to it.
  The rest was soon over.

stage.sudden-death: |
  One more [exchange|pass] between {{who.name}} and {{foe.name}} would [end|decide|settle] it.
  Neither {{who.name}} nor {{foe.name}} could last much longer.
  Neither {{who.name}} nor {{foe.name}} had fallen, so [one last|the next|a final] [exchange|pass] would [decide|settle] it.
  {{who.name}} faced {{foe.name}} one last time.
  The next [mistake|slip|error] would [end|decide] it.
  [Battered|Hurt|Bloodied] but still standing, {{who.name}} and {{foe.name}} [came together|closed|met] [once more|a last time].
  After so long, {{who.name}} and {{foe.name}} were both [hurt|battered] and both [upright|standing]. One exchange would [decide|settle] it.

reward: |
  {{who}} came away with {{words}}.
  It also earned {{who.him}} {{words}}.
  {{who}} had {{words}} to show for it.
  For {{who.own}} trouble {{who}} got {{words}}.
  It won {{who.him}} {{words}}.

reward.words: |
  {{who}} got something out of it, too: {{words}}

# A stage's wounds are counted at its end. Here {{who}} deals the worse, and {{mark}} is what it leaves.
wear.blow:
  wields standing: |
    For [a minute|some time|a while|minutes] {{foe.name}} [kept|held|fended] {{who.name}} off, until one [heel|foot|boot] [slid|turned|skidded|caught] on {{ground}} and {{who.names}} {{weapon.bare}} [came|got|slipped|drove] through to {{foe.own}} {{part}}.
    {{foe.name}} [ducked|dodged|slipped|escaped] one [stroke|swing|attack|blow] and [backed|spun|twisted|leaned] away from {{who.names}} second, but the [third|next|last] [found|caught|reached|opened] {{foe.own}} {{part}}.
    Just as {{foe.name}} [seemed|looked] [safe|clear|away], {{who.name}} [reached|stretched|leaned|lunged] out across {{ground}} and [caught|clipped|raked|marked] {{foe.names}} {{part}} with the [very end|last inch|extreme tip] of {{weapon}}.
    Having [shown|offered|fed] {{foe.name}} the same [stroke|attack|swing|blow] [twice|three times|four times], {{who.name}} [changed|turned|bent|checked] it [halfway|in mid-air|late], [leaving|laying|putting] a {{mark}} across {{foe.names}} {{part}}.
    {{who.name}} and {{foe.name}} [circled|stalked|measured] each other over {{ground}} until both [moved|went|struck] [at once|together], and only [afterwards|later|on turning] did {{foe.name}} [find|feel|notice|discover] the {{mark}} on {{foe.own}} {{part}}.
    When {{foe.name}} [stopped|paused|slowed] to [breathe|think|look round], {{who.name}} [crossed|closed|covered] the [gap|distance|space] in [two|three|four] [strides|steps|paces] and [laid|put|brought|whipped] {{weapon}} across {{foe.names}} {{part}}.
    {{who.name}} and {{foe.name}} [ended|finished|fetched] up [locked|jammed|crushed|tangled] together, too [close|near|cramped] for [skill|art|style|science], and as they [wrenched|heaved|tore|broke] [apart|free|loose] {{who.names}} {{weapon.bare}} [dragged|ripped|scraped] across {{foe.names}} {{part}}.
    {{who.name}} [pressed|worked|drove|walked] {{foe.name}} [back|sideways|backwards] over {{ground}}, [striking|swinging|probing|feinting] [high and low|left and right], until {{foe.his}} guard [went|jumped|strayed] [wide|high|too far] and [uncovered|bared|exposed] the {{part}}. {{who.name}} did not miss.
    {{foe.name}} made one [mistake|slip|error|misstep], [small|slight|tiny] and [tired|understandable|brief], and {{who.name}} [repaid|punished|answered] {{foe.him}} with a {{mark}} [on|across] the {{part}}.
    [Twice|Three times|Four times] {{foe.name}} [broke|pulled|slid|backed] away over {{ground}}, and each time {{who.name}} [followed|closed|came on], a [little|shade|step] [nearer|closer|sooner] than before, until {{who.names}} {{weapon.bare}} could [reach|touch|find] the {{part}}.
    Nothing came of {{who.names}} [labour|work|effort|sweat] until {{foe.name}} [trod|stepped|turned] [badly|crookedly|blindly] on {{ground}} and [flailed|wobbled|lurched], and then {{who.names}} {{weapon.bare}} [found|reached|caught] {{foe.names}} {{part}}.
    It was {{foe.name}} who [closed|charged|rushed in|attacked], [hoping|meaning|wanting] to [finish|end|settle] things, and {{foe.his}} {{part}} that [met|found|ran onto] {{who.names}} [waiting|level|outstretched] {{weapon.bare}}.
    {{who.name}} [waited|held off|hung back] until {{foe.names}} breath [came|grew|turned] [short|ragged|loud], then [put|threw|strung] [three|four|five] [quick|hard|fast] [strokes|blows|attacks] together. The last [found|reached|caught|bit] {{foe.names}} {{part}}.
    A [wild|late|loose|careless] [backhand|backswing|afterthought] from {{who.name}}, [thrown|flung|swung] as {{foe.name}} [withdrew|turned|left], [did|managed] what {{who.names}} [planned|clever|careful] [strokes|blows] had not, and [left|laid] a {{mark}} on {{foe.names}} {{part}}.
    {{foe.name}} [stumbled|slipped|tripped]. Before {{foe}} could [recover|straighten|cover up], {{who.names}} {{weapon.bare}} had [found|reached|marked|bitten] {{foe.own}} {{part}}.
    Then {{who.name}} got through. {{foe.name}} [reeled|lurched|staggered|spun] [away|off|back] across {{ground}}, [staring|looking|clutching] at the {{mark}} on {{foe.own}} {{part}}.
    [Feinting|Pointing|Threatening] at {{foe.names}} [face|eyes|throat|head], {{who.name}} [turned|rolled|dropped] {{weapon}} [over|under|round] at the last [instant|moment] and [struck|caught|hit] {{foe.names}} {{part}} instead.
    {{foe.name}} had [begun|started] to [think|believe] {{foe.himself}} [safe|out of range] when {{who.name}}, [sliding|skidding|stretching] a [long|full|whole] [yard|pace|stride] over {{ground}}, [laid|put|left] a {{mark}} on {{foe.own}} {{part}}.
    {{who.name}} [crowded|hustled|bundled|shouldered] {{foe.name}} off the [good|firm|level|sound] footing and, while {{foe.his}} [feet|heels|boots] [hunted|scrabbled|groped] for more, [swung|brought|whipped] {{weapon}} [hard|round|low|across] into the {{part}}.
    For [ten|twenty|a dozen] [strokes|passes|blows] {{foe.name}} [read|matched|answered] everything that {{who.name}} [tried|offered|did], and the [one|first] that {{foe.name}} [misread|missed|mistook] [took|caught|hit] {{foe.own}} {{part}}.
    {{who.name}} [gave|lost|yielded] {{foe.name}} [three|four|five] yards of {{surface}}, [stopped|halted] [dead|short|suddenly], and [met|received|greeted] {{foe.his}} [rush|charge|pursuit] with a {{mark}} [on|across] the {{part}}.
    They [crashed|slammed|ran] together. {{foe.name}} [came|stumbled|reeled] away with a {{mark}} [on|across] {{foe.own}} {{part}}.
    {{who.name}} had been [working|aiming|angling] for {{foe.names}} {{part}} [all along|for minutes|from the start], and [at last|finally|eventually], when {{foe}} [turned|stepped|twisted] [late|slowly|wide], {{who.names}} {{weapon.bare}} [found|reached|got to] it.
    [Pivoting|Turning|Spinning] out of a [clinch|tangle|scuffle], {{who.name}} [dragged|drew|ripped] {{weapon}} across {{foe.names}} {{part}}, [almost|nearly|half] by [accident|chance|luck].
    {{foe.name}} [watched|followed|tracked] {{who.names}} [eyes|shoulders|feet] when {{foe}} [should|ought to] have [watched|minded] the {{weapon.bare}}, which [came|slid|swept] in [low|flat|late|unseen] and [struck|bit|caught] {{foe.own}} {{part}}.
    The pace told on {{foe.name}} first. One [step|turn|dodge] came [slow|late|short], and {{who.names}} {{weapon.bare}} [met|struck|found] {{foe.names}} {{part}}.
    {{who.name}} [hunted|followed|stalked] {{foe.name}} [twice|three times] round {{ground}} without [landing|scoring|achieving] [anything|a blow], then [reversed|doubled back|turned about] so [abruptly|sharply|rudely] that {{foe}} [walked|blundered|ran] into {{who.names}} {{weapon.bare}}, {{part}} first.
    [Late|Deep] in the [bout|exchange|struggle], when {{foe.names}} [arms|shoulders|wrists] had grown [heavy|slow|stupid], {{who.name}} [swung|struck] [twice|three times] at {{foe.names}} [head|face|neck] to [lift|raise|draw] the guard and once, [harder|properly|in earnest], at {{foe.his}} {{part}}.
    {{foe.name}} [tried|attempted|risked] a [rush|charge|lunge] that might have [worked|served|won] [earlier|at the start], but {{who.name}} [stepped|slid|turned] out of its [path|way|line] and [left|held|trailed] {{weapon}} there for {{foe.names}} {{part}} to [find|meet|run onto].
    Both [slipped|skidded|stumbled] on {{ground}} [together|at once], and it was {{who.name}} who, [flailing|lashing|swinging] out for [balance|support], had the [luck|fortune|wit] to [catch|hit|open] {{foe.names}} {{part}} with {{weapon}}.
    {{who.name}} [crowded|pinned|jammed] {{foe.name}} so [close|tight|hard] that neither could [swing|strike|see], [held|kept] {{foe.him}} there until {{foe}} [heaved|shoved|tore] [free|loose|away], and [used|spent] the [room|space|gap] that {{foe}} had made to [lay|put|leave] a {{mark}} on {{foe.his}} {{part}}.
    For all that {{foe.name}} [ducked|dodged|twisted] and [backed|circled|scrambled] over {{ground}}, {{who.names}} {{weapon.bare}} kept [arriving|landing|passing] [nearer|closer], [plucking|tugging|snatching] at a [sleeve|hem|collar] and then a [belt|strap|buckle], until it [found|reached|bit] {{foe.names}} {{part}}.
    {{foe.name}} [stood|held] firm against [three|four|five] of {{who.names}} [heaviest|hardest|best] [blows|strokes|swings], and was [undone|beaten|caught] by a [little|light|lazy] one, [hardly|barely|scarcely] a [flick|tap], that [left|laid|drew] a {{mark}} on {{foe.names}} {{part}}.
    It [came|happened] in a [lull|pause], when {{foe.name}} had [straightened|relaxed|eased] to [ease|rest|stretch] {{foe.own}} [back|neck|arms] and {{who.name}}, from what [looked|seemed] [much|far] too far away, [reached|flicked|whipped] {{weapon}} across {{foe.names}} {{part}}.
    {{who.name}} [drove|marched|hammered] {{foe.name}} [backwards|sideways] until {{ground}} [ran out|turned bad|gave no grip], and there, with {{foe.his}} [heels|feet] [scrabbling|sliding|hunting], [chose|picked] the {{part}} and [hit|struck|opened] it.
    {{foe.name}} had been [hiding|guarding|covering] {{foe.own}} [head|face|throat] so [carefully|jealously|well] that {{who.name}} [abandoned|forgot|ignored] it and [laid|swept|brought] {{weapon}} across {{foe.names}} {{part}} instead.
  wields foe-wields standing: |
    {{foe.names}} [parries|blocks] had been [arriving|coming] [later|lower|weaker] each time that {{who.name}} [tested|tried|called on] them, and when one [failed|missed|fell short] {{who.names}} {{weapon.bare}} [found|reached|struck] {{foe.names}} {{part}}.
    {{who.name}} [beat|knocked|forced|swept] {{foe.names}} {{foe_weapon.bare}} [aside|down|wide|up] and, before {{foe}} could [drag|haul|bring] {{foe_weapon.it}} back, [left|laid|put] a {{mark}} on {{foe.his}} {{part}}.
    {{foe.name}} [caught|stopped|took] {{who.names}} {{weapon.bare}} on {{foe.own}} own {{foe_weapon.bare}}, [leaned|pushed|heaved], and [felt|saw] {{weapon.it}} [slide|skid|run] [down|along|off] into {{foe.own}} {{part}}.
    [Trapping|Pinning|Binding] {{foe.names}} {{foe_weapon.bare}} against {{ground}} for [an instant|a second|a heartbeat], {{who.name}} [tore|ripped|whipped] {{weapon}} [free|loose|up] and [struck|caught|hit] {{foe.names}} {{part}} on the [way|rise|upswing].
    {{foe.name}} [parried|blocked|covered] [high|low|wide]. {{who.names}} {{weapon.bare}} was elsewhere, and [took|caught|found] {{foe.names}} {{part}}.
  lightsaber standing: |
    {{who.names}} {{weapon.bare}} [hummed|hissed|snarled|swept] past {{foe.names}} [guard|elbow|ear], [reversed|turned|doubled back] in a [smear|blur|wheel] of [light|colour|glare] and [touched|brushed|kissed] {{foe.his}} {{part}}. Cloth [smoked|flared|charred].
    {{foe.name}} [smelled|heard] the [burn|hit] before [feeling|noticing] it: {{who.names}} {{weapon.bare}} had [passed|slid|swept] across {{foe.own}} {{part}} in the [middle|thick|heat] of a [flurry|bind|scramble], [hardly|barely|scarcely] slowing.
    [Sparks|Embers|Glowing specks] [flew|sprayed|jumped] from {{ground}} as {{who.name}} [swept|ripped|brought] {{weapon}} up from [below|low down|ankle height], [scoring|searing|scorching] {{foe.names}} {{part}}.
    Half [blinded|dazzled] by the [glare|light|flare] of {{who.names}} {{weapon.bare}}, {{foe.name}} [guessed|judged|gauged] the [range|distance] [badly|wrong|short] and took a {{mark}} on the {{part}}.
    {{who.name}} [spun|wheeled|whirled] {{weapon}} [once|twice], for show, and while {{foe.names}} eyes [followed|chased|tracked] the [light|glow|blur] it [dipped|darted|flicked] out and [burned|seared|scorched] {{foe.own}} {{part}}.
  armed not-wields: |
    {{foe.name}} [broke|ran|dashed] from [cover|shelter] once too often, and {{who.name}}, who had been [waiting|aiming|watching], [put|sent] a shot into {{foe.names}} {{part}}.
    {{who.name}} kept [firing|shooting], [patiently|steadily], until one shot [found|reached] {{foe.names}} {{part}}.
  not-armed not-disarmed: |
    {{who.name}} and {{foe.name}} [ended|fetched] up [grappling|wrestling], and in the [scramble|tangle] {{who.name}} [got|drove] [an elbow|a knee|a fist] into {{foe.names}} {{part}}.
  wields not-standing: |
    It [became|ended as|turned into] a [scramble|struggle|tussle], and before {{foe.name}} could [pull|twist|wrench] [free|loose|clear], {{who.name}} had [worked|got|forced] {{weapon}} [round|across] and into {{foe.names}} {{part}}.
    [In|Somewhere in] the [tangle|confusion|scuffle] that [followed|came next], {{who.names}} {{weapon.bare}} [found|reached|caught] {{foe.names}} {{part}}.
    [Cramped|Tangled|Hampered] as both were, {{who.name}} [jabbed|ground|drove] {{weapon}} at [whatever|the first] part of {{foe.name}} [offered|showed], and [found|hit|got] the {{part}}.
    They [ended|fetched] up [grappling|wrestling], and as {{foe.name}} [heaved|bucked|twisted] to throw {{who.name}} off, {{who.names}} {{weapon.bare}} [went|slid|bit] into {{foe.names}} {{part}}.
    {{who.name}} [fought|struggled|groped] for [room|leverage|space], and as soon as {{foe.name}} [allowed|gave|left] any, [struck|jabbed|hit] {{foe.his}} {{part}}.
    {{foe.name}} [twisted|heaved|strained] [away|aside] [too late|in vain], and {{who.names}} {{weapon.bare}} [scraped|dragged|tore] across {{foe.own}} {{part}}.
  disarmed once-more: |
    Still [empty-handed|unarmed], {{who.name}} [lured|coaxed|tempted] {{foe.name}} [close|near] and [kicked|punched|elbowed] {{foe.his}} {{part}}, hard.
    With [nothing|no weapon] to [strike|fight] with, {{who.name}} [dived|ducked|went] under {{foe.names}} guard and [drove|slammed|rammed] [an elbow|a shoulder|a fist] into {{foe.his}} {{part}}.
  disarmed not-once-more: |
    [Disarmed|Left empty-handed] in the next [flurry|scuffle|exchange], {{who.name}} [caught|grabbed|seized] {{foe.name}} by the [collar|sleeve|belt] and [hammered|pounded|kneed] {{foe.his}} {{part}} until {{foe}} [tore|wrenched|broke] [loose|free].
    {{who.name}} lost {{who.own}} weapon in a [fresh|later|sudden] [flurry|scuffle|pass], but [dived|ducked|went] in [regardless|anyway] and [drove|slammed|rammed] [an elbow|a shoulder|a fist] into {{foe.names}} {{part}}.
    {{foe.name}} [knocked|beat|tore] {{who.names}} weapon [away|loose|flying], and [paid|suffered] for it when {{who.name}} [charged|rushed|waded] in [bare-handed|without it] and [hammered|pounded|kneed] {{foe.names}} {{part}}.

# And here the one who was hurt more hits back.
wear.return: |
  {{foe.name}} did not [come away|get off|escape] [whole|unmarked|clean] either.
  {{foe.name}} [came away|was left] [marked|hurt|wounded] [nearly|almost] as badly.
  But {{foe.name}} had been [hurt|wounded|marked] too.
  When they [parted|separated|broke off], {{foe.name}} was [hurt|bleeding|wincing] too.
  {{who.name}} had [answered|replied|hit back], though, and {{foe.name}} [moved|stood|walked] [stiffly|carefully|gingerly] afterwards.
  {{foe.name}} had taken a blow [in return|meanwhile].

wear.lull: |
  Then they drew apart to breathe.
  Both needed a rest.
  For a moment the two only watched each other.
  {{who.name}} backed off, and {{foe.name}} did not follow.
  The two broke apart.
  That ended the bout.
  {{foe.name}} pulled back, and {{who.name}} let {{foe.him}} go.

# What his weapon leaves. It takes "a".
mark:
  lightsaber: |
    [burn|long burn|deep burn|scorch mark|smoking line|bad burn]
  blade: |
    [cut|gash|long cut]
  not-edged: |
    [wound|bad wound]

# The duel is about to end, and no attempt has won it. Here {{who}} is the one who loses.
wear.final: |
  But {{who.name}} had been [hit|hurt] too often, and [all at once|now|at last] the [bill|debt|reckoning] came due.
  By now only [habit|will|stubbornness] kept {{who.name}} [going|up|fighting].
  {{who.name}} had [little|almost nothing] left.

wear.final.both: |
  By now both had taken more than any body could [carry|bear].

# The loser has just had the better of an exchange.
wear.final.too-late: |
  But {{who.name}} had [taken|borne|absorbed] too [much|many hits] [already|earlier].
  But {{who.name}} was [failing|fading|nearly spent].
  But {{who.name}} had [bled|paid|suffered] too [much|heavily|dearly] to [follow it up|press on|use it].
