<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Games1.Manager:
    @short_description: The service as a whole

    The object /org/parlor/Games1 on the session bus name org.parlor.Games1. It also implements
    org.freedesktop.DBus.ObjectManager, which lists every game and table.

    A refused call changes nothing. Its message starts with the error's short name and says what
    would be right. The errors, under org.parlor.Games1.Error and in the order in which they are
    checked, are Stale, GameOver, NotYourTurn, InvalidMove, IllegalMove, NothingToUndo,
    NothingToRedo and Storage; a search that is called off ends in Cancelled, a call that a faulty
    plugin can't serve in Plugin, which names its file, one that the table's kind forbids in
    NotAllowed, and a request for a puzzle where none fits in NoPuzzle. Before those, an unknown
    level, table, theme, puzzle, option or option type is org.freedesktop.DBus.Error.InvalidArgs,
    and a string of more than 4,096 bytes, or more than 64 searches waiting for one caller, is
    org.freedesktop.DBus.Error.LimitsExceeded. A numeric option may be of any integer type.
  -->
  <interface name="org.parlor.Games1.Manager">
    <!-- Version: The release. -->
    <property name="Version" type="s" access="read"/>

    <!-- Games: The games, in the order in which front ends list them. -->
    <property name="Games" type="ao" access="read"/>

    <!--
      Plugins:

      Every plugin file that was found, in the order of the folders: Path (s); State (s), which is
      "loaded", "refused" or "faulted"; Ids (as), the games that it gives; and Reason (s), in English,
      which says why it was refused or what its first fault was. A faulted plugin keeps its games,
      and each call still tries it. A file that is still loading is not listed yet.
    -->
    <property name="Plugins" type="aa{sv}" access="read"/>

    <!-- Current: The table last selected, on which front ends open; "/" if there is no game. -->
    <property name="Current" type="o" access="read"/>

    <!--
      Saves:

      "open"; or why every change is refused with Storage: "busy" while a service on another bus
      or machine holds the saves, "newer" if a later release wrote them, "unavailable" if they can't be
      opened. The service tries again on each call.
    -->
    <property name="Saves" type="s" access="read"/>

    <!--
      Notices:

      What the person should be told once, as id, kind and detail. "saves-recovered": the saves
      were damaged, what could be read was kept, and the detail is the path of the damaged file.
      "round-set-aside": a round could not be played on and was replaced by a new one; the detail
      is its table, as GAME/LEVEL. "saves-replaced": another program put other saves in their
      place, and those are now in use; the detail is the path of a copy of the earlier ones, or
      empty if they were written over. "plugin": a plugin was refused or has failed, which is told
      once, and withdrawn if its file changes; the detail is its path, a colon, a space and the
      reason. A front end tells it, then calls Dismiss.
    -->
    <property name="Notices" type="a(tss)" access="read"/>

    <!--
      Reload:

      Reads the plugin folders again, gives each faulty plugin a new chance, and returns when all
      have loaded or failed. The service also does the first by itself when a file there changes.
      Games and their tables come and go with InterfacesAdded and InterfacesRemoved; those of a
      plugin that was rebuilt go and come back at once, and their searches end in Cancelled.
    -->
    <method name="Reload"/>

    <!-- Select: Makes a table current. Playing alone does not select. -->
    <method name="Select">
      <arg name="table" type="o" direction="in"/>
    </method>

    <!-- Dismiss: Removes a notice, if it is still there. -->
    <method name="Dismiss">
      <arg name="notice" type="t" direction="in"/>
    </method>

    <!-- Cancel: Calls off the caller's searches whose option "token" has this value. -->
    <method name="Cancel">
      <arg name="token" type="u" direction="in"/>
    </method>

    <!--
      Backup:
      @file: an absolute path, or a file: URI

      Writes a whole copy of the saves. It replaces an earlier backup, and refuses any other file
      with InvalidArgs.
    -->
    <method name="Backup">
      <arg name="file" type="s" direction="in"/>
    </method>

    <!--
      Restore:
      @file: as in Backup
      @kept: the path of a backup of the saves that were replaced

      Puts a backup in the place of the saves. The tables change as their properties show, and the
      revision of each that changes grows. A file that is not sound saves is InvalidArgs.
    -->
    <method name="Restore">
      <arg name="file" type="s" direction="in"/>
      <arg name="kept" type="s" direction="out"/>
    </method>

    <!--
      Progress:
      @token: the search's option "token"
      @fraction: from 0 to 1, or negative where unknown
      @work: positions examined so far

      Sent only to the caller of a search that has a token, up to ten times a second and once
      before the reply.
    -->
    <signal name="Progress">
      <arg name="token" type="u"/>
      <arg name="fraction" type="d"/>
      <arg name="work" type="t"/>
    </signal>

    <!--
      Judged:
      @token: the review's option "token"
      @index: of the move in the round, counted from 0
      @step: as in the reply of Review

      Sent only to the caller of a review that has a token, as its steps become known. An index may
      come again with a better step. Lesson is final only in the reply.
    -->
    <signal name="Judged">
      <arg name="token" type="u"/>
      <arg name="index" type="u"/>
      <arg name="step" type="a{sv}"/>
    </signal>
  </interface>
</node>
