/* EnTT as its manual advises: plain structs, and a view walked with each(). Clips are shared, not copied. */
#include "cxx_side.h"

#if __has_include(<entt/entity/registry.hpp>)

#include <entt/entity/registry.hpp>

#include <array>
#include <vector>

namespace
{

struct Clip {
    std::array<float, FRAMES> durations;
    std::array<SDL_Rect, FRAMES> rects;
};

struct Position {
    SDL_Point point;
};

struct Collider {
    SDL_FRect box;
};

struct Sprite {
    SDL_Rect srcRect;
};

struct Animation {
    int clip, frame;
    float elapsed, speed;
};

class EnttCrowd
{
  public:
    explicit EnttCrowd(const Crowd &crowd)
    {
        for (size_t clip = 0; clip < ANIMATIONS; clip++) {
            for (size_t frame = 0; frame < FRAMES; frame++) {
                clips[clip].durations[frame] = static_cast<float>(crowd.durations[clip][frame]);
                clips[clip].rects[frame] = frame_rect(static_cast<int>(clip), static_cast<int>(frame));
            }
        }
        for (const Member *member = crowd.members; member < crowd.members + crowd.count; member++) {
            entt::entity entity = entities.emplace_back(registry.create());
            registry.emplace<Position>(entity, member->position);
            registry.emplace<Collider>(entity, SDL_FRect{ 0, 0, FRAME_WIDTH, FRAME_HEIGHT });
            registry.emplace<Sprite>(entity, frame_rect(member->animation, member->frame));
            registry.emplace<Animation>(entity, member->animation, member->frame,
                                        static_cast<float>(-member->delay) * member->speed, member->speed);
        }
    }

    void run()
    {
        registry.view<Animation, Sprite>().each([this](Animation &animation, Sprite &sprite) {
            const Clip &clip = clips[static_cast<size_t>(animation.clip)];
            animation.elapsed += static_cast<float>(STEP_UNITS) * animation.speed;
            while (animation.elapsed >= clip.durations[static_cast<size_t>(animation.frame)]) {
                animation.elapsed -= clip.durations[static_cast<size_t>(animation.frame)];
                animation.frame = (animation.frame + 1) % FRAMES;
                sprite.srcRect = clip.rects[static_cast<size_t>(animation.frame)];
            }
        });
    }

    uint64_t digest() const
    {
        uint64_t digest = add_to_digest(0, 0);
        for (entt::entity entity : entities)
            digest = add_rect_to_digest(digest, registry.get<Sprite>(entity).srcRect);
        return digest;
    }

  private:
    entt::registry registry;
    std::vector<entt::entity> entities;
    std::array<Clip, ANIMATIONS> clips{};
};

} // namespace

Side entt_crowd(const Crowd *crowd)
{
    return side_of(new EnttCrowd(*crowd));
}

#else

Side entt_crowd(const Crowd * /*crowd*/)
{
    return {};
}

#endif
