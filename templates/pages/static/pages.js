// What every page shares: the connection light, the Copy button and the editor's boxes.

const POLL_MS = 2000;

const light = document.querySelector("[data-status]");
const BUSY = ".rewrite:not([hidden]), [aria-expanded=true], input:focus, [data-busy]";
const isBusy = () => document.querySelector(BUSY) !== null;

async function watchTheBridge() {
  const before = light.dataset.connected;
  try {
    const { connected } = await (await fetch(light.dataset.status)).json();
    light.dataset.connected = String(connected);
    light.className = `light ${connected ? "good" : "none"}`;
    const changed = before !== String(connected) && document.querySelector("[data-follows-foundry]");
    if ((changed || document.querySelector("[data-moving]")) && !isBusy()) return location.reload();
  } catch {
    light.dataset.connected = "stopped";
    light.className = "light bad";
  }
  setTimeout(watchTheBridge, POLL_MS);
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  // Selected as well, for Ctrl+C, in case the browser refuses.
  getSelection().selectAllChildren(source);
  await navigator.clipboard.writeText(source.textContent);
  button.textContent = button.dataset.copied;
}

const ownerOf = (part) => part.closest(".passage, header");

// A new paragraph is typed below its neighbour, and other words in the place of those that they replace.
function showBox(form, shown) {
  form.hidden = !shown;
  const owner = ownerOf(form);
  owner.querySelector(".tools").hidden = owner.querySelector(".rewrite:not([hidden])") !== null;
  if (form.dataset.box === "rewrite") owner.querySelector(":scope > :is(.prose, h1)").hidden = shown;
}

function openBox(button) {
  const form = ownerOf(button).querySelector(`[data-box="${button.dataset.opens}"]`);
  if (button.dataset.hint) form.querySelector(".hint").textContent = button.dataset.hint;
  showBox(form, true);
  form.elements.text.focus();
}

function unfold(button) {
  const wanted = button.ariaExpanded !== "true";
  for (const each of button.form.querySelectorAll("[data-unfolds]")) {
    each.ariaExpanded = String(wanted && each === button);
    button.form.querySelector(`.${each.dataset.unfolds}`).hidden = each.ariaExpanded !== "true";
  }
}

// Words being typed outlast a reload, such as that which follows saving another paragraph.
const draftKey = (form) =>
  `${form.dataset.box === "add" ? "new" : "draft"} ${form.getAttribute("action")} ${form.elements.paragraph.value}`;

function keepDraft(form, sent) {
  const draft = { text: form.elements.text.value, version: form.elements.version.value, sent };
  localStorage.setItem(draftKey(form), JSON.stringify(draft));
}

function bringBackDraft(form) {
  if (!form.hidden) {
    // The bridge has refused these words. What it has saved stays in view, to compare.
    ownerOf(form).querySelector(".tools").hidden = true;
    form.elements.text.focus();
    return keepDraft(form, false);
  }
  const draft = JSON.parse(localStorage.getItem(draftKey(form)));
  if (!draft) return;
  const isSaved = draft.sent && draft.version !== form.dataset.version;
  if (isSaved || draft.text.trim() === form.elements.text.value) return localStorage.removeItem(draftKey(form));
  form.elements.text.value = draft.text;
  // It is still a change to the words from which it began, which another tab may have replaced.
  form.elements.version.value = draft.version;
  showBox(form, true);
}

for (const form of document.querySelectorAll(".rewrite")) {
  bringBackDraft(form);
  form.addEventListener("input", () => keepDraft(form, false));
  form.addEventListener("submit", () => {
    const { text, rest } = form.elements;
    if (rest) rest.value = text.value.slice(text.selectionStart);
    keepDraft(form, true);
  });
  form.addEventListener("reset", () => {
    localStorage.removeItem(draftKey(form));
    form.elements.version.value = form.dataset.version;
    showBox(form, false);
    ownerOf(form).querySelector("[data-opens]").focus();
  });
}

// A night that is being typed is kept until the bridge has added it, and has led on to its page.
const byHand = document.querySelector("#by-hand");
const byHandKey = `by hand ${location.pathname.replace(/\/\d+$/, "")}`;
if (byHand) {
  const draft = byHand.elements.text.value ? {} : JSON.parse(localStorage.getItem(byHandKey) ?? "{}");
  for (const [name, value] of Object.entries(draft)) byHand.elements[name].value = value;
  byHand.closest("details").open ||= Boolean(draft.text);
  byHand.addEventListener("input", () =>
    localStorage.setItem(byHandKey, JSON.stringify(Object.fromEntries(new FormData(byHand)))),
  );
} else if (document.referrer.endsWith("/nights") && document.querySelector(".banner.good")) {
  localStorage.removeItem(byHandKey);
}

// A form of one field leads back to its page, which has forgotten what was typed if the bridge refused it.
for (const input of document.querySelectorAll("[data-kept]")) {
  const key = `typed ${input.form.getAttribute("action")} ${input.defaultValue}`;
  const typed = sessionStorage.getItem(key);
  sessionStorage.removeItem(key);
  input.form.addEventListener("submit", () => sessionStorage.setItem(key, input.value));
  if (typed === null || !document.querySelector(".banner.bad")) continue;
  input.value = typed;
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(input);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-opens]")) openBox(target);
  if (target.matches("[data-unfolds]")) unfold(target);
  if (target.matches("[data-ticks]")) {
    for (const box of document.querySelectorAll(`#${target.dataset.ticks} [type=checkbox]`)) box.checked = true;
  }
});
setTimeout(watchTheBridge, POLL_MS);
