// Searches the tuned grid: each layer against itself and against the rest,
// unless a trial shows that a sweep line would be quicker.
#include "collide/tuned/rows.h"

// Roughly what things cost, counted in rough tests of one pair.
enum {
    ASKER_COST = 24,
    ROW_COST = 8,
    SWEEP_COST_A_RECT = 96,
    SWEEP_COST_A_HIT = 16
};

// Roughly the work for every rect of one layer to ask another layer.
static double asking_cost(const Layer *asking, const Layer *asked) {
    CollidePoint from = asking->ruler.scale, to = asked->ruler.scale;
    double cells =
        from.x > 0 ? (to.x / from.x + 2) * (to.y / from.y + 2) : INFINITY;
    return asking->count * (ASKER_COST + least(cells, asked->count));
}

static LayerPair cheaper_way(const Layer *a, const Layer *b) {
    return asking_cost(a, b) < asking_cost(b, a) ? (LayerPair){a, b}
                                                 : (LayerPair){b, a};
}

// Tries a sample of the asking rects, and takes from the budget what all of
// them would cost, less what their hits would cost a sweep line too. The
// sample is a quarter of the square root of their number. That is quick,
// and a crowd that is small enough to be missed has few pairs in it.
static double spend(double budget, const TunedGrid *grid, LayerPair layers,
                    CollideEdges edges) {
    int count = layers.asking->count;
    int every = (int)least(4 * sqrt(count), count);
    for (int64_t at = every / 2; at < count && budget >= 0; at += every) {
        Search trial = {.edges = edges};
        int64_t rows =
            collide_tuned_ask(grid, layers, (int)at, (int)at + 1, &trial);
        budget -= every * (double)(trial.count.tests + ROW_COST * rows -
                                   SWEEP_COST_A_HIT * trial.count.hits);
    }
    return budget;
}

static bool cells_help(const TunedGrid *grid, CollideEdges edges) {
    double budget = (double)SWEEP_COST_A_RECT * grid->count;
    for (int i = 0; i < grid->layer_count; i++) {
        for (int j = 0; j <= i; j++) {
            LayerPair layers =
                cheaper_way(&grid->layers[i], &grid->layers[j]);
            budget = spend(budget, grid, layers, edges);
        }
    }
    return budget >= 0;
}

static void tuned_pairs(const void *self, Search *search) {
    const TunedGrid *grid = self;
    if (!cells_help(grid, search->edges) &&
        collide_sweep_line(grid, search)) {
        return;
    }
    for (int i = 0; i < grid->layer_count; i++) {
        for (int j = 0; j <= i; j++) {
            LayerPair layers =
                cheaper_way(&grid->layers[i], &grid->layers[j]);
            collide_tuned_ask(grid, layers, 0, layers.asking->count,
                              search);
        }
    }
}

static void query_run(const TunedGrid *grid, const RoughRect *rects,
                      int count, const FiledRect *asker, Search *search) {
    for (int i = 0; i < count; i++) {
        FiledRect other = {grid->boxes[rects[i].id], rects[i].id};
        search_query(search, asker, &other);
    }
}

static void tuned_query(const void *self, const FiledRect *asker,
                        Search *search) {
    const TunedGrid *grid = self;
    for (int i = 0; i < grid->layer_count; i++) {
        const Layer *layer = &grid->layers[i];
        Rows rows = rows_near(layer, &asker->box);
        for (uint32_t row = 0; row < rows.rows; row++) {
            Runs runs = runs_of_row(layer, &rows, row);
            query_run(grid, layer->rects + runs.first,
                      runs.end - runs.first, asker, search);
            query_run(grid, layer->rects, runs.wrapped_end, asker, search);
        }
    }
}

const BroadPhase COLLIDE_TUNED_PHASE = {
    .size = sizeof(TunedGrid),
    .fill_direct = collide_tuned_fill,
    .query = tuned_query,
    .pairs = tuned_pairs,
    .release = collide_tuned_release,
};
