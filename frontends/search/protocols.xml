<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<!-- What the provider offers. A test holds the desktops' two against the files that they ship. -->
<node>
  <interface name="org.gnome.Shell.SearchProvider2">
    <annotation name="org.gtk.GDBus.C.Name" value="Shell"/>
    <method name="GetInitialResultSet">
      <arg name="terms" type="as" direction="in"/>
      <arg name="results" type="as" direction="out"/>
    </method>
    <method name="GetSubsearchResultSet">
      <arg name="previous_results" type="as" direction="in"/>
      <arg name="terms" type="as" direction="in"/>
      <arg name="results" type="as" direction="out"/>
    </method>
    <method name="GetResultMetas">
      <arg name="identifiers" type="as" direction="in"/>
      <arg name="metas" type="aa{sv}" direction="out"/>
    </method>
    <method name="ActivateResult">
      <arg name="identifier" type="s" direction="in"/>
      <arg name="terms" type="as" direction="in"/>
      <arg name="timestamp" type="u" direction="in"/>
    </method>
    <method name="LaunchSearch">
      <arg name="terms" type="as" direction="in"/>
      <arg name="timestamp" type="u" direction="in"/>
    </method>
  </interface>

  <interface name="org.kde.krunner1">
    <annotation name="org.gtk.GDBus.C.Name" value="Krunner"/>
    <method name="Teardown"/>
    <method name="Actions">
      <arg name="matches" type="a(sss)" direction="out"/>
    </method>
    <method name="SetActivationToken">
      <arg name="token" type="s" direction="in"/>
    </method>
    <method name="Run">
      <arg name="matchId" type="s" direction="in"/>
      <arg name="actionId" type="s" direction="in"/>
    </method>
    <method name="Match">
      <arg name="query" type="s" direction="in"/>
      <arg name="matches" type="a(sssida{sv})" direction="out"/>
    </method>
  </interface>

  <!-- parlor-link says what has come from a friend. The table is GAME/remote. -->
  <interface name="org.parlor.Notifier1">
    <annotation name="org.gtk.GDBus.C.Name" value="Notifier"/>
    <method name="Tell">
      <arg name="table" type="s" direction="in"/>
      <arg name="news" type="s" direction="in"/>
    </method>
  </interface>
</node>
