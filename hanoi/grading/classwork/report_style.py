"""The report's style sheets. They are Python so that they reach the page in its one archive."""

STUDENT_STYLE = """
:root { --page: #f7ecdc; --card: #fffdf8; --ink: #2c2440; --muted: #5d546e; --line: #e4dacb;
  --code: #faf4e9; --right: #0b7550; --wrong: #b3233a; --unknown: #6b6480; --marked: #ffdfe0; --tip: #fdeccd }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #191733; --card: #262244; --ink: #f6f0ff; --muted: #c0bad9; --line: #3d3960;
    --code: #1b1936; --right: #5bdca7; --wrong: #ff909b; --unknown: #aaa4c6; --marked: #5a2740;
    --tip: #3b3560; color-scheme: dark } }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact; -webkit-print-color-adjust: exact }
html { background: var(--page); color: var(--ink);
  font: max(100%, 1.35vw)/1.4 ui-rounded, system-ui, sans-serif }
main { max-width: 68rem; margin: auto; padding: 1.5rem min(4vw, 2rem); overflow-wrap: anywhere }
article { margin: 1rem 0; padding: 1.1rem min(4vw, 1.4rem); border-radius: 1.1rem; background: var(--card) }
header { display: flex; flex-wrap: wrap; gap: .2rem 1rem; align-items: baseline }
header :is(h1, h3) { font-size: 1.35rem }
.right { --tone: var(--right) } .wrong { --tone: var(--wrong) } .unknown { --tone: var(--unknown) }
.verdict { color: var(--tone); font-weight: 700 }
.task, .about, .file { color: var(--muted) }
.about, .file { font-size: .85rem }
.headline, .reason, .fix, .file, pre { margin-top: .6rem }
.headline { font-size: 1.1rem; font-weight: 700 }
.headline + .reason, .file + pre { margin-top: .15rem }
.fix { padding: .5rem .8rem; border-radius: .6rem; background: var(--tip) }
pre { padding: .5rem 0; border-radius: .6rem; background: var(--code); white-space: pre-wrap;
  font: .85rem/1.45 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }
pre > * { display: block; padding: 0 .6em 0 3.6em; text-indent: -3.6em }
pre > ::before { content: attr(data-line); display: inline-block; width: 3.6em; padding-right: 1em;
  box-sizing: border-box; color: var(--muted); text-align: right; text-indent: 0 }
mark { background: var(--marked); color: inherit; font-weight: 700; box-shadow: inset .3em 0 var(--wrong) }
@media print { html { background: none; font-size: 10.5pt } main, article { padding: 0; background: none } }
"""

CLASS_STYLE = """
h1 { font-size: 2rem; line-height: 1.15 }
h2 { margin: 1.4rem 0 .7rem; font-size: 1.3rem }
a { color: inherit }
.notice { margin-top: .6rem; color: var(--wrong); font-weight: 700 }
.tally ul { display: flex; flex-wrap: wrap; gap: 0 2.2rem; align-items: baseline;
  padding: 0; list-style: none }
.tally li { font-size: 1.15rem }
.tally li:last-child { margin-left: auto; color: var(--muted) }
.tally b { color: var(--tone); font-size: 3.2rem }
.bar { display: flex; gap: .25rem; height: 1rem }
.bar i { border-radius: .5rem; background: var(--tone) }
.mistake { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
  gap: .6rem 1.5rem; margin-bottom: .8rem; padding: 1rem min(4vw, 1.4rem); border-radius: 1.1rem;
  background: var(--card); break-inside: avoid }
.mistake h3 { display: flex; gap: .7rem; align-items: baseline; font-size: 1.35rem; line-height: 1.2 }
.mistake h3 b { flex: none; color: var(--wrong); font-size: 2.2rem }
.mistake pre { margin: 0 }
.lesson { margin: .3rem 0; font-size: 1.05rem }
summary, figcaption { color: var(--muted); font-size: .9rem }
summary { cursor: pointer }
figcaption { margin-top: .4rem }
.names { display: flex; flex-wrap: wrap; gap: .2rem 1rem; margin: .4rem 0 }
.names b { color: var(--tone) }
.students { margin-top: 3rem }
.save { margin-left: auto; color: var(--muted); font-size: .9rem }
article { content-visibility: auto; contain-intrinsic-size: auto 30rem }
@media print {
  article { break-before: page; content-visibility: visible }
  .mistake { padding: .6rem 0; border-top: 1px solid var(--line); border-radius: 0; background: none }
  .save, details:not([open]) { display: none } }
"""
