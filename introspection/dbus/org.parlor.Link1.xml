<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Link1:
    @short_description: Invitations to friends on other machines

    The object /org/parlor/Link1 on the session bus name org.parlor.Link1, which is the program
    parlor-link. Where that is not installed, calls fail with ServiceUnknown. It only makes links:
    the play is at each game's remote table, whose Friend says how the link stands, and whose Leave
    ends it.

    An address is HOST or HOST:PORT, with an IPv6 host in brackets if a port follows; anything else
    is InvalidArgs. The other errors are under org.parlor.Games1.Error, and each message says what to
    try. NoGame: the game is not installed here. NotAllowed: its table has a friend already, or for
    Reach has none. CannotListen: there is no network, the address is not this machine's, or the
    port is taken. InvalidInvitation, OwnInvitation and Expired say what is wrong with an invitation.
    Refused: it was used, withdrawn or wrong. Unreachable: nobody answered. Impostor: another machine
    did. OtherRelease and FriendLacksGame: the friend's Parlor can't play this. Mismatch: the two
    hold different rounds. Storage: the saves or the key can't be used.
  -->
  <interface name="org.parlor.Link1">
    <!--
      Invite:
      @game: its id
      @address: the only one at which to listen; or empty for all of this machine's
      @invitation: a parlor: URI

      Starts listening for a friend. The invitation works once, for a day, and takes the place of
      any that is open at that game. It is not kept, so it can't be asked for again.
    -->
    <method name="Invite">
      <arg name="game" type="s" direction="in"/>
      <arg name="address" type="s" direction="in"/>
      <arg name="invitation" type="s" direction="out"/>
    </method>

    <!--
      Inspect:
      @text: an invitation; words, quotes and line breaks around or in it do no harm

      Says where Join would connect, and for which game. It does not use the network.
    -->
    <method name="Inspect">
      <arg name="text" type="s" direction="in"/>
      <arg name="game" type="s" direction="out"/>
      <arg name="addresses" type="as" direction="out"/>
    </method>

    <!--
      Join:
      @text: as in Inspect
      @address: to try in place of the invitation's; or empty

      Accepts an invitation, and returns once both tables are connected. It gives up within 15
      seconds. The tally starts anew, and the inviter starts the first round. A new invitation from
      the friend whom the table has already takes the place of that link, which they have left.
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
