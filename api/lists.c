#include "api/lists.h"

#include "api/entry.h"
#include "api/kinds.h"
#include "api/refusals.h"

#include <string.h>

void api_lists_reset(api_lists *lists)
{
    memset(lists->count, 0, sizeof lists->count);
    lists->item_count = 0;
    lists->text_size = 0;
}

static bool check_entry(api_entry *entry, api_problem *problem, const api_parameter *parameter)
{
    if (entry->sort == API_ENTRY_BAD_RANGE) {
        api_refuse_range(problem, parameter, entry->text);
        return false;
    }
    api_options scratch;
    for (long i = 0; i < entry->count; i++) {
        const char *item = api_entry_item(entry, parameter, i);
        if (!*item || !parameter->kind->read(&scratch, parameter, item)) {
            api_refuse_value(problem, parameter, item);
            return false;
        }
    }
    return true;
}

bool api_lists_add(api_lists *lists, api_problem *problem, const api_parameter *parameter,
                   const char *typed)
{
    size_t size = strlen(typed) + 1;
    long count_max = API_SPRITES_MAX / api_lists_product(lists);
    long count = 0;
    api_entry entry;
    for (const char *rest = typed; rest; count += entry.count) {
        size_t start = lists->text_size + (size_t)(rest - typed);
        rest = api_entry_read(&entry, parameter, rest);
        if (count + entry.count > count_max) {
            api_refuse_count(problem);
            return false;
        }
        if (!check_entry(&entry, problem, parameter))
            return false;
        for (long place = 0; place < entry.count; place++)
            lists->items[lists->item_count++] = (api_list_item){(uint16_t)start, (uint16_t)place};
    }

    size_t row = (size_t)(parameter - api_parameters);
    lists->first[row] = (uint16_t)(lists->item_count - (size_t)count);
    lists->count[row] = (uint16_t)count;

    /* There is room, because the values of one target are shorter than it. */
    memcpy(lists->text + lists->text_size, typed, size);
    lists->text_size += size;
    return true;
}

int api_lists_product(const api_lists *lists)
{
    int product = 1;
    for (size_t row = 0; row < api_parameter_count; row++)
        product *= lists->count[row] ? lists->count[row] : 1;
    return product;
}

void api_lists_choose_item(const api_lists *lists, api_options *options,
                           const api_parameter *parameter, long index)
{
    api_list_item item = lists->items[lists->first[parameter - api_parameters] + index];
    api_entry entry;
    api_entry_read(&entry, parameter, lists->text + item.entry);
    parameter->kind->read(options, parameter, api_entry_item(&entry, parameter, item.place));
}

void api_lists_choose(const api_lists *lists, api_options *options, int combination)
{
    for (size_t row = api_parameter_count; row-- > 0;) {
        int count = lists->count[row];
        if (count > 0) {
            api_lists_choose_item(lists, options, &api_parameters[row], combination % count);
            combination /= count;
        }
    }
}

void api_lists_write(api_text *text, const api_lists *lists, const api_parameter *parameter)
{
    size_t row = (size_t)(parameter - api_parameters);
    bool was_whole = false;
    bool in_run = false;
    long previous = 0;

    for (int i = 0; i < lists->count[row]; i++) {
        api_options options;
        char buffer[API_ENTRY_SIZE];
        api_text item = api_text_begin(buffer, sizeof buffer);
        api_lists_choose_item(lists, &options, parameter, i);
        parameter->kind->write(&item, &options, parameter);

        long number;
        bool is_whole = api_entry_read_whole(&number, item.bytes);
        bool follows = is_whole && was_whole && number == previous + 1;
        if (in_run && !follows)
            api_text_add_format(text, API_RANGE_MARK "%ld", previous);
        if (!follows)
            api_text_add_format(text, "%s%s", i ? "," : "", item.bytes);
        in_run = follows;
        was_whole = is_whole;
        previous = number;
    }
    if (in_run)
        api_text_add_format(text, API_RANGE_MARK "%ld", previous);
}
