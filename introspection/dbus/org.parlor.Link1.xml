<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Link1:
    @short_description: Invitations to friends on other machines

    This is the object /org/parlor/Link1 on the session bus name org.parlor.Link1, which belongs to
    the program parlor-link. If that program is not installed, calls fail with ServiceUnknown.

    This interface only makes links. The rounds are played at each game's remote table, whose
    property Friend says how the link stands, and whose method Leave ends it.

    An address is HOST or HOST:PORT. An IPv6 host needs brackets if a port follows it. Anything else
    is refused with InvalidArgs. The other errors are under org.parlor.Games1.Error, and each
    message says what to try:

    - NoGame: the game is not installed here.
    - NotAllowed: the game's table already has a friend or, for Reach, has none.
    - CannotListen: there is no network, the address is not this machine's, or the port is taken.
    - InvalidInvitation, OwnInvitation and Expired: the invitation is damaged, was made on this
      machine, or is too old.
    - Refused: the invitation has been used or withdrawn, or is wrong.
    - Unreachable: nobody answered.
    - Impostor: a machine other than the friend's answered.
    - OtherRelease and FriendLacksGame: the friend's Parlor speaks another version of the protocol,
      or does not have this game.
    - Mismatch: the two machines hold different rounds.
    - Storage: the saves or the key cannot be used.
  -->
  <interface name="org.parlor.Link1">
    <!--
      Invite:
      @game: the game's id
      @address: the only address at which to listen, or empty for all of this machine's
      @invitation: a parlor: URI to send to the friend

      Starts listening for a friend. The invitation works once, for a day, and replaces any open
      invitation to that game. It is not stored, so it cannot be asked for again.
    -->
    <method name="Invite">
      <arg name="game" type="s" direction="in"/>
      <arg name="address" type="s" direction="in"/>
      <arg name="invitation" type="s" direction="out"/>
    </method>

    <!--
      Inspect:
      @text: an invitation. Words, quotes and line breaks around it or within it do no harm.

      Says for which game an invitation is, and where Join would connect. It does not use the
      network.
    -->
    <method name="Inspect">
      <arg name="text" type="s" direction="in"/>
      <arg name="game" type="s" direction="out"/>
      <arg name="addresses" type="as" direction="out"/>
    </method>

    <!--
      Join:
      @text: as in Inspect
      @address: an address to try instead of those in the invitation, or empty

      Accepts an invitation, and returns once both tables are connected. It gives up within 15
      seconds. The tally starts from zero, and the inviter starts the first round.

      If the table already has a friend and the invitation is a new one from that same friend, it
      replaces the old link, which the friend has left.
    -->
    <method name="Join">
      <arg name="text" type="s" direction="in"/>
      <arg name="address" type="s" direction="in"/>
      <arg name="game" type="s" direction="out"/>
    </method>

    <!-- Reach: Connects to the friend of that game at a new address, and returns as Join does. -->
    <method name="Reach">
      <arg name="game" type="s" direction="in"/>
      <arg name="address" type="s" direction="in"/>
    </method>
  </interface>
</node>
