"""Tries the GM's own templates, so that a mistake isn't first met on game night."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bridge.arenas import Arenas
from bridge.errors import BridgeError
from bridge.publish.discord import short_post, to_discord
from bridge.publish.foundry import journal_html
from bridge.publish.html import to_html
from bridge.publish.layouts import SHIPPED, check_layout, has_own
from bridge.publish.markdown import to_markdown
from bridge.story.group_by import grouped
from bridge.story.languages import language_of
from bridge.story.own_templates import OwnTemplates
from bridge.story.recap import Chart, ChartMark, Grid, Paragraph, Recap, Section
from bridge.story.write.phrases import PASSED_OVER
from bridge.translatable import _, counted, listed

_SAMPLE = Recap(
    "A title",
    (
        Section(
            "A heading",
            (Paragraph("1", "A paragraph.", mechanics=("A roll.",)),),
            (Grid("A table", ("One", "Two"), (("1", "2"),)),),
            Chart(("One", "Two"), ((1, 0.5), (1, 0)), (ChartMark(1, "A shift", "shift"),)),
            duel="",
        ),
    ),
    "A subtitle",
)


def template_faults(folder: Path) -> list[str]:
    if not folder.is_dir():
        return []
    own, arenas = OwnTemplates(folder), Arenas(folder)
    own.use(lambda folder: language_of(own_templates=folder).phrases)
    for layout in (to_markdown, to_html, journal_html, to_discord, short_post):
        own.use(partial(layout, _SAMPLE))
    for path in sorted(SHIPPED.glob("*.j2")):
        if has_own(path.name, folder):
            own.use(partial(check_layout, path.name))
    for name, path in arenas.files().items():
        try:
            if path.is_relative_to(folder):
                arenas.get(name)
        except BridgeError as error:
            own.faults.append(str(error))
    try:
        arenas.palette()
    except BridgeError as error:
        own.faults.append(str(error))
    return [*own.faults, *_unread(folder)]


def passed_over(folder: Path) -> Iterator[str]:
    """The GM's phrases for what the story no longer tells. They are no mistake, and the rest are in use."""
    phrases = OwnTemplates(folder).use(lambda own: language_of(own_templates=own).phrases).get(PASSED_OVER, ())
    for (file, slot), own in grouped(phrases, lambda phrase: (phrase.source[0].name, phrase.slot)).items():
        numbers = ", ".join(str(phrase.line) for phrase in own)
        lines = counted("line {numbers}", "lines {numbers}", len(own), numbers=numbers)
        yield _(
            "{file}, {lines}: passed over. The story no longer has '{slot}', or a fact or value used there.",
            file=file,
            lines=lines,
            slot=slot,
        )


def _unread(folder: Path) -> Iterator[str]:
    """Notepad adds `.txt` to a name, and Windows hides it."""
    layouts = [path.name for path in SHIPPED.iterdir()]
    for path in sorted(path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".")):
        top, *below = path.relative_to(folder).parts
        name = path.name.casefold()
        meant = name.removesuffix(".txt")
        is_yaml = meant.endswith((".yaml", ".yml"))
        if top == "palette.yaml":
            continue
        if top.casefold() not in ("phrases", "arenas", "layouts") or not below:
            if is_yaml or meant in layouts:
                homes = [str(folder / name) for name in (("phrases", "arenas") if is_yaml else ("layouts",))]
                yield _(
                    "{path} is not read there. Move it into {folders}.", path=path, folders=listed(homes, either=True)
                )
        elif name != meant and (is_yaml or meant in layouts):
            yield _(
                "{path} is not read, because its name ends in .txt. Rename it to {stem}.", path=path, stem=path.stem
            )
        elif name != meant and top.casefold() != "layouts":
            yield _(
                "{path} is not read. If it holds {top}, rename it to {stem}.yaml.", path=path, top=top, stem=path.stem
            )
        elif f"{name}.j2" in layouts:
            yield _("{path} is not read. Rename it to {name}.j2.", path=path, name=name)
