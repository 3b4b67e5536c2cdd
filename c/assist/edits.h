// Single edits to a puzzle: what they do, and how likely the slip is that each one undoes.
#ifndef ASSIST_EDITS_H
#define ASSIST_EDITS_H

#include "core/units.h"

// Writes the edited puzzle to `edited`, and returns its rules.
sudoku_rules edit_apply(sudoku_edit edit, sudoku_rules rules, const uint8_t *puzzle,
                        uint8_t *edited);

// Lower for a likelier slip.
int edit_rank(sudoku_edit edit, sudoku_rules rules, const uint8_t *puzzle);

#endif
