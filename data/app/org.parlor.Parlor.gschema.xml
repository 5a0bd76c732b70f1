<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<schemalist gettext-domain="parlor">
  <enum id="org.parlor.Parlor.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="org.parlor.Parlor.BoardTheme">
    <value nick="classic" value="0"/>
    <value nick="walnut" value="1"/>
    <value nick="meadow" value="2"/>
    <value nick="slate" value="3"/>
  </enum>
  <schema id="org.parlor.Parlor" path="/org/parlor/Parlor/">
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>
    <key name="swap-signs" type="b">
      <default>false</default>
      <summary>In games of O and X, player 1 draws X</summary>
    </key>
    <key name="move-numbers" type="b">
      <default>false</default>
      <summary>Stones show the numbers of their moves</summary>
    </key>
    <key name="style" enum="org.parlor.Parlor.Style">
      <default>"system"</default>
      <summary>Whether the window is light, dark, or as the desktop is</summary>
    </key>
    <key name="board-theme" enum="org.parlor.Parlor.BoardTheme">
      <default>"classic"</default>
      <summary>The colors of the boards</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(900, 640)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
