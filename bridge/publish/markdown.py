"""A recap as Markdown. The story is plain paragraphs, and the mechanics stand apart below it."""

import re
from dataclasses import replace
from pathlib import Path

from bridge.publish.layouts import lay_out
from bridge.publish.prose import Prose, with_prose
from bridge.story.formatting import Dialect
from bridge.story.recap import Recap, Section

# CommonMark's marks, then GitHub's and Obsidian's: tables, tags, maths, highlights, comments, emoji and bare links.
_MARKS = re.compile(r"[\\`*_\[\]<>|~#$^{}]|&(?=#?\w+;)|=(?==)|%(?=%)|:(?=//|[\w+-]+:)|(?<=www)\.|@(?=\w)")
_STARTS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])")


def escaped(text: str) -> str:
    """One line of Markdown that shows exactly this text."""
    return _STARTS_A_BLOCK.sub(r"\1\\\2", _MARKS.sub(r"\\\g<0>", " ".join(text.split())))


_DIALECT = Dialect(escaped, line_break="  \n")


def as_markdown(text: str) -> str:
    return _DIALECT.write(text.blocks) if isinstance(text, Prose) else escaped(text)


def to_markdown(recap: Recap, own_templates: Path | None = None) -> str:
    recap = replace(recap, sections=tuple(map(_with_rolls_of_duels_alone, recap.sections)))
    # A GM's copy of an earlier layout asks for `mechanics`.
    text = lay_out(
        "recap.md.j2", own_templates, recap.language, recap=with_prose(recap), text=as_markdown, mechanics=True
    )
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def _with_rolls_of_duels_alone(section: Section) -> Section:
    """A night has too many to list under its story, so they show only where they can be folded away."""
    if section.duel is not None:
        return section
    return replace(section, paragraphs=tuple(replace(each, mechanics=()) for each in section.paragraphs))
