"""`simulate`: is this a fair fight, how long will it take, and what would even it?"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bridge.cli.common import DEFAULT_DATA, Data, progress_bar, warn
from bridge.cli.play import ScriptPath, refereed
from bridge.cli.saving import write_file
from bridge.translatable import listed

if TYPE_CHECKING:
    from bridge.rules.duel import Duel
    from bridge.simulate import Advice, Outlook

_BAR_WIDTH = 40
_VERDICTS = {
    "even": "It is about even already.",
    "uneven": "No single change was found that would even it.",
    "no-winner": "Nobody wins it, so there is nothing to even.",
    "over": "It is over, so there is nothing to even.",
}


def simulate(
    path: ScriptPath,
    count: Annotated[int, typer.Option("-n", min=1, max=1_000_000, help="How many times to play it.")] = 500,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep each run as a script.")] = None,
    advises: Annotated[
        bool, typer.Option("--advice/--no-advice", help="Look for the changes that would even it. It takes longer.")
    ] = True,
    data: Data = DEFAULT_DATA,
) -> None:
    """Play a duel out many times from where its script stops, and show the chances and what would even them."""
    import yaml

    from bridge.simulate import Outlook, advise, runs, script_of

    _, start = refereed(path, data)
    if start.state.ending:
        warn(
            "The script plays this duel to its end, so every run is the same. Take out its last moves, or all of them."
        )
    outlook, seed = Outlook(), (start.setup.seed or 0) if seed is None else seed
    with progress_bar("Duelling") as show:
        for duel in runs(start, count, seed):
            outlook.add(duel)
            if save:
                text = yaml.safe_dump(
                    script_of(duel), sort_keys=False, default_flow_style=None, allow_unicode=True, width=120
                )
                write_file(save / f"run-{outlook.runs:0{len(str(count))}}.yaml", text)
            show(outlook.runs, count)
    odds = outlook.odds(start)
    if not as_json:
        print(_report(start, outlook, odds), flush=True)
    advice = None
    if advises:
        with progress_bar("Trying changes") as show:
            advice = advise(start, outlook, seed, lambda done: show(round(100 * done), 100))
    if as_json:
        print(_as_json(outlook, odds, advice))
    elif advice:
        print("", *_advice_lines(advice, odds), sep="\n")
        if any(change["who"] for change in advice.changes) and all(each.stock for each in start.setup.duelists):
            print("With the new figure, give every duelist `stock: true`, which keeps all their others as they are.")


def _as_json(outlook: "Outlook", odds: dict[str, Any], advice: "Advice | None") -> str:
    margins = {who: round(outlook.margin(wins), 4) for who, wins in outlook.wins.items()}
    counts = {"wins": outlook.wins, "endings": outlook.endings, "rolls": dict(sorted(outlook.lengths.items()))}
    pictured = {"odds": odds, "advice": advice and asdict(advice)}
    return json.dumps({"runs": outlook.runs, **counts, "margins": margins, **pictured}, ensure_ascii=False, indent=2)


def _report(start: "Duel", outlook: "Outlook", odds: dict[str, Any]) -> str:
    from bridge.rules.setup import told_apart
    from bridge.simulate.outlook import chance_in

    names, rolls, rounds = told_apart(start.setup.characters), odds["length"]["rolls"], odds["length"]["rounds"]
    winners = outlook.wins.most_common() if outlook.wins.total() else []
    has_teams = len(odds["sides"]) < len(outlook.wins)
    tables = {
        "Chance to win": [(names[who], chance_in(wins, outlook.runs)) for who, wins in winners],
        "Chance to win, by side": [(_side(side), side) for side in odds["sides"] if has_teams],
        "Endings": [(ending, chance_in(count, outlook.runs)) for ending, count in outlook.endings.most_common()],
        "Ends in": [("sudden death" if it["sudden_death"] else f"stage {it['stage']}", it) for it in odds["stages"]],
        f"Chance to be maimed: {odds['maimed_means']}": [(pc["name"], pc) for pc in odds["maimed"]],
    }
    width = max(len(label) for rows in tables.values() for label, _ in rows)
    lines = [f"{start.rules.title}, played {outlook.runs} times. Margins are at 95% confidence."]
    for title, rows in tables.items():
        if rows:
            lines += [
                "",
                title,
                *(f"  {label:<{width}}  {it['chance']:4.0%} ± {it['margin']:.0%}" for label, it in rows),
            ]
    lines += ["", f"Length: usually about {rolls['usual']} rolls", *_histogram(rolls["bars"])]
    if rounds:
        lines.append(
            f"Rounds: usually {rounds['usual']}, and from {rounds['low']} to {rounds['high']} four times in five"
        )
    return "\n".join(lines)


def _histogram(bars: list[dict[str, int]]) -> Iterator[str]:
    tallest = max(bar["runs"] for bar in bars)
    for bar in bars:
        label = f"{bar['from']}-{bar['to']}" if bar["to"] > bar["from"] else bar["from"]
        yield f"  {label:>7}  {'█' * -(-bar['runs'] * _BAR_WIDTH // tallest)} {bar['runs']}"


def _advice_lines(advice: "Advice", odds: dict[str, Any]) -> Iterator[str]:
    yield "To even it, make one of these changes" if advice.changes else _VERDICTS[advice.verdict]
    for change in advice.changes:
        what = f"{change['name']}’s {change['label']}" if change["who"] else f"The option “{change['label']}”"
        to, was = _setting(change["to"]), _setting(change["was"])
        becomes = f"set to {to}" if change["was"] is None else f"{to} instead of {was}"
        shown = [change["side"]] if len(odds["sides"]) == 2 else range(len(odds["sides"]))
        yield f"  {what} {becomes}: {', '.join(_wins(odds['sides'][side], change['sides'][side]) for side in shown)}"


def _wins(side: dict[str, Any], share: dict[str, float]) -> str:
    return f"{_side(side)} {'win' if side['names'][1:] else 'wins'} {share['chance']:.0%} ± {share['margin']:.0%}"


def _side(side: dict[str, Any]) -> str:
    return listed(side["names"])


def _setting(value: object) -> str:
    return "on" if value is True else "off" if value is False else str(value)
