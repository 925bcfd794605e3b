/*
 * The engine that tutorials teach: heap objects that own virtual components, and an animation component that keeps the
 * current animation's name and finds it in a map. All share one map, which is far kinder to the cache than one each.
 */
#include "cxx_side.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace
{

struct Frame {
    SDL_Rect rect;
    float duration;
    bool hasEvent;
};

struct Animation {
    std::vector<Frame> frames;
    std::vector<std::string> animsToBlock;
    bool loop = true;
};

using AnimationMap = std::unordered_map<std::string, Animation>;

struct Component {
    virtual ~Component() = default;
    virtual void update(float /*dt*/)
    {
    }
};

struct TransformComponent : Component {
    SDL_Point position{};
};

struct CollisionComponent : Component {
    SDL_FRect box{ 0, 0, FRAME_WIDTH, FRAME_HEIGHT };
};

struct SpriteComponent : Component {
    SDL_Rect srcRect{};
    SDL_RendererFlip flip = SDL_FLIP_NONE;
};

struct AnimationComponent : Component {
    SpriteComponent *sprite = nullptr;
    const AnimationMap *animations = nullptr;
    std::string current;
    size_t frame = 0;
    float elapsed = 0, delay = 0;
    bool playing = false;
    std::function<void()> onEvent;

    void enter(const Animation &animation, size_t number)
    {
        frame = number;
        sprite->srcRect = animation.frames[frame].rect;
        if (animation.frames[frame].hasEvent)
            onEvent();
    }

    void tryPlay(const std::string &name)
    {
        if (playing) {
            const std::vector<std::string> &blocked = animations->at(current).animsToBlock;
            if (name == current || std::find(blocked.begin(), blocked.end(), name) != blocked.end())
                return;
        }
        current = name;
        playing = true;
        elapsed = 0;
        enter(animations->at(current), 0);
    }

    void update(float dt) override
    {
        float waited = std::min(dt, delay);
        delay -= waited;
        elapsed += dt - waited;
        const Animation &animation = animations->at(current);
        while (playing && elapsed >= animation.frames[frame].duration) {
            elapsed -= animation.frames[frame].duration;
            playing = animation.loop || frame + 1 < animation.frames.size();
            if (playing)
                enter(animation, (frame + 1) % animation.frames.size());
        }
    }
};

struct ScriptComponent : Component {
    AnimationComponent *animation = nullptr;
    const int *step = nullptr;
    int number = 0;

    void update(float /*dt*/) override
    {
        animation->tryPlay(wish(number, *step));
        animation->sprite->flip = (number + *step) % 2 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    }
};

struct GameObject {
    std::vector<std::unique_ptr<Component>> components;
    SpriteComponent *sprite = nullptr;

    template <typename Kind> Kind *add()
    {
        return static_cast<Kind *>(components.emplace_back(std::make_unique<Kind>()).get());
    }
};

AnimationMap make_animations(const Crowd &crowd, bool gameplay)
{
    AnimationMap animations;
    for (int number = 0; number < ANIMATIONS; number++) {
        Animation *animation = &animations[ANIMATION_NAMES[number]];
        for (int frame = 0; frame < FRAMES; frame++)
            animation->frames.push_back({ frame_rect(number, frame), static_cast<float>(crowd.durations[number][frame]),
                                          gameplay && frame % EVENT_SPACING == 0 });
        animation->loop = !gameplay || number < FIRST_ONE_SHOT;
        if (!animation->loop)
            animation->animsToBlock.assign(ANIMATION_NAMES, ANIMATION_NAMES + FIRST_ONE_SHOT);
    }
    return animations;
}

class HeapWorld
{
  public:
    HeapWorld(const Crowd &crowd, bool gameplay) : animations(make_animations(crowd, gameplay))
    {
        for (int number = 0; number < crowd.count; number++) {
            const Member &member = crowd.members[number];
            GameObject &object = *objects.emplace_back(std::make_unique<GameObject>());
            object.add<TransformComponent>()->position = member.position;
            object.add<CollisionComponent>();
            object.sprite = object.add<SpriteComponent>();
            auto *animation = object.add<AnimationComponent>();
            animation->sprite = object.sprite;
            animation->animations = &animations;
            animation->onEvent = [this] { eventCount++; };
            animation->tryPlay(ANIMATION_NAMES[member.animation]);
            animation->frame = static_cast<size_t>(member.frame);
            animation->delay = static_cast<float>(member.delay);
            object.sprite->srcRect = frame_rect(member.animation, member.frame);
            if (gameplay) {
                auto *script = object.add<ScriptComponent>();
                script->animation = animation;
                script->step = &step;
                script->number = number;
            }
        }
    }

    void run()
    {
        for (const auto &object : objects)
            for (const auto &component : object->components)
                component->update(STEP_UNITS);
        step++;
    }

    uint64_t digest() const
    {
        uint64_t digest = add_to_digest(0, eventCount);
        for (const auto &object : objects)
            digest = add_rect_to_digest(digest, object->sprite->srcRect);
        return digest;
    }

  private:
    AnimationMap animations;
    std::vector<std::unique_ptr<GameObject>> objects;
    int step = 0;
    int eventCount = 0;
};

} // namespace

Side heap_crowd(const Crowd *crowd)
{
    return side_of(new HeapWorld(*crowd, false));
}

Side heap_gameplay(const Crowd *crowd)
{
    return side_of(new HeapWorld(*crowd, true));
}
