#include "api/problem.h"

#include <jansson.h>

api_text api_problem_begin(api_problem *problem, int status)
{
    problem->status = status;
    return api_text_begin(problem->detail, sizeof problem->detail);
}

char *api_problem_json(const api_problem *problem, const char *title)
{
    json_t *json = json_pack("{s:s, s:s, s:i, s:s}", "type", "about:blank", "title", title,
                             "status", problem->status, "detail", problem->detail);
    char *body = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return body;
}
