#import "../parts.typ": *

= The audit <verdicts>

Each claim carries its own setting, and its verdict is computed from evidence. #facts.totals

#list(..facts.meanings.pairs().map(((verdict, meaning)) => [*#verdict:* #meaning.]))

#facts.together

#fig(
  "audit",
  "Histograms of each draw-dependent quantity with the quoted value marked, and two plots of SGD's numbers against the learning rate.",
)[
  *Luck or law?* Each quoted value inside its distribution over independent datasets, or under its
  exact law. The lower panels vary the learning rate, which the article does not state.
]

#let colours = (refuted: rgb("#b3261e"), conditional: rgb("#8a5a00"))

#let claims(keep) = {
  let rows = facts.claims.pairs().filter(((_, it)) => keep(it)).map(((id, it)) => (
    [#it.statement #if it.quoted != none [Quoted: *#it.quoted*.] #anchor("claim-" + id, quiet(raw(id)))],
    classed("verdict", it.verdict, paper: text.with(fill: colours.at(it.verdict, default: black))),
    [#it.evidence. #if it.file != none { file(it.file) }],
  ))
  if rows == () [This ledger has none.] else {
    ruled((1fr, 5.6em, 1.15fr), ([claim], [verdict], [evidence]), rows, class: "ledger", size: 8pt)
  }
}

#let lesson(it) = it.source.starts-with("lesson")

== Values quoted from one dataset
#claims(it => it.drawn)

== The article's other claims, and ours
In a trial, the size of a violation is a relative error, a shortfall, or a distance in standard
errors. A negative one is room to spare.
#claims(it => not it.drawn and not lesson(it))

== The lessons
#claims(it => not it.drawn and lesson(it))

== Numbers without a claim
These are our own measurements, so there is no published value to judge. Each is the variable of that
name in the linked file.

#ruled(
  (1.6fr, 7em, 1fr),
  ([number], [value], [evidence]),
  facts.numbers.pairs().filter(((_, it)) => it.claim == none).map(((id, it)) => (
    [#it.description#if "dataset" in it [, on #opening]],
    typeset(it.text),
    [#anchor("number-" + id, quiet(raw(id))) in #file(it.file)],
  )),
  class: "ledger",
  size: 8pt,
)
