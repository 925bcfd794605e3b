/* Random routes against the same routes written out frame by frame. A failure gives its seed. */
#include "Support/animators.h"
#include "Support/random_sections.h"

enum { SEEDS = 400, MOST_FRAMES = 7, LONGEST_ROUTE = 4096 };

#define require(holds) ((holds) ? (void)0 : fail_at(__FILE__, __LINE__, "with seed %d: %s", subject.number, #holds))

static struct {
    int number;
    uint64_t seed;
    FB_AnimationData data;
    FB_FrameData frames[MOST_FRAMES];
    FB_AnimationSection sections[MOST_RANDOM_SECTIONS];
    int route[LONGEST_ROUTE];
    int length;
} subject;

/* The outermost section that has the frame, other than those that are being played; or -1. */
static int section_with(int frame, unsigned playing)
{
    int found = -1;
    for (int i = 0; i < subject.data.sectionCount; i++) {
        FB_AnimationSection section = subject.sections[i];
        if ((playing >> i & 1) || frame < section.from || frame > section.to)
            continue;
        if (found < 0 || section.to - section.from > subject.sections[found].to - subject.sections[found].from)
            found = i;
    }
    return found;
}

static void write_out(FB_AnimationSection part, bool turned, unsigned playing)
{
    int items[MOST_FRAMES]; /* the first frame of each section or lone frame */
    int count = 0;
    for (int frame = part.from; frame <= part.to; count++) {
        int section = section_with(frame, playing);
        items[count] = frame;
        frame = (section < 0 ? frame : subject.sections[section].to) + 1;
    }
    bool pingpong = part.direction >= FB_PINGPONG;
    bool back = turned != (part.direction == FB_REVERSE || part.direction == FB_PINGPONG_REVERSE);
    int passes = part.repeat ? part.repeat : 1 + pingpong;
    if (part.sustain)
        passes = 1 + (pingpong && part.from < part.to);

    for (int pass = 0; pass < passes; pass++, back ^= pingpong) {
        bool skips = pingpong && pass > 0 && count > 1;
        for (int i = skips; i < count - (skips && part.sustain); i++) {
            int frame = items[back ? count - 1 - i : i];
            int section = section_with(frame, playing);
            if (section < 0)
                subject.route[subject.length++] = frame;
            else
                write_out(subject.sections[section], back, playing | 1U << section);
        }
    }
}

static FB_Animator *random_player(int number)
{
    uint64_t *seed = &subject.seed;
    FB_AnimationData *data = &subject.data;
    subject.number = number;
    *seed = (uint64_t)number;
    *data = (FB_AnimationData){ .name = "a", .frames = subject.frames };
    data->frameCount = 1 + random_below(seed, MOST_FRAMES);
    for (int i = 0; i < data->frameCount; i++)
        subject.frames[i] = (FB_FrameData){ .duration = (1 + random_below(seed, 9)) * 0.01 };
    data->direction = (FB_Direction)random_below(seed, 4);
    data->repeat = random_below(seed, 5);
    data->loop = random_below(seed, 3) == 0;
    give_random_sections(data, subject.sections, seed);

    subject.length = 0;
    write_out((FB_AnimationSection){ 0, data->frameCount - 1, data->direction, data->repeat, data->loop }, false, 0);
    FB_AnimationSet *set = empty_set();
    assert_ok(add_on_sheet(set, *data));
    FB_Animator *animator = animator_playing(set, "a");
    assert_ok(FB_ReleaseAnimatorSustain(animator));
    return animator;
}

static double duration_at(int place)
{
    return subject.frames[subject.route[place]].duration;
}

static bool is_at(FB_Animator *animator, int place, double time)
{
    FB_PlaybackInfo info = FB_GetAnimatorInfo(animator);
    return info.status == FB_STATUS_PLAYING && info.frame == subject.route[place] && fabs(info.time - time) < 1e-9;
}

static bool has_just_ended(FB_Animator *animator)
{
    return strcmp(events_of(animator), subject.data.loop ? "looped a" : "finished a") == 0;
}

TEST(playing_either_way_walks_the_route_as_it_is_written_out)
{
    for (int number = 0; number < SEEDS; number++) {
        FB_Animator *animator = random_player(number);
        double time = 0;
        for (int place = 0; place < subject.length; time += duration_at(place++)) {
            require(is_at(animator, place, time) && !*events_of(animator));
            assert_ok(FB_StepAnimator(animator, duration_at(place)));
        }
        require(has_just_ended(animator) && fabs(FB_GetAnimatorInfo(animator).length - time) < 1e-9);

        assert_ok(FB_SetAnimatorSpeed(animator, -1) && FB_ForceAnimator(animator, "a"));
        assert_ok(FB_ReleaseAnimatorSustain(animator));
        events_of(animator);
        for (int place = subject.length - 1; place >= 0; time -= duration_at(place--)) {
            require(is_at(animator, place, time) && !*events_of(animator));
            assert_ok(FB_StepAnimator(animator, duration_at(place)));
        }
        require(has_just_ended(animator));
    }
}

TEST(seeking_finds_every_time_and_every_frame)
{
    for (int number = 0; number < SEEDS; number++) {
        FB_Animator *animator = random_player(number);
        double starts[LONGEST_ROUTE + 1] = { 0 };
        for (int place = 0; place < subject.length; place++) {
            starts[place + 1] = starts[place] + duration_at(place);
            require(FB_SeekAnimatorTime(animator, starts[place]) && is_at(animator, place, starts[place]));
            require(FB_SeekAnimator(animator, subject.route[place]) && is_at(animator, place, starts[place]));

            int frame = random_below(&subject.seed, subject.data.frameCount);
            require(FB_SeekAnimator(animator, frame) && FB_GetAnimatorInfo(animator).frame == frame);
            require(FB_SeekAnimatorTime(animator, FB_GetAnimatorInfo(animator).time));
            require(FB_GetAnimatorInfo(animator).frame == frame);
        }
    }
}

/* From within a frame: one whose time is all used is left, whichever way it is played. */
TEST(playing_for_a_time_and_backwards_for_the_same_time_comes_back)
{
    for (int number = 0; number < SEEDS; number++) {
        FB_Animator *animator = random_player(number);
        int hundredths = (int)round(FB_GetAnimatorInfo(animator).length * 100);
        for (int round = 0; round < 5; round++) {
            double speed = (1 + random_below(&subject.seed, 2)) * (round % 2 ? -1 : 1);
            int from = random_below(&subject.seed, hundredths);
            double seconds = random_below(&subject.seed, speed > 0 ? hundredths - from : from + 1) * 0.01 / fabs(speed);
            assert_ok(FB_SetAnimatorSpeed(animator, speed) && FB_SeekAnimatorTime(animator, from * 0.01 + 0.005));
            FB_PlaybackInfo before = FB_GetAnimatorInfo(animator);
            assert_ok(FB_StepAnimator(animator, seconds) && FB_SetAnimatorSpeed(animator, -speed));
            assert_ok(FB_StepAnimator(animator, seconds));
            FB_PlaybackInfo after = FB_GetAnimatorInfo(animator);
            require(after.status == FB_STATUS_PLAYING && after.frame == before.frame && after.time == before.time);
        }
    }
}
