// The least that a game can do: copy one window-sized texture and present it, 60 times a second.
// Usage: bare WIDTH HEIGHT SECONDS
#include <SDL.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 4) {
        return 2;
    }
    int width = (int)strtol(argv[1], NULL, 10);
    int height = (int)strtol(argv[2], NULL, 10);
    Uint64 frames = 60 * strtoull(argv[3], NULL, 10);

    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("Bare", 0, 0, width, height, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(picture, NULL, 0x3f9fe0);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, picture);
    SDL_FreeSurface(picture);
    if (!texture) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }

    Uint64 start = SDL_GetTicks64();
    for (Uint64 frame = 1; frame <= frames; frame++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
        }
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_RenderPresent(renderer);
        Uint64 due = start + frame * 1000 / 60;
        Uint64 now = SDL_GetTicks64();
        SDL_Delay(due > now ? (Uint32)(due - now) : 0);
    }
    SDL_Quit();
    return 0;
}
