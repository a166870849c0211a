<?xml version="1.0" encoding="UTF-8"?>
<!-- Four in a row, in an upright frame. An em is a hundredth of the width. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:param name="width" select="560"/>

  <xsl:template match="/state">
    <div>
      <style>
        #sideboard-mat { border: 8px solid transparent; background: none; }
        .board * { box-sizing: border-box; }
        .board { display: flex; box-sizing: border-box; width: 100em; padding: 2.5em 3em 1em; border-radius: 4em;
          background: linear-gradient(160deg, #2f66a3, #1c4373); box-shadow: 0 0.3em 0.9em rgb(0 0 0 / 35%), inset 0 0 0 0.25em rgb(255 255 255 / 10%); }
        .cell { display: flex; flex: 1; flex-direction: column; align-items: center; gap: 1.8em; padding: 1.2em 0 0.8em; border-radius: 7em 7em 2em 2em; outline: 0; box-shadow: none; }
        .cell[data-legal]:hover, .cell[data-selected] { background: rgb(255 255 255 / 14%); }
        .cell b { color: #d5e4f5; font: 500 2.3em/1 system-ui, sans-serif; }
        .hole { position: relative; width: 11.2em; height: 11.2em; border-radius: 50%; background: #11263f; box-shadow: inset 0 0.6em 1em rgb(0 0 0 / 55%), 0 0.25em 0 rgb(255 255 255 / 18%); }
        .disc { position: absolute; inset: 0.3em; border-radius: 50%; box-shadow: inset 0 -0.5em 0.8em rgb(0 0 0 / 25%), inset 0 0.3em 0.4em rgb(255 255 255 / 35%); }
        .red { background: radial-gradient(closest-side, #d4483a 52%, #a52f24 55% 64%, #d4483a 67%); }
        .yellow { background: radial-gradient(closest-side, #c8941c 22%, #f3c53f 26%); }
        .ghost { opacity: 0; }
        [data-legal]:hover .ghost, [data-selected] .ghost { opacity: 0.5; }
        [data-last] .top { z-index: 1; outline: 0.5em solid #fff; animation: fall 260ms cubic-bezier(0.5, 0, 1, 0.7); }
        @keyframes fall { from { translate: 0 calc(var(--fall) * -13em); } }
        @media (prefers-reduced-motion: reduce) { .board *, .board *::before, .board *::after { animation: none !important; } }
      </style>
      <div class="board" style="font-size: {$width div 100}px">
        <xsl:call-template name="columns"/>
      </div>
    </div>
  </xsl:template>

  <xsl:template name="columns">
    <xsl:param name="column" select="1"/>
    <div class="cell" id="column_{$column}">
      <xsl:call-template name="holes">
        <xsl:with-param name="discs" select="fact[relation = 'cell' and argument[1] = $column]"/>
      </xsl:call-template>
      <b><xsl:value-of select="$column"/></b>
    </div>
    <xsl:if test="$column &lt; 7">
      <xsl:call-template name="columns">
        <xsl:with-param name="column" select="$column + 1"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>

  <!-- One column's holes, from the top. -->
  <xsl:template name="holes">
    <xsl:param name="discs"/>
    <xsl:param name="row" select="6"/>
    <xsl:variable name="owner" select="$discs[argument[2] = $row]/argument[3]"/>
    <div class="hole">
      <xsl:choose>
        <xsl:when test="$row &lt; count($discs)"><div class="disc {$owner}"/></xsl:when>
        <xsl:when test="$owner"><div class="disc top {$owner}" style="--fall: {6 - $row}"/></xsl:when>
        <xsl:when test="$row = count($discs) + 1"><div class="disc ghost {fact[relation = 'control']/argument}"/></xsl:when>
      </xsl:choose>
    </div>
    <xsl:if test="$row &gt; 1">
      <xsl:call-template name="holes">
        <xsl:with-param name="discs" select="$discs"/>
        <xsl:with-param name="row" select="$row - 1"/>
      </xsl:call-template>
    </xsl:if>
  </xsl:template>
</xsl:stylesheet>
