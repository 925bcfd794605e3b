#include "Support/random_sections.h"

#include "Support/animators.h"

static bool are_partly_over(FB_AnimationSection a, FB_AnimationSection b)
{
    return (a.from < b.from && b.from <= a.to && a.to < b.to) || (b.from < a.from && a.from <= b.to && b.to < a.to);
}

void give_random_sections(FB_AnimationData *data, FB_AnimationSection room[MOST_RANDOM_SECTIONS], uint64_t *seed)
{
    int count = 0;
    bool maySustain = !data->loop;
    for (int tries = random_below(seed, 2) ? 1 + random_below(seed, MOST_RANDOM_SECTIONS) : 0; tries > 0; tries--) {
        FB_AnimationSection section = { .from = random_below(seed, data->frameCount) };
        section.to = section.from + random_below(seed, data->frameCount - section.from);
        section.direction = (FB_Direction)random_below(seed, 4);
        section.repeat = random_below(seed, 4);
        section.sustain = maySustain && random_below(seed, 3) == 0;
        bool fits = true;
        for (int i = 0; i < count; i++)
            fits &= !are_partly_over(section, room[i]);
        if (!fits)
            continue;
        room[count++] = section;
        maySustain &= !section.sustain;
    }
    data->sections = count ? room : NULL;
    data->sectionCount = count;
}
