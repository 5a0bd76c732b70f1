<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Games1.Table:
    @short_description: One game at one level

    Each game has a table for each level, with an object such as
    /org/parlor/Games1/four_in_a_row/two_player. A table always holds one round, which is either
    running or finished. Player 1 is the user. Player 2 is the computer, a second person at the same
    machine, or a friend at another machine.

    A call returns once its change is on disk. If the change leaves the computer to move, the call
    returns after that move. Each signal comes after the PropertiesChanged for its change, and
    before the reply to the call that caused it. A call that gets no reply may still have been
    carried out, so use PlayAt, which is safe to repeat.

    The methods Hint, Analyze and Overlay are together called *advice*. Texts and marks are
    described under org.parlor.Games1.Game.
  -->
  <interface name="org.parlor.Games1.Table">
    <!-- Game: The game's id. -->
    <property name="Game" type="s" access="read"/>

    <!-- Level: "rival", "easy", "normal", "hard", "perfect", "two-player", "puzzle" or "remote". -->
    <property name="Level" type="s" access="read"/>

    <!--
      Kind:

      "computer", "two-player", "puzzle" or "remote". Later releases may add kinds, so rely on
      Seats, KeepsScore, KeepsStreak and Costs for what follows from the kind.
    -->
    <property name="Kind" type="s" access="read"/>

    <!-- Seats: Who makes the moves of players 1 and 2: "person", "computer" or "friend". -->
    <property name="Seats" type="as" access="read"/>

    <!-- KeepsScore: True if a win here earns a score, and scores earn a rank. -->
    <property name="KeepsScore" type="b" access="read"/>

    <!-- KeepsStreak: True if wins in a row are counted here. -->
    <property name="KeepsStreak" type="b" access="read"/>

    <!-- Description: A text that says how the level plays. A two-player table has none. -->
    <property name="Description" type="(sssuas)" access="read"/>

    <!--
      RankScores:

      The ranks that can be earned here, lowest first, each with the score that it takes.
    -->
    <property name="RankScores" type="a(su)" access="read"/>

    <!-- Moves: The moves of the round so far. -->
    <property name="Moves" type="as" access="read"/>

    <!-- MoveCells: The cell that each of Moves filled. -->
    <property name="MoveCells" type="as" access="read"/>

    <!-- LegalMoves: The moves that can be played now. It is empty once the round is over. -->
    <property name="LegalMoves" type="as" access="read"/>

    <!-- LegalCells: The cell that each of LegalMoves would fill. -->
    <property name="LegalCells" type="as" access="read"/>

    <!--
      Forbidden:

      A mark for each empty cell that a rule of the game forbids to the side to move. Its Text says
      why. These marks are not advice, so always draw them.
    -->
    <property name="Forbidden" type="aa{sv}" access="read"/>

    <!--
      Board:

      One string for each row, top row first, with one character for each cell: ".", "1" or "2". The
      rows of layer 1 come first, then those of layer 2, and so on.
    -->
    <property name="Board" type="as" access="read"/>

    <!--
      Blocks:

      The state of each block, in the same words as State. It is empty in a game without blocks.
    -->
    <property name="Blocks" type="as" access="read"/>

    <!--
      NextBlocks:

      For each of LegalMoves, the blocks in which the opponent could then play. It is empty in a
      game without blocks.
    -->
    <property name="NextBlocks" type="aau" access="read"/>

    <!-- Starter: The player who has the first move: 1 or 2. -->
    <property name="Starter" type="u" access="read"/>

    <!--
      ToMove:

      The player to move: 1 or 2. It is 0 once the round is over, and at a remote table that has no
      friend.
    -->
    <property name="ToMove" type="u" access="read"/>

    <!-- State: "playing", "player1-won", "player2-won" or "drawn". -->
    <property name="State" type="s" access="read"/>

    <!-- Resigned: True if the round ended by resignation. -->
    <property name="Resigned" type="b" access="read"/>

    <!--
      WinningCells:

      Every cell of every line that the winning move completed. It is empty if there is no such
      move.
    -->
    <property name="WinningCells" type="as" access="read"/>

    <!-- WinningLines: Those lines, each from end to end. -->
    <property name="WinningLines" type="aas" access="read"/>

    <!-- Score: This round's score, which is 0 until the round is won. -->
    <property name="Score" type="u" access="read"/>

    <!--
      ScoreParts:

      Texts with points that add up to Score. While the round runs, they add up to what the soonest
      possible win would earn. It is empty if nothing is or can be earned.
    -->
    <property name="ScoreParts" type="a((sssuas)u)" access="read"/>

    <!--
      Achievements:

      The new records that the end of this round set: "best-score", "best-streak" or "rank".
    -->
    <property name="Achievements" type="as" access="read"/>

    <!--
      Standing:

      How the round counts: "counted", "assisted" or "practice".

      Within a round, the standing can only move down this list:

      - "counted": the result goes into the statistics as usual.
      - "assisted": the user has taken back a move or taken advice against the computer. A win
        or a draw is counted under assisted, and scores 0.
      - "practice": the round changes no statistics.
    -->
    <property name="Standing" type="s" access="read"/>

    <!--
      AtStake:

      True if a new round, or resigning, would now record a loss against the computer or a friend.
    -->
    <property name="AtStake" type="b" access="read"/>

    <!--
      Costs:

      What each action would cost now, so that a front end can ask the user first.

      The keys are these actions:

      - "advice": Hint, Analyze or Overlay.
      - "undo" and "resign".
      - "new-round": NewRound or SetUp. This is the cost to the running round.
      - "second-starts": letting player 2 start a new round. This is the cost to that new round.

      Each has one of these costs:

      - "none".
      - "assisted" or "practice": the round would have that Standing afterwards.
      - "loss": a loss would be recorded.
      - "discard": the running round would be dropped without being recorded.
      - "failed": the open puzzle would fail.
      - "consent": the friend would be asked first.
      - "forbidden": the action would be refused with NotAllowed.
    -->
    <property name="Costs" type="a{ss}" access="read"/>

    <!-- CanUndo: True if there is something for Undo to take back. -->
    <property name="CanUndo" type="b" access="read"/>

    <!-- CanRedo: True if Redo would be accepted. -->
    <property name="CanRedo" type="b" access="read"/>

    <!--
      Statistics:

      The results from player 1's side. It always has the keys played, wins, losses, draws,
      assisted, streak, best-streak, best-score and total-score.
    -->
    <property name="Statistics" type="a{su}" access="read"/>

    <!-- Rank: "expert", "pro" or empty. -->
    <property name="Rank" type="s" access="read"/>

    <!--
      Revision:

      A number that grows whenever the moves or the state change, or a round starts.
    -->
    <property name="Revision" type="t" access="read"/>

    <!--
      Updated:

      When the round last changed, in microseconds since 1970, or 0 if it never has. The table that
      was played last has the latest time, even after the clock was set back.
    -->
    <property name="Updated" type="t" access="read"/>

    <!--
      Fault:

      Empty, unless a faulty plugin keeps the round from going on.

      It then says why, in English and with the name of the plugin's file. There are two cases:

      - The computer could not make its move. The call that was waiting for that move fails with
        Plugin, although its own change is saved. A new round then does not count as a loss.
      - The saved round could not be replayed. The board then shows as empty, and every change is
        refused with Plugin, so that the round is still there when the plugin works again.
    -->
    <property name="Fault" type="s" access="read"/>

    <!-- Start: How many of Moves were set up or given with a puzzle, rather than played. -->
    <property name="Start" type="u" access="read"/>

    <!--
      Names:

      What players 1 and 2 are called, as plain text. An empty name stands for the default.
    -->
    <property name="Names" type="as" access="read"/>

    <!--
      Rating:

      At the rival and puzzle tables, the user's Glicko-2 rating and its deviation. Elsewhere both
      are 0.
    -->
    <property name="Rating" type="(dd)" access="read"/>

    <!-- Provisional: True while the rating's deviation is above 110. -->
    <property name="Provisional" type="b" access="read"/>

    <!--
      RatingChange:

      By how much the round or puzzle on the board changed the rounded rating, or 0.
    -->
    <property name="RatingChange" type="i" access="read"/>

    <!--
      Strength:

      At the rival's table, the rating at which the rival plays this round. Elsewhere it is 0.
    -->
    <property name="Strength" type="u" access="read"/>

    <!--
      HeldStrength:

      The fixed strength at which the rival is held, or 0 if it follows the user's rating.
    -->
    <property name="HeldStrength" type="u" access="read"/>

    <!--
      Puzzle:

      At a puzzle table, the puzzle on the board. Elsewhere it is empty.

      It has these keys:

      - Id (s): the puzzle's id.
      - Start (u): how many of Moves were given.
      - Goal (s): "win" or "hold".
      - Within (u): how many moves the user has.
      - MovesLeft (u): how many of those are left.
      - Themes (as): the ids of its themes.
      - Rating (u): its difficulty, which is model-rated.
      - Source (s): "collection", "daily" or "mistake".
      - Result (s): "open", "solved" or "failed".
      - Rated (b): true if this attempt changes the user's rating.
      - Course (s): how the moves now on the board stand, which is "on-track", "wrong" or "reached".

      Result is decided only once. A wrong move, advice or resigning fails an open puzzle, and
      so does leaving it after a move. Undo costs nothing, and there is no Redo.

      While Course is "wrong" or "reached", ToMove is 0 and Play is refused with GameOver, although
      State may still be "playing".
    -->
    <property name="Puzzle" type="a{sv}" access="read"/>

    <!-- PuzzleTheme: The theme from which NewRound chooses the next puzzle, or empty for any. -->
    <property name="PuzzleTheme" type="s" access="read"/>

    <!--
      Friend:

      At a remote table, the state of the link to the friend. Elsewhere it is empty.

      org.parlor.Link1 makes the link. The property has these keys:

      - Link (s): "none", "invited", "connected", "away", or "left" if the friend has ended the
        link.
      - Trouble (s): empty, or the reason why waiting will not bring the friend back. It is
        "release" if their Parlor speaks another version of the protocol, "no-game" if it now lacks
        this game, "mismatch" if the two disagree about the round, and "no-link" if parlor-link
        cannot be started here.
      - Expires (t): when the open invitation ends, in microseconds since 1970, or else 0.
      - Asker (u): the player who has asked to take a move back, or 0.
      - Delivered (b): true if the friend's machine has saved everything that the user did.
      - NextRound (b): true if a new round will begin as soon as it has.

      The user can play while Link is "connected" or "away". Otherwise the last round stays on the
      board, and changes to it are refused with NotAllowed.

      At this table, Statistics is the tally with this friend, and starts again with each new link.
      A round enters the tally and History once both machines know its end.
    -->
    <property name="Friend" type="a{sv}" access="read"/>

    <!--
      Play:
      @state: the table's State at the time of the reply
      @revision: the table's Revision at the time of the reply
      @answer: the computer's move. It is empty with two players, at the end of the round, or if
        another call cut the search short.

      Plays a move for the person whose turn it is.

      At a puzzle table, the answer is the best defence, or after a wrong move the first move of its
      refutation. At a remote table, the call is refused with NotYourTurn on the friend's turn, and
      returns as soon as the move is saved on this machine.
    -->
    <method name="Play">
      <arg name="move" type="s" direction="in"/>
      <arg name="state" type="s" direction="out"/>
      <arg name="revision" type="t" direction="out"/>
      <arg name="answer" type="s" direction="out"/>
    </method>

    <!--
      PlayAt:

      Like Play, but refused with Stale unless the revision is the table's current one.
    -->
    <method name="PlayAt">
      <arg name="revision" type="t" direction="in"/>
      <arg name="move" type="s" direction="in"/>
      <arg name="state" type="s" direction="out"/>
      <arg name="revision" type="t" direction="out"/>
      <arg name="answer" type="s" direction="out"/>
    </method>

    <!--
      NewRound:

      Starts a new round. If AtStake is true, this records a loss.

      At a puzzle table it sets the next puzzle, with the theme that was last asked for. After a
      puzzle from the user's mistakes, it sets another of those as long as any is due.

      At a remote table it clears both boards, as soon as the friend's machine knows the end of the
      last round. It waits up to two seconds for that, and otherwise returns with NextRound set in
      Friend.
    -->
    <method name="NewRound"/>

    <!--
      SetUp:

      Like NewRound, but with options:

      - starter: the player who starts, 1 or 2.
      - moves (s): a move list to start from, which must leave the round unfinished. It makes the
        round practice, and starter then defaults to 1.
      - revision: as in PlayAt.
      - rating: at the rival's table, the strength at which to hold the rival from this round on. It
        is brought within the game's RivalRange, and 0 lets the rival follow the user's rating
        again.

      A puzzle table takes these options instead of starter and moves:

      - source (s): "collection", "daily" or "mistake".
      - theme (s): the id of a theme.
      - puzzle (s): the id of one puzzle.

      Asking for the puzzle that the user is already working on leaves it as it is. If a mistake is
      asked for and none is due, the call waits up to 8 seconds for rounds that have yet to be
      reviewed, and then fails with NoPuzzle.
    -->
    <method name="SetUp">
      <arg name="options" type="a{sv}" direction="in"/>
    </method>

    <!--
      SetNames:

      Names players 1 and 2. White space is tidied, and control characters are dropped. A name that
      then has more than 32 characters is refused with LimitsExceeded. At a remote table the friend
      chooses the second name, so pass it empty or unchanged.
    -->
    <method name="SetNames">
      <arg name="first" type="s" direction="in"/>
      <arg name="second" type="s" direction="in"/>
    </method>

    <!--
      Resign:

      Gives up the round. Against the computer or a friend, the user loses. With two players, the
      one to move loses.
    -->
    <method name="Resign"/>

    <!-- ResignAt: Like Resign, but with a revision as in PlayAt. -->
    <method name="ResignAt">
      <arg name="revision" type="t" direction="in"/>
    </method>

    <!--
      Undo:

      Goes back to the last earlier position in which a person was to move. After a resignation, it
      takes back only the resignation.

      At a remote table it asks the friend, who may consent until the next move is made. The user
      may ask 50 times in a round, but not while a request is open, and not after the round has
      ended.
    -->
    <method name="Undo"/>

    <!-- UndoAt: Like Undo, but with a revision as in PlayAt. -->
    <method name="UndoAt">
      <arg name="revision" type="t" direction="in"/>
    </method>

    <!--
      Redo:

      Plays again the moves that one Undo took back. This works until a new move is played, even
      after a restart.
    -->
    <method name="Redo"/>

    <!-- RedoAt: Like Redo, but with a revision as in PlayAt. -->
    <method name="RedoAt">
      <arg name="revision" type="t" direction="in"/>
    </method>

    <!--
      AnswerUndo:

      At a remote table, answers the friend's request to take a move back. Passing false also
      withdraws the user's own request. If no request is open, it fails with NothingToUndo.
    -->
    <method name="AnswerUndo">
      <arg name="consent" type="b" direction="in"/>
    </method>

    <!--
      Leave:

      At a remote table, ends the link or withdraws the invitation. If AtStake is true, this resigns
      the round.
    -->
    <method name="Leave"/>

    <!--
      Hint:

      Gives the best move that the game can find for the person to move. It fails with Stale if the
      revision changes during the search, and only a hint that is delivered counts as advice. At
      a remote table, all advice is refused with NotAllowed while the round runs.
    -->
    <method name="Hint">
      <arg name="move" type="s" direction="out"/>
    </method>

    <!--
      Analyze:

      Runs the game's Analyze on this position. Like Hint, it counts as advice, and fails with
      Stale if the revision changes.
    -->
    <method name="Analyze">
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="values" type="a(ssii)" direction="out"/>
    </method>

    <!-- Overlay: Runs the game's Overlay on this position. Like Hint, it counts as advice. -->
    <method name="Overlay">
      <arg name="marks" type="aa{sv}" direction="out"/>
    </method>

    <!--
      History:
      @before: 0 for the newest rounds, or the last Id of the previous page
      @limit: the most rounds to return, from 1 to 1,000

      Gives one page of the finished rounds in which a person moved, newest first. Each round is
      given as it first ended, and one that was lost by starting a new round shows as resigned. The
      puzzle table has no history. A round has these keys:

      - Id (t): its number.
      - Ended (t): when it ended, in microseconds since 1970.
      - Start (u): how many of its moves were set up.
      - Starter, Moves, State, Resigned, Standing, Score, Names and Strength: the values that those
        properties had then.
    -->
    <method name="History">
      <arg name="before" type="t" direction="in"/>
      <arg name="limit" type="u" direction="in"/>
      <arg name="rounds" type="aa{sv}" direction="out"/>
    </method>

    <!--
      ClearRecord:

      Forgets this table's statistics, rank, rating and history, along with the mistakes that were
      found in its rounds. At a puzzle table it forgets every attempt and every mistake. The current
      round and the names stay.
    -->
    <method name="ClearRecord"/>

    <!--
      Moved:
      @ply: the move's number, counted from 1

      A move was played or redone. The user's move is announced at once, without waiting for the
      computer's answer. The moves of SetUp are not announced.
    -->
    <signal name="Moved">
      <arg name="ply" type="u"/>
      <arg name="player" type="u"/>
      <arg name="move" type="s"/>
    </signal>

    <!-- Undone: Moves were taken back. The argument is the number of moves that remain. -->
    <signal name="Undone">
      <arg name="plies" type="u"/>
    </signal>

    <!-- Started: A new round has begun. -->
    <signal name="Started">
      <arg name="starter" type="u"/>
    </signal>

    <!--
      Ended:

      State has changed from "playing". Read Statistics to count results, since a round can end
      again after an undo.
    -->
    <signal name="Ended">
      <arg name="state" type="s"/>
      <arg name="score" type="u"/>
    </signal>
  </interface>
</node>
