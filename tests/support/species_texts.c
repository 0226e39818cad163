#include "tests/support/species_texts.h"

#include "tests/support/runner.h"

#include <stdlib.h>

static const char *const names[] = {"0.json", "1.json", "2.json", "3.json"};

coppice_status load_texts(coppice_catalog **out, const char *const *texts, coppice_error *error)
{
    coppice_file files[COUNT(names)];
    int count = 0;
    for (; count < COUNT(names) && texts[count]; count++) {
        char *text = strdup(texts[count]);
        ck_assert_ptr_nonnull(text);
        for (char *quote = text; (quote = strchr(quote, '\''));)
            *quote = '"';
        files[count] = (coppice_file){names[count], text, strlen(text)};
    }

    coppice_status status = coppice_catalog_create_with(out, files, (size_t)count, error);
    while (count > 0)
        free((char *)files[--count].text);
    return status;
}

coppice_catalog *catalog_of(const char *const *texts)
{
    coppice_catalog *catalog;
    coppice_error error;
    ck_assert_msg(load_texts(&catalog, texts, &error) == COPPICE_OK, "%s", error.message);
    return catalog;
}
