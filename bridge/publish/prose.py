"""A paragraph as a layout is given it: one text, which brings its lead and the GM's formatting along."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Self

from markupsafe import Markup, escape

from bridge.story.formatting import Block, Blocks, Run, unformatted
from bridge.story.recap import Paragraph, Recap, Section

_TAGS = {"paragraph": "p", "blockquote": "blockquote", "bullet_list": "ul", "ordered_list": "ol", "list_item": "li"}


class Prose(str):
    """Plain text to all but a layout's `text()` and `prose()`, so that any copy of a layout shows the formatting."""

    blocks: Blocks

    def __new__(cls, text: str, blocks: Blocks = ()) -> Self:
        prose = super().__new__(cls, text)
        prose.blocks = blocks or unformatted(" ".join(text.split()))
        return prose


def blocks_of(text: str) -> Blocks:
    return (text if isinstance(text, Prose) else Prose(text)).blocks


def with_lead(paragraph: Paragraph) -> Prose:
    """A speaker's name, which ends in a colon, is in italics. Any other lead is bold."""
    prose, lead = Prose(paragraph.text, paragraph.formatted), " ".join(paragraph.lead.split())
    if not lead:
        return prose
    blocks = prose.blocks if prose.blocks and prose.blocks[0].runs else (Block(), *prose.blocks)
    first = Run(lead, bold=not lead.endswith(":"), italic=lead.endswith(":"))
    return Prose(f"{lead} {prose}", (Block(runs=(first, Run(" "), *blocks[0].runs)), *blocks[1:]))


def with_prose(recap: Recap) -> Recap:
    """Each stage of a duel becomes a section, so that any copy of a layout shows its heading."""
    if any(isinstance(each.text, Prose) for each in recap.paragraphs):
        return recap
    return replace(recap, sections=tuple(part for section in recap.sections for part in _by_stage(section)))


def _by_stage(section: Section) -> Iterator[Section]:
    part = replace(section, paragraphs=(), chart=None, tables=())
    for each in section.paragraphs:
        if each.heading:
            yield part
            part = replace(part, heading=each.heading, paragraphs=(), inner=bool(section.heading))
        part = replace(part, paragraphs=(*part.paragraphs, replace(each, text=with_lead(each))))
    yield replace(part, chart=section.chart, tables=section.tables)


def as_html(text: str, escaped: Callable[[str], Markup] = escape) -> Markup:
    def run(it: Run) -> str:
        html = "<br>".join(map(escaped, it.text.split("\n")))
        html = f"<em>{html}</em>" if it.italic else html
        html = f"<strong>{html}</strong>" if it.bold else html
        kind = 'rel="noopener noreferrer"' if ":" in it.link else 'class="name"'
        return f'<a href="{escape(it.link)}" {kind}>{html}</a>' if it.link else html

    def block(it: Block) -> str:
        tag, start = _TAGS[it.kind], f' start="{it.start}"' if it.start != 1 else ""
        runs, within = it.runs, it.blocks
        if it.kind == "list_item" and within and within[0].runs:
            runs, within = within[0].runs, within[1:]
        return f"<{tag}{start}>{''.join(map(run, runs))}{''.join(map(block, within))}</{tag}>"

    return Markup("".join(map(block, blocks_of(text))))
