// Draws the findings that Html.cpp wrote into the page. Text from the project
// only ever becomes text nodes, never markup.
"use strict";

const PAGE_SIZE = 100;
// In the order of the enumeration Severity.
const SEVERITIES = [
  {style: "likely", title: "Likely bugs", about: "The code shows evidence of a mistake."},
  {style: "possible", title: "Possible bugs", about: "The result may not be the one that was meant."},
  {style: "cleanup", title: "Cleanups", about: "A fix shown here does not change what the program does."},
];

const byId = id => document.getElementById(id);
const [head, ...findings] = JSON.parse(byId("data").textContent);
const number = count => count.toLocaleString("en");
let matching = [];
let drawn = 0;

function element(tag, style, ...children) {
  const result = document.createElement(tag);
  if (style) result.className = style;
  result.append(...children);
  return result;
}

// Sets the quoted parts of a message as code. A quote may hold a character literal.
function prose(message) {
  return message.split(/(?<=^|[ (])'(.+?)'(?=$|[ ,:;)])/s)
      .map((part, index) => index % 2 ? element("code", "", part) : part);
}

// The lines of an excerpt before (side 0) or after (side 1) its edits. Each line
// is a list of [text, is it marked].
function linesOf(excerpt, side) {
  const lines = [[]];
  for (const piece of excerpt.pieces) {
    const marked = Array.isArray(piece);
    (marked ? piece[side] : piece).split(/\r\n|\r|\n/).forEach((text, index) => {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1).push([text, marked]);
    });
  }
  return lines;
}

// The rows of one side of an excerpt, each with its line number and sign.
function rowsOf(excerpt, side, style, sign) {
  const first = excerpt.line - (excerpt.pieces[0].match(/\r\n|\r|\n/g) ?? []).length;
  return linesOf(excerpt, side).map((parts, index) =>
    ({parts, style, label: `${side ? "" : first + index} ${sign}`}));
}

// Draws rows without the indentation that all of them have.
function codeBlock(rows) {
  const indent = rows.map(row => row.parts.map(([text]) => text).join("").search(/[^ \t]/))
      .reduce((least, width) => width < 0 ? least : Math.min(least, width), Infinity);
  const block = element("div", "lines");
  for (const {parts, style, label} of rows) {
    let toDrop = indent;
    const text = element("span");
    for (const [part, marked] of parts) {
      const rest = part.slice(toDrop);
      toDrop = Math.max(0, toDrop - part.length);
      text.append(marked ? element("mark", "", rest) : rest);
    }
    block.appendChild(element("div", style, text)).dataset.number = label;
  }
  return block;
}

function beforeAndAfter(change) {
  if (!change.length) return [];
  return [codeBlock(change.flatMap(excerpt =>
    [...rowsOf(excerpt, 0, "old", "−"), ...rowsOf(excerpt, 1, "new", "+")]))];
}

function noteParts(note, finding) {
  const text = element("p", "note", ...prose(note.message));
  text.dataset.label = note.change.length ? "Suggestion" : "Note";
  if (note.file !== finding.file || note.line !== finding.line)
    text.append(element("small", "", `${note.file}:${note.line}`));
  return [text, ...beforeAndAfter(note.change)];
}

function card(finding) {
  const check = element("span", "tag", finding.check);
  check.title = head.checks[finding.check] ?? "";
  const place = element("div", "place",
      element("span", "", `${finding.file}:${finding.line}:${finding.column}`));
  if (finding.change.length) place.append(element("span", "tag", finding.fixed ? "fixed" : "safe fix"));
  place.append(element("span", "tag", `level ${finding.level}`), check);
  return element("article", SEVERITIES[finding.severity].style, place,
      element("h3", "", ...prose(finding.message)),
      ...finding.source ? [codeBlock(rowsOf(finding.source, 0, "", " "))] : [],
      ...beforeAndAfter(finding.change),
      ...finding.notes.flatMap(note => noteParts(note, finding)));
}

function drawMore() {
  for (const end = Math.min(drawn + PAGE_SIZE, matching.length); drawn < end; ++drawn) {
    const finding = matching[drawn];
    if (finding.severity !== matching[drawn - 1]?.severity) {
      const {style, title, about} = SEVERITIES[finding.severity];
      byId("findings").append(element("h2", style, title), element("p", "", about));
    }
    byId("findings").append(card(finding));
  }
  byId("more").hidden = drawn === matching.length;
  byId("more").textContent = `Show more (${number(matching.length - drawn)} left)`;
}

function applyFilters() {
  const level = byId("level").value, check = byId("check").value;
  const file = byId("file").value.trim().toLowerCase();
  matching = findings.filter(finding => (!level || finding.level === level) &&
      (!check || finding.check === check) && finding.file.toLowerCase().includes(file));
  byId("count").value = `${number(matching.length)} of ${number(findings.length)}`;
  byId("findings").replaceChildren();
  if (!matching.length)
    byId("findings").append(element("p", "empty",
        findings.length ? "No finding matches these filters." : "No findings."));
  drawn = 0;
  drawMore();
}

// Fills the list for the property `key` with those of `values` that occur.
function offer(key, values) {
  byId(key).append(new Option("Any", ""));
  for (const value of values) {
    const count = findings.filter(finding => finding[key] === value).length;
    if (count) byId(key).append(new Option(`${value} (${number(count)})`, value));
  }
}

function drawTotal(style, title, counts) {
  byId("totals").append(element("div", style, element("dt", "", title),
      element("dd", "", number(findings.filter(counts).length))));
}

const distinct = key => [...new Set(findings.map(finding => finding[key]))].sort();

document.title = `${head.project} – clang-fold`;
byId("tool").textContent = `clang-fold ${head.version}`;
byId("project").textContent = head.project;
SEVERITIES.forEach(({style, title}, index) => drawTotal(style, title, f => f.severity === index));
drawTotal("", findings.some(f => f.fixed) ? "Fixed" : "Safe fixes", f => f.change.length);
if (head.errors.length)
  byId("errors").append(element("h2", "", "Errors"), element("p", "", "This report may be incomplete."));
for (const error of head.errors) byId("errors").append(element("pre", "", error));
offer("level", head.levels);
offer("check", distinct("check"));
for (const file of distinct("file")) byId("files").append(new Option(file));
for (const event of ["input", "change"])
  byId("filters").addEventListener(event, ({target}) => {
    // A text field also reports a change when it loses the focus, to a click on "Show more".
    if ((event === "input") === (target.id === "file")) applyFilters();
  });
byId("filters").addEventListener("submit", event => event.preventDefault());
byId("more").addEventListener("click", drawMore);
applyFilters();
