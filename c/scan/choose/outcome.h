// Why a mesh holds no proper puzzle, and whether its reading is worth showing all the same.
#ifndef SCAN_CHOOSE_OUTCOME_H
#define SCAN_CHOOSE_OUTCOME_H

#include "scan/choose/reading.h"
#include "scan/find/finder.h"

// SCAN_WORKING if its cells can be read.
scan_status fault_of_mesh(const mesh *grid, const image *picture);

// Whether a small grid shows digits that are too high for it, and so is a piece of a larger one.
bool is_piece_of_grid(const reading *read);

// `result` holds the likeliest reading of the find.
scan_status outcome_of_improper(const reading *read, const scan_result *result, const find *found,
                                const scan_request *request);

#endif
