/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The size of the board. The build compiles the game once for each size, and gives BOARD_COLUMNS
 * and BOARD_ROWS. All sizes share one module, so each name that is linked ends in its size. */

#pragma once

#if BOARD_COLUMNS < 4 || BOARD_COLUMNS > 8 || BOARD_ROWS < 4 || BOARD_ROWS > 7
#error "A board has 4 to 8 columns and 4 to 7 rows"
#endif

#define SIZE_IS(columns, rows) (BOARD_COLUMNS == (columns) && BOARD_ROWS == (rows))
#define IS_STANDARD_SIZE SIZE_IS (7, 6)
#define HAS_BOOK IS_STANDARD_SIZE

#define PASTE_SIZE(name, columns, rows) name##_##columns##x##rows
#define WITH_SIZE(name, columns, rows) PASTE_SIZE (name, columns, rows)
#define SIZED(name) WITH_SIZE (name, BOARD_COLUMNS, BOARD_ROWS)

#define analyze_all_moves SIZED (analyze_all_moves)
#define analyze_best_move SIZED (analyze_best_move)
#define choose_easy SIZED (choose_easy)
#define choose_hard SIZED (choose_hard)
#define choose_normal SIZED (choose_normal)
#define choose_perfect SIZED (choose_perfect)
#define coach_explain SIZED (coach_explain)
#define coach_show_threats SIZED (coach_show_threats)
#define embedded_book SIZED (embedded_book)
#define embedded_network SIZED (embedded_network)
#define evaluate_board SIZED (evaluate_board)
#define four_in_a_row SIZED (four_in_a_row)
#define help_pages SIZED (help_pages)
#define look_ahead SIZED (look_ahead)
#define marks_add SIZED (marks_add)
#define marks_tell SIZED (marks_tell)
#define prove_avx2 SIZED (prove_avx2)
#define prove_avx512_vnni SIZED (prove_avx512_vnni)
#define prove_portable SIZED (prove_portable)
#define root_begin SIZED (root_begin)
#define root_can_win SIZED (root_can_win)
#define root_find_best SIZED (root_find_best)
#define root_find_reaching SIZED (root_find_reaching)
#define root_guess_best SIZED (root_guess_best)
#define solver_begin SIZED (solver_begin)
#define solver_free SIZED (solver_free)
#define solver_get_prove_func SIZED (solver_get_prove_func)
#define solver_look_up SIZED (solver_look_up)
#define solver_new SIZED (solver_new)
#define solver_test SIZED (solver_test)
#define table_count_buckets SIZED (table_count_buckets)
#define table_forget SIZED (table_forget)
#define table_init SIZED (table_init)
#define table_release SIZED (table_release)
#define teacher_teach SIZED (teacher_teach)
