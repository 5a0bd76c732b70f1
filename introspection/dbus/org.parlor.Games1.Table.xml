<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Games1.Table:
    @short_description: One game at one level

    An object such as /org/parlor/Games1/four_in_a_row/two_player. It always holds one round,
    running or finished. Player 1 is the person, player 2 the computer, the second person, or a
    friend at another machine.

    A call returns once its change is on disk, and if it leaves the computer to move, after that
    move. Each signal comes after the PropertiesChanged of its change, and before the reply to the
    call that caused it. A call that gets no reply may have been carried out; PlayAt is safe to
    repeat. Texts and marks are as in org.parlor.Games1.Game.
  -->
  <interface name="org.parlor.Games1.Table">
    <!-- Game: The game's id. -->
    <property name="Game" type="s" access="read"/>

    <!-- Level: "rival", "easy", "normal", "hard", "perfect", "two-player", "puzzle" or "remote". -->
    <property name="Level" type="s" access="read"/>

    <!--
      Kind:

      "computer", "two-player", "puzzle" or "remote"; later releases add others. Seats, Costs and
      the two below say what follows from it.
    -->
    <property name="Kind" type="s" access="read"/>

    <!-- Seats: Who makes the moves of players 1 and 2: "person", "computer" or "friend". -->
    <property name="Seats" type="as" access="read"/>

    <!-- KeepsScore: A win here earns a score, and scores earn a rank. -->
    <property name="KeepsScore" type="b" access="read"/>

    <!-- KeepsStreak: Wins in a row are counted here. -->
    <property name="KeepsStreak" type="b" access="read"/>

    <!-- Description: A text on how the level plays; none for two players. -->
    <property name="Description" type="(sssuas)" access="read"/>

    <!-- RankScores: The ranks to be earned here, lowest first, each with the score it takes. -->
    <property name="RankScores" type="a(su)" access="read"/>

    <!-- Moves: The round so far. -->
    <property name="Moves" type="as" access="read"/>

    <!-- MoveCells: The cell that each of Moves filled. -->
    <property name="MoveCells" type="as" access="read"/>

    <!-- LegalMoves: Empty once the round is over. -->
    <property name="LegalMoves" type="as" access="read"/>

    <!-- LegalCells: The cell that each of LegalMoves would fill. -->
    <property name="LegalCells" type="as" access="read"/>

    <!--
      Forbidden:

      A mark for each empty cell that a rule of the game forbids to the side to move, whose Text
      says why. These are no help, so always draw them.
    -->
    <property name="Forbidden" type="aa{sv}" access="read"/>

    <!--
      Board:

      One string a row, top row first, one character a cell: ".", "1" or "2". Layer 1's rows come
      first, then layer 2's, and so on.
    -->
    <property name="Board" type="as" access="read"/>

    <!-- Blocks: The state of each block, in the words of State; empty without blocks. -->
    <property name="Blocks" type="as" access="read"/>

    <!--
      NextBlocks:

      For each of LegalMoves, the blocks in which the opponent could then play; empty without
      blocks.
    -->
    <property name="NextBlocks" type="aau" access="read"/>

    <!-- Starter: Who moved, or moves, first: 1 or 2. -->
    <property name="Starter" type="u" access="read"/>

    <!-- ToMove: 1 or 2; 0 once the round is over, and at remote without a friend. -->
    <property name="ToMove" type="u" access="read"/>

    <!-- State: "playing", "player1-won", "player2-won" or "drawn". -->
    <property name="State" type="s" access="read"/>

    <!-- Resigned: The round ended by resignation. -->
    <property name="Resigned" type="b" access="read"/>

    <!-- WinningCells: Every cell of every line that the winning move completed; else empty. -->
    <property name="WinningCells" type="as" access="read"/>

    <!-- WinningLines: Those lines, each from end to end. -->
    <property name="WinningLines" type="aas" access="read"/>

    <!-- Score: This round's score, 0 until it is won. -->
    <property name="Score" type="u" access="read"/>

    <!--
      ScoreParts:

      Texts and points that add up to Score, or while the round runs to what the soonest win would
      earn. Empty where nothing is or can be earned.
    -->
    <property name="ScoreParts" type="a((sssuas)u)" access="read"/>

    <!-- Achievements: What this round's end set anew: "best-score", "best-streak", "rank". -->
    <property name="Achievements" type="as" access="read"/>

    <!--
      Standing:

      "counted"; "assisted" after an undo or help against the computer, when a win or a draw counts
      under assisted and scores 0; or "practice", which changes no statistics. It only falls.
    -->
    <property name="Standing" type="s" access="read"/>

    <!-- AtStake: A new round, or resigning, would now record a loss against the computer or a friend. -->
    <property name="AtStake" type="b" access="read"/>

    <!--
      Costs:

      What each action would cost now, so that a front end can ask first. The actions are "help"
      (Hint, Analyze and Overlay), "undo", "resign", "new-round" (NewRound and SetUp; the cost to
      the running round) and "second-starts" (the cost to a new round that player 2 starts). A cost
      is "none"; "assisted" or "practice", the round's Standing afterwards; "loss"; "discard", where
      a running round is dropped with no record; "failed", where an open puzzle fails; "consent",
      where the friend is asked first; or "forbidden", where the action is refused with NotAllowed.
    -->
    <property name="Costs" type="a{ss}" access="read"/>

    <!-- CanUndo: There is something for Undo to take back. -->
    <property name="CanUndo" type="b" access="read"/>

    <!-- CanRedo: Redo would be accepted. -->
    <property name="CanRedo" type="b" access="read"/>

    <!--
      Statistics:

      From player 1's side, always with the keys played, wins, losses, draws, assisted, streak,
      best-streak, best-score and total-score.
    -->
    <property name="Statistics" type="a{su}" access="read"/>

    <!-- Rank: "expert", "pro" or empty. -->
    <property name="Rank" type="s" access="read"/>

    <!-- Revision: Grows whenever the moves or the state change or a round starts. -->
    <property name="Revision" type="t" access="read"/>

    <!--
      Updated:

      When the round last changed, in microseconds since 1970; 0 if never. The table last played
      has the latest time, even after the clock was set back.
    -->
    <property name="Updated" type="t" access="read"/>

    <!--
      Fault:

      Empty; or why a faulty plugin keeps the round from going on, in English and with the name of
      its file. Either the computer could not make its move: then the call that was waiting for it
      fails with Plugin, although its own change is saved, and a new round is no loss. Or the saved
      round could not be replayed: then the board shows empty, and every change is refused with
      Plugin so that the round is still there for a plugin that works.
    -->
    <property name="Fault" type="s" access="read"/>

    <!-- Start: How many of Moves were set up or given, and not played. -->
    <property name="Start" type="u" access="read"/>

    <!-- Names: What players 1 and 2 are called, as plain text; an empty name is the default. -->
    <property name="Names" type="as" access="read"/>

    <!-- Rating: At rival and puzzle, the person's Glicko-2 rating and its deviation; else zeros. -->
    <property name="Rating" type="(dd)" access="read"/>

    <!-- Provisional: The rating's deviation is above 110. -->
    <property name="Provisional" type="b" access="read"/>

    <!-- RatingChange: What the round or puzzle on the board did to the rounded rating, or 0. -->
    <property name="RatingChange" type="i" access="read"/>

    <!-- Strength: At rival, the rating at which it plays this round; else 0. -->
    <property name="Strength" type="u" access="read"/>

    <!-- HeldStrength: The strength at which the rival is held; 0 if it follows the person. -->
    <property name="HeldStrength" type="u" access="read"/>

    <!--
      Puzzle:

      Empty but at puzzle. Keys: Id (s); Start (u, how many of Moves were given); Goal (s, "win" or
      "hold"); Within (u, the person's moves allowed); MovesLeft (u, of those); Themes (as); Rating
      (u, model-rated); Source (s, "collection", "daily" or "mistake"); Result (s,
      "open", "solved" or "failed"); Rated (b, this attempt moves the person's rating); Course (s).

      Result is decided once. A wrong move, help or resigning fails an open puzzle, and so does
      leaving it after a move. Undo costs nothing, and there is no Redo. Course tells of the moves on the board:
      "on-track", "wrong" or "reached". After the last two, Play is refused with GameOver and ToMove
      is 0, although State may still be "playing".
    -->
    <property name="Puzzle" type="a{sv}" access="read"/>

    <!-- PuzzleTheme: The theme that NewRound keeps to, or empty. -->
    <property name="PuzzleTheme" type="s" access="read"/>

    <!--
      Friend:

      Empty but at remote, which org.parlor.Link1 joins to a friend's. Keys: Link (s); Trouble (s);
      Expires (t, when an open invitation ends, in microseconds since 1970, or else 0); Asker (u, the
      player who has asked to take a move back, or 0); Delivered (b, the friend's machine has saved
      all that the person did); NextRound (b, a new round begins once it has).

      Link is "none", "invited", "connected", "away" or "left", which says that the friend ended the
      link. One can play while the friend is connected or away. Otherwise the last round stays on
      the board, and changes to it are refused with NotAllowed.

      Trouble is empty, or says why waiting will not bring the friend back: "release" (theirs speaks
      another version of the protocol), "no-game" (theirs lacks this game now), "mismatch" (the two
      disagree about the round) or "no-link" (parlor-link can't be started here).

      Statistics is the tally with this friend, and starts anew with each link. A round enters it,
      and History, once both machines have its end.
    -->
    <property name="Friend" type="a{sv}" access="read"/>

    <!--
      Play:
      @state: the table's at the reply
      @revision: the table's at the reply
      @answer: the computer's move; empty with two players, at the end of the round, or when
        another call cut the search short

      Plays for the person whose turn it is. At a puzzle the answer is the best defence, or the first
      move of the refutation. At remote it is refused with NotYourTurn on the friend's turn, and
      returns as soon as the move is saved here.
    -->
    <method name="Play">
      <arg name="move" type="s" direction="in"/>
      <arg name="state" type="s" direction="out"/>
      <arg name="revision" type="t" direction="out"/>
      <arg name="answer" type="s" direction="out"/>
    </method>

    <!-- PlayAt: Play, but refused with Stale unless the revision is the table's. -->
    <method name="PlayAt">
      <arg name="revision" type="t" direction="in"/>
      <arg name="move" type="s" direction="in"/>
      <arg name="state" type="s" direction="out"/>
      <arg name="revision" type="t" direction="out"/>
      <arg name="answer" type="s" direction="out"/>
    </method>

    <!--
      NewRound:

      Clears the board. While AtStake, this records a loss. At puzzle it sets the next puzzle: with
      the theme last asked for, and after a mistake another while any is due. At remote it clears
      both boards, as soon as the friend's machine has the end of the last round; it waits up to two
      seconds for that, and otherwise leaves NextRound set.
    -->
    <method name="NewRound"/>

    <!--
      SetUp:
      @options: starter (1 or 2); moves (s, a move list that leaves the round unfinished and makes
        it practice; starter then defaults to 1); revision (as in PlayAt). At rival also rating (the
        strength at which it is held from this round on, brought within the game's RivalRange; 0
        lets it follow again). At puzzle, in place of starter and moves: source (s, "collection",
        "daily" or "mistake"), theme (s) and puzzle (s, an id).

      NewRound, with options. A puzzle that is asked for while the person is at work on it stays as
      it is. If no mistake is due, it waits up to 8 seconds for rounds that are yet to be reviewed,
      and then fails with NoPuzzle.
    -->
    <method name="SetUp">
      <arg name="options" type="a{sv}" direction="in"/>
    </method>

    <!--
      SetNames:

      Names players 1 and 2. White space is tidied, and control characters are dropped. A name that
      then has more than 32 characters is refused with LimitsExceeded. At remote the friend
      chooses the second, which must be left empty or as it is.
    -->
    <method name="SetNames">
      <arg name="first" type="s" direction="in"/>
      <arg name="second" type="s" direction="in"/>
    </method>

    <!-- Resign: Against the computer or a friend the person loses; with two players, the one to move. -->
    <method name="Resign"/>

    <!-- ResignAt: Resign, at a revision. -->
    <method name="ResignAt">
      <arg name="revision" type="t" direction="in"/>
    </method>

    <!--
      Undo:

      Back to the last earlier position in which a person was to move. After a resignation it takes
      back only that. At remote it asks the friend, who may consent until the next move is made. One
      may ask 50 times in a round, but not while a request is open, nor after the round's end.
    -->
    <method name="Undo"/>

    <!-- UndoAt: Undo, at a revision. -->
    <method name="UndoAt">
      <arg name="revision" type="t" direction="in"/>
    </method>

    <!-- Redo: Reverses one Undo of moves, also after a restart, until a new move is played. -->
    <method name="Redo"/>

    <!-- RedoAt: Redo, at a revision. -->
    <method name="RedoAt">
      <arg name="revision" type="t" direction="in"/>
    </method>

    <!--
      AnswerUndo:

      At remote, answers the friend's request to take a move back. False also withdraws the person's
      own. Without an open request it fails with NothingToUndo.
    -->
    <method name="AnswerUndo">
      <arg name="consent" type="b" direction="in"/>
    </method>

    <!-- Leave: At remote, ends the link or withdraws the invitation. While AtStake, it resigns. -->
    <method name="Leave"/>

    <!--
      Hint:

      The best move that the game can find for the person to move. It fails with Stale if the
      revision grows meanwhile, and only a delivered hint counts as help. At remote, help is refused
      with NotAllowed while the round runs.
    -->
    <method name="Hint">
      <arg name="move" type="s" direction="out"/>
    </method>

    <!-- Analyze: The game's Analyze on this position. It is help, and goes stale, as Hint does. -->
    <method name="Analyze">
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="values" type="a(ssii)" direction="out"/>
    </method>

    <!-- Overlay: The game's Overlay on this position. It is help, as Hint is. -->
    <method name="Overlay">
      <arg name="marks" type="aa{sv}" direction="out"/>
    </method>

    <!--
      History:
      @before: 0 for the newest rounds, or the last Id of the page before
      @limit: from 1 to 1,000
      @rounds: newest first. Keys: Id (t), Ended (t, microseconds since 1970), Start (u, how many
        moves were set up), and Starter, Moves, State, Resigned, Standing, Score, Names and Strength
        as they were then.

      A page of the finished rounds in which a person moved, each as it first ended. A round that
      was lost to a new one is there as resigned. The puzzle table has none.
    -->
    <method name="History">
      <arg name="before" type="t" direction="in"/>
      <arg name="limit" type="u" direction="in"/>
      <arg name="rounds" type="aa{sv}" direction="out"/>
    </method>

    <!--
      ClearRecord:

      Forgets this table's statistics, rank, rating and history, with the mistakes found in its
      rounds. At puzzle it forgets every attempt, and every mistake. The round and the names stay.
    -->
    <method name="ClearRecord"/>

    <!--
      Moved:
      @ply: counted from 1

      Each move played or redone, but not those of SetUp. The person's goes out at once.
    -->
    <signal name="Moved">
      <arg name="ply" type="u"/>
      <arg name="player" type="u"/>
      <arg name="move" type="s"/>
    </signal>

    <!-- Undone: An undo, with the number of moves that remain. -->
    <signal name="Undone">
      <arg name="plies" type="u"/>
    </signal>

    <!-- Started: A new round. -->
    <signal name="Started">
      <arg name="starter" type="u"/>
    </signal>

    <!-- Ended: State has left "playing". To count results, read Statistics. -->
    <signal name="Ended">
      <arg name="state" type="s"/>
      <arg name="score" type="u"/>
    </signal>
  </interface>
</node>
