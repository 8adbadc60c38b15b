"use strict";

// Text reaches the page only as textContent or as a value, never as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const last = Math.max(...data.runs.map((run) => run.steps.length)) - 1;
const paired = data.runs.length > 1;

// Sizes in pixels.
const LARGEST_CELL = 44;
const ZOOMED_CELL = 30;
const SMALLEST_CELL = 3;
const SMALLEST_TYPE = 7;
const AXIS = 22;
const BOARD_GAP = 20;

let current = 0;
let zoomed = false;

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const sameSize = (one, other) => String(one?.size) === String(other?.size);

/** Gives each board its `cells`, as numbers of tiles, from its `changes`. */
function decode(run) {
  let before = [];
  for (const { boards } of run.steps) {
    boards.forEach((board, place) => {
      const { size, changes } = board;
      board.cells = sameSize(board, before[place])
        ? before[place].cells.slice()
        : new Uint32Array(size[0] * size[1]);
      for (let i = 0, at = 0; i < changes.length; i += 3) {
        const from = at + changes[i];
        at = from + changes[i + 1];
        board.cells.fill(changes[i + 2], from, at);
      }
    });
    before = boards;
  }
}

/** Whether two tiles differ in more than their marks. */
function differ(one, other) {
  const [a, b] = [data.tiles[one], data.tiles[other]];
  return a[0] !== b[0] || a[1] !== b[1];
}

function paint(node, [text, tone, marked], differs) {
  node.className = `tile ${tone}${marked ? " marked" : ""}${differs ? " differs" : ""}`;
  node.textContent = tone === "empty" && text === "." ? "" : text;
}

/** One drawn board. It is kept from step to step, and repaints only the cells that change. */
class Figure {
  constructor({ size, origin }) {
    Object.assign(this, { size, origin, cells: [], painted: [] });
    this.node = element("figure", origin ? "labelled" : "");
    this.window = this.node.appendChild(element("div", "window"));
    this.caption = this.node.appendChild(element("figcaption"));
    const grid = this.window.appendChild(element("div", "board"));
    grid.style.setProperty("--columns", size[1]);
    this.node.style.setProperty("--axis", `${AXIS}px`);

    const label = (kind, number) => {
      grid.append(element("div", `axis ${kind}${number % 5 ? " minor" : ""}`, number));
    };
    if (origin) {
      grid.append(element("div"));
      for (let column = 0; column < size[1]; column++) label("column", origin[1] + column);
    }
    for (let row = 0; row < size[0]; row++) {
      if (origin) label("row", origin[0] + row);
      for (let column = 0; column < size[1]; column++) {
        this.cells.push(grid.appendChild(element("div")));
      }
    }
    grid.addEventListener("pointerover", ({ target }) => this.name(target));
  }

  fits(board) {
    return sameSize(this, board) && String(this.origin) === String(board.origin);
  }

  name(node) {
    const index = this.cells.indexOf(node);
    if (index < 0 || !this.origin) return;
    const row = this.origin[0] + Math.floor(index / this.size[1]);
    const column = this.origin[1] + (index % this.size[1]);
    node.title = `(${row}, ${column}) ${node.textContent}`;
  }

  /** `twin` is the other run's board to compare with, if there is one. */
  draw(board, twin) {
    this.caption.textContent = board.caption;
    let marked, differing;
    board.cells.forEach((tile, index) => {
      const differs = twin !== undefined && differ(tile, twin.cells[index]);
      if (differs) differing = index;
      if (data.tiles[tile][2]) marked = index;
      const state = 2 * tile + differs;
      if (this.painted[index] !== state) paint(this.cells[index], data.tiles[tile], differs);
      this.painted[index] = state;
    });
    this.focus = this.cells[marked ?? differing];
  }

  /** Returns whether the text is large enough to read. */
  resize(cell) {
    const type = Math.min(cell * 0.45, ((cell - 3) * 1.6) / longestText);
    this.node.style.setProperty("--cell", `${cell}px`);
    this.node.style.setProperty("--type", `${type.toFixed(1)}px`);
    this.node.classList.toggle("tiny", type < SMALLEST_TYPE);
    return type >= SMALLEST_TYPE;
  }

  scrollToFocus() {
    if (!this.focus) return;
    const { clientWidth, clientHeight } = this.window;
    const { offsetLeft, offsetTop } = this.focus;
    this.window.scrollTo(offsetLeft - clientWidth / 2, offsetTop - clientHeight / 2);
  }
}

/** The largest cell with which the boards fit in one row, or else each in a row of its own. */
function fittingCell(boards, width) {
  const fit = (some) => {
    const columns = some.reduce((sum, { size }) => sum + size[1], 0);
    const axes = some.filter(({ origin }) => origin).length;
    return (width - axes * AXIS - (some.length - 1) * BOARD_GAP) / columns;
  };
  const alone = Math.min(...boards.map((board) => fit([board])));
  const wide = fit(boards) >= 22 ? fit(boards) : Math.min(alone, ZOOMED_CELL + 4);
  const rows = Math.max(...boards.map(({ size }) => size[0]));
  const tall = Math.max(innerHeight - 260, 320) / rows;
  // A board may outgrow the window's height if that makes it readable.
  const height = wide >= 22 && rows <= 36 ? Math.max(tall, 22) : tall;
  return clamp(Math.floor(Math.min(wide, height)), SMALLEST_CELL, LARGEST_CELL);
}

/** A gist, with the words marked that the other run's gist does not have in their place. */
function markedWords(gist, other) {
  const [words, others] = [gist, other].map((text) => text.split(/([^\w-]+)/));
  const common = words.map(() => []);
  const length = (i, j) => common[i]?.[j] ?? 0;
  for (let i = words.length - 1; i >= 0; i--) {
    for (let j = others.length - 1; j >= 0; j--) {
      const matched = words[i] === others[j] ? 1 + length(i + 1, j + 1) : 0;
      common[i][j] = Math.max(matched, length(i + 1, j), length(i, j + 1));
    }
  }
  let j = 0;
  return words.map((word, i) => {
    while (j < others.length && word !== others[j] && length(i, j + 1) > length(i + 1, j)) j++;
    const shared = word === others[j];
    if (shared) j++;
    return shared || !/\w/.test(word) ? word : element("mark", "", word);
  });
}

/** The card of one run. */
class Card {
  constructor(run, name) {
    Object.assign(this, { run, figures: [] });
    this.node = byId("run").content.firstElementChild.cloneNode(true);
    this.part("h2").textContent = name;
    const ending = run.crash ? [`Crashes: ${run.crash}`] : ["Answer ", element("b", "", run.answer || "(nothing)")];
    this.part(".ending").append(...ending);
    byId("runs").append(this.node);
  }

  part(selector) {
    return this.node.querySelector(selector);
  }

  /** `other` is the other run's step, if there is one. */
  draw(other) {
    const over = { title: "No such step", gist: "This run has already ended.", notes: [], boards: [] };
    const step = this.run.steps[current] ?? over;
    const comparable = other?.title === step.title;
    this.part("h3").textContent = step.title;
    this.part(".gist").replaceChildren(...(comparable ? markedWords(step.gist, other.gist) : [step.gist]));
    this.part(".notes").replaceChildren(...step.notes.map((note) => element("li", "", note)));

    const before = this.figures;
    this.figures = step.boards.map((board, place) => {
      const figure = before[place]?.fits(board) ? before[place] : new Figure(board);
      const twin = other?.boards[place];
      const alike = sameSize(board, twin) && (comparable || board.caption === twin.caption);
      figure.draw(board, alike ? twin : undefined);
      return figure;
    });
    if (before.length !== this.figures.length || before.some((old, i) => old !== this.figures[i])) {
      this.part(".boards").replaceChildren(...this.figures.map((figure) => figure.node));
    }
  }
}

function layOut() {
  const width = cards[0].part(".boards").clientWidth;
  let readable = true;
  for (const { figures } of cards) {
    const cell = fittingCell(figures, width);
    for (const figure of figures) {
      if (!figure.resize(zoomed ? Math.max(cell, ZOOMED_CELL) : cell)) readable = false;
    }
  }
  byId("zoom").hidden = readable && !zoomed;
  if (zoomed) cards.flatMap((card) => card.figures).forEach((figure) => figure.scrollToFocus());
}

function show(step) {
  current = clamp(Math.trunc(step) || 0, 0, last);
  byId("slider").value = byId("number").value = current;
  byId("back").disabled = current === 0;
  byId("next").disabled = current === last;
  cards.forEach((card, side) => card.draw(paired ? data.runs[1 - side].steps[current] : undefined));
  layOut();
}

function toggleZoom() {
  if (byId("zoom").hidden) return;
  zoomed = byId("runs").classList.toggle("zoomed");
  byId("zoom").setAttribute("aria-pressed", zoomed);
  layOut();
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let chosenTheme;

function applyTheme() {
  const theme = chosenTheme ?? (systemIsDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  byId("theme").textContent = theme === "dark" ? "Light" : "Dark";
}

function toggleTheme() {
  chosenTheme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  applyTheme();
}

async function copyInput() {
  byId("input").select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(data.input);
  } catch {
    copied = document.execCommand("copy");
  }
  byId("copy").textContent = copied ? "Copied" : "Selected: copy it with the keyboard";
  setTimeout(() => (byId("copy").textContent = "Copy"), 2000);
}

function legendEntry(tile, differs, meaning) {
  const entry = element("li");
  paint(entry.appendChild(element("span")), tile, differs);
  entry.append(meaning);
  return entry;
}

/** A line that begins with a sample and two spaces shows the sample as the boards draw it. */
function legendLine(line) {
  const [, bracket, sample, meaning] = line.match(/^(\[?)([^\s\]]{1,4})\]? {2,}(.*)/) ?? [];
  if (!sample) return element("li", "", line);
  const shape = (text) => text.replace(/\d+/, "0");
  const like = data.tiles.find(([text]) => shape(text) === shape(sample));
  return legendEntry([sample, like?.[1] ?? "empty", bracket !== ""], false, meaning);
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target === byId("number") || event.target === byId("input")) return;
  const stride = event.shiftKey ? 10 : 1;
  const action = {
    arrowleft: () => show(current - stride),
    arrowright: () => show(current + stride),
    home: () => show(0),
    end: () => show(last),
    d: () => show(data.parting ?? current),
    t: toggleTheme,
    z: toggleZoom,
  }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

applyTheme();
data.runs.forEach(decode);
const longestText = data.tiles.reduce((most, [text]) => Math.max(most, text.length), 1);
const cards = data.runs.map((run, side) => new Card(run, ["By the rules", "Mistaken"][side]));

document.title = `${data.title} - banrye`;
byId("title").textContent = data.title;
byId("remarks").append(...data.remarks.map((remark) => element("li", "", remark)));
byId("runs").classList.toggle("pair", paired);
byId("last").textContent = byId("slider").max = byId("number").max = last;
byId("input").value = data.input;
byId("input").rows = clamp(data.input.split("\n").length, 4, 12);
byId("legend").append(...data.legend.map(legendLine));
if (paired) byId("legend").append(legendEntry(["", "empty", false], true, "differs between the two runs"));
if (data.parting !== null) {
  byId("parting").hidden = false;
  byId("parting").textContent = `The runs part at step ${data.parting}`;
  byId("track").classList.add("parts");
  byId("track").style.setProperty("--parting", data.parting / Math.max(last, 1));
}

byId("back").addEventListener("click", () => show(current - 1));
byId("next").addEventListener("click", () => show(current + 1));
byId("parting").addEventListener("click", () => show(data.parting));
byId("slider").addEventListener("input", ({ target }) => show(target.valueAsNumber));
byId("number").addEventListener("change", ({ target }) => show(target.valueAsNumber));
byId("zoom").addEventListener("click", toggleZoom);
byId("theme").addEventListener("click", toggleTheme);
byId("copy").addEventListener("click", copyInput);
systemIsDark.addEventListener("change", applyTheme);
addEventListener("keydown", onKey);
addEventListener("resize", layOut);

show(data.parting ?? 0);
