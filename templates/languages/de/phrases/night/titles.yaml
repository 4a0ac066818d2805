# A night's title.

night.title.quest: |
  {{title}}
night.title.revival: |
  {{name}} will nicht sterben
  Wie {{name}} zurückkam
night.title.death: |
  {{name.owns}} der Tod
night.title.down: |
  Ein harter Abend für {{name.akk}}
  {{name}} geht zu Boden
night.title.meeting:
  spoke: |
    Ein Wort mit {{name.dat}}
    Was {{name}} zu sagen hatte
  always: |
    {{name}} {{place.wo}}
  not-spoke: |
    Begegnung mit {{name.dat}}

night.title:
  foe beaten lone: |
    {{foe.owns}} das Ende
    {{foe.owns}} der letzte Kampf
  foe place not-named not-resumed: |
    {{foe}} {{place.wo}}
  foe place named not-beaten not-resumed: |
    {{foe}} {{place.wo}}
  foe not-place not-beaten: |
    Der Kampf gegen {{foe.akk}}
    Auge in Auge mit {{foe.dat}}
    Ärger mit {{foe.dat}}
  foe not-place beaten not-lone: |
    Schluss mit {{foe.dat}}
    Der Sieg über {{foe.akk}}
  foe resumed not-beaten: |
    Noch immer gegen {{foe.akk}}
  foe resumed beaten not-lone: |
    {{foe.owns}} das Ende
  foe lost: |
    Geschlagen von {{foe.dat}}
  fight place: |
    Der Kampf {{place.wo}}
    Gefecht {{place.wo}}
  fight not-place: |
    Mit gezogenen Waffen
    Es kam zum Kampf
    Die Waffen sprechen
  place not-foe not-fight not-again: |
    Ein Abend {{place.wo}}
  place not-foe not-fight not-again not-stayed: |
    Weiter {{place.wohin}}
  place not-foe not-fight again: |
    Wieder {{place.wo}}
