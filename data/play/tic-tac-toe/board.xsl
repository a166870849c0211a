<?xml version="1.0" encoding="UTF-8"?>
<!-- Tic-tac-toe, on wooden tiles. An em is a hundredth of the width. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:param name="width" select="560"/>

  <xsl:template match="/state">
    <div>
      <style>
        #sideboard-mat { border: 8px solid transparent; background: none; }
        .board * { box-sizing: border-box; }
        .board { display: grid; grid-template: repeat(3, 1fr) / repeat(3, 1fr); gap: 2em; box-sizing: border-box; width: 100em; height: 100em; padding: 4em; border-radius: 4em;
          background: linear-gradient(150deg, #6a4628, #4a2f1b); box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 35%), inset 0 0 0 0.25em rgb(255 255 255 / 10%); }
        .cell { position: relative; border-radius: 2em; outline: 0; background: linear-gradient(160deg, #fbf2dc, #efdfba); box-shadow: 0 0.4em 0.6em rgb(0 0 0 / 35%), inset 0 -0.5em 0 rgb(120 85 30 / 18%); }
        .cell svg { position: absolute; inset: 0; fill: none; stroke-width: 11; stroke-linecap: round; }
        .cell path { stroke: #a8392b; }
        .cell circle { stroke: #235b96; }
        .ghost { opacity: 0; }
        [data-legal]:hover .ghost, [data-selected] .ghost { opacity: 0.3; }
        .cell[data-selected] { outline: 0.7em solid #e3c178; outline-offset: 0.1em; }
        .cell[data-last] { background: linear-gradient(160deg, #fdebb8, #f1d792); }
        .cell.winning { background: linear-gradient(160deg, #ffe488, #f0bf45); }
        [data-last] svg { animation: land 180ms ease-out; }
        @keyframes land { from { opacity: 0; scale: 0.6; } }
        @media (prefers-reduced-motion: reduce) { .board *, .board *::before, .board *::after { animation: none !important; } }
      </style>
      <div class="board {fact[relation = 'control']/argument}-to-move" style="font-size: {$width div 100}px">
        <xsl:call-template name="squares"/>
      </div>
    </div>
  </xsl:template>

  <!-- Square number $index and all after it, counted from the top left. -->
  <xsl:template name="squares">
    <xsl:param name="index" select="0"/>
    <xsl:variable name="column" select="$index mod 3 + 1"/>
    <xsl:variable name="row" select="3 - floor($index div 3)"/>
    <xsl:variable name="owner" select="fact[relation = 'cell' and argument[1] = $column and argument[2] = $row]/argument[3]"/>
    <xsl:variable name="mark" select="$owner | fact[relation = 'control' and not($owner)]/argument"/>
    <xsl:variable name="own" select="fact[relation = 'cell' and argument[3] = $owner]"/>
    <div class="cell" id="cell_{$column}{$row}">
      <xsl:if test="$own[argument[1] = $column][3] or $own[argument[2] = $row][3]
        or $own[argument[1] - argument[2] = $column - $row][3] or $own[argument[1] + argument[2] = $column + $row][3]">
        <xsl:attribute name="class">cell winning</xsl:attribute>
      </xsl:if>
      <svg viewBox="0 0 100 100">
        <xsl:if test="not($owner)"><xsl:attribute name="class">ghost</xsl:attribute></xsl:if>
        <xsl:if test="$mark = 'x'"><path d="M27 27 73 73M73 27 27 73"/></xsl:if>
        <xsl:if test="$mark = 'o'"><circle cx="50" cy="50" r="25"/></xsl:if>
      </svg>
    </div>
    <xsl:if test="$index &lt; 8">
      <xsl:call-template name="squares">
        <xsl:with-param name="index" select="$index + 1"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
