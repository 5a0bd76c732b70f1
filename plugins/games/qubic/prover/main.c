/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves that the starter wins, and prints the proof as the book.
 *
 * This is proof-number search over the starter's quiet moves and all of the answers. An answer
 * after which the starter has a chain needs no node, so only the real defences are counted. */

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#include "book.h"
#include "chain.h"

#define INFINITE (UINT32_C (1) << 30)
/* A chain that takes more work than this to find is treated as none, which is safe: the book only
 * gains an entry. It also keeps the chains that the book relies on easy to find again. */
#define CHAIN_WORK 20000
#define REPORT_INTERVAL 5000

typedef struct Node Node;

struct Node {
  Cube cube;           /* canonical */
  uint32_t proof;      /* how many more positions must be won to show a win; 0 once it is shown */
  uint32_t disproof;   /* how many must fail for it to be given up */
  GPtrArray *children; /* NULL until it is expanded */
  int plies;           /* 0 until it is in the book */
};

typedef struct {
  ChainFinder finder;
  GHashTable *nodes; /* from Cube to Node */
  GArray *book;      /* of BookEntry */
} Prover;

static guint
hash_cube (const void *cube)
{
  return (guint) cube_hash (*(const Cube *) cube);
}

static int
compare_cubes (const void *a, const void *b)
{
  return cube_compare (*(const Cube *) a, *(const Cube *) b);
}

static gboolean
cubes_are_equal (const void *a, const void *b)
{
  return compare_cubes (a, b) == 0;
}

static void
node_free (void *data)
{
  Node *node = data;

  g_clear_pointer (&node->children, g_ptr_array_unref);
  g_free (node);
}

static bool
is_starters_turn (const Node *node)
{
  return cube_to_move (node->cube) == PARLOR_FIRST;
}

static Chain
find_chain (Prover *prover, const State *state)
{
  budget_slice (&prover->finder.budget, CHAIN_WORK);
  return chain_find (&prover->finder, state, ANY_PLIES);
}

/* A move that leaves no chain hanging over the other side can be answered with anything. */
static uint32_t
first_proof_number (Prover *prover, const Node *node)
{
  State state = state_new (node->cube);
  State passed = state_pass (&state);

  if (is_starters_turn (node))
    return 1;
  if (find_chain (prover, &passed).plies != 0)
    return 2;
  return 100 + 4 * lines_count (state_singles (&state, OWN)) -
         2 * lines_count (state_singles (&state, OTHER)) -
         4 * lines_count (state_pairs (&state, OTHER));
}

static Node *
get_node (Prover *prover, Cube cube)
{
  Cube canonical = cube_canonical (cube);
  Node *node = g_hash_table_lookup (prover->nodes, &canonical);

  if (node == NULL) {
    node = g_new (Node, 1);
    *node = (Node) { .cube = canonical, .disproof = 1 };
    node->proof = first_proof_number (prover, node);
    g_hash_table_insert (prover->nodes, &node->cube, node);
  }
  return node;
}

/* A threat must be blocked. Short of that the starter plays quietly, keeping its own threats for
 * the chains, and the defender may do anything. */
static Cells
moves_to_try (const Node *node, const State *state)
{
  Cells blocks = state_winning_cells (state, OTHER);
  Cells empty = cube_empty (state->cube);

  if (blocks != 0)
    return blocks;
  return is_starters_turn (node) ? empty & ~state_forcing_cells (state, OWN) : empty;
}

/* A move that gives the other side a chain is lost, and gets no child. */
static void
expand (Prover *prover, Node *node)
{
  State state = state_new (node->cube);

  node->children = g_ptr_array_new ();
  for (Cells moves = moves_to_try (node, &state); moves != 0; moves &= moves - 1) {
    State after = state_play (&state, cells_first (moves));
    Node *child;

    if (find_chain (prover, &after).plies != 0)
      continue;
    child = get_node (prover, after.cube);
    if (!g_ptr_array_find (node->children, child, NULL))
      g_ptr_array_add (node->children, child);
  }
}

/* Works out a node's numbers from its children, and returns the child that most needs work. */
static Node *
update (Node *node)
{
  bool is_starter = is_starters_turn (node);
  uint32_t least = INFINITE;
  uint32_t sum = 0;
  Node *choice = NULL;

  for (guint i = 0; i < node->children->len; i++) {
    Node *child = node->children->pdata[i];
    uint32_t cost = is_starter ? child->proof : child->disproof;

    sum = MIN (sum + (is_starter ? child->disproof : child->proof), INFINITE);
    if (cost < least) {
      least = cost;
      choice = child;
    }
  }
  node->proof = is_starter ? least : sum;
  node->disproof = is_starter ? sum : least;
  return choice;
}

static bool
is_open (const Node *node)
{
  return node->proof != 0 && node->disproof != 0;
}

/* Expands one node below this one. A child can have other parents, so the numbers here may be out
 * of date on the way down too. */
static void
develop (Prover *prover, Node *node)
{
  if (node->children == NULL) {
    expand (prover, node);
  } else {
    Node *child = update (node);

    if (is_open (node))
      develop (prover, child);
  }
  update (node);
}

static int write_entry (Prover *prover, Node *node);

/* The most plies that the round can last from a proved position with the defender to move. */
static int
longest_defence (Prover *prover, const State *state)
{
  int longest = 0;

  for (Cells moves = cube_empty (state->cube); moves != 0; moves &= moves - 1) {
    State after = state_play (state, cells_first (moves));
    Cube canonical;
    Chain chain;
    int plies;

    budget_slice (&prover->finder.budget, BUDGET_UNLIMITED);
    chain = chain_find (&prover->finder, &after, ANY_PLIES);
    if (chain.plies != 0) {
      plies = chain_shorten (&prover->finder, &after, chain).plies;
    } else {
      canonical = cube_canonical (after.cube);
      plies = write_entry (prover, g_hash_table_lookup (prover->nodes, &canonical));
    }
    longest = MAX (longest, 1 + plies);
  }
  return longest;
}

/* Puts a proved position with the starter to move in the book, with all that follow from it, and
 * returns its plies. */
static int
write_entry (Prover *prover, Node *node)
{
  State state = state_new (node->cube);
  BookEntry entry = { .cube = node->cube };
  Cells moves = cube_empty (node->cube);
  const Node *child;
  State after;

  g_assert (node->proof == 0);
  if (node->plies != 0)
    return node->plies;

  child = update (node);
  while (cube_compare (cube_canonical (cube_play (node->cube, cells_first (moves))), child->cube))
    moves &= moves - 1;
  entry.move = (uint8_t) cells_first (moves);

  after = state_play (&state, entry.move);
  node->plies = 1 + longest_defence (prover, &after);
  entry.plies = (uint8_t) node->plies;
  g_array_append_val (prover->book, entry);
  return node->plies;
}

static void
print_book (GArray *book)
{
  /* An entry starts with its cube. */
  g_array_sort (book, compare_cubes);
  puts ("/* Written by qubic-prover: the entries that book.h describes. */");
  for (guint i = 0; i < book->len; i++) {
    const BookEntry *entry = &g_array_index (book, BookEntry, i);

    printf ("{ { 0x%016" G_GINT64_MODIFIER "x, 0x%016" G_GINT64_MODIFIER "x }, %d, %d },\n",
            entry->cube.own, entry->cube.other, entry->move, entry->plies);
  }
}

static bool
prove (Prover *prover)
{
  Node *root = get_node (prover, (Cube) { 0 });

  for (unsigned step = 1; is_open (root); step++) {
    develop (prover, root);
    if (step % REPORT_INTERVAL == 0)
      g_printerr ("%u steps, proof number %u\n", step, root->proof);
  }
  if (root->proof != 0)
    return false;

  write_entry (prover, root);
  g_printerr ("%u positions searched, %u in the book, a win within %d plies\n",
              g_hash_table_size (prover->nodes), prover->book->len, root->plies);
  print_book (prover->book);
  return fflush (stdout) == 0 && !ferror (stdout);
}

int
main (int argc, char **argv)
{
  g_autofree Prover *prover = g_new0 (Prover, 1);
  g_autoptr (GHashTable) nodes =
      g_hash_table_new_full (hash_cube, cubes_are_equal, NULL, node_free);
  g_autoptr (GArray) book = g_array_new (false, false, sizeof (BookEntry));

  if (argc > 1) {
    g_printerr ("Usage: qubic-prover > book.inc\n");
    return 2;
  }

  prover->finder.budget = budget_new (NULL, BUDGET_UNLIMITED);
  prover->nodes = nodes;
  prover->book = book;
  if (!prove (prover)) {
    g_printerr ("qubic-prover: no book was written\n");
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
