/** Where Foundry keeps a token's or a scene's picture, and how to read it. No address is fetched. */

import { PICTURE_BYTES, PICTURE_PIXELS, TEXT_LENGTH } from "../limits.js";
import { notesOn, t } from "./core.js";
import { activeScene, isHidden } from "./sightings.js";
import { playersSee } from "./tokens.js";

const PATIENCE_MS = 60_000;
const NO_PICTURE = /\.(svg|webm|mp4|m4v|ogv)([?#]|$)/i;

/** @param {(string | null | undefined)[]} paths */
const usable = (paths) =>
  paths.flatMap((path) => (path && path.length <= TEXT_LENGTH && !NO_PICTURE.test(path) ? path : []));

/**
 * Best first. A sheet's picture could give away a disguise, so only players' own are used.
 * @param {FoundryToken} token
 */
export function portraitPaths(token) {
  const { actor, alpha, parent, texture } = token;
  const isSeen = playersSee(parent) && !isHidden(token);
  const isDrawn = isSeen && alpha !== 0 && !actor?.statuses.has("invisible");
  return usable([isSeen && token.actorLink && actor?.hasPlayerOwner ? actor.img : null, isDrawn ? texture.src : null]);
}

/** From version 14 it is on a level. @param {FoundryScene} scene */
export const artPaths = (scene) => usable([(scene.initialLevel ?? scene).background?.src, scene.thumb]);

/**
 * Where a public message was posted, and by which token. Some systems name only an actor, which may have several.
 * @param {FoundryMessage} message
 * @returns {{scene?: FoundryScene, token?: FoundryToken}}
 */
export function seenWith(message) {
  const { speaker, whisper, blind } = message.toObject();
  const scene = game.scenes.get(speaker.scene ?? "") ?? activeScene();
  if (whisper?.length || blind || notesOn(message).check || !scene || !playersSee(scene)) return {};
  const tokens = scene.tokens.filter(({ id, actorId }) =>
    speaker.token ? id === speaker.token : actorId && actorId === speaker.actor,
  );
  return { scene, token: tokens.length === 1 ? tokens[0] : undefined };
}

/** @param {string} path @returns {URL | null} Null unless it lies in this Foundry's own data folder. */
function ownFile(path) {
  const [folder, url] = [new URL(".", location.href), new URL(path, location.href)];
  const steps = decodeURIComponent(path.split(/[?#]/)[0]).split("/");
  const isPlain = steps.every((step) => step && step !== ".." && !/[:\\]/.test(step));
  return isPlain && url.href.startsWith(folder.href) ? url : null;
}

/**
 * A host may keep pictures at addresses of their own. Such a one can be had only while it is on the canvas.
 * @param {string} path
 * @returns {Promise<{size: number, image: ImageBitmapSource} | null>}
 */
export async function readPicture(path) {
  const url = ownFile(path);
  if (!url) {
    const image = foundry.canvas.getTexture(path)?.baseTexture?.resource?.source;
    return image ? { size: 0, image } : null;
  }
  const response = await fetch(url, { priority: "low", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok || Number(response.headers.get("Content-Length")) > PICTURE_BYTES) {
    await response.body?.cancel();
    return null;
  }
  const image = await response.blob();
  return image.size > PICTURE_BYTES ? null : { size: image.size, image };
}

/**
 * Small enough for one message, which then holds up no move.
 * @param {ImageBitmapSource} image
 * @param {{side: number, type: string}} wanted
 * @returns {Promise<string>} In base64.
 */
export async function shrunk(image, { side, type }) {
  const whole = await createImageBitmap(image);
  try {
    if (whole.width * whole.height > PICTURE_PIXELS) throw new Error("The picture has too many pixels");
    const scale = Math.min(1, side / Math.max(whole.width, whole.height));
    const [resizeWidth, resizeHeight] = [whole.width, whole.height].map((length) => Math.ceil(length * scale));
    const small = await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: "high" });
    const sheet = new OffscreenCanvas(resizeWidth, resizeHeight);
    sheet.getContext("2d")?.drawImage(small, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(await sheet.convertToBlob({ type, quality: 0.9 }));
    await new Promise((resolve) => (reader.onloadend = resolve));
    return String(reader.result).split(",")[1];
  } finally {
    whole.close();
  }
}

/** @returns {SystemCheck} */
export const pictureCheck = () => ({
  name: t("Check.Names.Pictures"),
  async run() {
    if (typeof foundry.canvas.getTexture !== "function") throw new Error(t("Check.Faults.Address"));
    const { scene } = canvas;
    const portraits = scene?.tokens.contents.flatMap(portraitPaths) ?? [];
    const paths = scene ? [...artPaths(scene).slice(0, 1), ...portraits.slice(0, 2)] : [];
    if (!paths.length) return t("Check.Notes.NoArt");
    /** @param {string} path */
    const tryOne = (path) => readPicture(path).then((found) => found && shrunk(found.image, { side: 8, type: "" }));
    const read = (await Promise.all(paths.map((path) => tryOne(path).catch(() => null)))).filter(Boolean);
    if (!read.length) throw new Error(t("Check.Faults.Pictures"));
    return t("Check.Notes.Pictures", { count: read.length, all: paths.length });
  },
});
