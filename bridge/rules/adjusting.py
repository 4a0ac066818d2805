"""The GM sets a character's counters and conditions, under any rule set."""

from bridge.errors import Refusal, near_miss, suggest
from bridge.models import bounds_of, tidy_key, tidy_word
from bridge.rules.ruleset import RuleSet
from bridge.rules.ruling import Ruling, S
from bridge.translatable import _


def adjust(rules: RuleSet[S], ruling: Ruling[S], who: str, key: str, value: object) -> None:
    fighter = ruling.state.fighters[who]
    if tidy_key(key) in fighter.counters:
        if not isinstance(value, int):
            raise Refusal("bad-move", _("'{key}' must be a whole number.", key=key))
        _set_counter(ruling, who, tidy_key(key), value)
    elif tidy_key(key) == "conditions" and isinstance(value, list | str):
        wanted = {tidy_word(condition) for condition in ([value] if isinstance(value, str) else value)}
        for unknown in sorted(wanted - rules.conditions - fighter.conditions):
            if meant := near_miss(unknown, rules.conditions):
                raise Refusal(
                    "unknown-condition",
                    _("There is no condition '{unknown}'. Did you mean '{meant}'?", unknown=unknown, meant=meant),
                )
            warn_of_condition(rules, ruling, who, unknown)
        for condition in sorted(wanted ^ fighter.conditions):
            ruling.condition(who, condition, condition in wanted, "gm")
    elif tidy_word(key) in rules.conditions | fighter.conditions:
        if value not in (True, False):
            raise Refusal("bad-move", _("'{key}' must be true or false.", key=key))
        ruling.condition(who, tidy_word(key), bool(value), "gm")
    else:
        rules.adjust(ruling, who, tidy_key(key), value)


def _set_counter(ruling: Ruling[S], who: str, counter: str, value: int) -> None:
    """Holds the GM to the same bounds as the sheet, so that no threshold falls to 0."""
    field = type(ruling.state.fighters[who].sheet).model_fields.get(counter)
    least, most = bounds_of(field, 0, 999)
    if not least <= value <= most:
        raise Refusal(
            "bad-move",
            _(
                "{counter} must be from {least} to {most}.",
                counter=_(counter.replace("_", " ").capitalize()),
                least=least,
                most=most,
            ),
        )
    ruling.set(who, counter, int(value), "gm")


def warn_of_condition(rules: RuleSet[S], ruling: Ruling[S], who: str, condition: str) -> None:
    name = ruling.state.fighters[who].name
    ruling.warn(
        _(
            "{name} is '{condition}', which these rules give no effect. {hint}",
            name=name,
            condition=condition,
            hint=suggest(condition, rules.conditions),
        )
    )
