// The parts that look different on the page and on paper.

#import "facts.typ": *

#let grey = luma(90)
#let quiet(body) = classed("quiet", body, paper: text.with(fill: grey))
#let aside(body) = classed("aside", tag: "div", [#body #parbreak()], paper: block.with(
  width: 100%, inset: 10pt, below: 1.6em, fill: rgb("#fffbe6"), stroke: (left: 2.5pt + rgb("#e8cf3c")),
))
#let file(path, parts: 1) = link(path, raw(path.split("/").slice(-parts).join("/")))

// A figure, with links to the code that draws it and to the results that it reads.
#let fig(name, alt, caption) = {
  let (code, results) = facts.figures.at(name)
  let sources = [Code: #code.map(file.with(parts: 2)).join(", "). Data: #results.map(file).join(", ").]
  let caption = [#caption #classed("sources", sources, paper: text.with(size: 7.5pt))]
  [#figure(image(name + ".svg", width: 90%, alt: alt), caption: caption)#label(name)]
}

// An explorer. It stays hidden until the page's script fills it, and the PDF leaves it out.
#let explore(name, body) = context if target() == "html" {
  let attrs = (class: "explorer", id: "explore-" + name, hidden: "", role: "group")
  attrs.insert("aria-label", "Explorer: " + name)
  html.elem("div", attrs: attrs, html.elem("p")[*Explore.* #body])
}

#let ruled(columns, header, rows, class: "narrow", size: 9.5pt) = classed(
  class, tag: "div", paper: text.with(size: size),
  table(columns: columns, table.header(..header), ..rows.flatten()),
)

// A mark that links can point to.
#let anchor(name, body) = [#classed("anchor", body)#label(name)]

#let article(title: none, subtitle: none, body) = {
  set document(title: title, date: none)
  set heading(numbering: "1.1")
  context if target() == "html" {
    show math.equation.where(block: true): html.elem.with("div", attrs: (class: "equation"))
    html.elem("main", {
      html.elem("h1", title)
      html.elem("div", attrs: (class: "subtitle"), html.elem("p", subtitle))
      body
    })
  } else {
    set page(paper: "a4", margin: (x: 2.2cm, y: 1.9cm), numbering: "1")
    set text(font: "Libertinus Serif", size: 10.5pt)
    set par(justify: true)
    set table(stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.3pt + luma(200) }))
    set table.cell(breakable: false)
    set figure(placement: auto)
    show table: set par(justify: false)
    show table.cell.where(y: 0): strong
    show heading: set block(above: 1.5em, below: 0.8em)
    show heading.where(level: 1): it => place.flush() + it // figures stay in their section
    show link: set text(fill: rgb("#0b6470"))
    show figure.caption: it => align(left, block(text(size: 9pt, it)))
    text(size: 24pt, weight: "bold", title)
    block(above: 1.1em, below: 1.8em, par(justify: false, text(size: 13pt, fill: grey, subtitle)))
    body
  }
}
