# What sets an attempt up, and what it cost. After a phrase that ends with a comma, the next one gets its verb first.

link:
  always: |
    {{who}} {{act}}
  not-first not-same-foe: |
    Dann {{act.verb}} {{who}}{{act.rest}}
    Nun {{act.verb}} {{who}}{{act.rest}}
    Da {{act.verb}} {{who}}{{act.rest}}
  first not-same-foe: |
    {{who}} machte den Anfang und {{act}}
    Als Erstes {{act.verb}} {{who}}{{act.rest}}
  dodged not-crowd not-same-foe: |
    Im Gegenzug {{act.verb}} {{who}}{{act.rest}}
    Sofort {{act.verb}} {{who}}{{act.rest}}
  struck not-crowd not-last not-same-foe: |
    {{who}} [antwortete sofort|ließ das nicht auf sich sitzen|fing sich] und {{act}}
before.prone:
  always: |
    {{who}} lag noch immer am Boden.
    {{who}} war noch nicht wieder auf den Beinen.
  leads-in: |
    Ohne erst aufzustehen,
before.disarmed:
  always: |
    {{lost.sein}} lag{{lost.en}} außer Reichweite.
    {{who}} war noch immer ohne Waffe.
  leads-in: |
    Obwohl {{lost.sein}} außer Reichweite lag{{lost.en}},
before.prone-disarmed: |
  {{who}} lag ohne Waffe am Boden.
before.foe-prone:
  always: |
    {{foe}} lag noch am Boden.
  leads-in: |
    Solange {{foe}} noch am Boden lag,
before.foe-disarmed:
  always: |
    {{foe}} war noch immer ohne Waffe.
  leads-in: |
    Bevor {{foe}} wieder an die Waffe kam,
before.alone: |
  Seit {{ally.name}} am Boden lag, war {{who.name}} auf sich gestellt.
before.finishing-blow: |
  {{who.name}} sah {{foe.ihn}} wanken.
  Auf diesen Augenblick hatte {{who.name}} gewartet.
  {{who.name}} erkannte die Gelegenheit, ein Ende zu machen.
before.blinded: |
  {{who}} sah noch immer nichts und musste raten.
before.dazzled:
  always: |
    {{who}} war noch halb geblendet.
  leads-in: |
    Noch halb geblendet,
before.cornered:
  always: |
    {{who}} hatte keinen Platz zum Ausweichen.
  leads-in: |
    In die Enge getrieben,
before.shaken: |
  Der Schreck saß {{who.ihm}} noch in den Gliedern.
before.off-balance: |
  {{who}} rang noch um das Gleichgewicht.
before.distracted: |
  {{who}} war nur halb bei der Sache.
before.winded:
  always: |
    {{who}} rang noch nach Luft.
  leads-in: |
    Noch ganz außer Atem,
before.overextended: |
  {{who}} hatte sich noch nicht wieder gefangen.
before.bad-footing:
  always: |
    {{who}} fand noch immer keinen sicheren Stand.
  leads-in: |
    Obwohl der Boden kaum Halt bot,
before.blow-back: |
  {{who}} musste noch immer blinzeln.
before.opening:
  always: |
    {{foe}} hatte die Lücke nicht geschlossen.
  leads-in: |
    Ehe {{foe}} die Lücke schließen konnte,
before.high-ground: |
  {{who}} stand noch immer höher.
before.good-footing: |
  {{who}} hatte noch immer festen Stand.
before.hurt.leg: |
  {{who}} musste {{wound.akk}} schonen.
before.hurt.arm: |
  {{who}} konnte {{wound.akk}} kaum noch bewegen.
before.hurt.body: |
  {{who}} spürte {{wound.akk}} bei jeder Drehung.
before.hurt.head: |
  Vom Treffer an {{wound.dat}} dröhnte {{who.ihm}} noch der Kopf.

before.foe-hurt.leg: |
  {{foe.name}} konnte {{wound.akk}} kaum noch belasten, und das war {{who.dat}} nicht entgangen.
  Mit der Wunde an {{wound.dat}} kam {{foe.name}} nur noch langsam herum.

before.foe-hurt.arm: |
  Seit dem Treffer an {{wound.dat}} hatte {{foe.name}} auf dieser Seite kaum noch Deckung.
  {{foe.name}} musste {{wound.akk}} schonen, und genau darauf hatte {{who.name}} es abgesehen.

before.foe-hurt.body: |
  {{foe.name}} schützte nur noch {{wound.akk}} und vergaß darüber alles andere.
before.shift:
  success: |
    {{foe.name}} ließ sich einen Augenblick von {{shift.dat}} ablenken, {{who.name}} nicht.
    {{who.name}} hatte sich schneller auf {{shift.akk}} eingestellt als {{foe.name}}.
    Für einen Moment achtete {{foe.name}} mehr auf {{shift.akk}} als auf {{who.akk}}.
  not-success: |
    {{who.name}} war mit den Gedanken noch halb bei {{shift.dat}}.
argument.before.shift:
  success: |
    {{foe.name}} ließ sich von {{shift.dat}} aus dem Konzept bringen, {{who.name}} nicht.
  not-success: |
    {{who.name}} musste nun auch noch gegen {{shift.akk}} anreden.
before.desperate:
  always: |
    {{who}} hatte kaum noch Kraft.
    Lange würde {{who}} nicht mehr durchhalten.
    {{who}} zehrte von den letzten Reserven.
    Für {{who.ihn}} wurde es eng.
  leads-in: |
    Obwohl die Kräfte schon schwanden,
    Schon fast entkräftet,
before.turn: |
  Doch {{who}} war noch nicht am Ende.
  Doch {{who}} gab sich nicht geschlagen.
  Dann wendete sich das Blatt.
  Entschieden war damit aber noch nichts.

before.closing:
  always: |
    {{foe}} wurde langsamer.
    Viel hatte {{foe}} nicht mehr zuzusetzen.
    {{foe}} war sichtlich angeschlagen.
    {{foe}} hielt sich nur noch mit Mühe im Kampf.
  leads-in: |
    Als {{foe}} [langsamer wurde|zu ermatten begann|merklich abbaute],
    Weil {{foe}} kaum noch etwas zuzusetzen hatte,
before.both-desperate:
  always: |
    Beide waren am Ende ihrer Kräfte.
    Lange konnte es nicht mehr dauern.
    Beiden war die Erschöpfung anzusehen.
    Jeder Fehler konnte nun der letzte sein.
  leads-in: |
    Als beide kaum noch konnten,
chance.melee:
  not-leads-in: |
    {{who}} schob sich [Zoll um Zoll|langsam] näher.
    {{foe}} ließ die Deckung eine Handbreit sinken.
    {{foe}} [zögerte|stockte] einen Wimpernschlag zu lange.
  leads-in: |
    Als {{foe}} [einen Wimpernschlag zögerte|das Gewicht verlagerte|einen Schritt zu nah kam],
    Kaum dass sich eine Lücke [zeigte|auftat|bot],
    Ehe {{foe}} sich [neu aufstellen|sammeln|lösen] konnte,
    Während {{foe}} noch [den Abstand suchte|Maß nahm|auf eine Finte wartete],
  leads-in sweeping: |
    Als {{foe}} sich zu [spät|langsam] drehte,
    Weil {{foe}} die Flanke offen ließ,
  leads-in thrusting: |
    Als {{foe}} die Deckung zu [weit öffnete|hoch nahm],
    Sobald die Mitte frei war,
  leads-in overhead: |
    Als {{foe}} die Deckung sinken ließ,
  leads-in low: |
    Während {{foe}} noch den Kopf deckte,
chance.after-a-miss:
  always: |
    Der Schwung trug {{foe.ihn}} [einen Schritt zu weit|halb herum].
  not-leads-in: |
    {{foe}} hatte sich zu weit vorgewagt.
    Für einen Moment stand {{foe}} offen da.
  leads-in: |
    [Ehe|Bevor] {{foe}} sich wieder [gefangen hatte|decken konnte],
    Noch während {{foe}} den Schwung abfing,
    Solange {{foe}} noch offen dastand,
    Ohne {{foe.ihm}} Zeit zu lassen,
chance.brawl:
  not-leads-in: |
    {{who}} drängte auf Armlänge heran.
  leads-in: |
    Als {{foe}} [zu nah kam|in Reichweite geriet],
    Ehe {{foe}} Abstand gewinnen konnte,
    Kaum auf Armlänge heran,
chance.shot:
  not-leads-in: |
    Für einen Moment bot {{foe}} ein freies Ziel.
  leads-in: |
    Als {{foe}} [ein freies Ziel bot|die Stellung wechselte|kurz stillstand],
    [Ehe|Bevor] {{foe}} in Deckung gehen konnte,
    Sobald die Schusslinie frei war,
    Während {{foe}} noch nach Deckung suchte,
cost.leg:
  always: |
    Von da an hinkte {{foe}}.
    Von da an zog {{foe}} das Bein nach.
    {{foe}} konnte das Bein kaum noch belasten.
  standing: |
    {{foe}} konnte kaum noch auftreten.
cost.arm: |
  Der Arm gehorchte kaum noch.
  Von da an hing der Arm schwer herab.
  {{foe}} musste den Arm fortan schonen.
  Jede Bewegung des Arms tat nun weh.
cost.body: |
  Von da an schmerzte jede Drehung.
  {{foe}} konnte sich kaum noch aufrichten.
cost.ground:
  standing: |
    {{who.name}} setzte nach, und {{foe.name}} konnte nur noch abwehren.
    {{who.name}} blieb dran und trieb {{foe.akk}} vor sich her.
    {{foe.name}} wollte sich lösen, doch {{who.name}} folgte Schritt für Schritt.
    {{who.name}} schnitt {{foe.dat}} jeden Ausweg ab.
cost.failing: |
  {{foe}} war fast am Ende.
  Viel hielt {{foe}} nicht mehr aus.
  Lange würde {{foe}} das nicht mehr durchstehen.
  {{foe}} hatte kaum noch Reserven.
  Nun stand es schlecht um {{foe.ihn}}.
  Mehr davon konnte {{foe}} sich nicht leisten.
chance.other:
  not-leads-in: |
    Für einen Moment zögerte {{foe}}.
  leads-in: |
    [Ehe|Bevor] {{foe}} [etwas unternehmen|erneut ansetzen] konnte,
    Als {{foe}} [kurz innehielt|zum nächsten Angriff ansetzte],
    Während {{foe}} noch [überlegte|Maß nahm|abwartete],
    Als der Kampf kurz stockte,
