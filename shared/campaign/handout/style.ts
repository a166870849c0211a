/** The look of a handout, on screen and on paper. It is written as XML text, so it has no `>` or `&`. */
export const PAGE_STYLE = `
article { max-width: 44em; margin: 0 auto; color: #2a2319; font-family: 'Fraunces Variable', Georgia, serif; line-height: 1.5; overflow-wrap: anywhere; }
h1, h2, h3, h4, h5, h6 { margin: 1.2em 0 0.4em; line-height: 1.2; break-after: avoid; }
h1 { margin-top: 0.3em; padding-bottom: 0.25em; border-bottom: 2px solid #9d3b1a; font-size: 2em; }
h2 { color: #832f13; font-size: 1.3em; }
p { margin: 0.6em 0; white-space: pre-wrap; }
ul { margin: 0.6em 0; padding-left: 1.4em; list-style: disc; }
a { color: #832f13; }
table { width: 100%; margin: 0.8em 0; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
th, td { padding: 0.3em 0.8em 0.3em 0; border-bottom: 1px solid #ddd0b6; text-align: left; vertical-align: top; }
th { border-color: #94866b; font-size: 0.8em; letter-spacing: 0.04em; text-transform: uppercase; }
tr, figure { break-inside: avoid; }
figure { margin: 1em 0; text-align: center; }
img, svg { max-width: 100%; height: auto; }
figcaption { font-size: 0.9em; font-style: italic; }
hr { margin: 2em 0; border: 0; border-top: 1px dashed #94866b; break-after: page; }
.contents, .index { padding: 0; list-style: none; }
.contents li, .index li { padding: 0.15em 0; }
.depth-2 { margin-left: 1.5em; }
.depth-3, .depth-4, .depth-5, .depth-6 { margin-left: 3em; }
@media print { hr { margin: 0; border: 0; } }
`;
