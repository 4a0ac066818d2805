# The attempts that were passed over, if they put {{who}} ahead, or with "behind" brought them back.
fold.gain:
  first standing: |
    {{foe.name}} kam schlecht in den Kampf und musste [Schritt um Schritt|Meter um Meter] zurückweichen.
    Noch ehe {{foe.name}} richtig stand, hatte {{who.name}} die Mitte [besetzt|erobert] und gab sie nicht mehr her.
    In der ersten Minute ließ {{who.name}} {{foe.dat}} [keinen Platz|keine Zeit], um festen Stand zu finden.
  not-first not-behind standing: |
    Dann wurden {{foe.dat}} die Beine schwer, und es ging [nur noch|immer öfter] rückwärts.
    {{foe.name}} geriet zuerst außer Atem, und {{who.name}} ließ keine Pause zu.
    Nach und nach nahm {{who.name}} {{foe.dat}} den Raum, bis kaum noch ein Schritt davon übrig war.
  behind standing: |
    Doch {{foe.name}} hatte sich [verausgabt|übernommen], und {{who.name}} holte sich den verlorenen Boden Schritt für Schritt zurück.
    Dabei blieb es nicht. Bald gingen {{foe.dat}} Luft und Platz aus.
    Dann bekam {{who.name}} die zweite Luft, und nun musste {{foe.name}} [rückwärts gehen|zurückweichen].
  not-standing: |
    Im Gerangel bekam vor allem {{foe.name}} [die Stöße|die Püffe] ab.
