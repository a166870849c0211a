<?xml version="1.0" encoding="UTF-8"?>
<!-- Reversi, on green cloth. An em is a hundredth of the width. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:param name="width" select="560"/>

  <xsl:template match="/state">
    <div>
      <style>
        #sideboard-mat { border: 8px solid transparent; background: none; }
        .board * { box-sizing: border-box; }
        .board { display: grid; grid-template: repeat(8, 1fr) / repeat(8, 1fr); box-sizing: border-box; width: 100em; height: 100em; position: relative; padding: 4.4em; border-radius: 3em;
          background: linear-gradient(150deg, #5d3d23, #3f2816); box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 35%), inset 0 0 0 0.25em rgb(255 255 255 / 10%); }
        .cell { position: relative; outline: 0; background: #2c7450; box-shadow: inset 0 0 0 0.14em #194a32; }
        .cell i, .tally i { position: absolute; inset: 10%; border-radius: 50%; box-shadow: 0 0.35em 0.45em rgb(0 0 0 / 45%); }
        .black { background: radial-gradient(circle at 35% 28%, #55524f, #171514 62%); }
        .white { background: radial-gradient(circle at 35% 28%, #fff, #e2dac6 75%); }
        [data-legal]::after { content: ''; position: absolute; inset: 39%; border-radius: 50%; background: rgb(0 0 0 / 42%); }
        .white-to-move [data-legal]::after { background: rgb(255 255 255 / 55%); }
        [data-legal]:hover::after, [data-selected]::after { inset: 10%; }
        .cell[data-selected] { box-shadow: inset 0 0 0 0.6em #e3c178; }
        [data-last] i { animation: land 200ms ease-out; }
        [data-last] i::after { content: ''; position: absolute; inset: 40%; border-radius: 50%; background: #e0672f; }
        @keyframes land { from { opacity: 0.3; scale: 1.3; } }
        .tally { position: absolute; top: 0; left: 0; display: flex; justify-content: center; align-items: center; gap: 0.4em; width: 100%; color: #f5e8cb; font: 600 2.6em/1.7 system-ui, sans-serif; }
        .tally i { position: static; width: 0.95em; height: 0.95em; margin-left: 0.8em; box-shadow: 0 0 0 0.06em #c9b48a; }
        .rank, .file { position: absolute; color: #e9d7b2; font: 500 2.1em/1 system-ui, sans-serif; text-align: center; }
        .rank { top: calc(50% - 0.5em); left: -2em; width: 2em; }
        .file { bottom: -1.5em; left: 0; width: 100%; }
        @media (prefers-reduced-motion: reduce) { .board *, .board *::before, .board *::after { animation: none !important; } }
      </style>
      <div class="board {fact[relation = 'control']/argument}-to-move" style="font-size: {$width div 100}px">
        <xsl:call-template name="squares"/>
        <div class="tally">
          <i class="black"/><xsl:value-of select="count(fact[relation = 'cell' and argument[3] = 'black'])"/>
          <i class="white"/><xsl:value-of select="count(fact[relation = 'cell' and argument[3] = 'white'])"/>
        </div>
      </div>
    </div>
  </xsl:template>

  <!-- Square number $index and all after it, counted from the top left. -->
  <xsl:template name="squares">
    <xsl:param name="index" select="0"/>
    <xsl:variable name="column" select="$index mod 8 + 1"/>
    <xsl:variable name="row" select="8 - floor($index div 8)"/>
    <xsl:variable name="owner" select="fact[relation = 'cell' and argument[1] = $column and argument[2] = $row]/argument[3]"/>
    <div class="cell" id="cell_{$column}{$row}">
      <xsl:if test="$owner"><i class="{$owner}"/></xsl:if>
      <xsl:if test="$column = 1"><b class="rank"><xsl:value-of select="$row"/></b></xsl:if>
      <xsl:if test="$row = 1"><b class="file"><xsl:value-of select="$column"/></b></xsl:if>
    </div>
    <xsl:if test="$index &lt; 63">
      <xsl:call-template name="squares">
        <xsl:with-param name="index" select="$index + 1"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
