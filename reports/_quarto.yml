bibliography: references.bib
csl: numbered.csl
filters: [{path: tables.lua, at: post-quarto}]
number-sections: true
number-depth: 2
link-citations: true

format:
  html:
    theme: [default, journal.scss]
    embed-resources: true
    html-math-method: mathml
    css: maths.css
    toc: true
    toc-depth: 2
    anchor-sections: false
    code-copy: false
    format-links: false # the page travels alone, and the other formats may not have been made
    include-after-body: [explorer.html, calculator.html, sortable.html, contents.html]
  typst:
    papersize: a4
    margin: {x: 22mm, y: 24mm}
    mainfont: Libertinus Serif
    brand: {typography: {headings: {weight: 600}}} # for the title; journal.typ says why
    fontsize: 10.5pt
    citeproc: true
    syntax-highlighting: idiomatic
    include-before-body: journal.typ
    filters: [{path: plain-text.lua, at: post-render}]
  docx: default
