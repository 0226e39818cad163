/* The input is a request target. */
#include "api/footprint.h"
#include "api/key.h"
#include "api/render.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static const api_context *built_in_context(void)
{
    static api_context context;
    if (!context.catalog) {
        coppice_catalog *catalog;
        coppice_error error;
        require(coppice_catalog_create(&catalog, &error) == COPPICE_OK, error.message);
        context = api_context_make(catalog, (api_palettes){0}, API_MAX_PIXELS_DEFAULT);
    }
    return &context;
}

static void check_refusal(const api_problem *problem)
{
    size_t length = strlen(problem->detail);
    require(problem->status / 100 == 4, "the status is not a client's error");
    require(length > 0 && api_text_is_printable(problem->detail, length), "the detail is not text");
}

/* Its one spelling must be the same request. */
static void check_request(const api_request *request, const api_context *context)
{
    char location[API_LOCATION_SIZE];
    char path[API_PATH_SIZE];
    api_request again;
    api_problem problem;
    uint8_t keys[2][API_KEY_SIZE];

    api_request_location(location, request);
    require(strcspn(location, " \r\n") == strlen(location), "the location is unfit for a header");
    api_request_path(path, request, NULL);
    require(api_request_parse(&again, &problem, context, path), problem.detail);
    api_request_key(keys[0], context, request);
    api_request_key(keys[1], context, &again);
    require(memcmp(keys[0], keys[1], API_KEY_SIZE) == 0, "its one spelling has another key");
    require(api_footprint(request) > 0, "it has no footprint");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const api_context *context = built_in_context();
    char *target = strndup((const char *)data, size);
    require(target != NULL, "out of memory");

    api_request request;
    api_problem problem;
    if (api_request_parse(&request, &problem, context, target))
        check_request(&request, context);
    else
        check_refusal(&problem);
    free(target);
    return 0;
}
