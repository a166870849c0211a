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
        .winning::after { content: ''; position: absolute; inset: 22%; background: #fff; clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%); }
        @keyframes fall { from { translate: 0 calc(var(--fall) * -13em); } }
        @media (prefers-reduced-motion: reduce) { .board *, .board *::before, .board *::after { animation: none !important; } }
      </style>
      <div class="board" style="font-size: {$width div 100}px">
        <xsl:call-template name="columns"/>
      </div>
    </div>
  </xsl:template>

  <!-- Every disc, as in " red34 ". A step of 1 goes up, of 10 across, and of 9 or 11 along a diagonal. -->
  <xsl:variable name="all">
    <xsl:for-each select="/state/fact[relation = 'cell']">
      <xsl:value-of select="concat(' ', argument[3], argument[1], argument[2], ' ')"/>
    </xsl:for-each>
  </xsl:variable>

  <!-- The places of the discs that are in a line of four. -->
  <xsl:variable name="winning">
    <xsl:for-each select="/state/fact[relation = 'cell']">
      <xsl:call-template name="line"><xsl:with-param name="step" select="1"/></xsl:call-template>
      <xsl:call-template name="line"><xsl:with-param name="step" select="9"/></xsl:call-template>
      <xsl:call-template name="line"><xsl:with-param name="step" select="10"/></xsl:call-template>
      <xsl:call-template name="line"><xsl:with-param name="step" select="11"/></xsl:call-template>
    </xsl:for-each>
  </xsl:variable>

  <xsl:template name="line">
    <xsl:param name="step"/>
    <xsl:variable name="at" select="argument[1] * 10 + argument[2]"/>
    <xsl:if test="contains($all, concat(argument[3], $at + $step)) and contains($all, concat(argument[3], $at + 2 * $step))
      and contains($all, concat(argument[3], $at + 3 * $step))">
      <xsl:value-of select="concat($at, ' ', $at + $step, ' ', $at + 2 * $step, ' ', $at + 3 * $step, ' ')"/>
    </xsl:if>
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
    <xsl:variable name="mark">
      <xsl:if test="contains($winning, concat($discs/argument[1], $row, ' '))">winning</xsl:if>
    </xsl:variable>
    <div class="hole">
      <xsl:choose>
        <xsl:when test="$row &lt; count($discs)"><div class="disc {$owner} {$mark}"/></xsl:when>
        <xsl:when test="$owner"><div class="disc top {$owner} {$mark}" style="--fall: {6 - $row}"/></xsl:when>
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
