<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Games1.Manager:
    @short_description: The service as a whole

    This is the object /org/parlor/Games1, on the session bus name org.parlor.Games1. It also
    implements org.freedesktop.DBus.ObjectManager, which lists every game and table.

    A refused call changes nothing. Its message starts with the error's short name, and says what
    would have been right. The arguments are checked first, with errors under
    org.freedesktop.DBus.Error:

    - InvalidArgs: a level, table, theme, puzzle or option is unknown, or an option has the wrong
      type. A numeric option may be of any integer type.
    - LimitsExceeded: a string has more than 4,096 bytes, or more than 64 searches are waiting for
      one caller.

    The other errors are under org.parlor.Games1.Error. Stale, GameOver, NotYourTurn, InvalidMove,
    IllegalMove, NothingToUndo, NothingToRedo and Storage are checked in that order. There are four
    more:

    - Cancelled: a search was called off.
    - Plugin: a faulty plugin cannot serve the call. The message names its file.
    - NotAllowed: this kind of table forbids the call.
    - NoPuzzle: no puzzle fits the request.
  -->
  <interface name="org.parlor.Games1.Manager">
    <!-- Version: The release of Parlor. -->
    <property name="Version" type="s" access="read"/>

    <!-- Games: The games, in the order in which front ends list them. -->
    <property name="Games" type="ao" access="read"/>

    <!--
      Plugins:

      Every plugin file that was found, in the order in which the folders are searched.

      A file that is still loading is not listed yet. Each entry has these keys:

      - Path (s): the file.
      - State (s): "loaded", "refused" or "faulted". A faulted plugin keeps its games, and each call
        still tries it.
      - Ids (as): the games that it gives.
      - Reason (s): in English, why it was refused or what its first fault was.
    -->
    <property name="Plugins" type="aa{sv}" access="read"/>

    <!--
      Current:

      The table that was last selected, on which front ends open. It is "/" if there is no game.
    -->
    <property name="Current" type="o" access="read"/>

    <!--
      Saves:

      "open" if the saves can be used, or else the reason why they cannot.

      With any of these other values, every change is refused with Storage. The service tries again
      on each call.

      - "busy": a service on another bus or machine holds the saves.
      - "newer": a later release wrote them.
      - "unavailable": they cannot be opened.
    -->
    <property name="Saves" type="s" access="read"/>

    <!--
      Notices:

      Messages that the user should see once, each as an id, a kind and a detail.

      A front end shows a notice, and then calls Dismiss with its id. These are the kinds:

      - "saves-recovered": the saves were damaged, and what could be read was kept. The detail is
        the path of the damaged file.
      - "round-set-aside": a saved round could not be played on, and was replaced by a new one. The
        detail is its table, as GAME/LEVEL.
      - "saves-replaced": another program put other saves in place, and those are now in use. The
        detail is the path of a copy of the earlier saves, or is empty if they were overwritten.
      - "plugin": a plugin was refused or has failed. The detail is its path, a colon, a space and
        the reason. The notice is withdrawn if the file changes.
    -->
    <property name="Notices" type="a(tss)" access="read"/>

    <!--
      Reload:

      Reads the plugin folders again, gives each faulty plugin a new chance, and returns when all
      plugins have loaded or failed. The service also reads the folders by itself when a file in
      them changes.

      Games and their tables come and go with InterfacesAdded and InterfacesRemoved. Those of a
      plugin that was rebuilt go and come back at once, and their searches end in Cancelled.
    -->
    <method name="Reload"/>

    <!-- Select: Makes a table the current one. Playing at a table does not select it. -->
    <method name="Select">
      <arg name="table" type="o" direction="in"/>
    </method>

    <!-- Dismiss: Removes a notice, if it is still there. -->
    <method name="Dismiss">
      <arg name="notice" type="t" direction="in"/>
    </method>

    <!-- Cancel: Calls off those of the caller's searches whose option "token" has this value. -->
    <method name="Cancel">
      <arg name="token" type="u" direction="in"/>
    </method>

    <!--
      Backup:
      @file: an absolute path, or a file: URI

      Writes a complete copy of the saves. If the file exists, it is replaced only if it is an
      earlier backup. Any other file is refused with InvalidArgs.
    -->
    <method name="Backup">
      <arg name="file" type="s" direction="in"/>
    </method>

    <!--
      Restore:
      @file: as in Backup
      @kept: the path of a backup of the saves that were replaced

      Replaces the saves with a backup. The tables announce their changes through their properties,
      and the revision of each changed table grows. A file that is damaged, or is not Parlor's
      saves, is refused with InvalidArgs.
    -->
    <method name="Restore">
      <arg name="file" type="s" direction="in"/>
      <arg name="kept" type="s" direction="out"/>
    </method>

    <!--
      Progress:
      @token: the search's option "token"
      @fraction: from 0 to 1, or negative if it is unknown
      @work: the number of positions examined so far

      Reports how far a search has got. It is sent only to the caller, and only if the search has a
      token. It comes up to ten times a second, and once more before the reply.
    -->
    <signal name="Progress">
      <arg name="token" type="u"/>
      <arg name="fraction" type="d"/>
      <arg name="work" type="t"/>
    </signal>

    <!--
      Judged:
      @token: the review's option "token"
      @index: the move's place in the round, counted from 0
      @step: as in the reply of Review

      Delivers the steps of a review as they become known. It is sent only to the caller, and only
      if the review has a token. The same index may come again with a better step. The key Lesson is
      final only in the reply.
    -->
    <signal name="Judged">
      <arg name="token" type="u"/>
      <arg name="index" type="u"/>
      <arg name="step" type="a{sv}"/>
    </signal>
  </interface>
</node>
