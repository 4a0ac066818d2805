# Between fights: the way there, meetings, finds, news, rests and quoted lines.

night.travel:
  first not-place several: |
    Der Weg führte über {{passed.ort}}.
  first not-place not-several: |
    Der Abend begann {{passed.wo}}.
  first place not-several: |
    Der Abend begann {{passed.wo}}.
    Los ging es {{passed.wo}}.
    Aufgebrochen war die Gruppe {{passed.wo}}.
  first place several: |
    Der Weg hierher führte über {{passed.ort}}.
  detour: |
    Ein Abstecher führte {{passed.wohin}}.
    Zwischendurch ging es {{passed.wohin}}.
  onward again: |
    Es ging zurück {{passed.wohin}}.
    Die Gruppe kehrte {{passed.wohin}} zurück.
  not-first not-onward not-detour: |
    Der Weg führte über {{passed.ort}}.
    Unterwegs passierte die Gruppe {{passed.ort}}.
  onward not-again: |
    Von dort ging es weiter {{passed.wohin}}.
    Die Gruppe zog weiter {{passed.wohin}}.
    Als Nächstes erreichte die Gruppe {{passed.ort}}.
night.travel.alone:
  first not-several: |
    Der Abend begann {{passed.wo}}.
  onward: |
    Von dort ging es weiter {{passed.wohin}}.
  not-first not-onward: |
    Der Weg führte über {{passed.ort}}.
  first several: |
    Der Weg führte über {{passed.ort}}.

night.meeting:
  not-again: |
    Die Gruppe begegnete {{people.dat}}.
    Die Helden trafen {{people.akk}}.
    Die Gruppe hatte mit {{people.dat}} zu tun.
    Es kam zu einer Begegnung mit {{people.dat}}.
  not-again spoke: |
    {{people}} meldete{{people.n}} sich zu Wort.
  again: |
    Es gab ein Wiedersehen mit {{people.dat}}.
    {{people}} tauchte{{people.n}} wieder auf.
    Die Gruppe traf {{people.akk}} wieder.
night.meeting.alone:
  not-again: |
    {{who.name}} begegnete {{people.dat}}.
  again: |
    {{who.name}} traf {{people.akk}} wieder.

night.quote:
  not-acted not-asked not-shouted: |
    {{speech.then}} sagte {{who.name}}.
  asked not-acted: |
    {{speech.then}} fragte {{who.name}}.
  shouted not-acted: |
    {{speech.then}} rief {{who.name}}.
  acted: |
    ({{speech}})

night.narration: |
  {{speech}}

night.find:
  searched alone: |
    Beim Durchsuchen fand {{who}} {{things.akk}}.
    {{who}} erbeutete {{things.akk}}.
    {{who}} sicherte sich {{things.akk}}.
  searched not-alone: |
    Die Suche förderte {{things.akk}} zutage.
    Zur Beute gehörte{{things.n}} {{things}}.
    Die Gruppe erbeutete {{things.akk}}.
    Beim Durchsuchen fand{{things.en}} sich {{things}}.
  not-searched alone: |
    {{who}} [erhielt|bekam] {{things.akk}}.
    {{things}} ging{{things.en}} an {{who.akk}}.
  not-searched not-alone not-more: |
    Die Gruppe [erhielt|bekam] {{things.akk}}.
    In den Besitz der Gruppe kam{{things.en}} {{things}}.
  not-searched not-alone more: |
    Die Gruppe erhielt unter anderem {{things.akk}}.
    Unter anderem kam{{things.en}} {{things}} in den Besitz der Gruppe.

night.level:
  everyone: |
    Alle erreichten Stufe {{level}}.
    Die ganze Gruppe stieg auf Stufe {{level}} auf.
  not-everyone: |
    {{risen}} erreichte{{risen.n}} Stufe {{level}}.
    {{risen}} stieg{{risen.en}} auf Stufe {{level}} auf.

night.shown:
  picture not-several: |
    Die Gruppe bekam ein Bild zu sehen: {{name}}.
    Ein Bild machte die Runde: {{name}}.
  picture several: |
    Die Gruppe bekam Bilder zu sehen: {{name}}.
night.shown.alone: |
  Zu sehen gab es {{name}}.

night.quest:
  taken: |
    Die Gruppe übernahm einen Auftrag: {{name}}.
    Eine neue Aufgabe begann: {{name}}.
  finished: |
    Ein Auftrag war erfüllt: {{name}}.
    Die Gruppe schloss den Auftrag {{name}} ab.
  failed: |
    Ein Auftrag scheiterte: {{name}}.
night.quest.alone:
  taken: |
    Eine neue Aufgabe begann: {{title}}
  finished: |
    Eine Aufgabe war erledigt: {{title}}
  failed: |
    Eine Aufgabe scheiterte: {{title}}

# A typed sentence is never turned round, so only a noun has a frame.
night.shift.clause: |
  {{words}}.
night.shift.noun:
  first: |
    Die Gruppe bekam es mit {{words.dat}} zu tun.
  not-first: |
    [Dann|Plötzlich] kam{{words.en}} {{words}} ins Spiel.
    Dann bekam es die Gruppe mit {{words.dat}} zu tun.

night.shift.harm: |
  Dabei wurde{{caught.n}} {{caught}} verletzt.
  {{caught}} blieb{{caught.en}} nicht unversehrt.

night.rest:
  long not-arrives: |
    Dann legte sich die Gruppe schlafen.
    Danach folgte eine lange Rast.
  long: |
    Die Gruppe hielt eine lange Rast.
    Die Helden gönnten sich etwas Schlaf.
    Die Gruppe ruhte sich aus.
    Die Helden legten eine lange Rast ein.
    Es war Zeit für eine lange Rast.

night.time:
  days not-lone: |
    {{count}} Tage vergingen.
    {{count}} Tage gingen ins Land.
  lone: |
    Ein Tag verging.
  not-days: |
    Es vergingen Stunden.
    Die Stunden verstrichen.

night.scare: |
  Zwischendurch {{did.verb}} {{who}}{{did.rest}}.
  {{who}} {{did}}.

night.magic: |
  {{who}} {{did}}.
night.mend: |
  {{who}} {{did}}.
