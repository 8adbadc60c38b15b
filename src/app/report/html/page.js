"use strict";

// Text reaches the page only as textContent or as a value, never as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const { labels } = data;
const last = Math.max(...data.runs.map((run) => run.steps.length)) - 1;
const paired = data.runs.length > 1;

// Sizes in pixels.
const LARGEST_CELL = 44;
const ZOOMED_CELL = 30;
const SMALLEST_CELL = 3;
const SMALLEST_LETTERED_CELL = 15;
const READABLE_CELL = 22;
const FOLD = 3;
const AXIS = 22;
const BOARD_GAP = 20;

// More differing cells than this are marked faintly, or the marks would hide the board.
const CROWD = 150;

let current = 0;
let zoomed = false;

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** A message as nodes. `<b>` and `<kbd>` wrap their text, and `<number>` or `<last>` is that element. */
function nodes(message) {
  return message.split(/(<b>.*?<\/b>|<kbd>.*?<\/kbd>|<number>|<last>)/s).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [, name, text] = piece.match(/^<(\w+)>(?:(.*)<\/\w+>)?$/s);
    return text === undefined ? byId(name) : element(name, "", text);
  });
}

/** Gives each element the labels that its `data-text`, `data-title` and `data-label` name. */
function applyLabels() {
  for (const node of document.querySelectorAll("[data-text], [data-title], [data-label]")) {
    const { text, title, label } = node.dataset;
    if (text) node.replaceChildren(...nodes(labels[text]));
    if (title) node.title = labels[title];
    if (label) node.setAttribute("aria-label", labels[label]);
  }
}

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const sameSize = (one, other) => String(one?.size) === String(other?.size);

/** Fills in a pattern. A cell such as (3, 4) gets a space at which no line breaks. */
function sentence(code) {
  const [pattern, ...numbers] = code.split(" ");
  const text = data.patterns[pattern].replace(/0/g, () => numbers.shift());
  return text.replace(/(\(-?\d+,) /g, "$1\u00a0");
}

/** Spells out the sentences, and gives each board its `cells`, as numbers of tiles. */
function decode(run) {
  let before = [];
  for (const step of run.steps) {
    const { boards, gist, notes } = step;
    Object.assign(step, { gist: sentence(gist), notes: notes.map(sentence) });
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
  node.className = `tile ${tone} length${text.length}${marked ? " marked" : ""}${differs ? " differs" : ""}`;
  node.textContent = tone === "empty" && text === "." ? "" : text;
}

/** The sizes of the rows (axis 0) or the columns, with a gap where the outline shows a fold. */
function tracks({ size, cells }, axis) {
  const isVoid = (line, i) => cells[axis === 0 ? line * size[1] + i : i * size[1] + line] === 0;
  const outlines = Array.from({ length: size[axis] }, (_, line) =>
    String(Array.from({ length: size[1 - axis] }, (_, i) => isVoid(line, i))),
  );
  const gap = (outline, line) => (outline === (outlines[line + 1] ?? outline) ? 0 : FOLD);
  return outlines.map((outline, line) => `calc(var(--cell) + ${gap(outline, line)}px)`).join(" ");
}

/** One drawn board. It is kept from step to step, and repaints only the cells that change. */
class Figure {
  constructor(board) {
    const { size, origin } = board;
    Object.assign(this, { size, origin, cells: [], painted: [] });
    this.node = element("figure", origin ? "labelled" : "");
    this.window = this.node.appendChild(element("div", "window"));
    this.caption = this.node.appendChild(element("figcaption"));
    const grid = this.window.appendChild(element("div", "board"));
    grid.style.gridTemplateRows = (origin ? "18px " : "") + tracks(board, 0);
    grid.style.gridTemplateColumns = (origin ? `${AXIS}px ` : "") + tracks(board, 1);
    this.node.style.setProperty("--axis", `${AXIS}px`);

    const label = (kind, number) => {
      grid.append(element("div", `axis ${kind}${number % 5 ? " minor" : ""}`, number));
    };
    if (origin) {
      grid.append(element("div", "axis row column"));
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
    const differing = [];
    let marked;
    board.cells.forEach((tile, index) => {
      const differs = twin !== undefined && differ(tile, twin.cells[index]);
      if (differs) differing.push(index);
      if (data.tiles[tile][2]) marked = index;
      const state = 2 * tile + differs;
      if (this.painted[index] !== state) paint(this.cells[index], data.tiles[tile], differs);
      this.painted[index] = state;
    });
    this.focus = this.cells[marked ?? differing[0]];
    this.node.classList.toggle("crowded", differing.length > CROWD);
  }

  resize(cell) {
    this.node.style.setProperty("--cell", `${cell}px`);
    this.node.classList.toggle("tiny", cell < SMALLEST_LETTERED_CELL);
  }

  scrollToFocus() {
    if (!this.focus) return;
    const { clientWidth, clientHeight } = this.window;
    const { offsetLeft, offsetTop } = this.focus;
    this.window.scrollTo(offsetLeft - clientWidth / 2, offsetTop - clientHeight / 2);
  }
}

/** The largest cell with which the boards fit in one row. */
function fittingCell(boards, width) {
  const columns = boards.reduce((sum, { size }) => sum + size[1], 0);
  const margins = boards.reduce((sum, { origin }) => sum + (origin ? AXIS : 2 * FOLD), 0);
  const byWidth = (width - margins - (boards.length - 1) * BOARD_GAP) / columns;
  const rows = Math.max(...boards.map(({ size }) => size[0]));
  // A board may outgrow the window, if it then is readable and still takes little scrolling.
  const readable = rows * READABLE_CELL <= 800 ? READABLE_CELL : 0;
  const byHeight = Math.max(Math.max(innerHeight - 260, 320) / rows, readable);
  return clamp(Math.floor(Math.min(byWidth, byHeight)), SMALLEST_CELL, LARGEST_CELL);
}

/** A gist, with the words marked that the other run's gist does not have in their place. */
function markedWords(gist, other) {
  const [words, others] = [gist, other].map((text) => text.split(/(\(-?\d+,\s-?\d+\)|[\p{L}\p{N}-]+)/u).filter(Boolean));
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
    return shared || !/[\p{L}\p{N}]/u.test(word) ? word : element("mark", "", word);
  });
}

/** The card of one run. */
class Card {
  constructor(run, name) {
    Object.assign(this, { run, figures: [] });
    this.node = byId("run").content.firstElementChild.cloneNode(true);
    this.part("h2").textContent = name;
    this.part(".ending").append(...nodes(run.ending));
    byId("runs").append(this.node);
  }

  part(selector) {
    return this.node.querySelector(selector);
  }

  /** `other` is the other run's step, if there is one. */
  draw(other) {
    const over = { title: labels.noStep, gist: labels.ended, notes: [], boards: [] };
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
    const together = fittingCell(figures, width);
    for (const figure of figures) {
      const alone = Math.min(fittingCell([figure], width), ZOOMED_CELL);
      const cell = together >= READABLE_CELL ? together : alone;
      figure.resize(zoomed ? Math.max(cell, ZOOMED_CELL) : cell);
      readable &&= cell >= READABLE_CELL;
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
  byId("theme").textContent = theme === "dark" ? labels.light : labels.dark;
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
  byId("copy").textContent = copied ? labels.copied : labels.selected;
  setTimeout(() => (byId("copy").textContent = labels.copy), 2000);
}

function legendEntry(tile, differs, meaning) {
  const entry = element("li");
  paint(entry.appendChild(element("span")), tile, differs);
  entry.append(meaning);
  return entry;
}

/** A line that begins with a sample and two spaces shows the sample as the boards draw it. */
function legendLine(line) {
  const [, bracket, sample, meaning] = line.match(/^(\[?)([^\s\]]{1,7})\]? {2,}(.*)/) ?? [];
  if (!sample) return element("li", "", line);
  const shape = (text) => text.replace(/\d+/, "0");
  const like = data.tiles.find(([text]) => shape(text) === shape(sample));
  return legendEntry([sample, like?.[1] ?? "empty", bracket !== ""], false, meaning);
}

/** Shows the program with its suspect lines marked, and a fix if there is one. */
function showSource({ lines, marks, fix }) {
  const list = byId("lines");
  const items = lines.map((line) => element("li", "", line));
  const reveal = (line) => (list.scrollTop = items[line - 1].offsetTop - list.clientHeight / 2);
  list.append(...items);
  for (const [line, evidence] of marks) {
    items[line - 1].className = "suspect";
    const button = Object.assign(element("button", "", evidence), { type: "button" });
    button.addEventListener("click", () => reveal(line));
    byId("marks").appendChild(element("li")).append(button);
  }
  const className = (line) => ({ "+": "added", "-": "removed" })[line[0]] ?? "";
  byId("fix").append(...fix.map((line) => element("li", className(line), line)));
  byId("fix-title").hidden = fix.length === 0;
  byId("source").hidden = false;
  if (marks.length > 0) reveal(marks[0][0]);
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (["number", "input", "lines"].includes(event.target.id)) return;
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

applyLabels();
applyTheme();
data.runs.forEach(decode);
const cards = data.runs.map((run, side) => new Card(run, [labels.right, labels.mistaken][side]));

document.title = `${data.title} - banrye`;
byId("title").textContent = data.title;
byId("remarks").append(...data.remarks.map((remark) => element("li", "", remark)));
byId("runs").classList.toggle("pair", paired);
byId("last").textContent = byId("slider").max = byId("number").max = last;
byId("input").value = data.input;
byId("input").rows = clamp(data.input.split("\n").length, 4, 12);
byId("legend").append(...data.legend.map(legendLine));
if (paired) byId("legend").append(legendEntry(["", "empty", false], true, labels.differs));
if (data.source) showSource(data.source);
if (data.parting !== null) {
  byId("parting").hidden = false;
  byId("parting").textContent = labels.parting;
  byId("track").classList.add("parts");
  byId("track").style.setProperty("--parting", data.parting / Math.max(last, 1));
} else if (paired) {
  byId("remarks").append(element("li", "", labels.agree));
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
