#include "api/request.h"

#include "api/key.h"
#include "api/kinds.h"
#include "api/layout.h"
#include "api/refusals.h"
#include "api/scene.h"
#include "api/sheet.h"
#include "api/tuning.h"

#include <strings.h>

static bool read_name(api_request *request, api_problem *problem, const char *typed)
{
    api_text name = api_text_begin(request->name, sizeof request->name);
    api_spelling_add_folded(&name, typed);
    if (request->route == API_ROUTE_SCENE) {
        bool is_known =
            !name.truncated && coppice_catalog_find_preset(request->catalog, name.bytes);
        if (!is_known)
            api_refuse_preset(problem, request->catalog, typed);
        return is_known;
    }

    request->species = name.truncated ? NULL : coppice_catalog_find(request->catalog, name.bytes);
    if (request->species)
        return true;
    if (request->route == API_ROUTE_SHEET)
        return api_sheet_check_name(problem, &name, typed);
    api_refuse_species(problem, request->catalog, typed);
    return false;
}

static bool read_value(api_request *request, api_problem *problem, const api_parameter *parameter,
                       const char *typed)
{
    if (request->route == API_ROUTE_SHEET && parameter->is_listed)
        return api_lists_add(&request->lists, problem, parameter, typed);
    if (*typed && parameter->kind->read(&request->options, parameter, typed))
        return true;
    api_refuse_value(problem, parameter, typed);
    return false;
}

static bool read_options(api_request *request, api_problem *problem, const api_context *context,
                         const api_target *target)
{
    bool given[API_PARAMETERS_MAX] = {false};
    api_options_reset(&request->options);
    api_lists_reset(&request->lists);
    request->tuning.count = 0;

    for (int i = 0; i < target->pair_count; i++) {
        const api_pair *pair = &target->pairs[i];
        if (api_parameter_is_cache_buster(pair->name))
            continue;

        const api_parameter *parameter = api_parameter_find(pair->name, request->route);
        if (!parameter && api_tuning_is_named(pair->name) && api_tuning_applies(request->route)) {
            if (!api_tuning_add(&request->tuning, problem, pair))
                return false;
            continue;
        }
        if (!parameter || !api_parameter_applies(parameter, request->route, request->format)) {
            api_refuse_name(problem, request->route, request->format, pair->name);
            return false;
        }
        if (given[parameter - api_parameters]) {
            api_refuse_repeat(problem, parameter);
            return false;
        }
        given[parameter - api_parameters] = true;
        if (!read_value(request, problem, parameter, pair->value))
            return false;
    }

    api_named_palette *palette = &request->options.palette;
    if (*palette->name && !api_palettes_look_up(palette, problem, &context->palettes))
        return false;
    api_options_normalise(&request->options, request->route, request->format);
    return true;
}

static bool check_layer(const api_options *options, api_problem *problem)
{
    if (options->layer != COPPICE_PART_SHADOW || options->shadow != COPPICE_SHADOW_NONE)
        return true;
    return api_problem_refuse(problem, API_BAD_REQUEST,
                              "'layer=shadow' needs 'shadow' to be under or cast.");
}

static bool read_rev(api_request *request, api_problem *problem, const char *pinned,
                     const char *current)
{
    if (*pinned && strcasecmp(pinned, current) != 0) {
        api_text detail = api_problem_begin(problem, API_CONFLICT);
        api_text_add_format(
            &detail,
            "This image belongs to rev %s, and the art is now at rev %s. Fetch its atlas again.",
            pinned, current);
        return false;
    }
    const char *typed = *request->options.rev ? request->options.rev : pinned;
    if (!*typed)
        request->rev = API_REV_NONE;
    else
        request->rev = strcasecmp(typed, current) == 0 ? API_REV_CURRENT : API_REV_OTHER;
    return true;
}

static bool check_signature(api_request *request, api_problem *problem, const api_keyring *keyring,
                            const api_target *target)
{
    bool is_needed = keyring && api_route_draws(request->route);

    request->signer =
        is_needed ? api_signature_check(problem, keyring, request->route, target) : NULL;
    return !is_needed || request->signer;
}

bool api_request_parse(api_request *out, api_problem *problem, const api_context *context,
                       const char *target)
{
    api_target pieces;
    if (!api_target_split(&pieces, problem, target))
        return false;

    /* Field by field, to spare every request the clearing of its lists. */
    out->depth = pieces.depth;
    out->catalog = context->catalog;
    out->species = NULL;
    out->crops = NULL;
    out->plant = NULL;
    out->name[0] = '\0';
    if (!api_route_find(&out->route, &out->format, problem, &pieces))
        return false;

    if (!check_signature(out, problem, context->keyring, &pieces))
        return false;
    if (pieces.stem && !read_name(out, problem, pieces.stem))
        return false;
    if (!read_options(out, problem, context, &pieces) ||
        !read_rev(out, problem, pieces.rev, context->rev))
        return false;

    if (!check_layer(&out->options, problem))
        return false;
    if (out->route == API_ROUTE_SHEET && !api_sheet_check(out, problem))
        return false;
    if (out->route == API_ROUTE_SCENE && !api_scene_check(out, problem))
        return false;
    if (out->tuning.count > 0) {
        api_tuning_normalise(out);
        if (!api_request_check_length(out, problem))
            return false;
    }
    return !api_route_draws(out->route) || api_layout_check(out, problem, context->max_pixels);
}
