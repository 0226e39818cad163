#include "tests/bench/sample.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    const char *folder;
} forms[SAMPLE_FORM_COUNT] = {
    [SAMPLE_STILL] = {"64 px still", "/v1/sprite/size=64"},
    [SAMPLE_WINTER] = {"64 px still in winter", "/v1/sprite/size=64/season=winter"},
    [SAMPLE_SMALL] = {"16 px still", "/v1/sprite/size=16"},
    [SAMPLE_STRIP] = {"16-frame strip", "/v1/strip/size=64/frames=16"},
    [SAMPLE_LARGE] = {"256 px still", "/v1/sprite/size=256"},
    [SAMPLE_SCALED] = {"64 px still at scale 4", "/v1/sprite/size=64/scale=4"},
};

const char *sample_form_name(sample_form form)
{
    return forms[form].name;
}

const char *sample_species(const bench *run, size_t index)
{
    return coppice_species_describe(coppice_catalog_at(run->context.catalog, index))->id;
}

void sample_target(char out[SAMPLE_TARGET_SIZE], sample image)
{
    snprintf(out, SAMPLE_TARGET_SIZE, "%s/seed=%ld/%s.png", forms[image.form].folder, image.seed,
             image.species);
}

api_request sample_request(const bench *run, sample image)
{
    char target[SAMPLE_TARGET_SIZE];
    sample_target(target, image);
    return sample_parse(run, target);
}

api_request sample_parse(const bench *run, const char *target)
{
    api_request request;
    api_problem problem;
    if (!api_request_parse(&request, &problem, &run->context, target))
        errx(EXIT_FAILURE, "%s: %s", target, problem.detail);
    return request;
}

api_reply sample_render(const bench *run, const api_request *request)
{
    api_reply reply;
    if (api_render(&reply, run->renderer, request) != COPPICE_OK)
        errx(EXIT_FAILURE, "out of memory");
    return reply;
}

size_t sample_save(const bench *run, sample image, const char *path)
{
    api_request request = sample_request(run, image);
    api_reply reply = sample_render(run, &request);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(reply.body, reply.size, 1, file) != 1 || fclose(file) != 0)
        err(EXIT_FAILURE, "%s", path);
    free(reply.body);
    return reply.size;
}
