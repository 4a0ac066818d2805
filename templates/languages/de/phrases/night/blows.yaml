# What somebody did with one attack. Each phrase starts with its verb, as turns.yaml may put the subject after that.
# {{wielded.wen}} and {{wielded.wem}} have an article only if the gender is known, so each must also read well without.

# Nobody recorded whether these landed, so none of them may say that it did.
night.did.attack:
  armed aimed not-heavy not-touch not-fired: |
    griff {{foe.ihn}} mit {{wielded.wem}} an
    ging mit {{wielded.wem}} auf {{foe.ihn}} los
  armed aimed heavy not-touch not-fired: |
    ging mit {{wielded.wem}} [wütend|ungestüm] auf {{foe.ihn}} los
    führte mit {{wielded.wem}} einen [schweren|wuchtigen] Angriff gegen {{foe.ihn}}
  armed not-aimed not-heavy not-touch not-fired: |
    griff mit {{wielded.wem}} an
    ging mit {{wielded.wem}} zum Angriff über
  armed not-aimed heavy not-touch not-fired: |
    führte mit {{wielded.wem}} einen [schweren|wuchtigen] Angriff
    ging mit {{wielded.wem}} aufs Ganze
  magic not-aimed not-heavy: |
    setzte {{wielded.wen}} ein
    ging mit {{wielded.wem}} zum Angriff über
    versuchte es mit {{wielded.wem}}
  as-ray not-aimed not-flurry: |
    jagte {{wielded.wen}} durch das Getümmel
  magic fire not-aimed: |
    erhellte das Getümmel mit {{wielded.wem}}
  magic lightning not-aimed: |
    ließ mit {{wielded.wem}} die Funken fliegen
  melee not-aimed not-heavy: |
    stürzte sich mit {{wielded.wem}} ins Getümmel
    rückte mit {{wielded.wem}} vor
    suchte mit {{wielded.wem}} den Nahkampf
  polearm not-aimed not-heavy: |
    stieß mit {{wielded.wem}} vor
  melee aimed not-heavy: |
    schlug mit {{wielded.wem}} nach {{foe.ihm}}
    rückte {{foe.ihm}} mit {{wielded.wem}} zu Leibe
  melee twice not-aimed not-heavy: |
    holte zweimal mit {{wielded.wem}} aus
  melee flurry not-aimed: |
    ließ {{wielded.wen}} Schlag um Schlag wirbeln
  melee heavy not-aimed not-smite: |
    ließ {{wielded.wen}} durch die Luft pfeifen
    schwang {{wielded.wen}} mit aller Kraft
    holte mit {{wielded.wem}} gewaltig aus
  melee heavy aimed: |
    schlug mit {{wielded.wem}} aus voller Kraft nach {{foe.ihm}}
  smite armed not-aimed: |
    verstärkte einen Angriff mit {{wielded.wem}} durch {{rider.cited}}
    griff mit {{wielded.wem}} an und setzte dabei {{rider.cited}} ein
  smite armed aimed: |
    ging mit {{wielded.wem}} auf {{foe.ihn}} los und setzte dabei {{rider.cited}} ein
  smite not-armed not-aimed: |
    verstärkte einen Angriff mit {{rider.cited}}
  fired not-aimed: |
    schoss mit {{wielded.wem}}
    hob {{wielded.wen}} und schoss
    legte mit {{wielded.wem}} an und schoss
  fired aimed: |
    schoss mit {{wielded.wem}} auf {{foe.ihn}}
    nahm {{foe.ihn}} mit {{wielded.wem}} unter Beschuss
  fired twice not-aimed: |
    gab mit {{wielded.wem}} zwei schnelle Schüsse ab
  fired flurry not-aimed: |
    gab mit {{wielded.wem}} eine ganze Salve ab
  shot not-aimed: |
    eröffnete mit {{wielded.wem}} das Feuer
    feuerte {{wielded.wen}} ab
  shot flurry aimed: |
    feuerte mit {{wielded.wem}} eine lange Salve auf {{foe.ihn}}
  missile not-aimed: |
    feuerte {{wielded.wen}} ab
  thrown not-aimed: |
    [warf|schleuderte] {{wielded.wen}}
  spell aimed: |
    schleuderte {{wielded.wen}} auf {{foe.ihn}}
  jaws not-aimed: |
    schnappte mit {{wielded.wem}} um sich
  jaws aimed: |
    schnappte nach {{foe.ihm}}
  claws not-aimed: |
    schlug mit {{wielded.wem}} um sich
  limb not-aimed: |
    holte mit {{wielded.wem}} aus
    schlug mit {{wielded.wem}} um sich
  touch not-aimed: |
    griff nach einem Opfer
  touch aimed: |
    griff nach {{foe.ihm}}
  not-armed aimed: |
    ging auf {{foe.ihn}} los
    griff {{foe.ihn}} an
  not-armed not-aimed not-heavy: |
    griff an
    ging zum Angriff über
    warf sich in den Kampf
  not-armed not-aimed heavy: |
    griff wütend an
  magic cold not-aimed: |
    ließ mit {{wielded.wem}} die Luft gefrieren
  blade not-aimed not-heavy: |
    ließ {{wielded.wen}} aufblitzen

night.did.hit:
  armed aimed single not-heavy: |
    [traf|erwischte] {{foe.ihn}} mit {{blow.wem}}
  armed aimed twice not-heavy: |
    [traf|erwischte] {{foe.ihn}} zweimal mit {{wielded.wem}}
  armed aimed flurry: |
    traf {{foe.ihn}} wieder und wieder mit {{wielded.wem}}
  armed aimed heavy: |
    [verwundete|verletzte] {{foe.ihn}} mit {{blow.wem}} schwer
    traf {{foe.ihn}} hart mit {{blow.wem}}
    setzte {{foe.ihm}} mit {{wielded.wem}} [schwer|übel] zu
    richtete {{foe.ihn}} mit {{wielded.wem}} übel zu
    fügte {{foe.ihm}} mit {{wielded.wem}} schweren Schaden zu
  armed aimed not-heavy: |
    [verwundete|verletzte] {{foe.ihn}} mit {{blow.wem}}
  armed aimed not-heavy not-jaws: |
    landete mit {{wielded.wem}} einen Treffer gegen {{foe.ihn}}
  blade aimed: |
    brachte {{foe.ihm}} mit {{wielded.wem}} eine Wunde bei
  axe aimed: |
    hieb mit {{wielded.wem}} auf {{foe.ihn}} ein
  polearm aimed: |
    hielt {{foe.ihn}} mit {{wielded.wem}} auf Abstand und traf
  blunt aimed: |
    ließ {{wielded.wen}} auf {{foe.ihn}} niederkrachen
    drosch mit {{wielded.wem}} auf {{foe.ihn}} ein
  melee aimed: |
    versetzte {{foe.ihm}} einen Schlag mit {{wielded.wem}}
  edged aimed: |
    durchbrach mit {{wielded.wem}} {{foe.sein}} die Deckung
    kam mit {{wielded.wem}} an {{foe.sein}} der Abwehr vorbei
  lash aimed: |
    zog {{foe.ihm}} mit {{wielded.wem}} eins über
  fired aimed single: |
    zielte mit {{wielded.wem}} auf {{foe.ihn}} und traf
    nahm {{foe.ihn}} mit {{wielded.wem}} ins Visier und traf
  fired aimed single used: |
    traf {{foe.ihn}} mit einem Schuss
  fired aimed twice used: |
    traf {{foe.ihn}} mit zwei Schüssen
  fire aimed magic: |
    versengte {{foe.ihn}} mit {{wielded.wem}}
  cold aimed magic: |
    jagte {{foe.ihm}} mit {{wielded.wem}} die Kälte in die Knochen
  lightning aimed magic: |
    versetzte {{foe.ihm}} mit {{wielded.wem}} einen Schlag
  necrotic aimed magic: |
    zehrte {{foe.ihn}} mit {{wielded.wem}} aus
  jaws aimed: |
    biss {{foe.ihn}}
    verbiss sich in {{foe.ihn}}
    bekam {{foe.ihn}} zwischen die Kiefer
  claws aimed: |
    riss {{foe.ihm}} mit {{wielded.wem}} eine Wunde
  smite armed aimed: |
    traf {{foe.ihn}} mit {{wielded.wem}} und legte {{rider.cited}} nach
  armed not-aimed: |
    traf mit {{wielded.wem}}
    landete mit {{wielded.wem}} einen Treffer
    brachte mit {{wielded.wem}} einen Treffer an
    hatte mit {{wielded.wem}} Erfolg
  fired not-aimed: |
    zielte mit {{wielded.wem}} und traf
  armed not-aimed not-single: |
    traf mehr als einmal mit {{wielded.wem}}
  not-armed aimed not-heavy: |
    [traf|erwischte] {{foe.ihn}}
  not-armed aimed heavy: |
    verletzte {{foe.ihn}} schwer
    traf {{foe.ihn}} hart
  not-armed not-aimed: |
    landete einen Treffer
    kam mit einem Angriff durch
    setzte einen Treffer
  radiant aimed magic: |
    versengte {{foe.ihn}} mit {{wielded.wem}}

night.did.critical:
  armed aimed: |
    traf {{foe.ihn}} mit {{blow.wem}} an einer ungeschützten Stelle
    erwischte {{foe.ihn}} voll mit {{blow.wem}}
    landete mit {{wielded.wem}} einen Volltreffer gegen {{foe.ihn}}
    traf {{foe.ihn}} mit {{blow.wem}} [empfindlich|kritisch]
  armed aimed not-jaws: |
    fand mit {{wielded.wem}} {{foe.sein}} die schwache Stelle
  melee aimed: |
    fand mit {{wielded.wem}} die eine Lücke in {{foe.sein}} der Deckung
  blunt aimed: |
    ließ {{wielded.wen}} mit voller Wucht auf {{foe.ihn}} krachen
  jaws aimed: |
    verbiss sich tief in {{foe.ihn}}
  claws aimed: |
    riss {{foe.ihm}} mit {{wielded.wem}} eine tiefe Wunde
  armed not-aimed: |
    landete mit {{wielded.wem}} einen [Volltreffer|kritischen Treffer]
    traf mit {{wielded.wem}} genau die richtige Stelle
    traf mit {{wielded.wem}} eine wunde Stelle
    fand mit {{wielded.wem}} eine [ungeschützte|empfindliche] Stelle
    erzielte mit {{wielded.wem}} einen [Volltreffer|kritischen Treffer]
    erwischte mit {{wielded.wem}} eine Schwachstelle
  fired not-aimed: |
    traf mit {{wielded.wem}} ins Schwarze
    gab mit {{wielded.wem}} einen Meisterschuss ab
  smite armed not-aimed: |
    landete mit {{wielded.wem}} einen Volltreffer und legte {{rider.cited}} nach
  not-armed not-aimed: |
    landete einen Volltreffer
    fand eine ungeschützte Stelle
    erzielte einen kritischen Treffer
  not-armed aimed: |
    erwischte {{foe.ihn}} ohne Deckung
    traf {{foe.ihn}} an der empfindlichsten Stelle
  edged aimed: |
    brachte {{foe.ihm}} mit {{wielded.wem}} eine tiefe Wunde bei
  melee not-aimed: |
    fand mit {{wielded.wem}} eine Lücke in der Deckung
    führte mit {{wielded.wem}} einen meisterhaften Schlag
  magic not-aimed: |
    zielte mit {{wielded.wem}} perfekt

night.did.miss:
  armed aimed not-jaws: |
    verfehlte {{foe.ihn}} mit {{wielded.wem}}
  armed aimed not-ranged not-jaws: |
    griff {{foe.ihn}} mit {{wielded.wem}} an, traf aber nicht
  armed aimed not-single not-jaws: |
    verfehlte {{foe.ihn}} mehrmals mit {{wielded.wem}}
  melee aimed: |
    kam mit {{wielded.wem}} nicht an {{foe.ihn}} heran
  fired aimed: |
    schoss mit {{wielded.wem}} an {{foe.ihm}} vorbei
  jaws aimed: |
    schnappte knapp an {{foe.ihm}} vorbei
    schnappte vergeblich nach {{foe.ihm}}
    schnappte nach {{foe.ihm}} und biss ins Leere
  claws aimed: |
    schlug mit {{wielded.wem}} vergeblich nach {{foe.ihm}}
  armed not-aimed: |
    griff vergeblich mit {{wielded.wem}} an
    verfehlte mit {{wielded.wem}} das Ziel
  not-armed aimed: |
    verfehlte {{foe.ihn}}
    griff {{foe.ihn}} vergeblich an
  not-armed not-aimed: |
    griff an und verfehlte das Ziel
    traf nicht

night.did.fumble:
  jaws aimed: |
    schnappte weit an {{foe.ihm}} vorbei
  armed aimed not-jaws: |
    verfehlte {{foe.ihn}} mit {{wielded.wem}} um Längen
  ranged aimed: |
    zielte mit {{wielded.wem}} auf {{foe.ihn}} und verfehlte das Ziel weit
  melee aimed: |
    schlug mit {{wielded.wem}} nach {{foe.ihm}} und traf nur Luft
  armed not-aimed: |
    verpatzte einen Angriff mit {{wielded.wem}}
  melee not-aimed: |
    schlug mit {{wielded.wem}} ein Loch in die Luft
  fired not-aimed: |
    schoss mit {{wielded.wem}} hoffnungslos daneben
  spell not-aimed: |
    ließ {{wielded.wen}} irgendwo in der Ferne verpuffen
  not-armed not-aimed: |
    verpatzte einen Angriff
  not-armed aimed: |
    verfehlte {{foe.ihn}} um Längen

night.did.kill:
  armed: |
    brachte {{foe.ihn}} mit {{blow.wem}} zu Fall
    streckte {{foe.ihn}} mit {{blow.wem}} nieder
    gab {{foe.ihm}} mit {{blow.wem}} den Rest
    schickte {{foe.ihn}} mit {{blow.wem}} zu Boden
    [erledigte|fällte] {{foe.ihn}} mit {{blow.wem}}
  blunt armed: |
    schlug {{foe.ihn}} mit {{wielded.wem}} zu Boden
  fired armed: |
    schoss {{foe.ihn}} mit {{wielded.wem}} nieder
  destroyed armed: |
    [zerstörte|zerlegte] {{foe.ihn}} mit {{blow.wem}}
  dead armed: |
    tötete {{foe.ihn}} mit {{blow.wem}}
    machte {{foe.ihm}} mit {{blow.wem}} den Garaus
  crit armed: |
    landete mit {{wielded.wem}} einen Volltreffer und streckte {{foe.ihn}} nieder
  not-armed: |
    streckte {{foe.ihn}} nieder
    gab {{foe.ihm}} den Rest
  edged armed: |
    machte {{foe.ihn}} mit {{wielded.wem}} nieder

night.did.manoeuvre:
  trip: |
    riss {{foe.ihn}} von den Beinen
    stellte {{foe.ihm}} ein Bein
  shove: |
    stieß {{foe.ihn}} zurück
  grapple: |
    bekam {{foe.ihn}} zu fassen
  demoralize: |
    schüchterte {{foe.ihn}} ein
    jagte {{foe.ihm}} einen Schrecken ein
  disarm: |
    schlug {{foe.ihm}} fast die Waffe aus der Hand
  feint: |
    täuschte {{foe.ihn}} mit einer Finte
  tumble-through: |
    turnte an {{foe.ihm}} vorbei

night.did.mainstay:
  armed: |
    griff immer wieder mit {{wielded.wem}} an
    war mit {{wielded.wem}} unermüdlich im Einsatz
    führte mit {{wielded.wem}} Angriff um Angriff
  fired: |
    ließ mit {{wielded.wem}} Schuss auf Schuss folgen
  not-armed: |
    griff immer wieder an
    führte Angriff um Angriff
