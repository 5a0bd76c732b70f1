#compdef parlor
# SPDX-License-Identifier: LGPL-2.1-or-later
# Completion for zsh. The program itself knows its commands, tables and legal moves.

local -a offers
offers=(${(f)"$(parlor complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})

if [[ $offers[1] == :files ]]; then
  _files
else
  offers=(${offers%$'\t'})
  offers=(${offers/$'\t'/:})
  _describe parlor offers
fi
