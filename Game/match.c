#include "match.h"

#include "instant_replay.h"

static const SDL_FPoint HERO_START = { 70, 128 };
static const SDL_FPoint DEFENDER_START = { 185, 126 };
static const float LONGEST_TAP = 1.2F, LONGEST_SHOT = 1.45F;
static const float LAY_UP_REACH = 32;
static const float CONTESTING_DISTANCE = 30;
static const float PICKING_UP_DISTANCE = 12;
static const double CELEBRATION_SECONDS = 1.7;
static const int STEPS_BEFORE_REPLAY = 30;

Match *MatchOf(FB_GameObject object)
{
    return FB_GetSceneData(FB_GetScene(object));
}

bool HasBall(FB_GameObject athlete)
{
    return FB_IsSameGameObject(FB_GetParent(MatchOf(athlete)->ball), athlete);
}

float Distance(FB_GameObject a, FB_GameObject b)
{
    SDL_FPoint from = FB_GetPosition(a);
    SDL_FPoint to = FB_GetPosition(b);
    return SDL_sqrtf((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

static void OnRim(FB_GameObject ball, bool wentIn)
{
    Match *match = MatchOf(ball);
    if (!wentIn) {
        FB_PlaySound(FB_GetEngine(ball), "Sounds/rim.wav", 1);
        return;
    }
    match->yourScore += match->shotValue;
    match->news = match->shotValue == 3 ? "Three points!" : "Two points!";
    match->resetIn = CELEBRATION_SECONDS;
    match->replayIn = STEPS_BEFORE_REPLAY;
    FB_PlayAnimation(FB_FindGameObject(FB_GetScene(ball), "net"), "swish");
    FB_PlayAnimation(FB_FindGameObject(FB_GetScene(ball), "crowd"), "roar");
}

/* There is no luck in it: a shot goes in unless it is too long, or he is in your face and on his feet. */
void TakeShot(Match *match, float power)
{
    if (!HasBall(match->hero))
        return;
    float range = RangeOf(FB_GetPosition(match->hero));
    bool contested = Distance(match->hero, match->defender) < CONTESTING_DISTANCE &&
                     FB_GetPosition(match->defender).x > FB_GetPosition(match->hero).x &&
                     !FB_IsAnimationRangeOpen(match->defender, "planted");
    match->news = contested ? "Contested! Cross him over first" : NULL;
    if (range > LONGEST_SHOT)
        match->news = "Too far!";
    else if (range > LONGEST_TAP + power * (LONGEST_SHOT - LONGEST_TAP))
        match->news = "Short! Hold Space for longer";
    match->shotValue = range > 1 ? 3 : 2;
    ThrowBall(match->ball, !match->news, OnRim);
}

/* It cannot be contested, but it only goes in if he has got to the rim. */
void TakeLayUp(Match *match)
{
    if (!HasBall(match->hero))
        return;
    bool blocked = FB_GetPosition(match->hero).x < UNDER_THE_RIM.x - LAY_UP_REACH;
    match->news = blocked ? "Blocked! Get round him first" : NULL;
    match->shotValue = 2;
    ThrowBall(match->ball, !match->news, OnRim);
}

void LoseBall(Match *match, const char *news)
{
    GiveBall(match->ball, match->defender);
    FB_SetAnimationParameter(match->defender, "hasBall", true);
    match->hisScore++;
    match->news = news;
    match->resetIn = CELEBRATION_SECONDS;
}

static void StartPossession(Match *match)
{
    FB_SetPosition(match->hero, HERO_START.x, HERO_START.y);
    FB_FlipSprite(match->hero, SDL_FLIP_NONE);
    FB_StopAnimation(match->hero, NULL);
    FB_SetPosition(match->defender, DEFENDER_START.x, DEFENDER_START.y);
    FB_SetAnimationParameter(match->defender, "hasBall", false);
    GiveBall(match->ball, match->hero);
    match->resetIn = 0;
    match->news = NULL;
}

static void EndPossession(FB_Engine *engine, Match *match)
{
    if (match->yourScore >= YOUR_WINNING_SCORE)
        OpenMenu(engine, match->heroClass, "YOU WIN!");
    else if (match->hisScore >= HIS_WINNING_SCORE)
        OpenMenu(engine, match->heroClass, "HE WINS");
    else
        StartPossession(match);
}

static void Rebound(Match *match)
{
    if (Distance(match->ball, match->hero) < PICKING_UP_DISTANCE) {
        GiveBall(match->ball, match->hero);
        match->news = NULL;
    } else if (Distance(match->ball, match->defender) < PICKING_UP_DISTANCE) {
        LoseBall(match, "His rebound");
    }
}

static void UpdateMatch(FB_Scene *scene, double dt)
{
    Match *match = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    int step = match->step++;
    KeepForReplay(scene, step);
    if (WasEitherPressed(engine, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P)) {
        OpenMenu(engine, match->heroClass, NULL);
    } else if (match->resetIn > 0) {
        match->resetIn -= dt;
        if (match->replayIn > 0 && --match->replayIn == 0)
            ShowReplay(scene, step);
        if (match->resetIn <= 0)
            EndPossession(engine, match);
    } else if (IsBallLoose(match->ball)) {
        Rebound(match);
    }
}

/* He goes through the motions of dribbling even without the ball, but that should make no noise. */
static void PlaySound(FB_GameObject object, const FB_FrameEvent *event, float volume)
{
    if (SDL_strcmp(event->sound, BOUNCE_SOUND) != 0 || HasBall(object))
        FB_PlaySound(FB_GetEngine(object), event->sound, volume);
}

static void DrawHud(FB_Scene *scene)
{
    const Match *match = FB_GetSceneData(scene);
    char text[96];
    SDL_snprintf(text, sizeof text, "YOU %d of %d   HIM %d of %d", match->yourScore, YOUR_WINNING_SCORE,
                 match->hisScore, HIS_WINNING_SCORE);
    DrawLabel(scene, text, 4, 2, FB_ANCHOR_TOP_LEFT, GOLD);
    SDL_snprintf(text, sizeof text, "animation: %s", FB_GetAnimationName(match->hero));
    DrawLabel(scene, text, 224, 2, FB_ANCHOR_TOP_LEFT, GREY);
    SDL_snprintf(text, sizeof text, "WASD run   SPACE shoot   E crossover   F taunt%s   ESC menu",
                 FB_IsA(match->hero, &StarClass) ? "   Q spin" : "");
    DrawLabel(scene, text, SCREEN_WIDTH / 2.0F, 171, FB_ANCHOR_TOP, GREY);
    if (match->news)
        DrawLabel(scene, match->news, SCREEN_WIDTH / 2.0F, 75, FB_ANCHOR_TOP, (SDL_Color){ 0 });
}

bool StartMatch(FB_Engine *engine, const FB_CharacterClass *hero)
{
    FB_DestroyScene(FB_FindScene(engine, "match"));
    FB_Scene *scene = FB_CreateScene(
        engine,
        &(FB_SceneDef){ .name = "match",
                        .dataSize = sizeof(Match),
                        .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .layer = LAYER_PLAYERS, .sortByY = true }),
                        .sounds = FB_LIST(BOUNCE_SOUND, "Sounds/cheer.wav", "Sounds/rim.wav", "Sounds/squeak.wav",
                                          "Sounds/steal.wav", "Sounds/swish.wav"),
                        .Init = BuildArena,
                        .Update = UpdateMatch,
                        .Draw = DrawHud,
                        .OnSound = PlaySound });

    /* The engine logs an object that it cannot make, but not a scene. */
    if (!scene) {
        SDL_Log("The match could not start: %s", FB_GetError());
        return false;
    }
    Match *match = FB_GetSceneData(scene);
    match->heroClass = hero;
    match->hero = SpawnAthlete(scene, hero, "hero", HERO_START);
    match->defender = SpawnAthlete(scene, &DefenderClass, "defender", DEFENDER_START);
    match->ball = SpawnBall(match->hero);
    return FB_IsAlive(match->defender) && FB_IsAlive(match->ball) && FB_SwitchScene(scene);
}
