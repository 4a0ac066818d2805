"""Recaps wait for the GM's OK after a restore, or damage, that may have lost a secret."""

from bridge.table.arrangement import ARRANGED
from bridge.table.backups import AFTER_A_RESTORE
from bridge.table.imports import IMPORT, OLD_WORLD
from bridge.table.night_index import RECAP_FACTS
from bridge.table.store import Record
from bridge.table.table import Table

DAMAGE = f"{RECAP_FACTS}damage"
"""The question about damage, and the fact that lists the records which it has named."""


def may_hold_secrets(record: Record) -> bool:
    """Besides the Cast and edits: which nights are no game or taken back, and a hidden character's other names."""
    return (
        record.kind in (ARRANGED, IMPORT, OLD_WORLD)
        or record.subject == "cast"
        or record.subject.endswith((":paragraphs", ":debrief"))
    )


def was_restored(table: Table) -> bool:
    return AFTER_A_RESTORE in table.questions or table.store.is_a_copy


def recaps_are_held(table: Table) -> bool:
    """It knows only of damage that has been met, so ask after reading the Cast and the edits."""
    seen = () if DAMAGE in table.questions else table.fact(DAMAGE) or ()
    return was_restored(table) or any(
        may_hold_secrets(it) for it in table.store.damaged(table.id) if it.seq not in seen
    )
