<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Games1.Game:
    @short_description: A set of rules

    An object such as /org/parlor/Games1/four_in_a_row. Its properties never change, and are enough
    to draw the game. Its methods change no table. Player 1 starts, unless there is a starter
    argument. A search stops when its caller leaves the bus.

    A move list is one string, its moves separated by white space or commas, or run together.

    A text, (sssuas), is a gettext context, message id and plural id, a count and arguments. Look
    it up in TextDomain, then put the count for {n} and the arguments for {0} to {3}. An empty
    message id means no text.

    A mark, a{sv}, is a shape to draw. Its keys are Reason (s, a fixed word; a reason with several
    shapes is several marks in a row), Shape (s: "line" joins the cells, "target" rings them,
    "danger" crosses them out; draw any other as "target"), Player (u, whose line or target, or 0),
    Warning (b, it speaks against the move), Cells (as), Label (s, to draw in the cells) and Text
    (a text, on the first mark of a reason). Two more are optional: Clue (a text, on a reason for a
    move: what to look for, without giving the move away) and TextDomain (s, in place of the game's,
    where the service has worded the reason itself).
  -->
  <interface name="org.parlor.Games1.Game">
    <!-- Id: Lower-case letters, digits and hyphens; in a path the hyphens are underscores. -->
    <property name="Id" type="s" access="read"/>

    <!-- Family: The id of the game that this is a size or a rule set of; else its own. -->
    <property name="Family" type="s" access="read"/>

    <!-- Variant: A short text, such as "8 × 7", that tells it from the rest of its family. -->
    <property name="Variant" type="(sssuas)" access="read"/>

    <!-- Levels: "rival", the fixed levels from weakest to strongest, and "two-player". -->
    <property name="Levels" type="as" access="read"/>

    <!-- Tables: One for each of Levels, and then "puzzle" where the game has puzzles. -->
    <property name="Tables" type="ao" access="read"/>

    <!-- DefaultLevel: The level to offer while none has been played. -->
    <property name="DefaultLevel" type="s" access="read"/>

    <!-- Name: A text. -->
    <property name="Name" type="(sssuas)" access="read"/>

    <!-- Summary: A text of one line. -->
    <property name="Summary" type="(sssuas)" access="read"/>

    <!-- Aliases: Other names to search for, in any language. -->
    <property name="Aliases" type="as" access="read"/>

    <!-- TextDomain: The gettext domain of this game's texts, or empty. -->
    <property name="TextDomain" type="s" access="read"/>

    <!-- LocaleDir: The folder to bind TextDomain to, or empty. -->
    <property name="LocaleDir" type="s" access="read"/>

    <!-- Size: Columns, rows and layers. -->
    <property name="Size" type="(uuu)" access="read"/>

    <!--
      BlockSize:

      Columns and rows of each small board, or block; zeros if the board is not divided. Blocks
      are numbered from 0 in the order of Cells.
    -->
    <property name="BlockSize" type="(uu)" access="read"/>

    <!-- Cells: Every cell's name, in the order of the characters of a table's Board. -->
    <property name="Cells" type="as" access="read"/>

    <!-- CellTitles: A text, such as "corner", for each of Cells; or none. -->
    <property name="CellTitles" type="a(sssuas)" access="read"/>

    <!-- Lines: Every line of cells, each from end to end. -->
    <property name="Lines" type="aas" access="read"/>

    <!-- Gravity: A move is a column, counted from 1, and not a cell. -->
    <property name="Gravity" type="b" access="read"/>

    <!-- BoardStyle: "grid", "drop", "blocks" or "layers". Draw any other as "grid". -->
    <property name="BoardStyle" type="s" access="read"/>

    <!--
      PieceStyle:

      "strokes", "discs" or "stones". Draw any other as "strokes". Stones are black for the starter
      and white for the other player, and on a "grid" lie where its lines cross.
    -->
    <property name="PieceStyle" type="s" access="read"/>

    <!--
      CountsPieces:

      Front ends show the pieces that each side has left. Each begins with half as many as there
      are cells, and the starter has the odd one.
    -->
    <property name="CountsPieces" type="b" access="read"/>

    <!-- HasScore: Beating the computer earns a score. -->
    <property name="HasScore" type="b" access="read"/>

    <!-- HasOverlay: Overlay can return marks. -->
    <property name="HasOverlay" type="b" access="read"/>

    <!-- ExactPlies: The plies of a proved win or loss are exact, and not an upper bound. -->
    <property name="ExactPlies" type="b" access="read"/>

    <!-- RivalRange: The weakest and the strongest rating at which level "rival" plays. -->
    <property name="RivalRange" type="(uu)" access="read"/>

    <!--
      PuzzleThemes:

      Keys: Id (s), Title (a text), TextDomain (s, optional, as in a mark) and Count (u, how many of
      the collection's puzzles have it; 0 if only a person's own mistakes can).
    -->
    <property name="PuzzleThemes" type="aa{sv}" access="read"/>

    <!--
      Help:

      The pages of the help, in order. Keys: Topic (s: "rules", "scoring", "strategy" or
      "questions"), Title and Body (texts; an empty line parts paragraphs), and for a diagram
      Moves (s, a move list for Describe) and Cells (as, to point out).
    -->
    <property name="Help" type="aa{sv}" access="read"/>

    <!--
      Describe:
      @position: under the names of a table's properties: Moves, MoveCells, LegalMoves,
        LegalCells, Forbidden, Board, Blocks, NextBlocks, Starter, ToMove, State, WinningCells,
        WinningLines

      The position after a move list.
    -->
    <method name="Describe">
      <arg name="moves" type="s" direction="in"/>
      <arg name="position" type="a{sv}" direction="out"/>
    </method>

    <!-- DescribeRound: Describe, for a round that player 1 or 2 started. -->
    <method name="DescribeRound">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="position" type="a{sv}" direction="out"/>
    </method>

    <!-- DescribeLine: DescribeRound before the first move, and after each. -->
    <method name="DescribeLine">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="positions" type="aa{sv}" direction="out"/>
    </method>

    <!--
      Choose:
      @options: seed; threads; time-limit (milliseconds) and work-limit (positions), either of which
        unless 0 replaces the level's budget of work; token, for the manager's Cancel and Progress;
        rating, the strength of "rival", brought within RivalRange; by default its weakest

      What a level plays after a move list.
    -->
    <method name="Choose">
      <arg name="level" type="s" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="move" type="s" direction="out"/>
    </method>

    <!--
      Analyze:
      @options: time-limit (milliseconds, default 2000, 0 for none); best-only (b: one row is
        enough); book (b, default true); threads; token
      @values: for each legal move: the move; its outcome for the side that makes it ("win",
        "loss", "draw", or "unknown" where nothing is proved); the plies to the end, counting this
        move (0 where unknown or drawn); an estimate from -1000 to 1000 (1000, -1000 and 0 where
        proved). By falling estimate, then faster wins and slower losses first.

      What each move is worth after a move list. An outcome other than "unknown" is always true.
    -->
    <method name="Analyze">
      <arg name="moves" type="s" direction="in"/>
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="values" type="a(ssii)" direction="out"/>
    </method>

    <!--
      Review:
      @options: time-limit (milliseconds for the whole round, default 4500, 0 for none); first (the
        index of the first move to judge, default 0); book; threads; token, with which the manager's
        Judged brings the steps as they become known
      @steps: one for each move from first on. Keys: Player (u); Played ((ssii), the move's row of
        Analyze); Best (a(ssii), the rows of the best moves); Verdict (s); Accuracy (u, 0 to 100, as
        a person would weigh the move); Accepted (as, the moves that are as good as the best);
        Lesson (b, one of the moments, at most three a player, that are most worth showing); Line
        (as, best play after the move, to the end of the round where that is proved); BestLine (as,
        the same from the best move on); Proof (as, the moves from the position before this one to
        where its reason can be seen: the move and a start of Line, or a start of BestLine); Reasons
        (aa{sv}); BestReasons (aa{sv}).

      Judges each move of a round. A verdict is "best"; "slower" (the same outcome, but a later win
      or a sooner loss); "mistake" (proved to change the result); or where that is not proved,
      "good" or "doubtful" by the estimates. A move that only shifts a far end is "slower", and yet
      among Accepted.

      A move is poor if it is not among Accepted. Only then are Line, BestLine and Proof filled in,
      Reasons is one warning, which is true after Proof, and BestReasons at most one reason for the
      first of Best, true before the move. For any other move, Reasons and BestReasons are the marks
      of Explain.

      Where a round was lost by small slips alone, the worst of them count as poor. They are not
      poor in a review of an unfinished round.
    -->
    <method name="Review">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="steps" type="aa{sv}" direction="out"/>
    </method>

    <!-- Explain: The reasons for and against a move after a move list, weightiest first. -->
    <method name="Explain">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="move" type="s" direction="in"/>
      <arg name="marks" type="aa{sv}" direction="out"/>
    </method>

    <!-- Overlay: What is worth seeing after a move list, such as both sides' threats. -->
    <method name="Overlay">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="marks" type="aa{sv}" direction="out"/>
    </method>

    <!--
      ReadProgress:
      @progress: RivalRatings and PuzzleRatings (a(tdd): the time in microseconds since 1970, the
        rating and its deviation after each of the last 1,000 rated results, oldest first); Rounds
        (aa{sv}: those of the last 20 rounds against the computer that are reviewed, oldest first,
        with Id, Ended and State as in a table's History, Level (s) and Accuracy (u, 0 to 100));
        Unreviewed (u, those that are not yet); Themes (aa{sv}: those missed in the last 200
        attempts, the most often first, as in PuzzleThemes, with Missed and Tried (u)); Mistakes and
        MistakesDue (u, the person's own mistakes that are kept as puzzles, and those due now)

      How the person's play at this game has gone. It answers at once, and has the service take up
      the rounds that it has yet to review.
    -->
    <method name="ReadProgress">
      <arg name="progress" type="a{sv}" direction="out"/>
    </method>
  </interface>
</node>
