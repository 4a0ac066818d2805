"""An invented world on disk, with settings and tokens, and what each audience is told of it."""

import json
from dataclasses import astuple

from bridge.chronicle import Action, Cast, rebuild
from bridge.foundry.chat_reader import read_deeds
from bridge.foundry.worlds import open_chat
from bridge.story.storyteller import Storyteller, Style
from bridge.table.past import Past
from tests.foundry.chatter import HEROES, OSK, WREN, Chatter, Who
from tests.foundry.worlds.on_disk import USERS, save_world
from tests.support.telling import NO_TEMPLATES

COUNTESS = Who("Vampire Countess", "aCountess", "tCountess")


class GuardedWorld:
    def __init__(self, folder):
        self.folder, self.chat = folder, Chatter()
        self.manifest = {"system": "dnd5e", "systemVersion": "5.1.0"}
        self.sheet = {"_id": COUNTESS.actor, "name": COUNTESS.name, "type": "npc"}
        self.token = {"_id": COUNTESS.token, "name": COUNTESS.name, "actorId": COUNTESS.actor}
        heroes = [{"_id": it.actor, "name": it.name, "type": "character", "ownership": {it.user: 3}} for it in HEROES]
        self.stores = {
            "messages": self.chat.documents,
            "users": list(USERS),
            "actors": [*heroes, self.sheet],
            "scenes": [{"_id": "s1", "name": "Crypt", "tokens": [self.token]}],
            "settings": [],
            "combats": [],
        }
        for who in HEROES * 10:
            self.chat.check(who, "prc", 11)

    def set(self, settings):
        stored = self.stores["settings"]
        for key, value in settings.items():
            stored.append({"_id": f"k{len(stored)}", "key": key, "value": json.dumps(value)})

    def switch_on(self, module, active=True):
        self.set({"core.moduleConfiguration": {module: active}})

    def fight(self):
        self.chat.initiative(WREN, OSK, COUNTESS)
        for who, item, target in ((COUNTESS, "Claws", OSK), (WREN, "Longbow", COUNTESS)) * 2:
            self.chat.attack(who, item, 20, target)
            self.chat.damage(who, item, 9)
            self.chat.takes(target, 9)

    def past(self):
        return Past(open_chat(save_world(self.folder, self.manifest, self.stores)))

    def _last_night(self):
        past = self.past()
        night = past.night(past.nights()[-1])
        return night.messages, [*night.happenings, *self.chat.happenings], past.roster()

    def deeds(self, *kinds, audience="players"):
        return [deed for deed in read_deeds(*self._last_night(), audience) if not kinds or deed.kind in kinds]

    def chronicle(self, audience="players"):
        return rebuild(*self._last_night(), Cast(), audience)

    def actions(self, audience="players"):
        return [entry for entry in self.chronicle(audience).entries if isinstance(entry, Action)]

    def foes(self, audience="players"):
        return [who.name for who in self.chronicle(audience).characters if not who.hero]

    def mentions(self, word, audience="players"):
        """Whether it is anywhere in the deeds or the recap. The ids in them are not words."""
        teller = Storyteller(self.past(), NO_TEMPLATES, Style(audience=audience, length="full"))
        told = repr([teller.night(teller.stretches[-1]), [astuple(deed) for deed in self.deeds(audience=audience)]])
        return word.lower() in told.replace(COUNTESS.actor, "").replace(COUNTESS.token, "").lower()
