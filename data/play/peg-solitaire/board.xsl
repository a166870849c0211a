<?xml version="1.0" encoding="UTF-8"?>
<!-- Peg solitaire, with marbles on a round board. An em is a hundredth of the width. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:param name="width" select="560"/>

  <xsl:template match="/state">
    <div>
      <style>
        #sideboard-mat { border: 8px solid transparent; background: none; }
        .board * { box-sizing: border-box; }
        .board { display: grid; grid-template: repeat(7, 1fr) / repeat(7, 1fr); box-sizing: border-box; width: 100em; height: 100em; padding: 11em; border-radius: 50%;
          background: radial-gradient(closest-side, #cf9f66 0 60%, #c08d55 90%, #80552c 91.5%, #966738 94%, #c89760 96%, #9c6c3a); box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 35%), inset 0 0 0 0.25em rgb(255 255 255 / 10%); }
        .cell { position: relative; outline: 0; box-shadow: none; }
        .cell::before, .cell::after, .cell i { position: absolute; border-radius: 50%; }
        .cell::before { content: ''; inset: 24%; background: #6e4722; box-shadow: inset 0 0.6em 0.9em rgb(0 0 0 / 55%), 0 0.25em 0 rgb(255 255 255 / 30%); }
        .cell i { inset: 11%; background: radial-gradient(circle at 34% 28%, #d9f3f2, #3a9a9b 20%, #17595f 62%, #0c3539); box-shadow: 0 0.5em 0.7em rgb(0 0 0 / 45%); }
        [data-legal]:hover i { filter: brightness(1.25); }
        [data-selected] i { outline: 0.7em solid #fff6dc; filter: brightness(1.25); }
        [data-target]::after { content: ''; inset: 14%; border: 0.7em dashed #fff6dc; }
        [data-last='source']::before { background: #9d5a22; }
        [data-last='target'] i { animation: land 200ms ease-out; }
        @keyframes land { from { opacity: 0.3; scale: 1.35; } }
        @media (prefers-reduced-motion: reduce) { .board *, .board *::before, .board *::after { animation: none !important; } }
      </style>
      <div class="board" style="font-size: {$width div 100}px">
        <xsl:call-template name="squares"/>
      </div>
    </div>
  </xsl:template>

  <!-- Square number $index and all after it, counted from the top left. -->
  <xsl:template name="squares">
    <xsl:param name="index" select="0"/>
    <xsl:variable name="column" select="$index mod 7 + 1"/>
    <xsl:variable name="row" select="7 - floor($index div 7)"/>
    <xsl:if test="($column &gt;= 3 and $column &lt;= 5) or ($row &gt;= 3 and $row &lt;= 5)">
      <div class="cell" id="cell_{$column}{$row}" style="grid-area: {8 - $row} / {$column}">
        <xsl:if test="fact[relation = 'peg' and argument[1] = $column and argument[2] = $row]"><i/></xsl:if>
      </div>
    </xsl:if>
    <xsl:if test="$index &lt; 48">
      <xsl:call-template name="squares">
        <xsl:with-param name="index" select="$index + 1"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
