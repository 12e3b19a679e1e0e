/* omok, the referee for five-in-a-row. Generated from the Rust source: do not edit.
 *
 * A board is size * size bytes, row by row: 0 empty, 1 black, 2 white. Rows and columns count from 0
 * at the top left. A result below 0 is an error, and then nothing has changed. Threads may call at
 * once, but not on one game. */

#ifndef OMOK_H
#define OMOK_H

#include <stdint.h>

/*
 An empty point, no winner, or no foul.
 */
#define OMOK_NONE 0

/*
 Black, as a stone, a player or the winner.
 */
#define OMOK_BLACK 1

/*
 White, as a stone, a player or the winner.
 */
#define OMOK_WHITE 2

/*
 Both colours have a five.
 */
#define OMOK_BOTH 3

/*
 A game has filled its board.
 */
#define OMOK_DRAW 4

/*
 A foul: six or more in a row.
 */
#define OMOK_OVERLINE 1

/*
 A foul: two fours.
 */
#define OMOK_DOUBLE_FOUR 2

/*
 A foul: two open threes.
 */
#define OMOK_DOUBLE_THREE 3

/*
 A pointer that is needed is NULL.
 */
#define OMOK_ERROR_NULL -1

/*
 The size is not 5 to 32.
 */
#define OMOK_ERROR_SIZE -2

/*
 There is no such rule.
 */
#define OMOK_ERROR_RULE -3

/*
 A cell is not 0, 1 or 2, or a colour is not 1 or 2.
 */
#define OMOK_ERROR_COLOR -4

/*
 The point is off the board.
 */
#define OMOK_ERROR_OFF_BOARD -5

/*
 The point has a stone.
 */
#define OMOK_ERROR_OCCUPIED -6

/*
 `OMOK_OMOK` forbids the point.
 */
#define OMOK_ERROR_FORBIDDEN -7

/*
 The game has ended.
 */
#define OMOK_ERROR_GAME_OVER -8

/*
 There is no move to take back.
 */
#define OMOK_ERROR_NO_MOVE -9

/*
 A fault in omok itself.
 */
#define OMOK_ERROR_INTERNAL -10

/*
 A game, refereed move by move.
 */
typedef struct OmokGame OmokGame;

/*
 A rule set: one of the constants from `OMOK_STANDARD` on.
 */
typedef int OmokRule;

/*
 A winning run, from its leftmost stone (the top one if it is vertical) to its other end.
 Where there is none, every field is 0.
 */
typedef struct OmokLine {
  int color;
  int row;
  int col;
  int end_row;
  int end_col;
} OmokLine;

/*
 Exactly five wins.
 */
#define OMOK_STANDARD 0

/*
 Five or more wins.
 */
#define OMOK_FREESTYLE 1

/*
 Black loses by an overline, a double-four or a double-three.
 */
#define OMOK_RENJU 2

/*
 Exactly five wins, and neither side may make a double-three.
 */
#define OMOK_OMOK 3

/*
 Five or more wins, but not a five that is blocked at both ends.
 */
#define OMOK_CARO 4

/*
 Exactly five wins, unless it is blocked at both ends.
 */
#define OMOK_CARO_EXACT 5

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/*
 Says who has won: `OMOK_NONE`, `OMOK_BLACK`, `OMOK_WHITE` or `OMOK_BOTH`. Unless `five` is NULL,
 it is set to the first winning run.

 # Safety
 `cells` has `size * size` bytes.
 */
int omok_judge(const uint8_t *cells, int size, OmokRule rule, struct OmokLine *five);

/*
 Counts the points that are forbidden to `color`. Unless `fouls` is NULL, each of its bytes is set to
 that point's foul, such as `OMOK_DOUBLE_THREE`, or to 0.

 # Safety
 `cells` and `fouls` have `size * size` bytes each.
 */
int omok_fouls(const uint8_t *cells, int size, OmokRule rule, int color, uint8_t *fouls);

/*
 A game on an empty board, with Black to move; NULL if the size or the rule is wrong. End it with
 `omok_game_free`.
 */
struct OmokGame *omok_game_new(int size, OmokRule rule);

/*
 Frees a game. NULL is allowed.
 */
void omok_game_free(struct OmokGame *game);

/*
 Plays a stone for the side to move, and returns what `omok_game_outcome` would. Under `OMOK_RENJU`
 a forbidden move stands and loses.
 */
int omok_game_play(struct OmokGame *game, int row, int col);

/*
 Gives the turn to the other side, and returns 0.
 */
int omok_game_pass(struct OmokGame *game);

/*
 Takes back the last move, and returns 0.
 */
int omok_game_undo(struct OmokGame *game);

/*
 `OMOK_NONE` while the game goes on, and then `OMOK_BLACK`, `OMOK_WHITE` or `OMOK_DRAW`. Unless
 `five` is NULL, it is set to the winning run. A win without one is by Black's foul.
 */
int omok_game_outcome(const struct OmokGame *game, struct OmokLine *five);

/*
 Says whose turn it is. Unless `cells` is NULL, it is set to the board, as `omok_fouls` takes it.

 # Safety
 `cells` has `size * size` bytes.
 */
int omok_game_position(const struct OmokGame *game, uint8_t *cells);

/*
 An error in English words. The text is never to be freed.
 */
const char *omok_error_text(int error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* OMOK_H */
