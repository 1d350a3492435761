// Races the broad phases through each scene, and prints the table of docs/library.md: the least and
// the most CPU milliseconds a frame over five runs. A heat first picks each peer's best tuning.
//   broad_phase [SCENE [BOXES]]   one scene, or one row, with the heat's times shown too
#include "race.h"

#include "base/array.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 5, MOST_TUNINGS = 6, OURS = 2 }; // ours are the first columns

static const char *const SCENES[] = {"even", "clustered", "mixed", "thin"};

static const struct {
    const Contender *contender;
    int count;
    Tuning tunings[MOST_TUNINGS];
} COLUMNS[] = {
    {&GRID, 1, {{0, 0}}},
    {&QUADTREE, 1, {{0, 0}}},
    {&BOX2D, 6, {{1, 16}, {1, 32}, {0.125, 32}, {8, 32}, {1, 48}, {1, 64}}},
    {&CHIPMUNK_TREE, 3, {{4, 0}, {8, 0}, {12, 0}}},
    {&CHIPMUNK_HASH, 4, {{16, 4}, {24, 2}, {32, 2}, {24, 1}}},
};
enum { ALL = COUNT_OF(COLUMNS) };

// Only the first `columns` run, where the rest would take minutes.
typedef struct {
    SceneKind kind;
    int boxes, columns;
} TableRow;

static const TableRow ROWS[] = {
    {SCENE_EVEN, 1000, ALL},      {SCENE_EVEN, 10000, ALL},     {SCENE_EVEN, 100000, ALL},
    {SCENE_EVEN, 1000000, 1},     {SCENE_CLUSTERED, 1000, ALL}, {SCENE_CLUSTERED, 10000, ALL},
    {SCENE_MIXED, 1000, ALL},     {SCENE_MIXED, 10000, ALL},    {SCENE_THIN, 1000, ALL - 1},
    {SCENE_THIN, 10000, ALL - 1}, {SCENE_THIN, 100000, 1},
};

typedef struct {
    double least, most;
} Spread;

static Spread spread_with(Spread spread, double value) {
    return (Spread){fmin(spread.least, value), fmax(spread.most, value)};
}

static Race race_for(TableRow row) {
    if (row.boxes > 10000) {
        return (Race){row.kind, row.boxes, row.boxes > 100000 ? 1 : 4, .warm_up = 1, .rounds = 3};
    }
    return (Race){row.kind, row.boxes, row.kind == SCENE_THIN ? 8 : 30, .warm_up = 3, .rounds = 7};
}

// A shorter race between a contender's tunings.
static Entrant heat_winner(Race race, int column, bool show) {
    Entrant entrants[MOST_TUNINGS] = {0};
    int count = COLUMNS[column].count, best = 0;
    for (int i = 0; i < count; i++) {
        entrants[i] = (Entrant){COLUMNS[column].contender, COLUMNS[column].tunings[i], 0};
    }
    if (count == 1) {
        return entrants[0];
    }
    race.rounds = 3;
    race_run(race, entrants, count);
    for (int i = 0; i < count; i++) {
        best = entrants[i].ms < entrants[best].ms ? i : best;
        if (show) {
            fprintf(stderr, "heat: %-22s %5g %3g %9.3f\n", entrants[i].contender->name,
                    entrants[i].tuning.first, entrants[i].tuning.second, entrants[i].ms);
        }
    }
    return entrants[best];
}

static void print_count(int count) {
    if (count >= 1000) {
        print_count(count / 1000);
    }
    printf(count >= 1000 ? ",%03d" : "%d", count % 1000);
}

static void print_row(TableRow row, double pairs, const Spread times[], Spread lead) {
    printf("| %s | ", SCENES[row.kind]);
    print_count(row.boxes);
    printf(" | ");
    print_count((int)round(pairs));
    for (int i = 0; i < row.columns; i++) {
        int decimals = (times[i].least < 0.1) + (times[i].least < 1) + (times[i].least < 10);
        printf(" | %.*f–%.*f", decimals, times[i].least, decimals, times[i].most);
    }
    for (int i = row.columns; i < ALL; i++) {
        printf(" | not run");
    }
    printf(row.columns > OURS ? " | %.1f–%.1f× |\n" : " | |\n", lead.least, lead.most);
    fflush(stdout);
}

// The lead is taken within each run, over that run's fastest peer.
static void run_row(TableRow row, bool show_heats) {
    Race race = race_for(row);
    Entrant entrants[ALL] = {0};
    Spread times[ALL], lead = {INFINITY, 0};
    for (int i = 0; i < row.columns; i++) {
        entrants[i] = heat_winner(race, i, show_heats);
        times[i] = lead;
    }
    double pairs = 0;
    for (int run = 0; run < RUNS; run++) {
        pairs = race_run(race, entrants, row.columns);
        double best_peer = INFINITY;
        for (int i = 0; i < row.columns; i++) {
            times[i] = spread_with(times[i], entrants[i].ms);
            best_peer = i < OURS ? best_peer : fmin(best_peer, entrants[i].ms);
        }
        lead = spread_with(lead, best_peer / entrants[0].ms);
    }
    print_row(row, pairs, times, lead);
}

int main(int argc, char **argv) {
    printf("| Scene | Boxes | Pairs");
    for (int i = 0; i < ALL; i++) {
        printf(" | %s", COLUMNS[i].contender->name);
    }
    puts(" | Lead |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    int rows = 0;
    for (const TableRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if ((argc < 2 || strcmp(argv[1], SCENES[row->kind]) == 0) &&
            (argc < 3 || strtol(argv[2], NULL, 10) == row->boxes)) {
            run_row(*row, argc > 1);
            rows++;
        }
    }
    if (rows == 0) {
        fputs("No such row. Usage: broad_phase [even|clustered|mixed|thin [BOXES]]\n", stderr);
    }
    return rows ? EXIT_SUCCESS : EXIT_FAILURE;
}
