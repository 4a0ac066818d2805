"""One look over a table's nights, which sends what is due and asks what must be asked. Repeating it is harmless."""

import asyncio
import json
from contextlib import suppress
from functools import partial

from bridge.errors import BridgeError
from bridge.protocol.replies import Notice
from bridge.publish.campaign import exports
from bridge.publish.receipts import digest_of
from bridge.publish.settings import DESTINATIONS, Mode, Settings
from bridge.publish.webhook import Rejected, fingerprint
from bridge.server import troubles
from bridge.server.delivery import destinations, journal_index
from bridge.server.delivery.delivery import Delivery
from bridge.server.delivery.retries import next_try
from bridge.server.delivery.survey import Errand, survey
from bridge.server.hub import FAULT, Hub, log
from bridge.server.room import Room
from bridge.story.own_templates import OwnTemplates
from bridge.story.recap import Recap
from bridge.story.storyteller import Storyteller
from bridge.table.backups import RESTORED
from bridge.table.held_back import recaps_are_held
from bridge.table.store import StoreFailed, TableName
from bridge.table.table import now
from bridge.translatable import _, dated, joined, listed, noted

READ_FIRST = _("You can read and edit it first, on the bridge’s Campaign page.")
_PLACES = {"files": _("the recap folder"), "journal": _("the Journal"), "discord": _("Discord")}
_EXPORTS = {"site": _("The campaign’s site."), "vault": _("The campaign’s vault.")}


class _Held(Exception):
    """The GM must look at something before anything more is sent."""


class PublishPass:
    def __init__(self, hub: Hub, room: Room, settings: Settings, *, quiet: bool) -> None:
        self._hub, self._room, self._quiet = hub, room, quiet
        self._wishes = settings.of(room.table.name)
        self._folders = settings.folders_of(TableName(room.table.id, room.table.name), hub.folder)
        self._file_owners: dict[str, str] = {}
        self._recaps: dict[str, Recap] = {}
        """Those of the night in hand, by play."""
        self.templates = OwnTemplates(hub.store.templates)
        self.has_told = self._has_written_journal = False
        self.retry_at: int | None = None
        self.has_news = False

    async def run(self) -> None:
        found = await self._hub.tell(self._room, partial(survey, quiet=self._quiet), self.templates)
        self._file_owners = found.file_owners
        self.retry_at, self.has_news = found.waiting_until, found.waiting_until is not None
        try:
            self._check_for_damage()
            for errand in found.errands:
                await self._run_errand(errand)
            troubles.report_copies(self._hub, self._room, await self._hub.tell(self._room, self._update_exports))
            await self._update_journal_index()
        except _Held:
            self.has_news = True

    def _check_for_damage(self) -> None:
        troubles.report_damage(self._hub, self._room)
        if recaps_are_held(self._room.table):
            raise _Held

    def _update_exports(self, teller: Storyteller) -> list[str]:
        lines: list[str] = []
        for form in exports.FOLDERS:
            for setting in exports.exported_to(teller, form, self._folders.current):
                try:
                    behind = exports.keep_current(teller, form, self._folders[setting], setting, self._wishes.files)
                    lines += map(troubles.changed_file, behind)
                except StoreFailed:
                    raise
                except BridgeError as error:
                    lines.append(joined(" ", (_EXPORTS[form], str(error))))
        return lines

    async def _update_journal_index(self) -> None:
        """It begins with the next night that goes there, so an upgrade adds nothing to a world unasked."""
        is_wanted = self._has_written_journal or self._room.table.fact(journal_index.INDEX)
        if is_wanted and (due := await journal_index.next_index(self._hub, self._room, self.templates)):
            self._check_for_damage()
            with self._hub.changing(self._room) as table:
                journal_index.send_index(table, *due)

    async def _run_errand(self, errand: Errand) -> None:
        self._recaps, arrived = {}, []
        await asyncio.sleep(0)
        for destination in DESTINATIONS:
            async with self._room.delivering:
                if await self._attend(Delivery(self._hub, self._room, errand.night.key, destination), errand):
                    arrived.append(_PLACES[destination])
        if arrived and errand.recent:
            places = listed(arrived)
            self._room.send(
                Notice(
                    level="info", text=_("Duel Bridge sent {name} to {places}.", name=self._name(errand), places=places)
                )
            )

    async def _recap(self, errand: Errand, play: str) -> Recap:
        def tell(teller: Storyteller) -> Recap:
            night = errand.night if play == errand.night.play else teller.edition(errand.night.key, play)
            if night is None:
                raise Rejected(_("The version that was approved can no longer be read. Publish it again by hand."))
            teller.kept(night, now=True)
            return teller.night(night)

        if play not in self._recaps:
            self._recaps[play], self.has_told = await self._hub.tell(self._room, tell, self.templates), True
            self._check_for_damage()
        return self._recaps[play]

    def _name(self, errand: Errand) -> str:
        day, recap = errand.night.date, self._recaps.get(errand.night.play)
        name = _("the recap of {day}", day=dated(day, _("d MMMM")))
        return noted(name, _("“{title}”", title=recap.title) if recap else None)

    async def _attend(self, delivery: Delivery, errand: Errand) -> bool:
        """Whether new play has just arrived there."""
        receipt, was_there = delivery.receipt, delivery.receipt.there
        if delivery.take_answers():
            delivery.save()
        try:
            self._hear_from_foundry(delivery)
            await self._offer(delivery, errand)
            await self._follow_edits(delivery, errand)
            if receipt.posting is None and self._is_due(delivery):
                await self._send(delivery, errand)
        except (StoreFailed, _Held):
            raise
        except Exception as error:
            if not isinstance(error, BridgeError):
                log.error("A recap could not be published.", exc_info=error)
            if receipt.posting is None:
                self._failed(delivery, errand, error)
        if receipt.state == "failed" and receipt.retry_at:
            self.retry_at = min(receipt.retry_at, self.retry_at or receipt.retry_at)
        if receipt.posting is not None and not (receipt.state == "unsure" and delivery.is_asking_about_trouble):
            text = _(
                "Message {number} of {recap} was sent to Discord, but no receipt came back. "
                "Look in the channel: is it there?",
                number=receipt.posting + 1,
                recap=self._name(errand),
            )
            delivery.ask_about_trouble("unsure", text, there=_("It is there"), missing=_("It is missing: post it"))
        return receipt.state == "sent" and receipt.there != was_there and not receipt.tries

    def _hear_from_foundry(self, delivery: Delivery) -> None:
        table, receipt = self._room.table, delivery.receipt
        if done := receipt.effect and table.store.latest(table.id, "effect-done", receipt.effect):
            receipt.effect = None
            if (problem := json.loads(done.body)["problem"]) and receipt.state == "sent":
                receipt.behind = True
                raise BridgeError(_("Foundry said: {problem}", problem=problem))
            receipt.tries = 0
            delivery.save()

    async def _offer(self, delivery: Delivery, errand: Errand) -> None:
        """New play needs approval, as the settings say."""
        receipt, mode, play = delivery.receipt, self._mode(delivery, errand), errand.night.play
        too_old = receipt.state == "new" and not errand.recent and (delivery.destination, mode) != ("files", "auto")
        is_new = errand.is_news_to(receipt)
        if receipt.state == "failed" and mode == "off" and not (receipt.by_hand or receipt.has_a_copy):
            delivery.give_up()
        elif receipt.approval and mode != "ask":
            delivery.approve(play if is_new else receipt.offered) if mode == "auto" else delivery.decline()
        elif not is_new:
            return
        elif mode == "off" or (too_old and not receipt.approval):
            delivery.decline()
        else:
            await self._offer_afresh(delivery, errand)
        delivery.save()

    async def _offer_afresh(self, delivery: Delivery, errand: Errand) -> None:
        receipt, play = delivery.receipt, errand.night.play
        recap, receipt.offered = await self._recap(errand, play), play
        if receipt.state == "sent" and receipt.told == digest_of(recap):
            # Chatter often leaves a recap word for word as it was.
            receipt.approved, receipt.there, receipt.approval = play, play, None
        elif any(recap.paragraphs) or receipt.has_a_copy:
            self.has_news, place, name = True, _PLACES[delivery.destination], self._name(errand)
            if self._mode(delivery, errand) == "auto":
                delivery.approve(play)
            elif receipt.has_a_copy:
                text = _("The night went on. Update {recap} in {place}?", recap=name, place=place)
                delivery.ask_approval(joined(" ", (text, READ_FIRST)), send=_("Update it"), skip=_("Not this one"))
            else:
                text = _("Send {recap} to {place}?", recap=name, place=place)
                delivery.ask_approval(joined(" ", (text, READ_FIRST)), send=_("Send it"), skip=_("Not this one"))

    async def _follow_edits(self, delivery: Delivery, errand: Errand) -> None:
        """The GM's edits and Cast reach whichever version is there, and need no approval."""
        receipt = delivery.receipt
        if receipt.owed and receipt.state in ("sent", "skipped") and self._is_back_in_reach(delivery):
            delivery.move_to("due")
        if not receipt.has_a_copy or receipt.revision == errand.revision or receipt.state == "due":
            return
        told = None
        with suppress(Rejected):
            told = digest_of(await self._recap(errand, receipt.approved))
        if told != receipt.told:
            if told and receipt.state in ("sent", "skipped") and not self._is_out_of_reach(delivery):
                delivery.move_to("due")
            else:
                receipt.behind, receipt.owed = True, bool(told) and self._is_out_of_reach(delivery)
                troubles.report_copies(self._hub, self._room, [self._copy(delivery, errand)])
        receipt.revision = errand.revision
        delivery.save()

    def _copy(self, delivery: Delivery, errand: Errand) -> str:
        name, place = self._name(errand), _PLACES[delivery.destination]
        return _("The copy of {recap} in {place}, which the bridge can’t reach.", recap=name, place=place)

    def _is_out_of_reach(self, delivery: Delivery) -> bool:
        """Only the webhook that posted a message can edit it."""
        return bool(delivery.receipt.posts) and delivery.receipt.webhook != fingerprint(self._wishes.discord_webhook)

    def _is_back_in_reach(self, delivery: Delivery) -> bool:
        receipt = delivery.receipt
        if delivery.destination == "files":
            return any(
                it.told != receipt.told and it.is_in(self._folders[each]) for each, it in receipt.folders.items()
            )
        return not self._is_out_of_reach(delivery)

    def _mode(self, delivery: Delivery, errand: Errand) -> Mode:
        mode = self._wishes.mode(delivery.destination)
        # A backup doesn't know what was posted after it was made.
        may_be_there = errand.night.start < (self._room.table.fact(RESTORED) or 0) and not delivery.receipt.has_a_copy
        return "ask" if (delivery.destination, mode) == ("discord", "auto") and may_be_there else mode

    def _is_due(self, delivery: Delivery) -> bool:
        receipt = delivery.receipt
        if receipt.state != "failed":
            return receipt.state == "due"
        webhook = fingerprint(self._wishes.discord_webhook)
        has_new_webhook = delivery.destination == "discord" and webhook not in ("", receipt.webhook)
        return has_new_webhook or (receipt.retry_at is not None and receipt.retry_at <= now())

    async def _send(self, delivery: Delivery, errand: Errand) -> None:
        receipt, night = delivery.receipt, errand.night
        receipt.approved = receipt.approved or night.play
        recap, receipt.revision = await self._recap(errand, receipt.approved), errand.revision
        if why := self._why_a_second_post(delivery, self._name(errand)):
            text = _("{why} Post it afresh? The first copy stays until you delete it.", why=why)
            delivery.ask_about_trouble("unsure", text, afresh=_("Post it afresh"), skip=_("Leave it"))
            return
        told = digest_of(recap)
        is_a_correction = receipt.there == receipt.approved and receipt.told != told
        if delivery.destination == "files":
            write = partial(destinations.to_files, receipt, night, recap, self.templates, self._folders)
            missed = await asyncio.to_thread(write, self._file_owners)
        elif delivery.destination == "journal":
            await destinations.to_journal(delivery, night, recap, self.templates)
            missed, self._has_written_journal = [], True
        else:
            await destinations.to_discord_channel(delivery, recap, self.templates, self._wishes.discord_webhook)
            missed = [self._copy(delivery, errand)] if receipt.behind or (receipt.abandoned and is_a_correction) else []
        receipt.there, receipt.told, receipt.by_hand = receipt.approved, told, False
        receipt.language = recap.language
        # Foundry has yet to say whether it could write the Journal.
        receipt.tries = receipt.tries if delivery.destination == "journal" else 0
        troubles.report_copies(self._hub, self._room, missed)
        delivery.move_to("sent")
        delivery.save()

    def _why_a_second_post(self, delivery: Delivery, name: str) -> str | None:
        receipt = delivery.receipt
        if self._is_out_of_reach(delivery) and self._wishes.discord_webhook:
            return _("Another webhook posted {recap}, so the new one cannot update it.", recap=name)
        if receipt.by_hand and any(post.id is None for post in receipt.posts.values()):
            return _("Discord gave no receipt for part of {recap}, so the bridge cannot update it.", recap=name)
        return None

    def _failed(self, delivery: Delivery, errand: Errand, error: Exception) -> None:
        receipt = delivery.receipt
        receipt.tries += 1
        problem = str(error) if isinstance(error, BridgeError) else FAULT
        receipt.retry_at = next_try(receipt.tries, error)
        name, place = self._name(errand), _PLACES[delivery.destination]
        text = _("Duel Bridge could not send {recap} to {place}.", recap=name, place=place)
        text = joined(" ", (text, problem, _("It will keep trying.") if receipt.retry_at else None))
        delivery.ask_about_trouble("failed", text, send=_("Try again now"), skip=_("Give up"))
