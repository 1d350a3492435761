// Flappy in one file: constants, collision, the step, drawing, and the loop that runs them.
// Distances are in pixels and times in seconds. x grows to the right, and y grows downward.
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_ttf.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

// ---- Constants: change one, run make, and play again ----

static const double PIPE_SPEED = 120;     // pixels a second, to the left
static const double FLAP_SPEED = 313;     // pixels a second, upward, just after a flap
static const double MAX_FALL_SPEED = 480; // pixels a second
static const double GRAVITY = 1045;       // falling speed gained in a second
static const double TICK = 1.0 / 60;      // the time that one step covers

static const double PIPE_GAP = 96, PIPE_WIDTH = 52, PIPE_SPACING = 157, FIRST_PIPE_X = 390;
static const double HIGHEST_GAP = 84, LOWEST_GAP = 264, MAX_GAP_CHANGE = 100; // of a gap's top
static const double BIRD_X = 80, BIRD_START_Y = 234, BIRD_SIZE = 20; // its box, not its picture
enum { WIDTH = 288, HEIGHT = 512, GROUND_Y = 400, PIPES = 8 };

// ---- Collision ----

// An axis-aligned bounding box, or AABB: its top left corner, its width and its height.
typedef struct {
    double x, y, w, h;
} Rect;

// Two boxes hit when they meet across and also meet down. Touching counts.
static bool aabb_hit(Rect a, Rect b) {
    return a.x + a.w >= b.x && // a's right reaches b's left
           a.x <= b.x + b.w && // a's left is not past b's right
           a.y + a.h >= b.y && // a's bottom reaches b's top
           a.y <= b.y + b.h;   // a's top is not below b's bottom
}

// ---- The step ----

typedef struct {
    Rect upper, lower;
    bool passed;
} Pipe;

typedef struct {
    enum { READY, PLAYING, GAME_OVER } state;
    Rect bird;
    double fall_speed; // negative while the bird rises
    Pipe pipes[PIPES];
    double newest_gap, scrolled, seconds_over;
    int score;
} Game;

// Each gap is at a random height, but near enough to the one before for the bird to reach it.
static Pipe new_pipe(Game *game, double x) {
    double highest = fmax(game->newest_gap - MAX_GAP_CHANGE, HIGHEST_GAP);
    double lowest = fmin(game->newest_gap + MAX_GAP_CHANGE, LOWEST_GAP);
    game->newest_gap = round(highest + (lowest - highest) * rand() / RAND_MAX);
    return (Pipe){.upper = {x, game->newest_gap - GROUND_Y, PIPE_WIDTH, GROUND_Y},
                  .lower = {x, game->newest_gap + PIPE_GAP, PIPE_WIDTH, GROUND_Y}};
}

static Game new_game(void) {
    Game game = {.bird = {BIRD_X, BIRD_START_Y, BIRD_SIZE, BIRD_SIZE}, .newest_gap = BIRD_START_Y};
    for (int i = 0; i < PIPES; i++) {
        game.pipes[i] = new_pipe(&game, FIRST_PIPE_X + i * PIPE_SPACING);
    }
    return game;
}

// The bird moves at the average of its old and new speeds. The ceiling and the ground stop it.
static void move_bird(Game *game) {
    double old_speed = game->fall_speed;
    game->fall_speed = fmin(old_speed + GRAVITY * TICK, MAX_FALL_SPEED);
    game->bird.y += (old_speed + game->fall_speed) / 2 * TICK;
    game->bird.y = fmin(game->bird.y, GROUND_Y - BIRD_SIZE);
    if (game->bird.y < -BIRD_SIZE / 2) {
        game->bird.y = -BIRD_SIZE / 2;
        game->fall_speed = fmax(game->fall_speed, 0);
    }
}

// Moves the bird and the pipes on by one tick. Returns true if the bird crashed.
static bool step(Game *game) {
    move_bird(game);
    game->scrolled += PIPE_SPEED * TICK;
    bool crashed = aabb_hit(game->bird, (Rect){0, GROUND_Y, WIDTH, HEIGHT - GROUND_Y});
    for (Pipe *pipe = game->pipes; pipe < game->pipes + PIPES; pipe++) {
        if (pipe->upper.x + PIPE_WIDTH < 0) { // off the screen, so it joins the end of the line
            *pipe = new_pipe(game, pipe->upper.x + PIPES * PIPE_SPACING);
        }
        pipe->upper.x -= PIPE_SPEED * TICK;
        pipe->lower.x -= PIPE_SPEED * TICK;
        if (aabb_hit(game->bird, pipe->upper) || aabb_hit(game->bird, pipe->lower)) {
            crashed = true;
        }
        if (!crashed && !pipe->passed && pipe->upper.x + PIPE_WIDTH / 2 <= BIRD_X + BIRD_SIZE / 2) {
            pipe->passed = true;
            game->score++;
        }
    }
    return crashed;
}

static void flap(Game *game) {
    if (game->state != GAME_OVER) {
        game->state = PLAYING;
        game->fall_speed = -FLAP_SPEED;
    } else if (game->seconds_over > 0.5) { // so that one flap too many does not hide the score
        *game = new_game();
    }
}

// ---- Drawing, with SDL2_image for the pictures and SDL2_ttf for the text ----

enum { DETAIL = 2 }; // pictures and text have twice the pixels that they cover, to stay sharp
static const SDL_Color INK = {29, 43, 58, 255}, WHITE = {255, 255, 255, 255};
static const SDL_Color GOLD = {255, 216, 77, 255};
static SDL_Renderer *renderer;
static SDL_Texture *scenery, *pipe_picture, *birds[3];
static TTF_Font *font;

static void require(bool worked) {
    if (!worked) {
        SDL_Log("%s", SDL_GetError());
        exit(EXIT_FAILURE);
    }
}

static void draw_picture(SDL_Texture *picture, Rect box, double degrees, SDL_RendererFlip flip) {
    SDL_FRect place = {(float)box.x, (float)box.y, (float)box.w, (float)box.h};
    SDL_RenderCopyExF(renderer, picture, NULL, &place, degrees, NULL, flip);
}

// The text is centred, and drawn twice: first as a dark outline, then in colour.
static void draw_text(const char *text, double y, int size, SDL_Color color) {
    TTF_SetFontSize(font, size * DETAIL);
    for (int outline = 1; outline >= 0; outline--) {
        TTF_SetFontOutline(font, outline * size / 5);
        SDL_Surface *letters = TTF_RenderUTF8_Blended(font, text, outline ? INK : color);
        require(letters != NULL);
        double w = (double)letters->w / DETAIL, h = (double)letters->h / DETAIL;
        SDL_Texture *picture = SDL_CreateTextureFromSurface(renderer, letters);
        draw_picture(picture, (Rect){(WIDTH - w) / 2, y - h / 2, w, h}, 0, SDL_FLIP_NONE);
        SDL_DestroyTexture(picture);
        SDL_FreeSurface(letters);
    }
}

// One band of the scenery, repeated across the window. Slower bands look further away.
static void draw_band(int top, int bottom, double scrolled) {
    SDL_Rect band = {0, top * DETAIL, WIDTH * DETAIL, (bottom - top) * DETAIL};
    SDL_FRect place = {(float)-fmod(scrolled, WIDTH), (float)top, WIDTH + 1, (float)(bottom - top)};
    SDL_RenderCopyF(renderer, scenery, &band, &place);
    place.x += WIDTH;
    SDL_RenderCopyF(renderer, scenery, &band, &place);
}

// A frame falls between two ticks. `lag` says where: 0 is at `game`, and 1 is at `before`.
static void draw(const Game *game, const Game *before, double lag, double seconds) {
    double slide = (game->scrolled - before->scrolled) * lag, scrolled = game->scrolled - slide;
    SDL_RenderClear(renderer);
    draw_band(0, 251, scrolled * 0.04);   // clouds
    draw_band(250, 319, scrolled * 0.1);  // mountains
    draw_band(318, 365, scrolled * 0.25); // hills
    draw_band(364, 401, scrolled * 0.55); // bushes
    for (const Pipe *pipe = game->pipes; pipe < game->pipes + PIPES; pipe++) {
        Rect upper = pipe->upper, lower = pipe->lower;
        upper.x = lower.x = upper.x + slide;
        draw_picture(pipe_picture, upper, 0, SDL_FLIP_VERTICAL);
        draw_picture(pipe_picture, lower, 0, SDL_FLIP_NONE);
    }
    draw_band(GROUND_Y, HEIGHT, scrolled);

    double y = game->bird.y - (game->bird.y - before->bird.y) * lag;
    Rect bird = {BIRD_X + BIRD_SIZE / 2 - 17, y + BIRD_SIZE / 2 - 12, 34, 24};
    double tilt = -20 + 110 * fmax(game->fall_speed / MAX_FALL_SPEED - 0.3, 0) / 0.7;
    int wings = game->state == GAME_OVER ? 1 : (int)(seconds * 12) % 3;
    draw_picture(birds[wings], bird, game->state == READY ? 0 : tilt, SDL_FLIP_NONE);

    char digits[16];
    draw_text(SDL_itoa(game->score, digits, 10), 56, 44, WHITE);
    if (game->state != PLAYING) {
        draw_text(game->state == READY ? "Get ready" : "Game over", 140, 38, GOLD);
        draw_text(game->state == READY ? "Space to flap" : "Space to try again", 456, 20, WHITE);
    }
    SDL_RenderPresent(renderer);
}

// The path of a file in the folder "assets" beside the program. It lasts until the next call.
static const char *asset(const char *name) {
    static char path[4096];
    char *folder = SDL_GetBasePath();
    SDL_snprintf(path, sizeof path, "%sassets/%s", folder ? folder : "", name);
    SDL_free(folder);
    return path;
}

static void open_window(void) {
    require(SDL_Init(SDL_INIT_VIDEO) == 0 && TTF_Init() == 0);
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    int middle = SDL_WINDOWPOS_CENTERED;
    SDL_Window *window = SDL_CreateWindow("Flappy", middle, middle, 360, 640, SDL_WINDOW_RESIZABLE);
    renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    require(renderer != NULL);
    SDL_RenderSetLogicalSize(renderer, WIDTH, HEIGHT); // SDL scales this to fit the window
    scenery = IMG_LoadTexture(renderer, asset("day.svg"));
    pipe_picture = IMG_LoadTexture(renderer, asset("pipe.svg"));
    birds[0] = IMG_LoadTexture(renderer, asset("bird-up.svg"));
    birds[1] = IMG_LoadTexture(renderer, asset("bird-level.svg"));
    birds[2] = IMG_LoadTexture(renderer, asset("bird-down.svg"));
    require(scenery && pipe_picture && birds[0] && birds[1] && birds[2]);
    font = TTF_OpenFont(asset("Quicksand-Bold.ttf"), 20);
    require(font != NULL);
}

// ---- The loop ----

// Returns false when the player quits.
static bool read_input(Game *game) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        SDL_Keycode key = event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : 0;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE) {
            return false;
        }
        if (event.type == SDL_MOUSEBUTTONDOWN || key == SDLK_SPACE || key == SDLK_UP) {
            flap(game);
        }
    }
    return true;
}

// A fixed timestep: real time is saved up, and spent in steps of exactly one TICK. So the game
// plays the same on a slow machine as on a fast one.
int main(int argc, char **argv) {
    (void)argc, (void)argv; // not used, but SDL needs main to have them
    srand((unsigned)SDL_GetPerformanceCounter());
    open_window();
    Game game = new_game(), before = game;
    double last_frame = SDL_GetTicks() / 1000.0, saved_up = 0;
    while (read_input(&game)) {
        double now = SDL_GetTicks() / 1000.0;
        saved_up += fmin(now - last_frame, 0.25); // a long stall is not made up for
        last_frame = now;
        while (saved_up >= TICK) {
            saved_up -= TICK;
            before = game;
            if (game.state == PLAYING && step(&game)) {
                game.state = GAME_OVER;
                SDL_Log("Game over. Score: %d", game.score);
            } else if (game.state == GAME_OVER) {
                game.seconds_over += TICK;
                move_bird(&game); // it falls to the ground
            }
        }
        draw(&game, game.state == READY ? &game : &before, 1 - saved_up / TICK, now);
        SDL_Delay(1); // lets the processor rest where there is no vsync
    }
    SDL_Quit();
    return 0;
}
