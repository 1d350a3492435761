// Box2D's b2BroadPhase, with no bodies or solver. It keeps a padded box for each real one, and
// reports a pair only when one of the two has left its padding. So the near pairs are kept from
// frame to frame, as Box2D's contact list keeps them, but in a plain vector.
#include "bench.h"

#include <algorithm>
#include <box2d/box2d.h>
#include <vector>

namespace {

// Tuned by the units to a metre, since the padding is 0.1 m, and by the frames of movement that a
// box is stretched for.
class Box2d {
  public:
    Box2d(const Scene *boxes, Tuning tuning)
        : scene(boxes), scale(1 / tuning.first), look_ahead(tuning.second),
          proxies(size_t(boxes->count)), moved(proxies.size()), share(proxies.size()) {
        for (size_t i = 0; i < proxies.size(); i++) {
            proxies[i] = phase.CreateProxy(bounds_of(i), &proxies[i]);
            share[i] = float(i % 61 + 1) / 61;
        }
    }

    void frame(Tally *tally) {
        for (size_t i = 0; i < proxies.size(); i++) {
            b2AABB bounds = bounds_of(i);
            moved[i] = !phase.GetFatAABB(proxies[i]).Contains(bounds);
            if (moved[i]) {
                double stretch = scale * look_ahead * share[i] / b2_aabbMultiplier;
                share[i] = 1;
                b2Vec2 ahead(float(scene->moves[i].x * stretch),
                             float(scene->moves[i].y * stretch));
                phase.MoveProxy(proxies[i], bounds, ahead);
            }
        }
        auto stale = [this](Pair pair) { return moved[pair.a] || moved[pair.b]; };
        near.erase(std::remove_if(near.begin(), near.end(), stale), near.end());
        phase.UpdatePairs(this);
        for (Pair pair : near) {
            tally_if_hit(tally, scene, int(pair.a), int(pair.b));
        }
    }

    // Called by UpdatePairs.
    void AddPair(void *a, void *b) {
        near.push_back({unsigned(static_cast<int32 *>(a) - proxies.data()),
                        unsigned(static_cast<int32 *>(b) - proxies.data())});
    }

  private:
    struct Pair {
        unsigned a, b;
    };

    b2AABB bounds_of(size_t i) const {
        CollideRect rect = scene->rects[i];
        return {{float(rect.x * scale), float(rect.y * scale)},
                {float((rect.x + rect.w) * scale), float((rect.y + rect.h) * scale)}};
    }

    const Scene *scene;
    double scale, look_ahead;
    b2BroadPhase phase;
    std::vector<int32> proxies;
    std::vector<uint8> moved;
    // Of the stretch. The first is cut short by a varied amount, as in a game long under way;
    // or else all would leave their padding in one frame, and none in the frames between.
    std::vector<float> share;
    std::vector<Pair> near;
};

void *start(const Scene *scene, Tuning tuning) {
    auto *self = new Box2d(scene, tuning);
    Tally unused{};
    self->frame(&unused); // a new proxy that moves before it is paired would be paired twice
    return self;
}

void frame(void *self, Tally *tally) {
    static_cast<Box2d *>(self)->frame(tally);
}

void stop(void *self) {
    delete static_cast<Box2d *>(self);
}

} // namespace

const Contender BOX2D = {"Box2D `b2BroadPhase`", start, frame, stop};
