/** Tries the module's own Foundry calls on throwaway documents. Their `check` flag keeps them from the bridge. */

import { systemChecks } from "../systems/index.js";
import { chatSince, deleteChat, messageData, onDeletion, post } from "./chat.js";
import { serverNow } from "./clock.js";
import { asFlags, isStamped, MODULE, moduleVersion, newId, notesOn, t } from "./core.js";
import { sheetOutline } from "./gains.js";
import { entryOutline, waysToShow } from "./handouts.js";
import { isDefeat } from "./health.js";
import { entryId, journalEntry, writeJournal } from "./journal.js";
import { pictureCheck } from "./pictures.js";
import { tokensIn } from "./scenes-and-regions.js";
import { previewChecks } from "./preview-checks.js";
import { roster, tokensNamedIn } from "./roster.js";
import { charactersOf } from "./own-characters.js";
import { dressScene, fxMaster, sceneLook } from "./scene-looks.js";
import { changeScene } from "./scene-change.js";
import { savedPairing, writeBack } from "./settings.js";
import { statusIds, writeSheet } from "./sheet.js";
import { describeToken, gap, selectedTokens } from "./tokens.js";
import { describeWorld, onWhisper, whisper } from "./users.js";

const NAME = "Duel Bridge self-check";
const HOOK_PATIENCE_MS = 3000;
const THROWAWAY = { name: NAME, ...asFlags({ check: true }) };

export const aboutFoundry = () => [
  t("Check.Module", { version: moduleVersion() }),
  `Foundry ${game.version}, ${game.system.id} ${game.system.version}`,
];

/** @param {unknown} holds @param {string} key @param {Data} [values] @returns {asserts holds} */
function expect(holds, key, values) {
  if (!holds) throw new Error(t(`Check.Faults.${key}`, values));
}

/** @param {string} key @param {Data} [values] */
const note = (key, values) => t(`Check.Notes.${key}`, values);

/** @param {string} hook @param {() => Promise<unknown>} act @returns {Promise<any[]>} What the hook was given. */
async function fires(hook, act) {
  let id = 0;
  const given = new Promise((resolve) => (id = Hooks.on(hook, (...values) => resolve(values))));
  try {
    await act();
    const values = await Promise.race([given, new Promise((resolve) => setTimeout(resolve, HOOK_PATIENCE_MS))]);
    expect(values, "Hook", { hook });
    return values;
  } finally {
    Hooks.off(hook, id);
  }
}

/** @param {"Actor" | "Item"} kind */
function aType(kind) {
  const types = game.documentTypes[kind].filter((type) => type !== "base");
  return types.find((type) => ["character", "weapon"].includes(type)) ?? types[0];
}

/** @param {Data} data @param {string} path @returns {string | undefined} The first number that a sheet would edit. */
function aNumber(data, path = "system") {
  if (typeof data?.value === "number") return `${path}.value`;
  const branches = Object.entries(data ?? {}).filter(([, inner]) => inner?.constructor === Object);
  return branches.map(([key, inner]) => aNumber(inner, `${path}.${key}`)).find(Boolean);
}

function throwawayScene() {
  const scene = game.scenes.find((each) => notesOn(each).check);
  expect(scene?.tokens.size, "NoScene");
  return { scene, tokens: scene.tokens.contents };
}

/** @type {Record<string, () => Promise<string | void>>} */
const CHECKS = {
  async Settings() {
    const { id, users } = describeWorld();
    expect(id && users.length, "World");
    const way = t(`WriteBack.${writeBack().replace(/^./, (/** @type {string} */ first) => first.toUpperCase())}`);
    return note(savedPairing()?.code ? "Paired" : "NotPaired", { way });
  },

  async Language() {
    expect(typeof game.i18n.lang === "string", "Language");
    if (t("Language").includes(".")) throw new Error("The module's words were not loaded");
    return note("Languages", { foundry: game.i18n.lang, module: t("Language") });
  },

  async Players() {
    expect(game.modules.get(MODULE)?.socket, "Socket");
    const barred = game.users.filter((user) => user.role > 0 && !user.hasPermission("QUERY_USER")).length;
    expect(!barred, "Permission", { count: barred });
    const ticket = newId();
    await new Promise((resolve, reject) => {
      const stop = onWhisper((message) => message.ticket === ticket && resolve(stop()));
      whisper(game.user.id, { type: "check", ticket }).then((sent) => expect(sent, "Query")).catch(reject);
    });
    const present = game.users.filter((user) => user.active && !user.isSelf);
    const reached = await Promise.all(present.map(({ id }) => whisper(id, { type: "check" })));
    expect(reached.every(Boolean), "Silent");
    return note("Others", { count: present.length });
  },

  async Chat() {
    const [message, options] = await fires("createChatMessage", () => post(NAME, { check: true }, [game.user.id]));
    const data = messageData(message.id);
    expect(data?.author === game.user.id && Array.isArray(data.rolls), "Message");
    expect(options.modifiedTime && message._stats?.createdTime, "ChangeTime");
    const drift = Math.abs(serverNow() - message._stats.createdTime);
    expect(drift < HOOK_PATIENCE_MS, "ServerClock");
    await fires("updateChatMessage", () => message.update({ content: `${NAME}.` }));
    const second = await post(NAME, { check: true }, [game.user.id]);
    let together = 0;
    const hook = onDeletion((messages) => (together = messages.length));
    const deleting = fires("deleteChatMessage", () => ChatMessage.deleteDocuments([message.id, second?.id]));
    const [, deletion] = await deleting.finally(() => Hooks.off("deleteChatMessage", hook));
    expect(deletion.modifiedTime, "DeletionTime");
    expect(together === 2, "Clearing");
    const effect = newId();
    await post(NAME, { check: true, effect }, [game.user.id]);
    await fires("deleteChatMessage", () => deleteChat(newId(), { effect }));
    return note("Messages", { count: chatSince(0).length });
  },

  async Scene() {
    const actor = await Actor.create({ ...THROWAWAY, type: aType("Actor") });
    const scene = await Scene.create({ ...THROWAWAY, active: false, navigation: false, grid: { size: 100 } });
    expect(actor && scene, "Prevented");
    const token = { name: NAME, actorId: actor.id, actorLink: false, y: 500, width: 1, height: 1 };
    const [placed] = await fires("createToken", () => scene.createEmbeddedDocuments("Token", [{ ...token, x: 700 }]));
    await fires("deleteToken", () => placed.delete());
    await scene.createEmbeddedDocuments("Token", [500, 600].map((x) => ({ ...token, x })));
    await scene.createEmbeddedDocuments("AmbientLight", [{ x: 500, y: 500 }]);
    await scene.createEmbeddedDocuments("Tile", [{ x: 500, y: 500, width: 100, height: 100, hidden: true }]);
  },

  async Tokens() {
    const [first, second] = throwawayScene().tokens;
    expect(fromUuidSync(describeToken(first).uuid) === first, "Uuid");
    expect(gap(first, second).spaces === 1, "Neighbours");
    const x = Math.max(first.toObject().x, second.toObject().x) + 1000;
    const [, movement] = await fires("moveToken", () => second.update({ x }));
    expect(movement.id && gap(first, second).spaces >= 10, "Move");
  },

  async Secrets() {
    const { scene, tokens } = throwawayScene();
    const [token] = tokensNamedIn({ scene: scene.id, token: tokens[0].id });
    const figures = [token?.display_name, token?.disposition, tokens[0].actor?.prototypeToken.disposition];
    expect(figures.every(Number.isInteger), "Nameplate");
    const { settings, modules } = roster();
    const unread = modules.filter((id) => !Object.keys(settings).some((path) => path.startsWith(`${id}.`)));
    expect(!unread.length, "Settings", { modules: unread.join(", ") });
    return note("Settings", { count: Object.keys(settings).length });
  },

  async Shift() {
    const { scene } = throwawayScene();
    const before = JSON.stringify(sceneLook(scene.id));
    const [weather] = Object.keys(CONFIG.weatherEffects);
    const tiles = scene.tiles.map(({ id }) => ({ id, on: true }));
    await dressScene(newId(), { scene: scene.id, looks: [{ darkness: 0.75, weather, lights: false, tiles }] });
    const look = sceneLook(scene.id);
    expect(look.darkness === 0.75 && look.weather === weather, "Weather");
    expect(look.lights?.[0].on === false && look.tiles?.[0].on, "Light");
    await dressScene(newId(), { scene: scene.id, looks: [] });
    expect(JSON.stringify(sceneLook(scene.id)) === before, "Restore");
    expect(typeof foundry.audio.AudioHelper.play === "function", "Sound");
    return note(fxMaster() ? "FxMaster" : "NoFxMaster");
  },

  async Regions() {
    const { scene, tokens } = throwawayScene();
    const { x, y } = tokens[0].toObject();
    const shapes = [{ type: "rectangle", x, y, width: 100, height: 100 }];
    const draw = () => scene.createEmbeddedDocuments("Region", [{ name: NAME, shapes }]);
    const [region] = await fires("createRegion", draw);
    await fires("updateToken", () => tokens[0].update({ x: x + 1 }));
    expect(tokensIn(scene, region.id).map(({ id }) => id).join() === tokens[0].id, "Inside");
    await fires("deleteRegion", () => region.delete());
  },

  async Travel() {
    const { scene, tokens } = throwawayScene();
    const other = await Scene.create({ ...THROWAWAY, active: false, navigation: false });
    expect(other && typeof other.activate === "function", "SecondScene");
    expect(tokens[0].actor?.toObject().prototypeToken, "Prototype");
    const how = { tokens: tokens.map(({ id }) => id), region: null, activate: false };
    try {
      await changeScene(newId(), { ...how, scene: scene.id, to: other.id, undo: false });
      expect(tokens.every(({ id }) => other.tokens.get(id)?.actor), "Arrival");
      await changeScene(newId(), { ...how, scene: other.id, to: scene.id, undo: true });
      expect(!other.tokens.size && scene.tokens.size === tokens.length, "Return");
    } finally {
      await other.delete();
    }
  },

  async Canvas() {
    const [{ scene, tokens }, viewed] = [throwawayScene(), canvas.scene];
    if (!viewed) return note("NoScene");
    try {
      await fires("canvasTearDown", () => fires("canvasReady", async () => scene.view()));
      await fires("controlToken", async () => tokens[0].object?.control());
    } finally {
      await viewed.view();
    }
  },

  async Music() {
    const read = game.playlists.filter(({ channel, sounds, playSound }) => channel && sounds && playSound);
    expect(read.length === game.playlists.size, "Playlist");
    return note("Playlists", { count: read.length });
  },

  async Sheet() {
    const [hit, twin] = throwawayScene().tokens;
    expect(hit.actor && twin.actor, "TokenActor");
    const [effect, path] = [newId(), aNumber(hit.actor.toObject().system)];
    const status = statusIds().find((id) => !isDefeat(id));
    /** @param {FoundryToken} token */
    const read = ({ actor }) => foundry.utils.getProperty(actor?.toObject() ?? {}, path ?? "");
    const change = {
      add: path ? [{ path, by: 1 }] : [],
      statuses: status ? { [status]: true } : {},
      create_items: { check: { name: NAME, type: aType("Item") } },
      delete_items: [],
    };
    await writeSheet(effect, { token: hit.uuid, change });
    await writeSheet(effect, { token: hit.uuid, change });
    expect(isStamped(hit.actor, effect) && !isStamped(twin.actor, effect), "Alone");
    expect(!path || read(hit) === read(twin) + 1, "Rise", { path });
    expect(!status || hit.actor.statuses.has(status), "Status", { status });
    expect(hit.actor.items.getName(NAME), "NotAdded");
    await writeSheet(newId(), { token: hit.uuid, change: { ...change, create_items: {}, delete_items: ["check"] } });
    expect(!hit.actor.items.getName(NAME), "NotRemoved");
  },

  async Folders() {
    const folder = await Folder.create({ name: "-", type: "JournalEntry" });
    try {
      await folder?.update({ name: NAME });
      expect(folder?.name === NAME, "Folder");
    } finally {
      await folder?.delete();
    }
  },

  async Journal() {
    const hadFolder = game.folders.find((folder) => notesOn(folder).recaps);
    try {
      await writeJournal(newId(), { key: "check", title: NAME, html: "<p>One</p>" });
      await writeJournal(newId(), { key: "check", title: NAME, html: "<p>Two</p>" });
      const pages = journalEntry("check")?.toObject().pages;
      expect(pages?.length === 1 && pages[0].text.content === "<p>Two</p>", "Entry");
      expect(journalEntry("check")?.id === entryId("check"), "EntryId");
    } finally {
      await journalEntry("check")?.delete();
      if (!hadFolder) await game.folders.find((folder) => notesOn(folder).recaps)?.delete();
    }
  },

  async Characters() {
    const players = game.users.filter(({ isGM }) => !isGM);
    expect(players.every((user) => "character" in user), "Character");
    const count = players.filter(({ id }) => charactersOf(id).length).length;
    return note("Characters", { count, all: players.length });
  },

  async Loot() {
    const actor = game.actors.find((each) => notesOn(each).check);
    expect(actor, "NoActor");
    const loot = [{ name: NAME, type: aType("Item") }];
    const [item, options] = await fires("createItem", () => actor.createEmbeddedDocuments("Item", loot));
    expect(item.parent === actor && options.modifiedTime, "NewItem");
    const read = sheetOutline(actor).items.find(({ _id }) => _id === item.id);
    expect(read?.name === NAME && read._stats.createdTime, "Item");
    await fires("updateItem", () => item.update({ name: `${NAME}.` }));
    await fires("deleteItem", () => item.delete());
  },

  async Handouts() {
    const [entry] = await fires("createJournalEntry", () => JournalEntry.create(THROWAWAY));
    const write = () => entry.createEmbeddedDocuments("JournalEntryPage", [{ name: NAME, type: "text" }]);
    const [page] = await fires("createJournalEntryPage", write);
    await fires("updateJournalEntryPage", () => page.update({ ownership: { default: 0 } }));
    await fires("updateJournalEntry", () => entry.update({ name: `${NAME}.` }));
    const read = entryOutline(entry);
    expect(read.ownership.default === 0 && read.pages[0].ownership.default === 0, "Readers");
    const lacking = waysToShow().filter(([owner, call]) => typeof owner[call] !== "function");
    expect(!lacking.length, "Showing", { calls: lacking.map(([, call]) => call).join(", ") });
  },

  async Clock() {
    expect(Number.isFinite(game.time.worldTime), "Clock");
  },

  async Combat() {
    const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
    expect(statusIds().some(isDefeat), "Defeated");
    const fields = ["token", "initiative", "hidden"];
    expect(combatants.every((each) => fields.every((field) => field in each)), "Combatant");
    expect(game.combats.contents.every((each) => "scene" in each && each.round >= 0), "Round");
    return note("Combatants", { count: combatants.length });
  },

  // It also removes whatever an interrupted check left behind.
  async Cleaning() {
    const all = [...game.scenes, ...game.actors, ...game.messages, ...game.journal];
    const left = all.filter((each) => notesOn(each).check);
    for (const document of [...left, journalEntry("check")]) await document?.delete();
  },
};

/** @returns {SystemCheck[]} */
export const foundryChecks = () => [
  ...systemChecks(selectedTokens()[0]),
  ...previewChecks(),
  pictureCheck(),
  ...Object.entries(CHECKS).map(([key, run]) => ({ name: t(`Check.Names.${key}`), run })),
];
