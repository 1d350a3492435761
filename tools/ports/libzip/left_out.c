// Stands in for the parts of libzip that the ports leave out: its errors' texts, files on a disk,
// and the random numbers for a password.
#include <stdbool.h>
#include <zip.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the names are libzip's
const char *const _zip_err_str[1];
const int _zip_err_type[1];
const int _zip_nerr_str = 0;
// NOLINTEND(bugprone-reserved-identifier)

// NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter)
zip_source_t *zip_source_file_create(const char *name, zip_uint64_t start, zip_int64_t length,
                                     zip_error_t *error) {
    return NULL;
}

bool zip_secure_random(zip_uint8_t *buffer, zip_uint16_t length) {
    return false;
}
// NOLINTEND(misc-unused-parameters, readability-non-const-parameter)
