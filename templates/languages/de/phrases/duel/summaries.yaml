# The attempts that were passed over, if they put {{who}} ahead, or with "behind" brought them back.
fold.gain:
  first standing: |
    {{foe.name}} kam schlecht in den Kampf und musste [Schritt um Schritt|Meter um Meter] zurückweichen.
    Noch ehe {{foe.name}} richtig stand, hatte {{who.name}} die Mitte [besetzt|erobert] und gab sie nicht mehr her.
    Anfangs fand {{foe.name}} kaum festen Stand, so sehr drängte {{who.name}}.
    Die ersten Gänge entschied {{who.name}} für sich.
    Zu Beginn bestimmte {{who.name}} das Tempo, und {{foe.name}} kam kaum hinterher.
  not-first not-behind standing: |
    Dann wurden {{foe.dat}} die Beine schwer, und es ging [nur noch|immer öfter] rückwärts.
    {{foe.name}} geriet zuerst außer Atem, und {{who.name}} ließ keine Pause zu.
    Nach und nach gewann {{who.name}} die Oberhand.
    Mit der Zeit häuften sich bei {{foe.dat}} die Fehler, und {{who.name}} nutzte fast jeden.
  behind standing: |
    Doch {{foe.name}} hatte sich [verausgabt|übernommen], und {{who.name}} holte sich den verlorenen Boden Schritt für Schritt zurück.
    Doch allmählich ging {{foe.dat}} die Luft aus, und {{who.name}} holte auf.
    Mühsam kämpfte sich {{who.name}} wieder heran.
    Dann bekam {{who.name}} die zweite Luft, und nun musste {{foe.name}} [rückwärts gehen|zurückweichen].
  not-standing: |
    Im Gerangel bekam vor allem {{foe.name}} [die Stöße|die Schläge] ab.
