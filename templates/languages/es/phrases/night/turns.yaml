# The sentences that a fight's blows stand in. {{did}} is the blow, from blows.yaml or spells.yaml.

night.same:
  not-last-foe not-turned: |
    Luego {{who}} {{did}}.
    Después {{who}} {{did}}.
    [Más tarde|Poco después], {{who}} {{did}}.

night.back-up: |
  De vuelta en la pelea, {{who}} {{did}}.
  Otra vez en pie, {{who}} {{did}}.
  {{who}} se levantó y {{did}}.

night.threat:
  after-ours: |
    Pero {{who}} {{did}}.
    En el otro bando, {{who}} {{did}}.
  always: |
    {{who}} {{did}}.

night.peak:
  turned: |
    El combate dio un vuelco cuando {{who}} {{did}}.
    Todo cambió cuando {{who}} {{did}}.
    El grupo se rehízo: {{who.name}} {{did}}.
  slow-start not-turned: |
    {{who.name}}, que venía de fallar, {{did}}.
    Tras un mal comienzo, {{who}} {{did}}.
  revenge not-turned not-slow-start: |
    {{who}} se tomó la revancha: {{did}}.
    Pese al golpe recibido, {{who}} {{did}}.
  after-theirs not-turned not-slow-start not-revenge: |
    Pero {{who}} {{did}}.
    Entonces {{who}} {{did}}.
    A su vez, {{who}} {{did}}.
  not-after-theirs not-turned not-slow-start not-revenge: |
    {{who}} {{did}}.

night.felling:
  last-foe: |
    [Por fin|Al final], {{who}} {{did}}.
    Por último, {{who}} {{did}}.
  slow-start not-last-foe: |
    {{who.name}}, que venía de fallar, {{did}}.
  revenge not-last-foe: |
    {{who}} se tomó la revancha: {{did}}.
  not-last-foe: |
    {{who}} {{did}}.
  not-last-foe not-after-arrival: |
    Entonces {{who}} {{did}}.

night.rescue: |
  {{who}} {{did}}.
  Por suerte, {{who}} {{did}}.

night.moment:
  not-paired: |
    {{who}} {{did}}.
  not-paired not-arrives not-after-arrival not-involved: |
    [Mientras tanto|Entretanto], {{who}} {{did}}.
    Por su parte, {{who.name}} {{did}}.
  paired not-unequal: |
    {{who}} {{did}}, y {{other.name}} {{also}}.
    {{who}} {{did}}; {{other.name}}, por su parte, {{also}}.
  unequal: |
    {{who}} {{did}}, mientras que {{other.name}} {{also}}.

night.exchange:
  always: |
    {{who}} {{did}}.
  not-after-arrival not-often: |
    Luego {{who}} {{did}}.
