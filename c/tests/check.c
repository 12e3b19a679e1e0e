// Holds the C interface to its errors, and to tables of positions and their forbidden points, which
// come on standard input. Prints how many positions it was given.
#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "omok.h"

// Programs in other languages copy these numbers from omok.h, so they never change.
#define KEEPS(name, number) static_assert(OMOK_##name == (number), #name)
KEEPS(NONE, 0);
KEEPS(BLACK, 1);
KEEPS(WHITE, 2);
KEEPS(BOTH, 3);
KEEPS(DRAW, 4);
KEEPS(OVERLINE, 1);
KEEPS(DOUBLE_FOUR, 2);
KEEPS(DOUBLE_THREE, 3);
KEEPS(STANDARD, 0);
KEEPS(FREESTYLE, 1);
KEEPS(RENJU, 2);
KEEPS(OMOK, 3);
KEEPS(CARO, 4);
KEEPS(CARO_EXACT, 5);
KEEPS(ERROR_NULL, -1);
KEEPS(ERROR_SIZE, -2);
KEEPS(ERROR_RULE, -3);
KEEPS(ERROR_COLOR, -4);
KEEPS(ERROR_OFF_BOARD, -5);
KEEPS(ERROR_OCCUPIED, -6);
KEEPS(ERROR_FORBIDDEN, -7);
KEEPS(ERROR_GAME_OVER, -8);
KEEPS(ERROR_NO_MOVE, -9);
KEEPS(ERROR_INTERNAL, -10);

static void check_boards(void) {
  uint8_t cells[7 * 7] = {0};
  OmokLine five;
  for (int i = 0; i < 5; i++) cells[(5 - i) * 7 + i] = OMOK_WHITE;
  assert(omok_judge(cells, 7, OMOK_STANDARD, &five) == OMOK_WHITE);
  assert(five.row == 5 && five.col == 0 && five.end_row == 1 && five.end_col == 4);
  memset(cells + 6 * 7, OMOK_BLACK, 6);
  assert(omok_judge(cells, 7, OMOK_RENJU, NULL) == OMOK_WHITE);
  assert(omok_judge(cells, 7, OMOK_FREESTYLE, NULL) == OMOK_BOTH);
  assert(omok_judge(NULL, 7, OMOK_STANDARD, NULL) == OMOK_ERROR_NULL);
  assert(omok_judge(cells, 256 + 7, OMOK_STANDARD, NULL) == OMOK_ERROR_SIZE);
  assert(omok_judge(cells, 7, OMOK_CARO_EXACT + 1, NULL) == OMOK_ERROR_RULE);
  assert(omok_fouls(cells, 7, OMOK_RENJU, 0, NULL) == OMOK_ERROR_COLOR);
  cells[0] = 3;
  assert(omok_judge(cells, 7, OMOK_STANDARD, NULL) == OMOK_ERROR_COLOR);
}

static void check_games(void) {
  assert(!omok_game_new(4, OMOK_STANDARD) && !omok_game_new(15, -1));
  assert(omok_game_play(NULL, 0, 0) == OMOK_ERROR_NULL);
  OmokGame* game = omok_game_new(9, OMOK_STANDARD);
  assert(omok_game_undo(game) == OMOK_ERROR_NO_MOVE);
  assert(omok_game_play(game, 256, 0) == OMOK_ERROR_OFF_BOARD);
  for (int col = 0; col < 4; col++) assert(!omok_game_play(game, 2, col) && !omok_game_pass(game));
  assert(omok_game_play(game, 2, 4) == OMOK_BLACK && omok_game_pass(game) == OMOK_ERROR_GAME_OVER);
  OmokLine five;
  assert(omok_game_outcome(game, &five) == OMOK_BLACK && five.row == 2 && five.end_col == 4);
  assert(!omok_game_undo(game) && omok_game_outcome(game, &five) == OMOK_NONE && !five.color);
  omok_game_free(game);
  omok_game_free(NULL);
}

// A row ends with the board, as 225 of ".xo", and the forbidden points.
static int check_row(char* row) {
  const char* names[] = {"", "overline", "double-four", "double-three"};
  char* expected = strrchr(row, '\t') + 1;
  if (strcmp(expected, "forbidden\n") == 0) return 0;
  uint8_t cells[225], fouls[225];
  for (int i = 0; i < 225; i++)
    cells[i] = expected[i - 226] == 'x' ? 1 : expected[i - 226] == 'o' ? 2 : 0;
  char found[4600] = "-\n", *end = found;
  int count = omok_fouls(cells, 15, OMOK_RENJU, OMOK_BLACK, fouls);
  for (int i = 0; i < 225; i++) {
    if (fouls[i])
      end +=
          sprintf(end, "%d,%d:%s%c", i / 15 + 1, i % 15 + 1, names[fouls[i]], --count ? ' ' : '\n');
  }
  assert(strcmp(found, expected) == 0);
  return 1;
}

int main(void) {
  check_boards();
  check_games();
  int positions = 0;
  for (char row[5000]; fgets(row, sizeof row, stdin);) positions += check_row(row);
  printf("%d positions\n", positions);
  return positions == 0;
}
