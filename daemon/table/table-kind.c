/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "table/table-kind.h"

const TableKind table_kind_computer = {
  .name = "computer",
  .seats = { OCCUPANT_PERSON, OCCUPANT_COMPUTER },
  .charges_help = true,
  .charges_quitting = true,
  .rewards_wins = true,
};

const TableKind table_kind_two_player = {
  .name = "two-player",
  .seats = { OCCUPANT_PERSON, OCCUPANT_PERSON },
  .alternates_start = true,
};
