// How the text reaches what was computed. A name that the build does not know is an error.

#let facts = json(bytes(sys.inputs.facts))

// `body` inside an HTML element of that class on the page, and styled by `paper` in the PDF.
#let classed(class, body, tag: "span", paper: it => it) = context {
  if target() == "html" { html.elem(tag, attrs: (class: class), body) } else { paper(body) }
}

#let entry(id) = {
  assert(id in facts.numbers, message: "unknown number: " + id)
  facts.numbers.at(id)
}

// 2.1e-4 as mathematics, and anything else as it is.
#let typeset(text) = {
  let parts = text.match(regex("^(−?[\d.]+)e(-?\d+)(.*)$"))
  if parts == none { return text }
  let (mantissa, power, unit) = parts.captures
  [$#mantissa times 10^#power.replace("-", "−")$#unit]
}

// A computed number, linked to its verdict, or else to its row in the list of numbers.
#let n(id) = {
  let it = entry(id)
  let row = if it.claim == none { "number-" + id } else { "claim-" + it.claim }
  classed("number", link(label(row), typeset(it.text)), paper: box)
}

// The same number's median over independent datasets.
#let typical(id) = n(id + "_typical")

// A number's value, for conditions. One that does not exist compares as infinite.
#let v(id) = if entry(id).value == none { calc.inf } else { entry(id).value }
#let has(..ids) = ids.pos().all(id => entry(id).value != none)

// A setting, as text and as a value.
#let s(key) = typeset(facts.settings.at(key).text)
#let setting(key) = facts.settings.at(key).value

// "n examples", or what happened instead.
#let budget(id) = if has(id) [#n(id) example#if v(id) != 1 [s]] else [more examples than were tried]

// Words that link to a claim's verdict. A reader's own ledger may leave the claim out.
#let claim(id, body) = if id in facts.claims { link(label("claim-" + id), body) } else { body }

#let opening = if facts.matched [the matched dataset] else [the opening dataset]
