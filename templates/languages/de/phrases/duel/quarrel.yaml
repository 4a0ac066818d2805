# What the duel is about, and what the two are to each other. No noun here shows anybody's gender.

stakes:
  not-question not-first: |
    Es ging um {{stakes.den}}.
    Auf dem Spiel stand{{stakes.en}} {{stakes.der}}.
    Gekämpft wurde um {{stakes.den}}.
  not-question first not-crowd not-montage: |
    Zwischen {{who.dat}} und {{foe.dat}} ging es um {{stakes.den}}.
  not-question first crowd: |
    Es ging um {{stakes.den}}.
  not-question first montage not-crowd: |
    Es ging um {{stakes.den}}.
  question: |
    Eine Frage war zu klären: „{{words}}“
argument.stakes:
  not-question not-first: |
    Es ging um {{stakes.den}}.
    Auf dem Spiel stand{{stakes.en}} {{stakes.der}}.
  not-question first not-crowd not-montage: |
    Zwischen {{who.dat}} und {{foe.dat}} ging es um {{stakes.den}}.
  not-question first crowd: |
    Es ging um {{stakes.den}}.
  not-question first montage not-crowd: |
    Es ging um {{stakes.den}}.
  question: |
    Eine Frage war zu klären: „{{words}}“
stakes.words:
  first not-crowd not-montage: |
    Zwischen {{who.dat}} und {{foe.dat}} ging es um eines: „{{words}}“
    {{who.name}} und {{foe.name}} wussten, worum es ging: „{{words}}“
  first crowd: |
    Alle wussten, worum es ging: „{{words}}“
  first montage not-crowd: |
    Worum es ging, war klar: „{{words}}“
  not-first: |
    Worum es ging, war klar: „{{words}}“
    Der Einsatz stand fest: „{{words}}“
argument.stakes.words:
  first not-crowd: |
    Zwischen {{who.dat}} und {{foe.dat}} ging es um eines: „{{words}}“
  first crowd: |
    Alle wussten, worum es ging: „{{words}}“
  not-first: |
    Worum es ging, war klar: „{{words}}“
stakes.turn:
  not-question behind not-crowd: |
    Hätte der Kampf hier geendet, wäre der Streit um {{stakes.den}} an {{foe.akk}} gegangen.
  not-question ahead: |
    Im Streit um {{stakes.den}} fehlte {{who.dat}} nicht mehr viel.
  not-question not-behind not-ahead: |
    Noch hätte niemand sagen können, wer den Streit um {{stakes.den}} gewinnen würde.
argument.stakes.turn:
  not-question: |
    Noch immer ging es um {{stakes.den}}.
    Der Streit um {{stakes.den}} war noch offen.
stakes.turn.words:
  behind: |
    Noch [zwei|drei] Fehler, und {{who.name}} würde mit leeren Händen dastehen.
  ahead: |
    {{who.name}} hatte das Ziel schon fast vor Augen.
  not-behind not-ahead: |
    Zu viel hing an diesem Kampf, als dass jemand hätte nachgeben können.
    Wer jetzt den nächsten Fehler machte, würde alles verlieren.
argument.stakes.turn.words: |
  {{who.name}} hatte nicht vergessen, worum es ging.
  {{who.name}} wusste, was auf dem Spiel stand.
stakes.end:
  not-question not-further: |
    Den Streit um {{stakes.den}} hatte {{who.name}} für sich entschieden.
    Im Kampf um {{stakes.den}} hatte {{who.name}} gesiegt.
  not-question further: |
    Der Streit um {{stakes.den}} war entschieden.
    Damit war auch das Ringen um {{stakes.den}} zu Ende.
argument.stakes.end:
  not-question not-further: |
    Den Streit um {{stakes.den}} hatte {{who.name}} für sich entschieden.
  not-question further: |
    Der Streit um {{stakes.den}} war entschieden.
    Über {{stakes.den}} war damit alles gesagt.
stakes.end.words:
  not-further: |
    Damit war die Sache zugunsten {{who.gen}} entschieden.
    {{who.name}} hatte gewonnen, und damit war die Sache geklärt.
    Der Sieg und damit der Einsatz gingen an {{who.akk}}.
  further: |
    Damit war die Sache [entschieden|geklärt].
argument.stakes.end.words:
  not-further: |
    Damit war die Sache zugunsten {{who.gen}} entschieden.
  further: |
    Damit war die Sache [entschieden|geklärt].
stakes.open:
  not-question: |
    Der Streit um {{stakes.den}} blieb offen.
argument.stakes.open:
  not-question: |
    Der Streit um {{stakes.den}} blieb offen.
montage.stakes:
  not-question: |
    Auch der Streit um {{stakes.den}} war nun entschieden.

bond.master: |
  {{who.name}} hatte {{foe.akk}} einst ausgebildet.
argument.bond.master: |
  {{who.name}} hatte {{foe.akk}} einst ausgebildet.
bond.pupil: |
  {{who.name}} war einst bei {{foe.dat}} in die Lehre gegangen.
argument.bond.pupil: |
  {{who.name}} war einst bei {{foe.dat}} in die Lehre gegangen.
bond.rivals:
  always: |
    Zwischen {{who.dat}} und {{foe.dat}} herrschte eine alte Rivalität.
  not-first not-crowd: |
    Die Rivalität der beiden war alt.
argument.bond.rivals:
  always: |
    Zwischen {{who.dat}} und {{foe.dat}} herrschte eine alte Rivalität.
  not-first not-crowd: |
    Die Rivalität der beiden war alt.
bond.kin:
  always: |
    {{who.name}} und {{foe.name}} waren miteinander verwandt.
  not-first not-crowd: |
    Die beiden gehörten zur selben Familie.
    In den Adern der beiden floss dasselbe Blut.
argument.bond.kin:
  always: |
    {{who.name}} und {{foe.name}} waren miteinander verwandt.
  not-first not-crowd: |
    Die beiden gehörten zur selben Familie.
bond.strangers:
  always: |
    {{who.name}} und {{foe.name}} waren sich nie begegnet.
  not-first not-crowd: |
    Die beiden waren sich nie zuvor begegnet.
argument.bond.strangers:
  always: |
    {{who.name}} und {{foe.name}} waren sich nie begegnet.
  not-first not-crowd: |
    Die beiden waren sich nie zuvor begegnet.
bond.master.turn: |
  {{who.name}} hatte {{foe.dat}} nicht alles beigebracht.
argument.bond.master.turn: |
  {{who.name}} hatte {{foe.dat}} nicht alles beigebracht.
bond.pupil.turn: |
  {{who.name}} erinnerte sich an die Lehrzeit bei {{foe.dat}}.
argument.bond.pupil.turn: |
  {{who.name}} erinnerte sich an die Lehrzeit bei {{foe.dat}}.
bond.rivals.turn: |
  {{who.name}} kannte {{foe.akk}} nur zu gut.
argument.bond.rivals.turn: |
  {{who.name}} kannte {{foe.akk}} nur zu gut.
bond.kin.turn: |
  {{who.name}} nahm auf die Verwandtschaft keine Rücksicht.
argument.bond.kin.turn: |
  {{who.name}} nahm auf die Verwandtschaft keine Rücksicht.
bond.strangers.turn: |
  Allmählich wusste {{who.name}} {{foe.akk}} einzuschätzen.
argument.bond.strangers.turn: |
  Allmählich wusste {{who.name}} {{foe.akk}} einzuschätzen.
bond.master.end: |
  {{who.name}} hatte {{foe.dat}} noch eine Lektion erteilt.
argument.bond.master.end: |
  {{who.name}} hatte {{foe.dat}} noch eine Lektion erteilt.
bond.pupil.end: |
  {{who.name}} hatte bei {{foe.dat}} offenbar gut aufgepasst, denn es reichte zum Sieg.
argument.bond.pupil.end: |
  {{who.name}} hatte bei {{foe.dat}} offenbar gut aufgepasst, denn es reichte zum Sieg.
bond.rivals.end: |
  In der alten Rivalität hatte diesmal {{who.name}} gesiegt.
  Diese Runde der alten Fehde ging an {{who.akk}}.
argument.bond.rivals.end: |
  In der alten Rivalität hatte diesmal {{who.name}} gesiegt.
bond.kin.end: |
  Den Familienstreit hatte {{who.name}} gewonnen.
  {{who.name}} hatte gegen das eigene Blut gesiegt.
argument.bond.kin.end: |
  Den Familienstreit hatte {{who.name}} gewonnen.
bond.strangers.end: |
  Die erste Begegnung ging an {{who.akk}}.
  Das erste Kräftemessen hatte {{who.name}} gewonnen.
argument.bond.strangers.end: |
  Die erste Begegnung ging an {{who.akk}}.
rematch:
  won: |
    {{foe.name}} hatte schon einmal gegen {{who.akk}} verloren.
    Beim letzten Mal hatte {{who.name}} gegen {{foe.akk}} gewonnen.
    {{foe.name}} hatte mit {{who.dat}} noch eine Rechnung offen.
    Das letzte Treffen mit {{foe.dat}} war an {{who.akk}} gegangen.
    {{who.name}} hatte {{foe.akk}} schon einmal bezwungen.
  lost: |
    {{who.name}} hatte schon einmal gegen {{foe.akk}} verloren.
    Zuletzt hatte {{who.name}} gegen {{foe.akk}} den Kürzeren gezogen.
    {{who.name}} hatte die Niederlage gegen {{foe.akk}} nicht vergessen.
    Für {{who.akk}} war es die Revanche gegen {{foe.akk}}.
  not-won not-lost: |
    {{who.name}} und {{foe.name}} waren schon einmal aneinandergeraten, ohne Entscheidung.
argument.rematch:
  won: |
    {{foe.name}} hatte schon einmal gegen {{who.akk}} verloren.
    Beim letzten Mal hatte {{who.name}} gegen {{foe.akk}} gewonnen.
    {{foe.name}} hatte mit {{who.dat}} noch eine Rechnung offen.
    Das letzte Treffen mit {{foe.dat}} war an {{who.akk}} gegangen.
    {{who.name}} hatte {{foe.akk}} schon einmal bezwungen.
  lost: |
    {{who.name}} hatte schon einmal gegen {{foe.akk}} verloren.
    Zuletzt hatte {{who.name}} gegen {{foe.akk}} den Kürzeren gezogen.
    {{who.name}} hatte die Niederlage gegen {{foe.akk}} nicht vergessen.
    Für {{who.akk}} war es die Revanche gegen {{foe.akk}}.
  not-won not-lost: |
    {{who.name}} und {{foe.name}} waren schon einmal aneinandergeraten, ohne Entscheidung.
rematch.end:
  won: |
    {{who.name}} hatte wieder gewonnen.
    Auch diesmal hatte {{who.name}} gesiegt.
    Es endete wie zuvor, mit einem Sieg für {{who.akk}}.
    Erneut hatte {{who.name}} das bessere Ende für sich.
    Wieder ging der Sieg an {{who.akk}}.
  lost: |
    {{who.name}} hatte sich revanchiert.
    Diesmal hatte {{who.name}} gewonnen.
    Die Revanche war {{who.dat}} geglückt.
    {{who.name}} hatte die Scharte ausgewetzt.
    Damit hatte {{who.name}} die alte Rechnung beglichen.
  not-won not-lost: |
    Diesmal hatte {{who.name}} die Sache entschieden.
argument.rematch.end:
  won: |
    {{who.name}} hatte wieder gewonnen.
    Auch diesmal hatte {{who.name}} gesiegt.
    Es endete wie zuvor, mit einem Sieg für {{who.akk}}.
    Erneut hatte {{who.name}} das bessere Ende für sich.
    Wieder ging der Sieg an {{who.akk}}.
  lost: |
    {{who.name}} hatte sich revanchiert.
    Diesmal hatte {{who.name}} gewonnen.
    Die Revanche war {{who.dat}} geglückt.
    {{who.name}} hatte die Scharte ausgewetzt.
    Damit hatte {{who.name}} die alte Rechnung beglichen.
  not-won not-lost: |
    Diesmal hatte {{who.name}} die Sache entschieden.
old-wound:
  by-foe: |
    {{who.name}} verdankte {{foe.dat}} eine Narbe an {{wound.dat}}.
    Die Narbe an {{who.owns}} {{wound.dat}} stammte von {{foe.dat}}.
    {{who.name}} spürte an {{wound.dat}} noch den letzten Kampf mit {{foe.dat}}.
  not-by-foe: |
    {{who.name}} trug eine alte Wunde an {{wound.dat}}.
