# SPDX-License-Identifier: LGPL-2.1-or-later
# Completion for fish. The program itself knows its commands, tables and legal moves.

function __parlor_offers
    set -l before (commandline --tokenize --cut-at-cursor --current-process)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l offers (parlor complete $before[2..] "$typed" 2>/dev/null)

    if test "$offers[1]" = :files
        __fish_complete_path "$typed"
    else
        string join \n -- $offers
    end
end

complete --command parlor --no-files --keep-order --arguments '(__parlor_offers)'
