// Fixed nodes and the uniform grid. Both cut the area into equal cells and
// file each rect in every cell that it touches, so rects that share no
// cell are never tested. The cells on the border reach outward for ever.
// They differ in finding a rect's cells: four nodes are few enough to test
// one by one, and a grid works its cells out by dividing.
#include "collide/broad/broad.h"

#include <stdlib.h>
#include <string.h>

// The cells that a box touches: its first and last columns and rows.
typedef struct {
    int left, top, right, bottom;
} Patch;

typedef struct {
    const FiledRect *item;
    int column, row; // of the item's first cell
} Entry;

typedef struct {
    Box area;
    double cell_w, cell_h;
    int columns, rows;
    Entry *entries; // cell by cell
    size_t *starts; // where each cell's entries begin, and the last's end
    Reserve entry_memory, start_memory;
} Grid;

static int cell_at(double offset, double cell, int count) {
    return (int)clamp(offset / cell, 0, count - 1);
}

static Patch patch_of(const Grid *grid, Box box) {
    double x = grid->area.left, y = grid->area.top;
    return (Patch){cell_at(box.left - x, grid->cell_w, grid->columns),
                   cell_at(box.top - y, grid->cell_h, grid->rows),
                   cell_at(box.right - x, grid->cell_w, grid->columns),
                   cell_at(box.bottom - y, grid->cell_h, grid->rows)};
}

static double entries_needed(const Grid *grid, const FiledRect *items,
                             int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        Patch p = patch_of(grid, items[i].box);
        total += (p.right - p.left + 1.0) * (p.bottom - p.top + 1.0);
    }
    return total;
}

// Moves the start of each of the item's cells by `step`. If that is back,
// the item takes the place.
static void step_cells(Grid *grid, const FiledRect *item, int step) {
    Patch patch = patch_of(grid, item->box);
    for (int row = patch.top; row <= patch.bottom; row++) {
        for (int column = patch.left; column <= patch.right; column++) {
            size_t *start = &grid->starts[row * grid->columns + column];
            if (step > 0) {
                ++*start;
            } else {
                grid->entries[--*start] =
                    (Entry){item, patch.left, patch.top};
            }
        }
    }
}

// A counting sort: count each cell's items, add the counts up to find
// where each cell ends, then fill every cell from its end.
static bool file_items(Grid *grid, const FiledRect *items, int count) {
    size_t cells = (size_t)grid->columns * (size_t)grid->rows;
    size_t entries = (size_t)entries_needed(grid, items, count);
    grid->starts =
        collide_reserve(&grid->start_memory, cells + 1, sizeof(size_t));
    grid->entries =
        collide_reserve(&grid->entry_memory, entries, sizeof(Entry));
    if (!grid->starts || !grid->entries) {
        return false;
    }
    memset(grid->starts, 0, (cells + 1) * sizeof(size_t));
    for (int i = 0; i < count; i++) {
        step_cells(grid, &items[i], 1);
    }
    for (size_t cell = 1; cell <= cells; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    for (int i = count - 1; i >= 0; i--) {
        step_cells(grid, &items[i], -1);
    }
    return true;
}

static bool nodes_fill(void *self, CollideLayout layout, FiledRect *items,
                       int count) {
    Grid *grid = self;
    grid->area = collide_area(layout, items, count);
    grid->columns = grid->rows = 2;
    grid->cell_w = (grid->area.right - grid->area.left) / 2;
    grid->cell_h = (grid->area.bottom - grid->area.top) / 2;
    return file_items(grid, items, count);
}

// False if cells of this size would take too much memory.
static bool try_cell(Grid *grid, double cell, const FiledRect *items,
                     int count) {
    double budget = least(16.0 * count + 65536, INT32_MAX - 1);
    Box area = grid->area;
    double columns = most(ceil((area.right - area.left) / cell), 1);
    double rows = most(ceil((area.bottom - area.top) / cell), 1);
    if (columns * rows > budget) {
        return false;
    }
    grid->cell_w = grid->cell_h = cell;
    grid->columns = (int)columns;
    grid->rows = (int)rows;
    return entries_needed(grid, items, count) <= most(budget, count);
}

static bool grid_fill(void *self, CollideLayout layout, FiledRect *items,
                      int count) {
    Grid *grid = self;
    grid->area = collide_area(layout, items, count);
    while (!try_cell(grid, layout.cell, items, count)) {
        layout.cell *= 2;
    }
    return file_items(grid, items, count);
}

// Two rects may share several cells. They are tested only in the first.
static bool first_shared(const Entry *a, const Entry *b, int column,
                         int row) {
    return (a->column == column || b->column == column) &&
           (a->row == row || b->row == row);
}

static void cell_query(const Grid *grid, int column, int row,
                       const Entry *asker, Search *search) {
    const size_t *start = &grid->starts[row * grid->columns + column];
    for (size_t i = start[0]; i < start[1]; i++) {
        if (first_shared(asker, &grid->entries[i], column, row)) {
            search_query(search, asker->item, grid->entries[i].item);
        }
    }
}

static void nodes_query(const void *self, const FiledRect *asker,
                        Search *search) {
    Patch patch = patch_of(self, asker->box);
    Entry entry = {asker, patch.left, patch.top};
    for (int node = 0; node < 4; node++) {
        int column = node % 2, row = node / 2;
        search->count.tests++;
        if (patch.right >= column && patch.left <= column &&
            patch.bottom >= row && patch.top <= row) {
            cell_query(self, column, row, &entry, search);
        }
    }
}

static void grid_query(const void *self, const FiledRect *asker,
                       Search *search) {
    Patch patch = patch_of(self, asker->box);
    Entry entry = {asker, patch.left, patch.top};
    for (int row = patch.top; row <= patch.bottom; row++) {
        for (int column = patch.left; column <= patch.right; column++) {
            cell_query(self, column, row, &entry, search);
        }
    }
}

static void grid_pairs(const void *self, Search *search) {
    const Grid *grid = self;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        int column = cell % grid->columns, row = cell / grid->columns;
        const Entry *a = &grid->entries[grid->starts[cell]];
        const Entry *end = &grid->entries[grid->starts[cell + 1]];
        for (; a < end; a++) {
            for (const Entry *b = a + 1; b < end; b++) {
                if (first_shared(a, b, column, row)) {
                    search_pair(search, a->item, b->item);
                }
            }
        }
    }
}

static void grid_cells(const void *self, CollideCellVisitor *visit,
                       void *context) {
    const Grid *grid = self;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        int column = cell % grid->columns, row = cell / grid->columns;
        CollideRect rect = {grid->area.left + column * grid->cell_w,
                            grid->area.top + row * grid->cell_h,
                            grid->cell_w, grid->cell_h};
        size_t count = grid->starts[cell + 1] - grid->starts[cell];
        visit(context, rect, (int)count);
    }
}

static void grid_release(void *self) {
    Grid *grid = self;
    free(grid->entry_memory.data);
    free(grid->start_memory.data);
}

const BroadPhase COLLIDE_NODES_PHASE = {
    .size = sizeof(Grid),
    .fill = nodes_fill,
    .query = nodes_query,
    .pairs = grid_pairs,
    .cells = grid_cells,
    .release = grid_release,
};

const BroadPhase COLLIDE_GRID_PHASE = {
    .size = sizeof(Grid),
    .fill = grid_fill,
    .query = grid_query,
    .pairs = grid_pairs,
    .cells = grid_cells,
    .release = grid_release,
};
