<!DOCTYPE node PUBLIC "-//freedesktop//DTD D-BUS Object Introspection 1.0//EN"
  "https://www.freedesktop.org/standards/dbus/1.0/introspect.dtd">
<!-- SPDX-License-Identifier: LGPL-2.1-or-later -->
<node>
  <!--
    org.parlor.Games1.Game:
    @short_description: A set of rules

    Each game has an object such as /org/parlor/Games1/four_in_a_row. Its properties never change,
    and are enough to draw the game. Its methods take a position as a list of moves, and change no
    table. Player 1 starts, unless the method has a starter argument. A search stops when its caller
    leaves the bus.

    Three kinds of value occur throughout this interface and that of a table.

    A *move list* is one string, such as "4 4 5 3" or "4453". Its moves may be separated by white
    space or commas, or may run together.

    A *text*, of type (sssuas), is a message that the client translates. It holds a gettext context,
    a message id, a plural id, a count and arguments. Look the message up in the game's TextDomain,
    and then replace {n} with the count and {0} to {3} with the arguments. An empty message id means
    that there is no text.

    A *mark*, of type a{sv}, is a shape to draw on the board, together with the reason for it. A
    reason with several shapes is given as several marks in a row. A mark has these keys:

    - Reason (s): a fixed word, such as "fork".
    - Shape (s): "line" joins the cells, "target" rings them, and "danger" crosses them out. Draw
      any other shape as "target".
    - Player (u): whose line or target it is, or 0.
    - Warning (b): true if the reason speaks against the move.
    - Cells (as): where to draw the shape.
    - Label (s): a short string to draw in the cells.
    - Text (a text): the reason in words. Only the first mark of a reason has it.
    - Clue (a text, optional): on a reason in favour of a move, what to look for, without giving the
      move away.
    - TextDomain (s, optional): the domain to use instead of the game's, if the service has worded
      the reason itself.
  -->
  <interface name="org.parlor.Games1.Game">
    <!--
      Id:

      The game's id, of lower-case letters, digits and hyphens. In an object path the hyphens become
      underscores.
    -->
    <property name="Id" type="s" access="read"/>

    <!--
      Family:

      The id of the game of which this one is a size or a rule set, or else its own id.
    -->
    <property name="Family" type="s" access="read"/>

    <!--
      Variant:

      A short text, such as "8 × 7", that tells this game apart from the rest of its family.
    -->
    <property name="Variant" type="(sssuas)" access="read"/>

    <!-- Levels: "rival", then the fixed levels from weakest to strongest, then "two-player". -->
    <property name="Levels" type="as" access="read"/>

    <!--
      Tables:

      One table for each of Levels, and then the tables "puzzle", if the game has puzzles, and
      "remote".
    -->
    <property name="Tables" type="ao" access="read"/>

    <!-- DefaultLevel: The level to offer until one has been played. -->
    <property name="DefaultLevel" type="s" access="read"/>

    <!-- Name: The game's name, as a text. -->
    <property name="Name" type="(sssuas)" access="read"/>

    <!-- Summary: A text that describes the game in one line. -->
    <property name="Summary" type="(sssuas)" access="read"/>

    <!-- Aliases: Other names by which a search should find the game, in any language. -->
    <property name="Aliases" type="as" access="read"/>

    <!-- TextDomain: The gettext domain of this game's texts, or empty. -->
    <property name="TextDomain" type="s" access="read"/>

    <!-- LocaleDir: The folder to bind TextDomain to, or empty. -->
    <property name="LocaleDir" type="s" access="read"/>

    <!-- Size: Columns, rows and layers. -->
    <property name="Size" type="(uuu)" access="read"/>

    <!--
      BlockSize:

      The columns and rows of each block, which is a small board within the large one. Both are 0 if
      the board is not divided. Blocks are numbered from 0, in the order of Cells.
    -->
    <property name="BlockSize" type="(uu)" access="read"/>

    <!-- Cells: Every cell's name, in the order of the characters of a table's Board. -->
    <property name="Cells" type="as" access="read"/>

    <!-- CellTitles: A text such as "corner" for each of Cells, or an empty array. -->
    <property name="CellTitles" type="a(sssuas)" access="read"/>

    <!-- Lines: Every line of cells, each from end to end. -->
    <property name="Lines" type="aas" access="read"/>

    <!-- Gravity: True if pieces fall. A move is then a column, counted from 1, and not a cell. -->
    <property name="Gravity" type="b" access="read"/>

    <!-- BoardStyle: "grid", "drop", "blocks" or "layers". Draw any other style as "grid". -->
    <property name="BoardStyle" type="s" access="read"/>

    <!--
      PieceStyle:

      "strokes", "discs" or "stones". Draw any other style as "strokes". Stones are black for the
      starter and white for the other player, and on a "grid" they lie where its lines cross.
    -->
    <property name="PieceStyle" type="s" access="read"/>

    <!--
      CountsPieces:

      True if front ends should show how many pieces each side has left. Each side begins with half
      as many as there are cells, and the starter gets any odd one.
    -->
    <property name="CountsPieces" type="b" access="read"/>

    <!-- HasScore: True if beating the computer earns a score. -->
    <property name="HasScore" type="b" access="read"/>

    <!-- HasOverlay: True if Overlay can return marks. -->
    <property name="HasOverlay" type="b" access="read"/>

    <!--
      ExactPlies:

      True if the number of plies of a proved win or loss is exact, and false if it is an upper
      bound.
    -->
    <property name="ExactPlies" type="b" access="read"/>

    <!-- RivalRange: The weakest and the strongest rating at which level "rival" plays. -->
    <property name="RivalRange" type="(uu)" access="read"/>

    <!--
      PuzzleThemes:

      The themes of the game's puzzles.

      Each entry has these keys:

      - Id (s): the theme's id.
      - Title (a text): its name.
      - TextDomain (s, optional): as in a mark.
      - Count (u): how many puzzles of the collection have this theme. It is 0 if only puzzles from
        the user's own mistakes can have it.
    -->
    <property name="PuzzleThemes" type="aa{sv}" access="read"/>

    <!--
      Help:

      The game's help pages, in order.

      Each page has these keys:

      - Topic (s): "rules", "scoring", "strategy" or "questions".
      - Title and Body (texts): in the body, an empty line separates paragraphs.
      - Moves (s): if the page has a diagram, its position as a move list for Describe.
      - Cells (as): the cells to point out in that diagram.
    -->
    <property name="Help" type="aa{sv}" access="read"/>

    <!--
      Describe:

      Gives the position after a move list. Its keys have the names and meanings of these properties
      of a table: Moves, MoveCells, LegalMoves, LegalCells, Forbidden, Board, Blocks, NextBlocks,
      Starter, ToMove, State, WinningCells and WinningLines.
    -->
    <method name="Describe">
      <arg name="moves" type="s" direction="in"/>
      <arg name="position" type="a{sv}" direction="out"/>
    </method>

    <!-- DescribeRound: Like Describe, but for a round that either player 1 or player 2 started. -->
    <method name="DescribeRound">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="position" type="a{sv}" direction="out"/>
    </method>

    <!--
      DescribeLine:

      Gives what DescribeRound would give before the first move, and after each move.
    -->
    <method name="DescribeLine">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="positions" type="aa{sv}" direction="out"/>
    </method>

    <!--
      Choose:

      Gives the move that a level plays after a move list. It takes these options:

      - seed: the seed for the level's random choices.
      - threads: how many threads the search may use.
      - time-limit, in milliseconds, and work-limit, in positions: either one replaces the level's
        own budget of work, unless it is 0.
      - token: a number that identifies the search, for the manager's Cancel and Progress.
      - rating: the strength of level "rival", which is brought within RivalRange. The default is
        the weakest.
    -->
    <method name="Choose">
      <arg name="level" type="s" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="move" type="s" direction="out"/>
    </method>

    <!--
      Analyze:

      Says what each legal move is worth after a move list. It takes these options:

      - time-limit: in milliseconds. The default is 2000, and 0 means no limit.
      - best-only (b): true if the row of one best move is enough.
      - book (b): whether to use the opening book. The default is true.
      - threads and token: as in Choose.

      The reply has a row for each legal move. The rows are sorted by falling estimate, and then
      with faster wins and slower losses first. A row holds:

      - The move.
      - Its outcome for the side that makes it: "win", "loss", "draw", or "unknown" if nothing is
        proved. An outcome other than "unknown" is always true.
      - The number of plies until the end, counting this move. It is 0 if the outcome is unknown or
        a draw.
      - An estimate from -1000 to 1000. It is 1000 for a proved win, -1000 for a proved loss, and 0
        for a proved draw.
    -->
    <method name="Analyze">
      <arg name="moves" type="s" direction="in"/>
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="values" type="a(ssii)" direction="out"/>
    </method>

    <!--
      Review:

      Judges each move of a round. It takes these options:

      - time-limit: in milliseconds, for the whole round. The default is 4500, and 0 means no limit.
      - first: the index of the first move to judge. The default is 0.
      - book and threads: as in Analyze.
      - token: as in Choose. With it, the manager's signal Judged delivers the steps as they become
        known.

      The reply has one step for each move that was judged, with these keys:

      - Player (u): who made the move.
      - Played ((ssii)): the move's row, as in Analyze.
      - Best (a(ssii)): the rows of the best moves.
      - Verdict (s): "best"; "slower" if the outcome is the same, but the win comes later or the
        loss sooner; or "mistake" if the move is proved to change the result. Where nothing is
        proved, the estimates decide between "good" and "doubtful".
      - Accuracy (u): from 0 to 100, as a person would weigh the move.
      - Accepted (as): the moves that count as being as good as the best. A move that only shifts a
        distant end is "slower", but is still accepted.
      - Lesson (b): true for the moves that are most worth showing, at most three for each player.
      - Line (as): best play after the move, up to the end of the round if the outcome is proved.
      - BestLine (as): the same for the best move, starting with that move.
      - Proof (as): the moves that lead from the position before this move to where its reason can
        be seen. They are either this move and the start of Line, or the start of BestLine.
      - Reasons (aa{sv}): marks that explain the move.
      - BestReasons (aa{sv}): marks that explain the first move of Best.

      A move is *poor* if it is not in Accepted. Line, BestLine and Proof are filled in only for a
      poor move. Its Reasons hold one warning, which is true in the position after Proof. Its
      BestReasons hold at most one reason, which is true in the position before the move. For any
      other move, Reasons and BestReasons are the marks that Explain gives.

      If a round was lost by small slips alone, the worst of them count as poor. The same slips are
      not poor in a review of an unfinished round.
    -->
    <method name="Review">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="options" type="a{sv}" direction="in"/>
      <arg name="steps" type="aa{sv}" direction="out"/>
    </method>

    <!--
      Explain:

      Gives the reasons for and against a move after a move list, as marks, the most important
      first.
    -->
    <method name="Explain">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="move" type="s" direction="in"/>
      <arg name="marks" type="aa{sv}" direction="out"/>
    </method>

    <!--
      Overlay:

      Gives marks for what is worth seeing after a move list, such as both sides' threats.
    -->
    <method name="Overlay">
      <arg name="starter" type="u" direction="in"/>
      <arg name="moves" type="s" direction="in"/>
      <arg name="marks" type="aa{sv}" direction="out"/>
    </method>

    <!--
      ReadProgress:

      Says how the user's play at this game has developed. It answers at once, and also makes the
      service start on the rounds that it has not reviewed yet. The reply has these keys:

      - RivalRatings and PuzzleRatings (a(tddb)): one entry for each of the last 1,000 rated
        results, oldest first. It holds the time in microseconds since 1970, the rating and its
        deviation after that result, and whether the rating was provisional.
      - Rounds (aa{sv}): those of the last 20 rounds against the computer that have been reviewed,
        oldest first. Each has Id, Ended and State as in a table's History, Level (s), and Accuracy
        (u, from 0 to 100).
      - Unreviewed (u): how many of those 20 rounds have not been reviewed yet.
      - Themes (aa{sv}): the themes that were missed in the last 200 attempts at puzzles, the most
        often missed first. Each is as in PuzzleThemes, with the counts Missed and Tried (u).
      - Mistakes (u): how many of the user's own mistakes are kept as puzzles.
      - MistakesDue (u): how many of those are due now.
    -->
    <method name="ReadProgress">
      <arg name="progress" type="a{sv}" direction="out"/>
    </method>
  </interface>
</node>
