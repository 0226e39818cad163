#include "api/problem.h"

#include "api/json.h"

api_text api_problem_begin(api_problem *problem, int status)
{
    problem->status = status;
    return api_text_begin(problem->detail, sizeof problem->detail);
}

bool api_problem_refuse(api_problem *problem, int status, const char *reason)
{
    api_text detail = api_problem_begin(problem, status);

    api_text_add(&detail, reason);
    return false;
}

char *api_problem_json(const api_problem *problem, const char *title)
{
    return api_json_finish(json_pack("{s:s, s:s, s:i, s:s}", "type", "about:blank", "title", title,
                                     "status", problem->status, "detail", problem->detail));
}
