# What an attempt brought with it: luck, falls, lost weapons and injuries.

hindered:
  by-foe: |
    {{foe}} ließ {{who.ihm}} keine Zeit zum Sammeln.
    {{foe}} drängte {{who.ihn}} auf die schwächere Seite.
    {{foe}} brachte {{who.ihn}} aus dem Rhythmus.
    {{foe}} setzte {{who.ihn}} unter Druck.
    {{foe}} zwang {{who.ihn}} in eine ungünstige Stellung.
  by-foe standing: |
    {{foe}} drängte nach und nahm {{who.ihm}} den sicheren Stand.
  by-self: |
    {{who}} geriet dabei in eine ungünstige Lage.
    {{who}} verlor dabei kurz die Übersicht.
  by-self whiffed: |
    Der Fehlschlag brachte {{who.ihn}} aus dem Takt.
  by-self scored: |
    Dabei kam {{who}} allerdings selbst aus dem Takt.
helped:
  by-self: |
    {{who}} gewann dabei den besseren Winkel.
    {{who}} fand allmählich den Rhythmus.
    {{who}} kam dabei in eine bessere Position.
    {{who}} hatte nun den richtigen Abstand.
    {{who}} bekam ein Gefühl für den Kampf.
  by-self whiffed: |
    Immerhin wusste {{who}} nun, wie {{foe}} sich verteidigte.
  by-foe: |
    Das spielte {{who.ihm}} in die Hände.
    {{foe}} verriet dabei allerdings eine Schwäche.
    {{foe}} gab dabei allerdings mehr preis als gewollt.
hindered.as.blinded:
  by-foe: |
    {{foe}} erwischte {{who.ihn}} an den Augen, und alles wurde dunkel.
  not-by-foe: |
    Etwas spritzte {{who.ihm}} in die Augen.
hindered.as.blinded.scattered: |
  {{who}} bekam alles in die Augen und sah nichts mehr.
hindered.as.blinded.rigged: |
  {{who}} wurde mitten im Gesicht erwischt und sah nichts mehr.
hindered.as.dazzled:
  always: |
    Ein Lichtreflex blendete {{who.ihn}}.
  foe-lightsaber: |
    Die Klinge flammte {{who.ihm}} dicht vor den Augen auf.
hindered.as.blow-back: |
  {{who}} wirbelte dabei Staub auf und bekam ihn selbst in die Augen.
  Dabei geriet {{who.ihm}} selbst etwas in die Augen.
hindered.as.blow-back.scattered: |
  Ein Windstoß blies {{who.ihm}} die Hälfte zurück ins Gesicht.
hindered.as.cornered:
  by-foe: |
    {{foe}} schnitt {{who.ihm}} den letzten Ausweg ab.
  not-by-foe: |
    {{who}} geriet dabei in eine Ecke.
hindered.as.shaken: |
  Der Schreck fuhr {{who.ihm}} in die Glieder.
hindered.as.off-balance:
  by-foe: |
    {{foe}} brachte {{who.ihn}} aus dem Gleichgewicht.
  not-by-foe: |
    {{who}} verlor dabei das Gleichgewicht.
hindered.as.distracted: |
  Ein Geräusch im Rücken lenkte {{who.ihn}} ab.
hindered.as.winded:
  by-foe: |
    Ein Rempler nahm {{who.ihm}} die Luft.
  not-by-foe: |
    {{who}} geriet dabei außer Atem.
hindered.as.overextended:
  by-foe: |
    {{foe}} lockte {{who.ihn}} zu weit nach vorn.
  not-by-foe: |
    {{who}} hatte sich zu weit vorgewagt.
hindered.as.bad-footing: |
  {{who}} geriet auf unsicheren Grund.
  {{who}} fand kaum noch Halt.
helped.as.opening:
  always: |
    In {{foe.sein}} der Deckung tat sich eine Lücke auf.
  not-blind: |
    {{who}} entdeckte eine Lücke.
helped.as.high-ground:
  standing: |
    {{who}} gewann dabei den höheren Standort.
helped.as.good-footing:
  standing: |
    {{who}} fand festen Stand.
hindered.adjective: |
  Für {{who.ihn}} hatte das Folgen: „{{look}}“
hindered.noun: |
  Mit {{look.dat}} hatte {{who}} nicht gerechnet.
helped.adjective: |
  Das kam {{who.ihm}} zugute: „{{look}}“
helped.noun: |
  {{who}} machte sich {{look.akk}} zunutze.
look.verb: |
  {{who}} {{look}}.
look.clause: |
  {{look}}.
look.words: |
  Und damit nicht genug: „{{look}}“
  Hinzu kam noch etwas: „{{look}}“
look.sentence: |
  {{look}}
twist.recover-strain: |
  {{who}} konnte kurz verschnaufen.
  {{who}} schöpfte neue Kraft.
  {{who}} bekam den Kopf wieder frei.
  {{who}} fasste neuen Mut.
  {{who}} wurde wieder ruhiger.
twist.suffer-strain:
  always: |
    Das kostete {{who.ihn}} Kraft.
    Die Anstrengung zehrte an {{who.ihm}}.
  not-it: |
    {{who}} kam ins Keuchen.
    {{who}} geriet ins Schwitzen.
twist.guard: |
  {{who}} zog die Deckung enger.
twist.out-of-ammo: |
  Dann ging {{who.ihm}} die Munition aus.
twist.weapon:
  not-ruined: |
    {{lost.sein}} nahm{{lost.en}} Schaden.
  ruined: |
    {{lost.sein}} ging{{lost.en}} zu Bruch.

gain.prone:
  not-once-more: |
    Dann verlor {{who}} den Halt und stürzte.
    Dann rutschte {{who}} weg und schlug hin.
    Dann stolperte {{who}} und fiel.
    Ein Fehltritt brachte {{who.ihn}} zu Fall.
  once-more: |
    Dann stürzte {{who}} erneut.
gain.prone.by-foe:
  always: |
    {{foe}} riss {{who.ihn}} von den Beinen.
    {{foe}} zog {{who.ihm}} die Beine weg.
    {{foe}} brachte {{who.ihn}} zu Fall.
  once-more: |
    Wieder schickte {{foe}} {{who.ihn}} zu Boden.
gain.prone.dodged: |
  Beim Ausweichen rutschte {{who}} aber aus und fiel.
gain.prone.struck: |
  {{who}} stürzte zu Boden.
gain.prone.whiffed: |
  Der eigene Schwung riss {{who.ihn}} zu Boden.
gain.prone.scored: |
  Im Nachsetzen rutschte {{who}} aber aus und fiel.
gain.prone.injured: |
  {{who}} schlug hart auf.
gain.prone.force: |
  Eine unsichtbare Last drückte {{who.ihn}} zu Boden.
gain.prone.described: |
  {{who}} ging zu Boden.
gain.disarmed:
  not-once-more: |
    Dann glitt{{lost.en}} {{who.ihm}} {{lost.der}} aus der Hand.
    Dann rutschte{{lost.n}} {{who.ihm}} {{lost.der}} aus den Fingern.
  once-more: |
    Wieder verlor {{who}} {{lost.den}}.
gain.disarmed.falling: |
  {{lost.der}} schlitterte{{lost.n}} außer Reichweite.
gain.disarmed.by-foe: |
  {{foe}} schlug {{who.ihm}} {{lost.den}} aus der Hand.
  {{foe}} hebelte {{who.ihm}} {{lost.den}} aus den Fingern.
  {{foe}} entwand {{who.ihm}} {{lost.den}}.
gain.disarmed.dodged: |
  Dabei verlor {{who}} aber {{lost.den}}.
gain.disarmed.struck: |
  {{who}} konnte {{lost.den}} nicht mehr festhalten.
  Dabei flog{{lost.en}} {{who.ihm}} {{lost.der}} aus der Hand.
gain.disarmed.whiffed: |
  Obendrein flog{{lost.en}} {{who.ihm}} {{lost.der}} aus der Hand.
gain.disarmed.injured: |
  {{lost.sein}} fiel{{lost.en}} zu Boden.
gain.disarmed.force: |
  Die Macht riss {{who.ihm}} {{lost.den}} aus der Hand.
force-took-hold: |
  Zugleich packte {{foe.name}} mit der Macht zu.
  Doch {{foe.name}} hatte längst nach der Macht gegriffen.
gain.immobilized: |
  {{who}} kam nicht mehr von der Stelle.
  Etwas hielt {{who.ihn}} fest.
gain.immobilized.force: |
  Ein unsichtbarer Griff hielt {{who.ihn}} fest.
  {{who}} konnte sich nicht mehr rühren.
gain.disoriented: |
  {{who}} verlor die Orientierung.
gain.disoriented.force: |
  Die Macht wirbelte {{who.ihm}} die Sinne durcheinander.
gain.staggered: |
  {{who}} war zu benommen, um zu handeln.
gain.blinded: |
  {{who}} sah nichts mehr.
gain.bleeding: |
  Die Wunde blutete stark.
gain.weapon-useless: |
  {{lost.sein}} war{{lost.en}} nicht mehr zu gebrauchen.
gain.compromised: |
  {{who}} verlor die Fassung.
  Um {{who.sein}} die Ruhe war es geschehen.
  {{who}} hatte sich nicht mehr im Griff.
gain.compromised.as-well: |
  Auch {{who.name}} war mit den Nerven am Ende.
gain.incapacitated:
  always: |
    {{who}} konnte kaum noch die Arme heben.
    {{who}} hatte keine Kraft mehr.
    {{who}} war völlig ausgelaugt.
    {{who}} war am Ende.
    Nun verließen {{who.ihn}} die Kräfte.
  armed: |
    {{who}} konnte {{weapon.den}} kaum noch halten.
gain.down: |
  {{who}} fiel und blieb liegen.
  {{who}} ging zu Boden und stand nicht wieder auf.
  Für {{who.ihn}} war der Kampf damit vorbei.
gain.unconscious: |
  {{who}} verlor das Bewusstsein.
gain.dying: |
  {{who}} lag im Sterben.
gain.dead: |
  {{who}} war tot.
gain.yielded: |
  {{who}} gab auf und hielt sich fortan heraus.
gain.fled: |
  {{who.name}} setzte sich ab und überließ den anderen das Feld.

lose.prone: |
  {{who}} rappelte sich auf.
  {{who}} kam wieder auf die Beine.
  {{who}} stemmte sich wieder hoch.
  {{who}} kämpfte sich auf die Füße.
  {{who}} richtete sich wieder auf.
lose.prone.at-once: |
  {{who}} war gleich wieder auf den Beinen.
  {{who}} rollte sich ab und stand schon wieder.
  {{who}} sprang sofort wieder auf.
lose.prone.reprieve: |
  Der Fehlschlag gab {{who.ihm}} Zeit zum Aufstehen.
lose.prone.respite: |
  Das verschaffte {{who.ihm}} Zeit zum Aufstehen.
lose.prone.unseen: |
  {{who}} stand auf, solange {{foe}} nichts sah.
lose.prone.as-well: |
  Dann stand {{who}} auf.
lose.prone.lull: |
  {{who}} nutzte die Pause zum Aufstehen.
lose.disarmed: |
  {{who}} bekam {{lost.den}} wieder zu fassen.
  {{who}} raffte {{lost.den}} vom Boden auf.
  {{who}} angelte sich {{lost.den}} zurück.
lose.disarmed.at-once: |
  {{who}} war im Nu wieder bewaffnet.
  {{who}} hatte {{lost.den}} gleich wieder in der Hand.
lose.disarmed.unseen: |
  Solange {{foe}} nichts sah, holte sich {{who}} {{lost.den}} zurück.
lose.disarmed.respite: |
  Das ließ {{who.ihm}} gerade genug Zeit, {{lost.den}} aufzuheben.
lose.disarmed.reprieve: |
  {{who}} nutzte die Gelegenheit und hob {{lost.den}} auf.
lose.disarmed.as-well: |
  Dann hob {{who}} {{lost.den}} auf.
lose.disarmed.lull: |
  In der Pause holte sich {{who}} {{lost.den}} zurück.
lose.immobilized: |
  {{who}} konnte sich wieder bewegen.
  {{who}} kam wieder frei.
lose.immobilized.at-once: |
  Schließlich riss {{who}} sich los.
lose.blinded: |
  {{who}} konnte wieder sehen.
lose.weapon-useless: |
  {{who}} brachte {{lost.den}} wieder in Ordnung.
lose.down: |
  {{who}} regte sich und war zurück im Kampf.

blow:
  not-shot not-cut: |
    der Schlag
  cut: |
    der Streich
    die Klinge
  shot: |
    der Schuss
injury.blow:
  follows: |
    Dann kam {{who.name}} sauber durch.
  not-follows: |
    Einen Treffer brachte {{who.name}} dennoch an.
injury.parting-blow: |
  {{who}} war geschlagen, doch für einen Treffer reichte es noch.
injury.last-blow:
  follows: |
    {{who.name}} setzte noch einmal nach.
    Ehe {{foe}} sich fangen konnte, griff {{who.name}} noch einmal an.
    {{who.name}} ließ nicht locker und griff sofort an.
    {{who.name}} nutzte die Blöße zum Angriff.
  not-follows: |
    {{who.name}} griff ein letztes Mal an.
    {{who.name}} holte zum letzten Angriff aus.
    Dann machte {{who.name}} ein Ende.
injury.minor-nick: |
  {{blow}} ritzte {{who.ihm}} {{part.akk}}.
injury.slowed-down: |
  {{blow}} traf {{who.ihn}} an {{part.dat}}, und das Bein wurde taub.
injury.sudden-jolt: |
  {{blow}} prellte {{who.ihm}} {{part.akk}}.
injury.distracted: |
  {{blow}} traf {{who.ihn}} an {{part.dat}}, und die Konzentration war dahin.
injury.off-balance: |
  {{blow}} traf {{part.akk}} und brachte {{who.ihn}} aus dem Gleichgewicht.
injury.discouraging-wound: |
  {{blow}} traf {{part.akk}} und nahm {{who.ihm}} den Mut.
injury.stunned: |
  {{blow}} streifte {{part.akk}} und betäubte {{who.ihn}}.
injury.stinger: |
  {{blow}} jagte {{who.ihm}} einen stechenden Schmerz durch {{part.akk}}.
injury.bowled-over: |
  {{blow}} krachte {{who.ihm}} gegen {{part.akk}}.
injury.head-ringer: |
  {{blow}} traf {{part.akk}}, dass {{who.ihm}} der Schädel dröhnte.
injury.fearsome-wound: |
  {{blow}} riss {{who.ihm}} an {{part.dat}} eine hässliche Wunde.
injury.agonizing-wound: |
  {{blow}} jagte {{who.ihm}} rasende Schmerzen durch {{part.akk}}.
injury.slightly-dazed: |
  {{blow}} streifte {{part.akk}} und machte {{who.ihn}} benommen.
injury.scattered-senses: |
  {{blow}} traf {{who.ihn}} an {{part.dat}}, und alles verschwamm.
injury.hamstrung:
  not-cut: |
    {{blow}} traf {{who.ihn}} hinter {{part.dat}}.
  cut: |
    {{blow}} durchtrennte {{who.ihm}} die Sehne hinter {{part.dat}}.
injury.overpowered: |
  {{blow}} brach durch die Deckung und traf {{who.ihn}} an {{part.dat}}.
injury.winded: |
  {{blow}} traf {{part.akk}} und nahm {{who.ihm}} die Luft.
injury.compromised: |
  {{blow}} zerriss etwas tief in {{who.sein}} {{part.dat}}.
injury.at-the-brink: |
  {{blow}} ging {{who.ihm}} tief in {{part.akk}}.
injury.crippled: |
  {{blow}} machte {{who.sein}} {{part.akk}} unbrauchbar.
  {{blow}} setzte {{who.sein}} {{part.akk}} außer Gefecht.
injury.maimed:
  not-cut: |
    {{blow}} zertrümmerte {{who.ihm}} {{part.akk}}.
  cut: |
    {{blow}} trennte {{who.ihm}} {{part.akk}} ab.
injury.horrific-injury: |
  {{blow}} richtete {{who.sein}} {{part.akk}} furchtbar zu.
injury.temporarily-lame: |
  {{blow}} traf {{part.akk}} und lähmte {{who.ihm}} das Bein.
injury.blinded: |
  {{blow}} traf {{who.ihn}} an {{part.dat}} und an den Augen, und die Welt wurde schwarz.
injury.knocked-senseless: |
  {{blow}} traf {{part.akk}} und raubte {{who.ihm}} die Sinne.
injury.gruesome-injury: |
  {{blow}} schlug {{who.ihm}} an {{part.dat}} eine Wunde, die nie ganz heilen würde.
injury.bleeding-out: |
  {{blow}} ging {{who.ihm}} tief in {{part.akk}}, und es floss viel zu viel Blut.
injury.the-end-is-nigh: |
  {{blow}} ging tief in {{part.akk}} und ließ {{who.ihm}} nur noch Augenblicke zu leben.
injury.swift-death: |
  {{blow}} ging tief in {{part.akk}} und ließ {{who.ihm}} nur noch Augenblicke zu leben.
injury.dead: |
  {{blow}} traf {{part.akk}} und tötete {{who.ihn}} auf der Stelle.
injury.instant-death: |
  {{blow}} traf {{part.akk}} und tötete {{who.ihn}} auf der Stelle.
injury.close-call: |
  {{who}} kam um Haaresbreite ohne Wunde davon.
injury.flesh-wound: |
  {{blow}} brachte {{who.ihm}} eine Fleischwunde an {{part.dat}} bei.
injury.debilitating-gash: |
  {{blow}} riss {{who.ihm}} an {{part.dat}} eine klaffende Wunde.
injury.permanent-injury: |
  {{blow}} traf {{who.ihn}} an {{part.dat}}, und der Schaden würde bleiben.
injury.maiming-blow: |
  {{blow}} kostete {{who.ihn}} {{part.akk}}.
injury.agonizing-death: |
  {{blow}} riss {{who.ihm}} {{part.akk}} so weit auf, dass keine Heilkunst mehr half.
injury.severity-1: |
  {{blow}} traf {{who.ihn}} an {{part.dat}}.
injury.severity-2: |
  {{blow}} brachte {{who.ihm}} eine böse Wunde an {{part.dat}} bei.
injury.severity-3: |
  {{blow}} verletzte {{who.ihn}} schwer an {{part.dat}}.
injury.severity-4: |
  {{blow}} schlug {{who.ihm}} eine furchtbare Wunde an {{part.dat}}.
injury.severity-5: |
  {{blow}} traf {{who.ihn}} an {{part.dat}}, und die Wunde war tödlich.
reaction.resist: |
  {{who}} drehte sich im letzten Moment weg.
defy-death:
  success: |
    {{who}} würde überleben.
  not-success: |
    Für {{who.ihn}} gab es keine Rettung mehr.
