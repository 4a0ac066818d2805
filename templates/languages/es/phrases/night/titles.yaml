# A night's title.

night.title.quest: |
  {{title}}
night.title.revival: |
  {{name.quien}} se niega a morir
  La noche en que volvió {{name.quien}}
night.title.death: |
  La muerte de {{name.quien}}
night.title.down: |
  Una mala noche para {{name.quien}}
  {{name.quien}} muerde el polvo
night.title.meeting:
  spoke: |
    Unas palabras con {{name.quien}}
    Lo que dijo {{name.quien}}
  always: |
    {{name.quien}} en {{place.lugar}}
  not-spoke: |
    Encuentro con {{name.quien}}

night.title:
  foe beaten lone: |
    El fin de {{foe.quien}}
    La caída de {{foe.quien}}
  foe place not-named not-resumed: |
    {{foe.quien}} de {{place.lugar}}
  foe place named not-beaten not-resumed: |
    {{foe.quien}} en {{place.lugar}}
  foe not-place not-beaten: |
    El combate contra {{foe.quien}}
    Frente a {{foe.quien}}
  foe not-place beaten not-lone: |
    La noche de {{foe.quien}}
    Adiós a {{foe.quien}}
  foe resumed not-beaten: |
    Todavía frente a {{foe.quien}}
  foe resumed beaten not-lone: |
    El final de {{foe.quien}}
  foe lost: |
    Derrota ante {{foe.quien}}
  fight place: |
    Combate en {{place.lugar}}
    Pelea en {{place.lugar}}
  fight not-place: |
    Armas en alto
    Hubo pelea
  place not-foe not-fight not-again: |
    Una jornada en {{place.lugar}}
  place not-foe not-fight not-again not-stayed: |
    Rumbo a {{place.lugar}}
  place not-foe not-fight again: |
    De vuelta en {{place.lugar}}
