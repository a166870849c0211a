<?xml version="1.0" encoding="UTF-8"?>
<!-- Breakthrough, on a chequered board. An em is a hundredth of the width. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:param name="width" select="560"/>

  <xsl:template match="/state">
    <div>
      <style>
        #sideboard-mat { border: 8px solid transparent; background: none; }
        .board * { box-sizing: border-box; }
        .board { display: grid; grid-template: repeat(8, 1fr) / repeat(8, 1fr); box-sizing: border-box; width: 100em; height: 100em; padding: 4.4em; border-radius: 3em;
          background: linear-gradient(150deg, #5d3d23, #3f2816); box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 35%), inset 0 0 0 0.25em rgb(255 255 255 / 10%); }
        .cell { position: relative; outline: 0; background: #f0dfb9; box-shadow: none; }
        .shade-0 { background: #bb8f5f; }
        .cell svg { position: absolute; inset: 0; stroke-width: 2.5; stroke-linejoin: round; filter: drop-shadow(0 0.3em 0.25em rgb(0 0 0 / 35%)); }
        .white { fill: #fffaf0; stroke: #4a3a26; }
        .black { fill: #2b2622; stroke: #0d0b09; }
        .cell[data-last] { box-shadow: inset 0 0 0 12em rgb(240 190 40 / 40%); }
        .cell[data-legal]:hover, .cell[data-target]:hover { box-shadow: inset 0 0 0 12em rgb(40 120 75 / 25%); }
        .cell[data-selected] { box-shadow: inset 0 0 0 12em rgb(40 120 75 / 50%); }
        [data-target]::after { content: ''; position: absolute; inset: 35%; border-radius: 50%; background: rgb(29 110 65 / 80%); }
        [data-target]:has(svg)::after { inset: 3%; border: 0.8em solid rgb(29 110 65 / 85%); background: none; }
        [data-last='target'] svg { animation: land 180ms ease-out; }
        @keyframes land { from { opacity: 0.3; scale: 1.25; } }
        .rank, .file { position: absolute; color: #e9d7b2; font: 500 2.1em/1 system-ui, sans-serif; text-align: center; }
        .rank { top: calc(50% - 0.5em); left: -2em; width: 2em; }
        .file { bottom: -1.5em; left: 0; width: 100%; }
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
    <xsl:variable name="column" select="$index mod 8 + 1"/>
    <xsl:variable name="row" select="8 - floor($index div 8)"/>
    <xsl:variable name="owner" select="fact[relation = 'cell' and argument[1] = $column and argument[2] = $row]/argument[3]"/>
    <div class="cell shade-{($column + $row) mod 2}" id="cell_{$column}{$row}">
      <xsl:if test="$owner">
        <svg class="{$owner}" viewBox="0 0 100 100">
          <path d="M50 14a13 13 0 0 0-8 23.2c-4 1-7 3-7 6s3 4 8 4c0 12-5 19-13 24-4 2-6 5-6 9v4h52v-4c0-4-2-7-6-9-8-5-13-12-13-24 5 0 8-1 8-4s-3-5-7-6A13 13 0 0 0 50 14z"/>
        </svg>
      </xsl:if>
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
