// The explorers. Controls choose a slice of arrays that the workflow stored; nothing is computed.

/** The entry of a flattened array at the position that `where` gives for each of its dimensions. */
const pick = ({ dims, shape, values }, where) =>
  values[dims.reduce((flat, dim, axis) => flat * shape[axis] + where[dim], 0)];

/** One row for each position along those dimensions of a table that no control fixes. */
function rows({ sizes, columns }, chosen) {
  let positions = [chosen];
  for (const [dim, size] of Object.entries(sizes)) {
    if (dim in chosen) continue;
    const along = (where) => Array.from({ length: size }, (_, i) => ({ ...where, [dim]: i }));
    positions = positions.flatMap(along);
  }
  const entries = Object.entries(columns);
  return positions.map((where) =>
    Object.fromEntries(entries.map(([name, column]) => [name, pick(column, where)])),
  );
}

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addControl(parent, id, control, onChange) {
  const row = add(parent, "div", { className: "control" });
  add(row, "label", { htmlFor: id, textContent: control.label });
  const input = add(row, control.slider ? "input" : "select", { id, name: control.dim });
  if (control.slider) {
    Object.assign(input, { type: "range", min: 0, max: control.options.length - 1 });
  } else {
    control.options.forEach((text, value) => add(input, "option", { text, value }));
  }
  input.value = control.start;
  const shown = control.slider && add(row, "span", { ariaHidden: "true" });
  const describe = () => {
    if (shown) shown.textContent = input.ariaValueText = control.options[input.value];
  };
  input.addEventListener("input", () => {
    describe();
    onChange(Number(input.value));
  });
  describe();
}

async function start(element, { controls, tables, readouts, charts }) {
  element.hidden = false;
  const chosen = Object.fromEntries(controls.map((control) => [control.dim, control.start]));
  const panel = add(element, "div", { className: "controls" });
  const options = { actions: false, renderer: "svg" };
  const holders = charts.map(() => add(element, "div", { className: "chart" }));
  const list = add(element, "dl", { className: "readouts", ariaLive: "polite" });
  const values = readouts.map(({ label }) => {
    const item = add(list, "div");
    add(item, "dt", { textContent: label });
    return add(item, "dd");
  });
  const slices = () =>
    Object.fromEntries(Object.entries(tables).map(([name, table]) => [name, rows(table, chosen)]));
  const embed = (chart, i) => vegaEmbed(holders[i], { ...chart, datasets: slices() }, options);
  element.views = (await Promise.all(charts.map(embed))).map((result) => result.view);

  function show() {
    const data = slices();
    charts.forEach((chart, i) => {
      const names = new Set(chart.layer.map((layer) => layer.data.name).filter(Boolean));
      names.forEach((name) => element.views[i].data(name, data[name]));
      element.views[i].runAsync();
    });
    readouts.forEach((readout, i) => (values[i].textContent = pick(readout, chosen)));
  }
  for (const control of controls) {
    addControl(panel, `${element.id}-${control.dim}`, control, (position) => {
      chosen[control.dim] = position;
      show();
    });
  }
  show();
}

const explorers = JSON.parse(document.getElementById("explorers").textContent);
const element = (name) => document.getElementById(`explore-${name}`);
await Promise.all(Object.entries(explorers).map(([name, data]) => start(element(name), data)));
document.body.dataset.ready = "";
