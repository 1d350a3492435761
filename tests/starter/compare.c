// Flies the starter's own step along a run of the main game, and fails at the first difference.
// The arguments are the flap ticks, and stdin is what `flappy sim --trace` printed for them.
// It prints how the run ended: "pipe", "ground" or "alive".
#define SDL_MAIN_HANDLED
#define main starter_main
#include "../../assets/starter/flappy.c" // NOLINT(bugprone-suspicious-include)
#undef main

#include <stdio.h>
#include <string.h>

// The main game splits the tick in which the bird reaches its top speed, and the starter does not.
static const double TOLERANCE = 0.04;

static void expect(bool holds, const char *what, const char *line) {
    if (!holds) {
        fprintf(stderr, "the starter's %s differs at %s", what, line);
        exit(EXIT_FAILURE);
    }
}

static bool read_rect(const char **text, Rect *rect) {
    int length = 0;
    *text += strspn(*text, "[, ");
    sscanf(*text, "%lf, %lf, %lf, %lf]%n", &rect->x, &rect->y, &rect->w, &rect->h, &length);
    *text += length;
    return length > 0;
}

static const char *after(const char *line, const char *key) {
    return strstr(line, key) + strlen(key);
}

// The pipes are the starter's own, at the places where its step has put them. Only the heights of
// their gaps are taken from the trace.
static void copy_gaps(Game *game, const char *line) {
    const char *text = after(line, "\"pipes\": ");
    for (Rect upper, lower; read_rect(&text, &upper) && read_rect(&text, &lower);) {
        bool found = upper.x > WIDTH;
        for (Pipe *pipe = game->pipes; pipe < game->pipes + PIPES; pipe++) {
            if (fabs(pipe->upper.x - PIPE_SPEED * TICK - upper.x) < TOLERANCE) {
                double shift = upper.y + upper.h - (pipe->upper.y + pipe->upper.h);
                pipe->upper.y += shift;
                pipe->lower.y += shift;
                found = pipe->lower.y == lower.y && pipe->lower.w == lower.w;
            }
        }
        expect(found, "pipe", line);
    }
}

static bool compare_tick(Game *game, const char *line) {
    Rect bird = {0};
    const char *text = after(line, "\"bird\": ");
    read_rect(&text, &bird);
    Game moved = *game;
    move_bird(&moved);
    double error = moved.bird.y - fmin(bird.y, GROUND_Y - BIRD_SIZE);
    expect(fabs(error) < TOLERANCE && bird.x == moved.bird.x && bird.h == moved.bird.h, "bird",
           line);
    game->bird.y -= error; // so that both games give a verdict on the same rects
    copy_gaps(game, line);
    bool crashed = step(game);
    expect(crashed == (strstr(line, "\"crashed\": true") != NULL), "verdict", line);
    expect(game->score == strtol(after(line, "\"score\": "), NULL, 10), "score", line);
    return crashed;
}

int main(int argc, char **argv) {
    Game game = new_game();
    bool crashed = false;
    char line[4096];
    int next = 1;
    for (int tick = 0; fgets(line, sizeof line, stdin) && strstr(line, "\"bird\""); tick++) {
        if (next < argc && strtol(argv[next], NULL, 10) == tick) {
            flap(&game);
            next++;
        }
        crashed = compare_tick(&game, line);
    }
    puts(!crashed ? "alive" : game.bird.y + BIRD_SIZE < GROUND_Y ? "pipe" : "ground");
    return 0;
}
