# What somebody did with a spell or a power. A "split" phrase shows the spell alone, and an "-outcome" says whom it caught.

night.did.blast:
  not-aimed not-area not-resisted not-thrown not-missile: |
    griff mit {{wielded.wem}} an
  not-aimed not-area not-resisted not-thrown not-missile not-implement: |
    entfesselte {{wielded.wen}}
    setzte {{wielded.wen}} ein
  not-aimed not-area not-resisted thrown: |
    warf {{wielded.wen}}
  not-aimed not-area not-resisted missile: |
    feuerte {{wielded.wen}} ab
  not-aimed not-area heavy not-thrown: |
    ging mit {{wielded.wem}} aufs Ganze
  not-aimed not-area as-guard: |
    beschwor {{wielded.wen}}
  not-aimed not-area as-stone: |
    ließ mit {{wielded.wem}} den Boden beben
  not-aimed not-area as-storm: |
    ließ {{wielded.wen}} losbrechen
  split thrown: |
    warf {{wielded.wen}} mitten ins Getümmel
  split not-friends-too not-thrown: |
    entfesselte {{wielded.wen}}
    setzte {{wielded.wen}} ein
  split friends-too: |
    entfesselte {{wielded.wen}} ohne Rücksicht auf Freund und Feind
  split as-wall: |
    ließ {{wielded.wen}} quer über das Feld aufsteigen
  split as-breath: |
    holte tief Luft und entfesselte {{wielded.wen}}
  split as-storm: |
    ließ {{wielded.wen}} losbrechen
  fire split not-thrown not-as-wall: |
    setzte mit {{wielded.wem}} die Luft in Brand
  cold split not-as-wall: |
    ließ mit {{wielded.wem}} die Luft gefrieren
  lightning split: |
    zerriss mit {{wielded.wem}} die Luft
  thunder split: |
    ließ mit {{wielded.wem}} den Boden erzittern
  radiant split: |
    tauchte mit {{wielded.wem}} alles in gleißendes Licht
  some-caught not-split: |
    [erwischte|traf] {{caught.akk}} mit {{wielded.wem}}
    setzte {{caught.dat}} mit {{wielded.wem}} zu
  some-caught not-split fire: |
    versengte {{caught.akk}} mit {{wielded.wem}}
  some-spared not-some-caught not-split: |
    griff mit {{wielded.wem}} an, doch {{spared}} entging{{spared.en}} dem Schlimmsten
  some-targets not-split: |
    griff {{targets.akk}} mit {{wielded.wem}} an
    setzte {{wielded.wen}} gegen {{targets.akk}} ein
  aimed caught: |
    erwischte {{foe.ihn}} voll mit {{wielded.wem}}
    traf {{foe.ihn}} mit {{wielded.wem}}
  aimed caught as-taunt: |
    setzte {{foe.ihm}} mit {{wielded.wem}} zu
  aimed caught fire: |
    hüllte {{foe.ihn}} mit {{wielded.wem}} in Flammen
    versengte {{foe.ihn}} mit {{wielded.wem}}
  aimed caught radiant: |
    versengte {{foe.ihn}} mit {{wielded.wem}}
  aimed caught necrotic: |
    zehrte {{foe.ihn}} mit {{wielded.wem}} aus
  aimed caught psychic: |
    marterte mit {{wielded.wem}} {{foe.sein}} den Geist
  aimed caught cold: |
    jagte {{foe.ihm}} mit {{wielded.wem}} die Kälte bis ins Mark
  aimed caught acid: |
    verätzte {{foe.ihn}} mit {{wielded.wem}}
  aimed caught heavy: |
    setzte {{foe.ihm}} mit {{wielded.wem}} schwer zu
  aimed spared not-heavy: |
    griff mit {{wielded.wem}} an, doch {{foe.name}} entging dem Schlimmsten
  aimed spared heavy: |
    verletzte {{foe.ihn}} mit {{wielded.wem}} selbst bei halber Wirkung noch schwer
  aimed not-caught not-spared: |
    setzte {{wielded.wen}} gegen {{foe.ihn}} ein
    zielte mit {{wielded.wem}} auf {{foe.ihn}}
  not-aimed not-area not-resisted spell: |
    wirkte {{wielded.wen}}
  split spell not-friends-too: |
    wirkte {{wielded.wen}}

night.blast-outcome:
  others-spared: |
    Nicht alle traf es mit voller Wucht, wohl aber {{caught.akk}}.
    {{caught}} wurde{{caught.n}} voll erwischt, doch so erging es nicht allen.
  some-caught not-some-spared not-others-spared: |
    Es erwischte {{caught.akk}}.
    , und {{caught}} bekam{{caught.en}} die volle Wucht ab.
  some-caught not-some-spared not-others-spared fire: |
    , und die Flammen schlugen über {{caught.dat}} zusammen.
  some-caught not-some-spared not-others-spared cold: |
    , und die Kälte fuhr {{caught.dat}} in die Knochen.
  some-caught some-spared: |
    {{spared}} kam{{spared.en}} glimpflich davon, {{caught}} nicht.
    {{spared}} entging{{spared.en}} dem Schlimmsten, doch {{caught}} bekam{{caught.en}} die volle Wucht ab.
    Während {{spared}} glimpflich davonkam{{spared.en}}, traf es {{caught.akk}} mit voller Wucht.
  some-spared not-some-caught: |
    , doch {{spared}} entging{{spared.en}} dem Schlimmsten.
    {{spared}} kam{{spared.en}} glimpflich davon.
  some-targets: |
    , und {{targets}} stand{{targets.en}} genau im Weg.

night.did.hex:
  aimed caught not-mind not-dread not-shove: |
    erwischte {{foe.ihn}} mit {{wielded.wem}}
    setzte {{wielded.wen}} mit Erfolg gegen {{foe.ihn}} ein
  aimed caught mind: |
    verwirrte {{foe.ihm}} mit {{wielded.wem}} die Sinne
    schlug {{foe.ihn}} mit {{wielded.wem}} in Bann
  aimed caught dread: |
    versetzte {{foe.ihn}} mit {{wielded.wem}} in Angst und Schrecken
  aimed caught shove: |
    brachte {{foe.ihn}} mit {{wielded.wem}} aus dem Gleichgewicht
  aimed spared: |
    setzte {{wielded.wen}} vergeblich gegen {{foe.ihn}} ein
    konnte {{foe.ihm}} mit {{wielded.wem}} nichts anhaben
  aimed not-caught not-spared: |
    versuchte es bei {{foe.ihm}} mit {{wielded.wem}}
  not-aimed not-area caught: |
    fand ein Opfer für {{wielded.wen}}
  not-aimed not-area not-caught: |
    versuchte es mit {{wielded.wem}}
  some-caught not-split not-mind not-dread: |
    erwischte {{caught.akk}} mit {{wielded.wem}}
    setzte {{wielded.wen}} erfolgreich gegen {{caught.akk}} ein
  some-caught not-split mind: |
    schlug {{caught.akk}} mit {{wielded.wem}} in Bann
  some-caught not-split dread: |
    versetzte {{caught.akk}} mit {{wielded.wem}} in Angst und Schrecken
  some-spared not-some-caught not-split: |
    setzte {{wielded.wen}} vergeblich gegen {{spared.akk}} ein
  some-targets not-split: |
    versuchte es bei {{targets.dat}} mit {{wielded.wem}}
  split implement: |
    holte {{wielded.wen}} hervor
  split as-song: |
    stimmte {{wielded.wen}} an
  split spell not-as-song: |
    wirkte {{wielded.wen}}
  split not-spell not-implement not-as-song: |
    setzte {{wielded.wen}} ein

night.hex-outcome:
  some-caught not-some-spared: |
    , und {{caught}} erlag{{caught.en}} der Wirkung.
    {{caught}} konnte{{caught.n}} nicht widerstehen.
  some-caught some-spared: |
    {{spared}} hielt{{spared.en}} stand, {{caught}} nicht.
    {{spared}} widerstand{{spared.en}}, doch {{caught}} erlag{{caught.en}} der Wirkung.
  some-spared not-some-caught: |
    {{spared}} schüttelte{{spared.n}} die Wirkung ab.
  some-targets: |
    Das galt {{targets.dat}}.

night.did.spell:
  ward: |
    sorgte mit {{wielded.cited}} für Schutz
  seek quiet: |
    suchte mit {{wielded.cited}} nach Antworten
  passage: |
    suchte mit {{wielded.cited}} einen Durchgang
  summon: |
    rief mit {{wielded.cited}} Hilfe herbei
  light: |
    vertrieb mit {{wielded.cited}} die Dunkelheit
  shelter: |
    schuf mit {{wielded.cited}} eine Zuflucht
  always: |
    wirkte {{wielded.cited}}
    griff zu {{wielded.cited}}
    setzte {{wielded.cited}} ein

night.did.heal:
  armed not-own not-unknown not-reached: |
    heilte {{patients.akk}} mit {{wielded.wem}}
    versorgte {{patients.akk}} mit {{wielded.wem}}
  armed reached: |
    holte {{patients.akk}} mit {{wielded.wem}} zurück
    brachte {{patients.akk}} mit {{wielded.wem}} wieder auf die Beine
  armed not-own unknown: |
    schloss mit {{wielded.wem}} einige Wunden
    kümmerte sich mit {{wielded.wem}} um die Verletzten
    sorgte mit {{wielded.wem}} für Heilung
  not-armed not-own not-unknown: |
    kümmerte sich um {{patients.akk}}
  not-armed not-own unknown: |
    kümmerte sich um die Verletzten
  calm not-own not-unknown: |
    flickte {{patients.akk}} wieder zusammen
  own calm: |
    versorgte die eigenen Wunden
    schöpfte neue Kraft
  own ours not-calm: |
    versorgte kurz die eigenen Wunden
    heilte sich selbst
    kam wieder etwas zu Kräften
  own not-ours not-calm: |
    heilte sich

night.did.healer:
  armed: |
    hielt die Verletzten mit {{wielded.wem}} auf den Beinen
    heilte mit {{wielded.wem}} Wunde um Wunde
    flickte die Verletzten mit {{wielded.wem}} immer wieder zusammen
    sorgte mit {{wielded.wem}} immer wieder für Heilung
  not-armed: |
    hielt die Verletzten auf den Beinen
    war vor allem mit Heilen beschäftigt
    kümmerte sich immer wieder um die Verletzten
