/* Each job is done once for each allocation that it makes, with that one refused. */
#include "api/key.h"
#include "api/render.h"
#include "core/species/catalog.h"
#include "tests/core/picture.h"
#include "tests/scarcity/ration.h"
#include "tests/support/runner.h"

#include <nettle/sha2.h>
#include <stdlib.h>

#define ALL_UP_TO     1000
#define SAMPLE_SPREAD 40

/* A job hashes what it makes, and frees it. */
typedef coppice_status job(struct sha256_ctx *hash, const void *input);

typedef struct {
    coppice_status status;
    uint8_t digest[SHA256_DIGEST_SIZE];
    long leaked;
    bool was_refused;
} outcome;

static outcome attempt(job *work, const void *input, long granted)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    long held = ration_blocks_held();

    ration_begin(granted);
    outcome result = {.status = work(&hash, input)};
    result.was_refused = ration_end();
    result.leaked = ration_blocks_held() - held;
    sha256_digest(&hash, sizeof result.digest, result.digest);
    return result;
}

/* The time is quadratic, so far into a long job only a sample is refused, unless all are asked for.
 */
static long step_after(long granted)
{
    return granted < ALL_UP_TO || getenv("REFUSE_EVERY_ALLOCATION") ? 1 : granted / SAMPLE_SPREAD;
}

/* A job may get by without an allocation, if what it makes is no different. */
static void assert_survives(job *work, const void *input, const char *name)
{
    outcome usual = attempt(work, input, -1);
    ck_assert_int_eq(usual.status, COPPICE_OK);

    long granted = 0;
    for (outcome result; (result = attempt(work, input, granted)).was_refused;
         granted += step_after(granted)) {
        bool is_usual = memcmp(result.digest, usual.digest, sizeof usual.digest) == 0;
        bool is_right = result.status == COPPICE_OK ? is_usual : result.status == COPPICE_NO_MEMORY;
        if (!is_right || result.leaked != 0)
            ck_abort_msg("%s, allocation %ld: status %d, %ld blocks leaked", name, granted,
                         result.status, result.leaked);
    }
    ck_assert_int_gt(granted, 0);
}

static coppice_status hash_text(struct sha256_ctx *hash, char *text)
{
    if (!text)
        return COPPICE_NO_MEMORY;
    sha256_update(hash, strlen(text), (const uint8_t *)text);
    free(text);
    return COPPICE_OK;
}

/* Sprites */

static coppice_status make_sprite(struct sha256_ctx *hash, const void *subject)
{
    coppice_sprite *sprite;
    coppice_status status = coppice_sprite_create(&sprite, subject);
    if (status != COPPICE_OK)
        return status;

    static uint8_t pixels[256 * 256];
    coppice_canvas canvas = coppice_subject_canvas(subject);
    coppice_sprite_draw(sprite, AT_REST, pixels, (size_t)canvas.width);
    sha256_update(hash, (size_t)canvas.width * (size_t)canvas.height, pixels);
    coppice_sprite_destroy(sprite);
    return COPPICE_OK;
}

static const coppice_swatches GREYS = {3, {{0, 0, 0}, {128, 128, 128}, {255, 255, 255}}};

static const coppice_subject STATES[] = {
    {.size = 24, .season = COPPICE_AUTUMN, .overgrowth = COPPICE_IVY, .style.inks = 4},
    {.size = 32, .season = COPPICE_WINTER, .overgrowth = COPPICE_MOSS, .style.as_normals = true},
    {.size = 24, .age = COPPICE_OLD, .damage = COPPICE_STORM, .style.palette = &GREYS},
    {.size = 24, .damage = COPPICE_LIGHTNING, .style.outline = COPPICE_OUTLINE_DARK},
    {.size = 24, .decay = 3, .damage = COPPICE_WINDTHROW},
    {.size = 24, .decay = 5, .damage = COPPICE_STUMP},
    {.size = 24, .damage = COPPICE_FELLED, .style.outline = COPPICE_OUTLINE_NONE},
    {.size = 12, .season = COPPICE_SUMMER, .style.view = COPPICE_VIEW_ISOMETRIC},
};

START_TEST(a_sprite_survives)
{
    for (int i = 0; i < COUNT(STATES); i++) {
        coppice_subject subject = STATES[i];
        subject.species = coppice_catalog_at(catalog(), (size_t)_i);
        assert_survives(make_sprite, &subject, subject_id(&subject));
    }
}
END_TEST

/* Cutouts */

static coppice_status make_cutout(struct sha256_ctx *hash, const void *picture)
{
    coppice_cutout *cutout;
    coppice_error error;
    coppice_status status =
        coppice_cutout_create(&cutout, picture, (coppice_color){60, 130, 60}, &error);
    const coppice_rig *rig = status == COPPICE_OK ? coppice_cutout_rig(cutout) : NULL;
    for (int i = 0; rig && i < rig->count; i++)
        sha256_update(hash, sizeof(coppice_box), (const uint8_t *)&rig->parts[i].place);
    coppice_cutout_destroy(cutout);
    return status;
}

START_TEST(a_cutout_survives)
{
    coppice_subject subject = subject_named(_i ? "spruce" : "oak", 48, 1);
    struct picture drawn = picture_draw(&subject, AT_REST);
    coppice_picture picture = {drawn.canvas.width, drawn.canvas.height, NULL};
    int count = picture.width * picture.height;
    picture.pixels = calloc((size_t)count, sizeof *picture.pixels);
    ck_assert_ptr_nonnull(picture.pixels);
    for (int i = 0; i < count; i++)
        picture.pixels[i] =
            (coppice_pixel){drawn.palette.colors[drawn.pixels[i]], drawn.pixels[i] ? UINT8_MAX : 0};

    assert_survives(make_cutout, &picture, subject_id(&subject));
    free(picture.pixels);
    picture_free(&drawn);
}
END_TEST

/* Catalogs */

#define FILE_OF(text)                                                                              \
    {                                                                                              \
        "file.json", text, sizeof(text) - 1                                                        \
    }

/* The built-in files take the same paths as these, tens of thousands of times over. */
static const coppice_file PATTERNS[] = {
    FILE_OF("{\"id\": \"dot\", \"sizes\": [{\"from\": 0, \"postures\": [[\"# +\"]]}]}"),
};

static const coppice_file SPECIES[] = {
    FILE_OF("{\"format\": 1, \"id\": \"herb\", \"name\": \"A name of some length\","
            " \"latin\": \"a\", \"group\": \"a\", \"habit\": \"a\", \"tissue\": \"soft\","
            " \"method\": \"flower\", \"flower\": {\"icon\": \"dot\"},"
            " \"foliage\": {\"ramp\": \"000000 111111 222222 333333 444444 555555\"},"
            " \"blooms\": {\"red\": \"000000 111111 222222 333333 444444\"},"
            " \"inks\": {\"flesh\": \"000000 111111 222222 333333 444444 555555\","
            " \"seed\": \"000000 111111 222222 333333 444444\"}}"),
};

static const coppice_file USERS[] = {
    FILE_OF("{\"format\": 1, \"id\": \"mine\", \"extends\": \"herb\", \"method\": \"meadow\","
            " \"mix\": {\"herb\": 1}, \"ages.old.crown.width\": 2,"
            " \"l_system\": {\"grammar\": {\"axiom\": \"F\", \"rules\": []}}}"),
};

static coppice_status make_catalog(struct sha256_ctx *hash, const void *shelf)
{
    coppice_catalog *loaded;
    coppice_error error;
    coppice_status status = catalog_load(&loaded, shelf, &error);
    if (status != COPPICE_OK)
        return status;
    const char *additions = coppice_catalog_additions(loaded);
    sha256_update(hash, strlen(additions), (const uint8_t *)additions);
    status = hash_text(hash, coppice_species_json(coppice_catalog_find(loaded, "mine"), NULL));
    coppice_catalog_destroy(loaded);
    return status;
}

START_TEST(a_catalog_survives)
{
    struct shelf shelf = {.patterns = {PATTERNS, 1}, .species = {SPECIES, 1}, .users = {USERS, 1}};
    assert_survives(make_catalog, &shelf, "the catalog");
}
END_TEST

/* Replies */

static api_context context;

static coppice_status make_reply(struct sha256_ctx *hash, const void *request)
{
    api_renderer *renderer = api_renderer_create(&context);
    api_reply reply = {0};
    coppice_status status = renderer ? api_render(&reply, renderer, request) : COPPICE_NO_MEMORY;
    if (status == COPPICE_OK)
        sha256_update(hash, reply.size, reply.body);
    free(reply.body);
    api_renderer_destroy(renderer);
    return status;
}

static const char *const TARGETS[] = {
    "/v1/sprite/size=16/scale=2/trim=1/tune.trunk.girth=0.1/oak.png",
    "/v1/sprite/size=16/oak.json",
    "/v1/strip/size=16/frames=2/oak.json",
    "/v1/strip/size=16/frames=2/scale=2/trim=1/oak.apng",
    "/v1/strip/size=16/frames=2/oak.tsj",
    "/v1/rig/size=16/oak.png",
    "/v1/rig/size=8/oak.json",
    "/v1/sheet/species=oak,poppy/size=12/a.png",
    "/v1/sheet/species=oak,poppy/size=12/a.json",
    "/v1/scene/width=32/height=32/density=0.1/desert.png",
    "/v1/scene/width=32/height=32/density=0.1/desert.json",
    "/v1/scene/width=32/height=32/density=0.1/frames=2/desert.apng",
    "/v1/species/tune.ages.old.trunk.girth=0.1/oak.json",
    "/v1/species.json",
    "/v1/species.schema.json",
};

START_TEST(a_reply_survives)
{
    api_request request;
    api_problem problem;
    context = api_context_make(catalog(), (api_palettes){0}, API_MAX_PIXELS_DEFAULT);
    ck_assert_msg(api_request_parse(&request, &problem, &context, TARGETS[_i]), "%s",
                  problem.detail);
    assert_survives(make_reply, &request, TARGETS[_i]);
}
END_TEST

/* A cache hit is parsed and keyed, and no more. */
START_TEST(a_request_and_its_key_allocate_nothing)
{
    api_request request;
    api_problem problem;
    uint8_t key[API_KEY_SIZE];
    context = api_context_make(catalog(), (api_palettes){0}, API_MAX_PIXELS_DEFAULT);

    ration_begin(0);
    bool is_parsed = api_request_parse(&request, &problem, &context, TARGETS[_i]);
    if (is_parsed)
        api_request_key(key, &context, &request);
    bool has_allocated = ration_end();
    ck_assert(is_parsed && !has_allocated);
}
END_TEST

static Suite *scarcity_suite(void)
{
    Suite *suite = suite_create("scarcity");
    TCase *tests = suite_add_case(suite, "allocations");
    tcase_add_loop_test(tests, a_sprite_survives, 0, species_count());
    tcase_add_loop_test(tests, a_cutout_survives, 0, 2);
    tcase_add_test(tests, a_catalog_survives);
    tcase_add_loop_test(tests, a_reply_survives, 0, COUNT(TARGETS));
    tcase_add_loop_test(tests, a_request_and_its_key_allocate_nothing, 0, COUNT(TARGETS));
    return suite;
}

int main(void)
{
    static suite_factory *const suites[] = {scarcity_suite, NULL};
    ration_install();
    return run_suites(suites);
}
