"""The nights that have gone to one destination, which are all that the campaign there may tell of."""

from collections.abc import Iterator, Sequence

from bridge.models import digest
from bridge.publish.receipts import read_receipt
from bridge.publish.settings import Destination
from bridge.story.stored import topic
from bridge.story.storyteller import Storyteller
from bridge.table.nights import NightEntry


def revision_of(teller: Storyteller, nights: Sequence[NightEntry]) -> str:
    """It is stored, so the way that it is made must not change."""
    return digest("".join(map(teller.revision, nights)))


def sent_nights(
    teller: Storyteller, destination: Destination | None, asked: Sequence[tuple[str, str]] = ()
) -> list[NightEntry]:
    """Each of the table's nights as it last stood when it was sent there, or `asked` for."""
    receipt_at = teller.past.read_each("fact", topic("*", destination or "nowhere"), read_receipt)
    wanted = dict(asked)

    def editions(night: NightEntry) -> Iterator[NightEntry]:
        for key in night.keys:
            receipt = receipt_at(topic(key, destination)) if destination else None
            plays = {receipt.there if receipt else None, wanted.get(key)}
            for play in filter(None, {night.play} & plays or plays):
                if edition := teller.edition(key, play):
                    yield edition

    latest = (max(editions(night), key=lambda it: (it == night, it.end), default=None) for night in teller.nights)
    return list(filter(None, latest))
