# The sentences that a fight's blows stand in. After "dann" the verb comes first, so {{did}} is split around its subject.

night.same:
  not-last-foe not-turned: |
    Dann {{did.verb}} {{who}}{{did.rest}}.
    Danach {{did.verb}} {{who}}{{did.rest}}.
    Später {{did.verb}} {{who}}{{did.rest}}.
    {{who}} [machte weiter|legte nach] und {{did}}.
    Außerdem {{did.verb}} {{who}}{{did.rest}}.

night.back-up: |
  Wieder auf den Beinen, {{did.verb}} {{who}}{{did.rest}}.
  {{who}} kam wieder hoch und {{did}}.
  {{who}} rappelte sich auf und {{did}}.

night.threat:
  after-ours: |
    Doch {{who}} {{did}}.
    Auf der Gegenseite {{did.verb}} {{who}}{{did.rest}}.
    Im Gegenzug {{did.verb}} {{who}}{{did.rest}}.
  always: |
    {{who}} {{did}}.

night.peak:
  turned: |
    Dann wendete sich das Blatt. {{who}} {{did}}.
    Doch die Gruppe fing sich. {{who}} {{did}}.
  slow-start not-turned: |
    Nach einigen Fehlschlägen {{did.verb}} {{who}}{{did.rest}}.
    Nach schwachem Beginn {{did.verb}} {{who}}{{did.rest}}.
    Nach einer Pechsträhne {{did.verb}} {{who}}{{did.rest}}.
  revenge not-turned not-slow-start: |
    {{who}} [hatte noch eine Rechnung offen|revanchierte sich] und {{did}}.
    Noch angeschlagen, {{did.verb}} {{who}}{{did.rest}}.
  after-theirs not-turned not-slow-start not-revenge: |
    Doch {{who}} {{did}}.
    Dann {{did.verb}} {{who}}{{did.rest}}.
    Aufseiten der Gruppe {{did.verb}} {{who}}{{did.rest}}.
  not-after-theirs not-turned not-slow-start not-revenge: |
    {{who}} {{did}}.
  after-theirs not-turned not-slow-start not-revenge not-great: |
    {{who}} hielt dagegen und {{did}}.
  turned not-great: |
    {{who}} brachte die Wende und {{did}}.

night.felling:
  last-foe: |
    [Endlich|Schließlich] {{did.verb}} {{who}}{{did.rest}}.
    Zuletzt {{did.verb}} {{who}}{{did.rest}}.
    Zu guter Letzt {{did.verb}} {{who}}{{did.rest}}.
  slow-start not-last-foe: |
    Nach einigen Fehlschlägen {{did.verb}} {{who}}{{did.rest}}.
  revenge not-last-foe: |
    {{who}} [hatte noch eine Rechnung offen|revanchierte sich] und {{did}}.
  not-last-foe: |
    {{who}} {{did}}.
  not-last-foe not-after-arrival: |
    Dann {{did.verb}} {{who}}{{did.rest}}.

night.rescue: |
  {{who}} {{did}}.
  Zum Glück {{did.verb}} {{who}}{{did.rest}}.

night.moment:
  not-paired: |
    {{who}} {{did}}.
  not-paired not-arrives not-after-arrival not-involved: |
    [Unterdessen|Inzwischen|Währenddessen] {{did.verb}} {{who}}{{did.rest}}.
  paired not-unequal: |
    {{who}} {{did}}, und {{other}} {{also}}.
    {{who}} {{did}}. Derweil {{also.verb}} {{other}}{{also.rest}}.
    {{who}} {{did}}, {{other}} {{also}}.
  unequal: |
    {{who}} {{did}}, {{other}} dagegen {{also}}.

night.exchange:
  always: |
    {{who}} {{did}}.
  not-after-arrival not-often: |
    Dann {{did.verb}} {{who}}{{did.rest}}.
