// Long tables may run over pages. DejaVu supplies the few signs that Libertinus lacks.
#set text(font: ("Libertinus Serif", "DejaVu Serif", "DejaVu Sans"))
#show figure.where(kind: "quarto-float-tbl"): it => context {
  set block(breakable: measure(it.body, width: 166mm).height > 110mm)
  it
}
#show figure: set block(above: 1.4em, below: 1.4em)
#show figure.caption: it => block(sticky: it.position == top, width: 100%, align(left, it))
#show figure.caption: set text(size: 9pt)
#show table: set text(size: 8.2pt, hyphenate: false)
#show table: set par(justify: false, leading: 0.45em)
// A table of ten columns has room for its intervals only in smaller type, and by reaching into the margins.
#show table: it => if it.columns.len() < 9 { block(stroke: (y: 0.8pt), it) } else {
  pad(x: -11mm, block(stroke: (y: 0.8pt), text(size: 7.7pt, it)))
}
// The bold of Libertinus draws the Vietnamese ể like ễ. Its semibold is right.
#set strong(delta: 200)
#show heading: set text(hyphenate: false, weight: "semibold")
#show table.cell.where(y: 0): strong
#set table.cell(breakable: false)
#set table(inset: (x: 3pt, y: 3.5pt))
#show raw.where(block: true): set text(size: 7pt)
#show raw.where(block: true): set par(justify: false, leading: 0.5em)
// A unit such as g/L stays on one line.
#show regex("\\b\\p{L}{1,4}/[dmµμ]?L\\b"): box
#show heading: set block(above: 1.5em, below: 0.8em)
#show heading.where(level: 1): set text(size: 13pt)
#show heading.where(level: 2): set text(size: 11pt)
#show <refs>: set text(size: 9pt)
#show <refs>: set par(leading: 0.5em)
#show <refs>: set block(spacing: 0.7em)
// For tables.lua.
#let noted-table(body) = context block(
  breakable: measure(body, width: 166mm).height > 200mm, // a break could part a heading from its rows
  above: 1.4em,
  below: 1.6em,
  {
    show figure: set block(below: 0.7em)
    body
  },
)
#let table-note(body) = block(above: 0.6em, breakable: false, {
  set text(size: 8.2pt)
  set par(leading: 0.5em)
  body
})
#v(0.5em)
